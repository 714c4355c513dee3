"""Which ground, rock and piece each tile is drawn with. It is the same from every side."""

import numpy as np

from game.level.board import HOLE, MAX_HEIGHT, Board
from game.level.grid import AROUND, STRAIGHT, Tile
from game.level.scenery import scenery
from game.render.terrain.cells import Cells, Flags, Ints
from game.render.terrain.own_cells import OwnCells
from game.render.terrain.slopes import Slope, slope_of
from game.terms import Biome, Cover, LandmarkKind, Way

# Where two grounds meet, the later one spreads over the earlier.
LOOSE = (
    *("mud", "sand", "cracked_earth", "red_sand", "dirt", "gravel", "shingle", "slickrock", "rock", "salt"),
    *("travertine", "leaf_litter", "dry_grass", "moss", "grass", "meadow", "heath", "snow"),
)
BUILT = ("flagstone", "cobbles", "carpet", "planks", "bark", "roots")
LIQUID = ("water", "sea", "brine", "bog", "spring")
GROUNDS = LOOSE + BUILT + LIQUID
FIRST_BUILT, FIRST_LIQUID = len(LOOSE), len(LOOSE) + len(BUILT)
FACES = (
    *("granite", "limestone", "slate", "sandstone", "ochre", "chalk", "basalt", "peat", "earth"),
    *("travertine", "bark", "roots", "masonry"),
)
STACK_ROCKS = ("chalk", "basalt")
UNNAMED = -1


