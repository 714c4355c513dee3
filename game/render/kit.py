"""What painters work with at one zoom, and a bounded memory of what they have made."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import inf
from time import perf_counter
from typing import Any, NamedTuple, TypeVar

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from game.render.camera import HALF_HEIGHT, HALF_WIDTH, LEVEL, Pixel
from game.render.sheets import Sheets
from game.render.sprite import Sprite, blank, copied
from game.render.store import Store

Field = NDArray[np.float32]
"""A number for each pixel, indexed [y, x]."""
Levels = NDArray[np.uint8 | np.uint16]
"""The same in whole numbers, for what is large or much used."""


class Pair(NamedTuple):
    """Two sprites that are worked out together."""

    first: Sprite
    second: Sprite


Made = TypeVar("Made", Sprite, Pair, Field, Levels)

EIGHTHS = 8
"""Every zoom that is drawn at is a whole number of eighths."""
MARGIN = 16
"""Room around a diamond for turf that overhangs it, in pixels at zoom 1."""
KEPT_BYTES = 34 << 20
_NONE, _ALL = np.float32(0), np.float32(1)


class _OutOfTimeError(Exception):
    pass


class Kit:
    def __init__(self, sheets: Sheets, zoom: float) -> None:
        self.sheets = sheets
        self.zoom = zoom
        self.half_width, self.half_height, self.level = map(self.pixels, (HALF_WIDTH, HALF_HEIGHT, LEVEL))
        margin = self.margin = self.pixels(MARGIN)
        self.anchors = (
            (self.half_width, self.half_height),
            (self.half_width + margin, self.half_height + margin),
        )
        """Of a tile's sprite: the bare diamond, and with margins. It is at the middle of both."""
        self.made: Store[Any] = Store(KEPT_BYTES, size_of)
        self._deadline = self._give_up_at = inf

    def pixels(self, at_zoom_one: float) -> int:
        return round(at_zoom_one * self.zoom)

    def get(self, painter: Callable[..., Made], *arguments: Hashable) -> Made:
        """Return `painter(self, *arguments)`, which is shared: copy it before drawing on it."""
        made: Made = self.made.get((painter, arguments), self._make, painter, arguments)
        return made

    def frame(self, sheet: str, name: str) -> Sprite:
        return self.get(sheet_frame, sheet, name)

    def finishes(self, work: Callable[[], None], seconds: float) -> bool:
        """Break work off between two parts once time is up. They are kept, so the next try gets further."""
        self._deadline = perf_counter() + seconds
        try:
            work()
        except _OutOfTimeError:
            return False
        finally:
            self._deadline = self._give_up_at = inf
        return True

    def check_time(self) -> None:
        """Mark a place where `finishes` may break work off."""
        if perf_counter() > self._give_up_at:
            raise _OutOfTimeError

    def _make(self, painter: Callable[..., Made], arguments: tuple[Hashable, ...]) -> Made:
        self.check_time()
        made = painter(self, *arguments)
        self._give_up_at = self._deadline
        return made


@lru_cache(maxsize=1)
def kits_of(sheets: Sheets) -> dict[float, Kit]:
    """Return the kits by zoom. What is derived from sheets serves every board."""
    return {}


def size_of(made: Sprite | Pair | Field | Levels) -> int:
    if isinstance(made, Pair):
        return sum(map(size_of, made))
    return 4 * made.surface.width * made.surface.height if isinstance(made, Sprite) else made.nbytes


def sheet_frame(kit: Kit, sheet: str, name: str) -> Sprite:
    return scaled(kit.sheets.frame(sheet, name), kit.zoom)


def scaled(sprite: Sprite, zoom: float) -> Sprite:
    """Scale a sprite about its anchor. Padding to eighths keeps the anchor on a whole pixel."""
    if zoom == 1:
        return sprite.copy()
    left, top = -sprite.anchor[0] % EIGHTHS, -sprite.anchor[1] % EIGHTHS
    width, height = sprite.surface.width + left, sprite.surface.height + top
    padded = blank((width + -width % EIGHTHS, height + -height % EIGHTHS))
    padded.blit(sprite.surface, (left, top))
    surface = resized(padded, (round(padded.width * zoom), round(padded.height * zoom)))
    return Sprite(surface, (round((sprite.anchor[0] + left) * zoom), round((sprite.anchor[1] + top) * zoom)))


def resized(surface: pygame.Surface, size: Pixel) -> pygame.Surface:
    result = pygame.transform.smoothscale(surface, size)
    # Smooth scaling rounds down, and a sprite that is not quite opaque is slow to blit and lets gaps show.
    lost = copied(result)
    lost.fill((2, 2, 2, 6), special_flags=pygame.BLEND_RGBA_MULT)
    result.blit(lost, special_flags=pygame.BLEND_RGBA_ADD)
    return result


def from_channels(red: ArrayLike, green: ArrayLike, blue: ArrayLike, alpha: Field, anchor: Pixel) -> Sprite:
    """Make a sprite of four channels from 0 to 255, each a field or one number."""
    pixels = np.empty((*alpha.shape, 4), np.uint8)
    for index, channel in enumerate((blue, green, red, alpha)):
        pixels[..., index] = channel
    return Sprite(pygame.image.frombuffer(pixels.data, alpha.shape[::-1], "BGRA"), anchor)


def stencil(share: Field, anchor: Pixel, colour: tuple[int, int, int] = (255, 255, 255)) -> Sprite:
    """Make a sprite of one colour whose alpha is a field from 0 to 1."""
    return tinted(share * np.float32(255), anchor, colour)


def tinted(alpha: Field | Levels, anchor: Pixel, colour: tuple[int, int, int]) -> Sprite:
    """Make a sprite of one colour whose alpha is a field from 0 to 255."""
    pixels = alpha.astype("<i4", order="C")
    pixels <<= 24
    pixels |= colour[0] << 16 | colour[1] << 8 | colour[2]
    return Sprite(pygame.image.frombuffer(pixels.data, alpha.shape[::-1], "BGRA"), anchor)


def through(sprite: Sprite, mask: Sprite) -> Sprite:
    """Return the part of a sprite that lies under a mask, multiplied by it."""
    cut = mask.copy()
    area = mask.rect_at(sprite.anchor)
    if not sprite.surface.get_rect().contains(area):
        whole = Sprite(blank(mask.surface.size), mask.anchor)
        whole.stamp(sprite)
        sprite = whole
    cut.stamp(sprite, pygame.BLEND_RGBA_MULT)
    return cut


def step(value: Field, low: float, high: float) -> Field:
    """Go from 0 at `low` to 1 at `high`, which may be the smaller."""
    share = (value - np.float32(low)) * np.float32(1 / (high - low))
    return share.clip(_NONE, _ALL, out=share)


def zigzag(value: Field) -> Field:
    """Go from 0.5 at whole numbers to 0 half way between. numpy's remainder is slow."""
    return np.asarray(np.abs(value - np.floor(value) - 0.5))
