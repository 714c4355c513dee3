"""Finds the ways to far or high ground, to be compared by turns and by risk.

Each search is told the least that the rest of the way could cost from every tile, so it looks only at the
tiles that could lie on a quick enough way.
"""

from collections.abc import Collection, Iterator
from functools import cache, cached_property
from itertools import count, takewhile
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.analysis.itinerary import EASY, FREE_CLIMB, LEAP, LEVEL, ON_FOOT, STAIRS, Hop, Itinerary
from game.analysis.wall_orders import fixed_moves, is_by_a_wall, options_with
from game.level.board import Board
from game.level.grid import AROUND, Tile, squares_apart
from game.rules.forecast import after_success, at_turn_start, leads_to, prospects
from game.rules.geometry.search import dijkstra, distance_field
from game.rules.model.events import Gait, TetherSet
from game.rules.model.options import Option
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import NO_TILES, Ruleset
from game.terms import Way

MOST_TURNS = 5
MOST_COMPARED = 5
WALL_HALVES = 2
"""The least that crossing a wall costs, other than by a spell."""
SLACKS = (0, 6, 24, 1 << 10)
"""How many half-points a way may waste, in each attempt at a search."""


class _Trail(NamedTuple):
    hop: Hop
    turn: int
    before: "_Trail | None"


_Cost = tuple[int, int, float, int]
"""The turn, minus the half-points left, the risk, and a serial number so that the first found wins a tie."""
_State = tuple[Tile, bool, bool]


def _makes_pointless(safer: Itinerary, way: Itinerary) -> bool:
    """Say whether a way repeats a safer one, is far slower, or needs more than it and is no quicker."""
    needs, safer_needs = set(way.means) - ON_FOOT, set(safer.means) - ON_FOOT
    if safer.turns + 1 < way.turns:
        return True
    return set(way.means) == set(safer.means) or (safer_needs < needs and safer.turns <= way.turns)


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


