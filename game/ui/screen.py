"""What a screen is, and what every screen shares."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from game.input.devices import Devices
from game.input.intents import Intent
from game.render.sheets import Sheets
from game.ui.canvas import Canvas
from game.ui.preferences import Preferences
from game.ui.sound import Sound


class Go(Enum):
    TITLE = auto()
    QUIT = auto()


class Screen(Protocol):
    """`handle` and `update` return where to go next, or None to stay."""

    def handle(self, intent: Intent) -> "Transition": ...

    def update(self, seconds: float) -> "Transition": ...

    def idle(self, seconds: float) -> "Transition":
        """Let time pass while another screen is in front."""

    def draw(self, canvas: Canvas) -> None: ...


Transition = Screen | Go | None


@dataclass
class Context:
    size: tuple[int, int]
    """Of the window, in pixels."""
    sheets: Sheets = field(default_factory=Sheets)
    sound: Sound = field(default_factory=Sound)
    devices: Devices = field(default_factory=Devices)
    preferences: Preferences = field(default_factory=Preferences)
