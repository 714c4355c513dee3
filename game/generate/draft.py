"""A board that is still being generated, and so can be edited.

It is laid out with the player's start towards +y, and any sea towards +x: the sides that the camera faces.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

import numpy as np

from game.generate.outdoors.recipes import recipes
from game.generate.rng import Rng
from game.generate.shapes import Shape, connected_parts, is_chokepoint
from game.level.board import HOLE, Board
from game.level.grid import STRAIGHT, Tile, neighbours
from game.level.looks import Looks
from game.level.scenery import scenery
from game.terms import Biome, Way

WAY_FOR_RISE = {1: Way.RAMP, 2: Way.LADDER}
"""The ways that both rulesets walk, up and down."""
HIGHEST_LAND = 3


class BoardDraft:
    def __init__(self, biome: Biome, size: int, rng: Rng) -> None:
        self.biome = biome
        self.recipe = recipes()[biome]
        self.size = size
        self.rng = rng
        self.heights: dict[Tile, int] = dict.fromkeys(product(range(size), range(size)), 0)
        """A hole has no entry."""
        self.ceiling = HIGHEST_LAND
        """The greatest height outside the landmark."""
        self.grounds: dict[Tile, str] = {}
        self.pieces: dict[Tile, str] = {}
        self.ways: dict[Tile, Way] = {}
        self.stairs: Shape = set()
        self.blocked: Shape = set()
        self.settled: Shape = set()
        """Where the land may no longer be reshaped."""
        self.finished: Shape = set()
        """Tiles that came with their own ways and pieces, so later passes add none: a landmark, a stamp."""
        self.clear: Shape = set()
        """Where no piece may go: ways and their landings, tracks, the start."""
        self.dry: Shape = set()
        """Where no water may go: the ground that ramps run down to."""
        self.tracks: Shape = set()
        self.sites: list[Tile] = []
        """Points of interest, to which tracks are laid."""

    def height(self, tile: Tile) -> int:
        return self.heights.get(tile, HOLE)

    def standable(self, tile: Tile) -> bool:
        return tile in self.heights and tile not in self.blocked and tile not in self.pieces

    def unsettled(self, tiles: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in tiles if tile in self.heights and tile not in self.settled]

    def lift(self, tiles: Iterable[Tile], height: int) -> None:
        """Raise dry land to a height, leaving what is higher."""
        for tile in self.unsettled(tiles):
            if tile not in self.blocked:
                self.heights[tile] = max(self.heights[tile], height)

    def level(self, tiles: Iterable[Tile], height: int) -> None:
        for tile in self.unsettled(tiles):
            self.heights[tile] = height
            if tile in self.blocked:
                self.blocked.remove(tile)
                del self.grounds[tile]

    def flood(self, tiles: Iterable[Tile]) -> None:
        for tile in self.unsettled(tile for tile in tiles if tile not in self.dry):
            self.heights[tile] = 0
            self.block([tile], scenery().biomes[self.biome].liquid)

    def block(self, tiles: Iterable[Tile], ground: str) -> None:
        for tile in tiles:
            self.blocked.add(tile)
            self.grounds[tile] = ground

    def paint(self, tiles: Iterable[Tile], ground: str) -> None:
        for tile in tiles:
            if tile in self.heights and tile not in self.blocked:
                self.grounds[tile] = ground

    def add_way(self, foot: Tile, landing: Tile, way: Way) -> None:
        self.ways[foot] = way
        self.clear |= {foot, landing}
        self.dry.update(self._approaches(foot) if way is Way.RAMP else ())

    def feet(self, tops: Iterable[Tile]) -> Iterator[tuple[Tile, Tile]]:
        """Yield (lower tile, upper tile) wherever a new ramp or ladder could lead onto the given tiles."""
        for top in sorted(tops):
            for foot in neighbours(top, STRAIGHT):
                free = self.standable(foot) and foot not in self.ways
                rise = self.heights[top] - self.height(foot)
                if (
                    free
                    and rise in WAY_FOR_RISE
                    and self.standable(top)
                    and not self.ends_in_water(foot, rise)
                ):
                    yield foot, top

    def _approaches(self, foot: Tile) -> Iterator[Tile]:
        """Yield the tiles that a ramp on a tile would run down to: those across from its landings."""
        for x, y in neighbours(foot, STRAIGHT):
            if self.height((x, y)) == self.heights[foot] + 1:
                yield 2 * foot[0] - x, 2 * foot[1] - y

    def ends_in_water(self, foot: Tile, rise: int) -> bool:
        return WAY_FOR_RISE[rise] is Way.RAMP and not self.blocked.isdisjoint(self._approaches(foot))

    def terraces(self) -> list[Shape]:
        """Return the connected regions of standable ground that are all at one height."""
        by_height = defaultdict(list)
        for tile, height in self.heights.items():
            if self.standable(tile):
                by_height[height].append(tile)
        return [terrace for height in sorted(by_height) for terrace in connected_parts(by_height[height])]

    def place(self, tile: Tile, piece: str) -> bool:
        """Stand a piece on a tile, unless that could cut any ground off."""
        if not self.standable(tile) or tile in self.clear or self._is_chokepoint(tile):
            return False
        self.pieces[tile] = piece
        return True

    def _is_chokepoint(self, tile: Tile) -> bool:
        height = self.heights[tile]
        return is_chokepoint(tile, lambda other: self.standable(other) and self.heights[other] == height)

    def board(self) -> Board:
        """Return the terrain as it stands."""
        heights = np.full((self.size, self.size), HOLE, dtype=np.int8)
        columns, rows = zip(*self.heights, strict=True)
        heights[rows, columns] = list(self.heights.values())
        covers = scenery().pieces
        return Board(
            heights=heights,
            ways=self.ways,
            covers={tile: covers[piece] for tile, piece in self.pieces.items()},
            blocked=frozenset(self.blocked),
            biome=self.biome,
            looks=Looks(dict(self.grounds), dict(self.pieces), frozenset(self.stairs)),
        )
