"""How well the opponent plays. It never changes the dice, nor what the opponent knows."""

from enum import StrEnum, auto
from typing import NamedTuple


class Skill(NamedTuple):
    caution: float
    """How much a unit minds being hurt, against 1 for hurting the enemy."""
    focus: float
    """How far it prefers finishing a wounded enemy to plain damage, from 0 to 1."""
    shortlist: int
    """How many of the most promising tiles it works out in full."""
    repositions: bool
    """Whether it looks for a better tile when it could attack from its own."""
    coordinates: bool
    """Whether the side weighs every unit's plan before choosing who goes first."""


class Difficulty(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()

    @property
    def skill(self) -> Skill:
        return _SKILLS[self]


_SKILLS = {
    Difficulty.EASY: Skill(caution=0.1, focus=0.0, shortlist=1, repositions=False, coordinates=False),
    Difficulty.NORMAL: Skill(caution=0.5, focus=0.6, shortlist=2, repositions=True, coordinates=False),
    Difficulty.HARD: Skill(caution=0.5, focus=0.8, shortlist=5, repositions=True, coordinates=True),
}
