"""The beds of granite that bridge a tor's stacks, and make one mass of them."""

import numpy as np

from game.level.board import MAX_HEIGHT
from game.level.grid import AROUND, DIAGONAL, STRAIGHT, Tile
from game.render.camera import turned
from game.render.props.frames import frame
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.terrain.tile_art import TileArt
from game.terms import Biome

CROWNS = 3
PAVEMENTS = 4
STUMPS = 3
BEHIND = ((-1, 0), (0, -1), (-1, -1), (-2, -2), (-1, -2), (-2, -1), (-3, -3), (-2, -3), (-3, -2))
"""The tiles that a tall crown hides, in view axes."""


def tor_sheet(art: TileArt) -> str:
    return "terrain/snowy_tor" if art.board.biome is Biome.ALPINE else "terrain/tor"


def lay_pavement(layout: LayoutBuilder, tor: TileBatch) -> None:
    """Let the granite show through the turf, at its rims and all over its upper levels."""
    art = tor.art
    rim = np.any([tor.read(art.height, side) < tor.height for side in STRAIGHT], axis=0)
    bare = tor.only((rim | (tor.height > 2)) & ~tor.read(art.is_of("rock", "snow")))
    layout.add(PAVEMENT, bare, tor_sheet(art), "pavement", bare.read(art.cells.luck(2)) % PAVEMENTS)


def lay_stumps(layout: LayoutBuilder, land: TileBatch, stacks: list[Tile]) -> list[Tile]:
    """Cut down the stacks that stand between the camera and the summit's floor, and return the others."""
    art = land.art
    cut = [tile for tile in stacks if art.board.height(tile) == MAX_HEIGHT and _hides_floor(land.on([tile]))]
    stumps = land.on(cut)
    turn = (stumps.read(art.cells.luck(3)) + land.rotation) % 4
    layout.add(STUMP, stumps, tor_sheet(art), "stump", stumps.read(art.cells.luck(2)) % STUMPS, turn)
    return [tile for tile in stacks if tile not in cut]


def lay_crowns(layout: LayoutBuilder, land: TileBatch, stacks: list[Tile]) -> None:
    art, free = land.art, set(stacks)
    # The summit's biggest crowns go to every other pair, so that its skyline rises and falls.
    for number, tile in enumerate(each for each in sorted(stacks) if each in free):
        free.remove(tile)
        beside = [(tile[0] + dx, tile[1] + dy) for dx, dy in (*STRAIGHT, *DIAGONAL)]
        level = art.board.height(tile)
        partners = [other for other in beside if other in free and art.board.height(other) == level][:1]
        free.difference_update(partners)
        near, *far = sorted([tile, *partners], key=lambda each: _depth(each, land.rotation), reverse=True)
        size = 0 if _hides_floor(land.on([near, *far])) else 1 + bool(far) * (1 - number % 2)
        dx, dy = turned(far[0][0] - near[0], far[0][1] - near[1], land.rotation) if far else (0, 0)
        side = AROUND.index((int(dx), int(dy))) if far else "alone"
        layout.add(CROWN, land.on([near]), tor_sheet(art), "crown", side, size)


def _depth(tile: Tile, rotation: int) -> tuple[float, float]:
    x, y = turned(*tile, rotation)
    return x + y, x


def _hides_floor(stacks: TileBatch) -> bool:
    """Say whether figures could stand behind some stacks, at their own level or higher."""
    board = stacks.art.board
    for cell, level in zip(stacks.at.tolist(), stacks.height.tolist(), strict=True):
        x, y = stacks.art.cells.tile(cell)
        offsets = (turned(*offset, -stacks.rotation) for offset in BEHIND)
        tiles = ((x + int(dx), y + int(dy)) for dx, dy in offsets)
        if any(board.standable(tile) and board.height(tile) >= level for tile in tiles):
            return True
    return False


PAVEMENT = Layer(frame, Order.DECAL, Kind.GROUND, Reach(96, 48, 48))
STUMP = Layer(frame, Order.PIECE, Kind.PIECE, Reach(96, 96, 56), casts=True)
CROWN = Layer(frame, Order.PIECE, Kind.PIECE, Reach(200, 300, 0), casts=True)
