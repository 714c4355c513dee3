"""A way to somewhere that is more than one order away."""

from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from game.level.grid import Tile

LEVEL = "move"
EASY = frozenset({LEVEL, "ramp", "stairs"})
KNACKS = {"free climb": "climb", "leap": "jump"}
"""Steps over a wall that only some units take, with no roll. Each has the icon of an action."""
ON_FOOT = EASY | {"ledge", "ladder", *KNACKS}


class Hop(NamedTuple):
    """One step to a neighbour."""

    tile: Tile
    means: str
    """The name of a way, a knack or an action."""
    halves: int
    ends_move: bool = False
    chance: float = 1.0
    death: float = 0.0
    turn: int = 0


def icon_of(means: str) -> str:
    return KNACKS.get(means, means)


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
