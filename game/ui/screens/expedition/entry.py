"""The ways into an expedition: setting out on a new one, and going on with a saved one."""

from functools import partial

from game.ai.difficulty import Difficulty
from game.battle.scenario import fresh_seed
from game.campaign.expedition.camp import begin
from game.campaign.expedition.campsite import campsite_of
from game.campaign.expedition.starting_parties import parties_open
from game.campaign.expedition.state import Expedition
from game.campaign.party.members import unit_of
from game.level.names import difficulty_name, rules_name
from game.saves.format import Game
from game.terms import RulesName
from game.text import comma_list, sentences, tr
from game.ui.screen import Context, Screen
from game.ui.screens.camp.fireside import Fireside
from game.ui.screens.camp.start_screen import StartScreen
from game.ui.screens.expedition.controller import ExpeditionController
from game.ui.screens.expedition.hall import HallScreen
from game.ui.screens.expedition.seeds import seed_dialog
from game.ui.screens.setup.board_sources import Selection
from game.ui.toolkit.menu import Button, Menu, Spinner


def new_expedition(context: Context, back: Screen) -> Screen:
    return ExpeditionStart(context, back, fresh_seed())


def resume_expedition(context: Context, game: Game) -> Screen:
    assert game.expedition is not None
    return ExpeditionController(
        context, game.expedition, game.battle, partial(new_expedition, context)
    ).open()


class ExpeditionStart(StartScreen):
    def __init__(self, context: Context, back: Screen, seed: int) -> None:
        self._context, self._back, self._seed = context, back, seed
        self._title = tr("Expedition")
        self._party = Selection(
            parties_open(context.save_writer.past_runs().wins), lambda party: tr(party.title)
        )
        self._rules = Selection(list(RulesName), rules_name)
        self._difficulty = Selection(list(Difficulty), difficulty_name, first=Difficulty.NORMAL)
        self._may_retry = Selection([False, True], lambda may: tr("Allowed") if may else tr("Never"))
        self._lay_menu(focus=0)
        self._refresh()

    def _lay_menu(self, focus: int) -> None:
        rows: list[Button | Spinner] = [
            Button(tr("Set out"), self._set_out),
            self._party.spinner(tr("Party"), self._refresh),
            self._rules.spinner(tr("Rules"), self._refresh),
            self._difficulty.spinner(tr("Difficulty")),
            self._may_retry.spinner(tr("Retries")),
            Button(
                tr("Seed {seed}", seed=str(self._seed)),
                lambda: seed_dialog(self._context, self, self._seed, self._reseed),
            ),
            Button(tr("Hall of fame"), lambda: HallScreen(self._context, self)),
            Button(tr("Back"), lambda: self._back),
        ]
        self._menu = Menu(self._context.sound, rows, focus)

    def _reseed(self, seed: int) -> None:
        self._seed = seed
        self._lay_menu(self._menu.focus)
        self._refresh()

    def _begun(self) -> Expedition:
        rules, difficulty = self._rules.value, self._difficulty.value
        return begin(rules, difficulty, self._seed, self._party.value.id, self._may_retry.value)

    def _refresh(self) -> None:
        preview = self._begun()
        self._fireside = Fireside(self._context, preview, campsite_of(preview))
        self._story = sentences(
            tr(
                "Carry fire from the lowlands to the beacon on {place}. Wounds last, supplies are few, and "
                "the fallen do not return.",
                place=preview.road[-1][0].place,
            ),
            tr(
                "The party: {members}.",
                members=comma_list(tr(unit_of(preview, member).profile.title) for member in preview.party),
            ),
            tr(self._party.value.blurb),
        )

    def _set_out(self) -> Screen:
        self._context.save_writer.start()
        return resume_expedition(self._context, Game(expedition=self._begun()))
