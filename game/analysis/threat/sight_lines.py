"""What is seen from many tiles at once. It agrees with `rules/geometry/sight`, at a fraction of the cost.

Each viewer is one bit of a word, so that one operation follows a line for 64 of them.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.level.board import HOLE, MAX_HEIGHT, Board
from game.level.caching import per_board
from game.level.grid import Tile
from game.rules.geometry.rays import rays_within
from game.rules.geometry.sight import FULL_COVER_LEVELS, blocks, terrain_of

Cells = NDArray[np.intp]
"""Tiles, numbered row by row."""
LEAN = 2
"""Each end of a line may lean a tile further from the other."""
WORD = 64
# Both are measured from the viewer's own height. No top is as high as the last.
RISES = np.arange(-MAX_HEIGHT, MAX_HEIGHT + 1, dtype=np.int32)
TOPS = np.arange(HOLE - MAX_HEIGHT, MAX_HEIGHT + FULL_COVER_LEVELS + 2, dtype=np.int32)


class _Lines(NamedTuple):
    """The lines from the middle of a window to each of its tiles."""

    ends: Cells
    starts: Cells
    """Where the crossings of each line begin."""
    crossed: Cells
    lowest_block: NDArray[np.intp]
    """By [rise of the line, crossing], the first of TOPS that blocks it."""


@per_board(128)
def seen_from(board: Board, tiles: tuple[Tile, ...], radius: int) -> tuple[Cells, Cells]:
    """Return the index of the viewer, and the cell, for each pair within a radius that has a clear line."""
    terrain, count = terrain_of(board), len(tiles)
    x, y = np.array(tiles).T
    leaning = {way: np.flatnonzero(leans[y, x]) for way, leans in terrain.leans.items()}
    eyes_x = np.concatenate([x, *(x[who] + dx for (dx, _), who in leaning.items())])
    eyes_y = np.concatenate([y, *(y[who] + dy for (_, dy), who in leaning.items())])
    reach = min(radius + LEAN, max(board.rows, board.columns))
    from_eyes, side = _clear(board, eyes_x, eyes_y, radius + LEAN, reach), 2 * reach - 1

    # These windows are a tile smaller all round, so that each eye's can be shifted to its viewer.
    clear, first = from_eyes[:count, 1:-1, 1:-1].copy(), count
    for (dx, dy), who in leaning.items():
        clear[who] |= from_eyes[first : first + len(who), 1 - dy :, 1 - dx :][:, :side, :side]
        first += len(who)
    around = np.pad(clear, ((0, 0), (1, 1), (1, 1)))
    for (dx, dy), leans in terrain.leans.items():
        clear |= _windows(leans, x, y, reach - 1, 0) & around[:, 1 + dy :, 1 + dx :][:, :side, :side]

    down, right = np.mgrid[1 - reach : reach, 1 - reach : reach]
    clear &= _windows(terrain.present, x, y, reach - 1, 0) & (down**2 + right**2 <= radius**2)
    viewers, places = np.divmod(np.flatnonzero(clear), side * side)
    return viewers, (y * board.columns + x)[viewers] + (down * board.columns + right).ravel()[places]


def _clear(board: Board, x: Cells, y: Cells, radius: int, reach: int) -> NDArray[np.bool_]:
    """Return, in a window round each eye, whether the line to each tile is clear."""
    terrain, lines = terrain_of(board), _lines(radius, reach)
    own = board.heights[y, x].astype(np.int8)

    def above_eyes(heights: NDArray[np.integer]) -> NDArray[np.int8]:
        found = np.zeros(((2 * reach + 1) ** 2, -(-len(x) // WORD) * WORD), np.int8)
        found[:, : len(x)] = _windows(heights.astype(np.int8), x, y, reach, HOLE).reshape(len(x), -1).T - own
        return found

    def at_least(heights: NDArray[np.integer], limits: NDArray[np.int32]) -> NDArray[np.uint64]:
        return _packed(above_eyes(heights) >= limits.astype(np.int8)[:, None, None])

    tops = at_least(terrain.tops, TOPS)
    blocking = tops.reshape(-1, tops.shape[2]).take(lines.lowest_block * tops.shape[1] + lines.crossed, 0)
    if board.smoke:
        blocking |= at_least(terrain.smoke, RISES.clip(0)).take(lines.crossed, 1)
    by_rise = np.bitwise_or.reduceat(blocking, lines.starts, axis=1)
    rises = _packed(above_eyes(board.heights)[lines.ends] == RISES.astype(np.int8)[:, None, None])
    blocked = np.zeros(tops.shape[1:], np.uint64)
    blocked[lines.ends] = np.bitwise_or.reduce(by_rise & rises)
    clear = np.unpackbits((~blocked).view(np.uint8), axis=1, count=len(x)).view(np.bool_)
    return np.ascontiguousarray(clear.T).reshape(len(x), 2 * reach + 1, -1)


def _packed(flags: NDArray[np.bool_]) -> NDArray[np.uint64]:
    return np.packbits(flags).view(np.uint64).reshape(*flags.shape[:2], flags.shape[2] // WORD)


def _windows(values: NDArray[Any], x: Cells, y: Cells, reach: int, outside: int) -> NDArray[Any]:
    padded = np.full(np.add(values.shape, 2 * reach), outside, values.dtype)
    padded[reach : reach + len(values), reach : reach + values.shape[1]] = values
    return sliding_window_view(padded, (2 * reach + 1,) * 2)[y, x]


@lru_cache(maxsize=16)
def _lines(radius: int, reach: int) -> _Lines:
    rays = rays_within(radius, reach, reach)
    starts = np.flatnonzero(np.diff(rays.end, prepend=-1))
    # Most crossings are alike in where they lie along their line, so each kind is judged once.
    scale = int(rays.length.max(initial=0)) + 1
    kinds = (rays.enters.astype(np.int64) * scale + rays.leaves) * scale + rays.length
    _, examples, which = np.unique(kinds, return_index=True, return_inverse=True)
    along = (each[examples] for each in rays[2:])
    passed = (~blocks(TOPS[:-1, None, None], 0, RISES[:, None], *along)).sum(axis=0)
    return _Lines(rays.end[starts], starts, rays.crossed, passed[:, which])
