"""What a map's `ai` property changes in a unit's plans."""

from collections.abc import Iterator, Mapping

from game.ai.estimates.distance_fields import NO_ROUTE, distances_to
from game.ai.planning.destinations import CHARGING_URGENCY, Destination, pursuit
from game.ai.situation import Situation
from game.level.grid import Tile, distance_squared, neighbours, squares_apart
from game.rules.geometry.paths import Route
from game.rules.model.units import Unit
from game.terms import BehaviourKind

GUARD_RADIUS = 4
"""How far a guard goes from its post to attack."""
SEARCHED = 3
"""A rusher takes a place to be empty once its side has stood this near it."""


def behaves_as(unit: Unit, kind: BehaviourKind) -> bool:
    return unit.behaviour is not None and unit.behaviour.kind is kind


def may_go(unit: Unit, tile: Tile) -> bool:
    """Say whether a unit may go to a tile in order to attack. A guard that was pushed away may come back."""
    if unit.behaviour is None or unit.behaviour.kind is not BehaviourKind.GUARD:
        return True
    return all(
        squares_apart(tile, post) <= max(GUARD_RADIUS, squares_apart(unit.tile, post))
        for post in unit.behaviour.tiles
    )


def is_on_patrol(situation: Situation, unit: Unit) -> bool:
    """Say whether a unit has a line to walk, and no enemy near enough to take it off the line."""
    if not behaves_as(unit, BehaviourKind.PATROL):
        return False
    alarm = max(unit.profile.sight, situation.kind(unit).striking_distance)
    tiles = (*(foe.tile for foe in situation.foes), *situation.view.last_seen.values())
    return all(distance_squared(unit.tile, tile) > alarm**2 for tile in tiles)


def walk_on(situation: Situation, unit: Unit) -> Route | None:
    """Return a stride towards a guard's post or a patrol's next corner, or None when it should stand."""
    if unit.behaviour is None or not situation.is_fresh(unit):
        return None
    cell, routes = situation.arrays.cell, _safe_routes(situation, unit)
    for corner in unit.behaviour.tiles:
        ends = [corner] if situation.view.board.standable(corner) else neighbours(corner)
        tiles = frozenset(filter(situation.view.board.standable, ends))
        away = distances_to(situation.arrays, situation.mobility(unit), tiles)
        here = away[cell(unit.tile)]
        if 0 < here < NO_ROUTE:
            nearest = min(routes, key=lambda tile: (away[cell(tile)], routes[tile].halves), default=None)
            if nearest and away[cell(nearest)] < here:
                return routes[nearest]
    return None


def _safe_routes(situation: Situation, unit: Unit) -> Mapping[Tile, Route]:
    routes = situation.rules.routes(situation.view, unit, dash=False)
    return {tile: route for tile, route in routes.items() if situation.traps.isdisjoint(route.path)}


def rush(situation: Situation, unit: Unit) -> Destination | None:
    """Send a unit at the enemy however far off they are, and with no thought for its safety."""
    away = pursuit(situation, unit, list(_unsearched(situation, unit)))
    return None if away is None else Destination(away, CHARGING_URGENCY, ignores_danger=True)


def _unsearched(situation: Situation, unit: Unit) -> Iterator[Tile]:
    stood = [unit.tile, *(tile for stands in situation.view.trail for tile in stands)]
    for start in unit.behaviour.tiles if unit.behaviour else ():
        if situation.view.board.standable(start) and all(
            squares_apart(start, tile) > SEARCHED for tile in stood
        ):
            yield start
