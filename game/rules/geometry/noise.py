"""Seeded value noise over tiles.

Saved expeditions rebuild their boards from it, so its values must never change. It uses only whole numbers
and the operations that IEEE 754 rounds exactly, so every platform agrees.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.level.grid import Tile

MASK_64 = (1 << 64) - 1
GOLDEN_GAMMA = 0x9E3779B97F4A7C15


def splitmix(state: Any) -> Any:
    """Hash a 64-bit number, or an array of them, to a fraction from 0 to 1, as SplitMix64 does."""
    state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & MASK_64
    state = (state ^ state >> 27) * 0x94D049BB133111EB & MASK_64
    return ((state ^ state >> 31) >> 11) / (1 << 53)


class Noise:
    """A smooth value from 0 to 1 on every tile, with about `wavelength` tiles between its peaks."""

    def __init__(self, seed: int, wavelength: float) -> None:
        self._seed = seed
        self._wavelength = wavelength
        self._known: dict[Tile, list[float]] = {}

    def __call__(self, tile: Tile) -> float:
        (column, u), (row, v) = self._on_lattice(*tile)
        cell = int(column), int(row)
        if cell not in self._known:
            self._known[cell] = self._corners(*cell)
        value: float = _blend(self._known[cell], u, v)
        return value

    def over(self, x: NDArray[np.int64], y: NDArray[np.int64]) -> NDArray[np.float64]:
        """Return the same values for many tiles at once."""
        (columns, u), (rows, v) = self._on_lattice(x, y)
        corners = self._corners(*(each.astype(np.int64).view(np.uint64) for each in (columns, rows)))
        return np.asarray(_blend(corners, u, v))

    def _on_lattice(self, x: Any, y: Any) -> tuple[Any, Any]:
        # The lattice is turned off the grid's axes, or it would show as squares.
        return (
            divmod((0.8 * x + 0.6 * y) / self._wavelength + 0.37, 1),
            divmod((0.8 * y - 0.6 * x) / self._wavelength + 0.61, 1),
        )

    def _corners(self, column: Any, row: Any) -> list[Any]:
        return [
            splitmix((self._seed + ((row + dy << 20) + column + dx) * GOLDEN_GAMMA) & MASK_64)
            for dy in (0, 1)
            for dx in (0, 1)
        ]


def _blend(corners: list[Any], u: Any, v: Any) -> Any:
    a, b, c, d = corners
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    return (a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v
