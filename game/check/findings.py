"""A finding (an error or a warning about a map), and helpers that describe where it is."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from game.level.board import Board
from game.level.grid import Tile, neighbours
from game.text import trn
from game.tiled.errors import cell_name


class Severity(StrEnum):
    ERROR = auto()
    WARNING = auto()


@dataclass(frozen=True)
class Finding:
    level: Severity
    code: str
    message: str
    """One line with the cell as Tiled shows it, what is wrong and what to do."""
    tile: Tile | None = None
    """A tile of the board."""


def patch_name(board: Board, tiles: Sequence[Tile]) -> str:
    """Name a patch of tiles by its first."""
    first = cell_name(tiles[0], board.origin)
    return (
        first
        if len(tiles) == 1
        else trn("{cell} ({count} tile)", "{cell} ({count} tiles)", len(tiles), cell=first)
    )


def patches(tiles: Iterable[Tile]) -> Iterator[list[Tile]]:
    """Yield the groups of tiles that touch, each from its first tile in reading order."""
    left = set(tiles)
    for first in sorted(left, key=reading_order):
        if first not in left:
            continue
        left.remove(first)
        patch = [first]
        for tile in patch:
            joined = [other for other in neighbours(tile) if other in left]
            left.difference_update(joined)
            patch += joined
        yield patch


def reading_order(tile: Tile) -> tuple[int, int]:
    return tile[1], tile[0]
