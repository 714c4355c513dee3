"""What units and sides see, under a ruleset's ranges."""

from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.rules.geometry.sight import tiles_seen
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset


def unit_sight(rules: Ruleset, board: Board, unit: Unit) -> frozenset[Tile]:
    return tiles_seen(board, unit.tile, rules.sight_range(board, unit))


def unit_sees(rules: Ruleset, board: Board, unit: Unit, tile: Tile) -> bool:
    # Most pairs on a board are out of range, and need no lines drawn.
    in_range = distance_squared(unit.tile, tile) <= rules.sight_range(board, unit) ** 2
    return in_range and tile in unit_sight(rules, board, unit)


def side_sight(rules: Ruleset, view: View) -> frozenset[Tile]:
    return frozenset().union(*(unit_sight(rules, view.board, unit) for unit in view.own))
