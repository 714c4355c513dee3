"""The party's orders while it knows of no enemy who is awake."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import pairwise

import numpy as np

from game.ai.crawl.crossing import (
    HEALTH_POINT,
    RESERVE_POINT,
    ROUND,
    SET_UP,
    STEP,
    best_crossing,
    price_ahead,
    price_now,
)
from game.ai.crawl.looting import errands
from game.ai.crawl.party import WITHIN_CALL, Party, Road
from game.ai.crawl.sharing import handing_over, partners
from game.ai.crawl.support import needs_rest, with_best_odds
from game.ai.estimates.board_arrays import Cells, Field
from game.ai.estimates.building import far_ends
from game.ai.estimates.distance_fields import NO_ROUTE
from game.ai.estimates.wall_moves import Means, WallMove, described
from game.level.grid import Tile, squares_apart
from game.rules.forecast import after_success, on_success
from game.rules.model.events import TetherSet
from game.rules.model.options import Option
from game.rules.model.units import Meter, Unit

LEASH = 6
"""In squares: how far ahead of the hindmost anyone goes."""
# Someone who has stood still for so many turns stops waiting for the others, and they for that one.
PATIENCE = 4
REST = 3
"""The most turns for which a door stays shut while the wounded are healed."""
# In half-points, against those by which a tile is nearer the goal.
CLOSE = 4
HANDING_OVER = 3
CLEARING_THE_WAY = 3 * ROUND
IN_THE_WAY = 3
EFFORT_PER_HALF = 0.01


class PartyAdvance:
    def __init__(self, party: Party, road: Road) -> None:
        self._party, self._road = party, road
        self._situation, self._view, self._rules = party.situation, party.view, party.situation.rules
        self._errands = errands(party, road)
        self._followers = [
            unit
            for unit in party.members
            if unit.name not in self._errands and road.halves_from(unit.tile) < NO_ROUTE
        ]

    def order(self) -> Option | None:
        """Those in front go first and clear the way."""
        party, handing = self._party, partial(handing_over, self._situation)
        units = sorted(party.members, key=lambda unit: self._road_of(unit).halves_from(unit.tile))
        for step in (handing, self._opening, self._collecting, self._advance, self._lift):
            if order := next(filter(None, map(step, units)), None):
                return order
        return None

    def _road_of(self, unit: Unit) -> Road:
        return self._errands.get(unit.name, self._road)

    # Doors

    def _opening(self, unit: Unit) -> Option | None:
        for option in self._situation.openers(unit):
            if option.tile in self._road_of(unit).path_from(unit.tile) and self._is_ready(unit, option.tile):
                return option
        return None

    def _is_ready(self, opener: Unit, door: Tile) -> bool:
        """Say whether nobody can be behind a door, or else everyone is at it with a turn in hand."""
        party, road = self._party, self._road
        if self._view.board.explore and door not in self._situation.waking_doors:
            return True
        if party.waited(opener) >= 2 * PATIENCE:
            return True
        if (
            self._errands
            or self._is_endangered
            or (party.waited(opener) < REST and needs_rest(self._situation))
        ):
            return False
        fresh = [unit for unit in self._followers if self._situation.is_fresh(unit)]
        return 2 * len(fresh) > len(self._followers) and all(
            self._has_gathered(unit, road.halves_from(unit.tile) - road.halves_from(opener.tile))
            for unit in self._followers
        )

    def _has_gathered(self, unit: Unit, behind: float) -> bool:
        """Say whether a unit is in the queue and, if it is a blade, as near the opener as it can get."""
        if behind >= STEP * len(self._followers):
            return self._party.waited(unit) >= PATIENCE
        near_enough = behind <= CLOSE or bool(self._situation.kind(unit).reach)
        return near_enough or (self._situation.is_fresh(unit) and not self._walk(unit))

    # Tethers

    def _collecting(self, unit: Unit) -> Option | None:
        for tether in self._view.tethers:
            if min(squares_apart(unit.tile, end) for end in (tether.lower, tether.upper)) > 1:
                continue
            if self._steps_ahead.isdisjoint(link[:2] for link in self._party.spans(tether)):
                taken_up = TetherSet(tether.side, tether.item, None)
                options = self._situation.actions(unit)
                return next((each for each in options if taken_up in on_success(each.effects)), None)
        return None

    @cached_property
    def _steps_ahead(self) -> set[tuple[Tile, Tile]]:
        """Every step that someone has yet to take, on an errand or on the party's road."""
        steps: set[tuple[Tile, Tile]] = set()
        for unit in self._party.members:
            errand = self._errands.get(unit.name)
            there = errand.path_from(unit.tile)[:-1] if errand else (unit.tile,)
            steps.update(pairwise(there), pairwise(self._road.path_from(there[-1])))
        return steps

    # Walking

    def _advance(self, unit: Unit) -> Option | None:
        if not self._rules.stride(unit) or self._road_of(unit).halves_from(unit.tile) == NO_ROUTE:
            return None
        return self._crossing(unit, unit) or self._walk(unit)

    def _walk(self, unit: Unit) -> Option | None:
        situation, road = self._situation, self._road_of(unit)
        limits = self._rules.move_limits(self._view, unit)
        shunned = {tile for tile, _ in self._party.tolls}.difference(road.path_from(unit.tile))
        routes = limits._replace(barred=[*limits.barred, *shunned]).routes()
        tiles = [unit.tile, *routes]
        cells = situation.arrays.cells(tiles)
        costs = self._remaining(unit, cells) + HEALTH_POINT * 2 * situation.hazards(unit.side)[cells]
        costs[1:] += [EFFORT_PER_HALF * route.halves for route in routes.values()]
        costs += [IN_THE_WAY * (self._reserved.get(tile, unit.name) != unit.name) for tile in tiles]
        if self._is_endangered:
            costs += CLEARING_THE_WAY * situation.arrays.doorways[cells]
        for other in partners(situation, unit):
            costs -= [HANDING_OVER * (squares_apart(tile, other.tile) == 1) for tile in tiles]
        best = int(costs.argmin())
        return self._rules.move_along(self._view, unit, routes[tiles[best]].path) if best else None

    @cached_property
    def _is_endangered(self) -> bool:
        """Whether anyone stands where a prop will do harm, and so needs a way out."""
        cells = self._situation.arrays.cells(unit.tile for unit in self._party.members)
        return bool(self._situation.hazards(self._view.side)[cells].any())

    def _remaining(self, unit: Unit, cells: Cells) -> Field:
        """Return how far a unit has to go from some cells, where running on ahead of the party is no gain."""
        arrays, road = self._situation.arrays, self._road_of(unit)
        away = road.away[cells]
        if unit.name not in self._errands and (last := self._hindmost) and last is not unit:
            x, y = last.tile
            apart = np.maximum(abs(arrays.columns[cells] - x), abs(arrays.rows[cells] - y))
            ahead = (apart > LEASH) & (away < road.halves_from(last.tile) - STEP * LEASH)
            away = np.where(ahead, np.maximum(away, away[0]), away)
        attending = self._attending(unit)
        return away if attending is None else away + 2 * ROUND * attending[cells]

    @cached_property
    def _hindmost(self) -> Unit | None:
        moving = (unit for unit in self._followers if self._party.waited(unit) < PATIENCE)
        return max(moving, key=lambda unit: self._road.halves_from(unit.tile), default=None)

    def _attending(self, unit: Unit) -> Field | None:
        """Return the walk to where a unit sees the wall at which a friend needs its lift, if one does."""
        for friend, foot, move in self._next_walls:
            if friend is not unit and move.means is Means.LIFT and move.action in unit.abilities:
                away = self._party.to_sight_of(foot)
                if away[self._situation.arrays.cell(unit.tile)] <= WITHIN_CALL:
                    return away
        return None

    @cached_property
    def _reserved(self) -> dict[Tile, str]:
        """The tiles to leave free, and for whom: an errand's, the door's, and those at a wall."""
        tiles = {
            tile: unit.name
            for unit in self._party.members
            if unit.name in self._errands
            for tile in self._errands[unit.name].path_from(unit.tile)
        }
        feet = {foot: unit.name for unit, foot, move in self._next_walls if self._sets_up(unit, move)}
        landings = {
            next(self._road_of(unit).walls_from(unit.tile))[1]: unit.name for unit, _, _ in self._next_walls
        }
        return self._at_the_door() | landings | tiles | feet

    def _at_the_door(self) -> dict[Tile, str]:
        """Keep the tile before a door for the sturdiest blade, unless it could not get past the others."""
        blades = (unit for unit in self._followers if not self._situation.kind(unit).reach)
        leader = max(blades, key=lambda unit: unit.health, default=None)
        path = self._road.path_from(leader.tile) if leader else ()
        if not leader or len(path) < 2 or path[-1] not in self._situation.waking_doors:
            return {}
        limits = self._rules.move_limits(self._view, leader)._replace(halves=STEP * (LEASH + 2))
        return {path[-2]: leader.name} if path[-2] in limits.routes() else {}

    # Walls

    @cached_property
    def _next_walls(self) -> list[tuple[Unit, Tile, WallMove]]:
        """For each who has a wall ahead, the tile before it and the move that is planned there."""
        found = []
        for unit in self._party.members:
            for foot, head, wall in self._road_of(unit).walls_from(unit.tile):
                group = [unit] if unit.name in self._errands else self._yet_to_cross(unit, head)
                tied = any(
                    (foot, head) == link[:2]
                    for each in self._view.tethers
                    for link in self._party.spans(each)
                )
                travellers = self._party.travellers
                crossers = tuple(travellers[each.name] for each in group)
                helpers = tuple(travellers[each.name] for each in self._party.helpers(group, foot))
                crossing = best_crossing(self._rules, crossers, helpers, wall, tied)
                if move := crossing.moves[group.index(unit)]:
                    found.append((unit, foot, move))
                break
        return found

    def _yet_to_cross(self, unit: Unit, head: Tile) -> list[Unit]:
        level, board = self._rules.level, self._view.board
        return [
            each
            for each in self._followers
            if each is unit
            or any(
                level(board, end) == level(board, head) and squares_apart(end, head) <= LEASH
                for _, end, _ in self._road.walls_from(each.tile)
            )
        ]

    def _sets_up(self, unit: Unit, move: WallMove) -> bool:
        """Say whether a move is one with which this unit would make a way for the others."""
        if move.means is Means.TETHER:
            return not self._rules.content.starting_items.keys().isdisjoint(unit.statuses)
        return move.means is Means.BUILD and move.action in unit.abilities

    def _lift(self, unit: Unit) -> Option | None:
        lifters = (
            each for each in self._party.members if self._rules.crosses_walls(each) and each is not unit
        )
        return next(
            filter(
                None,
                (
                    self._crossing(unit, each)
                    for each in lifters
                    if each.left(Meter.POWER) + each.left(Meter.RESERVE)
                ),
            ),
            None,
        )

    def _crossing(self, unit: Unit, actor: Unit) -> Option | None:
        """Return an actor's best order to take a unit over the wall before it, if it is as good as planned.

        The longer the unit has waited for the planned one, the worse it may be.
        """
        planned = next(
            (
                move
                for each, foot, move in self._next_walls
                if each is unit and squares_apart(foot, unit.tile) <= 1
            ),
            None,
        )
        if planned is None:
            return None
        road, frail = self._road_of(unit), self._party.travellers[unit.name].frail
        slack = ROUND * max(self._party.waited(unit) - 1, 0)
        most = (
            price_ahead(planned, frail).total
            + SET_UP.get(planned.means, 0) * self._sets_up(unit, planned)
            + slack
        )
        _, head, _ = next(road.walls_from(unit.tile))
        offers = [
            (price + road.halves_from(tile), option)
            for option, tile, price in self._offers(unit, actor, frail)
            if price <= most
            and road.halves_from(tile) <= road.halves_from(head) + STEP
            and road.halves_from(tile) < road.halves_from(unit.tile)
            and (slack or option.action == planned.action or not self._sets_up(unit, planned))
        ]
        return with_best_odds(self._situation, min(offers, key=lambda offer: offer[0])[1]) if offers else None

    def _offers(self, unit: Unit, actor: Unit, frail: bool) -> Iterator[tuple[Option, Tile, float]]:
        """Yield each of an actor's ways to get a unit over a wall, with where to and at what price."""
        rules, view = self._rules, self._view
        for option in self._situation.actions(actor):
            if option.mover == unit.name:
                move = described(rules, view, option)
                left = after_success(rules, view, option).units[actor.name].left(Meter.RESERVE)
                price = price_now(move, frail).total + RESERVE_POINT * (actor.left(Meter.RESERVE) - left)
                yield option, option.tile, price + SET_UP.get(move.means, 0) * self._sets_up(unit, move)
            elif actor is unit:
                for tile in far_ends(rules, view, option):
                    yield option, tile, SET_UP[Means.BUILD]
