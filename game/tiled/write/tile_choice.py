"""Chooses the tileset tiles that represent a board's ground, ways and pieces."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from game.level.board import HOLE, Board
from game.level.grid import DIAGONAL, Tile, neighbours
from game.level.looks import TileImage
from game.level.scenery import scenery
from game.terms import Way
from game.tiled.catalogue import BIOME_ART, RISES, is_liquid, tile_id, way_row

ORNAMENTS = "ornaments"
"""A tileset inside the map, with the pictures and ids of `pieces` but none of their cover."""


class ShippedTile(NamedTuple):
    """A tile from one of the game's own tilesets."""

    tileset: str
    id: int


LayerTile = ShippedTile | TileImage
Layers = dict[str, dict[Tile, LayerTile]]


def shipped_tile(tileset: str, row: str, height: int) -> ShippedTile:
    return ShippedTile(tileset, tile_id(tileset, row, height))


def tile_layers(board: Board) -> Layers:
    """Return each layer's tiles by its name, lowest layer first."""
    looks = board.looks
    terrain: dict[Tile, LayerTile] = {
        (x, y): shipped_tile("columns", looks.grounds.get((x, y), BIOME_ART), height)
        for y, row in enumerate(board.heights.tolist())
        for x, height in enumerate(row)
        if height != HOLE
    }
    liquid = {tile for tile, ground in looks.grounds.items() if tile in terrain and is_liquid(ground)}
    occupied = {*board.ways, *board.covers, *looks.pieces, *(liquid ^ board.blocked)}
    images = {tile: list[LayerTile](stack) for tile, stack in looks.images.items() if tile in terrain}
    pieces = {
        tile: list(_tiles_above_ground(board, tile, tile in liquid)) for tile in occupied if tile in terrain
    }
    return {
        "terrain": terrain,
        **_stacks_as_layers("art", images),
        "pieces": {},
        **_stacks_as_layers("pieces", pieces),
    }


def _stacks_as_layers(name: str, stacks: dict[Tile, list[LayerTile]]) -> Layers:
    layers: Layers = defaultdict(dict)
    for tile in sorted(stacks):
        for number, layer_tile in enumerate(stacks[tile], start=1):
            layers[name if number == 1 else f"{name} {number}"][tile] = layer_tile
    return layers


def _tiles_above_ground(board: Board, tile: Tile, liquid: bool) -> Iterator[LayerTile]:
    height, cover, piece = board.height(tile), board.covers.get(tile), board.looks.pieces.get(tile)
    if cover and piece and scenery().pieces.get(piece) == cover:
        yield shipped_tile("pieces", piece, height)
    else:
        if cover:
            yield shipped_tile("pieces", cover.value, height)
        elif tile in board.ways:
            way = board.ways[tile]
            name = "stairs" if way == Way.RAMP and tile in board.looks.stairs else way.value
            yield shipped_tile("ways", way_row(name, _rise(board, tile)), height)
        if piece:
            yield ShippedTile(ORNAMENTS, tile_id("pieces", piece, height))
    if liquid != (tile in board.blocked):
        yield shipped_tile("marks", "open" if liquid else "blocked", height)


def _rise(board: Board, tile: Tile) -> Tile:
    """Return the direction in which a way is drawn climbing."""
    top = board.height(tile) + (2 if board.ways[tile] == Way.LADDER else 1)
    directions = RISES + DIAGONAL if board.ways[tile] == Way.RAMP else RISES
    tops = [other for other in neighbours(tile, directions) if board.height(other) == top]
    x, y = max(tops, key=board.standable, default=(tile[0], tile[1] - 1))
    return (x - tile[0], 0) if y == tile[1] else (0, y - tile[1])
