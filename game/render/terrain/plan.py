"""The ground under one chunk, laid flat: every tile is where it would be on screen at height 0."""

from functools import cached_property
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.level.board import HOLE, MAX_HEIGHT
from game.render.camera import turned
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import Bytes, channel, enlarged
from game.render.terrain.cell_tables import CellTables
from game.render.terrain.patterns import ZONES, patterns

CHUNK = 256
"""The side of a chunk in pixels, at every zoom."""
SLAB = 2
"""How many levels thick the board is under height 0."""
BESIDE, ABOVE, BELOW = 8, 4, 16
"""Pixels are shaded by their neighbours, so a chunk is painted with these margins."""
COARSE = (8, 8)
"""How far apart smooth fields are sampled, in pixels."""
SPECKS = (2, 1)
"""Ground is a speck if it is higher than that so many pixels to both sides."""


def shadow_reach(context: PaintContext, tables: CellTables) -> int:
    """Return the longest that a cliff's shadow can be, in pixels."""
    return -(-round(MAX_HEIGHT * context.level * tables.atmosphere.shadow_length) // COARSE[0]) * COARSE[0]


class Plan:
    def __init__(self, context: PaintContext, tables: CellTables, rotation: int, chunk: pygame.Rect) -> None:
        self.context, self.tables, self.rotation = context, tables, rotation
        self.screen = pygame.Rect(
            chunk.left - BESIDE, chunk.top - ABOVE, CHUNK + 2 * BESIDE, ABOVE + CHUNK + BELOW
        )
        self._find_cells()
        self.levels = self.local(tables.level)
        """Of each of `cells`, where 0 is a hole."""
        self.lowest, self.highest = self._heights_in_view()
        top = self.screen.top + (-SLAB if self.lowest == HOLE else self.lowest) * context.level - BELOW // 2
        bottom = self.screen.bottom + max(self.highest, 0) * context.level + 4
        top, bottom = top - top % COARSE[1], bottom + -bottom % COARSE[1]
        self.area = pygame.Rect(self.screen.left, top, self.screen.width, bottom - top)
        """All the flat ground that can be lifted into view."""

    def local(self, table: NDArray[Any]) -> NDArray[Any]:
        """Return a table by cell for just the cells here."""
        return table.take(self.cells, axis=0)

    def by_zone(self, table: NDArray[Any]) -> NDArray[Any]:
        """Return the same of a table by cell and zone, ready to be indexed by a look-up."""
        turn = self.rotation
        zones = [1 + (corner - turn) % 4 * 2 + (half + turn) % 2 for corner in range(4) for half in (0, 1)]
        return self.local(table)[:, [0, *zones]].ravel()

    def look_up_half(self, table: NDArray[np.int32]) -> NDArray[np.int32]:
        return self.patterns.look_up(table, self.area, self._first, (2, 2))

    def cut(self, pattern: NDArray[Any]) -> NDArray[Any]:
        return self.patterns.cut(pattern, self.area)

    def outline(self, area: pygame.Rect, steps: tuple[int, int] = (1, 1)) -> tuple[NDArray[np.int32], Bytes]:
        """Return each pixel's place in `cells`, and its level. All but square tiles have eroded edges."""
        owner = self.patterns.look_up(self.patterns.tiles, area, self._first, steps)
        level = self.levels.take(owner)
        if self.lowest < self.highest or steps != (1, 1):
            zones = self.patterns.look_up(self.patterns.eroded, area, self._first, steps)
            moved = np.flatnonzero(self._eroded_levels.take(zones) != level)
            heirs, square = self._eroded_owners[zones.ravel()[moved]], self.local(self.tables.square)
            free = ~(square[heirs] | square[owner.ravel()[moved]])
            owner.ravel()[moved[free]], level.ravel()[moved[free]] = heirs[free], self.levels[heirs[free]]
            if steps == (1, 1):
                _remove_specks(owner.ravel(), level.ravel(), square)
        return owner, level

    def field(self, index: int) -> Bytes:
        """Return one of the smooth fields at half resolution."""
        return channel(self._fields, index)

    def sample(self, values: NDArray[np.float32], x: NDArray[Any], y: NDArray[Any]) -> NDArray[np.float32]:
        """Interpolate rows of values by cell, at pixels of the flat ground."""
        return interpolate(values, self.stride, *self.in_tiles(x, y))

    def in_tiles(self, x: NDArray[Any], y: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        """Return how many tiles from the first of `cells` some pixels of the flat ground are."""
        across, down = x / (2 * self.context.half_width), y / (2 * self.context.half_height)
        return down + across - self._first[0], down - across - self._first[1]

    @cached_property
    def _fields(self) -> pygame.Surface:
        x = np.arange(self.area.left, self.area.right + 1, COARSE[0])
        y = np.arange(self.area.top, self.area.bottom + 1, COARSE[1])[:, None]
        samples = self.sample(self.local(self.tables.fields), x, y)
        return enlarged((samples + 0.5).astype(np.uint8), (self.area.width // 2, self.area.height // 2))

    @cached_property
    def _eroded_owners(self) -> NDArray[np.intp]:
        # The offsets are between the board's cells. Here a row is another length, and may run another way.
        offsets, steps = self.by_zone(self.tables.corner_owners), 0
        for direction, here in (((1, 0), 1), ((0, 1), self.stride)):
            there = self.tables.cells.offset(direction, self.rotation)
            steps += (offsets == there) * here - (offsets == -there) * here
        return np.asarray((np.arange(len(offsets)) // ZONES + steps).clip(0, len(self.cells) - 1))

    @cached_property
    def _eroded_levels(self) -> Bytes:
        return self.levels.take(self._eroded_owners)

    def _find_cells(self) -> None:
        """Number a square of tiles, in view axes, that holds whatever can show in the chunk or shade it."""
        context, reach = self.context, shadow_reach(self.context, self.tables)
        wide, tall = 2 * context.half_width, 2 * context.half_height
        width = self.screen.width + reach + COARSE[0]
        height = self.screen.height + (SLAB + MAX_HEIGHT) * context.level + 3 * BELOW
        self.stride = int(width / wide + height / tall) + 6
        self.patterns = patterns(context.half_width, context.half_height, self.stride, width)
        top = (self.screen.top - SLAB * context.level - 1.5 * BELOW) / tall
        left, right = (self.screen.left - reach) / wide, (self.screen.right + COARSE[0]) / wide
        self._first = int(np.floor(top + left)) - 2, int(np.floor(top - right)) - 2
        y, x = np.divmod(np.arange(self.stride**2), self.stride)
        self.x, self.y = x + self._first[0], y + self._first[1]
        (xx, xy), (yx, yy) = turned(1, 0, -self.rotation), turned(0, 1, -self.rotation)
        self.cells = self.tables.cells.nearest(
            self.x * int(xx) + self.y * int(yx), self.x * int(xy) + self.y * int(yy)
        )

    def _heights_in_view(self) -> tuple[int, int]:
        """Return the range of the tiles whose tops, or the cliffs above and below them, may be in view."""
        context, heights = self.context, self.levels.astype(int) + HOLE
        around = np.where(heights == HOLE, -SLAB, heights).take(
            np.arange(len(heights)) + np.array([[0], [1], [-1], [self.stride], [-self.stride]]), mode="clip"
        )
        across, down = (self.x - self.y) * context.half_width, (self.x + self.y) * context.half_height
        near = self.screen.inflate(3 * context.half_width, 3 * context.half_height + BELOW)
        shown = (across >= near.left) & (across <= near.right)
        shown &= down - around.max(axis=0) * context.level <= near.bottom
        shown &= down - around.min(axis=0) * context.level >= near.top
        return int(heights[shown].min()), int(heights[shown].max())


def _remove_specks(owner: NDArray[np.int32], level: Bytes, square: NDArray[np.bool_]) -> None:
    """Erosion can cut off the tip of a corner, which would be lifted into a needle."""
    for apart in SPECKS:
        left, middle, right = level[: -2 * apart], level[apart:-apart], level[2 * apart :]
        specks = np.flatnonzero((middle > left) & (middle > right))
        # By the place of the pixel to the left, which takes over.
        specks = specks[(left[specks] > 0) & ~square[owner[specks + apart]]]
        owner[specks + apart], level[specks + apart] = owner[specks], level[specks]


def interpolate(
    values: NDArray[np.float32], stride: int, x: NDArray[Any], y: NDArray[Any]
) -> NDArray[np.float32]:
    """Return the bilinear blend, at some points, of the rows of values that lie on a square grid."""
    column, row = np.floor(x), np.floor(y)
    first = (row * stride + column).astype(np.intp)
    right, down = (
        np.repeat(share.astype(np.float32)[..., None], values.shape[1], -1) for share in (x - column, y - row)
    )
    top_left, top_right, bottom_left, bottom_right = (
        values.take(first + offset, axis=0, mode="clip") for offset in (0, 1, stride, stride + 1)
    )
    top, bottom = (
        top_left + (top_right - top_left) * right,
        bottom_left + (bottom_right - bottom_left) * right,
    )
    return np.asarray(top + (bottom - top) * down)
