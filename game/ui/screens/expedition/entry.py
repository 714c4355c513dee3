"""The ways into an expedition: setting out on a new one, and going on with a saved one."""

from functools import partial

from game.ai.difficulty import Difficulty
from game.battle.scenario import fresh_seed
from game.campaign.expedition.camp import begin
from game.campaign.expedition.campsite import campsite_of
from game.campaign.party.state import LARGEST_SEED
from game.input.intents import Intent
from game.level.names import difficulty_name, rules_name
from game.saves.format import Game
from game.terms import RulesName
from game.text import tr, trn
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.camp.fireside import Fireside
from game.ui.screens.camp.outset import draw_outset
from game.ui.screens.camp.widgets import LEAVING
from game.ui.screens.expedition.controller import ExpeditionController
from game.ui.screens.setup.board_sources import Selection
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.menu import Button, Menu, Spinner


def new_expedition(context: Context, back: Screen) -> Screen:
    return Outset(context, back, fresh_seed())


def resume_expedition(context: Context, game: Game) -> Screen:
    assert game.expedition is not None
    return ExpeditionController(
        context, game.expedition, game.battle, partial(new_expedition, context)
    ).open()


class Outset:
    def __init__(self, context: Context, back: Screen, seed: int) -> None:
        self._context, self._back, self._seed = context, back, seed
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

    def _set_out(self) -> Screen:
        self._context.save_writer.start()
        state = begin(self._rules.value, self._difficulty.value, self._seed)
        return resume_expedition(self._context, Game(expedition=state))

    def handle(self, intent: Intent) -> Transition:
        return self._back if intent in LEAVING else self._menu.handle(intent)

    def update(self, seconds: float) -> Transition:
        self._fireside.advance(seconds)
        return None

    idle = update

    def draw(self, canvas: Canvas) -> None:
        road = self._preview.road
        story = trn(
            "Carry fire to the beacon on {place}, {count} battle away. You choose the road. Wounds "
            "last, supplies are few, and the fallen do not return.",
            "Carry fire to the beacon on {place}, {count} battles away. You choose the road. Wounds "
            "last, supplies are few, and the fallen do not return.",
            len(road),
            place=road[-1][0].title,
        )
        draw_outset(canvas, self._fireside, tr("Expedition"), story, self._menu)
