"""Follows a map's triggers as a player who sets off all that can be, and is never shut out by any."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from game.check.reachability import Reachability
from game.level.board import Board
from game.level.firing_order import FiringQueue, by_condition
from game.level.grid import Tile, neighbours
from game.level.layers import after_firing, changed_cells, relaid, with_cells, zones_without
from game.level.objects import Layer, Trigger
from game.level.paint import Cell
from game.rules.ruleset import Ruleset
from game.terms import Objective, Side, When


class Firing(NamedTuple):
    round: int
    """The earliest in which it can fire, or 0 before the battle starts."""
    places: frozenset[Tile]
    """Where the player must be to set it off. It is empty if that could be anywhere."""
    cells: Mapping[Tile, Cell]
    """Those that play otherwise once it has fired."""
    off: frozenset[int]
    arrivals: tuple[Layer, ...]
    """The layers that are present for the first time."""


class Walkthrough:
    def __init__(self, source: Board, rules: Ruleset) -> None:
        self.source, self._rules = source, rules
        self.fired: dict[int, Firing] = {}
        """The triggers that can fire, in an order in which they can."""
        self.awaited = source.absent(source.off_at_start)
        """In the end, the layers that can never be present."""
        self._off = self._never_shown = source.off_at_start
        self._ground, self._queue = source, FiringQueue(source.triggers)
        self._by_condition = by_condition(source)
        self._reached = frozenset[Tile]()
        self._reached_on: object = None
        self._looked_on: object = None
        self._anchors: set[Tile] = set()
        """Beside the party's start, where the player is known to get to."""
        self._sides: dict[str | int, Side | None] = {}
        self._chests: dict[int, Tile] = {}
        self._placed: dict[str | int, Tile] = {}
        self._by_place = {
            number: trigger
            for number, trigger in enumerate(source.triggers)
            if trigger.when in (When.ENTER, When.OPEN)
        }

        self._queue.add(self._by_condition.get((When.START, None), ()))
        self._fire_all(0)
        self.opening = self._ground = self._as_opened()
        """The board once its `start` triggers have fired."""
        for layer in (Layer("", source.spawns, source.props), *self._arrivals()):
            self._arrive(layer)
        for round_ in sorted({1, *(trigger.round for trigger in source.triggers)} - {0}):
            self._queue.add(self._by_condition.get((When.ROUND, round_), ()))
            self._play(round_)

    @cached_property
    def eventual(self) -> Board:
        """The board with all that triggers can open, and all the zones, units and props that they bring."""
        if not self.awaited and not self.source.zones:
            return self._ground
        layers = (
            replace(layer, spawns=(), props=()) if number in self.awaited else layer
            for number, layer in enumerate(self.source.layers)
        )
        zones = zones_without(self.source, self.awaited) if self.source.zones else {}
        return replace(self._ground, layers=tuple(layers), **zones)

    @property
    def last(self) -> Board:
        """The ground as the triggers leave it, with what they close as well."""
        return relaid(self.source, self.source, self.source.off_at_start, self._off)

    @property
    def later_objectives(self) -> list[Objective]:
        changes = (
            self.source.triggers[number].objective for number, each in self.fired.items() if each.round
        )
        return [objective for objective in changes if objective]

    @property
    def passed_through(self) -> frozenset[Tile]:
        """The player's whole reach, if the ground has changed so that `eventual` does not show all of it."""
        return self._reach() if self._anchors else frozenset()

    def reach_from(self, board: Board, tiles: Iterable[Tile] = ()) -> frozenset[Tile]:
        """Return where the player gets to on a board, from some tiles or else from the party's start."""
        return self._party.reach_from(board, list(tiles) or self.starts())

    @cached_property
    def _party(self) -> Reachability:
        return Reachability(self.opening, self._rules)

    def starts(self) -> list[Tile]:
        latecomers = (tile for name, tile in self._placed.items() if self._sides[name] is Side.PLAYER)
        return [*(unit.tile for unit in self._party.starters[Side.PLAYER]), *latecomers, *self._anchors]

    def _arrivals(self) -> list[Layer]:
        return [layer for firing in self.fired.values() for layer in firing.arrivals]

    def _as_opened(self) -> Board:
        board = relaid(self.source, self.source, self.source.off_at_start, self._off)
        chosen = [goal for number in self.fired if (goal := self.source.triggers[number].objective)]
        return replace(board, objective=chosen[-1]) if chosen else board

    def _play(self, round_: int) -> None:
        while True:
            self._fire_all(round_)
            # Places are looked at again only if there may be new ones in reach.
            if not self._by_place or self._looked_on == (self._ground, len(self._placed)):
                return
            self._looked_on = self._ground, len(self._placed)
            self._reach()
            ready = [number for number, trigger in self._by_place.items() if self._can_be_set_off(trigger)]
            self._queue.add(ready)
            for number in ready:
                del self._by_place[number]

    def _reach(self) -> frozenset[Tile]:
        if self._reached_on != (now := (self._ground, len(self._placed))):
            self._reached_on, self._reached = now, self._reached | self.reach_from(self._ground)
        return self._reached

    def _can_be_set_off(self, trigger: Trigger) -> bool:
        if self._places(trigger):
            return True
        sides = {self._sides[each] for each in trigger.subjects if each in self._sides}
        # An enemy may get where the player cannot, and a prop may be pushed there.
        others = sides - {Side.PLAYER} if trigger.subjects else {trigger.side} - {Side.PLAYER}
        return (
            trigger.when is When.ENTER and bool(others) and any(map(self._ground.is_ground, _area(trigger)))
        )

    def _places(self, trigger: Trigger) -> frozenset[Tile]:
        if trigger.when is When.OPEN:
            chests = (
                self._chests[key] for key in trigger.subjects if isinstance(key, int) and key in self._chests
            )
            return self._reached.intersection(tile for chest in chests for tile in neighbours(chest))
        sides = {self._sides.get(each) for each in trigger.subjects} or {trigger.side}
        if trigger.when is When.ENTER and Side.PLAYER in sides:
            return self._reached.intersection(_area(trigger))
        return frozenset()

    def _fire_all(self, round_: int) -> None:
        while (number := self._queue.pop(self.fired.keys(), self._never_shown)) is not None:
            trigger = self.source.triggers[number]
            # One that waited for another until its own moment had passed does not fire.
            if trigger.when not in (When.START, When.ROUND) or trigger.round == round_:
                self.fired[number] = self._fire(trigger, round_)

    def _fire(self, trigger: Trigger, round_: int) -> Firing:
        source, before = self.source, self._off
        self._off = after_firing(before, trigger)
        if self._off == before:
            return Firing(round_, self._places(trigger), {}, before, ())
        self._never_shown = self._never_shown.difference(trigger.show)
        awaited, self.awaited = self.awaited, source.absent(self._never_shown)
        arrivals = tuple(source.layers[number] for number in sorted(awaited - self.awaited))
        changes = changed_cells(source, source.absent(before), source.absent(self._off))
        cells = {tile: new for tile, (old, new) in changes.items() if not new.plays_like(old)}
        places = self._places(trigger)
        if round_:
            self._open_up(cells, places)
            for layer in arrivals:
                self._arrive(layer)
        return Firing(round_, places, cells, self._off, arrivals)

    def _open_up(self, cells: Mapping[Tile, Cell], places: frozenset[Tile]) -> None:
        """Take what a change opens, and leave what it only closes."""
        ground = self._ground
        kept = {tile: cell for tile, cell in cells.items() if cell.is_ground or not ground.is_ground(tile)}
        risky = {
            tile
            for tile, cell in kept.items()
            if ground.is_ground(tile)
            and (cell.height != ground.height(tile) or ground.ways.get(tile) not in (None, cell.way))
        }
        if risky and (risky := risky & self._reach()):
            # A rise may be a wall, or a stair, or a lift.
            if self.reach_from(with_cells(ground, kept), [*self.starts(), *places]) - self._reached:
                self._anchors |= places or risky
            else:
                kept = {tile: cell for tile, cell in kept.items() if tile not in risky}
        self._ground = with_cells(ground, kept) if kept else ground

    def _arrive(self, layer: Layer) -> None:
        conditions: list[tuple[When, str | int]] = []
        for spawn in layer.spawns:
            self._sides[spawn.name], self._placed[spawn.name] = spawn.side, spawn.tile
            conditions += [(When.SEEN, spawn.name), (When.DEATH, spawn.name)]
        for prop in layer.props:
            if prop.key and (kind := self._rules.content.props.get(prop.type)):
                self._sides[prop.key], self._placed[prop.key] = None, prop.tile
                conditions.append((When.SEEN, prop.key))
                if kind.opens:
                    self._chests[prop.key] = prop.tile
                else:
                    conditions.append((When.DEATH, prop.key))
        self._queue.add(number for each in conditions for number in self._by_condition.get(each, ()))


def _area(trigger: Trigger) -> Iterable[Tile]:
    left, top, columns, rows = trigger.area
    return product(range(left, left + columns), range(top, top + rows))
