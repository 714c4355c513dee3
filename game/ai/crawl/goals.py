"""Where the party is headed between fights."""

from collections.abc import Iterable, Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.ai.crawl.crossing import STEP
from game.ai.crawl.looting import chests, opening_tiles, treasure_halves
from game.ai.crawl.party import Party, Road
from game.ai.estimates.board_arrays import BoardArrays, cached_per_board
from game.ai.estimates.distance_fields import NO_ROUTE
from game.ai.estimates.disturbance import hides_a_room
from game.ai.estimates.exploration import next_to_search
from game.ai.planning.objective_tasks import goal_tiles
from game.level.board import HOLE
from game.level.grid import Tile, neighbours, squares_apart
from game.level.rooms import grown
from game.terms import Objective

LOOKED_OVER = 3
"""How near someone must have stood to an edge of the known ground, for it to count as a real edge."""
LURKING = 6
PURSUIT = 3
"""The quiet rounds for which an enemy that has gone out of sight is followed."""
AT_THE_OBJECTIVE = 16
"""In half-points."""
STRANDED = 10_000
"""In half-points: how far off a member counts who has no road to a goal."""

Goal = frozenset[Tile]


def party_road(party: Party) -> Road | None:
    """Return the road to the nearest goal of the most pressing kind that has one."""
    if rescue := _nearest(party, _downed(party)):
        return rescue
    road = next(filter(None, (_nearest(party, goals) for goals in _goals(party))), None)
    return road and _to_one_door(party, _to_treasure(party, road) or road)


def _to_one_door(party: Party, road: Road) -> Road:
    """Cut a road short at a door that may start a fight, so that all go in by the same one."""
    doors = party.situation.waking_doors
    ahead = (next(filter(doors.__contains__, road.path_from(unit.tile)), None) for unit in party.members)
    return _nearest(party, [frozenset([door]) for door in dict.fromkeys(ahead) if door]) or road


def is_objective_at_hand(party: Party, road: Road) -> bool:
    """Say whether the road is to an objective that is near enough, or urgent enough, to be fought for."""
    view = party.view
    if view.board.objective is Objective.SURVIVE:
        return True
    if road.goal != _objective(party) or _seeks_a_sleeper(party):
        return False
    return min(road.halves_from(unit.tile) for unit in party.members) <= AT_THE_OBJECTIVE


def _goals(party: Party) -> Iterator[list[Goal]]:
    """Yield lists of goals, the most pressing first."""
    situation, view = party.situation, party.view
    doors = [prop.tile for prop in view.props.values() if prop.shut and prop.opaque]
    yield [_around(party, foe.tile) for foe in situation.foes if foe.target]
    yield [_around(party, tile) for tile in view.last_seen.values() if _is_lurking(party, tile)]
    yield [_objective(party)]
    yield [*(frozenset([door]) for door in doors if hides_a_room(view, door)), _edge(party, LOOKED_OVER)]
    enemies = (*(unit.tile for unit in (*situation.foes, *situation.sleepers)), *view.last_seen.values())
    yield [_around(party, tile) for tile in enemies]
    yield [*(frozenset([door]) for door in doors), _edge(party, 0)]
    start = view.trail[-1][0] if view.trail and view.trail[-1] else party.members[0].tile
    mobility = party.road_to(frozenset()).mobility
    yield [frozenset([next_to_search(situation.arrays, mobility, view.trail, start)])]


def _is_lurking(party: Party, trace: Tile) -> bool:
    """Say whether an enemy that was lost sight of is awake and near, and so had better be dealt with."""
    near = any(squares_apart(unit.tile, trace) <= LURKING for unit in party.members)
    return near and party.view.quiet_rounds < PURSUIT and trace not in party.situation.undisturbed


def _downed(party: Party) -> list[Goal]:
    friends = (unit for unit in party.view.units.values() if unit.side is party.view.side)
    return [_around(party, unit.tile) for unit in friends if unit.downed]


def _around(party: Party, centre: Tile) -> Goal:
    board, above = party.view.board, party.situation.rules.levels_above
    return frozenset(
        tile for tile in neighbours(centre) if board.standable(tile) and abs(above(board, tile, centre)) <= 1
    )


def _seeks_a_sleeper(party: Party) -> bool:
    view = party.view
    return view.board.objective is Objective.SLAY and not any(prop.target for prop in view.props.values())


def _objective(party: Party) -> Goal:
    view, board = party.view, party.view.board
    if not _seeks_a_sleeper(party):
        return goal_tiles(party.situation)
    # A sleeper goes in and out of sight on the way to it, so only the map's word on its place is followed.
    searched = any(not board.goal.isdisjoint(stands) for stands in view.trail)
    return frozenset() if searched else frozenset(filter(board.standable, board.goal))


def _edge(party: Party, looked_over: int) -> Goal:
    """Return the nearest tile that nobody has been near, beside what may be an unknown room."""
    arrays, board = party.situation.arrays, party.view.board
    if not board.explore or not _edges(arrays).any():
        return frozenset()
    visited = board.mask(tile for stands in party.view.trail for tile in stands)
    for _ in range(looked_over):
        visited = grown(visited)
    tiles = frozenset(map(arrays.tile, np.flatnonzero(_edges(arrays) & ~visited).tolist()))
    return frozenset(party.road_to(tiles).path_from(party.members[0].tile)[-1:])


@cached_per_board
def _edges(arrays: BoardArrays) -> NDArray[np.bool_]:
    """A room is found whole, so the holes in one that is known are real."""
    board = arrays.board
    unknown = (board.heights == HOLE) & ~board.mask(tile for room in board.rooms for tile in room)
    return grown(unknown) & board.standable_mask


def _nearest(party: Party, goals: Iterable[Goal]) -> Road | None:
    """Return the road on which the members have least far to go between them."""
    best, least = None, float(STRANDED * len(party.members))
    bounds = [(_at_least(party, goal), goal) for goal in goals if goal]
    for bound, goal in sorted(bounds, key=lambda pair: pair[0]):
        if bound < least and (halves := _halves(party, road := party.road_to(goal))) < least:
            best, least = road, halves
    return best


def _at_least(party: Party, goal: Goal) -> int:
    """Return a bound on `_halves` that takes no search."""
    return (
        STEP
        * len(party.members)
        * min(squares_apart(unit.tile, tile) for unit, tile in product(party.members, goal))
    )


def _halves(party: Party, road: Road) -> float:
    return sum(min(road.halves_from(unit.tile), STRANDED) for unit in party.members)


def _to_treasure(party: Party, road: Road) -> Road | None:
    """Return the road into a room that has been seen but not entered, if its treasure pays for the detour."""
    size, rooms = len(party.members), party.view.board.rooms
    for chest in chests(party.situation):
        if chest.tile in party.situation.undisturbed:
            room = next(room for room in rooms if chest.tile in room)
            there = party.road_to(frozenset(filter(party.view.board.standable, room)))
            entry = there.path_from(party.members[0].tile)[-1:]
            fetch = party.road_alone(party.members[0], chest.tile)
            if entry and opening_tiles(party, chest) and fetch.halves_from(entry[0]) < NO_ROUTE:
                further = (_halves(party, there) - _halves(party, road)) / size + road.halves_from(entry[0])
                if further + fetch.halves_from(entry[0]) <= treasure_halves(party, chest):
                    return there
    return None
