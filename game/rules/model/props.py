"""A prop in a battle. A side knows of every prop on the ground that it knows."""

from collections.abc import Iterable

from msgspec import Struct

from game.level.board import Board
from game.level.grid import Tile
from game.terms import Side


class Prop(Struct, frozen=True):
    id: int
    type: str
    tile: Tile
    health: int = 1
    """At 0 it breaks, once the effects under way are over."""
    solid: bool = False
    cover: bool = False
    smoke: bool = False
    side: Side | None = None
    """Whose ability placed it."""
    until: int | None = None
    """The round in which it goes, as its side's turn starts."""
    target: bool = False
    shut: bool = False
    """Whether it waits to be opened. Nothing harms it."""
    opaque: bool = False


def board_under(board: Board, props: Iterable[Prop]) -> Board:
    """Return a board as paths, cover and sight find it with some props on it."""
    whole = [prop for prop in props if prop.health]
    return board.with_props(
        frozenset(prop.tile for prop in whole if prop.solid),
        frozenset(prop.tile for prop in whole if prop.cover),
        frozenset(prop.tile for prop in whole if prop.smoke),
        frozenset(prop.tile for prop in whole if prop.opaque),
    )
