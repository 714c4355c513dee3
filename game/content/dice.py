"""Amounts that dice decide, such as 2d6+1."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct


class Amount(Struct, frozen=True):
    """The sum of some dice and a bonus, never under `least`."""

    dice: int
    sides: int
    bonus: int = 0
    least: int = 0

    @classmethod
    def exactly(cls, number: int) -> "Amount":
        return cls(0, 0, number)

    def total(self, faces: int) -> int:
        return max(faces + self.bonus, self.least)

    @property
    def span(self) -> tuple[int, int]:
        return self.total(self.dice), self.total(self.dice * self.sides)

    @property
    def midpoint(self) -> float:
        """The mean, unless `least` cuts off the low rolls."""
        return sum(self.span) / 2

    @property
    def notation(self) -> str:
        """As a player reads it, such as 2d6+1."""
        if not self.dice:
            return str(self.bonus)
        return f"{self.dice if self.dice > 1 else ''}d{self.sides}{f'{self.bonus:+}' if self.bonus else ''}"


@lru_cache(maxsize=4096)
def odds(amount: Amount) -> Mapping[int, float]:
    """Return the chance of each total."""
    sums = Counter({0: 1})
    for _ in range(amount.dice):
        rolled: Counter[int] = Counter()
        for before, ways in sums.items():
            rolled.update({before + face: ways for face in range(1, amount.sides + 1)})
        sums = rolled
    totals: Counter[int] = Counter()
    for faces, ways in sums.items():
        totals[amount.total(faces)] += ways
    return {total: ways / sums.total() for total, ways in totals.items()}
