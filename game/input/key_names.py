"""The names of keys, as the settings file stores them and as the interface shows them."""

from unicodedata import normalize

import pygame

from game.text import trc, trc_noop

# Settings files hold these names, so none may change.
NAMES = {
    pygame.K_RETURN: trc_noop("key", "Enter"),
    pygame.K_ESCAPE: trc_noop("key", "Esc"),
    pygame.K_TAB: trc_noop("key", "Tab"),
    pygame.K_SPACE: trc_noop("key", "Space"),
    pygame.K_BACKSPACE: trc_noop("key", "Backspace"),
    pygame.K_DELETE: trc_noop("key", "Delete"),
    pygame.K_INSERT: trc_noop("key", "Insert"),
    pygame.K_HOME: trc_noop("key", "Home"),
    pygame.K_END: trc_noop("key", "End"),
    pygame.K_PAGEUP: trc_noop("key", "PgUp"),
    pygame.K_PAGEDOWN: trc_noop("key", "PgDn"),
    pygame.K_LEFT: trc_noop("key", "Left"),
    pygame.K_RIGHT: trc_noop("key", "Right"),
    pygame.K_UP: trc_noop("key", "Up"),
    pygame.K_DOWN: trc_noop("key", "Down"),
    pygame.K_LCTRL: trc_noop("key", "LCtrl"),
    pygame.K_RCTRL: trc_noop("key", "RCtrl"),
    pygame.K_PAUSE: trc_noop("key", "Pause"),
    pygame.K_KP_ENTER: trc_noop("key", "NumEnter"),
    pygame.K_KP_PLUS: "Num+",
    pygame.K_KP_MINUS: "Num-",
    pygame.K_KP_MULTIPLY: "Num*",
    pygame.K_KP_DIVIDE: "Num/",
    pygame.K_KP_PERIOD: "Num.",
    **{getattr(pygame, f"K_KP{digit}"): f"Num{digit}" for digit in range(10)},
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 16)},
}
ESCAPE = NAMES[pygame.K_ESCAPE]
_KEYS = {name.lower(): key for key, name in NAMES.items()}
_LAST_CHARACTER = 0x10FFFF


def name_of_key(key: int) -> str | None:
    """Return None for a key that cannot be bound, such as Shift, Alt or a media key."""
    if key in NAMES:
        return NAMES[key]
    if not 0 < key <= _LAST_CHARACTER or not chr(key).isprintable():
        return None
    # Not every capital leads back to its own letter.
    return chr(key).upper() if chr(key).upper().lower() == chr(key) else chr(key)


def key_label(name: str) -> str:
    """Return what the player reads for a key's stored name."""
    return trc("key", name)


def key_named(name: str) -> int | None:
    name = normalize("NFC", name).strip().lower()
    return ord(name) if len(name) == 1 and name.isprintable() else _KEYS.get(name)
