"""The best that one unit can do with the rest of its turn: a tile to go to, and an action to take there."""

from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.ai.estimates.board_arrays import Cells, Field
from game.ai.estimates.building import far_ends
from game.ai.estimates.distance_fields import OPENING_HALVES
from game.ai.planning.ability_tiles import tiles_to_try
from game.ai.planning.behaviours import behaves_as, is_on_patrol, may_go, rush, walk_on
from game.ai.planning.destinations import Destination, destination, mission
from game.ai.planning.tile_scores import TileScores
from game.ai.situation import NEAREST, Situation, nearest
from game.ai.values import option_values
from game.ai.values.effect_values import outcome
from game.ai.values.option_values import Plan, best, best_of_targets, best_stance, best_strike
from game.level.grid import Tile
from game.rules.forecast import after_success, leads_to
from game.rules.geometry.paths import Route
from game.rules.model.changes import changed_by
from game.rules.model.events import EscapeSet, Gait, MeterSet, Stepped
from game.rules.model.options import Option
from game.rules.model.units import PINNED, Unit
from game.terms import BehaviourKind, Side

# As shares of the unit's own worth. A move must gain more than these, so nobody shuffles between equal tiles.
LEAST_GAIN = 0.004
EFFORT_PER_HALF = 0.0003
# A side that has waited long walks on to a braced pike after all.
PRESSING_ON = 0.3
WAY_BUILT = 0.1
SHORT_CUT = 12
"""In half-points: how much nearer its goal a way must bring a unit, to be worth building."""


def plan_for(situation: Situation, unit: Unit, actions: list[Option]) -> Plan:
    """Return a unit's best plan. Its value is what it gains over standing idle."""
    plan = _Planner(situation, unit, actions).plan()
    escape = (
        next((option for option in actions if leads_to(option, EscapeSet)), None)
        if PINNED in unit.statuses
        else None
    )
    if escape is None:
        return plan
    rules = situation.rules
    free = Situation(rules, after_success(rules, situation.view, escape), situation.skill)
    freed = free.view.units[unit.name]
    loose = _Planner(free, freed, free.actions(freed)).plan()
    if loose.order and loose.value > plan.value + situation.skill.breaking_away * situation.kind(unit).worth:
        return Plan(loose.value, escape)
    return plan


