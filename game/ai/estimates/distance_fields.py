"""How far it is to anywhere, on foot and by the moves that cross between levels."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.estimates.board_arrays import BoardArrays, Cells, Field, cached_per_board
from game.ai.estimates.combat_tables import Kind
from game.ai.estimates.wall_moves import Means, Wall, WallMove, wall_moves
from game.level.board import MAX_HEIGHT
from game.level.grid import AROUND, STRAIGHT, Tile
from game.rules.geometry.paths import StepTable
from game.rules.geometry.search import distance_field

NO_ROUTE = np.inf
# In half-points: the walk that a unit in a fight would sooner take, than cross a wall at each kind of cost.
LEAST_HALVES = 6
WHOLE_MOVE_HALVES = 14
BUILDING_HALVES = 20
RISK_HALVES = 26
SPELL_HALVES = 46
OPENING_HALVES = 2

_BOTH = (False, True)
WALLS = tuple(Wall(*each) for each in product(range(-MAX_HEIGHT, MAX_HEIGHT + 1), _BOTH, _BOTH, _BOTH))
"""A wall's *sort* is its index here."""

Crossings = tuple[tuple[int, int], ...]
"""Sorts of wall, each with the half-points that crossing it is worth."""
Link = tuple[Tile, Tile, int]
"""A step that the board does not have as it stands: from where, to where, and its half-points."""


class Mobility(NamedTuple):
    """One unit's ways of getting about. Units for which it is equal share their distances."""

    steps: StepTable
    crossings: Crossings = ()
    links: tuple[Link, ...] = ()
    barred: tuple[Tile, ...] = ()
    tolls: tuple[tuple[Tile, int], ...] = ()
    """The half-points that it is worth to keep off some tiles."""


def distances(arrays: BoardArrays, mobility: Mobility, goals: Cells) -> Field:
    """Return the half-points from every cell to the nearest goal, or NO_ROUTE."""
    sources, costs = _arrivals(arrays, mobility._replace(barred=()))
    return distance_field(sources, costs, goals, arrays.cells(mobility.barred))


@cached_per_board
def distances_to(arrays: BoardArrays, mobility: Mobility, tiles: frozenset[Tile]) -> Field:
    return distances(arrays, mobility, arrays.cells(tiles))


@cached_per_board
def path_to(arrays: BoardArrays, mobility: Mobility, tiles: frozenset[Tile], start: Tile) -> tuple[Tile, ...]:
    """Return a cheapest path to the nearest of some tiles, with its start; nothing if there is none."""
    away = distances_to(arrays, mobility, tiles)
    costs = _arrivals(arrays, mobility._replace(barred=()))[1]
    offsets = list(enumerate(dy * arrays.board.columns + dx for dx, dy in AROUND))
    cells = [cell := arrays.cell(start)]
    while 0 < away.item(cell) < NO_ROUTE:
        cell = min(
            (away.item(onward) + costs.item(onward, direction), direction, onward)
            for direction, offset in offsets
            if 0 <= (onward := cell + offset) < arrays.size
        )[2]
        cells.append(cell)
    return () if away.item(cell) else tuple(map(arrays.tile, cells))


@cached_per_board
def crossings_of(
    arrays: BoardArrays, kind: Kind, items: frozenset[str], spare_health: float, builds: bool
) -> Crossings:
    """Price each sort of wall that a kind may cross in a fight, for no more harm than it can spare."""
    found = []
    for sort in sorts_on(arrays, arrays.rules.steps(arrays.board, kind.unit)):
        moves = wall_moves(arrays.rules, kind, items, WALLS[sort])
        prices = [
            _detour(move)
            for move in moves
            if move.harm / move.chance <= spare_health and (builds or move.means is not Means.BUILD)
        ]
        found += [(sort, min(prices))] if prices else []
    return tuple(found)


def _detour(move: WallMove) -> int:
    """Return the half-points of walking that a way over a wall is as bad as."""
    extra = {Means.BUILD: BUILDING_HALVES, Means.LIFT: SPELL_HALVES}.get(move.means, 0)
    return max(WHOLE_MOVE_HALVES * move.stops + RISK_HALVES * (move.chance < 1) + extra, LEAST_HALVES)


