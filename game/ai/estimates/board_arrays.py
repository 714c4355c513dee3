"""A board as flat arrays, so that every tile can be weighed at once.

A *cell* is a tile's index in such an array, and a *field* is an array with a number for every cell.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.ai.estimates.combat_tables import COVERS, LONGEST_SHOT, Kind
from game.level.board import MAX_HEIGHT, Board
from game.level.grid import STRAIGHT, Tile, neighbours
from game.level.rooms import grown
from game.rules.geometry.sight import coordinates_seen
from game.rules.ruleset import Ruleset
from game.terms import Way

Cells = NDArray[np.intp]
Field = NDArray[np.float32]
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Each cache keeps about this many cells, so it holds fewer fields of a larger board.
CELLS_KEPT = 12_000_000
FIELDS_KEPT = (64, 8192)


class Lines(NamedTuple):
    """The tiles that have a clear line to one tile, and where they lie from it."""

    cells: NDArray[np.int32]
    bearing: NDArray[np.int8]
    """One of nine, by the signs of the offset. The opposite of bearing b is 8 - b."""
    distance_squared: NDArray[np.int16]


class BoardArrays:
    def __init__(self, rules: Ruleset, board: Board, ramps_lift: bool) -> None:
        self.rules, self.board = rules, board
        self.size = board.heights.size
        self.heights = board.heights.ravel()
        self.ramps = self.marked(tile for tile, way in board.ways.items() if way is Way.RAMP).astype(np.int8)
        self.levels = self.heights + self.ramps if ramps_lift else self.heights
        """The heights that the odds of an attack are reckoned from."""
        self.standable = board.standable_mask.ravel()
        self.rows, self.columns = np.divmod(np.arange(self.size), board.columns)
        self.cover = self._cover()
        """The index in COVERS of what shields [bearing of the shooter, cell]."""
        self.shelter: Field = self.cover.mean(axis=0, dtype=np.float32)
        self.ladder_tops = frozenset(self._tops(Way.LADDER, 2))
        self.doorways = self._doorways() if board.explore else self.blank()
        """1 in a passage that is one tile wide, and a half beside it."""
        stairs = self.marked([*board.ways, *self.ladder_tops, *self._tops(Way.RAMP, 1)])
        self.chokepoints = np.maximum(stairs, self.doorways == 1)
        """1 where a unit that stands about is in the way of those who want to go up, down or through."""
        self.caches: dict[object, Callable[..., object]] = {}

    def cell(self, tile: Tile) -> int:
        return tile[1] * self.board.columns + tile[0]

    def cells(self, tiles: Iterable[Tile]) -> Cells:
        columns = self.board.columns
        return np.array([y * columns + x for x, y in tiles], dtype=np.intp)

    def tile(self, cell: int) -> Tile:
        return cell % self.board.columns, cell // self.board.columns

    def blank(self) -> Field:
        return np.zeros(self.size, dtype=np.float32)

    def marked(self, tiles: Iterable[Tile]) -> Field:
        field = self.blank()
        field[self.cells(tiles)] = 1
        return field

    def _cover(self) -> NDArray[np.int8]:
        cover = np.zeros((3, 3, self.size), dtype=np.int8)
        if not self.rules.wording.has_cover:
            return cover.reshape(9, self.size)
        beside = {
            tile
            for piece in (*self.board.covers, *self.board.barricades)
            for tile in neighbours(piece, STRAIGHT)
        }
        for tile in filter(self.board.standable, beside):
            for (dx, dy), piece in self.rules.cover_around(self.board, tile).items():
                facing = cover[dx + 1, :, self.cell(tile)] if dx else cover[:, dy + 1, self.cell(tile)]
                np.maximum(facing, COVERS.index(piece), out=facing)
        return cover.reshape(9, self.size)

    def _doorways(self) -> Field:
        ground = np.pad(self.board.standable_mask, 1)
        west, east, north, south = ground[1:-1, :-2], ground[1:-1, 2:], ground[:-2, 1:-1], ground[2:, 1:-1]
        narrow = (west & east & ~north & ~south) | (north & south & ~west & ~east)
        narrow &= self.board.standable_mask
        return np.mean([narrow, grown(narrow)], axis=0, dtype=np.float32).ravel()

    def _tops(self, way: Way, rise: int) -> list[Tile]:
        board = self.board
        feet = (foot for foot, painted in board.ways.items() if painted is way)
        return [
            top
            for foot in feet
            for top in neighbours(foot, STRAIGHT)
            if board.height(top) == board.height(foot) + rise
        ]


@lru_cache(maxsize=2)
def arrays_of(rules: Ruleset, board: Board, ramps_lift: bool) -> BoardArrays:
    return BoardArrays(rules, board, ramps_lift)


def cached_per_board(
    work: Callable[Concatenate[BoardArrays, Arguments], Result],
) -> Callable[Concatenate[BoardArrays, Arguments], Result]:
    """Cache a pure function of some arrays in them, so that its results go when the board does."""

    @wraps(work)
    def cached(arrays: BoardArrays, /, *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        if work not in arrays.caches:
            fewest, most = FIELDS_KEPT
            arrays.caches[work] = lru_cache(min(max(CELLS_KEPT // arrays.size, fewest), most))(work)
        return arrays.caches[work](arrays, *arguments, **named)  # type: ignore[return-value]

    return cached


@cached_per_board
def lines(arrays: BoardArrays, tile: Tile) -> Lines:
    columns, rows = coordinates_seen(arrays.board, tile, LONGEST_SHOT)
    east, south = columns - tile[0], rows - tile[1]
    return Lines(
        (rows * arrays.board.columns + columns).astype(np.int32),
        (3 * np.sign(east) + np.sign(south) + 4).astype(np.int8),
        (east**2 + south**2).astype(np.int16),
    )


@cached_per_board
def sight_by_height(arrays: BoardArrays, kind: Kind) -> NDArray[np.intp]:
    """Return how far a kind sees from each height that the board has."""
    ranges = np.zeros(MAX_HEIGHT + 1, dtype=np.intp)
    for height in range(MAX_HEIGHT + 1):
        somewhere = arrays.tile(int((arrays.heights == height).argmax()))
        ranges[height] = arrays.rules.sight_range(arrays.board, replace(kind.unit, tile=somewhere))
    return ranges


@cached_per_board
def marked_zone(arrays: BoardArrays, tiles: frozenset[Tile]) -> Field:
    return arrays.marked(tiles)
