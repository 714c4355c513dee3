"""The last picture of the board, which is scrolled and touched up rather than drawn afresh.

What to touch up comes from comparing one draw list with the next, so the result is always the very picture
that drawing the whole list would give.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pygame

from game.render.backdrop import Backdrop
from game.render.camera import Pixel
from game.render.cells import Flags, Ints
from game.render.sprite_table import DrawList
from game.render.viewport import Viewport

CELL_WIDTH, CELL_HEIGHT = 32, 64
SLACK = 96
BAND = 160
AREA_COST = 12_000
"""What one more area to touch up costs, in pixels."""
MOST_TIGHTENED = 600
"""With more changes than this, few areas would shrink."""
SLIGHT_COST = 500_000
MOST_TOUCHED_UP = 0.55
"""Past this share, unless that is slight, a picture is drawn afresh, which can be spread over frames."""


class Repair(NamedTuple):
    """What would turn the present picture into that of another list."""

    drawn: DrawList
    viewport: Viewport
    shift: Pixel | None
    """How far what is kept moves, or None if everything is drawn afresh."""
    areas: list[pygame.Rect]

    @property
    def cost(self) -> int:
        """As a number of pixels to redraw."""
        return sum(map(_cost, self.areas))


class Picture:
    def __init__(self) -> None:
        self.surface = self._store = self._spare = pygame.Surface((0, 0), 0, 32)
        self._last: Repair | None = None
        self.spoilt: list[pygame.Rect] = []
        """Where an unfinished repair has drawn on the surface."""

    def reserve(self, size: Pixel) -> None:
        """Make room for pictures up to a size now, since first touching that much memory takes frames."""
        self._store, self._spare = _store_for(size, self._store), _store_for(size, self._spare)
        self._last = None

    def repair_for(self, drawn: DrawList, viewport: Viewport) -> Repair:
        last, whole = self._last, viewport.rect
        if last and last.drawn is drawn and not self.spoilt:
            return Repair(drawn, viewport, (0, 0), [])
        if last and last.viewport.looks_like(viewport) and self._store.get_rect().contains(whole):
            old = viewport.place_of(last.viewport)
            kept = old.clip(whole)
            if kept:
                areas = [*_around(kept, whole), *_changes(last.drawn, drawn, old.topleft, kept)]
                areas += filter(None, (area.move(old.topleft).clip(kept) for area in self.spoilt))
                repair = Repair(drawn, viewport, old.topleft, areas)
                if repair.cost < max(whole.width * whole.height * MOST_TOUCHED_UP, SLIGHT_COST):
                    return repair
        bands = (pygame.Rect(0, top, whole.width, BAND) for top in range(0, whole.height, BAND))
        return Repair(drawn, viewport, None, [band.clip(whole) for band in bands])

    def make(self, repair: Repair, sky: tuple[int, int]) -> Iterator[None]:
        """Yield wherever the work may be left for a while, or for good, with the last picture still whole."""
        for number, _ in enumerate(self.make_piecemeal(repair, sky)):
            if number and repair.shift is None:
                yield

    def make_piecemeal(self, repair: Repair, sky: tuple[int, int]) -> Iterator[int]:
        """Yield each area's cost before drawing it. Meanwhile, the last picture may show parts of this."""
        size, shift = repair.viewport.size, repair.shift
        if shift is None:
            store = self._spare = _store_for(size, self._spare)
            surface = store.subsurface(_middle(store, size))
        else:
            store, surface = self._slid(shift, size)
        # Where the last picture lies in this one, if they are the same pixels.
        shared = self.surface.get_rect(topleft=shift) if shift and store is self._store else None
        backdrop = Backdrop(surface, *sky)
        for area in repair.areas:
            yield _cost(area)
            if shared and (place := area.clip(shared)):
                self.spoilt.append(place.move(-shared.x, -shared.y))
            surface.set_clip(area)
            backdrop.paint(area)
            repair.drawn.blit(surface, area)
        surface.set_clip(None)
        if store is self._spare:
            self._store, self._spare = self._spare, self._store
        self.surface, self._last, self.spoilt = surface, repair, []

    def _slid(self, shift: Pixel, size: Pixel) -> tuple[pygame.Surface, pygame.Surface]:
        """Return a store and the picture's new place in it. Most pans stay in one, and so copy nothing."""
        store, (left, top) = self._store, self.surface.get_offset()
        place = pygame.Rect((left - shift[0], top - shift[1]), size)
        if store.get_rect().contains(place):
            return store, store.subsurface(place)
        store = self._spare = _store_for(store.size, self._spare, 0)
        # On the side that leaves the most room for the pan to go on.
        place = _middle(store, size).move(shift[0] * store.width, shift[1] * store.height)
        surface = store.subsurface(place.clamp(store.get_rect()))
        surface.blit(self.surface, shift)
        return store, surface


