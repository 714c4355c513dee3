"""Sprite sheets, loaded when they are first needed."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.assets import SPRITES
from game.render.camera import Pixel

if TYPE_CHECKING:
    from game.render.kit import Kit


class Sprite(NamedTuple):
    surface: pygame.Surface
    anchor: Pixel
    """The pixel that goes on the spot: a figure's feet, a tile's centre."""

    def copy(self) -> "Sprite":
        return Sprite(self.surface.copy(), self.anchor)

    def rect_at(self, spot: Pixel) -> pygame.Rect:
        return self.surface.get_rect(x=spot[0] - self.anchor[0], y=spot[1] - self.anchor[1])

    def stamp(self, other: "Sprite", blend: int = 0) -> None:
        """Draw another sprite onto this one, anchor on anchor."""
        (x, y), (other_x, other_y) = self.anchor, other.anchor
        self.surface.blit(other.surface, (x - other_x, y - other_y), None, blend)


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def with_alpha(image: pygame.Surface) -> pygame.Surface:
    """Do what `convert_alpha` does, with no need of a display."""
    converted = blank(image.get_size())
    if image.get_bitsize() == 8:
        # SDL copies a palette's alpha only while it is not blending.
        image.set_alpha(None)
    converted.blit(image, (0, 0))
    return converted


class Sheets:
    def __init__(self, root: Path = SPRITES) -> None:
        self._root = root
        self._places: dict[str, Mapping[str, list[int]]] = {}
        self._images: dict[str, pygame.Surface] = {}
        self._frames: dict[tuple[str, str], Sprite] = {}
        self.kits: dict[float, Kit] = {}
        """By zoom. What is derived from sheets serves every board."""

    def names(self, sheet: str) -> tuple[str, ...]:
        """Return the names of a sheet's frames; none if there is no such sheet."""
        return tuple(self._index(sheet))

    def has(self, sheet: str, name: str) -> bool:
        return name in self._index(sheet)

    def frame(self, sheet: str, name: str) -> Sprite:
        """Return a frame at zoom 1. It is shared, so copy it before drawing on it."""
        if not self.has(sheet, name):
            raise KeyError(f"the sheet {sheet} has no frame {name!r}")
        if sheet not in self._images:
            self._images[sheet] = pygame.image.load(self._root / f"{sheet}.png")
        if (sheet, name) not in self._frames:
            # Converting a whole sheet would take longer than loading it, and four times the memory.
            x, y, width, height, anchor_x, anchor_y = self._index(sheet)[name]
            surface = with_alpha(self._images[sheet].subsurface(x, y, width, height))
            self._frames[sheet, name] = Sprite(surface, (anchor_x, anchor_y))
        return self._frames[sheet, name]

    def _index(self, sheet: str) -> Mapping[str, list[int]]:
        if sheet not in self._places:
            path = self._root / f"{sheet}.json"
            self._places[sheet] = json.loads(path.read_bytes())["frames"] if path.is_file() else {}
        return self._places[sheet]
