"""Rolls that have yet to be made: checks, and amounts decided by dice."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from functools import cache

from msgspec import Struct

LEAST_PERCENT = 5


class Purpose(StrEnum):
    """What a roll decides, as the player reads it. Saves hold these words: never change one."""

    HIT = "to hit"
    CRITICAL = "for a critical"
    DAMAGE = "for damage"
    HEALING = "for healing"
    POWER = "for Power"
    ESCAPE = "to escape"
    JUMP = "to jump"
    CLIMB = "to climb"
    ROPE = "for the Rope"
    SPELL = "to cast"


class Check(Struct, frozen=True):
    """One die, which passes on `needs` or more."""

    purpose: Purpose
    sides: int
    needs: int
    modifiers: Mapping[str, int] = {}
    difficulty: int | None = None
    """What the die and the modifiers must reach together. A percentage has none."""

    @classmethod
    def percent(cls, purpose: Purpose, **modifiers: int) -> "Check":
        percent = min(max(sum(modifiers.values()), LEAST_PERCENT), 100)
        return cls(purpose, 100, 101 - percent, {name: by for name, by in modifiers.items() if by})

    @property
    def chance(self) -> float:
        return (self.sides + 1 - self.needs) / self.sides


class Amount(Struct, frozen=True, forbid_unknown_fields=True):
    """The sum of some dice and a bonus, never under `least`."""

    dice: int
    sides: int
    bonus: int = 0
    least: int = 0

    def total(self, faces: int) -> int:
        return max(faces + self.bonus, self.least)

    @property
    def span(self) -> tuple[int, int]:
        return self.total(self.dice), self.total(self.dice * self.sides)

    @property
    def notation(self) -> str:
        """As a player reads it, such as 2d6+1."""
        if not self.dice:
            return str(self.bonus)
        return f"{self.dice if self.dice > 1 else ''}d{self.sides}{f'{self.bonus:+}' if self.bonus else ''}"


@cache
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
