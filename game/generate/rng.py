"""A seeded random number generator, for generating boards.

Only whole numbers and the operations that IEEE 754 rounds exactly are used, so every platform agrees.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from math import sqrt
from typing import TypeVar

from game.rules.geometry.noise import GOLDEN_GAMMA, MASK_64, Noise, splitmix

T = TypeVar("T")
Point = tuple[float, float]


class Rng:
    def __init__(self, seed: str) -> None:
        self._state = int.from_bytes(blake2b(seed.encode(), digest_size=8).digest(), "big")

    def fraction(self) -> float:
        self._state = (self._state + GOLDEN_GAMMA) & MASK_64
        return float(splitmix(self._state))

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
        return normalised((x, y))

    def noise(self, wavelength: float) -> Noise:
        return Noise(self.whole(0, 1 << 52), wavelength)


def normalised(vector: Point) -> Point:
    x, y = vector
    length = sqrt(x * x + y * y) or 1.0
    return x / length, y / length
