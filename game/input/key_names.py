"""The names of keys, as the interface shows them and the settings file stores them."""

from unicodedata import normalize

import pygame

# Settings files hold these names, so none may change.
NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_SPACE: "Space",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_INSERT: "Insert",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_LCTRL: "LCtrl",
    pygame.K_RCTRL: "RCtrl",
    pygame.K_PAUSE: "Pause",
    pygame.K_KP_ENTER: "NumEnter",
    pygame.K_KP_PLUS: "Num+",
    pygame.K_KP_MINUS: "Num-",
    pygame.K_KP_MULTIPLY: "Num*",
    pygame.K_KP_DIVIDE: "Num/",
    pygame.K_KP_PERIOD: "Num.",
    **{getattr(pygame, f"K_KP{digit}"): f"Num{digit}" for digit in range(10)},
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 16)},
}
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


def key_named(name: str) -> int | None:
    name = normalize("NFC", name).strip().lower()
    return ord(name) if len(name) == 1 and name.isprintable() else _KEYS.get(name)
