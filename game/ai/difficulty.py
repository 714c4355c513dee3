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
    targets: int = 2
    """Against how many of the nearest enemies it looks for a tile to use each ability from."""
    denial: float = 0.3
    """The share of a mark's or a fire's damage that it counts against an enemy who may yet step away."""
    shoving: float = 0.05
    """What it thinks each level that it pushes an enemy down is worth, beyond the damage.

    This and the next three are shares of the unit's worth.
    """
    thrift: float = 0.004
    """What each round of a cooldown costs, so that it keeps an ability for a better moment."""
    hindering: float = 0.012
    """What a point of movement is worth."""
    eagerness: float = 0.09
    """What a stride towards its destination is worth."""
    earshot: int = 11
    """How far off a fight may be, at first, for a defender to join it."""
    ruthless: bool = False
    """Whether, as an ordinary enemy, it will down an unhurt unit with one boulder or one chain of blasts."""
    coordinates: bool = False
    """Whether the side chooses together who goes first, and whom it most needs and is best able to kill."""
    foresees: bool = False
    """Whether it minds every tile that a shooter could move to, and the enemies that it has lost sight of."""
    prizes_height: bool = False
    """Whether it climbs before it needs to, waits there for the enemy, and knows the worth of a ramp."""
    breaking_away: float = 0.04
    """What a unit must stand to gain, as a share of its worth, to try to escape a pin."""


class Difficulty(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()

    @property
    def skill(self) -> Skill:
        return _SKILLS[self]


_SKILLS = {
    Difficulty.EASY: Skill(caution=0.1, focus=0.0, shortlist=1, repositions=False),
    Difficulty.NORMAL: Skill(caution=0.5, focus=0.6, shortlist=2, repositions=True),
    Difficulty.HARD: Skill(
        caution=0.95,
        focus=0.7,
        shortlist=3,
        repositions=True,
        denial=0.65,
        shoving=0.01,
        thrift=0.018,
        hindering=0.03,
        eagerness=0.055,
        targets=4,
        earshot=18,
        ruthless=True,
        coordinates=True,
        foresees=True,
        prizes_height=True,
        breaking_away=0.005,
    ),
}
