"""The exit by which a party may leave a battle."""

from collections.abc import Iterable

from game.generate.walking import Walks
from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.level.rooms import rooms_at
from game.rules.model.units import Unit
from game.terms import Side

# A party of six, with one whom it escorts and one whom it has freed.
TILES = 8
# In half-points of walking: how far from the party's start it may lie.
FURTHEST = 10


def retreat_zone(board: Board, start: Iterable[Unit]) -> frozenset[Tile]:
    """Return a few free tiles behind where the party started, as far from the enemy as a short walk goes.

    It follows from how a battle began, so a battle that version 1 saved has one too.
    """
    units = list(start)
    party, foes = (sorted(unit.tile for unit in units if unit.side is side) for side in Side)
    taken = {*board.ways, *board.exit, *board.goal, *party, *foes, *(prop.tile for prop in board.props)}
    taken.update(trigger.area[:2] for trigger in board.triggers if trigger.area[2:] == (1, 1))
    near = [tile for tile in Walks(board, party, FURTHEST).halves if tile not in taken]
    if board.explore:
        entrance = {tile for number in rooms_at(board, party) for tile in board.rooms[number]}
        near = [tile for tile in near if tile in entrance]
    if len(near) < TILES:
        return frozenset([*near, *party][:TILES])
    heart = max(near, key=lambda tile: min((distance_squared(tile, foe) for foe in foes), default=0))
    return frozenset([tile for tile in Walks(board, [heart], 4 * FURTHEST).halves if tile in near][:TILES])
