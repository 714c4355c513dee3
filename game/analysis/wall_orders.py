"""Asks the rules for the orders, other than walking, that take a unit to another tile."""

from msgspec.structs import replace

from game.level.board import Board
from game.level.grid import Tile, neighbours
from game.rules.geometry.paths import StepTable
from game.rules.model.options import Option
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import NO_TILES, Ruleset


def fixed_moves(rules: Ruleset, unit: Unit) -> tuple[str, ...]:
    """Return the abilities that the fixed rules work and that are no attacks, such as a jump or an escape."""
    abilities, attacks = rules.content.abilities, rules.attacks(unit)
    return tuple(name for name in unit.abilities if not abilities[name].effects and name not in attacks)


def options_with(rules: Ruleset, view: View, unit: Unit, abilities: tuple[str, ...]) -> list[Option]:
    """Return a unit's options with some of its abilities, which costs far less than listing them all."""
    limited = replace(unit, profile=replace(unit.profile, abilities=abilities), granted=())
    return rules.actions(view, limited, NO_TILES)


def is_by_a_wall(board: Board, steps: StepTable, tile: Tile) -> bool:
    """Say whether there is ground beside a tile that no step leads to."""
    joined = steps.steps_from(tile)
    return any(other not in joined and board.standable(other) for other in neighbours(tile))
