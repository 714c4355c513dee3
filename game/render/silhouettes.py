"""The part of a figure that terrain hides, as a flat shape in its side's colour."""

from collections import OrderedDict
from math import inf
from time import perf_counter
from typing import NamedTuple

import pygame

from game.level.grid import Tile
from game.render import items
from game.render.camera import Pixel
from game.render.figures import Placed
from game.render.items import Kind
from game.render.scene import Scene
from game.render.sprite import blank
from game.render.sprite_table import DrawList
from game.render.viewport import Viewport
from game.terms import Side

COLOURS = {Side.PLAYER: (120, 204, 255), Side.ENEMY: (255, 146, 76)}
FILL_ALPHA = 150
OPAQUE = 127
"""A pixel with more alpha than this hides what is behind it, and can be picked."""
LEAST_HIDDEN = 0.06
"""A toe behind a rim is not worth marking."""
KEPT = 128
# Pixels at zoom 1 around a body, which its other frames mostly stay within.
LEEWAY = 12


class _Cover(NamedTuple):
    """What is in front of one place where a figure stands."""

    area: pygame.Rect
    """In pixels from tile (0, 0)."""
    mask: pygame.Mask
    pieces: frozenset[Tile]
    faded: frozenset[Tile]
    """Those of the pieces' tiles that were see-through."""
    made: dict[int, pygame.Surface | None]
    """Silhouettes, by the recipe of the body."""


class Silhouettes:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._covers: OrderedDict[tuple[object, ...], _Cover] = OrderedDict()
        self._viewport = Viewport((0, 0), (0, 0), 0.0, 0)
        self._seconds = inf
        self.owed = False
        """Whether any since `begin` was left out or made from stand-ins, for want of time."""

    def begin(self, viewport: Viewport, seconds: float) -> None:
        """Start a frame, with so long to spend on places that are new."""
        if not viewport.looks_like(self._viewport):
            self._covers.clear()
        self._viewport, self._seconds, self.owed = viewport, seconds, False

    def of(
        self, placed: Placed, body: pygame.Surface, rect: pygame.Rect, faded: frozenset[Tile]
    ) -> pygame.Surface | None:
        """Return what to draw over a body's rectangle."""
        figure, row, _ = placed
        key, look = (row[: items.RECIPE], figure.side), row[items.RECIPE]
        cover = self._covers.get(key)
        fresh = cover and cover.faded == cover.pieces & faded
        if cover and fresh and look in cover.made:
            self._covers.move_to_end(key)
            return cover.made[look]
        left, top = self._viewport.origin
        area = rect.move(-left, -top)
        if not (cover and fresh and cover.area.contains(area)):
            cover = self._renewed(key, row[items.KEY], area, faded) or cover
        if cover is None:
            return None
        if look not in cover.made:
            cover.made[look] = _silhouette(
                body, (cover.area.x - area.x, cover.area.y - area.y), cover.mask, figure.side
            )
        return cover.made[look]

    def _renewed(
        self, key: tuple[object, ...], order: int, area: pygame.Rect, faded: frozenset[Tile]
    ) -> _Cover | None:
        if self._seconds < 0:
            self.owed = True
            return None
        started, viewport = perf_counter(), self._viewport
        move_limits = round(2 * LEEWAY * viewport.zoom)
        area = area.inflate(move_limits, move_limits)
        area.union_ip(self._covers[key].area if key in self._covers else area)
        nearer = self._scene.in_front(
            order, area.move(viewport.origin), viewport, faded, started + self._seconds
        )
        owners = nearer.rows[nearer.rows[:, items.KIND] == Kind.PIECE, items.OWNER]
        pieces = frozenset(map(self._scene.dressing.cells.tile, owners.tolist()))
        cover = _Cover(area, _mask_of(nearer, area.move(viewport.origin)), pieces, pieces & faded, {})
        if nearer.finished:
            self._covers[key] = cover
            if len(self._covers) > KEPT:
                self._covers.popitem(last=False)
        self.owed |= not nearer.finished
        self._seconds -= perf_counter() - started
        return cover


def _mask_of(nearer: DrawList, rect: pygame.Rect) -> pygame.Mask:
    mask = pygame.Mask(rect.size)
    for index in nearer.touching(rect).tolist():
        place = nearer.rect(index)
        shared = place.clip(rect)
        part = nearer.surfaces[index].subsurface(shared.move(-place.x, -place.y))
        mask.draw(pygame.mask.from_surface(part, OPAQUE), (shared.x - rect.x, shared.y - rect.y))
    return mask


def _silhouette(body: pygame.Surface, offset: Pixel, cover: pygame.Mask, side: Side) -> pygame.Surface | None:
    if not cover.count():
        return None
    shape = pygame.mask.from_surface(body, OPAQUE)
    hidden = shape.overlap_mask(cover, offset)
    if hidden.count() <= LEAST_HIDDEN * shape.count():
        return None
    inside = shape
    for _ in range(1 + (body.height > 56)):
        for nudge in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            inside = inside.overlap_mask(shape, nudge)
        shape = inside
    colour = COLOURS[side]
    surface = hidden.to_surface(blank(body.size), setcolor=colour, unsetcolor=None)
    fill = (*(channel * 3 // 4 for channel in colour), FILL_ALPHA)
    return hidden.overlap_mask(inside, (0, 0)).to_surface(surface, setcolor=fill, unsetcolor=None)
