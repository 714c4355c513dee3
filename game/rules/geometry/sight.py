"""Line of sight over heights: the one check behind fog and every attack."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.level.board import HOLE, Board
from game.level.caching import per_board
from game.level.grid import STRAIGHT, Tile, neighbours
from game.rules.geometry.rays import rays_within
from game.terms import Cover

EYE_HALF_LEVELS = 3
FULL_COVER_LEVELS = 2

Ints = NDArray[np.int32]


@per_board(1024)
def tiles_seen(board: Board, tile: Tile, sight_range: int) -> frozenset[Tile]:
    """Return the tiles on which a unit here would see an enemy, leaning included."""
    columns, rows = coordinates_seen(board, tile, sight_range)
    return frozenset(terrain_of(board).tiles[rows, columns].tolist())


def coordinates_seen(board: Board, tile: Tile, sight_range: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the columns and the rows of `tiles_seen`."""
    terrain = terrain_of(board)
    area = _around(board, tile, sight_range + 1)
    x, y = tile
    # Either end of a line may lean one tile further from the other.
    clear = terrain.clear_from(tile, sight_range + 1, area)
    for eye in eyes(board, tile)[1:]:
        clear |= terrain.clear_from(eye, sight_range + 2, area)

    # A target that leans into a clear line is seen on its own tile.
    around = np.zeros((len(clear) + 2, clear.shape[1] + 2), np.bool_)
    around[1:-1, 1:-1] = clear
    for (dx, dy), leans in terrain.leans.items():
        clear |= leans[area] & around[1 + dy : len(around) - 1 + dy, 1 + dx : around.shape[1] - 1 + dx]

    rows, columns = np.nonzero(clear & terrain.present[area])
    columns += area[1].start
    rows += area[0].start
    in_range = (columns - x) ** 2 + (rows - y) ** 2 <= sight_range**2
    return columns[in_range], rows[in_range]


def eyes(board: Board, tile: Tile) -> list[Tile]:
    """Return a tile, and those that a unit on it leans into."""
    x, y = tile
    return [tile, *((x + dx, y + dy) for (dx, dy), leans in terrain_of(board).leans.items() if leans[y, x])]


def blocks(
    top: Ints, start: int, end: Ints | int, enters: Ints, leaves: Ints, length: Ints | int
) -> NDArray[np.bool_]:
    """Say whether each top is above the lowest point, over its tile, of a line between two heights."""
    # In half-levels, times the line's length, to stay whole.
    climb = 2 * (end - start)
    lowest = np.minimum(climb * enters, climb * leaves)
    blocked: NDArray[np.bool_] = (2 * top - (2 * start + EYE_HALF_LEVELS)) * length > lowest
    return blocked


def top_of(board: Board, tile: Tile) -> int:
    """Return how high a tile stands in the way of a line."""
    return int(terrain_of(board).tops[tile[1], tile[0]])


def _around(board: Board, tile: Tile, reach: int) -> tuple[slice, slice]:
    x, y = tile
    return (
        slice(max(0, y - reach), min(board.rows, y + reach + 1)),
        slice(max(0, x - reach), min(board.columns, x + reach + 1)),
    )


class Terrain:
    """A board as the arrays that lines are checked against."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.present = board.heights != HOLE
        full = board.mask(tile for tile, cover in board.covers.items() if cover is Cover.FULL)
        self.tops = board.heights + FULL_COVER_LEVELS * (full | board.mask(board.opaque))
        for door in board.opaque:
            # A door fills its wall to the top, or the room behind it would show from high ground.
            walls = (tile for tile in neighbours(door, STRAIGHT) if board.covers.get(tile) is Cover.FULL)
            self.tops[door[::-1]] = max(self.tops[tile[::-1]] for tile in (door, *walls))
        self.smoke = np.where(board.mask(board.smoke), board.heights, HOLE)
        every = ((x, y) for y in range(board.rows) for x in range(board.columns))
        self.tiles = np.fromiter(every, np.object_).reshape(board.heights.shape)
        """Shared by every set of tiles seen, which would otherwise each hold hundreds of their own."""
        self.leans = {(dx, dy): self._leans(full, dx, dy) for dx, dy in STRAIGHT}

    def _leans(self, full: NDArray[np.bool_], dx: int, dy: int) -> NDArray[np.bool_]:
        heights = self.board.heights

        def level_neighbour(where: NDArray[np.bool_], dx: int, dy: int) -> NDArray[np.bool_]:
            padded = np.pad(np.where(where, heights, HOLE - 1), 1, constant_values=HOLE - 1)
            found: NDArray[np.bool_] = np.roll(padded, (-dy, -dx), axis=(0, 1))[1:-1, 1:-1] == heights
            return found

        beside_piece = level_neighbour(full, dy, dx) | level_neighbour(full, -dy, -dx)
        return beside_piece & level_neighbour(self.board.standable_mask, dx, dy)

    def clear_from(self, eye: Tile, radius: int, area: tuple[slice, slice]) -> NDArray[np.bool_]:
        """Return, over an area, whether the line from an eye to each tile within a radius is clear."""
        board = self.board
        reach_x, reach_y = min(radius, board.columns - 1), min(radius, board.rows - 1)
        rays = rays_within(radius, reach_x, reach_y)

        def in_window(part: tuple[slice, slice]) -> tuple[slice, slice]:
            top, left = eye[1] - reach_y, eye[0] - reach_x
            return slice(part[0].start - top, part[0].stop - top), slice(
                part[1].start - left, part[1].stop - left
            )

        near = _around(board, eye, radius)
        known = in_window(near)
        heights, tops = np.full((2, 2 * reach_y + 1, 2 * reach_x + 1), HOLE, dtype=np.int32)
        heights[known], tops[known] = board.heights[near], self.tops[near]

        blocked = blocks(tops.take(rays.crossed), board.height(eye), heights.take(rays.end), *rays[2:])
        if board.smoke:
            # Smoke lies on its own level, so a line with either end above that passes over it.
            tops[known] = self.smoke[near]
            blocked |= tops.take(rays.crossed) >= np.maximum(board.height(eye), heights.take(rays.end))
        clear = np.ones(heights.shape, dtype=np.bool_)
        clear.put(rays.end.compress(blocked), False)
        return clear[in_window(area)]


@lru_cache(maxsize=8)
def terrain_of(board: Board) -> Terrain:
    return Terrain(board)
