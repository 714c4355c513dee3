"""An expedition being played: keeps every change, and says which screen comes next."""

from collections.abc import Callable

from game.battle.record import BattleRecord
from game.battle.session import Session
from game.campaign.expedition import camp
from game.campaign.expedition.aftermath import conclude
from game.campaign.expedition.battles import battle_of
from game.campaign.expedition.state import Expedition
from game.rules.registry import ruleset
from game.saves.format import Game
from game.text import tr
from game.ui.battle import dialogs
from game.ui.battle.screen import BattleScreen
from game.ui.screen import Context, Screen
from game.ui.screens.expedition.battle_mode import Fighting
from game.ui.screens.expedition.camp import CampScreen
from game.ui.screens.expedition.ending import EndingScreen
from game.ui.screens.expedition.road import RoadScreen
from game.ui.screens.messages import question
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.saving import save_dialog
from game.ui.toolkit.menu import Button


class ExpeditionController:
    def __init__(
        self,
        context: Context,
        state: Expedition,
        battle: BattleRecord | None,
        again: Callable[[Screen], Screen],
    ) -> None:
        """`battle` is the one being fought or, once that is counted, the last one, for its replay."""
        self.context, self.state, self.again = context, state, again
        self._battle = battle
        self._camp: CampScreen | None = None

    def open(self) -> Screen:
        if self.state.fighting is None:
            self.become(self.state)
            return self.rest()
        if self._battle:
            session = Session.resume(self._battle)
        else:
            board, units, seed = battle_of(self.state)
            session = Session(board, self.state.rules, seed, self.state.difficulty, units=units)
        return BattleScreen(self.context, session, Fighting(self))

    def become(self, state: Expedition) -> None:
        self.state = state
        self.context.save_writer.keep(Game(self._battle, state))
        if self._camp:
            self._camp.refresh()

    def march(self, lane: int) -> Screen:
        self.state, self._battle, self._camp = camp.march(self.state, lane), None, None
        return self.open()

    def count(self, battle: BattleRecord) -> Expedition:
        """Count a battle, in the same save that ends it. A battle that was left has no replay."""
        self._battle = battle if battle.present.winner else None
        self.become(conclude(self.state, battle.start.units, battle.events))
        return self.state

    def rest(self) -> Screen:
        self._camp = None if self.state.over else CampScreen(self)
        return self._camp or EndingScreen(self)

    def road(self, back: Screen) -> Screen:
        return RoadScreen(self, back)

    def menu(self, under: Screen) -> Screen:
        note = tr("The expedition is saved after every choice.")
        return dialogs.pause(self.context, under, ruleset(self.state.rules), self._menu_buttons, note)

    def _menu_buttons(self, menu: Screen) -> list[Button]:
        own = [Button(tr("Save"), lambda: save_dialog(self.context, menu)), dialogs.load_button()]
        if battle := self._battle:
            own.append(Button(tr("Watch the last battle"), lambda: ReplayScreen(self.context, battle, menu)))
        return [*own, Button(tr("Abandon the expedition"), lambda: self._ask_to_abandon(menu))]

    def _ask_to_abandon(self, under: Screen) -> Screen:
        def abandon() -> Screen:
            self.become(camp.abandon(self.state))
            return self.rest()

        text = tr("The party turns for home, and the expedition ends for good.")
        return question(self.context, under, tr("Abandon it?"), text, Button(tr("Abandon"), abandon))
