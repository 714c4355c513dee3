"""Where a unit must stand to use a rope that is tied."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.level.grid import Tile, neighbours
from game.rules.forecast import at_turn_start, leads_to
from game.rules.model.events import Tether, TetherSet
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import NO_TILES, Ruleset


class Footholds(NamedTuple):
    tether: Tether
    tiles: frozenset[Tile]
    """At the end that the unit would start from."""
    near: frozenset[Tile]
    """The tiles that it can be used from at either end."""


def footholds(rules: Ruleset, view: View, unit: Unit) -> Iterator[Footholds]:
    """Yield those of each tether that the unit does not stand at. The rules are asked about each tile."""
    board = view.board
    for tether in view.tethers:
        alone = at_turn_start(rules, replace(view, units={unit.name: unit}), unit.side)
        near = frozenset(
            tile
            for end in (tether.lower, tether.upper)
            for tile in (end, *neighbours(end))
            if board.standable(tile) and _can_cross(rules, alone, replace(alone.units[unit.name], tile=tile))
        )
        upper = rules.levels_above(board, unit.tile, tether.upper) >= 0
        level = rules.level(board, tether.upper if upper else tether.lower)
        if unit.tile not in near:
            tiles = (tile for tile in near if rules.level(board, tile) == level and not view.unit_at(tile))
            yield Footholds(tether, frozenset(tiles), near)


def _can_cross(rules: Ruleset, view: View, unit: Unit) -> bool:
    options = rules.actions(view.with_unit(unit), unit, NO_TILES)
    return any(option.path and leads_to(option, TetherSet) for option in options)
