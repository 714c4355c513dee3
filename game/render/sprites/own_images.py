"""An author's own pictures, fitted to our tiles at zoom 1."""

from dataclasses import replace
from functools import cache
from itertools import accumulate
from math import ceil, floor
from typing import NamedTuple

import numpy as np
import pygame

from game.level.looks import ORTHOGONAL_WIDTH, TALLEST, WIDEST, Placement, TileImage
from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.sprites.own_files import OwnFiles, Points
from game.render.sprites.pixels import Pixels, as_surface
from game.render.sprites.sprite import Sprite, blank, size_of
from game.render.sprites.store import Store

STANDS_FROM = 14
"""A picture that rises more than this many pixels over its tile is a thing, not a floor."""
WIDEST_GROUND = 512
KEPT_BYTES = 48 << 20
TOP = pygame.Rect(-HALF_WIDTH - 4, -HALF_HEIGHT - 2, 2 * HALF_WIDTH + 8, 2 * HALF_HEIGHT + 4)
"""The box round a tile's top, with a margin."""
_DOWN, _ACROSS = np.mgrid[TOP.top : TOP.bottom, TOP.left : TOP.right] + 0.5
_OUTWARDS = np.abs(_ACROSS) / HALF_WIDTH + np.abs(_DOWN) / HALF_HEIGHT
"""For each pixel of TOP: 0 at the tile's centre, and 1 on its edge."""


class Outline(NamedTuple):
    """Of a picture that is its tile's ground, or lies on that."""

    box: pygame.Rect
    covers: bool
    """Whether it fills its tile's top."""
    turns: bool
    """Whether it joins its neighbours, as a road does, and so must turn with the board."""

    @property
    def rises(self) -> bool:
        return -self.box.top > HALF_HEIGHT + STANDS_FROM

    @property
    def thickness(self) -> int:
        return self.box.bottom - HALF_HEIGHT


