"""Where to look for an enemy that the side has no word of."""

import numpy as np
from numpy.typing import NDArray

from game.ai.board_arrays import Atlas, Field, lines, remembered
from game.ai.distance_fields import NO_ROAD, Roads, distances_to
from game.level.grid import Tile

SURELY_SEEN = 7
"""How far from its trail a side counts the ground as searched."""
SECTOR = 5
# A sector must be twice as promising to be worth this many half-points more.
DETOUR = 40
FORGOTTEN_AFTER = 30

Trail = tuple[tuple[Tile, ...], ...]


@remembered
def next_to_search(atlas: Atlas, roads: Roads, trail: Trail, start: Tile) -> Tile:
    """Pick ground that has gone long unseen, among much like it, and is near both `start` and the middle."""
    away = distances_to(atlas, roads, frozenset([start]))
    unseen = _turns_unseen(atlas, trail) * (away < NO_ROAD)
    sectors, centrality = _layout(atlas)
    promise = unseen * np.bincount(sectors, unseen)[sectors] * centrality / (away + DETOUR)
    return atlas.tile(int(promise.argmax())) if promise.any() else start


@remembered
def meeting_place(atlas: Atlas, roads: Roads, start: Tile) -> Tile:
    """Return the tile nearest the middle that can be reached, where two sides that both search will meet."""
    _, centrality = _layout(atlas)
    return atlas.tile(int((centrality * (distances_to(atlas, roads, frozenset([start])) < NO_ROAD)).argmax()))


def _turns_unseen(atlas: Atlas, trail: Trail) -> Field:
    turns = np.full(atlas.size, FORGOTTEN_AFTER, dtype=np.float32)
    for turn, stands in enumerate(trail, 1):
        for tile in stands:
            turns[_searched_from(atlas, tile)] = len(trail) - turn
    return turns


@remembered
def _searched_from(atlas: Atlas, tile: Tile) -> NDArray[np.int32]:
    seen = lines(atlas, tile)
    return seen.cells[seen.distance_squared <= SURELY_SEEN**2]


@remembered
def _layout(atlas: Atlas) -> tuple[NDArray[np.intp], Field]:
    """Return each cell's sector, and its nearness to the middle: 1 there, and less towards the corners."""
    board = atlas.board
    sectors = atlas.rows // SECTOR * board.columns + atlas.columns // SECTOR
    outward = np.hypot(atlas.columns / board.columns - 0.5, atlas.rows / board.rows - 0.5)
    return sectors, (1 - outward).astype(np.float32)
