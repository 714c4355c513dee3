"""What an expedition's screens ask of its controller, so that none of them imports another."""

from abc import abstractmethod
from collections.abc import Callable

from game.battle.record import BattleRecord
from game.campaign.expedition.state import Expedition
from game.ui.screen import Screen
from game.ui.screens.camp.controller import RunController


class ExpeditionFlow(RunController[Expedition]):
    again: Callable[[Screen], Screen]
    """Opens the screen for a new expedition, given the screen to go back to."""

    @abstractmethod
    def count(self, battle: BattleRecord) -> Expedition:
        """Apply the result of a battle that was finished or left, and return the new state."""

    @abstractmethod
    def march(self, lane: int) -> Screen:
        """Go on to the next stop in a lane of the road, and return its screen."""

    @abstractmethod
    def retry(self) -> Screen:
        """Begin the battle that is being fought again."""

    @abstractmethod
    def rest(self) -> Screen:
        """Return the camp screen, or the ending if the expedition is over."""
