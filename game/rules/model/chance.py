"""Checks: single dice that pass or fail."""

from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec import Struct

LEAST_PERCENT = 5
D6 = 6
# A rolled 1 fails, whatever is added to it.
LEAST_NEEDED = 2


class Purpose(StrEnum):
    """What a roll decides."""

    HIT = auto()
    CRITICAL = auto()
    ABILITY = auto()
    """Whether the ability that the check names works."""
    DAMAGE = auto()
    HEALING = auto()
    POWER = auto()
    GOLD = auto()


class Check(Struct, frozen=True):
    """One die, which passes on `needs` or more."""

    purpose: Purpose
    sides: int
    needs: int
    modifiers: Mapping[str, int] = {}
    difficulty: int | None = None
    """What the die and the modifiers must reach together. A percentage has none."""
    ability: str = ""

    @classmethod
    def percent(cls, purpose: Purpose, modifiers: Mapping[str, int]) -> "Check":
        percent = min(max(sum(modifiers.values()), LEAST_PERCENT), 100)
        return cls(purpose, 100, 101 - percent, {name: by for name, by in modifiers.items() if by})

    @classmethod
    def for_ability(cls, ability: str, difficulty: int, modifiers: Mapping[str, int]) -> "Check":
        """Return a d6 check. It may need more than the die can show."""
        needs = max(difficulty - sum(modifiers.values()), LEAST_NEEDED)
        return cls(Purpose.ABILITY, D6, needs, modifiers, difficulty, ability)

    @property
    def chance(self) -> float:
        return max(self.sides + 1 - self.needs, 0) / self.sides
