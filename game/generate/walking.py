"""Walking as the generator plans it: that of an ordinary unit under the Squad rules."""

from collections.abc import Iterable, Iterator

from game.level.board import Board
from game.level.grid import Tile
from game.rules.geometry.paths import UNREACHABLE, StepTable
from game.rules.geometry.search import dijkstra
from game.rules.registry import ruleset
from game.terms import RulesName

_NOWHERE = (-1, -1)


def walking_steps(board: Board) -> StepTable:
    rules = ruleset(RulesName.SQUAD)
    return rules.walking(board)


class Walks:
    """The shortest walks out from some tiles, as far as a budget of half-points goes."""

    def __init__(self, board: Board, sources: Iterable[Tile], budget: int = UNREACHABLE) -> None:
        table = walking_steps(board)
        self.halves: dict[Tile, int] = {}
        """Nearest first."""
        self.previous: dict[Tile, Tile] = {}

        def onward(spent: int, tile: Tile, _: Tile) -> Iterator[tuple[int, Tile, Tile]]:
            steps = dict.fromkeys(sources, 0) if tile == _NOWHERE else table.steps_from(tile)
            for other, halves in steps.items():
                if other not in self.halves and spent + halves <= budget:
                    yield spent + halves, other, tile

        for spent, tile, previous in dijkstra((0, _NOWHERE, _NOWHERE), onward):
            if tile != _NOWHERE:
                self.halves[tile], self.previous[tile] = spent, previous

    def path_to(self, tile: Tile) -> list[Tile]:
        """Return the walk to a tile, with both its ends."""
        path = []
        while tile != _NOWHERE:
            path.append(tile)
            tile = self.previous[tile]
        return path[::-1]
