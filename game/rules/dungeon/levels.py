"""Levels, the stairways that join them, and the rooms that have one."""

from collections.abc import Mapping

from game.level.board import Board
from game.level.caching import per_board
from game.level.grid import Tile, neighbours
from game.rules.geometry.paths import StepTable, step_table
from game.rules.model.events import Gait
from game.rules.model.units import Unit
from game.terms import Role, Side, Way

SQUARE = 2
"""One square, in the half-points that paths count."""
LADDER_SQUARES = 2


def level(board: Board, tile: Tile) -> int:
    """Return a tile's level. A ramp counts as the floor that it leads up to."""
    return board.height(tile) + (board.ways.get(tile) is Way.RAMP)


def levels_up(board: Board, origin: Tile, tile: Tile) -> int:
    return level(board, tile) - level(board, origin)


def is_wallcrawler(role: Role, side: Side) -> bool:
    return role is Role.CRAWLER and side is Side.ENEMY


def walking(board: Board) -> StepTable:
    return step_table(board, _walk_price)


def steps(board: Board, unit: Unit) -> StepTable:
    return step_table(board, _crawl_price if is_wallcrawler(unit.role, unit.side) else _walk_price)


def _walk_price(rise: int, way: Way | None, diagonal: bool) -> int | None:
    if rise == 0 or (abs(rise) == 1 and way is Way.RAMP):
        return SQUARE
    if abs(rise) == 2 and way is Way.LADDER and not diagonal:
        return LADDER_SQUARES * SQUARE
    return None


def _crawl_price(rise: int, way: Way | None, diagonal: bool) -> int:
    return max(abs(rise), 1) * SQUARE


def gait(board: Board, origin: Tile, tile: Tile) -> Gait:
    if walking(board).halves(origin, tile) is None:
        return Gait.CRAWL
    return Gait.LADDER if abs(board.height(origin) - board.height(tile)) == 2 else Gait.WALK


def walls_around(board: Board, unit: Unit) -> Mapping[Tile, int]:
    """Return the standable neighbours on other levels that no step joins, each with its rise in levels."""
    return {} if is_wallcrawler(unit.role, unit.side) else _walls_around(board, unit.tile)


@per_board(4096)
def _walls_around(board: Board, origin: Tile) -> Mapping[Tile, int]:
    steps = walking(board)
    rises = {
        tile: levels_up(board, origin, tile)
        for tile in neighbours(origin)
        if board.standable(tile) and steps.halves(origin, tile) is None
    }
    return {tile: rise for tile, rise in rises.items() if rise}


def room_has_stairway(board: Board, tile: Tile) -> bool:
    """Say whether a tile's room holds a stairway. All ground outside the map's rooms is one more room."""
    stairways, any_outside = _stairways(board)
    rooms = [room for room in board.rooms if tile in room]
    return any(not stairways.isdisjoint(room) for room in rooms) if rooms else any_outside


@per_board(1)
def _stairways(board: Board) -> tuple[frozenset[Tile], bool]:
    """Return the ramps and ladders that lead somewhere, and whether any lies outside every room."""
    steps = walking(board)
    feet = frozenset(
        foot
        for foot in board.ways
        if any(board.height(top) > board.height(foot) and steps.halves(foot, top) for top in neighbours(foot))
    )
    return feet, bool(feet.difference(*board.rooms))
