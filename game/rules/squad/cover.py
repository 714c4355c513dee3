"""Which pieces shield a unit, and from whom."""

from game.level.board import Board
from game.level.grid import STRAIGHT, Tile
from game.terms import Cover, Way


def cover_around(board: Board, tile: Tile) -> dict[Tile, Cover]:
    """Return the pieces that shield a tile, by the direction they lie in."""
    if board.way(tile) is Way.LADDER:
        return {}
    beside = {(dx, dy): (tile[0] + dx, tile[1] + dy) for dx, dy in STRAIGHT}
    return {
        direction: board.covers.get(piece, Cover.HALF)
        for direction, piece in beside.items()
        if (piece in board.covers or piece in board.barricades) and board.height(piece) == board.height(tile)
    }


def cover_against(board: Board, tile: Tile, shooter: Tile) -> Cover | None:
    """Return the best piece on the shooter's side of a tile."""
    east, south = shooter[0] - tile[0], shooter[1] - tile[1]
    facing = {cover for (dx, dy), cover in cover_around(board, tile).items() if dx * east + dy * south > 0}
    return Cover.FULL if Cover.FULL in facing else Cover.HALF if facing else None
