"""How the player likes the game."""

from dataclasses import dataclass, field

from game.input.buttons import ButtonBindings
from game.input.keys import Bindings
from game.render.playback.playback import INSTANT
from game.text import tr, tr_noop
from game.ui.language import SYSTEM

SPEEDS = {tr_noop("1x"): 1.0, tr_noop("2x"): 2.0, tr_noop("Instant"): INSTANT}
"""The settings file holds these names, untranslated."""
LOUDEST = 100
SCALES = (80, 90, 100, 110, 125, 150)


@dataclass
class Preferences:
    speed_name: str = "1x"
    fullscreen: bool = False
    effects_volume: int = 70
    ambience_volume: int = 50
    music_volume: int = 50
    interface_scale: int = 100
    """In percent, as the volumes are."""
    reduced_motion: bool = False
    edge_scrolling: bool = False
    tutorial_offered: bool = False
    lessons_done: list[str] = field(default_factory=list)
    bindings: Bindings = field(default_factory=Bindings)
    buttons: ButtonBindings = field(default_factory=ButtonBindings)
    language: str = SYSTEM

    @property
    def speed(self) -> float:
        return SPEEDS[self.speed_name]

    @property
    def speed_label(self) -> str:
        return tr(self.speed_name)

    def step_speed(self, turn: int = 1) -> None:
        names = list(SPEEDS)
        self.speed_name = names[(names.index(self.speed_name) + turn) % len(names)]
