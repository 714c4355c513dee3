"""Stands the squad in loose order at its start."""

from collections.abc import Sequence
from dataclasses import replace

from game.generate.encounter.concealment import dash_of
from game.generate.rng import Rng
from game.generate.walking import Walks
from game.level.board import Board
from game.level.grid import Tile, neighbours
from game.level.objects import Spawn

# In half-points of walking from the start.
SPREAD = 24


def place_squad(board: Board, rng: Rng, start: Tile, members: Sequence[Spawn]) -> list[Spawn]:
    """Return the members in their order, each on a tile."""
    nearest = {
        tile: halves + 6 * abs(board.height(tile) - board.height(start)) + 3 * rng.fraction()
        for tile, halves in Walks(board, [start], SPREAD).halves.items()
        if tile not in board.ways
    }
    # A summit reveals every enemy, so nobody starts within a dash of it. Down is never further than up.
    from_summit = Walks(board, board.summit, max(map(dash_of, members))).halves
    touching: set[Tile] = set()
    placed = []
    for member in members:
        dash = dash_of(member)
        too_near = {tile for tile, halves in from_summit.items() if halves <= dash}
        # Neighbours would hide each other from one camera side or another.
        tile = min(nearest, key=lambda tile: (tile in too_near, tile in touching, nearest[tile]))
        del nearest[tile]
        touching.update(neighbours(tile))
        placed.append(replace(member, tile=tile))
    return placed
