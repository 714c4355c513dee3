"""Whatever a battle is part of: a skirmish, a lesson, a campaign or an expedition."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Protocol

from pygame import FRect

from game.battle.session import Session
from game.check.findings import Finding
from game.level.grid import Tile
from game.render.camera import Camera
from game.rules.model.options import Option
from game.ui.battle.ground_marks import Signpost
from game.ui.battle.player_seat import Seat
from game.ui.screen import Screen, Transition
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.cards import Row


class RunningBattle(Screen, Protocol):
    """What a mode may use of the battle screen."""

    session: Session
    seat: Seat

    @property
    def showing_heights(self) -> bool: ...


class BattleMode(ABC):
    """The battle screen asks its mode all that differs between them."""

    findings: Sequence[Finding] = ()
    """What `check` finds in the map."""

    @abstractmethod
    def keep(self, session: Session) -> None:
        """Take note of the battle as it opens, and after every order or undo."""

    @abstractmethod
    def paused(self, battle: RunningBattle) -> Screen: ...

    @abstractmethod
    def ended(self, battle: RunningBattle) -> Screen: ...

    def objection(self, seat: Seat, order: Option | None) -> str | None:
        """Say why the player may not give a legal order or, with None, end the turn."""
        return None

    def before_end_turn(self, battle: RunningBattle, go_on: Callable[[], Transition]) -> Transition:
        """Return a screen to show first, or what `go_on` returns."""
        return go_on()

    def computer_order(self, session: Session) -> Option | None:
        """Return the computer's next order, or None to end its turn. This runs on the AI's thread."""
        return session.advice()

    def update(self, battle: RunningBattle, seconds: float) -> Transition:
        return None

    def idle(self, battle: RunningBattle, seconds: float) -> Transition:
        """Let time pass while another screen is in front of the battle."""
        return None

    def bulletin(self, seat: Seat) -> list[Row]:
        """Return what to show under the header, in place of the map's briefing."""
        return []

    def marks(self, seat: Seat) -> frozenset[Tile]:
        """Return tiles to draw the player's eye to."""
        return frozenset()

    def signposts(self, seat: Seat) -> list[Signpost]:
        return []

    def draw_heading(self, canvas: Canvas, seat: Seat) -> FRect | None:
        """Draw guidance in place of the header and the HUD's own hints, and return the space it takes."""
        return None

    def draw(self, canvas: Canvas, seat: Seat, camera: Camera) -> None:
        """Draw over the HUD. The camera is the picture's, which may trail the seat's."""
        return
