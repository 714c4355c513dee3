"""A run being played: keeps every change, and answers all that differs between one camp and another."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, NamedTuple

from game.battle.record import BattleRecord
from game.campaign.party.campsite import Campsite
from game.campaign.party.state import AnyRun, Member
from game.saves.format import Game
from game.text import tr
from game.ui.battle import dialogs
from game.ui.language import note_members
from game.ui.screen import Context, Screen, Transition
from game.ui.screens.replay import ReplayScreen
from game.ui.screens.saving import save_dialog
from game.ui.toolkit.menu import Button


class CampAction(NamedTuple):
    label: str
    icon: str
    hint: str
    """What it does, or why it cannot be done."""
    do: Callable[[], Transition] | None
    price: int = 0


class CampTexts(NamedTuple):
    heading: str
    """What lies behind the party and ahead of it."""
    advice: str
    onward: str
    """The label of the button that leaves the camp."""
    saved: str
    """The promise of an autosave, for the pause menu."""


class RunController(ABC, Generic[AnyRun]):
    def __init__(self, context: Context, state: AnyRun, battle: BattleRecord | None) -> None:
        """`battle` is the one being fought or, once that is counted, the last one, for its replay."""
        self.context, self.state, self.battle = context, state, battle
        note_members(state)

    @abstractmethod
    def game(self, battle: BattleRecord | None) -> Game:
        """Return what to save."""

    @abstractmethod
    def campsite(self) -> Campsite: ...

    @abstractmethod
    def texts(self) -> CampTexts: ...

    @abstractmethod
    def onward(self, back: Screen) -> Screen:
        """Leave the camp."""

    @property
    def vacancies(self) -> int:
        return 0

    def may_rename(self, member: Member) -> bool:
        return True

    def reserved_names(self) -> set[str]:
        """Return the names of other people in the story, which no member may take."""
        return set()

    def own_actions(self, camp: Screen, member: Member | None) -> list[CampAction]:
        """Return what this camp alone can do for a member or, with None, for a vacancy."""
        return []

    def own_buttons(self, menu: Screen) -> list[Button]:
        """Return what the pause menu has besides what every camp's has."""
        return []

    def become(self, state: AnyRun) -> None:
        """Replace the state, and save it."""
        self.state = state
        note_members(state)
        self.context.save_writer.keep(self.game(self.battle))

    def menu(self, under: Screen) -> Screen:
        return dialogs.pause(self.context, under, self.state.ruleset, self._buttons, self.texts().saved)

    def _buttons(self, menu: Screen) -> list[Button]:
        own = [Button(tr("Save"), lambda: save_dialog(self.context, menu)), dialogs.load_button()]
        if battle := self.battle:
            own.append(Button(tr("Watch the last battle"), lambda: ReplayScreen(self.context, battle, menu)))
        return [*own, *self.own_buttons(menu)]
