"""A board's tiles as flat arrays with a border of holes, so that a neighbour is a fixed step away."""

from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.level.grid import Tile
from game.render.camera import turned
from game.rules.geometry.noise import Noise

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

BORDER = 2


class Cells:
    def __init__(self, columns: int, rows: int) -> None:
        self.stride = columns + 2 * BORDER
        self.count = self.stride * (rows + 2 * BORDER)
        self.luck, self.patches = cache(self._luck), cache(self._patches)
        self.y, self.x = (axis - BORDER for axis in np.divmod(np.arange(self.count), self.stride))

    def of(self, tile: Tile) -> int:
        return (tile[1] + BORDER) * self.stride + tile[0] + BORDER

    def tile(self, cell: int) -> Tile:
        return cell % self.stride - BORDER, cell // self.stride - BORDER

    def of_all(self, tiles: Iterable[Tile]) -> Ints:
        return self.at(*coordinates(tiles))

    def at(self, x: Ints, y: Ints) -> Ints:
        return (y + BORDER) * self.stride + x + BORDER

    def nearest(self, x: Ints, y: Ints) -> Ints:
        """Return the same for tiles that may be anywhere. Those far off the board are cells of its border."""
        rows = self.count // self.stride
        return np.clip(y + BORDER, 0, rows - 1) * self.stride + np.clip(x + BORDER, 0, self.stride - 1)

    def beside(self, values: NDArray[Any], direction: Tile) -> NDArray[Any]:
        """Return the value of each cell's neighbour, in board axes."""
        return np.roll(values, -self.offset(direction))

    def marked(self, tiles: Iterable[Tile]) -> Flags:
        flags = np.zeros(self.count, np.bool_)
        flags[self.of_all(tiles)] = True
        return flags

    def spread(self, grid: NDArray[Any], outside: int) -> Ints:
        """Lay out an array that is indexed [y, x]."""
        return np.pad(grid.astype(np.int64), BORDER, constant_values=outside).ravel()

    def offset(self, direction: Tile, rotation: int = 0) -> int:
        """Return how far away the neighbour is that lies in a direction in view axes."""
        dx, dy = turned(*direction, -rotation)
        return int(dy * self.stride + dx)

    def grown(self, flags: Flags) -> Flags:
        """Add the eight neighbours of every flagged cell."""
        wide = flags | np.roll(flags, 1) | np.roll(flags, -1)
        return wide | np.roll(wide, self.stride) | np.roll(wide, -self.stride)

    def _luck(self, salt: int) -> Ints:
        """Return a number for each cell that looks random and never changes."""
        return _hashed(self.x, self.y, salt)

    def _patches(self, size: float, salt: int) -> NDArray[np.float64]:
        """Return smooth noise from 0 to 1, with about `size` tiles between its hills."""
        return Noise(salt, size).over(self.x, self.y)


def coordinates(tiles: Iterable[Tile]) -> Ints:
    """Return a row of x and a row of y."""
    return np.fromiter(chain.from_iterable(tiles), np.int64).reshape(-1, 2).T


def _hashed(x: Ints, y: Ints, salt: int) -> Ints:
    mixed = (x * 374761393 + y * 668265263 + salt * 1442695041) & 0x7FFFFFFF
    mixed = ((mixed ^ (mixed >> 13)) * 1274126177) & 0x7FFFFFFF
    return mixed ^ (mixed >> 16)
