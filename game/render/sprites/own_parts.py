"""Paints the parts of a tile in an author's own art: its top, its sides, and what stands on it."""

from typing import NamedTuple

import numpy as np
import pygame

from game.level.looks import TileImage
from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.sprites.own_images import OwnImages, frame_at
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import Field, as_surface, stencil
from game.render.sprites.sprite import Sprite, blank, scaled, through
from game.render.stage import TICKS_A_SECOND

DIMMED = (226, 226, 226)
"""Leaves the light of the highest levels room to show."""
THICK = 24
"""Sides that are this many pixels tall, or most of a level, are repeated down a taller column."""


class Art(NamedTuple):
    """The pictures that one sprite is made of, from the lowest up."""

    images: OwnImages
    stack: tuple[TileImage, ...]

    @property
    def is_animated(self) -> bool:
        return any(each.frames for each in self.stack)

    def at(self, tick: int) -> "Art":
        length = 1000 // TICKS_A_SECOND
        return self._replace(stack=tuple(frame_at(each, tick * length, length) for each in self.stack))


def top(context: PaintContext, art: Art, rotation: int) -> Sprite:
    """Paint what lies on a tile's top."""
    parts = []
    for image in art.stack:
        outline = art.images.outline(image)
        if outline and outline.turns and rotation:
            parts.append(art.images.on_top(image, rotation))
        elif outline:
            if outline.covers:
                # Or our ground would show through the steps between two tiles.
                parts.append(art.images.on_top(image, 0))
            whole = art.images.ground(image)
            down, rim = _from_rim(whole)
            # A low picture keeps its fringe, which overlaps the next tile's.
            parts.append(_kept(whole, (down < 2 - rim) & ((down >= rim - 2) | (not outline.rises))))
    return _dimmed(scaled(_joined(parts), context.zoom))


def overlay(context: PaintContext, art: Art, rotation: int, x: int, y: int) -> Sprite:
    """Paint the part of an image layer that is on the tile at (x, y) in view axes."""
    wide, tall, zoom = context.half_width, context.half_height, context.zoom
    down, across = np.arange(-tall, tall)[:, None] + 0.5, np.arange(-wide, wide) + 0.5
    points = across / zoom + (x - y) * HALF_WIDTH, down / zoom + (x + y) * HALF_HEIGHT
    pixels = art.images.sample(art.stack[0], *points, rotation, zoom)
    pixels *= np.abs(across) / wide + np.abs(down) / tall < 1
    return _dimmed(Sprite(as_surface(pixels), (wide, tall)))


def sides(context: PaintContext, art: Art, height: int, level_pixels: int) -> Sprite:
    """Paint what hangs below a tile's top, with each block at its own level."""
    blocks = [each for each in art.stack if each.level is not None]
    levels = [min(each.level or 0, height) for each in blocks[:-1]] + [height]
    parts: list[Sprite] = []
    # Our rock would show through the steps where two blocks meet, so each is also drawn a step higher.
    joints: list[Sprite] = []
    step = 2 * HALF_HEIGHT // art.images.cell_size[1] + 1
    for image in art.stack:
        index = blocks.index(image) if image.level is not None else len(levels) - 1
        whole = art.images.ground(image)
        down, rim = _from_rim(whole)
        part, thickness = _kept(whole, down > -rim), whole.rect_at((0, 0)).bottom - HALF_HEIGHT
        drops = [0]
        if image.level is not None and thickness >= min(THICK, 0.75 * level_pixels):
            lower = max((each for each in levels if each < levels[index]), default=0)
            gap = (levels[index] - lower) * level_pixels - thickness
            drops = [gap, *reversed(range(0, gap, thickness))] if gap > 0 else drops
        for drop in drops:
            below = (height - levels[index]) * level_pixels + drop
            parts.append(_lowered(part, below))
            joints += [_lowered(part, below - min(step, below))] if below else []
    return scaled(_joined(joints + parts), context.zoom)


def above(context: PaintContext, art: Art, with_top: bool) -> Sprite:
    """Paint the part of a picture that rises over its tile's top."""
    whole = art.images.ground(art.stack[0])
    down, rim = _from_rim(whole)
    return scaled(_kept(whole, down < (2 - rim if with_top else rim)), context.zoom)


def upright(context: PaintContext, art: Art) -> Sprite:
    return scaled(art.images.sprite(art.stack[0], None), context.zoom)


def flat(context: PaintContext, art: Art, rotation: int) -> Sprite:
    return _dimmed(scaled(art.images.sprite(art.stack[0], rotation), context.zoom))


def _from_rim(sprite: Sprite) -> tuple[Field, Field]:
    """Return how far down from its tile's centre each row is, and the tile's far rim in each column."""
    down = np.arange(sprite.surface.height, dtype=np.float32)[:, None] + 0.5 - sprite.anchor[1]
    across = np.arange(sprite.surface.width, dtype=np.float32) + 0.5 - sprite.anchor[0]
    return down, np.minimum((np.abs(across) - HALF_WIDTH) * HALF_HEIGHT / HALF_WIDTH, 0)


def _kept(sprite: Sprite, where: np.ndarray) -> Sprite:
    return through(sprite, stencil(where, sprite.anchor))


def _lowered(sprite: Sprite, pixels: int) -> Sprite:
    return sprite._replace(anchor=(sprite.anchor[0], sprite.anchor[1] - pixels))


def _joined(parts: list[Sprite]) -> Sprite:
    box = pygame.Rect(0, 0, 1, 1).unionall([each.rect_at((0, 0)) for each in parts])
    whole = Sprite(blank(box.size), (-box.left, -box.top))
    for part in parts:
        whole.stamp(part)
    return whole


def _dimmed(sprite: Sprite) -> Sprite:
    sprite.surface.fill(DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return sprite
