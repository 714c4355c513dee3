"""Which pieces stand between the camera and something that the player needs to see."""

from collections.abc import Iterable
from functools import lru_cache

from game.level.board import Board
from game.level.grid import Tile
from game.render.camera import HALF_HEIGHT, turned
from game.render.walls import is_cut_down
from game.terms import Cover

# Pixels at zoom 1: about how far a tall piece rises, and how much of a figure must be hidden to matter.
TALL_PIECE = 170
HIDDEN_ENOUGH = 30
FURTHEST = 5


def pieces_hiding(board: Board, tiles: Iterable[Tile], rotation: int) -> frozenset[Tile]:
    """Return the tall pieces that are straight in front of any of some tiles, and rise over them."""
    return _hiding(board, frozenset(tiles), rotation)


@lru_cache(maxsize=1)
def _hiding(board: Board, tiles: frozenset[Tile], rotation: int) -> frozenset[Tile]:
    dx, dy = (int(step) for step in turned(1, 1, -rotation))
    hiding = set()
    for x, y in tiles:
        for steps in range(1, FURTHEST + 1):
            piece = (x + steps * dx, y + steps * dy)
            if board.covers.get(piece) is Cover.FULL and not is_cut_down(board, piece):
                rise = (board.height(piece) - board.height((x, y))) * board.looks.level_pixels
                if TALL_PIECE + rise - steps * 2 * HALF_HEIGHT > HIDDEN_ENOUGH:
                    hiding.add(piece)
    return frozenset(hiding)
