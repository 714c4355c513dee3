"""A way to somewhere that is more than one order away."""

from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from game.level.grid import Tile

LEVEL = "move"
STAIRS, FREE_CLIMB, LEAP = "stairs", "free climb", "leap"
EASY = frozenset({LEVEL, "ramp", STAIRS})
FREE_STEPS = (FREE_CLIMB, LEAP)
"""Steps over a wall that only some units take, with no roll."""
ON_FOOT = EASY | {"ledge", "ladder", *FREE_STEPS}


class Hop(NamedTuple):
    """One step to a neighbour."""

    tile: Tile
    means: str
    """The name of a way, a free step or an action."""
    halves: int
    ends_move: bool = False
    chance: float = 1.0
    death: float = 0.0
    turn: int = 0
    once: bool = False
    now_only: bool = False
    """Whether a route may count on it only once, and only in the present turn."""


@dataclass(frozen=True)
class Itinerary:
    hops: tuple[Hop, ...]

    @property
    def goal(self) -> Tile:
        return self.hops[-1].tile

    @property
    def turns(self) -> int:
        return self.hops[-1].turn

    @property
    def means(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(hop.means for hop in self.hops if hop.means != LEVEL))

    @property
    def chance(self) -> float:
        """That every check on the way is passed."""
        return prod(hop.chance for hop in self.hops)

    @property
    def death(self) -> float:
        """That the first check to fail is fatal."""
        reaches, death = 1.0, 0.0
        for hop in self.hops:
            reaches, death = reaches * hop.chance, death + reaches * hop.death
        return death