class RoutePlanner:
    """Finds one unit's ways."""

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
        self._casters = [friend for friend in view.friends_of(unit) if friend.profile.power]
        helpers = [each for each in (self._rested, *self._casters) if rules.crosses_walls(each)]
        self._actions = sorted({name for each in helpers for name in fixed_moves(rules, each)})
        self._outcomes: dict[tuple[str, str, float], Hop] = {}
        self._steps_from, self._crossings = cache(self._find_steps), cache(self._find_crossings)
        self._beside_wall = cache(self._view_beside_wall)

    def to(self, *tiles: Tile) -> list[Itinerary]:
        """Return the ways worth comparing to the nearest of some tiles, safest first.

        A gamble is listed only if it saves a turn.
        """
        kept: list[Itinerary] = []
        for way in sorted(self._found(tiles), key=lambda way: (-way.chance, way.turns, len(way.means))):
            if not any(_makes_pointless(other, way) for other in kept):
                kept.append(way)
        return kept[:MOST_COMPARED]

    def _found(self, goals: Collection[Tile]) -> list[Itinerary]:
        """Return the quickest way by each set of means, unless it is too slow to be worth comparing."""
        present = {means for means, _, _ in self._climbs}
        # Each kind of climb is tried alone as well as with the ramps, or a slower one is never found.
        climbs = [way for way in (Way.LEDGE, Way.LADDER) if way in present]
        sets = [EASY, *(base | {way} for way in climbs for base in (EASY, frozenset({LEVEL})))]
        found = [self._quickest(goals, ON_FOOT, MOST_TURNS, self._least_left(goals, ON_FOOT))]
        turns = found[0].turns if found[0] else MOST_TURNS + 1
        if found[0]:
            last = min(turns + 1, MOST_TURNS)
            found[:0] = [self._quickest(goals, each, last, self._least_left(goals, each)) for each in sets]
        if self._actions and turns > 1:
            least = self._least_left(goals, None)
            if by_any := self._quickest(goals, ON_FOOT.union(self._actions), turns - 1, least):
                found += [self._quickest(goals, ON_FOOT | {each}, turns - 1, least) for each in self._actions]
                found.append(by_any)
        return [way for way in found if way]

    @cached_property
    def _graph(self) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
        """By [cell, direction]: the neighbour that a step that way comes from, and what the step costs."""
        board = self._view.board
        cells = np.arange(board.heights.size).reshape(board.heights.shape)
        around = np.pad(cells, 1, constant_values=-1)
        windows = (around[1 - dy :, 1 - dx :][: board.rows, : board.columns] for dx, dy in AROUND)
        sources = np.stack([each.ravel() for each in windows], axis=1)
        halves = np.stack([self._now.steps.leaving(each)[sources[:, n]] for n, each in enumerate(AROUND)], 1)
        return sources, np.where((sources >= 0) & (halves > 0), halves, np.inf).astype(np.float32)

    @cached_property
    def _climbs(self) -> list[tuple[str, int, int]]:
        """The means, the cell and the direction of each step in `_graph` that changes height."""
        board, (sources, costs) = self._view.board, self._graph
        heights, found = board.heights.ravel(), []
        for cell, direction in np.argwhere(
            (costs < np.inf) & (heights[sources] != heights[:, None])
        ).tolist():
            (y, x), (dx, dy) = divmod(cell, board.columns), AROUND[direction]
            found.append((self._means((x - dx, y - dy), (x, y)), cell, direction))
        return found

    def _least_left(self, goals: Collection[Tile], allowed: frozenset[str] | None) -> list[list[float]]:
        """Return, as [y][x], the fewest half-points to a goal by some means, or with None over any wall."""
        board, (sources, costs) = self._view.board, self._graph
        if allowed is None:
            ground = (sources >= 0) & board.standable_mask.ravel()[sources]
            costs = np.where(ground, np.minimum(costs, WALL_HALVES), costs)
        else:
            costs = costs.copy()
            for means, cell, direction in self._climbs:
                if means not in allowed:
                    costs[cell, direction] = np.inf
        ends, barred = (np.flatnonzero(board.mask(tiles)) for tiles in (goals, self._foes))
        field = distance_field(sources, costs, ends, barred)
        return [row.tolist() for row in field.reshape(board.heights.shape)]

    def _quickest(
        self, goals: Collection[Tile], allowed: frozenset[str], turns: int, least: list[list[float]]
    ) -> Itinerary | None:
        """Try first for a way that wastes nothing, since that search covers the fewest tiles."""
        (x, y), latest = self._unit.tile, turns * self._turn_halves
        # A spell may cross one wall for nothing.
        free = 0 if allowed <= ON_FOOT else WALL_HALVES
        soonest = self._turn_halves - self._now.halves + least[y][x] - free
        for limit in sorted({min(soonest + slack, latest) for slack in SLACKS}) if soonest <= latest else ():
            if trail := self._search(goals, allowed, turns, least, limit, free):
                return _unwound(trail)
        return None

    def _search(
        self,
        goals: Collection[Tile],
        allowed: frozenset[str],
        turns: int,
        least: list[list[float]],
        limit: float,
        free: int,
    ) -> _Trail | None:
        """`limit` is when a way must end, in half-points from the start of this turn."""
        settled: set[_State] = set()
        order, actions = count(1), [each for each in self._actions if each in allowed]

        def onward(
            cost: _Cost, state: _State, trail: _Trail | None
        ) -> Iterator[tuple[_Cost, _State, _Trail | None]]:
            (turn, owed, risk, _), (tile, spent_once, _) = cost, state
            if trail and tile in self._now.stops:
                return
            hops = self._steps_from(tile)
            if actions and self._beside_wall(tile):
                hops = hops + [hop for each in actions for hop in self._crossings(tile, each, turn == 1)]
            for hop in hops:
                there, once = hop.tile, hop.once
                if (there, spent_once, False) in settled or hop.means not in allowed or (once and spent_once):
                    continue
                spare = limit - least[there[1]][there[0]] + (0 if spent_once or once else free)
                for when, left in self._timings(tile, hop, turn, -owed):
                    if when <= turns and when * self._turn_halves - left <= spare:
                        yield (
                            (when, -left, risk + 1 - hop.chance, next(order)),
                            self._state(there, spent_once or once, when),
                            _Trail(hop, when, trail),
                        )

        start = (1, -self._now.halves, 0.0, 0), self._state(self._unit.tile, False, 1), None
        for _, state, trail in dijkstra(start, onward):
            settled.add(state)
            if trail and state[0] in goals:
                return trail
        return None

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

    def _means(self, origin: Tile, tile: Tile) -> str:
        board = self._view.board
        if board.height(origin) == board.height(tile):
            return LEVEL
        return _climb_means(board, self._rules.gait(board, self._rested, origin, tile), origin, tile)

    def _find_steps(self, tile: Tile) -> list[Hop]:
        steps = self._now.steps.steps_from(tile).items()
        return [Hop(to, self._means(tile, to), halves) for to, halves in steps if to not in self._foes]

    def _view_beside_wall(self, tile: Tile) -> View | None:
        if not is_by_a_wall(self._view.board, self._now.steps, tile):
            return None
        return _cleared_around(self._view.with_unit(replace(self._rested, tile=tile)), tile)

    def _find_crossings(self, tile: Tile, action: str, this_turn: bool) -> list[Hop]:
        rules, there, name = self._rules, self._beside_wall(tile), self._unit.name
        assert there is not None
        return [
            self._crossing(there, option)
            for actor in (there.units[name], *(self._casters if this_turn else ()))
            if action in actor.abilities and (this_turn or not rules.content.abilities[action].power)
            for option in options_with(rules, there, actor, (action,))
            if option.mover == name and option.tile not in self._foes
        ]

    def _crossing(self, view: View, option: Option) -> Hop:
        """One action's crossings all turn out alike, unless someone or something waits on the far side."""
        rules, key = self._rules, (option.unit, option.action, option.chance)
        met = any(squares_apart(foe, option.tile) <= 1 for foe in self._foes)
        plain = not (met or any(prop.tile == option.tile for prop in view.props.values()))
        if plain and key in self._outcomes:
            return self._outcomes[key]._replace(tile=option.tile)
        ends_move = not rules.stride(after_success(rules, view, option).units[self._unit.name])
        death = sum(prospect.death for prospect in prospects(rules, view, option).values())
        hop = Hop(option.tile, option.action, int(2 * option.cost), ends_move, option.chance, death)
        # A tether may break and the Power may be gone, so a plan counts on either only once.
        spell = option.target is not None
        hop = hop._replace(once=spell or leads_to(option, TetherSet), now_only=spell)
        if plain:
            self._outcomes[key] = hop
        return hop


def _cleared_around(view: View, tile: Tile) -> View:
    """Leave only those who bear on crossing a wall: casters, and whoever is on or beside its far side."""
    units = {
        name: unit
        for name, unit in view.units.items()
        if squares_apart(unit.tile, tile) <= 2 or (unit.side is view.side and unit.profile.power)
    }
    return replace(view, units=units)


def _climb_means(board: Board, gait: Gait, origin: Tile, tile: Tile) -> str:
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