def _cost(area: pygame.Rect) -> int:
    return area.width * area.height + AREA_COST


def _store_for(size: Pixel, store: pygame.Surface, slack: int = SLACK) -> pygame.Surface:
    fits = store.width >= size[0] and store.height >= size[1]
    return store if fits else pygame.Surface((size[0] + 2 * slack, size[1] + 2 * slack), 0, 32)


def _middle(store: pygame.Surface, size: Pixel) -> pygame.Rect:
    return pygame.Rect(((store.width - size[0]) // 2, (store.height - size[1]) // 2), size)


def _around(kept: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    strips = (
        pygame.Rect(0, 0, whole.width, kept.top),
        pygame.Rect(0, kept.bottom, whole.width, whole.height - kept.bottom),
        pygame.Rect(0, kept.top, kept.left, kept.height),
        pygame.Rect(kept.right, kept.top, whole.width - kept.right, kept.height),
    )
    return [strip for strip in strips if strip]


def _changes(old: DrawList, new: DrawList, shift: Pixel, kept: pygame.Rect) -> list[pygame.Rect]:
    """Return areas that cover every item that only one list has."""
    marks = np.concatenate([old.marks, new.marks])
    if not len(marks):
        return []
    order = marks.argsort()
    ordered = marks[order]
    distinct = np.concatenate([[True], ordered[1:] != ordered[:-1], [True]])
    alone = order[distinct[1:] & distinct[:-1]]
    gone, come = alone[alone < len(old.marks)], alone[alone >= len(old.marks)] - len(old.marks)
    boxes = np.concatenate([old.boxes[:, gone] + np.array([shift * 2]).T, new.boxes[:, come]], axis=1)
    boxes = np.clip(boxes, np.array([kept.topleft * 2]).T, np.array([kept.bottomright * 2]).T)
    boxes = boxes[:, (boxes[0] < boxes[2]) & (boxes[1] < boxes[3])]
    if not boxes.size:
        return []
    dirty = _cells_under(boxes, (kept.bottom // CELL_HEIGHT + 2, kept.right // CELL_WIDTH + 3))
    areas = list(_runs(dirty))
    return (
        _tightened(areas, boxes) if boxes.shape[1] < MOST_TIGHTENED else [each.clip(kept) for each in areas]
    )


def _tightened(areas: list[pygame.Rect], boxes: Ints) -> list[pygame.Rect]:
    """Shrink each area to the boxes that touch it."""
    changed = list(map(pygame.Rect, boxes[:2].T.tolist(), (boxes[2:] - boxes[:2]).T.tolist()))
    touching = (area.collideobjectsall(changed) for area in areas)
    return [each[0].unionall(each).clip(area) for area, each in zip(areas, touching, strict=True)]


def _cells_under(boxes: Ints, shape: tuple[int, int]) -> Flags:
    """Mark the cells that boxes touch, in a grid with a clean column on either side."""
    left, right = boxes[0] // CELL_WIDTH + 1, (boxes[2] - 1) // CELL_WIDTH + 2
    top, bottom = boxes[1] // CELL_HEIGHT, (boxes[3] - 1) // CELL_HEIGHT + 1
    # Summed across and down, these corners count the boxes over each cell.
    corners = np.zeros(shape, np.int64)
    for rows, columns, sign in ((top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)):
        corners += sign * np.bincount(rows * shape[1] + columns, minlength=corners.size).reshape(shape)
    return corners.cumsum(axis=0).cumsum(axis=1) > 0


def _runs(dirty: Flags) -> Iterator[pygame.Rect]:
    """Yield rectangles for the marked cells, joining like runs in adjacent rows."""
    rows, columns = (axis.tolist() for axis in np.nonzero(dirty[:, 1:] != dirty[:, :-1]))
    growing: dict[tuple[int, int], pygame.Rect] = {}
    for row, start, stop in zip(rows[::2], columns[::2], columns[1::2], strict=True):
        area = pygame.Rect(start * CELL_WIDTH, row * CELL_HEIGHT, (stop - start) * CELL_WIDTH, CELL_HEIGHT)
        above = growing.get((start, stop))
        if above and above.bottom == area.top:
            area.union_ip(above)
        elif above:
            yield above
        growing[start, stop] = area
    yield from growing.values()
