"""A room design once it is turned, and then once it has a place in the dungeon."""

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from game.generate.draft import HIGHEST_LAND
from game.generate.dungeon.designs import Design
from game.level.board import HOLE
from game.level.grid import STRAIGHT, Tile


class Box(NamedTuple):
    """A rectangle of tiles, with all four of its edges."""

    left: int
    top: int
    right: int
    bottom: int

    @staticmethod
    def around(*tiles: Tile) -> "Box":
        columns, rows = zip(*tiles, strict=True)
        return Box(min(columns), min(rows), max(columns), max(rows))

    def tiles(self, margin: int = 0) -> list[Tile]:
        columns = range(self.left - margin, self.right + margin + 1)
        return list(product(columns, range(self.top - margin, self.bottom + margin + 1)))

    def touches(self, other: "Box") -> bool:
        """Say whether there is no space for a wall between the two."""
        across = self.left <= other.right + 1 and other.left <= self.right + 1
        return across and self.top <= other.bottom + 1 and other.top <= self.bottom + 1

    def moved(self, by: Tile) -> "Box":
        return Box(self.left + by[0], self.top + by[1], self.right + by[0], self.bottom + by[1])

    def union(self, other: "Box") -> "Box":
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )


class Site(NamedTuple):
    """A tile at a room's edge, beside which the wall may have a door."""

    tile: Tile
    facing: Tile
    height: int
    source: Tile
    """Its tile in the design's map."""

    def moved(self, by: Tile) -> "Site":
        return self._replace(tile=(self.tile[0] + by[0], self.tile[1] + by[1]))

    def ahead(self, tiles: int) -> Tile:
        return self.tile[0] + tiles * self.facing[0], self.tile[1] + tiles * self.facing[1]


@dataclass(frozen=True, eq=False)
class Orientation:
    design: Design
    columns: int
    rows: int
    tiles: dict[Tile, Tile]
    """Where each tile of the design's map goes."""

    @cached_property
    def sites(self) -> list[Site]:
        return [
            Site((x, y), (dx, dy), self.design.board.height(source), source)
            for source in self.design.walks
            for x, y in [self.tiles[source]]
            for dx, dy in STRAIGHT
            if not (0 <= x + dx < self.columns and 0 <= y + dy < self.rows)
        ]

    @property
    def lifts(self) -> range:
        """The heights that may be added to the whole room."""
        return range(HIGHEST_LAND - self.design.top + 1)


@cache
def orientations(design: Design) -> tuple[Orientation, ...]:
    """Return the half of a design's eight turns and mirror images that have its high ground at the back."""
    board = design.board
    heights = {
        tile: board.height(tile)
        for tile in product(range(board.columns), range(board.rows))
        if board.height(tile) != HOLE
    }
    found = []
    for flip_x, flip_y in product((False, True), repeat=2):
        tiles = {
            (x, y): (board.columns - 1 - x if flip_x else x, board.rows - 1 - y if flip_y else y)
            for x, y in heights
        }
        middle = board.columns + board.rows - 2
        if sum(height * (2 * sum(tiles[tile]) - middle) for tile, height in heights.items()) <= 0:
            swapped = {source: (y, x) for source, (x, y) in tiles.items()}
            found += [
                Orientation(design, board.columns, board.rows, tiles),
                Orientation(design, board.rows, board.columns, swapped),
            ]
    return tuple(found)


@dataclass(frozen=True, eq=False)
class Room:
    orientation: Orientation
    box: Box
    lift: int
    depth: int
    """How many rooms lie between it and the entrance, itself included."""

    @property
    def design(self) -> Design:
        return self.orientation.design

    def at(self, source: Tile) -> Tile:
        x, y = self.orientation.tiles[source]
        return self.box.left + x, self.box.top + y

    def placed(self, site: Site) -> Site:
        return Site(self.at(site.source), site.facing, site.height + self.lift, site.source)

    @cached_property
    def sites(self) -> list[Site]:
        return [self.placed(site) for site in self.orientation.sites]

    @cached_property
    def sources(self) -> dict[Tile, Tile]:
        """For each tile of the dungeon that it covers, the tile of its map that goes there."""
        return {self.at(source): source for source in self.orientation.tiles}

    @cached_property
    def open_ground(self) -> list[Tile]:
        """The tiles that can be walked to, and that hold no way and no prop."""
        board = self.design.board
        plain = self.design.walkable - board.ways.keys() - {prop.tile for prop in board.props}
        return sorted(map(self.at, plain))

    def height(self, tile: Tile) -> int:
        return self.design.board.height(self.sources[tile]) + self.lift


def box_with(orientation: Orientation, site: Site, tile: Tile) -> Box:
    """Return what a room would cover if one of its sites lay on a tile."""
    left, top = tile[0] - site.tile[0], tile[1] - site.tile[1]
    return Box(left, top, left + orientation.columns - 1, top + orientation.rows - 1)
