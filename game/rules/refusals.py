"""Reasons for a refusal that are the same under every ruleset."""

from game.level.board import HOLE, Board
from game.level.grid import Tile, distance_squared
from game.rules.geometry.sight import tiles_seen
from game.rules.model.units import Unit
from game.rules.model.view import View


def why_not_free(view: View, tile: Tile) -> str | None:
    """Say why nobody may stop on a tile, if so."""
    board = view.board
    if board.height(tile) == HOLE:
        return "There is no ground there."
    if tile in board.covers:
        return "Something stands on that tile. Stop beside it instead."
    if tile in board.blocked:
        return "Nobody can stand there."
    if occupant := view.unit_at(tile):
        return f"{occupant.name} is standing there."
    return None


def why_unseen(board: Board, unit: Unit, sight_range: int, target: Unit) -> str | None:
    """Say why a unit does not itself see a target, if so."""
    if distance_squared(unit.tile, target.tile) > sight_range**2:
        return f"Out of sight: {unit.name} sees {sight_range} tiles from here."
    # Lines are symmetric. Asking from the target's end lets every tile that a unit weighs share one field.
    if unit.tile not in tiles_seen(board, target.tile, sight_range):
        return f"The line from {unit.name} to {target.name} is blocked."
    return None


def why_out_of_range(unit: Unit, reach: int | None, target: Unit) -> str | None:
    if reach is not None and distance_squared(unit.tile, target.tile) > reach**2:
        return f"Out of range: it reaches {reach} tiles."
    return None
