"""Which tiles lie hidden while some of a board's rooms are unknown."""

from collections.abc import Collection, Iterable

import numpy as np
from numpy.typing import NDArray

from game.level.board import HOLE, Board
from game.level.grid import Tile

Mask = NDArray[np.bool_]


def rooms_at(board: Board, tiles: Iterable[Tile]) -> set[int]:
    """Return the numbers of the rooms that hold any of some tiles."""
    tiles = set(tiles)
    return {number for number, room in enumerate(board.rooms) if not tiles.isdisjoint(room)}


def unknown_rooms(board: Board, party: Iterable[Tile]) -> frozenset[int]:
    """Return the numbers of the rooms that are unknown to a party that starts on some tiles."""
    return frozenset(range(len(board.rooms))) - rooms_at(board, party) if board.explore else frozenset()


def hidden_tiles(board: Board, unknown: Collection[int]) -> frozenset[Tile]:
    """Return the unknown rooms' floors, and every wall, door and the like that is nearer to them than to
    a known floor. Ground outside all rooms is known."""
    if not unknown:
        return frozenset()
    in_unknown, in_known = (
        board.mask(
            tile for number, room in enumerate(board.rooms) if (number in unknown) is wanted for tile in room
        )
        for wanted in (True, False)
    )
    present = board.heights != HOLE
    floor = present & ~board.mask([*board.blocked, *board.covers, *board.opaque])
    known = floor & (in_known | ~in_unknown)
    # The last term is a corner wall with a piece in front of it, which therefore touches no floor.
    known |= in_known | (grown(known) & ~floor) | (grown(in_known) & ~floor & ~in_unknown)
    hidden = in_unknown & ~known
    hidden |= grown(hidden) & ~known
    while (present & ~known & ~hidden).any():
        known |= grown(known) & ~hidden
        hidden |= grown(hidden) & ~known
    rows, columns = np.nonzero(hidden & present)
    return frozenset(zip(columns.tolist(), rows.tolist(), strict=True))


def grown(mask: Mask) -> Mask:
    """Return a mask with the eight neighbours of each of its tiles."""
    padded = np.pad(mask, 1)
    across = padded[:, :-2] | padded[:, 1:-1] | padded[:, 2:]
    grown: Mask = across[:-2] | across[1:-1] | across[2:]
    return grown
