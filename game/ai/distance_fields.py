"""How far it is to anywhere, on foot and by the moves that cross between levels."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.ai.board_arrays import Atlas, Cells, Field, remembered
from game.ai.combat_tables import Kind
from game.ai.precedence import give_way
from game.level.board import MAX_HEIGHT
from game.level.grid import AROUND, Tile
from game.rules.forecast import prospects
from game.rules.geometry.paths import StepTable
from game.rules.model.actions import Action
from game.rules.model.options import Option
from game.rules.model.units import Status
from game.rules.model.view import View

NO_ROAD = np.inf
# In half-points: the walk that a unit would sooner take, for the time and the risk of each.
CROSSING_HALVES = {Action.ROPE: 14, Action.JUMP: 26, Action.CLIMB: 40, Action.LEVITATE: 60}
STRAIGHT_DIRECTIONS = 4

Crossings = tuple[tuple[int, int], ...]
"""Sorts of wall, each with the half-points that crossing it is worth."""


class Roads(NamedTuple):
    """One unit's ways of getting about. Units with equal roads share their distances."""

    steps: StepTable
    crossings: Crossings = ()
    rope: tuple[Tile, Tile] | None = None
    barred: tuple[Tile, ...] = ()


def distances(atlas: Atlas, roads: Roads, goals: Cells) -> Field:
    """Return the half-points from every cell to the nearest goal, or NO_ROAD."""
    sources, costs = _arrivals(atlas, roads.steps, roads.crossings, roads.rope)
    away = np.full(atlas.size, NO_ROAD, dtype=np.float32)
    away[goals] = 0
    # Nothing improves on a negative distance, so the flood goes round these.
    barred = atlas.cells(roads.barred)
    away[barred] = -1
    front = goals[away[goals] == 0]
    last_index = np.zeros(atlas.size, dtype=np.intp)
    while front.size:
        give_way()
        reached, offers = sources[front], costs[front] + away[front, None]
        better = offers < away[reached]
        reached = reached[better]
        np.minimum.at(away, reached, offers[better])
        order = np.arange(reached.size)
        last_index[reached] = order
        front = reached[last_index[reached] == order]
    away[barred] = NO_ROAD
    return away


@remembered
def distances_to(atlas: Atlas, roads: Roads, tiles: frozenset[Tile]) -> Field:
    return distances(atlas, roads, atlas.cells(tiles))


@remembered
def crossings_of(atlas: Atlas, kind: Kind, has_rope: bool, spare_health: float) -> Crossings:
    """Ask the ruleset what a kind may do at one wall of each sort, for no more harm than it can spare."""
    found = []
    sorts = _wall_sorts(atlas, atlas.rules.steps(atlas.board, kind.unit))
    for sort, first in zip(*np.unique(sorts, return_index=True), strict=True):
        if sort < 0:
            continue
        cell, direction = divmod(int(first), STRAIGHT_DIRECTIONS)
        (x, y), (dx, dy) = atlas.tile(cell), AROUND[direction]
        unit = replace(kind.unit, tile=(x, y), statuses=frozenset([Status.ROPE] if has_rope else []))
        view = View(board=atlas.board, side=unit.side, acting=unit.side, units={unit.name: unit})
        over = (each for each in atlas.rules.deeds(view, unit) if each.path == ((x + dx, y + dy),))
        if ways := [each.action for each in over if _toll(view, each) <= spare_health]:
            found.append((int(sort), min(CROSSING_HALVES[way] for way in ways)))
    return tuple(found)


def _toll(view: View, crossing: Option) -> float:
    """Return the mean harm of trying a crossing until it succeeds."""
    return sum(prospect.expected for prospect in prospects(view, crossing).values()) / crossing.chance


@remembered
def _wall_sorts(atlas: Atlas, steps: StepTable) -> NDArray[np.intp]:
    """Number each [cell, straight direction] that no step joins by its rise, ramps and room; else -1."""
    board, ramps = atlas.board, atlas.ramps
    rooms = np.zeros(atlas.size, dtype=np.intp)
    for number, room in reversed(list(enumerate(board.rooms, 1))):
        rooms[atlas.cells(room)] = number
    sorts = np.full((atlas.size, STRAIGHT_DIRECTIONS), -1)
    for direction, (here, there) in zip(range(STRAIGHT_DIRECTIONS), _adjoining(atlas), strict=False):
        rise = atlas.heights[there] - atlas.heights[here] + MAX_HEIGHT
        sort = ((rooms[here] * (2 * MAX_HEIGHT + 1) + rise) * 2 + ramps[here]) * 2 + ramps[there]
        sorts[here, direction] = np.where(steps.leaving(AROUND[direction])[here] == 0, sort, -1)
    return sorts


@remembered
def _arrivals(
    atlas: Atlas, steps: StepTable, crossings: Crossings, rope: tuple[Tile, Tile] | None
) -> tuple[Cells, Field]:
    """Return, by [cell, direction], the neighbour that one arrives from and what that costs."""
    sources = np.zeros((atlas.size, len(AROUND)), dtype=np.intp)
    costs = np.full(sources.shape, NO_ROAD, dtype=np.float32)
    for direction, (here, there) in enumerate(_adjoining(atlas)):
        halves = steps.leaving(AROUND[direction])[here]
        sources[there, direction] = here
        costs[there, direction] = np.where(halves, halves, NO_ROAD)
        if crossings and direction < STRAIGHT_DIRECTIONS:
            sorts = _wall_sorts(atlas, steps)[here, direction]
            for sort, price in crossings:
                costs[there[sorts == sort], direction] = price
    for origin, end in (rope, rope[::-1]) if rope else ():
        direction = AROUND.index((end[0] - origin[0], end[1] - origin[1]))
        costs[atlas.cell(end), direction] = CROSSING_HALVES[Action.ROPE]
    return sources, costs


def _adjoining(atlas: Atlas) -> Iterator[tuple[Cells, Cells]]:
    """Yield, for each direction, the standable cells with a standable neighbour that way, and those."""
    board = atlas.board
    ground = np.pad(board.standable_mask, 1)
    for dx, dy in AROUND:
        beyond = ground[1 + dy : 1 + dy + board.rows, 1 + dx : 1 + dx + board.columns]
        here = np.flatnonzero(board.standable_mask & beyond)
        yield here, here + dy * board.columns + dx
