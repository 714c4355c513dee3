"""Everything on a board that stays put, as one sorted list for one rotation."""

from collections.abc import Hashable
from typing import Any, NamedTuple, TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from game.level.board import HOLE, MAX_HEIGHT
from game.level.grid import Tile
from game.render import items
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, LEVEL, turned
from game.render.cells import Flags, Ints
from game.render.dressing import Dressing
from game.render.items import KEY_PER_DIAGONAL, KEY_PER_LEVEL, NO_SKETCH, Items, Kind, Order, Painter, Recipes
from game.render.kit import EIGHTHS

Number = TypeVar("Number", bound=np.generic)


class Reach(NamedTuple):
    """How far a sprite may extend from its anchor, in pixels at zoom 1."""

    beside: int = 80
    up: int = 40
    down: int = 56


class Layer(NamedTuple):
    """What the items of one sort have in common."""

    painter: Painter
    order: Order
    kind: Kind
    reach: Reach = Reach()
    frames: int = 1
    sketch: Painter | None = None
    """Paints a stand-in, from few enough arguments that a screenful takes no time."""


class Land:
    """Some of a board's tiles in view axes. Every array here has one entry for each of them."""

    def __init__(self, dressing: Dressing, rotation: int, at: Ints | None = None) -> None:
        self.dressing, self.rotation = dressing, rotation
        self.at = np.flatnonzero(dressing.height != HOLE) if at is None else at
        x, y = self.read(dressing.cells.x), self.read(dressing.cells.y)
        (xx, xy), (yx, yy) = turned(1, 0, rotation), turned(0, 1, rotation)
        self.x, self.y = x * int(xx) + y * int(yx), x * int(xy) + y * int(yy)
        self.height, self.floor = self.read(dressing.height), self.read(dressing.floor)

    def only(self, flags: Flags) -> "Land":
        return Land(self.dressing, self.rotation, self.at[flags])

    def on(self, tiles: list[Tile]) -> "Land":
        return Land(self.dressing, self.rotation, self.dressing.cells.of_all(tiles))

    def beside(self, direction: Tile) -> Ints:
        return self.at + self.dressing.cells.offset(direction, self.rotation)

    def read(self, values: NDArray[Number], direction: Tile = (0, 0)) -> NDArray[Number]:
        """Return each tile's value in an array over all cells, or its neighbour's."""
        return values[self.beside(direction)]


class Plan:
    """Collects items."""

    def __init__(self, recipes: Recipes) -> None:
        self._recipes = recipes
        self._items = [np.empty((0, items.COLUMNS), np.int32)]
        self._reaches = [np.empty((0, 3), np.int32)]

    def add(
        self,
        layer: Layer,
        land: Land,
        *arguments: Hashable | NDArray[Any],
        level: Ints | None = None,
        key_level: Ints | None = None,
        nudge: tuple[Ints | int, Ints | int] = (0, 0),
        lamp: Ints | None = None,
        sketched: tuple[Hashable | NDArray[Any], ...] = (),
    ) -> None:
        """Put an item on each tile, at its height unless `level` is given. Array arguments vary by tile."""
        if not len(land.at):
            return
        level = land.height if level is None else level
        right, down = nudge
        rows = np.empty((len(land.at), items.COLUMNS), np.int32)
        rows[:, items.X] = ((land.x - land.y) * HALF_WIDTH + right) * EIGHTHS
        rows[:, items.Y] = ((land.x + land.y) * HALF_HEIGHT - level * LEVEL + down) * EIGHTHS
        rows[:, items.KEY] = (land.x + land.y) * KEY_PER_DIAGONAL + layer.order
        rows[:, items.KEY] += (level if key_level is None else key_level) * KEY_PER_LEVEL
        rows[:, items.RECIPE] = self._numbers(layer.painter, arguments, len(land.at))
        rows[:, items.FRAMES] = layer.frames
        rows[:, items.OWNER] = land.at
        rows[:, items.LAMP] = land.at if lamp is None else lamp
        rows[:, items.KIND] = layer.kind
        rows[:, items.SKETCH] = (
            self._numbers(layer.sketch, sketched, len(rows)) if layer.sketch else NO_SKETCH
        )
        self._items.append(rows)
        self._reaches.append(np.tile(np.array(layer.reach, np.int32), (len(rows), 1)))

    def _numbers(self, painter: Painter, arguments: tuple[Hashable | NDArray[Any], ...], count: int) -> Ints:
        packed = np.zeros(count, np.int64)
        for values in arguments:
            if isinstance(values, np.ndarray):
                lowest = int(values.min())
                span = int(values.max()) - lowest + 1
                if (int(packed.max()) + 1) * span >= 1 << 62:
                    packed = np.unique(packed, return_inverse=True)[1]
                packed = packed * span + (values.astype(np.int64) - lowest)
        _, firsts, inverse = np.unique(packed, return_index=True, return_inverse=True)
        columns = [a[firsts].tolist() if isinstance(a, np.ndarray) else [a] * len(firsts) for a in arguments]
        rows = zip(*columns, strict=True) if columns else [()]
        numbers: Ints = np.array([self._recipes.number(painter, *row) for row in rows])[inverse]
        return numbers

    def finished(self) -> "Layout":
        return Layout(np.concatenate(self._items), np.concatenate(self._reaches))


class Layout:
    def __init__(self, rows: Items, reaches: NDArray[np.int32]) -> None:
        order = np.argsort(rows[:, items.KEY], kind="stable")
        self._rows = rows[order]
        x, y = self._rows[:, items.X] // EIGHTHS, self._rows[:, items.Y] // EIGHTHS
        beside, up, down = reaches[order].T
        self._left, self._right, self._top, self._bottom = x - beside, x + beside, y - up, y + down
        self._keys = self._rows[:, items.KEY].copy()
        self._up, self._down = int(up.max(initial=0)), int(down.max(initial=0))

    def sketches(self) -> Ints:
        """Return the recipe of each distinct sketch."""
        return np.setdiff1d(self._rows[:, items.SKETCH], [NO_SKETCH]).astype(np.int64)

    def within(self, area: pygame.Rect) -> Items:
        """Return, in order, the items that may touch an area given in pixels at zoom 1."""
        # Keys rise down the screen, so only one run of the list has to be looked at.
        first = (area.top - self._down) // HALF_HEIGHT - 1
        last = (area.bottom + self._up + MAX_HEIGHT * LEVEL) // HALF_HEIGHT + 4
        start, stop = self._keys.searchsorted(np.array([first, last], np.int32) * KEY_PER_DIAGONAL)
        run = slice(start, stop)
        touching = (self._right[run] > area.left) & (self._left[run] < area.right)
        touching &= (self._bottom[run] > area.top) & (self._top[run] < area.bottom)
        return self._rows[run].take(np.flatnonzero(touching), axis=0)
