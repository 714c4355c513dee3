"""A line of sight seen from the side."""

from itertools import product
from typing import NamedTuple

import numpy as np

from game.level.board import Board
from game.level.grid import Tile
from game.rules.geometry.rays import crossings
from game.rules.geometry.sight import blocks, eyes, top_of


class Slice(NamedTuple):
    """A tile under the line, which runs from 0 to 1."""

    tile: Tile
    enters: float
    leaves: float
    blocks: bool = False
    smoke: bool = False
    """Whether smoke on it blocks the line."""


class Section(NamedTuple):
    slices: tuple[Slice, ...]
    """From the looker's tile to the target's, or those that they lean into."""
    leans: bool

    @property
    def obstacle(self) -> Slice | None:
        return next((each for each in self.slices if each.blocks or each.smoke), None)

    @property
    def only_smoke_blocks(self) -> bool:
        return self.obstacle is not None and not any(each.blocks for each in self.slices)


def section(board: Board, looker: Tile, target: Tile) -> Section:
    """Return a clear line between two units, or else one that only smoke blocks, or else the direct one."""
    lines = [
        Section(_slices(board, start, end), leans=(start, end) != (looker, target))
        for start, end in product(eyes(board, looker), eyes(board, target))
    ]
    return min(lines, key=lambda line: (line.obstacle is not None, not line.only_smoke_blocks))


def _slices(board: Board, start: Tile, end: Tile) -> tuple[Slice, ...]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    x, y, enters, leaves, length = crossings(abs(dx), abs(dy))
    tiles = list(
        zip((start[0] + np.sign(dx) * x).tolist(), (start[1] + np.sign(dy) * y).tolist(), strict=True)
    )
    tops = np.array([top_of(board, tile) for tile in tiles], dtype=np.int32)
    blocked = blocks(tops, board.height(start), board.height(end), enters, leaves, length)
    higher_end = max(board.height(start), board.height(end))
    smoke = [tile in board.smoke and board.height(tile) >= higher_end for tile in tiles]
    between = list(
        map(Slice, tiles, (enters / length).tolist(), (leaves / length).tolist(), blocked.tolist(), smoke)
    )
    first, last = (between[0].enters, between[-1].leaves) if between else (0.5, 0.5)
    return (Slice(start, -first, first), *between, Slice(end, last, 2 - last))
