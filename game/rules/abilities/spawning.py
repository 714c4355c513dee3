"""Units that join a battle, and where they find room."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, product
from string import ascii_uppercase

import numpy as np
from msgspec.structs import replace

from game.content.limits import MAX_SPAWNS
from game.level.board import Board
from game.level.grid import Tile, neighbours
from game.level.rooms import rooms_at
from game.rules.model.events import Spawned
from game.rules.model.options import Effects
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side


def is_full(view: View, side: Side) -> bool:
    everyone = (*view.units.values(), *view.fallen)
    return len({unit.name for unit in everyone if unit.summoned and unit.side is side}) >= MAX_SPAWNS


def summon(
    rules: Ruleset, view: View, side: Side, unit_type: str, near: Tile, names: Sequence[str] = ()
) -> Effects:
    tile = nearest_free(view.board, near, (unit.tile for unit in view.units.values()))
    if tile is None or is_full(view, side):
        return ()
    title = rules.content.units[unit_type][side].title
    taken = {*view.units, *(unit.name for unit in view.fallen)}
    # Each side has its own series, so that no name tells how many the other has called up unseen.
    marks = map(str, count(1)) if side is Side.PLAYER else _letters()
    # The tile stands in for a die, which a ruleset does not have.
    first = sum(tile) % (len(names) or 1)
    choices = chain(names[first:], names[:first], (f"{title} {mark}" for mark in marks))
    unit = rules.new_unit(next(name for name in choices if name not in taken), side, unit_type, tile)
    return (Spawned(replace(unit, summoned=True)),)


def _letters() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(ascii_uppercase, repeat=length))


def nearest_free(board: Board, tile: Tile, taken: Iterable[Tile]) -> Tile | None:
    """Return a tile if it is free, or else the nearest that is. Of equals, the nearest in height wins."""
    taken = set(taken)
    if board.standable(tile) and tile not in taken:
        return tile
    free = board.standable_mask & ~board.mask(taken)
    # The nearest may lie beyond a wall, in a room that nobody has found.
    if board.explore and (in_room := free & board.mask(_room_around(board, tile))).any():
        free = in_room
    rows, columns = np.nonzero(free)
    if not rows.size:
        return None
    apart = (columns - tile[0]) ** 2 + (rows - tile[1]) ** 2
    best = int(np.argmin(apart * 8 + np.abs(board.heights[rows, columns] - board.height(tile))))
    return int(columns[best]), int(rows[best])


def _room_around(board: Board, tile: Tile) -> Iterator[Tile]:
    """Yield the tiles of a tile's rooms or, for a doorway, of the rooms beside it."""
    for number in rooms_at(board, [tile]) or rooms_at(board, neighbours(tile)):
        yield from board.rooms[number]