class OwnImages:
    def __init__(self, cell_size: tuple[int, int], isometric: bool) -> None:
        self.cell_size, self.isometric = cell_size, isometric
        self._files = OwnFiles(cell_size)
        self._sprites: Store[Sprite] = Store(KEPT_BYTES, size_of)
        self.outline = cache(self._outline)

    def box(self, image: TileImage, rotation: int | None) -> pygame.Rect | None:
        """Return what is drawn of a picture, round its spot. With a rotation it lies, or else it stands."""
        if (corners := self._files.corners(image)) is None:
            return None
        x, y = self._to_screen(*corners, rotation)
        is_ground = image.placement in (Placement.GROUND, Placement.WAY)
        left, right = _kept(x, WIDEST_GROUND if is_ground else WIDEST, 0)
        top, bottom = _kept(y, TALLEST, -TALLEST // 3)
        is_near = max(abs(left), abs(top)) < 100 * TALLEST
        return pygame.Rect(left, top, right - left, bottom - top) if is_near else None

    def sprite(self, image: TileImage, rotation: int | None) -> Sprite:
        """Return a picture as in `box`. It is shared: copy it before drawing on it."""
        return self._sprites.get((image, rotation), self._sprite, image, rotation)

    def ground(self, image: TileImage) -> Sprite:
        """Return a picture of the ground, as it is before the camera turns."""
        return self.sprite(image, None if self.isometric else 0)

    def on_top(self, image: TileImage, rotation: int) -> Sprite:
        """Return the part of a picture that is on its tile's top, turned with the board."""
        # A diamond's edge is a flight of pixels, some clear or of its sides. So it is read inside those.
        edge = max(1 - 1.5 / self.cell_size[1], 0.5) if self.isometric else 0.99
        inside = np.minimum(edge / _OUTWARDS, 1)
        pixels = self.sample(image, _ACROSS * inside, _DOWN * inside, rotation) * (_OUTWARDS < 1.04)
        return Sprite(as_surface(pixels), (-TOP.left, -TOP.top))

    def sample(self, image: TileImage, x: Points, y: Points, rotation: int | None, zoom: float = 1) -> Pixels:
        """Return a picture's pixels at some points, which are measured from its spot at zoom 1."""
        width, height = self.cell_size
        if rotation is None and not self.isometric:
            scale = ORTHOGONAL_WIDTH / width
            return self._files.sample(image, x / scale, y / scale, scale * zoom)
        across, down = x / (2 * HALF_WIDTH), y / (2 * HALF_HEIGHT)
        if rotation or not self.isometric:
            across, down = _on_board(down + across, down - across, -(rotation or 0))
            if self.isometric:
                across, down = (across - down) / 2, (across + down) / 2
        scale = (2 * HALF_WIDTH if self.isometric else ORTHOGONAL_WIDTH) / width
        return self._files.sample(image, across * width, down * height, scale * zoom)

    def _to_screen(self, x: Points, y: Points, rotation: int | None) -> tuple[Points, Points]:
        width, height = self.cell_size
        if rotation is None and not self.isometric:
            return x * ORTHOGONAL_WIDTH / width, y * ORTHOGONAL_WIDTH / width
        x, y = x / width, y / height
        x, y = _on_board(*((y + x, y - x) if self.isometric else (x, y)), rotation or 0)
        return (x - y) * HALF_WIDTH, (x + y) * HALF_HEIGHT

    def _sprite(self, image: TileImage, rotation: int | None) -> Sprite:
        box = self.box(image, rotation)
        if not box:
            return Sprite(blank((1, 1)), (0, 0))
        down, across = np.ogrid[box.top : box.bottom, box.left : box.right]
        pixels = self.sample(image, across + 0.5, down + 0.5, rotation)
        return Sprite(as_surface(pixels), (-box.left, -box.top)).trimmed()

    def _outline(self, image: TileImage) -> Outline | None:
        """Return None for a picture that cannot be read, or is clear in every frame."""
        stills = dict.fromkeys(_still(image, index) for index in range(len(image.frames))) or [image]
        sprites = [sprite for each in stills if (sprite := self.ground(each)).surface.get_bounding_rect()]
        if not sprites:
            return None
        box = sprites[0].rect_at((0, 0)).unionall([each.rect_at((0, 0)) for each in sprites])
        alpha = self.sample(next(iter(stills)), _ACROSS, _DOWN, 0) >> 24
        covers = bool((alpha[_OUTWARDS < 0.95] > 250).mean() > 0.9)
        outline = Outline(box, covers, bool((alpha[(_OUTWARDS > 0.88) & (_OUTWARDS < 1)] > 0).mean() > 0.04))
        return outline._replace(turns=not self.isometric or (outline.turns and not outline.rises))


def frame_at(image: TileImage, milliseconds: int, shortest: int) -> TileImage:
    """Return the still that a picture shows at a time. No frame is shorter than `shortest`, or some would be
    skipped. As in Tiled, one of no length ends the animation."""
    if not image.frames:
        return image
    lengths = [max(each.milliseconds, shortest) if each.milliseconds else 2**62 for each in image.frames]
    now = milliseconds % sum(lengths)
    return _still(image, next(index for index, end in enumerate(accumulate(lengths)) if now < end))


def _still(image: TileImage, index: int) -> TileImage:
    frame = image.frames[index]
    return replace(image, path=frame.path, area=frame.area, data=frame.data, frames=())


def _on_board(x: Points, y: Points, rotation: int) -> tuple[Points, Points]:
    for _ in range(rotation % 4):
        x, y = -y, x
    return x, y


def _kept(values: Points, most: int, about: int) -> tuple[int, int]:
    """Return the span of some values, cut to the part that is nearest a point."""
    low, high = floor(values.min() + 1e-6), ceil(values.max() - 1e-6)
    start = max(min(about - most // 2, high - most), low)
    return start, min(start + most, high)
