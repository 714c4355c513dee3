"""Reach and sight, beside tcod. Every case starts from another tile, so that no cache answers."""

import numpy as np
import tcod

from game.level.grid import AROUND
from game.rules.geometry.paths import step_table
from game.rules.geometry.sight import coordinates_seen, tiles_seen
from game.rules.squad.movement import step_price
from game.terms import Cover
from tests.benchmarks.speed.rows import against, in_turns
from tests.benchmarks.speed.sitting import hilly

BUDGET = 12
RADIUS = 15


def starts(board):
    """Tiles far enough from the edge that no search is cut short by it."""
    inner = range(RADIUS, board.columns - RADIUS)
    return [(x, y) for x, y in board.standable_tiles() if x in inner and y in inner]


def reach(clock):
    board = hilly()
    table = step_table(board, step_price)
    graph = tcod.path.CustomGraph(board.heights.shape)
    for dx, dy in AROUND:
        leaving = table.leaving((dx, dy)).reshape(board.heights.shape)
        # tcod prices a step by the tile that it enters.
        graph.add_edge((dy, dx), 1, cost=np.roll(leaving, (dy, dx), axis=(0, 1)))
    finder = tcod.path.Pathfinder(graph)

    def ours(start):
        return table.reach(start, 2 * BUDGET)

    def theirs(start):
        finder.clear()
        finder.add_root(start[::-1])
        finder.resolve()
        return np.nonzero(finder.distance <= 2 * BUDGET)

    mine, tcods = in_turns(clock, (ours, theirs), starts(board))
    for start in starts(board)[::50]:
        rows, columns = theirs(start)
        assert {start, *ours(start)} == set(zip(columns.tolist(), rows.tolist(), strict=True))
    return [against(f"Tiles in reach, budget {BUDGET}", mine, "tcod's pathfinder", tcods, 1)]


def sight(clock):
    board = hilly()
    clear = ~board.mask(tile for tile, cover in board.covers.items() if cover is Cover.FULL)

    def theirs(tile):
        algorithm = tcod.constants.FOV_SYMMETRIC_SHADOWCAST
        return tcod.map.compute_fov(clear, tile[::-1], RADIUS, algorithm=algorithm)

    works = (
        lambda tile: coordinates_seen(board, tile, RADIUS),
        lambda tile: tiles_seen(board, tile, RADIUS),
        theirs,
    )
    arrays, sets, tcods = in_turns(clock, works, starts(board))
    return [
        against(f"Sight over heights, radius {RADIUS}", arrays, "tcod's flat field of view", tcods, 4),
        against("The same, as a set of tiles", sets, "the same", tcods),
    ]
