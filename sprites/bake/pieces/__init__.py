"""The things that stand on tiles, and the scatter that lies on them."""

from collections.abc import Callable
from functools import partial

from sprites.bake.pieces import (
    barriers,
    broadleaves,
    camp,
    conifers,
    crypt,
    deadwood,
    fire,
    granite,
    rocks,
    shrubs,
    spires,
    vents,
)
from sprites.bake.pieces.piece import Piece, frames
from sprites.bake.pieces.scatter import scatter_frames
from sprites.bake.sheet import write_sheet

FAMILIES = (
    barriers,
    broadleaves,
    camp,
    conifers,
    crypt,
    deadwood,
    fire,
    granite,
    rocks,
    shrubs,
    spires,
    vents,
)


def _bake(name: str, piece: Piece) -> None:
    write_sheet(f"pieces/{name}", frames(name, piece), colours=255)


def _bake_scatter() -> None:
    write_sheet("pieces/scatter", scatter_frames())


def recipes() -> dict[str, Callable[[], None]]:
    pieces = {name: piece for family in FAMILIES for name, piece in family.PIECES.items()}
    return {**{name: partial(_bake, name, piece) for name, piece in pieces.items()}, "scatter": _bake_scatter}
