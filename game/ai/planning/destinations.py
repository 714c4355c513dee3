"""Where each unit is headed when it has nobody to attack."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from game.ai.estimates.board_arrays import BoardArrays, Field, cached_per_board
from game.ai.estimates.combat_tables import Kind
from game.ai.estimates.distance_fields import NO_ROUTE, Mobility, distances, distances_to
from game.ai.estimates.exploration import meeting_place, next_to_search
from game.ai.estimates.hit_fields import chances_against, threat
from game.ai.planning.objective_tasks import goal_tiles, urgency
from game.ai.situation import Situation, nearest
from game.level.grid import Tile, distance_squared, neighbours, squares_apart
from game.rules.model.units import Unit
from game.rules.objectives import objective_tiles
from game.terms import Objective, Side

# A defender stirs for what happens within earshot, which widens as the battle goes on.
EARSHOT_PER_ROUND = 1
EARSHOT_PER_QUIET_ROUND = 3
# An attacker with an objective turns aside only for enemies this near.
DISTRACTION_RANGE = 12
GROUP_RADIUS = 8
GOALS_TRIED = 3
# The quiet rounds in which a side that has found nobody waits in the middle, before it searches again.
MEETING_ROUNDS = range(7, 15)
# Defenders leave the objective to look for an attacker who will not come, once the round and the quiet rounds
# add up to this. Quiet rounds alone would not do: a defender's own fall ends them, and would call it back.
LEAVE_GUARD_AFTER = 17
SEARCH_AFTER = 4
"""The quiet rounds after which those who are awake on a map that is explored go looking for the party."""
# Those who prize height wait on it until this round, and go further for it the more it adds to their odds.
LAST_AMBUSH_ROUND = 7
HALVES_PER_EDGE = 60
RESCUE_RANGE = 14
"""How far a unit goes to revive a friend."""
# These objectives leave the enemy nothing to guard, so it hunts from the first.
HUNTS = (Objective.SURVIVE, Objective.ESCAPE, Objective.ESCORT)
CHARGING_URGENCY = 2.2
ENGAGEMENT_HALVES = 48
"""In half-points."""


class Destination(NamedTuple):
    away: Field
    """Half-points from each cell to the goal."""
    urgency: float = 1.0
    ignores_danger: bool = False
    """Whether the unit means to be shot at."""


def mission(situation: Situation, unit: Unit) -> Destination | None:
    """Return the objective, if reaching it is the job of this unit. That matters even if it could attack."""
    tiles = goal_tiles(situation)
    if not (urgent := tiles and urgency(situation, unit, tiles)):
        return None
    if situation.view.board.objective is Objective.ESCAPE:
        # Or the last to come would wait for ever beside a tile that a friend has taken.
        tiles = tiles.difference(friend.tile for friend in situation.view.friends_of(unit)) or tiles
    away = _reachable(situation, unit, distances_to(situation.arrays, situation.mobility(unit), tiles))
    return None if away is None else Destination(away, urgent)


def destination(situation: Situation, unit: Unit) -> Destination | None:
    """Return the first destination that a unit has a route to, or None when it should stay about here."""
    own_mobility = situation.mobility(unit)
    # A blade that hangs back while its side is fighting is of no use at all.
    fighting = situation.foes and not situation.view.quiet_rounds and situation.view.round > 1
    haste = CHARGING_URGENCY if fighting and not situation.kind(unit).reach else 1.0
    for away in _candidate_goals(situation, unit, own_mobility):
        if _reachable(situation, unit, away) is not None:
            return Destination(away, haste)
    # Where it cannot go alone, a friend's item or spell may take it.
    helpers = (each for each in nearest(situation.own, unit.tile) if situation.rules.crosses_walls(each))
    for mobility in dict.fromkeys(situation.mobility(unit, helper) for helper in helpers):
        for away in _candidate_goals(situation, unit, mobility) if mobility != own_mobility else ():
            if _reachable(situation, unit, away) is not None:
                return Destination(away, haste)
    return _drawing_fire(situation, unit, own_mobility)


def pursuit(situation: Situation, unit: Unit, guesses: list[Tile]) -> Field | None:
    """Return the distances to an enemy, else to where one was seen or may be, else to unsearched ground."""
    arrays, mobility = situation.arrays, situation.mobility(unit)

    def candidates() -> Iterator[Field]:
        for foe in nearest(situation.foes, unit.tile, GOALS_TRIED):
            yield _to_attack(arrays, mobility, situation.kind(unit), foe.tile)
        traces = _near(unit, list(situation.view.last_seen.values()), NO_ROUTE)[:GOALS_TRIED]
        for tile in (*traces, *guesses):
            yield distances_to(arrays, mobility, frozenset([tile]))
        yield distances_to(arrays, mobility, _search_goal(situation, unit, mobility))

    return next((away for away in candidates() if _reachable(situation, unit, away) is not None), None)


def can_engage(situation: Situation) -> bool:
    """Say whether anyone has a way to attack a known enemy that is not far too long."""
    arrays = situation.arrays
    pairs = [(unit, foe) for unit in situation.own for foe in nearest(situation.foes, unit.tile, GOALS_TRIED)]
    return any(
        squares_apart(unit.tile, foe.tile) <= 1
        or chances_against(arrays, situation.kind(unit), foe.tile).item(arrays.cell(unit.tile))
        for unit, foe in pairs
    ) or any(
        _to_attack(arrays, situation.mobility(unit), situation.kind(unit), foe.tile).item(
            arrays.cell(unit.tile)
        )
        <= ENGAGEMENT_HALVES
        for unit, foe in pairs
    )


def _drawing_fire(situation: Situation, unit: Unit, mobility: Mobility) -> Destination | None:
    """Send a blade that can get at no enemy into the open, as a target in place of the friends who can."""
    arrays, kind = situation.arrays, situation.kind(unit)
    for foe in nearest(situation.foes, unit.tile) if not kind.reach else ():
        fire = threat(arrays, situation.kind(foe), foe.tile, True)
        duelling = (friend for friend in situation.own if fire[arrays.cell(friend.tile)])
        if (
            situation.kind(foe).reach
            and _near(unit, [foe.tile], situation.skill.earshot + unit.profile.move)
            and any(situation.kind(friend).reach for friend in duelling)
            and _reachable(situation, unit, _to_attack(arrays, mobility, kind, foe.tile)) is None
        ):
            away = distances(arrays, mobility, np.flatnonzero(fire == fire.max()))
            if _reachable(situation, unit, away) is not None:
                return Destination(away, CHARGING_URGENCY, ignores_danger=True)
    return None


def _candidate_goals(situation: Situation, unit: Unit, mobility: Mobility) -> Iterator[Field]:
    """Yield the distances to each place that a unit might go to, the most pressing first."""
    view, arrays = situation.view, situation.arrays
    objective = goal_tiles(situation)
    hunting = view.side is Side.ENEMY and view.board.objective in HUNTS
    defending = view.side is Side.ENEMY and not hunting
    earshot = (
        situation.skill.earshot + EARSHOT_PER_ROUND * view.round + EARSHOT_PER_QUIET_ROUND * view.quiet_rounds
    )
    interest = earshot if defending else DISTRACTION_RANGE if objective and not hunting else NO_ROUTE

    yield from _to_the_downed(situation, unit, mobility)
    if view.board.objective is Objective.SURVIVE and not hunting:
        yield from (
            _to_attack(arrays, mobility, situation.kind(unit), tile)
            for tile in _near(unit, [foe.tile for foe in situation.foes], DISTRACTION_RANGE)[:1]
        )
        yield distances_to(arrays, mobility, _high_ground(situation, unit))
        return
    for tile in _near(unit, [foe.tile for foe in situation.foes], interest)[:GOALS_TRIED]:
        yield _to_attack(arrays, mobility, situation.kind(unit), tile)
    traces = _near(unit, list(view.last_seen.values()), interest)[:GOALS_TRIED]
    perches = [tile for tile in traces if _is_beyond_blades(situation, unit, mobility, tile)]
    if defending or hunting or not objective:
        yield from (
            distances_to(arrays, mobility, frozenset([tile])) for tile in traces if tile not in perches
        )
    if view.board.explore and not hunting:
        # The party has its own way of searching. The woken wait a little for it, and then go to look.
        if defending and not situation.foes and view.quiet_rounds >= SEARCH_AFTER:
            yield distances_to(arrays, mobility, _search_goal(situation, unit, mobility))
        return
    if (
        objective
        and (not defending or view.progress)
        and not (hunting and view.quiet_rounds > LEAVE_GUARD_AFTER / 2)
    ):
        yield distances_to(arrays, mobility, objective)
    elif view.round + view.quiet_rounds < LEAVE_GUARD_AFTER and _near(unit, sorted(objective)[:1], earshot):
        # Standing guard is not worth a fall.
        yield distances_to(arrays, mobility._replace(crossings=()), objective)
        return
    if (
        situation.skill.prizes_height
        and view.round <= LAST_AMBUSH_ROUND
        and view.trail
        and not traces
        and not hunting
        and not view.board.deadline
    ):
        yield distances_to(arrays, mobility, _high_ground(situation, unit))
    if not situation.foes and not perches:
        sought = _search_goal(situation, unit, mobility)
        if not defending or (view.quiet_rounds and _near(unit, [min(sought)], earshot)):
            yield distances_to(arrays, mobility, sought)


def _to_the_downed(situation: Situation, unit: Unit, mobility: Mobility) -> Iterator[Field]:
    """Send the nearest unit to each friend who is downed."""
    view = situation.view
    for friend in view.units.values():
        near = friend.downed and friend.side is unit.side and _near(unit, [friend.tile], RESCUE_RANGE)
        if near and nearest(situation.own, friend.tile, 1)[0].name == unit.name:
            height = view.board.height
            beside = (
                tile
                for tile in neighbours(friend.tile)
                if view.board.standable(tile) and abs(height(tile) - height(friend.tile)) <= 1
            )
            yield distances_to(situation.arrays, mobility, frozenset(beside))


def _is_beyond_blades(situation: Situation, unit: Unit, mobility: Mobility, tile: Tile) -> bool:
    """Say whether to look for an enemy on a tile would only be to walk under its gun, with no answer."""
    if tile not in situation.arrays.ladder_tops or any(situation.kind(each).reach for each in situation.own):
        return False
    plugged = mobility._replace(barred=(*mobility.barred, tile))
    return (
        _reachable(situation, unit, _to_attack(situation.arrays, plugged, situation.kind(unit), tile)) is None
    )


def _high_ground(situation: Situation, unit: Unit) -> frozenset[Tile]:
    """Return the highest ground near where a unit's group began the battle."""
    arrays = situation.arrays
    # A side whose units all come as reinforcements has nobody on the board in its first turns.
    starts = next(filter(None, situation.view.trail), (unit.tile,))
    own = min(starts, key=partial(distance_squared, unit.tile))
    start = next(tile for tile in starts if distance_squared(tile, own) <= GROUP_RADIUS**2)
    halves = round(HALVES_PER_EDGE * situation.height_edge)
    around = [start, *situation.rules.steps(arrays.board, unit).reach(start, halves)]
    highest = max(map(arrays.board.height, around))
    return frozenset(tile for tile in around if arrays.board.height(tile) == highest)


