"""What an expedition's screens ask of its controller, so that none of them imports another."""

from collections.abc import Callable
from typing import Protocol

from game.battle.record import BattleRecord
from game.campaign.expedition.state import Expedition
from game.ui.screen import Context, Screen


class ExpeditionFlow(Protocol):
    context: Context
    state: Expedition
    again: Callable[[Screen], Screen]
    """Opens the screen for a new expedition, given the screen to go back to."""

    def become(self, state: Expedition) -> None:
        """Replace the state, and save it."""

    def count(self, battle: BattleRecord) -> Expedition:
        """Apply the result of a battle that was finished or left, and return the new state."""

    def march(self, lane: int) -> Screen:
        """Go on to the next stop in a lane of the road, and return its screen."""

    def rest(self) -> Screen:
        """Return the camp screen, or the ending if the expedition is over."""

    def road(self, back: Screen) -> Screen:
        """Return the map of the road."""

    def menu(self, under: Screen) -> Screen:
        """Return the pause menu."""
