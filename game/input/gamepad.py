"""Reads gamepads as the intents that keys send."""

from dataclasses import dataclass, field
from math import atan2, cos, hypot, pi, sin

import pygame

from game.input.bindings import BindingTable
from game.input.intents import Intent, Nudge, Zoom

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

FULL_TILT = 32767
# A stick or a trigger lets go well short of where it takes hold, so that a tremor is not a second press.
TAKES_HOLD, LETS_GO = 0.55, 0.35
CAMERA_DEAD_ZONE = 0.25
FIRST_REPEAT_SECONDS, REPEAT_SECONDS = 0.32, 0.11
STICK = "stick"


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

    def chord(self, button: int) -> str | None:
        """Return the name of a button with the trigger that is held, or None if it cannot be bound."""
        return "+".join([*self._triggers[-1:], BUTTONS[button]]) if button in BUTTONS else None

    def press(self, button: int, bindings: BindingTable) -> Intent | None:
        intent = bindings.intent_for(self.chord(button))
        if isinstance(intent, Nudge | Zoom):
            self._repeating, self._wait = (BUTTONS[button], intent), FIRST_REPEAT_SECONDS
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
