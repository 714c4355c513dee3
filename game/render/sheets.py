"""Sprite sheets, loaded when they are first needed."""

import json
from collections.abc import Mapping
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.assets import SPRITES
from game.render.camera import Pixel
from game.render.store import Store, bytes_of

if TYPE_CHECKING:
    from game.render.kit import Kit

SIGNATURE_BYTES = 8
COLOUR_TYPE_AT, INDEXED = 25, 3
KEPT_ATLAS_BYTES = 64 << 20
KEPT_FRAME_BYTES = 16 << 20


class Sprite(NamedTuple):
    surface: pygame.Surface
    anchor: Pixel
    """The pixel that goes on the spot: a figure's feet, a tile's centre."""

    def copy(self) -> "Sprite":
        return Sprite(copied(self.surface), self.anchor)

    def trimmed(self) -> "Sprite":
        """Return this sprite without its clear margins, which cost as much as any other pixels."""
        bounds = self.surface.get_bounding_rect()
        if bounds.size == self.surface.size or not bounds:
            return self
        anchor = self.anchor[0] - bounds.x, self.anchor[1] - bounds.y
        return Sprite(copied(self.surface.subsurface(bounds)), anchor)

    def rect_at(self, spot: Pixel) -> pygame.Rect:
        return self.surface.get_rect(x=spot[0] - self.anchor[0], y=spot[1] - self.anchor[1])

    def stamp(self, other: "Sprite", blend: int = 0) -> None:
        """Draw another sprite onto this one, anchor on anchor."""
        (x, y), (other_x, other_y) = self.anchor, other.anchor
        self.surface.blit(other.surface, (x - other_x, y - other_y), None, blend)


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def copied(surface: pygame.Surface) -> pygame.Surface:
    """SDL's own copy writes past the processor's cache, which is several times as slow for a sprite."""
    copy = blank(surface.size)
    copy.blit(surface, special_flags=pygame.BLEND_RGBA_ADD)
    return copy


def with_alpha(image: pygame.Surface) -> pygame.Surface:
    """Do what `convert_alpha` does, with no need of a display."""
    converted = blank(image.get_size())
    if image.get_bitsize() == 8:
        # SDL copies a palette's alpha only while it is not blending.
        image.set_alpha(None)
    converted.blit(image, (0, 0))
    return converted


class Atlas:
    """A sheet's picture, kept as small as its file allows until a frame is cut from it."""

    def __init__(self, path: Path) -> None:
        # SDL widens a PNG whose palette has alpha to four bytes a pixel, so it is not shown the alpha.
        data, self._alphas = _without_palette_alpha(path.read_bytes())
        self._image = pygame.image.load(BytesIO(data), "png")
        if self._alphas and self._image.get_bitsize() != 8:
            self._image, self._alphas = pygame.image.load(path), b""
        self.bytes = bytes_of(self._image)

    def cut(self, area: pygame.Rect) -> pygame.Surface:
        part = self._image.subsurface(area)
        if not self._alphas:
            return with_alpha(part)
        pixels = self._palette.take(pygame.surfarray.pixels2d(part).T)
        return pygame.image.frombytes(pixels.tobytes(), area.size, "BGRA")

    @cached_property
    def _palette(self) -> NDArray[np.uint32]:
        colours = zip(self._image.get_palette(), self._alphas.ljust(256, b"\xff"), strict=False)
        return np.array([(each.b, each.g, each.r, alpha) for each, alpha in colours], np.uint8).view(
            np.uint32
        )


def _without_palette_alpha(png: bytes) -> tuple[bytes, bytes]:
    start = SIGNATURE_BYTES
    while png[COLOUR_TYPE_AT] == INDEXED and start < len(png):
        # A chunk is its length, its name, its contents and a checksum.
        end = start + 12 + int.from_bytes(png[start : start + 4])
        if png[start + 4 : start + 8] == b"tRNS":
            return png[:start] + png[end:], png[start + 8 : end - 4]
        start = end
    return png, b""


class Sheets:
    def __init__(self, root: Path = SPRITES) -> None:
        self._root = root
        self._places: dict[str, Mapping[str, list[int]]] = {}
        self._images: Store[Atlas] = Store(KEPT_ATLAS_BYTES, lambda atlas: atlas.bytes)
        self._frames: Store[Sprite] = Store(KEPT_FRAME_BYTES, lambda sprite: bytes_of(sprite.surface))
        self.kits: dict[float, Kit] = {}
        """By zoom. What is derived from sheets serves every board."""
        self.boards = 0
        """How many have been set up to be drawn from these sheets."""

    def names(self, sheet: str) -> tuple[str, ...]:
        """Return the names of a sheet's frames; none if there is no such sheet."""
        return tuple(self._index(sheet))

    def has(self, sheet: str, name: str) -> bool:
        return name in self._index(sheet)

    def frame(self, sheet: str, name: str) -> Sprite:
        """Return a frame at zoom 1. It is shared, so copy it before drawing on it."""
        return self._frames.get((sheet, name), self._cut, sheet, name)

    def _cut(self, sheet: str, name: str) -> Sprite:
        if not self.has(sheet, name):
            raise KeyError(f"the sheet {sheet} has no frame {name!r}")
        atlas = self._images.get(sheet, Atlas, self._root / f"{sheet}.png")
        x, y, width, height, anchor_x, anchor_y = self._index(sheet)[name]
        return Sprite(atlas.cut(pygame.Rect(x, y, width, height)), (anchor_x, anchor_y))

    def _index(self, sheet: str) -> Mapping[str, list[int]]:
        if sheet not in self._places:
            path = self._root / f"{sheet}.json"
            self._places[sheet] = json.loads(path.read_bytes())["frames"] if path.is_file() else {}
        return self._places[sheet]
