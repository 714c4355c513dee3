"""What the terrain's painter needs to know of each cell. It is the same from every side."""

import numpy as np

from game.level.board import HOLE
from game.level.grid import AROUND, DIAGONAL
from game.render.sprites.pixels import step
from game.render.terrain.atmosphere import atmospheres
from game.render.terrain.cells import Flags, Ints
from game.render.terrain.tile_art import FIRST_BUILT, FIRST_LIQUID, GROUNDS, TileArt

GROUND_BITS = 6
"""A ground code is a ground, and above these bits its level. Only grounds of one level mingle."""
APART = 15
"""The level in the code of a ground that mingles with none."""
BEDS = {"water": "dirt", "sea": "sand", "brine": "salt", "bog": "mud", "spring": "travertine"}

# The smooth fields, which are interpolated between the centres of tiles. Each runs from 0 to 255.
HEIGHT, DEPTH, GLOW, MIST = range(4)
PER_LEVEL = 48
"""A height as a byte is this many for each level above the holes."""
WATERLINE = 64
DEPTHS = (104, 150, 190, 220, 244)
"""By tiles from the shore."""
DAYLIGHT = 96
"""The glow of ordinary sunlight. Less is under a cloud, and much more is by a fire."""
FIRES = ("brazier", "campfire")
FIRE_REACH = 4
TORCHES_IN_100 = 9


def torches(art: TileArt) -> Ints:
    """Return the walls that bear a torch, so that a dungeon has pools of light even with no braziers."""
    if not atmospheres()[art.board.biome].underground:
        return np.empty(0, np.int64)
    walls = art.cells.of_all(tile for tile, name in art.pieces.items() if name == "wall")
    return np.asarray(walls[art.cells.luck(27)[walls] % 100 < TORCHES_IN_100])


class CellTables:
    def __init__(self, art: TileArt) -> None:
        self.art, self.cells = art, art.cells
        self.atmosphere = atmospheres()[art.board.biome]
        self.level = (art.floor - HOLE).astype(np.uint8)
        """0 is a hole."""
        self.square = art.square | (self.level == 0)
        liquid = (art.ground >= FIRST_LIQUID) & (self.level > 0)
        built = (art.ground >= FIRST_BUILT) & ~liquid | (self.level == 0)
        beds = np.array([GROUNDS.index(BEDS.get(name, name)) for name in GROUNDS])
        self.ground = (
            beds[art.ground] | np.where(built, APART, self.level).astype(int) << GROUND_BITS
        ).astype(np.uint16)
        self.liquid = self._liquids(liquid, built)
        """The liquid that lies on a cell or laps at it, or 0."""
        self.kerb = built & (self.level > 0) & self.cells.grown(liquid)
        self.corner_owners, self.corner_grounds = self._corners()
        """For each zone of a cell, how far away the cell is that it is eroded into, and its ground code."""
        solid = (self.level > 0).astype(np.float32)
        self.footprint = sum((self.cells.beside(solid, side) for side in AROUND), solid) / 9
        """How much of the board is on and round each cell."""
        self.fields = np.empty((self.cells.count, 4), np.float32)
        self.fields[:, HEIGHT] = self.level * PER_LEVEL
        self.fields[:, DEPTH] = self._depths(liquid)
        sea = self.cells.grown(art.is_of("sea", "brine") & (art.floor == 0))
        self.open_sea = step(self.fields[:, DEPTH], WATERLINE, DEPTHS[1]) * sea
        self.fields[:, GLOW] = self._glow()
        self.fields[:, MIST] = 255 * (0.55 * self.cells.patches(2.3, 23) + 0.45 * self.cells.patches(6, 24))

    def differences(self, other: "CellTables") -> Flags:
        """Return the cells that would be painted differently on another board of the same size."""
        differ = np.full(self.cells.count, self.atmosphere != other.atmosphere)
        for mine, theirs in zip(self._tables(), other._tables(), strict=True):
            differ[np.flatnonzero(mine != theirs) // (mine.size // len(mine))] = True
        return differ

    def _tables(self) -> tuple[np.ndarray, ...]:
        edges = self.corner_owners, self.corner_grounds, self.kerb
        return self.square, self.liquid, *edges, self.fields, self.open_sea, self.footprint, self.art.face

    def _liquids(self, liquid: Flags, built: Flags) -> np.ndarray:
        own = (self.art.ground * liquid).astype(np.uint8)
        lapping = [
            self.cells.beside(own, side) * (self.cells.beside(self.level, side) == self.level)
            for side in AROUND
        ]
        return np.where(liquid | built, own, np.max(lapping, axis=0))

    def _corners(self) -> tuple[Ints, np.ndarray]:
        cells, level = self.cells, self.level
        owners, grounds = [np.zeros(cells.count, np.int32)], [self.ground]
        for dx, dy in DIAGONAL:
            sides = ((dx, 0), (0, dy), (dx, dy))
            first, second, across = (cells.beside(level, side) for side in sides)
            juts = (first < level) & (second < level) & (across < level)
            nook = (first > level) & (second > level) & (across > level)
            # Against a square tile, only part of a corner would wear away, and leave a stub.
            worn = (juts | nook) & ~np.any([cells.beside(self.square, side) for side in sides], axis=0)
            along_x, along_y = (np.int32(cells.offset(side)) for side in sides[:2])
            # The neighbour that is nearer in height gets the corner. Two of one height get half each.
            nearer = np.where((first > second) == juts, along_x, along_y)
            owners += [np.where(first == second, each, nearer) * worn for each in (along_x, along_y)]
            first, second, across = (cells.beside(self.ground, side) for side in sides)
            surrounded = (first == second) & (first == across) & ((first ^ self.ground) >> GROUND_BITS == 0)
            grounds += [np.where(surrounded, first, self.ground)] * 2
        return np.stack(owners, axis=1), np.stack(grounds, axis=1)

    def _depths(self, liquid: Flags) -> Ints:
        cells = self.cells
        shore = ~liquid & (self.level > 0) | self.art.stack
        # Water comes right up to a cliff or a kerb, and stops short on a beach.
        depths = np.where(cells.grown(liquid) & (self.liquid == 0), WATERLINE - 16, 8)
        for depth in DEPTHS:
            depths[~shore & cells.grown(liquid)] = depth
            shore = cells.grown(shore)
        depths[self.kerb] = WATERLINE + 8
        # Shoals break up the open sea.
        depths -= (depths > DEPTHS[1]) * (cells.patches(4.5, 26) ** 2 * 90).astype(int)
        depths[self.art.stack] = WATERLINE + 12
        return depths

    def _glow(self) -> np.ndarray:
        cells, air = self.cells, self.atmosphere
        patches = 0.65 * cells.patches(7.5, 21) + 0.35 * cells.patches(2.6, 22)
        glow = DAYLIGHT + np.clip((patches - 0.48) * 300 * air.clouds, -DAYLIGHT, 30)
        fires = cells.of_all(tile for tile, name in self.art.pieces.items() if name in FIRES)
        fires = np.concatenate([fires, torches(self.art)])
        dy, dx = np.mgrid[-FIRE_REACH : FIRE_REACH + 1, -FIRE_REACH : FIRE_REACH + 1].reshape(2, -1, 1)
        lit = cells.nearest(cells.x[fires] + dx, cells.y[fires] + dy)
        falling = np.maximum(1 - np.hypot(dx, dy) / FIRE_REACH, 0) ** 1.4
        np.add.at(glow, lit, np.broadcast_to(210 * air.firelight * falling, lit.shape))
        return np.asarray(glow.clip(0, 248))
