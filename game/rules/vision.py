"""What units and sides see, under a ruleset's ranges."""

from collections.abc import Callable, Iterable

from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.rules.geometry.sight import tiles_seen
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side


def unit_sight(rules: Ruleset, board: Board, unit: Unit) -> frozenset[Tile]:
    return tiles_seen(board, unit.tile, rules.sight_range(board, unit))


def unit_sees(rules: Ruleset, board: Board, unit: Unit, tile: Tile) -> bool:
    # Most pairs on a board are out of range, and need no lines drawn.
    in_range = distance_squared(unit.tile, tile) <= rules.sight_range(board, unit) ** 2
    return in_range and tile in unit_sight(rules, board, unit)


def side_sees(rules: Ruleset, board: Board, units: Iterable[Unit], side: Side) -> Callable[[Tile], bool]:
    """Return a test of whether a side sees a tile. The downed and the sleeping see nothing."""
    eyes = [
        (unit.tile, rules.sight_range(board, unit)) for unit in units if unit.side is side and unit.active
    ]

    def sees(tile: Tile) -> bool:
        x, y = tile
        return any(
            tile in tiles_seen(board, eye, reach)
            for eye, reach in eyes
            if (eye[0] - x) ** 2 + (eye[1] - y) ** 2 <= reach * reach
        )

    return sees


def side_sight(rules: Ruleset, view: View) -> frozenset[Tile]:
    return frozenset().union(*(unit_sight(rules, view.board, unit) for unit in view.own))
