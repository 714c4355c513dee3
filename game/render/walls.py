"""A dungeon's walls are cut down, as in a doll's house, where they stand between the camera and a floor."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.level.board import HOLE, MAX_HEIGHT, Board
from game.level.caching import per_board
from game.level.grid import Tile
from game.render.camera import HALF_HEIGHT, turned
from game.terms import Biome

WALL = "wall"
WALL_TOP = 100
"""How far a whole wall rises over its tile, in pixels at zoom 1."""
CLEARANCE = 128
"""How far below a floor a whole wall must end, or it would be a stray tower between two rooms."""
LINE_OF_SIGHT = tuple((-x, -y) for x in range(6) for y in range(6) if abs(x - y) <= 1 and x + y)
"""The tiles that one may hide, in view axes."""
IN_FRONT = ((1, 0), (0, 1))

Heights = NDArray[np.int64]


def lowered(board: Board, rotation: int) -> Board:
    """Return a board with the ground under its near walls sunk, so that their stumps hide no floor.

    Floors keep their heights. A wall stays within a level of a floor in front of it, which would otherwise
    hide it, and seem to end in an open drop.
    """
    walls = _walls(board)
    if not walls.any():
        return board
    highest = np.full(walls.shape, MAX_HEIGHT)
    for _, depth, floors in _floors_behind(board, rotation):
        clear = floors + max(depth - 2 * HALF_HEIGHT, 0) // board.looks.level_pixels
        highest = np.where(floors == HOLE, highest, np.minimum(highest, clear))
    for side in IN_FRONT:
        highest = np.maximum(highest, _beside(_floors(board), side, rotation) - 1)
    sunk = walls & (board.heights > highest)
    return replace(board, heights=np.where(sunk, highest, board.heights)) if sunk.any() else board


@per_board(8)
def hiding_floor(board: Board, rotation: int) -> NDArray[np.bool_]:
    """Return, indexed [y, x], where a whole wall would hide a floor, or nearly."""
    hiding = np.zeros(board.heights.shape, np.bool_)
    walls = np.where(_walls(board), board.heights, HOLE).astype(np.int64)
    for (x, y), depth, floors in _floors_behind(board, rotation):
        top = (board.heights - floors) * board.looks.level_pixels + WALL_TOP
        hides = (floors != HOLE) & (top + CLEARANCE > depth)
        if x + y == -1:
            # A doorway is seen from the front. Cutting the wall beside it would leave a gap.
            hides &= _beside(walls, (2 * x, 2 * y), rotation) == HOLE
        hiding |= hides
    return hiding


def is_cut_down(board: Board, tile: Tile) -> bool:
    """Say whether a tile's piece is one that is cut down wherever it would hide a floor."""
    return board.biome is Biome.DUNGEON and board.looks.pieces.get(tile) == WALL


def _walls(board: Board) -> NDArray[np.bool_]:
    return board.mask(tile for tile in board.covers if is_cut_down(board, tile))


def _floors(board: Board) -> Heights:
    return np.where(board.mask([*board.blocked, *board.covers]), HOLE, board.heights).astype(np.int64)


def _floors_behind(board: Board, rotation: int) -> Iterator[tuple[Tile, int, Heights]]:
    """Yield each offset in the line of sight, how many pixels up the screen it is, and its floor's height."""
    floors = _floors(board)
    return ((each, -sum(each) * HALF_HEIGHT, _beside(floors, each, rotation)) for each in LINE_OF_SIGHT)


def _beside(heights: Heights, offset: Tile, rotation: int) -> Heights:
    dx, dy = map(int, turned(*offset, -rotation))
    (rows, columns), margin = heights.shape, max(abs(dx), abs(dy))
    return np.pad(heights, margin, constant_values=HOLE)[margin + dy :, margin + dx :][:rows, :columns]
