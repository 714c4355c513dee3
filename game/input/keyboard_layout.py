"""Which character each key types. A key's *place* is named by what it types on a US keyboard."""

from dataclasses import dataclass, field
from string import ascii_uppercase, digits

import pygame

from game.input.key_names import name_of_key

PLACES: dict[int, str] = {
    **{getattr(pygame, f"KSCAN_{name}"): name for name in ascii_uppercase + digits},
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_BACKSLASH: "\\",
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_APOSTROPHE: "'",
    pygame.KSCAN_GRAVE: "`",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_SLASH: "/",
}
# Every alphabet that has a keyboard of its own, and the punctuation after them.
CHARACTERS = range(ord("!"), 0x2100)
SCANCODES = 512


@dataclass(frozen=True)
class Layout:
    typed: dict[str, str] = field(default_factory=lambda: {place: place for place in PLACES.values()})
    """Each place's character. A dead key may have none."""

    def place_of(self, character: str) -> str:
        """A character that no key types stands for its US place, so W is still a key in Russian."""
        return next((place for place, typed in self.typed.items() if typed == character), character)

    def types(self, character: str) -> bool:
        return character in self.typed.values()


def system_layout() -> Layout:
    # pygame offers SDL's keymap only this way round: indexed by a key, the wrapper looks up its scancode.
    scancode_of = pygame.key.ScancodeWrapper(range(SCANCODES))  # type: ignore[arg-type]
    found = ((PLACES.get(scancode_of[key]), name_of_key(key)) for key in CHARACTERS)
    return Layout({place: name for place, name in found if place and name})
