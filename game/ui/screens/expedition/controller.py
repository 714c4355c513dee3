"""An expedition being played: says which screen comes next."""

from collections.abc import Callable

from game.battle.record import BattleRecord
from game.battle.session import Session
from game.campaign.expedition import camp, travel
from game.campaign.expedition.aftermath import conclude
from game.campaign.expedition.battles import battle_of
from game.campaign.expedition.campsite import campsite_of
from game.campaign.expedition.state import BattleStop, Expedition
from game.campaign.party.campsite import Campsite
from game.campaign.party.state import Member
from game.saves.format import Game
from game.text import tr
from game.ui.battle.screen import BattleScreen
from game.ui.screen import Context, Screen
from game.ui.screens.camp.controller import CampAction, CampTexts
from game.ui.screens.camp.screen import CampScreen
from game.ui.screens.expedition import texts
from game.ui.screens.expedition.battle_mode import Fighting
from game.ui.screens.expedition.camp_actions import ExpeditionActions
from game.ui.screens.expedition.ending import ending_screen
from game.ui.screens.expedition.flow import ExpeditionFlow
from game.ui.screens.expedition.road import RoadScreen
from game.ui.screens.expedition.seeds import copied
from game.ui.screens.expedition.wayside import wayside_screen
from game.ui.screens.messages import question
from game.ui.toolkit.menu import Button


class ExpeditionController(ExpeditionFlow):
    def __init__(
        self,
        context: Context,
        state: Expedition,
        battle: BattleRecord | None,
        again: Callable[[Screen], Screen],
    ) -> None:
        super().__init__(context, state, battle)
        self.again = again

    def open(self) -> Screen:
        if not isinstance(self.state.here, BattleStop):
            self.become(self.state)
            return wayside_screen(self) if self.state.visiting else self.rest()
        if self.battle:
            session = Session.resume(self.battle)
        else:
            board, units, seed = battle_of(self.state)
            session = Session(board, self.state.rules, seed, self.state.difficulty, units=units)
        return BattleScreen(self.context, session, Fighting(self, session))

    def march(self, lane: int) -> Screen:
        self.state, self.battle = travel.march(self.state, lane), None
        return self.open()

    def retry(self) -> Screen:
        self.state, self.battle = travel.retry(self.state), None
        return self.open()

    def count(self, battle: BattleRecord) -> Expedition:
        """Count a battle, in the same save that ends it. A battle that was left has no replay."""
        self.battle = battle if battle.present.winner else None
        self.become(conclude(self.state, battle.start.units, battle.events, battle.board))
        return self.state

    def rest(self) -> Screen:
        if self.state.meeting:
            return wayside_screen(self)
        return ending_screen(self) if self.state.over else CampScreen(self)

    def game(self, battle: BattleRecord | None) -> Game:
        return Game(battle, self.state)

    def campsite(self) -> Campsite:
        return campsite_of(self.state)

    def texts(self) -> CampTexts:
        return CampTexts(
            texts.camp_heading(self.state),
            tr("Spend supplies on the party, or save them. Then take the road."),
            tr("Take the road"),
            tr("The expedition is saved after every choice."),
        )

    def onward(self, back: Screen) -> Screen:
        return RoadScreen(self, back)

    @property
    def vacancies(self) -> int:
        return camp.vacancies(self.state)

    def own_actions(self, camp: Screen, member: Member | None) -> list[CampAction]:
        actions = ExpeditionActions(self, camp)
        return actions.of_lost_items(member) if member else actions.of_vacancy()

    def own_buttons(self, menu: Screen) -> list[Button]:
        seed = self.state.seed
        return [
            Button(tr("Copy the seed: {seed}", seed=str(seed)), lambda: copied(self.context, menu, seed)),
            Button(tr("Abandon the expedition"), lambda: self._ask_to_abandon(menu)),
        ]

    def _ask_to_abandon(self, under: Screen) -> Screen:
        def abandon() -> Screen:
            self.become(travel.abandon(self.state))
            return self.rest()

        text = tr("The party turns for home, and the expedition ends for good.")
        return question(self.context, under, tr("Abandon it?"), text, Button(tr("Abandon"), abandon))
