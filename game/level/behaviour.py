"""How a map tells the computer to play one unit."""

from dataclasses import dataclass, replace

from game.level.grid import Tile, squares_apart
from game.terms import BehaviourKind


@dataclass(frozen=True)
class Behaviour:
    kind: BehaviourKind
    tiles: tuple[Tile, ...]
    """A guard's post, a patrol's corners with the next one first, or where a rusher's enemies start."""

    def after_step(self, tile: Tile) -> "Behaviour":
        """Turn a patrol to its next corner. Beside one is near enough, as someone may stand on it."""
        if self.kind is BehaviourKind.PATROL and self.tiles and squares_apart(tile, self.tiles[0]) <= 1:
            return replace(self, tiles=(*self.tiles[1:], self.tiles[0]))
        return self
