"""Which key means what."""

from collections.abc import Mapping

import pygame

from game.input.intents import Intent, Nudge, Pan, Signal, Slot, Zoom

# The first key listed for an intent is the one that the HUD shows.
BINDINGS: Mapping[int, Intent] = {
    pygame.K_RETURN: Signal.CONFIRM,
    pygame.K_KP_ENTER: Signal.CONFIRM,
    pygame.K_SPACE: Signal.CONFIRM,
    pygame.K_ESCAPE: Signal.BACK,
    pygame.K_TAB: Signal.NEXT,
    pygame.K_f: Signal.NEXT_ENEMY,
    pygame.K_t: Signal.END_TURN,
    pygame.K_q: Signal.ROTATE_LEFT,
    pygame.K_e: Signal.ROTATE_RIGHT,
    pygame.K_c: Signal.CENTRE,
    pygame.K_h: Signal.HELP,
    pygame.K_F1: Signal.HELP,
    pygame.K_l: Signal.LOG,
    pygame.K_x: Signal.SPEED,
    pygame.K_i: Signal.INSPECT,
    pygame.K_v: Signal.THREAT,
    pygame.K_z: Signal.CUTAWAY,
    pygame.K_g: Signal.WAYPOINT,
    pygame.K_F11: Signal.FULLSCREEN,
    pygame.K_LEFT: Pan(-1, 0),
    pygame.K_RIGHT: Pan(1, 0),
    pygame.K_UP: Pan(0, -1),
    pygame.K_DOWN: Pan(0, 1),
    pygame.K_a: Nudge(-1, 0),
    pygame.K_d: Nudge(1, 0),
    pygame.K_w: Nudge(0, -1),
    pygame.K_s: Nudge(0, 1),
    pygame.K_PLUS: Zoom(1),
    pygame.K_EQUALS: Zoom(1),
    pygame.K_KP_PLUS: Zoom(1),
    pygame.K_MINUS: Zoom(-1),
    pygame.K_KP_MINUS: Zoom(-1),
    **{pygame.K_1 + index: Slot(index) for index in range(9)},
}
_NAMES = {pygame.K_RETURN: "Enter", pygame.K_ESCAPE: "Esc", pygame.K_TAB: "Tab", pygame.K_F11: "F11"}


def key_name(intent: Intent) -> str:
    """Return the name on the key for an intent."""
    wanted = Signal.BACK if intent in (Signal.CANCEL, Signal.MENU) else intent
    key = next(key for key, bound in BINDINGS.items() if bound == wanted)
    return _NAMES.get(key) or chr(key).upper()
