"""Warns of what a map's file says in vain, or shows in Tiled otherwise than it plays."""

from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from game.level.board import Board
from game.tiled.errors import Notice, cell_name, printable
from game.tiled.read.document import Document, TileLayer
from game.tiled.read.object_notices import object_notices
from game.tiled.read.spelling import TILE_RULES, misspelt
from game.tiled.read.terrain import Terrain
from game.tiled.read.tilesets import TileRef
from game.tiled.read.values import Properties, is_unset, read_properties

MOST_NOTICES = 200


def find_notices(document: Document, terrain: Terrain, board: Board) -> tuple[Notice, ...]:
    found = chain(
        _missing_images(terrain),
        _buried_ways(terrain, board),
        _groundless_pieces(document, board),
        misspelt(document.properties, "map", "the map"),
        _layer_properties(document),
        _tileset_properties(document),
        _painted_tiles(document),
        *(_lifted_layer(layer, document) for layer in document.tile_layers),
        object_notices(document, board),
    )
    return tuple(islice(found, MOST_NOTICES))


def _missing_images(terrain: Terrain) -> Iterator[Notice]:
    for path, exists in terrain.pictures.items():
        if not exists:
            yield Notice(
                "missing-image",
                f"the image {printable(str(path))} is missing, so its tiles play in the game's own art. "
                "Put it back, or locate it in Tiled's tileset editor",
            )


def _buried_ways(terrain: Terrain, board: Board) -> Iterator[Notice]:
    for tile in terrain.buried_ways:
        yield Notice(
            "piece-on-way",
            f"the piece at {cell_name(tile, board.origin)} stands on a way, which is lost. Erase one of them",
            tile,
        )


def _groundless_pieces(document: Document, board: Board) -> Iterator[Notice]:
    """Painting a piece on the terrain's own layer replaces the column under it."""
    groundless = board.heights == 0
    for layer in document.tile_layers:
        ground = [index for index, brush in layer.brushes.items() if not _is_only_a_piece(brush.properties)]
        groundless &= ~np.isin(layer.painting.cells, ground)
    for y, x in np.argwhere(groundless)[:MOST_NOTICES].tolist():
        yield Notice(
            "no-ground",
            f"the piece or way at {cell_name((x, y), board.origin)} has no ground under it, so it lies at "
            "height 0. Paint ground there, and keep pieces on a layer of their own",
            (x, y),
        )


def _is_only_a_piece(properties: Properties) -> bool:
    piece, ground, height = (not is_unset(properties.get(name, "")) for name in ("piece", "ground", "height"))
    return piece and not (ground or height)


def _layer_properties(document: Document) -> Iterator[Notice]:
    for layer in document.layers:
        if layer.node.tag != "objectgroup":
            yield from misspelt(layer.properties, "layer", layer.label)
        yield from _misplaced(layer.properties, TILE_RULES, layer.label, "tiles")
        yield from _misplaced(layer.properties, ("side", "role"), layer.label, "units")


def _tileset_properties(document: Document) -> Iterator[Notice]:
    in_use = (brush.tile.tileset for layer in document.tile_layers for brush in layer.brushes.values())
    for tileset in dict.fromkeys(in_use):
        yield from _misplaced(read_properties(tileset.node), ("height", *TILE_RULES), tileset.label, "tiles")


def _misplaced(properties: Properties, names: tuple[str, ...], label: str, owners: str) -> Iterator[Notice]:
    for name in names:
        if not is_unset(properties.get(name, "")):
            message = f'{label} has a property "{name}", which does nothing there. Set it on its {owners}'
            yield Notice("misplaced-property", message)


def _painted_tiles(document: Document) -> Iterator[Notice]:
    seen: set[TileRef] = set()
    for layer in document.tile_layers:
        for index, brush in layer.brushes.items():
            if brush.tile in seen:
                continue
            seen.add(brush.tile)
            is_unit = brush.tile.kind == "unit"
            if not is_unit and not any(misspelt(brush.properties, "tile", "")):
                continue
            tile = layer.painting.first_cell(index)
            cell = cell_name(tile, document.origin)
            yield from misspelt(brush.properties, "tile", f"{brush.tile.label}, first at {cell},", tile)
            if is_unit:
                yield Notice(
                    "unit-on-layer",
                    f"a unit's tile is painted at {cell} on {layer.painting.layer.label}, "
                    "where it is no unit. Erase it, and place it on an object layer with Insert Tile",
                    tile,
                )


def _lifted_layer(layer: TileLayer, document: Document) -> Iterator[Notice]:
    source = layer.painting.layer
    if not source.is_shifted(document.cell_size) or not is_unset(source.height):
        return
    tiles = [brush.properties for brush in layer.brushes.values()]
    # A layer of pieces may well be lifted to the ground that they stand on.
    if any(all(is_unset(tile.get(name, "")) for name in ("height", "piece", *TILE_RULES)) for tile in tiles):
        yield Notice(
            "offset-layer",
            f"{source.label} has an offset but no height, and an offset raises nothing. "
            'Give the layer a "height" property, or clear its offset',
            layer.painting.first_cell(1),
        )
