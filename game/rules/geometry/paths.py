"""Cheapest paths over a board, for any table of step costs."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.board import HOLE, MAX_HEIGHT, Board
from game.level.grid import AROUND, Tile, squares_apart
from game.rules.geometry.search import dijkstra
from game.terms import Way

UNREACHABLE = 1 << 30
_WAYS = (None, *Way)
# More than any path's count of diagonals, so that they only break ties, in favour of straighter paths.
_TIE_SCALE = 1024
EXITS_KEPT = 4096

Path = tuple[Tile, ...]
StepPrice = Callable[[int, Way | None, bool], int | None]
"""Half-points for a step, from its rise, the way on its lower tile and whether it is diagonal."""


class Route(NamedTuple):
    halves: int
    path: Path
    """The tiles entered, in order."""


class StepTable:
    """The cost in half-points of every step on a board."""

    def __init__(self, board: Board, price: StepPrice) -> None:
        self._board = board
        self._columns = board.columns
        costs = _step_costs(board, price)
        self._directions = [
            (dy * board.columns + dx, costs[dx, dy].tobytes(), bool(dx and dy)) for dx, dy in AROUND
        ]
        self._least = min(int(each[each > 0].min(initial=255)) for each in costs.values())
        self._exits = lru_cache(maxsize=EXITS_KEPT)(self._find_exits)
        # A move is searched for when it is weighed, and again when the referee checks it.
        self._recent_reach = lru_cache(maxsize=32)(self._reach)

    def halves(self, origin: Tile, tile: Tile) -> int | None:
        """Return the cost of one step, or None where there is no such step."""
        direction = (tile[0] - origin[0], tile[1] - origin[1])
        if direction not in AROUND or not self._board.contains(origin):
            return None
        return self._directions[AROUND.index(direction)][1][self._index(origin)] or None

    def steps_from(self, tile: Tile) -> dict[Tile, int]:
        """Return the cost of each step that there is from a tile, by where it leads."""
        (x, y), index = tile, self._index(tile)
        ways = zip(AROUND, self._directions, strict=True)
        return {(x + dx, y + dy): costs[index] for (dx, dy), (_, costs, _) in ways if costs[index]}

    def leaving(self, direction: Tile) -> NDArray[np.uint8]:
        """Return the cost of a step in one direction from every tile, row by row; 0 where there is none."""
        return np.frombuffer(self._directions[AROUND.index(direction)][1], dtype=np.uint8)

    def path_halves(self, start: Tile, path: Iterable[Tile]) -> int:
        return sum(self.halves(*step) or UNREACHABLE for step in pairwise((start, *path)))

    def reach(
        self, start: Tile, budget: int, barred: Collection[Tile] = (), stops: Collection[Tile] = ()
    ) -> dict[Tile, Route]:
        """Return the cheapest route to each other tile in reach. A route may end on a stop, not pass it."""
        return dict(self._recent_reach(start, budget, frozenset(barred), frozenset(stops)))

    def _reach(
        self, start: Tile, budget: int, barred: frozenset[Tile], stops: frozenset[Tile]
    ) -> dict[Tile, Route]:
        limit = (budget + 1) * _TIE_SCALE
        closed = set(map(self._index, barred))
        routes: dict[Tile, Route] = {}

        def onward(spent: int, index: int, path: Path) -> list[tuple[int, int, Path]]:
            """Record the route to a tile, and return the steps on from it that the budget allows."""
            closed.add(index)
            tile, exits = self._exits(index)
            if spent:
                path = (*path, tile)
                routes[tile] = Route(spent // _TIE_SCALE, path)
                if tile in stops:
                    return []
            steps = []
            for cost, other in exits:
                if spent + cost >= limit:
                    break
                if other not in closed:
                    steps.append((spent + cost, other, path))
            return steps

        no_path: Path = ()
        for _ in dijkstra((0, self._index(start), no_path), onward):
            pass
        return routes

    def _find_exits(self, index: int) -> tuple[Tile, list[tuple[int, int]]]:
        """Return a cell's tile, and the scaled cost and the cell of each step from it, cheapest first."""
        exits = sorted(
            (costs[index] * _TIE_SCALE + diagonal, index + offset)
            for offset, costs, diagonal in self._directions
            if costs[index]
        )
        return (index % self._columns, index // self._columns), exits

    def cheapest(self, start: Tile, goal: Tile, budget: int, barred: Collection[Tile] = ()) -> int | None:
        """Return the cost of the cheapest way to one tile, within a budget. It searches towards the tile."""

        # A*: a cost is the least that the whole way could take, then minus what it has taken so far,
        # so that of two equal estimates the one that has come further goes first.
        def onward(
            cost: tuple[int, int], tile: Tile, _: None
        ) -> Iterator[tuple[tuple[int, int], Tile, None]]:
            for other, halves in self.steps_from(tile).items():
                spent = halves - cost[1]
                estimate = spent + self._least * squares_apart(other, goal)
                if estimate <= budget and other not in barred:
                    yield (estimate, -spent), other, None

        return next(
            (-cost[1] for cost, tile, _ in dijkstra(((0, 0), start, None), onward) if tile == goal), None
        )

    def connected(self, start: Tile) -> list[Tile]:
        """Return a tile and all that can be walked to from it, at any cost."""
        found = [self._index(start)]
        visited = set(found)
        for index in found:
            for offset, costs, _ in self._directions:
                if costs[index] and index + offset not in visited:
                    visited.add(index + offset)
                    found.append(index + offset)
        return [(index % self._columns, index // self._columns) for index in found]

    def _index(self, tile: Tile) -> int:
        return tile[1] * self._columns + tile[0]


@lru_cache(maxsize=16)
def step_table(board: Board, price: StepPrice) -> StepTable:
    return StepTable(board, price)


def squeezes(board: Board, origin: Tile, tile: Tile) -> bool:
    """Say whether a step is a diagonal between two obstacles, which no move may take."""
    if origin[0] == tile[0] or origin[1] == tile[1]:
        return False
    higher_end = max(board.height(origin), board.height(tile))
    beside = ((origin[0], tile[1]), (tile[0], origin[1]))
    return all(not board.standable(corner) or board.height(corner) > higher_end for corner in beside)


def _step_costs(board: Board, price: StepPrice) -> dict[Tile, NDArray[np.uint8]]:
    """Return, for each direction, the cost of leaving every tile that way; 0 where nobody can."""
    rises = range(-MAX_HEIGHT, MAX_HEIGHT + 1)
    prices = np.array([price(*step) or 0 for step in product(rises, _WAYS, (False, True))], dtype=np.uint8)
    prices = prices.reshape(len(rises), len(_WAYS), 2)

    ways = np.full(board.heights.shape, _WAYS.index(Way.LEDGE if board.ledges_everywhere else None))
    for (x, y), way in board.ways.items():
        ways[y, x] = _WAYS.index(way)
    ways = np.pad(ways, 1)
    ground = np.pad(np.where(board.standable_mask, board.heights, HOLE), 1, constant_values=HOLE)

    def window(dx: int, dy: int) -> tuple[slice, slice]:
        return slice(1 + dy, 1 + dy + board.rows), slice(1 + dx, 1 + dx + board.columns)

    here = ground[window(0, 0)]
    costs = {}
    for dx, dy in AROUND:
        there = ground[window(dx, dy)]
        possible = (here != HOLE) & (there != HOLE)
        if dx and dy:
            beside = np.stack([ground[window(dx, 0)], ground[window(0, dy)]])
            possible &= ((beside != HOLE) & (beside <= np.maximum(here, there))).any(axis=0)
        rise = np.where(possible, there - here, 0)
        lower_way = np.where(rise > 0, ways[window(0, 0)], ways[window(dx, dy)])
        costs[dx, dy] = prices[rise + MAX_HEIGHT, lower_way, int(bool(dx and dy))] * possible
    return costs
