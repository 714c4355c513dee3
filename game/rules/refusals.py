"""Reasons for a refusal that are the same under every ruleset."""

from game.level.board import HOLE, Board
from game.level.grid import Tile, distance_squared, squares_apart
from game.rules.geometry.sight import tiles_seen
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.text import tr, trn


def why_not_free(view: View, tile: Tile) -> str | None:
    """Say why nobody may stop on a tile, if so."""
    board = view.board
    if board.height(tile) == HOLE:
        return tr("There is no ground there.")
    if tile in board.covers or tile in board.obstacles:
        return tr("Something stands on that tile. Stop beside it instead.")
    if tile in board.blocked:
        return tr("Nobody can stand there.")
    if occupant := view.unit_at(tile):
        return tr("{unit} is standing there.", unit=occupant.name)
    return None


def why_unseen(board: Board, unit: Unit, sight_range: int, target: Unit) -> str | None:
    """Say why a unit does not itself see a target, if so."""
    if distance_squared(unit.tile, target.tile) > sight_range**2:
        return trn(
            "Out of sight: {unit} sees {count} tile from here.",
            "Out of sight: {unit} sees {count} tiles from here.",
            sight_range,
            unit=unit.name,
        )
    # Lines are symmetric. Asking from the target's end lets every tile that a unit weighs share one field.
    if unit.tile not in tiles_seen(board, target.tile, sight_range):
        return tr("The line from {unit} to {target} is blocked.", unit=unit.name, target=target.name)
    return None


def in_range(origin: Tile, tile: Tile, reach: int) -> bool:
    """Range is a flat circle, except that every neighbour is within 1."""
    return distance_squared(origin, tile) <= reach**2 or (reach == 1 and squares_apart(origin, tile) == 1)


def why_out_of_range(unit: Unit, reach: int | None, tile: Tile) -> str | None:
    if reach is None or in_range(unit.tile, tile, reach):
        return None
    return trn("Out of range: it reaches {count} tile.", "Out of range: it reaches {count} tiles.", reach)


def why_levels_apart(levels: int, most: int) -> str | None:
    if abs(levels) <= most:
        return None
    return trn(
        "Out of reach: {count} level apart, and a blow reaches {most}.",
        "Out of reach: {count} levels apart, and a blow reaches {most}.",
        abs(levels),
        most=most,
    )
