"""The last picture of the board, which is scrolled and touched up rather than drawn afresh.

What to touch up comes from comparing one draw list with the next, so the result is always the very picture
that drawing the whole list would give.
"""

from collections.abc import Hashable, Iterator

import numpy as np
import pygame

from game.render import backdrop
from game.render.camera import Pixel
from game.render.cells import Flags, Ints
from game.render.sprite_table import DrawList

CELL_WIDTH, CELL_HEIGHT = 32, 64
SLACK = 208
AREA_COST = 6
"""What one more area to touch up costs, in cells."""


class Picture:
    def __init__(self) -> None:
        self.surface = self._store = pygame.Surface((0, 0), 0, 32)
        self._last: tuple[DrawList, Pixel, Hashable] | None = None

    def update(
        self, drawn: DrawList, size: Pixel, origin: Pixel, sky: tuple[int, int], view: Hashable
    ) -> None:
        """Bring the surface up to date. Nothing is kept of a picture whose `view` was another."""
        if self._last and self._last[0] is drawn:
            return
        last, self._last = self._last, None
        whole = pygame.Rect((0, 0), size)
        areas = [whole]
        if last and last[2] == view:
            shift = origin[0] - last[1][0], origin[1] - last[1][1]
            kept = self.surface.get_rect(topleft=shift).clip(whole)
            changes = _changes(last[0], drawn, shift, kept) if kept else None
            if changes is not None:
                self._slide(shift, size)
                areas = [*_around(kept, whole), *changes]
        if self.surface.size != size:
            self._slide((0, 0), size)
        for area in areas:
            self.surface.set_clip(area)
            backdrop.paint(self.surface, area, *sky)
            drawn.blit(self.surface, area)
        self.surface.set_clip(None)
        self._last = drawn, origin, view

    def _slide(self, shift: Pixel, size: Pixel) -> None:
        """Move the surface over a larger store, so that most pans copy nothing."""
        window = pygame.Rect(self.surface.get_offset(), size).move(-shift[0], -shift[1])
        if self._store.get_rect().contains(window):
            self.surface = self._store.subsurface(window)
            return
        old, (left, top) = self._store, self.surface.get_offset()
        if old.width < size[0] or old.height < size[1]:
            self._store = pygame.Surface((size[0] + 2 * SLACK, size[1] + 2 * SLACK), 0, 32)
        window.center = self._store.get_rect().center
        move = window.x + shift[0] - left, window.y + shift[1] - top
        old.scroll(*move) if old is self._store else self._store.blit(old, move)
        self.surface = self._store.subsurface(window)


def _around(kept: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    strips = (
        pygame.Rect(0, 0, whole.width, kept.top),
        pygame.Rect(0, kept.bottom, whole.width, whole.height - kept.bottom),
        pygame.Rect(0, kept.top, kept.left, kept.height),
        pygame.Rect(kept.right, kept.top, whole.width - kept.right, kept.height),
    )
    return [strip for strip in strips if strip]


def _changes(old: DrawList, new: DrawList, shift: Pixel, kept: pygame.Rect) -> list[pygame.Rect] | None:
    """Return areas that cover every item that only one list has, or None if drawing everything is quicker."""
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
    areas = [area.clip(kept) for area in _runs(dirty)]
    return areas if len(areas) * AREA_COST + dirty.sum() < dirty.size else None


def _cells_under(boxes: Ints, shape: tuple[int, int]) -> Flags:
    """Mark the cells that boxes touch, in a grid with a clean column on either side."""
    left, right = boxes[0] // CELL_WIDTH + 1, (boxes[2] - 1) // CELL_WIDTH + 2
    top, bottom = boxes[1] // CELL_HEIGHT, (boxes[3] - 1) // CELL_HEIGHT + 1
    # Summed across and down, these corners count the boxes over each cell.
    corners = np.zeros(shape, np.int64)
    for rows, columns, sign in ((top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)):
        np.add.at(corners, (rows, columns), sign)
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
