"""Where the drawn ground is, for those who place figures and cameras."""

import numpy as np

from game.level.board import HOLE, Board
from game.level.grid import Tile
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, ZOOM_STEPS, Camera, Spot, turned
from game.render.terrain.slopes import Form, slope_of

# Pixels at zoom 1 beyond a tile's centre: room for the tallest tree, and for the slab under the board.
ABOVE = 190
BELOW = 140
BESIDE = 96
BORDER = 4
"""In pixels of the window, whatever the zoom."""


def standing_spot(board: Board, tile: Tile) -> Spot:
    """Return where the feet of a figure on a tile are: half way up, on a ramp."""
    lift = 0.0 if slope_of(board, tile).form is Form.FLAT else 0.5
    return Spot(tile[0], tile[1], board.height(tile) + lift)


def extent(board: Board) -> tuple[Tile, Tile]:
    """Return the first and last corners of a board. A crawl's are those of the rooms found so far."""
    rows, columns = np.nonzero(board.heights != HOLE) if board.explore else ((), ())
    if not len(rows):
        return (0, 0), (board.columns - 1, board.rows - 1)
    return (int(np.min(columns)), int(np.min(rows))), (int(np.max(columns)), int(np.max(rows)))


def middle_of(board: Board) -> Tile:
    (left, top), (right, bottom) = extent(board)
    return (left + right + 1) // 2, (top + bottom + 1) // 2


def same_ground(first: Board, second: Board) -> bool:
    """Say whether two moments of one board differ only in their props."""
    return np.array_equal(first.heights, second.heights) and all(
        getattr(first, part) == getattr(second, part) for part in ("ways", "covers", "blocked", "looks")
    )


def fit_camera(board: Board, size: tuple[int, int], rotation: int = 0) -> Camera:
    """Return the closest camera that shows the whole board. Its zoom is seldom one of the steps."""
    rows, columns = np.nonzero(board.heights != HOLE)
    (xx, xy), (yx, yy) = turned(1, 0, rotation), turned(0, 1, rotation)
    x, y = columns * xx + rows * yx, columns * xy + rows * yy
    across, feet = (x - y) * HALF_WIDTH, (x + y) * HALF_HEIGHT
    tops = feet - board.heights[rows, columns].astype(int) * board.looks.level_pixels
    left, right = float(across.min() - BESIDE), float(across.max() + BESIDE)
    top, bottom = float(tops.min() - ABOVE), float(feet.max() + BELOW)
    width, height = (max(side - 2 * BORDER, 1) for side in size)
    zoom = min(width / (right - left), height / (bottom - top), ZOOM_STEPS[-1])
    camera = Camera(size, Spot(0, 0), zoom, rotation, board.looks.level_pixels)
    return camera.panned((left + right) / 2 * zoom, (top + bottom) / 2 * zoom)