def _search_goal(situation: Situation, unit: Unit, mobility: Mobility) -> frozenset[Tile]:
    """Return where to go in search of an enemy whose place is not known."""
    view, arrays = situation.view, situation.arrays
    # Those who began the turn together search together, from where the first of them stood.
    stands = view.trail[-1] if view.trail else ()
    start = next((tile for tile in stands if _near(unit, [tile], GROUP_RADIUS)), unit.tile)
    if distances_to(arrays, mobility, frozenset([start]))[arrays.cell(unit.tile)] == NO_ROUTE:
        start = unit.tile
    summit = view.board.summit
    if summit and view.quiet_rounds and distances_to(arrays, mobility, summit)[arrays.cell(start)] < NO_ROUTE:
        return summit
    if (
        view.quiet_rounds in MEETING_ROUNDS
        or (view.board.objective is Objective.SURVIVE and view.round < MEETING_ROUNDS.start)
    ) and not objective_tiles(view):
        return frozenset([meeting_place(arrays, mobility, start)])
    return frozenset([next_to_search(arrays, mobility, view.trail, start)])


@cached_per_board
def _to_attack(arrays: BoardArrays, mobility: Mobility, kind: Kind, target: Tile) -> Field:
    return distances(arrays, mobility, np.flatnonzero(chances_against(arrays, kind, target)))


def _reachable(situation: Situation, unit: Unit, away: Field) -> Field | None:
    return away if away[situation.arrays.cell(unit.tile)] < NO_ROUTE else None


def _near(unit: Unit, tiles: list[Tile], radius: float) -> list[Tile]:
    """Return the tiles within a radius of a unit, nearest first."""
    ranked = sorted((distance_squared(unit.tile, tile), tile) for tile in tiles)
    return [tile for apart, tile in ranked if apart <= radius**2]
