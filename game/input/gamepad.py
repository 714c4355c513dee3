"""Reads gamepads as the intents that keys send."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import atan2, cos, hypot, pi, sin

import pygame

from game.input.intents import Intent, Nudge, Signal, Slot, Zoom

LEFT, RIGHT, UP, DOWN = "←→↑↓"
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    pygame.CONTROLLER_BUTTON_BACK: "Back",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: DOWN,
}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "LT", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "RT"}
CURSOR_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
CAMERA_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
# The left trigger holds the tools, and the right one the action bar.
LAYOUT: Mapping[str, Intent] = {
    "A": Signal.CONFIRM,
    "B": Signal.BACK,
    "X": Signal.NEXT_ENEMY,
    "Y": Signal.END_TURN,
    "LB": Signal.PREVIOUS,
    "RB": Signal.NEXT,
    "L3": Signal.WAYPOINT,
    "R3": Signal.CENTRE,
    "Back": Signal.HELP,
    "Start": Signal.MENU,
    LEFT: Nudge(-1, 0),
    RIGHT: Nudge(1, 0),
    UP: Nudge(0, -1),
    DOWN: Nudge(0, 1),
    f"LT+{LEFT}": Signal.ROTATE_LEFT,
    f"LT+{RIGHT}": Signal.ROTATE_RIGHT,
    f"LT+{UP}": Zoom(1),
    f"LT+{DOWN}": Zoom(-1),
    "LT+A": Signal.CUTAWAY,
    "LT+B": Signal.UNDO,
    "LT+X": Signal.THREAT,
    "LT+Y": Signal.INSPECT,
    "LT+LB": Signal.CODEX,
    "LT+RB": Signal.SPEED,
    "LT+R3": Signal.LOG,
    **{f"RT+{name}": Slot(index) for index, name in enumerate([*"ABXY", UP, RIGHT, DOWN, LEFT, "LB", "RB"])},
}

FULL_TILT = 32767
# A stick or a trigger lets go well short of where it takes hold, so that a tremor is not a second press.
TAKES_HOLD, LETS_GO = 0.55, 0.35
CAMERA_DEAD_ZONE = 0.25
FIRST_REPEAT_SECONDS, REPEAT_SECONDS = 0.32, 0.11
STICK = "stick"


def button_name(intent: Intent) -> str:
    """Return the name of an intent's button, or nothing if it has none."""
    wanted = Signal.BACK if intent is Signal.CANCEL else intent
    return next((name for name, bound in LAYOUT.items() if bound == wanted), "")


@dataclass
class Gamepad:
    """The state of one gamepad's buttons and sticks."""

    _axes: dict[int, float] = field(default_factory=dict)
    _triggers: list[str] = field(default_factory=list)
    _repeating: tuple[str, Intent] | None = None
    """What is held down, and what it sends."""
    _leaning: bool = False
    _wait: float = 0.0

    @property
    def panning(self) -> tuple[float, float]:
        x, y = self._stick(CAMERA_STICK)
        tilt = hypot(x, y)
        if tilt <= CAMERA_DEAD_ZONE:
            return 0, 0
        pace = (min(tilt, 1) - CAMERA_DEAD_ZONE) / (1 - CAMERA_DEAD_ZONE)
        return x / tilt * pace, y / tilt * pace

    @property
    def handled(self) -> bool:
        """Whether a stick or a trigger is further from rest than a worn one drifts."""
        return any(abs(value) >= TAKES_HOLD for value in self._axes.values())

    def press(self, button: int) -> Intent | None:
        name = BUTTONS.get(button, "")
        intent = LAYOUT.get("+".join([*self._triggers[-1:], name]))
        if isinstance(intent, Nudge | Zoom):
            self._repeating, self._wait = (name, intent), FIRST_REPEAT_SECONDS
        return intent

    def release(self, button: int) -> None:
        self._stop_repeating(BUTTONS.get(button))

    def move(self, axis: int, value: int) -> None:
        self._axes[axis] = pull = value / FULL_TILT
        if trigger := TRIGGERS.get(axis):
            if pull >= TAKES_HOLD and trigger not in self._triggers:
                self._triggers.append(trigger)
            elif pull < LETS_GO and trigger in self._triggers:
                self._triggers.remove(trigger)

    def update(self, seconds: float) -> Intent | None:
        """Return a held control's intent. A stick is read here, since its two axes arrive one at a time."""
        x, y = self._stick(CURSOR_STICK)
        was_leaning, self._leaning = self._leaning, hypot(x, y) >= (LETS_GO if self._leaning else TAKES_HOLD)
        if self._leaning:
            self._repeating = (STICK, _nudge_towards(x, y))
            if not was_leaning:
                self._wait = FIRST_REPEAT_SECONDS
                return self._repeating[1]
        else:
            self._stop_repeating(STICK)
        self._wait -= seconds
        if self._repeating is None or self._wait > 0:
            return None
        self._wait = REPEAT_SECONDS
        return self._repeating[1]

    def _stick(self, axes: tuple[int, int]) -> tuple[float, float]:
        return self._axes.get(axes[0], 0), self._axes.get(axes[1], 0)

    def _stop_repeating(self, held: str | None) -> None:
        if self._repeating and self._repeating[0] == held:
            self._repeating = None


def _nudge_towards(x: float, y: float) -> Nudge:
    # The board's axes are the screen's, turned by an eighth.
    angle = (round(atan2(y, x) / (pi / 4)) - 1) * pi / 4
    aslant = round(cos(angle)), round(sin(angle))
    return Nudge(1 if x > 0 else -1, 0, aslant) if abs(x) > abs(y) else Nudge(0, 1 if y > 0 else -1, aslant)