@cached_per_board
def links_through(arrays: BoardArrays, shut: frozenset[Tile]) -> tuple[Link, ...]:
    """Return the steps on to and off some tiles that there will be once the props on them are opened."""
    board = arrays.board
    steps = arrays.rules.walking(board.with_props(board.obstacles - shut, frozenset(), frozenset()))
    return tuple(
        link
        for tile in sorted(shut)
        for other, halves in steps.steps_from(tile).items()
        for link in ((other, tile, halves + OPENING_HALVES), (tile, other, halves))
    )


@cached_per_board
def sorts_on(arrays: BoardArrays, steps: StepTable) -> list[int]:
    sorts = _wall_sorts(arrays, steps)
    return np.unique(sorts[sorts >= 0]).tolist()  # type: ignore[no-any-return]


def wall_between(arrays: BoardArrays, steps: StepTable, origin: Tile, tile: Tile) -> Wall | None:
    direction = (tile[0] - origin[0], tile[1] - origin[1])
    if direction not in STRAIGHT:
        return None
    sort = _wall_sorts(arrays, steps).item(arrays.cell(origin), STRAIGHT.index(direction))
    return WALLS[sort] if sort >= 0 else None


@cached_per_board
def _wall_sorts(arrays: BoardArrays, steps: StepTable) -> NDArray[np.intp]:
    """Return the sort of wall by [cell, straight direction]; -1 where there is none."""
    ramps, stairways = arrays.ramps, _with_stairways(arrays)
    sorts = np.full((arrays.size, len(STRAIGHT)), -1)
    for direction, (here, there) in enumerate(_adjoining(arrays)):
        rise = arrays.heights[there] - arrays.heights[here] + MAX_HEIGHT
        sort = ((rise * 2 + ramps[here]) * 2 + ramps[there]) * 2 + stairways[here]
        sorts[here, direction] = np.where(steps.leaving(AROUND[direction])[here] == 0, sort, -1)
    return sorts


@cached_per_board
def _with_stairways(arrays: BoardArrays) -> NDArray[np.bool_]:
    """Mark the rooms that hold a way up. All ground outside the rooms is one more room."""
    board, steps = arrays.board, arrays.rules.walking(arrays.board)
    feet = {
        foot
        for foot in board.ways
        if any(board.height(top) > board.height(foot) for top in steps.steps_from(foot))
    }
    marks = np.full(arrays.size, bool(feet.difference(*board.rooms)))
    for room in sorted(board.rooms, key=feet.isdisjoint, reverse=True):
        marks[arrays.cells(room)] = not feet.isdisjoint(room)
    return marks


@cached_per_board
def _arrivals(arrays: BoardArrays, mobility: Mobility) -> tuple[Cells, Field]:
    """Return, by [cell, direction], the neighbour that one arrives from and what that costs."""
    sources, walks = _walks(arrays, mobility.steps)
    costs = walks.copy()
    if mobility.crossings:
        # The last price is for the sort -1.
        prices = np.full(len(WALLS) + 1, NO_ROUTE, dtype=np.float32)
        for sort, price in mobility.crossings:
            prices[sort] = price
        sorts = _wall_sorts(arrays, mobility.steps)
        for direction, (here, there) in enumerate(_adjoining(arrays)):
            costs[there, direction] = np.minimum(costs[there, direction], prices[sorts[here, direction]])
    for origin, end, halves in mobility.links:
        costs[arrays.cell(end), AROUND.index((end[0] - origin[0], end[1] - origin[1]))] = halves
    for tile, halves in mobility.tolls:
        costs[arrays.cell(tile)] += halves
    return sources, costs


@cached_per_board
def _walks(arrays: BoardArrays, steps: StepTable) -> tuple[Cells, Field]:
    offsets = [dy * arrays.board.columns + dx for dx, dy in AROUND]
    sources = (np.arange(arrays.size)[:, None] - offsets) % arrays.size
    halves = np.stack([steps.leaving(way)[sources[:, index]] for index, way in enumerate(AROUND)], axis=1)
    return sources, np.where(halves, halves, NO_ROUTE).astype(np.float32)


def _adjoining(arrays: BoardArrays) -> Iterator[tuple[Cells, Cells]]:
    """Yield, for each straight direction, the standable cells with a standable neighbour, and those."""
    board = arrays.board
    ground = np.pad(board.standable_mask, 1)
    for dx, dy in STRAIGHT:
        beyond = ground[1 + dy : 1 + dy + board.rows, 1 + dx : 1 + dx + board.columns]
        here = np.flatnonzero(board.standable_mask & beyond)
        yield here, here + dy * board.columns + dx
