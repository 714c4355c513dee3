"""Where a generated battle's sides start and its objectives lie, as chosen when the land is laid out."""

from dataclasses import dataclass

from game.level.board import Landmark
from game.level.grid import Tile


@dataclass(frozen=True)
class BattleSetup:
    start: Tile
    posts: tuple[Tile, ...]
    """Where groups of enemies wait. The first is at the objective."""
    landmark: Landmark | None = None
    goal: frozenset[Tile] = frozenset()
    exit: frozenset[Tile] = frozenset()
    subject: str = ""
    """The title of the stamp at the objective, if there is one."""
