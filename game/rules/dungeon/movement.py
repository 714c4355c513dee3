"""Walking: where a figure can go with the squares it has left."""

from game.level.board import Board
from game.level.grid import Tile, neighbours, squares_apart
from game.rules.dungeon.budget import squares
from game.rules.dungeon.levels import SQUARE, steps, walls_around
from game.rules.dungeon.pinning import pins, why_rooted
from game.rules.geometry.move_limits import MoveLimits
from game.rules.geometry.paths import Route, squeezes
from game.rules.model.events import MeterSet
from game.rules.model.options import MOVE, Option, Walk
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.refusals import why_not_free
from game.terms import Way
from game.text import tr, trn

# How many squares to look for a route, when explaining a refusal.
SEARCH_SQUARES = 40


def moves(view: View, unit: Unit) -> list[Option]:
    pinning = _pinning_tiles(view, unit)
    return [move(unit, route, tile in pinning) for tile, route in routes(view, unit).items()]


def routes(view: View, unit: Unit) -> dict[Tile, Route]:
    return move_limits(view, unit).routes()


def move_limits(view: View, unit: Unit) -> MoveLimits:
    halves = 0 if why_rooted(view, unit) else stride(unit)
    others = [tile for tile in _occupied(view) if tile != unit.tile]
    return MoveLimits(steps(view.board, unit), unit.tile, halves, others, _pinning_tiles(view, unit))


def stride(unit: Unit) -> int:
    return unit.left(Meter.SQUARES) * SQUARE


def move(unit: Unit, route: Route, into_pin: bool) -> Option:
    cost = route.halves // SQUARE
    left = 0 if into_pin else unit.left(Meter.SQUARES) - cost
    return Option(
        unit.name,
        MOVE,
        route.path[-1],
        (MeterSet(unit.name, Meter.SQUARES, left), Walk(unit.name, route.path)),
        cost=cost,
        path=route.path,
        price=trn("{count} square, ends pinned", "{count} squares, ends pinned", cost)
        if into_pin
        else squares(cost),
    )


def why_no_move(view: View, unit: Unit, tile: Tile) -> str:
    """Say why a tile that `moves` leaves out is not offered."""
    if reason := why_not_free(view, tile) or why_rooted(view, unit):
        return reason
    board, table = view.board, steps(view.board, unit)
    if squares_apart(unit.tile, tile) == 1 and (reason := why_too_narrow(board, unit.tile, tile)):
        return reason
    if tile in walls_around(board, unit):
        lower = min(unit.tile, tile, key=board.height)
        return (
            tr("A ledge is only a wall here.")
            if board.way(lower) is Way.LEDGE
            else tr("No stairway joins these tiles.")
        )
    left = unit.left(Meter.SQUARES)
    direct = table.reach(unit.tile, SEARCH_SQUARES * SQUARE).get(tile)
    if direct is None:
        return tr("No stairway leads there from nearby.")
    if direct.halves > stride(unit):
        return trn(
            "Too far: it takes {count} square, and {unit} has {left}.",
            "Too far: it takes {count} squares, and {unit} has {left}.",
            direct.halves // SQUARE,
            unit=unit.name,
            left=left,
        )
    if tile in table.reach(unit.tile, stride(unit), _occupied(view)):
        return tr("An enemy would pin {unit} on the way.", unit=unit.name)
    return tr("Other figures are in the way.")


def why_too_narrow(board: Board, origin: Tile, tile: Tile) -> str | None:
    return tr("The gap is too narrow to pass diagonally.") if squeezes(board, origin, tile) else None


def _occupied(view: View) -> list[Tile]:
    return [figure.tile for figure in view.units.values()]


def _pinning_tiles(view: View, unit: Unit) -> set[Tile]:
    return {
        tile
        for foe in view.foes_of(unit)
        if squares_apart(foe.tile, unit.tile) <= unit.left(Meter.SQUARES) + 1
        for tile in neighbours(foe.tile)
        if pins(view.board, foe, unit, tile)
    }
