"""The part of a figure that terrain hides, as a flat shape in its side's colour."""

import pygame

from game.level.terms import Side
from game.render.sheets import blank
from game.render.sprite_table import DrawList

COLOURS = {Side.PLAYER: (120, 204, 255), Side.ENEMY: (255, 146, 76)}
FILL_ALPHA = 150
OPAQUE = 127
"""A pixel with more alpha than this hides what is behind it, and can be picked."""
LEAST_HIDDEN = 0.06
"""A toe behind a rim is not worth marking."""


def silhouette(
    body: pygame.Surface, rect: pygame.Rect, nearer: DrawList, side: Side
) -> pygame.Surface | None:
    """Return what to draw over a body's rectangle, given the static items that are drawn after it."""
    cover = pygame.Mask(rect.size)
    for index in nearer.touching(rect).tolist():
        place = nearer.rect(index)
        shared = place.clip(rect)
        part = nearer.surfaces[index].subsurface(shared.move(-place.x, -place.y))
        cover.draw(pygame.mask.from_surface(part, OPAQUE), (shared.x - rect.x, shared.y - rect.y))
    if not cover.count():
        return None
    shape = pygame.mask.from_surface(body, OPAQUE)
    hidden = shape.overlap_mask(cover, (0, 0))
    if hidden.count() <= LEAST_HIDDEN * shape.count():
        return None
    inside = shape
    for _ in range(1 + (rect.height > 56)):
        for offset in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            inside = inside.overlap_mask(shape, offset)
        shape = inside
    colour = COLOURS[side]
    surface = hidden.to_surface(blank(rect.size), setcolor=colour, unsetcolor=None)
    fill = (*(channel * 3 // 4 for channel in colour), FILL_ALPHA)
    return hidden.overlap_mask(inside, (0, 0)).to_surface(surface, setcolor=fill, unsetcolor=None)
