"""Seeded choices and noise.

Only whole numbers and the operations that IEEE 754 rounds exactly are used, so every platform agrees.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from math import sqrt
from typing import TypeVar

from game.level.grid import Tile

T = TypeVar("T")
Point = tuple[float, float]

_BITS = (1 << 64) - 1
_GOLDEN = 0x9E3779B97F4A7C15


def _mixed(state: int) -> float:
    """Scramble 64 bits as SplitMix64 does, into a fraction."""
    state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _BITS
    state = (state ^ state >> 27) * 0x94D049BB133111EB & _BITS
    return ((state ^ state >> 31) >> 11) / (1 << 53)


class Rng:
    def __init__(self, seed: str) -> None:
        self._state = int.from_bytes(blake2b(seed.encode(), digest_size=8).digest(), "big")

    def fraction(self) -> float:
        self._state = (self._state + _GOLDEN) & _BITS
        return _mixed(self._state)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def whole(self, low: int, high: int) -> int:
        """Return a whole number from low to high, both included."""
        return low + int(self.fraction() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.whole(0, len(choices) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Shuffle what comes in a fixed order: sort a set first."""
        return sorted(items, key=lambda _: self.fraction())

    def heading(self) -> Point:
        """Return a direction of length 1."""
        along = self.between(-1, 1)
        x, y = self.pick(((1.0, along), (-1.0, along), (along, 1.0), (along, -1.0)))
        return unit((x, y))

    def noise(self, wavelength: float) -> "Noise":
        return Noise(self.whole(0, 1 << 52), wavelength)


class Noise:
    """A smooth value from 0 to 1 on every tile."""

    def __init__(self, seed: int, wavelength: float) -> None:
        self._seed = seed
        self._wavelength = wavelength
        self._cells: dict[Tile, list[float]] = {}

    def __call__(self, tile: Tile) -> float:
        # The lattice is turned off the grid's axes, or it would show as squares.
        column, u = divmod((0.8 * tile[0] + 0.6 * tile[1]) / self._wavelength + 0.37, 1)
        row, v = divmod((0.8 * tile[1] - 0.6 * tile[0]) / self._wavelength + 0.61, 1)
        a, b, c, d = self._corners((int(column), int(row)))
        u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
        return (a + (b - a) * u) * (1 - v) + (c + (d - c) * u) * v

    def _corners(self, cell: Tile) -> list[float]:
        if cell not in self._cells:
            self._cells[cell] = [
                _mixed((self._seed + ((cell[1] + dy << 20) + cell[0] + dx) * _GOLDEN) & _BITS)
                for dy in (0, 1)
                for dx in (0, 1)
            ]
        return self._cells[cell]


def unit(vector: Point) -> Point:
    x, y = vector
    length = sqrt(x * x + y * y) or 1.0
    return x / length, y / length
