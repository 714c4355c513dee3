"""The tiles that lines from one tile's centre cross, in integers."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Rays(NamedTuple):
    """One entry for each tile that each line crosses, its two ends aside.

    Tiles are flat indices into a window that has the line's start at its middle.
    A line is `length` long, and is over the tile from `enters` to `leaves`.
    """

    end: NDArray[np.intp]
    crossed: NDArray[np.intp]
    enters: NDArray[np.int32]
    leaves: NDArray[np.int32]
    length: NDArray[np.int32]


@lru_cache(maxsize=32)
def rays_within(radius: int, reach_x: int, reach_y: int) -> Rays:
    """Return the lines to every tile within a radius, in a window that reaches so far along each axis."""
    ends = [(dx, dy) for dy, dx in np.ndindex(reach_y + 1, reach_x + 1) if dx * dx + dy * dy <= radius**2]
    *parts, lengths = zip(*(crossings(*end) for end in ends), strict=True)
    x, y, enters, leaves = map(np.concatenate, parts)
    dx, dy, length = np.repeat(np.column_stack([ends, lengths]), list(map(len, parts[0])), axis=0).T
    width = 2 * reach_x + 1
    middle = reach_y * width + reach_x
    quarters = []
    for right, down in product((1, -1), repeat=2):
        # A line along an axis is its own mirror image.
        new = ((dx > 0) | (right > 0)) & ((dy > 0) | (down > 0))
        places = (middle + down * dy * width + right * dx, middle + down * y * width + right * x)
        quarters.append(np.array([*places, enters, leaves, length], np.int32).compress(new, axis=1))
    end, crossed, *along = np.concatenate(quarters, axis=1)
    return Rays(end.astype(np.intp), crossed.astype(np.intp), *along)


@lru_cache(maxsize=1024)
def crossings(
    dx: int, dy: int
) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.int32], NDArray[np.int32], int]:
    """Return x, y, enters and leaves of each tile crossed on the way to (dx, dy) >= 0, and the length."""
    # At this length every tile edge is met at a whole distance.
    length = 2 * max(dx, 1) * max(dy, 1)
    x_edges = np.arange(1, 2 * dx, 2) * max(dy, 1)
    y_edges = np.arange(1, 2 * dy, 2) * max(dx, 1)
    # Through a corner both edges are met at once, and the tiles beside it are only touched.
    edges = np.union1d(x_edges, y_edges).astype(np.int32)
    enters, leaves = edges[:-1], edges[1:]
    x = np.searchsorted(x_edges, enters, side="right").astype(np.int32)
    y = np.searchsorted(y_edges, enters, side="right").astype(np.int32)
    return x, y, enters, leaves, length