class TileArt:
    def __init__(self, board: Board, before: "TileArt | None" = None) -> None:
        """`before` is the art of the same board before a change."""
        self.board = board
        self.cells: Cells = before.cells if before else Cells(board.columns, board.rows)
        cells = self.cells
        self.biome = scenery().biomes[board.biome]
        self.height = cells.spread(board.heights, HOLE)
        self.own: OwnCells = OwnCells(board, cells, before.own if before else None)
        # Our water and crags would show round the edges of an author's own ground.
        self.blocked = cells.marked(board.blocked) & ~self.own.covered
        self.landmark = cells.marked(board.landmark.tiles if board.landmark else ()) & (self.height != HOLE)
        self.standable = cells.spread(board.standable_mask, 0) > 0

        named = self._named_grounds()
        self.ground = np.where(named == UNNAMED, self._default_grounds(), named)
        self.trunk = self.is_of("bark") & (self.height > 0) & ~self.own.covered
        self.stack = self._stacks()
        # A trunk is a log that lies on the level below, and a stack is a pillar that stands in the sea.
        self.floor = np.where(self.stack, 0, self.height - self.trunk)
        self.ground[self.stack] = GROUNDS.index(self.biome.liquid)
        self.ground[self.trunk] = self._ground_beside(self.trunk)
        self._run_water_under_trunks()
        self.face = self._faces()
        self.pieces = {tile: name for tile in board.covers if (name := self._piece(tile))}
        self.ways = {tile: way for tile, way in board.ways.items() if tile not in board.covers}
        self.slopes: dict[Tile, Slope] = {
            tile: slope_of(board, tile) for tile, way in self.ways.items() if way is Way.RAMP
        }

        self.square = self._square()
        """The tiles whose edges are not eroded."""

    def is_of(self, *grounds: str) -> Flags:
        return np.asarray(
            np.isin(self.ground, [GROUNDS.index(name) for name in grounds]) & (self.height != HOLE)
        )

    def _square(self) -> Flags:
        ways = self.cells.marked(self.ways)
        landings = [
            self.cells.beside(ways, side) & (self.cells.beside(self.height, side) < self.height)
            for side in STRAIGHT
        ]
        built = self.is_of("flagstone", "cobbles", "carpet", "planks") | (self.board.biome is Biome.DUNGEON)
        return np.asarray(ways | np.any(landings, axis=0) | self.own.pictured | built)

    def _named_grounds(self) -> Ints:
        numbers = {name: number for number, name in enumerate(GROUNDS)}
        grounds = self.board.looks.grounds
        named = np.full(self.cells.count, UNNAMED)
        named[self.cells.of_all(grounds)] = [numbers.get(name, UNNAMED) for name in grounds.values()]
        return named

    def _default_grounds(self) -> Ints:
        first, second, *_ = (GROUNDS.index(name) for name in self.biome.grounds)
        ground = np.full(self.cells.count, first)
        if self.board.biome is not Biome.DUNGEON:
            ground[self.cells.patches(3.5, salt=14) + 0.02 * self.height > 0.72] = second
        around = np.array([np.roll(self.height, self.cells.offset(direction)) for direction in AROUND])
        in_a_hollow = ((around >= self.height) | (around == HOLE)).all(axis=0)
        ground[self.blocked] = GROUNDS.index("rock")
        wet = self.blocked & (self.height == 0)
        ground[wet | self._pools(in_a_hollow)] = GROUNDS.index(self.biome.liquid)
        if self.landmark.any():
            for name, where in self._landmark_grounds(self._pools(in_a_hollow)):
                ground[where & ~wet & ~self.own.covered] = GROUNDS.index(name)
        return ground

    def _pools(self, in_a_hollow: Flags) -> Flags:
        """Return the blocked ground that could hold water: none of it is at the edge of a drop."""
        draining = self.blocked & ~in_a_hollow
        while ((wider := self.cells.grown(draining) & self.blocked & (self.height > 0)) > draining).any():
            draining |= wider
        return self.blocked & ~draining

    def _landmark_grounds(self, pools: Flags) -> list[tuple[str, Flags]]:
        raised = self.landmark & (self.height > self.height[self.landmark].min())
        top = self.landmark & (self.height == MAX_HEIGHT)
        assert self.board.landmark
        return {
            LandmarkKind.TOR: [("rock", top)],
            LandmarkKind.MESA: [("slickrock", raised)],
            LandmarkKind.SEA_STACK: [("rock", top)],
            LandmarkKind.HOT_SPRING: [("travertine", raised), ("spring", raised & pools)],
            LandmarkKind.FALLEN_BEECH: [("bark", self.landmark & (self.height == 3)), ("roots", top)],
        }[self.board.landmark.kind]

    def _stacks(self) -> Flags:
        """Return the bare, blocked rock that stands in the sea, with no other ground against it."""
        sea = self.is_of(self.biome.liquid) & (self.height == 0)
        rock = self.is_of("rock") & self.blocked & (self.height > 0) & (self.biome.face in STACK_ROCKS)
        apart = [np.roll(sea | rock, self.cells.offset(direction)) for direction in STRAIGHT]
        stack: Flags = rock & np.all(apart, axis=0) & self.cells.grown(sea)
        return stack & ~self.own.pictured & ~self.cells.marked(self.board.covers)

    def _ground_beside(self, where: Flags) -> Ints:
        ground = np.full(self.cells.count, GROUNDS.index(self.biome.grounds[0]))
        for direction in reversed(AROUND):
            offset = self.cells.offset(direction)
            other = np.roll(self.ground, offset)
            ground = np.where(
                (other < FIRST_BUILT) & (np.roll(self.height, offset) == self.floor), other, ground
            )
        return ground[where]

    def _run_water_under_trunks(self) -> None:
        """A trunk with lower water on both sides is a bridge, and not a dam."""
        for direction in STRAIGHT[:2]:
            offset = self.cells.offset(direction)
            ground, floor = np.roll(self.ground, offset), np.roll(self.floor, offset)
            alike = (ground == np.roll(self.ground, -offset)) & (floor == np.roll(self.floor, -offset))
            spans = self.trunk & alike & (ground >= FIRST_LIQUID) & (floor <= self.floor)
            self.ground[spans], self.floor[spans] = ground[spans], floor[spans]

    def _faces(self) -> Ints:
        known = scenery().grounds
        faces = np.array([FACES.index(known[name].face or self.biome.face) for name in GROUNDS])
        # Level ground brings no rock of its own, which keeps the slab under the board in one piece.
        face: Ints = np.where(self.height > 0, faces[self.ground], FACES.index(self.biome.face))
        if self.board.landmark and self.board.landmark.kind is LandmarkKind.TOR:
            face[self.landmark & (self.height > 1) & (self.ground < FIRST_BUILT)] = FACES.index("granite")
        return face

    def _piece(self, tile: Tile) -> str | None:
        name = self.board.looks.pieces.get(tile, "")
        if name in scenery().pieces:
            return name
        if self.own.stands[self.cells.of(tile)]:
            return None
        cover, cell = self.board.covers[tile], self.cells.of(tile)
        on_a_tor = (
            self.landmark[cell] and self.board.landmark and self.board.landmark.kind is LandmarkKind.TOR
        )
        if on_a_tor and cover is Cover.FULL and self.height[cell] >= MAX_HEIGHT - 1:
            return "tor_stack"
        return self.biome.pieces(cover)[0]
