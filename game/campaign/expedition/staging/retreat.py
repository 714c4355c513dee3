"""Finds the exit by which a party may leave a battle."""

from game.generate.walking import Walks
from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.level.rooms import rooms_at
from game.terms import Side

TILES = 4
# In half-points of walking: how far from the party's start it may lie, and how far it may spread.
FURTHEST = 10
SPREAD = 6


def retreat_zone(board: Board) -> frozenset[Tile]:
    """Return a few free tiles behind the party, as far from the enemy as a short walk goes."""
    party, foes = ([spawn.tile for spawn in board.spawns if spawn.side is side] for side in Side)
    taken = {*board.ways, *board.exit, *board.goal, *(each.tile for each in (*board.spawns, *board.props))}
    near = [tile for tile in Walks(board, party, FURTHEST).halves if tile not in taken]
    if board.explore:
        entrance = {tile for number in rooms_at(board, party) for tile in board.rooms[number]}
        near = [tile for tile in near if tile in entrance]
    if not near:
        return frozenset(party)
    heart = max(near, key=lambda tile: min(distance_squared(tile, foe) for foe in foes))
    return frozenset([tile for tile in Walks(board, [heart], SPREAD).halves if tile in near][:TILES])
