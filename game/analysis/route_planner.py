"""Finds the ways to far or high ground, to be compared by turns and by risk."""

from collections.abc import Iterator
from functools import cache
from itertools import count, takewhile
from typing import NamedTuple

from msgspec.structs import replace

from game.analysis.background_tasks import Work
from game.analysis.itinerary import EASY, FREE_CLIMB, FREE_STEPS, LEAP, LEVEL, ON_FOOT, STAIRS, Hop, Itinerary
from game.level.board import Board
from game.level.grid import Tile, neighbours, squares_apart
from game.rules.forecast import after_success, at_turn_start, leads_to, prospects
from game.rules.geometry.search import dijkstra
from game.rules.model.events import Gait, TetherSet
from game.rules.model.options import Option
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import NO_TILES, Ruleset
from game.terms import Way

MOST_TURNS = 5
MOST_COMPARED = 5
TILES_A_PAUSE = 80
RULING_EFFORT = 20
"""Asking the rules what could cross a wall takes as long as searching this many tiles."""


class _Trail(NamedTuple):
    hop: Hop
    turn: int
    before: "_Trail | None"


_Cost = tuple[int, int, float, int]
"""The turn, minus the half-points left, the risk, and a serial number so that the first found wins a tie."""
_State = tuple[Tile, bool, bool]


class RoutePlanner:
    """For each set of means, one unit's quickest way to every tile within a few turns."""

    def __init__(self, searches: list[dict[Tile, _Trail]]) -> None:
        self._searches = searches

    def to(self, *tiles: Tile) -> list[Itinerary]:
        """Return the ways worth comparing to the nearest of some tiles, safest first.

        A gamble is listed only if it saves a turn.
        """
        # A search lists its tiles as it reaches them.
        nearest = (
            next((search[tile] for tile in search if tile in tiles), None) for search in self._searches
        )
        found = [_unwound(trail) for trail in nearest if trail]
        kept: list[Itinerary] = []
        for way in sorted(found, key=lambda way: (-way.chance, way.turns, len(way.means))):
            if not any(_makes_pointless(other, way) for other in kept):
                kept.append(way)
        return kept[:MOST_COMPARED]


def _makes_pointless(safer: Itinerary, way: Itinerary) -> bool:
    """Say whether a way repeats a safer one, is far slower, or needs more than it and is no quicker."""
    needs, safer_needs = set(way.means) - ON_FOOT, set(safer.means) - ON_FOOT
    if safer.turns + 1 < way.turns:
        return True
    return set(way.means) == set(safer.means) or (safer_needs < needs and safer.turns <= way.turns)


def survey(rules: Ruleset, view: View, unit: Unit) -> Work[RoutePlanner]:
    planner = _Planner(rules, view, unit)
    climbs = [way for way in (Way.LEDGE, Way.LADDER) if way in rules.ways and planner.has(way)]
    # Each kind of climb is tried alone as well as with the ramps, or a slightly slower one is never found.
    sets = [EASY, *(base | {way} for way in climbs for base in (EASY, frozenset({LEVEL})))]
    searches = []
    for allowed in sets:
        searches.append((yield from planner.search(allowed)))
    if len(climbs) > 1 or planner.met_a_free_step:
        searches.append((yield from planner.search(ON_FOOT)))
    actions = sorted(planner.actions_met)
    for extra in [*({action} for action in actions), *([set(actions)] if len(actions) > 1 else [])]:
        searches.append((yield from planner.search(ON_FOOT | extra)))
    return RoutePlanner(searches)


def first_leg(rules: Ruleset, view: View, unit: Unit, way: Itinerary) -> Option | None:
    """Return the order that sets out on a way, or None if the unit must first wait."""
    walked = tuple(
        hop.tile for hop in takewhile(lambda hop: hop.turn == 1 and hop.means in ON_FOOT, way.hops)
    )
    move_limits = rules.move_limits(view, unit)
    for length in range(len(walked), 0, -1):
        if move_limits.allows(walked[:length]):
            return rules.move_along(view, unit, walked[:length])
    first = way.hops[0]
    return next(
        (option for option in _carriers(rules, view, unit) if (option.tile, option.action) == first[:2]), None
    )


def _carriers(rules: Ruleset, view: View, unit: Unit) -> Iterator[Option]:
    """Yield the orders other than walking that would move a unit: its own, and its friends' spells."""
    for actor in (unit, *(friend for friend in view.friends_of(unit) if friend.profile.power)):
        yield from (option for option in rules.actions(view, actor, NO_TILES) if option.mover == unit.name)


