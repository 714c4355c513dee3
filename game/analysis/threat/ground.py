"""What the rules make of each tile, as arrays by cell: its level, its cover, and how a push from it ends."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.analysis.threat.sight_lines import Cells
from game.content.effects import Pull, Push
from game.level.board import HOLE, Board
from game.level.caching import per_board
from game.level.grid import STRAIGHT, Tile, neighbours
from game.rules.ruleset import Ruleset
from game.terms import Cover, Way

Ints = NDArray[np.intp]
STOPS, COLLIDES = 0, 1
"""How a push ends. A fall is COLLIDES plus the levels dropped."""
COVER_GRADES = {Cover.HALF: 1, Cover.FULL: 2}


class Ground(NamedTuple):
    x: Ints
    y: Ints
    heights: Ints
    levels: Ints
    ladders: NDArray[np.bool_]
    covers: Ints
    """By [cell, sign of y + 1, sign of x + 1] of the way to the shooter."""
    floors: Ints
    """As [y + 1, x + 1], the height of each standable tile, and HOLE for the rest and for a border."""
    ramps: NDArray[np.bool_]
    """Laid out as `floors` is."""

    def tile(self, cell: int) -> Tile:
        return int(self.x[cell]), int(self.y[cell])

    def cover_against(self, targets: Cells, dx: Ints, dy: Ints) -> Ints:
        """Return the grade of each target's cover, from a shooter that is so far off."""
        return np.asarray(self.covers[targets, np.sign(dy) + 1, np.sign(dx) + 1])

    def endings(self, targets: Cells, from_x: Ints, from_y: Ints, force: Push | Pull) -> Ints:
        """Return how each push or pull ends if nobody is in the way, as `pushes.course` does for one."""
        pull = isinstance(force, Pull)
        x, y, from_x, from_y = self.x[targets] + 1, self.y[targets] + 1, from_x + 1, from_y + 1
        dx, dy = away(from_x - x, from_y - y) if pull else away(x - from_x, y - from_y)
        endings, moving = np.full(len(targets), STOPS), (dx != 0) | (dy != 0)
        for _ in range(force.tiles):
            if pull:
                right, down = from_x - x, from_y - y
                nearer = (right - dx) ** 2 + (down - dy) ** 2 < right**2 + down**2
                moving &= nearer & (np.maximum(abs(right), abs(down)) > 1)
            here, there = self.floors[y, x], self.floors[y + dy, x + dx]
            beside = np.stack([self.floors[y, x + dx], self.floors[y + dy, x]])
            squeezed = ((beside == HOLE) | (beside > np.maximum(here, there))).all(axis=0)
            collides = moving & ((there == HOLE) | (there - here > self.ramps[y, x]) | squeezed)
            falls = moving & ~collides & (here - there > self.ramps[y + dy, x + dx])
            endings += (collides | falls) * COLLIDES + falls * (here - there)
            moving &= ~(collides | falls)
            x, y = x + dx * moving, y + dy * moving
        return endings


def away(dx: Ints, dy: Ints) -> tuple[Ints, Ints]:
    """Return the nearest of the eight directions to each offset, as `pushes.away_from` does for one."""
    span = (abs(dx) + abs(dy)) ** 2
    return np.sign(dx) * (span > 2 * dy * dy), np.sign(dy) * (span > 2 * dx * dx)


@per_board(2)
def ground_of(board: Board, rules: Ruleset) -> Ground:
    heights = board.heights.astype(np.intp)
    levels = heights.copy()
    for x, y in board.ways:
        levels[y, x] = rules.level(board, (x, y))
    covers, signs = np.zeros((*heights.shape, 3, 3), np.intp), np.mgrid[-1:2, -1:2]
    facing = {(dx, dy): dy * signs[0] + dx * signs[1] > 0 for dx, dy in STRAIGHT}
    for x, y in {
        tile for piece in (*board.covers, *board.barricades) for tile in neighbours(piece, STRAIGHT)
    }:
        for side, cover in rules.cover_around(board, (x, y)).items() if board.standable((x, y)) else ():
            covers[y, x] = np.maximum(covers[y, x], facing[side] * COVER_GRADES[cover])
    ladders, ramps = (
        board.mask(tile for tile, way in board.ways.items() if way is wanted)
        for wanted in (Way.LADDER, Way.RAMP)
    )
    rows, columns = np.divmod(np.arange(heights.size), board.columns)
    floors = np.pad(np.where(board.standable_mask, heights, HOLE), 1, constant_values=HOLE)
    return Ground(
        columns,
        rows,
        heights.ravel(),
        levels.ravel(),
        ladders.ravel(),
        covers.reshape(-1, 3, 3),
        floors,
        np.pad(ramps, 1),
    )
