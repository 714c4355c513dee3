"""What the selected unit is offered at each tile."""

from collections.abc import Mapping
from typing import NamedTuple

from game.analysis.background_tasks import BackgroundTask, TaskQueue
from game.analysis.exposure import preference
from game.analysis.itinerary import Itinerary
from game.analysis.route_planner import first_leg, survey
from game.level.grid import Tile
from game.rules.model.options import MOVE, Option, Refusal
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.text import tr


class Journey(NamedTuple):
    way: Itinerary
    first_leg: Option


class Offer:
    def __init__(self, rules: Ruleset, view: View, unit: Unit, everyones: Mapping[str, list[Option]]) -> None:
        self._rules, self._view, self.unit = rules, view, unit
        self._own = self.options = everyones[unit.name]
        self._from_friends = [
            option
            for name, options in everyones.items()
            if name != unit.name
            for option in options
            if option.target == unit.name and option.path
        ]
        self._planner = BackgroundTask(survey(rules, view, unit))
        self.waypoints: list[Option] = []
        """The move to each waypoint, by way of those before it."""

    def at(self, tile: Tile) -> list[Option]:
        """Return the unit's attacks on a tile, or its ways there, a friend's spell included."""
        name, occupant = self.unit.name, self._view.unit_at(tile)
        there = [option for option in (*self.options, *self._from_friends) if option.tile == tile]
        if occupant and occupant.side is not self.unit.side:
            attacks = (option for option in there if option.attack)
            return sorted(attacks, key=lambda option: preference(self._rules, self.unit, option))
        ways = (option for option in there if option.mover == name)
        return sorted(ways, key=lambda each: (each.action != MOVE, each.unit != name, -each.chance))

    def refusals_at(self, tile: Tile) -> list[Refusal]:
        on_offer = {option.action for option in self.at(tile)}
        refusals = self._rules.refusals(self._view, self.unit, tile)
        if self.waypoints and any(option.tile == tile and option.action == MOVE for option in self._own):
            refusals = [Refusal(MOVE, tr("That is too far by way of the waypoints.")), *refusals]
        return [refusal for refusal in refusals if refusal.action not in on_offer]

    def is_far(self, tile: Tile) -> bool:
        """Say whether a tile is free ground that no one order reaches."""
        free = self._view.board.standable(tile) and not self._view.unit_at(tile)
        return free and bool(self.options) and not self.waypoints and not self.at(tile)

    def journeys_to(self, tile: Tile) -> list[Journey]:
        """Return the ways to far ground; none until `ponder` has found them."""
        planner = self._planner.answer if self.is_far(tile) else None
        legs = (
            [(way, first_leg(self._rules, self._view, self.unit, way)) for way in planner.to(tile)]
            if planner
            else []
        )
        return [Journey(way, leg) for way, leg in legs if leg]

    def ponder(self, agenda: TaskQueue) -> bool:
        """Ask for the journeys, and say whether they are found."""
        return agenda.ask(self._planner) is not None

    def add_waypoint(self, tile: Tile) -> Refusal | None:
        move = next((option for option in self.at(tile) if option.action == MOVE), None)
        if move is None:
            return Refusal(MOVE, tr("A waypoint must be a tile that the unit can walk to."))
        if move not in self.waypoints:
            self.waypoints.append(move)
            self._reroute()
        return None

    def drop_waypoint(self) -> bool:
        if not self.waypoints:
            return False
        self.waypoints.pop()
        self._reroute()
        return True

    def _reroute(self) -> None:
        self.options = self._own
        if self.waypoints:
            rules, view, unit, last = self._rules, self._view, self.unit, self.waypoints[-1]
            onward = [
                rules.move_along(view, unit, path)
                for _, path in rules.move_limits(view, unit).routes(last.path).values()
            ]
            self.options = [
                last,
                *onward,
                *(option for option in self._own if option.action != MOVE),
            ]
