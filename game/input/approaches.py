"""A walk and an ability as one order: the tiles from which a unit could use it, and which is best."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from game.analysis.hazards import dangers_of
from game.analysis.sleepers import waking_tiles
from game.level.grid import Tile, squares_apart
from game.rules.abilities.targeting import attacks_on, target_kind
from game.rules.forecast import after_success, at_turn_start, prospects
from game.rules.model.options import MOVE, Option, offered
from game.rules.model.units import ASLEEP, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.rules.vision import unit_sees

# What a tile is judged by, in points of damage done.
KILL = 4
SURE_HIT = 2
"""So that the odds also count for an ability that does no damage."""
HARM_TO_A_FRIEND = -3
CERTAIN_DANGER = -100
"""A trap or a fire is chosen only where no other tile will do."""
REACTION = -3
SLEEPER_WOKEN = -1
SURE_RETURN_FIRE = -1.5
LEVEL, COVER, POINT_OF_MOVEMENT = 0.1, 0.05, -0.02
"""These only settle which of two like tiles is better."""


class Approach(NamedTuple):
    move: Option
    then: Option
    """The ability, at the odds that it has once the move is made."""
    view: View
    """As it would be between the two."""


class Approaches:
    """All of one unit's approaches. Nothing is worked out until it is asked for, and then only once."""

    def __init__(self, rules: Ruleset, view: View, unit: Unit, options: Sequence[Option]) -> None:
        self._rules, self._view, self._unit, self._options = rules, view, unit, options
        self._found: dict[str, dict[str, list[Approach]]] = {}
        self._ranked: dict[tuple[str, str], list[Approach]] = {}
        self._safeties: dict[Tile, float] = {}

    def actions_on(self, target: Unit) -> dict[str, Option]:
        """Return what some walk would let the unit do to another, each at its best odds."""
        return {
            action: max((each.then for each in found), key=lambda option: option.chance)
            for action, found in self._unranked(target).items()
        }

    def targets_of(self, action: str) -> list[Unit]:
        """Return the units that some walk would bring in reach of an ability."""
        ability = self._rules.content.abilities.get(action)
        return [
            other
            for other in self._view.units.values()
            if ability and other != self._unit and target_kind(self._unit, other) is ability.target
            if action in self._unranked(other)
        ]

    def has_targets(self, action: str) -> bool:
        return bool(self.targets_of(action))

    def ranked(self, action: str, target: Unit) -> list[Approach]:
        """Return one approach for each tile that will do, the best first."""
        key = action, target.name
        if key not in self._ranked:
            self._ranked[key] = sorted(self._unranked(target).get(action, ()), key=self._worth, reverse=True)
        return self._ranked[key]

    def _unranked(self, target: Unit) -> dict[str, list[Approach]]:
        if target.name not in self._found:
            found = self._found[target.name] = {}
            for approach in self._search(target):
                found.setdefault(approach.then.action, []).append(approach)
        return self._found[target.name]

    def _search(self, target: Unit) -> Iterator[Approach]:
        rules = self._rules
        for move, view in self._arrivals:
            unit = view.units[self._unit.name]
            if squares_apart(unit.tile, target.tile) <= rules.sight_range(view.board, unit):
                for option in offered(rules.rulings_on(view, unit, view.units[target.name])):
                    # What is aimed at the ground has the cursor for that, and so cannot spare it for a tile.
                    if option.target == target.name:
                        yield Approach(move, option, view)

    @cached_property
    def _arrivals(self) -> list[tuple[Option, View]]:
        """Each walk that leaves an action, with the view at its end."""
        found = []
        for move in self._options:
            if move.action == MOVE and not move.ends_turn:
                view = after_success(self._rules, self._view, move)
                for woken in (view.units[name] for name in self._woken_at(move.tile)):
                    view = view.with_unit(replace(woken, statuses=woken.statuses - {ASLEEP}))
                found.append((move, view))
        return found

    @cached_property
    def _waking(self) -> dict[str, frozenset[Tile]]:
        return waking_tiles(self._rules, self._view, self._unit)

    def _woken_at(self, tile: Tile) -> list[str]:
        return [name for name, tiles in self._waking.items() if tile in tiles]

    def _worth(self, approach: Approach) -> float:
        move, then, view = approach
        worth = SURE_HIT * then.chance
        for name, prospect in prospects(self._rules, view, then).items():
            harm = -prospect.expected if prospect.healing else prospect.expected + KILL * prospect.death
            friend = view.units.get(name, self._unit).side is self._unit.side
            worth += harm * (HARM_TO_A_FRIEND if friend else 1)
        if move.tile not in self._safeties:
            self._safeties[move.tile] = self._safety(move)
        return worth + self._safeties[move.tile]

    def _safety(self, move: Option) -> float:
        rules, board, tile = self._rules, self._view.board, move.tile
        dangers = dangers_of(rules, self._view, move)
        return (
            sum(CERTAIN_DANGER if danger.certain else REACTION for danger in dangers)
            + SLEEPER_WOKEN * len(self._woken_at(tile))
            + SURE_RETURN_FIRE * self._return_fire(tile)
            + LEVEL * rules.level(board, tile)
            + COVER * len(rules.cover_around(board, tile))
            + POINT_OF_MOVEMENT * move.cost
        )

    def _return_fire(self, tile: Tile) -> float:
        """Return how many hits to expect on a tile, from the known enemies as they stand."""
        rules, unit = self._rules, replace(self._unit, tile=tile)
        view = self._enemys_turn.with_unit(unit)
        return sum(
            max((option.chance for option in attacks_on(rules, view, foe, unit)), default=0.0)
            for foe in view.own
            if unit_sees(rules, view.board, foe, tile)
        )

    @cached_property
    def _enemys_turn(self) -> View:
        return at_turn_start(self._rules, self._view, self._unit.side.opponent)