class _Planner:
    def __init__(self, situation: Situation, unit: Unit, actions: list[Option]) -> None:
        self._situation, self._unit, self._actions = situation, unit, actions
        self._rules, self._view = situation.rules, situation.view
        self._scores = TileScores(situation, unit)
        self._stride = self._rules.stride(unit)
        self._strike = best_strike(situation, self._view, actions)

    def plan(self) -> Plan:
        situation, unit = self._situation, self._unit
        in_harm = situation.view.props and situation.hazards(unit.side).item(situation.arrays.cell(unit.tile))
        if self._strike.order and not situation.skill.repositions and not in_harm:
            return self._strike
        if not situation.is_fresh(unit) and not self._rules.routes(self._view, unit, dash=True):
            return self._staying()
        if behaves_as(unit, BehaviourKind.GUARD) or is_on_patrol(situation, unit):
            return self._on_duty(bool(in_harm))
        rushing = behaves_as(unit, BehaviourKind.RUSH)
        task = rush(situation, unit) if rushing else mission(situation, unit)
        # Most turns in a fight need no destination: there is an attack to be had within a stride.
        if task is None and self._scores.within_a_turn():
            plan = self._best(self._rules.routes(self._view, unit, dash=False), None, bold=True)
            if plan.strikes:
                return plan
        task = task or destination(situation, unit)
        if task is None and not self._scores.within_a_turn() and not in_harm:
            return self._staying()
        # With nobody in sight it goes a stride at a time, to have an action left for what it finds.
        dash = bool(situation.foes) or not self._stride or (task is not None and task.urgency > 1)
        return self._best(self._rules.routes(self._view, unit, dash), task, bold=task is not None)

    def _on_duty(self, in_harm: bool) -> Plan:
        """Attack or get out of harm's way from near here, and otherwise keep to the post or the line."""
        situation, unit = self._situation, self._unit
        if in_harm or self._scores.within_a_turn():
            routes = self._rules.routes(self._view, unit, dash=False)
            plan = self._best({tile: way for tile, way in routes.items() if may_go(unit, tile)}, None, True)
            if plan.strikes or in_harm:
                return plan
        if route := walk_on(situation, unit):
            return Plan(LEAST_GAIN * self._scores.worth, self._rules.move_along(self._view, unit, route.path))
        return self._staying()

    @cached_property
    def _neighbourhood(self) -> dict[str, Unit]:
        """The units that a supposed move is weighed among. The order after the real move sees them all."""
        unit, everyone = self._unit, self._view.units.values()
        sides = ([each for each in everyone if each.side is side] for side in Side)
        return {each.name: each for units in sides for each in nearest(units, unit.tile, NEAREST + 1)}

    def _staying(self) -> Plan:
        stance = best_stance(self._situation, self._unit, self._actions)
        return best(plan for plan in (self._strike, stance) if plan.order)

    def _best(self, routes: Mapping[Tile, Route], task: Destination | None, bold: bool) -> Plan:
        situation, unit, scores = self._situation, self._unit, self._scores
        crossings = [
            option
            for option in self._actions
            if option.path and not option.target and may_go(unit, option.tile)
        ]
        built = (
            [(option, tile) for option in self._actions for tile in far_ends(self._rules, self._view, option)]
            if task
            else []
        )
        tiles = [unit.tile, *(option.tile for option in crossings), *(tile for _, tile in built), *routes]
        cells = situation.arrays.cells(tiles)
        standing = scores.standing(cells, task, bold)
        standing -= standing[0]
        attack = scores.attack(cells)
        plans = [self._staying()]
        for index, option in enumerate(crossings, 1):
            gain = option.chance * float(standing[index] + attack[index])
            value = gain + outcome(situation, self._view, option) - LEAST_GAIN * scores.worth
            plans.append(Plan(value, option, strikes=bool(attack[index])))

        for index, (option, _) in enumerate(built, 1 + len(crossings)):
            # A way is worth the ground beyond it, which is no nearer for as long as the unit only walks.
            if task is not None and task.away[cells[0]] - task.away[cells[index]] >= SHORT_CUT:
                gain = float(standing[index]) + outcome(situation, self._view, option)
                plans.append(Plan(max(gain, 0) + WAY_BUILT * scores.worth, option))

        plans += self._openings(task) if task else ()
        walks = slice(1 + len(crossings) + len(built), None)
        halves = np.array([route.halves for route in routes.values()])
        tiles, attack = tiles[walks], attack[walks] * (halves <= self._stride)
        standing = standing[walks] - scores.worth * (LEAST_GAIN + EFFORT_PER_HALF * halves)
        if traps := situation.traps:
            # A trap ends the walk, so a tile beyond one is not reached.
            standing[[not traps.isdisjoint(route.path[:-1]) for route in routes.values()]] = -np.inf
        if self._stride and not situation.is_fresh(unit):
            # One who walks on after a first leg does not double back.
            onward = task.away[cells[walks]] < task.away[cells[0]] if task else False
            standing[~(onward | (attack > 0))] = -np.inf
        shortlist = list(self._shortlist(tiles, standing + attack, halves <= self._stride))
        if situation.skill.coordinates:
            shortlist += self._one_for_each_target(cells[walks], standing, halves <= self._stride)
        for index in dict.fromkeys(shortlist):
            plans.append(self._going(routes[tiles[index]], float(standing[index])))
        return best_of_targets(plans)

    def _openings(self, task: Destination) -> Iterator[Plan]:
        """Yield a plan to open each prop that stands in the unit's way."""
        away, cell = task.away, self._situation.arrays.cell
        for option in self._situation.openers(self._unit):
            if away[cell(option.tile)] + OPENING_HALVES < away[cell(self._unit.tile)]:
                yield Plan(WAY_BUILT * self._scores.worth, option)

    def _one_for_each_target(
        self, cells: Cells, standing: Field, in_stride: NDArray[np.bool_]
    ) -> Iterator[int]:
        for attack in self._scores.attacks(cells):
            promise = np.where(in_stride & (attack > 0), standing + attack, -np.inf)
            if np.isfinite(promise).any():
                yield int(promise.argmax())

    def _shortlist(self, tiles: list[Tile], promise: Field, in_stride: NDArray[np.bool_]) -> Iterator[int]:
        ranked = np.argsort(-promise, kind="stable")
        yield from ranked[: self._situation.skill.shortlist].tolist()
        near = {tiles[index]: index for index in ranked[in_stride[ranked]].tolist()}
        yield from map(near.__getitem__, tiles_to_try(self._situation, self._unit, list(near)))

    def _going(self, route: Route, standing: float) -> Plan:
        """Work out one move in full, with the action that would follow it."""
        situation, rules, moved = self._situation, self._rules, self._unit
        move = rules.move_along(self._view, moved, route.path)
        fire, stopped = option_values.reaction_fire(situation, moved, route.path)
        if stopped:
            value = fire + min(standing, 0) + PRESSING_ON * self._scores.worth * (situation.boldness - 1)
        else:
            value = standing + situation.skill.caution * fire
        if move.ends_turn or stopped:
            return Plan(value, move)
        last = Stepped(moved.name, (moved.tile, *route.path)[-2], move.tile, Gait.WALK)
        for event in (*(each for each in move.effects if isinstance(each, MeterSet)), last):
            moved = changed_by(moved, event)
        there = replace(self._view, units={**self._neighbourhood, moved.name: moved})
        actions = situation.actions(moved, there)
        strike = best_strike(situation, there, actions)
        gain = strike.value or option_values.best_watch(situation, moved, actions)
        return strike._replace(
            value=value + gain + option_values.pinning(situation, there, moved), order=move
        )
