"""What a camera sees of plain columns, by geometry alone. It shares no code with the renderer."""

import numpy as np

NOTHING = -1
SLAB = 2


def _board_axes(view_x, view_y, rotation):
    for _ in range(rotation):
        view_x, view_y = view_y, -view_x
    return view_x, view_y


def first_hit(board, camera, pixels_x, pixels_y):
    """Follow each pixel's ray down. Return the number of the tile that it meets, and the level there."""
    across = (np.asarray(pixels_x) + 0.5 - camera.origin[0]) / camera.zoom / 64
    down = (np.asarray(pixels_y) + 0.5 - camera.origin[1]) / camera.zoom
    rise = board.looks.level_pixels
    levels = np.arange(4 * rise, -SLAB * rise, -1)[:, None] / rise
    depth = (down + levels * rise) / 32
    axes = _board_axes((depth + across) / 2, (depth - across) / 2, camera.rotation)
    x, y = (np.floor(axis + 0.5).astype(int) for axis in axes)
    inside = (x >= 0) & (y >= 0) & (x < board.columns) & (y < board.rows)
    heights = np.where(inside, board.heights[y * inside, x * inside], -1)
    solid = (heights >= 0) & (heights >= levels)
    first, each = solid.argmax(axis=0), np.arange(solid.shape[1])
    met = solid.any(axis=0)
    return np.where(met, (y * board.columns + x)[first, each], NOTHING), np.where(met, levels[first, 0], -9)


def around(camera, pixels_x, pixels_y, margin=16):
    """Yield the pixels moved every way by as much as erosion may move an edge from a plain column's."""
    reach = margin * camera.zoom + 1.5
    for dx in (-1.5 * reach, -reach / 2, 0, reach / 2, 1.5 * reach):
        for dy in (-reach, -reach / 2, 0, reach / 2, reach):
            yield np.asarray(pixels_x) + dx, np.asarray(pixels_y) + dy
