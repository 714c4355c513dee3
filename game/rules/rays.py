"""The tiles that lines from one tile's centre cross, in integers."""

from functools import lru_cache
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
    width = 2 * reach_x + 1
    middle = reach_y * width + reach_x
    columns: list[list[NDArray[np.int32]]] = [[np.zeros(0, dtype=np.int32)] for _ in Rays._fields]
    for dy, dx in np.ndindex(reach_y + 1, reach_x + 1):
        if dx * dx + dy * dy > radius * radius:
            continue
        x, y, enters, leaves, length = crossings(dx, dy)
        for right in (1, -1) if dx else (1,):
            for down in (1, -1) if dy else (1,):
                end = np.full_like(x, middle + down * dy * width + right * dx)
                parts = (end, middle + down * y * width + right * x, enters, leaves, np.full_like(x, length))
                for column, part in zip(columns, parts, strict=True):
                    column.append(part)
    ends, crossed, *along = (np.concatenate(column) for column in columns)
    return Rays(ends.astype(np.intp), crossed.astype(np.intp), *along)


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
