"""What a camera sees of plain columns, by geometry alone. It shares no code with the renderer."""

from itertools import product

import numpy as np

NOTHING = -1
SLAB = 2
EROSION = 0.3
"""The furthest that an edge may be from its square column's, in tiles."""
LEDGE = 0.42
"""The same for the ledge that a tile gains where a higher neighbour's corner is worn away."""


def _board_axes(view_x, view_y, rotation):
    for _ in range(rotation):
        view_x, view_y = view_y, -view_x
    return view_x, view_y


def _rays(board, camera, pixels_x, pixels_y, aside=(0, 0)):
    """Return the levels down each pixel's ray, and at each the tile there and whether it is solid."""
    across = (np.asarray(pixels_x) + 0.5 - camera.origin[0]) / camera.zoom / 64
    down = (np.asarray(pixels_y) - camera.origin[1]) / camera.zoom
    rise = board.looks.level_pixels
    levels = np.arange(4 * rise, -SLAB * rise, -1)[:, None] / rise
    depth = (down + levels * rise) / 32
    axes = _board_axes((depth + across) / 2, (depth - across) / 2, camera.rotation)
    x, y = (np.floor(axis + 0.5 + shift).astype(int) for axis, shift in zip(axes, aside, strict=True))
    inside = (x >= 0) & (y >= 0) & (x < board.columns) & (y < board.rows)
    heights = np.where(inside, board.heights[y * inside, x * inside], -1)
    return levels, y * board.columns + x, (heights >= 0) & (heights >= levels)


def _level_met(levels, solid):
    return np.where(solid, levels, -9).max(axis=0)


def first_hit(board, camera, pixels_x, pixels_y):
    """Return the number of the tile whose square column each pixel shows."""
    _, tiles, solid = _rays(board, camera, pixels_x, pixels_y)
    return np.where(solid.any(axis=0), tiles[solid.argmax(axis=0), np.arange(solid.shape[1])], NOTHING)


def levels_met(board, camera, pixels_x, pixels_y, tile=None):
    """Return the level at which each ray meets ground that is eroded right back, and built right out.

    Given a tile's number for each pixel, the second is for that tile alone.
    """
    reach = (EROSION if tile is None else LEDGE) + 1 / (64 * camera.zoom)
    rays = [_rays(board, camera, pixels_x, pixels_y, aside) for aside in product((-reach, reach), repeat=2)]
    cut_back = np.all([solid for _, _, solid in rays], axis=0)
    built_out = np.any([solid & (tile is None or tiles == tile) for _, tiles, solid in rays], axis=0)
    return _level_met(rays[0][0], cut_back), _level_met(rays[0][0], built_out)
