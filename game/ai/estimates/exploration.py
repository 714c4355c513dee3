"""Where to look for an enemy that the side has no word of."""

import numpy as np
from numpy.typing import NDArray

from game.ai.estimates.board_arrays import BoardArrays, Field, cached_per_board, lines
from game.ai.estimates.distance_fields import NO_ROUTE, Mobility, distances_to
from game.level.grid import Tile

SURELY_SEEN = 7
"""How far from its trail a side counts the ground as searched."""
SECTOR = 5
# A sector must be twice as promising to be worth this many half-points more.
DETOUR = 40
FORGOTTEN_AFTER = 30

Trail = tuple[tuple[Tile, ...], ...]


@cached_per_board
def next_to_search(arrays: BoardArrays, mobility: Mobility, trail: Trail, start: Tile) -> Tile:
    """Pick ground that has gone long unseen, among much like it, and is near both `start` and the middle."""
    away = distances_to(arrays, mobility, frozenset([start]))
    unseen = _turns_unseen(arrays, trail) * (away < NO_ROUTE)
    sectors, centrality = _layout(arrays)
    promise = unseen * np.bincount(sectors, unseen)[sectors] * centrality / (away + DETOUR)
    return arrays.tile(int(promise.argmax())) if promise.any() else start


@cached_per_board
def meeting_place(arrays: BoardArrays, mobility: Mobility, start: Tile) -> Tile:
    """Return the tile nearest the middle that can be reached, where two sides that both search will meet."""
    _, centrality = _layout(arrays)
    return arrays.tile(
        int((centrality * (distances_to(arrays, mobility, frozenset([start])) < NO_ROUTE)).argmax())
    )


def _turns_unseen(arrays: BoardArrays, trail: Trail) -> Field:
    turns = np.full(arrays.size, FORGOTTEN_AFTER, dtype=np.float32)
    for turn, stands in enumerate(trail, 1):
        for tile in stands:
            turns[_searched_from(arrays, tile)] = len(trail) - turn
    return turns


@cached_per_board
def _searched_from(arrays: BoardArrays, tile: Tile) -> NDArray[np.int32]:
    seen = lines(arrays, tile)
    return seen.cells[seen.distance_squared <= SURELY_SEEN**2]


@cached_per_board
def _layout(arrays: BoardArrays) -> tuple[NDArray[np.intp], Field]:
    """Return each cell's sector, and its nearness to the middle: 1 there, and less towards the corners."""
    board = arrays.board
    sectors = arrays.rows // SECTOR * board.columns + arrays.columns // SECTOR
    outward = np.hypot(arrays.columns / board.columns - 0.5, arrays.rows / board.rows - 0.5)
    return sectors, (1 - outward).astype(np.float32)
