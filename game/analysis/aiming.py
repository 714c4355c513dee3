"""Which tiles to suggest for an ability that is aimed at the ground."""

from collections.abc import Sequence
from functools import cached_property

from game.analysis.chain import chain_of
from game.analysis.hazards import blast_area, is_mark
from game.analysis.side_view import section
from game.level.grid import Tile, distance_squared
from game.rules.forecast import forecast
from game.rules.model.events import StatusSet
from game.rules.model.options import Option
from game.rules.model.props import Prop
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.rules.vision import unit_sees

MOST_WEIGHED = 30
"""Of the tiles nearest to an enemy. Forecasting hundreds would be felt."""
MOST_LINES = 12
KILL, CAUGHT = 4, 2
"""In points of damage: a kill, and a unit that gets a status or is left in harm's way."""
FRIEND = -3
"""What harm to a friend counts for, against the same to an enemy."""


def suggestions(rules: Ruleset, view: View, options: Sequence[Option], cursor: Tile | None) -> list[Option]:
    """Return one ability's options, the most useful first. The cursor's leads if it does any good."""
    unit = view.units[options[0].unit]
    # Selecting a unit leaves the cursor on it.
    cursor = None if cursor == unit.tile else cursor
    board, weigher = view.board, _Weigher(rules, view, unit)
    marks = [foe.tile for foe in view.foes_of(unit)] + [
        each.tile for each in view.props.values() if each.target
    ]
    marks = marks or list(view.last_seen.values()) or [(board.columns // 2, board.rows // 2)]
    near = sorted(
        options,
        key=lambda option: (
            option.tile == unit.tile,
            min(distance_squared(mark, option.tile) for mark in marks),
        ),
    )
    first = {option.tile for option in near[:MOST_WEIGHED]} | {cursor}
    worth = {option.tile: weigher.worth(option) for option in near if option.tile in first}
    return sorted(
        near,
        key=lambda option: (
            option.tile not in worth,
            not (option.tile == cursor and worth[option.tile] > 0),
            -worth.get(option.tile, 0),
        ),
    )


class _Weigher:
    def __init__(self, rules: Ruleset, view: View, unit: Unit) -> None:
        self._rules, self._view, self._unit = rules, view, unit

    def worth(self, option: Option) -> float:
        view, total = self._view, 0.0
        found = forecast(self._rules, view, option)
        for name, prospect in found.prospects.items():
            harm = -prospect.expected if prospect.healing else prospect.expected + KILL * prospect.death
            total += harm * self._sign(view.units.get(name, self._unit))
        helps = self._rules.content.abilities[option.action].affects == "friends"
        for event, chance in found.events:
            if isinstance(event, StatusSet) and event.on and event.unit != option.unit:
                total += (
                    CAUGHT * chance * (1 if helps else self._sign(view.units.get(event.unit, self._unit)))
                )
        placed = chain_of(view, found).placed
        smoke = {prop.tile for prop in placed if prop.smoke}
        screened = sum(not smoke.isdisjoint(line) for line in self._lines) if smoke else 0
        return total + screened + sum(map(self._of_a_prop, placed))

    def _sign(self, unit: Unit) -> float:
        return FRIEND if unit.side is self._unit.side else 1

    def _of_a_prop(self, prop: Prop) -> float:
        rules, view, unit = self._rules, self._view, self._unit
        kind = rules.content.props[prop.type]
        if prop.cover:
            (x, y), (dx, dy) = unit.tile, (prop.tile[0] - unit.tile[0], prop.tile[1] - unit.tile[1])
            beside = abs(dx) + abs(dy) == 1
            return beside * sum(
                dx * (foe.tile[0] - x) + dy * (foe.tile[1] - y) > 0 for foe in view.foes_of(unit)
            )
        tiles = (
            blast_area(rules, view.board, prop)
            if is_mark(rules, prop)
            else {prop.tile}
            if kind.stood_on
            else ()
        )
        return CAUGHT * sum(
            self._sign(each) for each in view.units.values() if each.tile in tiles and not each.downed
        )

    @cached_property
    def _lines(self) -> list[set[Tile]]:
        """For each enemy's line to a friend, the tiles on which smoke would block it."""
        rules, view, board = self._rules, self._view, self._view.board
        pairs = [
            (foe.tile, friend.tile)
            for friend in (self._unit, *view.friends_of(self._unit))
            for foe in view.foes_of(self._unit)
            if unit_sees(rules, board, foe, friend.tile)
        ]
        return [
            {
                each.tile
                for each in section(board, *ends).slices[1:-1]
                if board.height(each.tile) >= max(map(board.height, ends))
            }
            for ends in pairs[:MOST_LINES]
        ]
