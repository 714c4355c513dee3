"""Chooses the tiles that say what a board holds."""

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


class Stock(NamedTuple):
    """A tile of ours."""

    tileset: str
    id: int


Stroke = Stock | TileImage
Layers = dict[str, dict[Tile, Stroke]]


def stock(tileset: str, row: str, height: int) -> Stock:
    return Stock(tileset, tile_id(tileset, row, height))


def paint(board: Board) -> Layers:
    """Return each layer's tiles by its name, lowest layer first."""
    looks = board.looks
    terrain: dict[Tile, Stroke] = {
        (x, y): stock("columns", looks.grounds.get((x, y), BIOME_ART), height)
        for y, row in enumerate(board.heights.tolist())
        for x, height in enumerate(row)
        if height != HOLE
    }
    liquid = {tile for tile, ground in looks.grounds.items() if tile in terrain and is_liquid(ground)}
    furnished = {*board.ways, *board.covers, *looks.pieces, *(liquid ^ board.blocked)}
    images = {tile: list[Stroke](stack) for tile, stack in looks.images.items() if tile in terrain}
    pieces = {tile: list(_furniture(board, tile, tile in liquid)) for tile in furnished if tile in terrain}
    return {"terrain": terrain, **_spread("art", images), "pieces": {}, **_spread("pieces", pieces)}


def _spread(name: str, stacks: dict[Tile, list[Stroke]]) -> Layers:
    layers: Layers = defaultdict(dict)
    for tile in sorted(stacks):
        for number, stroke in enumerate(stacks[tile], start=1):
            layers[name if number == 1 else f"{name} {number}"][tile] = stroke
    return layers


def _furniture(board: Board, tile: Tile, liquid: bool) -> Iterator[Stroke]:
    height, cover, piece = board.height(tile), board.covers.get(tile), board.looks.pieces.get(tile)
    if cover and piece and scenery().pieces.get(piece) == cover:
        yield stock("pieces", piece, height)
    else:
        if cover:
            yield stock("pieces", cover.value, height)
        elif tile in board.ways:
            way = board.ways[tile]
            name = "stairs" if way == Way.RAMP and tile in board.looks.stairs else way.value
            yield stock("ways", way_row(name, _rise(board, tile)), height)
        if piece:
            yield Stock(ORNAMENTS, tile_id("pieces", piece, height))
    if liquid != (tile in board.blocked):
        yield stock("marks", "open" if liquid else "blocked", height)


def _rise(board: Board, tile: Tile) -> Tile:
    """Return the direction in which a way is drawn climbing."""
    top = board.height(tile) + (2 if board.ways[tile] == Way.LADDER else 1)
    directions = RISES + DIAGONAL if board.ways[tile] == Way.RAMP else RISES
    tops = [other for other in neighbours(tile, directions) if board.height(other) == top]
    x, y = max(tops, key=board.standable, default=(tile[0], tile[1] - 1))
    return (x - tile[0], 0) if y == tile[1] else (0, y - tile[1])
