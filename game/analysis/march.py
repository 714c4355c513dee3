"""Plans a march: the orders and ended turns that take the party, or one unit, to a tile or a door."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from math import inf

from msgspec.structs import replace

from game.analysis.hazards import dangers_of, hazards, traps
from game.analysis.itinerary import Itinerary
from game.analysis.route_planner import first_leg
from game.analysis.sleepers import is_calm, waking_tiles
from game.content.abilities import Ability
from game.content.effects import OpenProp
from game.level.grid import Tile, distance_squared, neighbours
from game.rules.abilities import targeting
from game.rules.forecast import after_success, at_turn_start
from game.rules.geometry.search import dijkstra
from game.rules.model.events import Tether
from game.rules.model.options import MOVE, Option, offered
from game.rules.model.props import Prop
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.objectives import DRAW_ROUNDS
from game.rules.ruleset import Ruleset
from game.terms import Role

STEP = 2
"""A level step, in half-points."""
NOWHERE = (-1, -1)


@dataclass(frozen=True)
class March:
    orders: tuple[Option | None, ...]
    """None ends a turn."""
    after: View = field(compare=False)
    """As it would be at the end, if nothing happened on the way."""
    left_behind: tuple[str, ...] = ()
    """Those who have no way there on foot."""
    wakes: tuple[str, ...] = ()

    @property
    def rounds(self) -> int:
        """How many new rounds begin on the way."""
        return self.orders.count(None)

    @property
    def left_tied(self) -> tuple[Tether, ...]:
        return self.after.tethers if self.rounds else ()

    @property
    def given(self) -> list[Option]:
        return [order for order in self.orders if order]

    @property
    def opener(self) -> str | None:
        return next((order.unit for order in self.given if order.action != MOVE), None)

    @property
    def paths(self) -> dict[str, tuple[Tile, ...]]:
        """The tiles entered by each unit that has an order."""
        paths: dict[str, tuple[Tile, ...]] = {}
        for order in self.given:
            paths[order.unit] = paths.get(order.unit, ()) + order.path
        return paths


def shut_prop(view: View, tile: Tile) -> Prop | None:
    return next((prop for prop in view.props_at(tile) if prop.shut), None)


def is_trapped(rules: Ruleset, view: View, tile: Tile) -> bool:
    """Say whether opening what is shut on a tile would set something off."""
    prop = shut_prop(view, tile)
    return prop is not None and bool(rules.content.props[prop.type].opened)


def needs_a_yes(rules: Ruleset, view: View, march: March) -> bool:
    """Say whether a march has a drawback, and so waits to be confirmed."""
    first, last = march.given[0], march.given[-1]
    harmed = first.action == MOVE and any(danger.certain for danger in dangers_of(rules, view, first))
    trapped = march.opener is not None and is_trapped(rules, view, last.tile)
    return bool(march.left_behind or march.wakes or march.left_tied or harmed or trapped)


def places_for(rules: Ruleset, view: View, unit: Unit, tile: Tile) -> list[Tile]:
    """Return where a unit could open what is shut on a tile, or else the tile itself."""
    if not shut_prop(view, tile):
        return [tile]
    return [
        place
        for place in neighbours(tile)
        if view.board.standable(place)
        and any(
            not targeting.why_not_at(rules, view, replace(unit, tile=place), ability, tile, None)
            for ability in _opening_abilities(rules, unit)
        )
    ]


def may_march(view: View) -> bool:
    """Say whether the party may be walked over several rounds. One who is downed would die meanwhile."""
    return is_calm(view) and not any(unit.downed and unit.side is view.side for unit in view.units.values())


def marches_to(rules: Ruleset, view: View, unit: Unit, tile: Tile) -> list[March]:
    """Return the marches worth offering to a tile, or to what is shut on it, the likeliest choice first."""
    prop, places = shut_prop(view, tile), places_for(rules, view, unit, tile)
    gathered = _gather(rules, view, unit, tile, places) if may_march(view) else None
    if prop is None:
        return [gathered] if gathered and gathered.given else []
    # In a fight, a click must not spend the move of a unit that is not selected.
    others = [each for each in view.own if each != unit] if may_march(view) else []
    others.sort(key=lambda each: distance_squared(each.tile, tile))
    alone = next(filter(None, (_walk_and_open(rules, view, each, tile) for each in (unit, *others))), None)
    opened = gathered and _then_open(rules, view, gathered, unit.name, tile)
    # A door may have a fight behind it, and a chest has not.
    found = [opened, gathered, alone] if prop.opaque else [alone, opened]
    return list({march.orders: march for march in found if march and march.given}.values())


def march_along(rules: Ruleset, view: View, name: str, way: Itinerary, tile: Tile) -> March:
    """Return the orders that take one unit along a way as far as can be planned, and open what is there."""
    start, orders = view, list[Option | None]()
    hops = tuple(hop._replace(turn=1) for hop in way.hops)
    while hops:
        leg = first_leg(rules, view, view.units[name], Itinerary(hops))
        if leg is None and orders.count(None) < _rounds_to_spare(start):
            later = _next_round(rules, view)
            if leg := first_leg(rules, later, later.units[name], Itinerary(hops)):
                view, orders = later, [*orders, None]
        if leg is None:
            return March(tuple(orders), view)
        view, orders, hops = after_success(rules, view, leg), [*orders, leg], hops[len(leg.path) :]
    arrived = March(tuple(orders), view)
    return (shut_prop(view, tile) and _then_open(rules, start, arrived, name, tile)) or arrived


def _opening_abilities(rules: Ruleset, unit: Unit) -> list[Ability]:
    return [each for each in map(rules.content.abilities.__getitem__, unit.abilities) if each.has(OpenProp)]


def _opening(rules: Ruleset, view: View, unit: Unit, tile: Tile) -> Option | None:
    rulings = (
        targeting.ruling(rules, view, unit, each, tile, None) for each in _opening_abilities(rules, unit)
    )
    return next(iter(offered(rulings)), None)


def _dangerous(rules: Ruleset, view: View, unit: Unit) -> set[Tile]:
    return {*hazards(rules, view, unit), *traps(rules, view, unit)}


def _woken(rules: Ruleset, view: View, orders: Sequence[Option | None]) -> tuple[str, ...]:
    walks = (order for order in orders if order and order.path)
    return tuple(
        dict.fromkeys(
            name
            for walk in walks
            for name, tiles in waking_tiles(rules, view, view.units[walk.unit]).items()
            if walk.tile in tiles
        )
    )


def _walk_and_open(rules: Ruleset, view: View, unit: Unit, tile: Tile) -> March | None:
    if opening := _opening(rules, view, unit, tile):
        return March((opening,), view)
    limits, places = rules.move_limits(view, unit), places_for(rules, view, unit, tile)
    routes = limits._replace(barred={*limits.barred, *_dangerous(rules, view, unit)}).routes()
    for route in sorted(routes[place] for place in places if place in routes):
        walk = rules.move_along(view, unit, route.path)
        there = after_success(rules, view, walk)
        if opening := _opening(rules, there, there.units[unit.name], tile):
            return March((walk, opening), there, wakes=_woken(rules, view, [walk]))
    return None


def _then_open(rules: Ruleset, start: View, march: March, first: str, tile: Tile) -> March | None:
    """Add the opening, in the next round if nobody who is near enough can still act.

    A door also waits for an opener who can still move, since a fight may start behind it.
    """
    view, waits = march.after, list[None]()
    while len(waits) <= min(1, _rounds_to_spare(start) - march.rounds):
        for unit in sorted(view.own, key=lambda unit: unit.name != first):
            spent = tile in view.board.opaque and not rules.move_limits(view, unit).halves
            if not spent and (opening := _opening(rules, view, unit, tile)):
                return March((*march.orders, *waits, opening), view, march.left_behind, march.wakes)
        view, waits = _next_round(rules, view), [*waits, None]
    return None


def _rounds_to_spare(view: View) -> int:
    """Return how many turns can be ended with no draw, and no deadline missed."""
    before_deadline = (view.board.deadline or inf) - view.round
    return int(min(DRAW_ROUNDS - 1 - view.quiet_rounds, before_deadline))


def _next_round(rules: Ruleset, view: View) -> View:
    ending = Option("", "", NOWHERE, rules.end_turn(view))
    return at_turn_start(rules, after_success(rules, view, ending), view.side)


def _gather(rules: Ruleset, view: View, unit: Unit, tile: Tile, places: list[Tile]) -> March | None:
    """Keep clear of sleepers, and in ranks, unless only giving that up gets the party there."""
    prop, dangerous = shut_prop(view, tile), _dangerous(rules, view, unit)
    noisy = set[Tile]().union(*waking_tiles(rules, view, unit).values())
    fighters = [each.name for each in view.own if each.role not in (Role.SHOOTER, Role.CASTER)]
    for barred in [dangerous | noisy, dangerous] if noisy else [dangerous]:
        away = _distances(rules, view, places, barred)
        if unit.tile not in away:
            continue
        for front in (fighters if prop and prop.opaque else [unit.name], list(view.units)):
            if march := _Party(rules, view, tile, away, barred, front).march():
                return march
    return None


def _distances(rules: Ruleset, view: View, places: list[Tile], barred: set[Tile]) -> dict[Tile, int]:
    """Return the half-points of walking from each tile to the nearest of some places."""
    steps, own = rules.walking(view.board), {unit.tile for unit in view.own}
    closed = barred.union(unit.tile for unit in view.units.values()) - own

    def backward(spent: int, tile: Tile, _: None) -> Iterator[tuple[int, Tile, None]]:
        if tile == NOWHERE:
            yield from ((0, place, None) for place in places if place not in closed)
            return
        for other in neighbours(tile):
            if other not in closed and (halves := steps.halves(other, tile)):
                yield spent + halves, other, None

    return {tile: spent for spent, tile, _ in dijkstra((0, NOWHERE, None), backward)}


class _Party:
    """Walks everyone down a field of distances. Those not in `front` stop a step short."""

    def __init__(
        self,
        rules: Ruleset,
        view: View,
        tile: Tile,
        away: dict[Tile, int],
        barred: set[Tile],
        front: Collection[str],
    ) -> None:
        self._rules, self._view, self._tile, self._away, self._barred = rules, view, tile, away, barred
        self._ranks = {unit.name: 0 if unit.name in front else STEP for unit in view.own if unit.tile in away}
        self._length = STEP * max(len(self._ranks) - 1, 2)
        """Of the party in single file."""

    def march(self) -> March | None:
        start, orders = self._view, list[Option | None]()
        arrived: March | None = None
        behind = tuple(unit.name for unit in start.own if unit.name not in self._ranks)
        for rounds in range(_rounds_to_spare(start) + 1):
            walks = self._one_turn()
            if rounds and not walks:
                break
            orders += walks
            distances = [self._distance(name) for name in self._ranks]
            if min(distances) == 0:
                arrived = March(tuple(orders), self._view, behind, _woken(self._rules, start, orders))
                if max(distances) <= self._length:
                    break
            orders.append(None)
            self._view = _next_round(self._rules, self._view)
        return arrived

    def _distance(self, name: str) -> int:
        return self._away[self._view.units[name].tile]

    def _one_turn(self) -> list[Option]:
        rules, units = self._rules, self._view.units
        # The quick wait for the slow, so that an event never finds the party strung out.
        hindmost = max(
            self._distance(name) - rules.move_limits(self._view, units[name]).halves for name in self._ranks
        )
        wanted = {
            name: max(rank, min(hindmost - self._length + rank, self._distance(name)))
            for name, rank in self._ranks.items()
        }
        walks: list[Option] = []
        count = -1
        # One who was hemmed in may be free once the others have moved.
        while count < len(walks):
            count = len(walks)
            for name in sorted(self._ranks, key=lambda name: (self._distance(name), self._ranks[name])):
                if walk := self._walk(self._view.units[name], wanted[name]):
                    walks.append(walk)
                    self._view = after_success(rules, self._view, walk)
        return walks

    def _walk(self, unit: Unit, wanted: int) -> Option | None:
        def miss(tile: Tile) -> float:
            return abs(self._away.get(tile, inf) - wanted)

        limits = self._rules.move_limits(self._view, unit)
        routes = limits._replace(barred=self._barred.union(limits.barred)).routes()
        best = min(
            routes,
            key=lambda tile: (miss(tile), routes[tile].halves, distance_squared(tile, self._tile), tile),
            default=unit.tile,
        )
        # Nobody waits for the others under a falling roof.
        better = miss(best) < miss(unit.tile) or (unit.tile in self._barred and best != unit.tile)
        return self._rules.move_along(self._view, unit, routes[best].path) if better else None
