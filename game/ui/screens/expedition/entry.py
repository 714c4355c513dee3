"""The ways into an expedition: setting out on a new one, and going on with a saved one."""

from functools import partial

from game.ai.difficulty import Difficulty
from game.battle.scenario import fresh_seed
from game.campaign.expedition.camp import begin
from game.campaign.expedition.campsite import campsite_of
from game.campaign.party.state import LARGEST_SEED
from game.level.names import difficulty_name, rules_name
from game.saves.format import Game
from game.terms import RulesName
from game.text import tr, trn
from game.ui.screen import Context, Screen
from game.ui.screens.camp.fireside import Fireside
from game.ui.screens.camp.outset import OutsetScreen
from game.ui.screens.expedition.controller import ExpeditionController
from game.ui.screens.setup.board_sources import Selection
from game.ui.toolkit.menu import Button, Menu, Spinner


def new_expedition(context: Context, back: Screen) -> Screen:
    return Outset(context, back, fresh_seed())


def resume_expedition(context: Context, game: Game) -> Screen:
    assert game.expedition is not None
    return ExpeditionController(
        context, game.expedition, game.battle, partial(new_expedition, context)
    ).open()


class Outset(OutsetScreen):
    def __init__(self, context: Context, back: Screen, seed: int) -> None:
        self._context, self._back, self._seed = context, back, seed
        self._title = tr("Expedition")
        self._rules = Selection(list(RulesName), rules_name)
        self._difficulty = Selection(list(Difficulty), difficulty_name, first=Difficulty.NORMAL)
        rows: list[Button | Spinner] = [
            Button(tr("Set out"), self._set_out),
            self._rules.spinner(tr("Rules"), self._refresh),
            self._difficulty.spinner(tr("Opponent")),
            Spinner(tr("Seed"), lambda: str(self._seed), lambda by: self._reseed(self._seed + by)),
            Button(tr("Any seed"), lambda: self._reseed(fresh_seed())),
            Button(tr("Back"), lambda: back),
        ]
        self._menu = Menu(context.sound, rows)
        self._refresh()

    def _reseed(self, seed: int) -> None:
        self._seed = min(max(seed, 0), LARGEST_SEED)
        self._refresh()

    def _refresh(self) -> None:
        self._preview = begin(self._rules.value, self._difficulty.value, self._seed)
        self._fireside = Fireside(self._context, self._preview, campsite_of(self._preview))
        road = self._preview.road
        self._story = trn(
            "Carry fire to the beacon on {place}, {count} battle away. You choose the road. Wounds "
            "last, supplies are few, and the fallen do not return.",
            "Carry fire to the beacon on {place}, {count} battles away. You choose the road. Wounds "
            "last, supplies are few, and the fallen do not return.",
            len(road),
            place=road[-1][0].title,
        )

    def _set_out(self) -> Screen:
        self._context.save_writer.start()
        state = begin(self._rules.value, self._difficulty.value, self._seed)
        return resume_expedition(self._context, Game(expedition=state))
