"""How far it is to anywhere, on foot and by the moves that cross between levels."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.ai.estimates.board_arrays import BoardArrays, Cells, Field, cached_per_board
from game.ai.estimates.building import far_ends
from game.ai.estimates.combat_tables import Kind
from game.level.board import MAX_HEIGHT
from game.level.grid import AROUND, Tile
from game.rules.forecast import after_success, prospects
from game.rules.geometry.paths import StepTable
from game.rules.geometry.search import distance_field
from game.rules.model.options import Option
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import NO_TILES, Ruleset, TileChoice

NO_ROUTE = np.inf
# In half-points: the walk that a unit would sooner take, than cross a wall at each kind of cost.
LEAST_HALVES = 6
WHOLE_MOVE_HALVES = 14
BUILDING_HALVES = 20
RISK_HALVES = 26
SPELL_HALVES = 46
STRAIGHT_DIRECTIONS = 4

Crossings = tuple[tuple[int, int], ...]
"""Sorts of wall, each with the half-points that crossing it is worth."""


class Mobility(NamedTuple):
    """One unit's ways of getting about. Units with equal roads share their distances."""

    steps: StepTable
    crossings: Crossings = ()
    tethers: tuple[tuple[Tile, Tile], ...] = ()
    barred: tuple[Tile, ...] = ()


def distances(arrays: BoardArrays, mobility: Mobility, goals: Cells) -> Field:
    """Return the half-points from every cell to the nearest goal, or NO_ROUTE."""
    sources, costs = _arrivals(arrays, mobility.steps, mobility.crossings, mobility.tethers)
    return distance_field(sources, costs, goals, arrays.cells(mobility.barred))


@cached_per_board
def distances_to(arrays: BoardArrays, mobility: Mobility, tiles: frozenset[Tile]) -> Field:
    return distances(arrays, mobility, arrays.cells(tiles))


@cached_per_board
def crossings_of(
    arrays: BoardArrays, kind: Kind, items: frozenset[str], spare_health: float, builds: bool
) -> Crossings:
    """Ask the ruleset what a kind may do at one wall of each sort, for no more harm than it can spare."""
    found = []
    sorts = _wall_sorts(arrays, arrays.rules.steps(arrays.board, kind.unit))
    for sort, first in zip(*np.unique(sorts, return_index=True), strict=True):
        if sort < 0:
            continue
        cell, direction = divmod(int(first), STRAIGHT_DIRECTIONS)
        (x, y), (dx, dy) = arrays.tile(cell), AROUND[direction]
        unit = replace(kind.unit, tile=(x, y), statuses=items)
        view = View(board=arrays.board, side=unit.side, acting=unit.side, units={unit.name: unit})
        if prices := list(_prices(arrays.rules, view, unit, (x + dx, y + dy), spare_health, builds)):
            found.append((int(sort), min(prices)))
    return tuple(found)


def _prices(
    rules: Ruleset, view: View, unit: Unit, tile: Tile, spare_health: float, builds: bool
) -> Iterator[int]:
    """Yield the half-points that each way over one wall is as bad as."""
    upward = builds and view.board.height(tile) > view.board.height(unit.tile)
    choice = TileChoice(lambda *_: (unit.tile, tile), 2) if upward else NO_TILES
    for option in rules.actions(view, unit, choice):
        if option.path == (tile,) and _toll(rules, view, option) <= spare_health:
            yield _detour(rules, view, option)
        elif upward and tile in far_ends(rules, view, option):
            yield BUILDING_HALVES + WHOLE_MOVE_HALVES * option.ends_turn


def _detour(rules: Ruleset, view: View, crossing: Option) -> int:
    """Return the half-points of walking that a crossing is as bad as."""
    stops = not rules.stride(after_success(rules, view, crossing).units[crossing.unit])
    halves = (
        WHOLE_MOVE_HALVES * stops + RISK_HALVES * (crossing.chance < 1) + SPELL_HALVES * bool(crossing.target)
    )
    return max(halves, LEAST_HALVES)


def _toll(rules: Ruleset, view: View, crossing: Option) -> float:
    """Return the mean harm of trying a crossing until it succeeds."""
    return sum(prospect.expected for prospect in prospects(rules, view, crossing).values()) / crossing.chance


@cached_per_board
def _wall_sorts(arrays: BoardArrays, steps: StepTable) -> NDArray[np.intp]:
    """Number each [cell, straight direction] that no step joins by its rise, ramps and room; else -1."""
    board, ramps = arrays.board, arrays.ramps
    rooms = np.zeros(arrays.size, dtype=np.intp)
    for number, room in reversed(list(enumerate(board.rooms, 1))):
        rooms[arrays.cells(room)] = number
    sorts = np.full((arrays.size, STRAIGHT_DIRECTIONS), -1)
    for direction, (here, there) in zip(range(STRAIGHT_DIRECTIONS), _adjoining(arrays), strict=False):
        rise = arrays.heights[there] - arrays.heights[here] + MAX_HEIGHT
        sort = ((rooms[here] * (2 * MAX_HEIGHT + 1) + rise) * 2 + ramps[here]) * 2 + ramps[there]
        sorts[here, direction] = np.where(steps.leaving(AROUND[direction])[here] == 0, sort, -1)
    return sorts


@cached_per_board
def _arrivals(
    arrays: BoardArrays, steps: StepTable, crossings: Crossings, tethers: tuple[tuple[Tile, Tile], ...]
) -> tuple[Cells, Field]:
    """Return, by [cell, direction], the neighbour that one arrives from and what that costs."""
    sources = np.zeros((arrays.size, len(AROUND)), dtype=np.intp)
    costs = np.full(sources.shape, NO_ROUTE, dtype=np.float32)
    for direction, (here, there) in enumerate(_adjoining(arrays)):
        halves = steps.leaving(AROUND[direction])[here]
        sources[there, direction] = here
        costs[there, direction] = np.where(halves, halves, NO_ROUTE)
        if crossings and direction < STRAIGHT_DIRECTIONS:
            sorts = _wall_sorts(arrays, steps)[here, direction]
            for sort, price in crossings:
                costs[there[sorts == sort], direction] = price
    for origin, end in (*tethers, *(ends[::-1] for ends in tethers)):
        direction = AROUND.index((end[0] - origin[0], end[1] - origin[1]))
        costs[arrays.cell(end), direction] = WHOLE_MOVE_HALVES
    return sources, costs


def _adjoining(arrays: BoardArrays) -> Iterator[tuple[Cells, Cells]]:
    """Yield, for each direction, the standable cells with a standable neighbour that way, and those."""
    board = arrays.board
    ground = np.pad(board.standable_mask, 1)
    for dx, dy in AROUND:
        beyond = ground[1 + dy : 1 + dy + board.rows, 1 + dx : 1 + dx + board.columns]
        here = np.flatnonzero(board.standable_mask & beyond)
        yield here, here + dy * board.columns + dx