class _Planner:
    def __init__(self, rules: Ruleset, view: View, unit: Unit) -> None:
        self._rules, self._view, self._unit = rules, view, unit
        now = rules.move_limits(view, unit)
        self._now = now._replace(barred=set(now.barred), stops=set(now.stops), taken=set(now.taken))
        alone = at_turn_start(rules, replace(view, units={unit.name: unit}), unit.side)
        rested = alone.units[unit.name]
        self._turn_halves = rules.move_limits(alone, rested).halves
        # Rested, but with no more Power than it has now.
        self._rested = replace(rested, meters={**rested.meters, Meter.POWER: unit.left(Meter.POWER)})
        self._foes = {foe.tile for foe in view.foes_of(unit)}
        self._effort = 0
        helpers = (self._rested, *(friend for friend in view.friends_of(unit) if friend.profile.power))
        self._crosses_walls = any(rules.crosses_walls(each) for each in helpers)
        self._hops_from = cache(self._find_hops)
        self.actions_met: set[str] = set()
        self.met_a_free_step = False

    def has(self, way: Way) -> bool:
        return way in self._view.board.ways.values() or (
            way is Way.LEDGE and self._view.board.ledges_everywhere
        )

    def search(self, allowed: frozenset[str]) -> Work[dict[Tile, _Trail]]:
        found: dict[Tile, _Trail] = {}
        settled: set[_State] = set()
        order = count(1)

        def onward(
            cost: _Cost, state: _State, trail: _Trail | None
        ) -> Iterator[tuple[_Cost, _State, _Trail | None]]:
            (turn, owed, risk, _), (tile, spent_once, _) = cost, state
            for hop in () if trail and tile in self._now.stops else self._hops_from(tile):
                once = hop.once
                if (
                    hop.means not in allowed
                    or (once and spent_once)
                    or (hop.tile, spent_once, False) in settled
                ):
                    continue
                for when, left in self._timings(tile, hop, turn, -owed):
                    yield (
                        (when, -left, risk + 1 - hop.chance, next(order)),
                        self._state(hop.tile, spent_once or once, when),
                        _Trail(hop, when, trail),
                    )

        start = (1, -self._now.halves, 0.0, 0), self._state(self._unit.tile, False, 1), None
        for _, state, trail in dijkstra(start, onward):
            settled.add(state)
            if trail:
                found.setdefault(state[0], trail)
            self._effort += 1
            if self._effort >= TILES_A_PAUSE:
                self._effort = 0
                yield
        return found

    def _state(self, tile: Tile, spent_once: bool, turn: int) -> _State:
        # A friend's tile can be reached too early to wait on, so a later arrival there also counts.
        return tile, spent_once, turn == 1 and tile in self._now.taken

    def _timings(self, tile: Tile, hop: Hop, turn: int, left: int) -> Iterator[tuple[int, int]]:
        """Yield the turn in which a hop can be made, and the half-points that are then left."""
        # Friends are in the way now, and will have moved by the next turn.
        crowded = turn == 1 and hop.tile in self._now.barred
        fits = hop.halves <= left and not crowded
        # Next turn's Power is not known, so a spell is planned for this turn alone.
        if fits and (turn == 1 or not hop.now_only):
            yield turn, 0 if hop.ends_move else left - hop.halves
        may_wait = turn < MOST_TURNS and not (turn == 1 and tile in self._now.taken) and not hop.now_only
        if (
            may_wait
            and hop.halves <= self._turn_halves
            and (not fits or (turn == 1 and hop.tile in self._now.taken))
        ):
            yield turn + 1, 0 if hop.ends_move else self._turn_halves - hop.halves

    def _find_hops(self, tile: Tile) -> list[Hop]:
        rules, board, unit = self._rules, self._view.board, replace(self._rested, tile=tile)
        steps, height = self._now.steps.steps_from(tile), board.height(tile)
        hops = [
            Hop(
                other,
                LEVEL
                if board.height(other) == height
                else _means(board, rules.gait(board, unit, tile, other), tile, other),
                halves,
            )
            for other, halves in steps.items()
        ]
        self._effort += 1
        self.met_a_free_step |= any(hop.means in FREE_STEPS for hop in hops)
        if self._crosses_walls and any(
            other not in steps and board.standable(other) for other in neighbours(tile)
        ):
            self._effort += RULING_EFFORT
            there = _cleared_around(self._view.with_unit(unit), tile)
            for option in _carriers(rules, there, unit):
                ends_move = not rules.stride(after_success(rules, there, option).units[unit.name])
                death = sum(prospect.death for prospect in prospects(rules, there, option).values())
                hop = Hop(option.tile, option.action, int(2 * option.cost), ends_move, option.chance, death)
                # A tether may break and the Power may be gone, so a plan counts on either only once.
                spell = option.target is not None
                hops.append(hop._replace(once=spell or leads_to(option, TetherSet), now_only=spell))
                self.actions_met.add(option.action)
        return [hop for hop in hops if hop.tile not in self._foes]


def _cleared_around(view: View, tile: Tile) -> View:
    """Leave only those who bear on crossing a wall: casters, and whoever is on or beside its far side."""
    units = {
        name: unit
        for name, unit in view.units.items()
        if squares_apart(unit.tile, tile) <= 2 or (unit.side is view.side and unit.profile.power)
    }
    return replace(view, units=units)


def _means(board: Board, gait: Gait, origin: Tile, tile: Tile) -> str:
    if gait in (Gait.LEDGE, Gait.LADDER):
        return gait.value
    if gait is not Gait.WALK:
        return FREE_CLIMB if board.height(tile) > board.height(origin) else LEAP
    return STAIRS if min(origin, tile, key=board.height) in board.looks.stairs else "ramp"


def _unwound(trail: _Trail | None) -> Itinerary:
    hops = []
    while trail:
        hops.append(trail.hop._replace(turn=trail.turn))
        trail = trail.before
    return Itinerary(tuple(reversed(hops)))
