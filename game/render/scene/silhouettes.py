"""The part of a figure that terrain hides, as a faint copy of it, outlined in its side's colour."""

from collections.abc import Iterable

import numpy as np
import pygame

from game.render.scene.chunk import Chunk
from game.render.scene.items import Kind
from game.render.sprites.pixels import as_pixels, as_surface, pack, with_alphas
from game.render.sprites.sprite import blank
from game.render.terrain.cells import Flags
from game.terms import Side

COLOURS = {Side.PLAYER: (120, 204, 255), Side.ENEMY: (255, 146, 76), None: (236, 228, 204)}
"""Props are on no side."""
FILL_ALPHA = 125
"""The ground shows through, or the figure would seem to stand in front of it."""
PALER = 80
THICK_LINE_FROM = 96
"""The height of a body, in pixels, over which its outline is two pixels wide."""
OPAQUE = 127
"""A pixel with more alpha than this hides what is behind it, and can be picked."""
LEAST_HIDDEN, LEAST_OF_A_PROP, LEAST_OF_A_DOOR = 0.06, 0.3, 0.6
"""A toe behind a rim is not worth marking, nor the jamb that a door's own wall hides."""


def silhouette(
    body: pygame.Surface,
    rect: pygame.Rect,
    side: Side | None,
    key: int,
    base: int,
    chunks: Iterable[Chunk],
    least: float,
) -> pygame.Surface:
    """Return what to draw over a body, which is an item with that key and base. It may have no pixels."""
    hidden = np.zeros(rect.size[::-1], np.bool_)
    for chunk in chunks:
        here = rect.move(-chunk.rect.x, -chunk.rect.y)
        area = here.clip(chunk.picture.get_rect())
        hidden[slices(area, here)] = chunk.hides(area, key, base)
        for each in chunk.drawn:
            if each.key > key and each.kind <= Kind.PROP and (shared := each.rect.clip(area)):
                hidden[slices(shared, here)] |= (
                    as_pixels(each.surface)[slices(shared, each.rect)] >> 24 > OPAQUE
                )
    shape = as_pixels(body) >> 24 > OPAQUE
    hidden &= shape
    if np.count_nonzero(hidden) <= least * np.count_nonzero(shape):
        return blank((0, 0))
    inside_line = _shrunk(shape) if body.height <= THICK_LINE_FROM else _shrunk(_shrunk(shape))
    # Its own light and dark show its arms and its face, where one flat colour would be a stain.
    ghost = pygame.transform.grayscale(body)
    ghost.fill((PALER,) * 3, special_flags=pygame.BLEND_RGB_ADD)
    ghost.fill(COLOURS[side], special_flags=pygame.BLEND_RGB_MULT)
    fill = with_alphas(as_pixels(ghost), np.array(FILL_ALPHA))
    return as_surface(np.where(inside_line, fill, pack(COLOURS[side])) * hidden)


def _shrunk(shape: Flags) -> Flags:
    inner = np.zeros_like(shape)
    inner[1:-1, 1:-1] = shape[:-2, 1:-1] & shape[2:, 1:-1] & shape[1:-1, :-2] & shape[1:-1, 2:]
    return shape & inner


def slices(part: pygame.Rect, whole: pygame.Rect) -> tuple[slice, slice]:
    return slice(part.top - whole.top, part.bottom - whole.top), slice(
        part.left - whole.left, part.right - whole.left
    )
