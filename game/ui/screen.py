"""What a screen is, and what every screen shares."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol, runtime_checkable

import pygame

from game.battle.scenario import Scenario
from game.input.devices import Devices
from game.input.intents import Intent
from game.render.sprites.sheets import Sheets
from game.ui.battle.ai_worker import AiWorker
from game.ui.preferences import Preferences
from game.ui.save_writer import SaveWriter
from game.ui.sound import Sound
from game.ui.toolkit.canvas import Canvas


class Go(Enum):
    TITLE = auto()
    SAVES = auto()
    """The list of saves, which leads back to the screen that asked for it."""
    QUIT = auto()


@dataclass(frozen=True)
class NewMap:
    """Set up a skirmish like one that has been fought, on a new board."""

    like: Scenario


class Screen(Protocol):
    """`handle` and `update` return where to go next, or None to stay."""

    def handle(self, intent: Intent) -> "Transition": ...

    def update(self, seconds: float) -> "Transition": ...

    def idle(self, seconds: float) -> "Transition":
        """Let time pass while another screen is in front."""

    def draw(self, canvas: Canvas) -> None: ...


@runtime_checkable
class Listener(Protocol):
    """A screen that takes raw events, such as typing, ahead of the bindings."""

    def hear(self, event: pygame.Event) -> bool:
        """Say whether the event was taken, and so is to send no intent."""


Transition = Screen | Go | NewMap | None


@dataclass
class Context:
    size: tuple[int, int]
    """Of the window, in pixels."""
    sheets: Sheets = field(default_factory=Sheets)
    sound: Sound = field(default_factory=Sound)
    devices: Devices = field(init=False)
    preferences: Preferences = field(default_factory=Preferences)
    save_writer: SaveWriter = field(default_factory=SaveWriter)
    ai_worker: AiWorker = field(default_factory=AiWorker)
    preview_patience: float | None = None
    """How long a frame waits for a board's preview. With None, no frame depends on the clock."""

    def __post_init__(self) -> None:
        self.devices = Devices(self.preferences.bindings, self.preferences.buttons)
