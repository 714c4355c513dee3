"""The part of a figure that terrain hides, as a flat shape in its side's colour."""

from collections import OrderedDict
from time import perf_counter
from typing import NamedTuple

import pygame

from game.level.grid import Tile
from game.level.terms import Side
from game.render import items
from game.render.camera import Camera
from game.render.figures import Placed
from game.render.items import Kind
from game.render.scene import Scene
from game.render.sheets import blank
from game.render.sprite_table import DrawList

COLOURS = {Side.PLAYER: (120, 204, 255), Side.ENEMY: (255, 146, 76)}
FILL_ALPHA = 150
OPAQUE = 127
"""A pixel with more alpha than this hides what is behind it, and can be picked."""
LEAST_HIDDEN = 0.06
"""A toe behind a rim is not worth marking."""
KEPT = 1024


class _Kept(NamedTuple):
    surface: pygame.Surface | None
    pieces: frozenset[Tile]
    """The tiles of the pieces in front of the figure."""
    faded: frozenset[Tile]
    """Those of them that were see-through."""


class Silhouettes:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._kept: OrderedDict[tuple[object, ...], _Kept] = OrderedDict()
        self.owed = False
        """Set whenever one is left out, or is made from stand-ins, for want of time."""

    def of(
        self,
        placed: Placed,
        body: pygame.Surface,
        rect: pygame.Rect,
        camera: Camera,
        faded: frozenset[Tile],
        deadline: float,
    ) -> pygame.Surface | None:
        figure, row, _ = placed
        key = (row[: items.FRAMES], figure.side, camera.zoom, camera.rotation)
        kept = self._kept.get(key)
        if kept and kept.faded == kept.pieces & faded:
            return kept.surface
        if perf_counter() > deadline:
            self.owed = True
            return kept.surface if kept else None
        nearer = self._scene.in_front(row[items.KEY], rect, camera, faded, deadline)
        surface = _silhouette(body, rect, nearer, figure.side)
        self.owed |= not nearer.finished
        if nearer.finished:
            owners = nearer.rows[nearer.rows[:, items.KIND] == Kind.PIECE, items.OWNER]
            pieces = frozenset(map(self._scene.dressing.cells.tile, owners.tolist()))
            self._kept[key] = _Kept(surface, pieces, pieces & faded)
            if len(self._kept) > KEPT:
                self._kept.popitem(last=False)
        return surface


def _silhouette(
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
