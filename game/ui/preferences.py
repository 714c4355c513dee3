"""How the player likes the game, for as long as the window is open."""

from dataclasses import dataclass

from game.render.playback.playback import INSTANT

SPEEDS = {"1x": 1.0, "2x": 2.0, "Instant": INSTANT}
LOUDEST = 10


@dataclass
class Preferences:
    speed_name: str = "1x"
    fullscreen: bool = False
    effects_volume: int = 7
    ambience_volume: int = 5

    @property
    def speed(self) -> float:
        return SPEEDS[self.speed_name]

    def step_speed(self, turn: int = 1) -> None:
        names = list(SPEEDS)
        self.speed_name = names[(names.index(self.speed_name) + turn) % len(names)]
