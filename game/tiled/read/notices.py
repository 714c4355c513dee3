"""Warns of things in a map that have no effect, or that look different in Tiled from how they play."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

import numpy as np

from game.level.board import Board
from game.text import tr, tr_noop
from game.tiled.errors import Notice, cell_name, printable
from game.tiled.read.leniency import MOST_NOTICES
from game.tiled.read.object_notices import object_notices
from game.tiled.read.parse.document import Document, MapObject, TileLayer
from game.tiled.read.parse.tilesets import TileRef
from game.tiled.read.parse.values import Properties, is_unset, read_properties
from game.tiled.read.spelling import TILE_RULES, misspelt
from game.tiled.read.terrain import Terrain

FOR_TILES = tr_noop('{label} has a property "{name}", which does nothing there. Set it on its tiles')
FOR_UNITS = tr_noop('{label} has a property "{name}", which does nothing there. Set it on its units')


def find_notices(
    document: Document, props: Sequence[MapObject], terrain: Terrain, board: Board, earlier: Sequence[Notice]
) -> tuple[Notice, ...]:
    found = chain(
        earlier,
        _missing_images(terrain),
        _buried_ways(terrain, board),
        _groundless_pieces(document, board),
        misspelt(document.properties, "map", tr("the map")),
        _layer_properties(document),
        _tileset_properties(document),
        _painted_tiles(document),
        *(_lifted_layer(layer, document) for layer in document.tile_layers),
        object_notices(document, props, board),
    )
    return tuple(islice(found, MOST_NOTICES))


def _missing_images(terrain: Terrain) -> Iterator[Notice]:
    for path, exists in terrain.pictures.items():
        if not exists:
            yield Notice(
                "missing-image",
                tr(
                    "the image {path} is missing, so its tiles play in the game's own art. Put it "
                    "back, or locate it in Tiled's tileset editor",
                    path=printable(str(path)),
                ),
            )


def _buried_ways(terrain: Terrain, board: Board) -> Iterator[Notice]:
    for tile in terrain.buried_ways:
        yield Notice(
            "piece-on-way",
            tr(
                "the piece at {cell} stands on a way, which is lost. Erase one of them",
                cell=cell_name(tile, board.origin),
            ),
            tile,
        )


def _groundless_pieces(document: Document, board: Board) -> Iterator[Notice]:
    """Painting a piece on the terrain's own layer replaces the column under it."""
    groundless = board.heights == 0
    for layer in document.tile_layers:
        ground = [index for index, used in layer.used_tiles.items() if not _is_only_a_piece(used.properties)]
        groundless &= ~np.isin(layer.cell_grid.cells, ground)
    for y, x in np.argwhere(groundless)[:MOST_NOTICES].tolist():
        yield Notice(
            "no-ground",
            tr(
                "the piece or way at {cell} has no ground under it, so it lies at height 0. Paint "
                "ground there, and keep pieces on a layer of their own",
                cell=cell_name((x, y), board.origin),
            ),
            (x, y),
        )


def _is_only_a_piece(properties: Properties) -> bool:
    piece, ground, height = (not is_unset(properties.get(name, "")) for name in ("piece", "ground", "height"))
    return piece and not (ground or height)


def _layer_properties(document: Document) -> Iterator[Notice]:
    for layer in document.layers:
        if layer.node.tag != "objectgroup":
            yield from misspelt(layer.properties, "layer", layer.label)
        yield from _misplaced(layer.properties, TILE_RULES, layer.label, FOR_TILES)
        yield from _misplaced(layer.properties, ("side", "role"), layer.label, FOR_UNITS)


def _tileset_properties(document: Document) -> Iterator[Notice]:
    in_use = (used.tile.tileset for layer in document.tile_layers for used in layer.used_tiles.values())
    for tileset in dict.fromkeys(in_use):
        yield from _misplaced(
            read_properties(tileset.node), ("height", *TILE_RULES), tileset.label, FOR_TILES
        )


def _misplaced(properties: Properties, names: tuple[str, ...], label: str, text: str) -> Iterator[Notice]:
    for name in names:
        if not is_unset(properties.get(name, "")):
            yield Notice("misplaced-property", tr(text, label=label, name=name))


def _painted_tiles(document: Document) -> Iterator[Notice]:
    seen: set[TileRef] = set()
    for layer in document.tile_layers:
        for index, used in layer.used_tiles.items():
            if used.tile in seen:
                continue
            seen.add(used.tile)
            is_unit = used.tile.kind == "unit"
            is_prop = used.tile.kind == "prop" and not is_unset(used.properties.get("prop_type", ""))
            if not is_unit and not is_prop and not any(misspelt(used.properties, "tile", "")):
                continue
            tile = layer.cell_grid.first_cell(index)
            cell = cell_name(tile, document.origin)
            yield from misspelt(
                used.properties,
                "tile",
                tr("{label}, first at {cell},", label=used.tile.label, cell=cell),
                tile,
            )
            if is_unit:
                yield Notice(
                    "unit-on-layer",
                    tr(
                        "a unit's tile is painted at {cell} on {label}, where it is no unit. Erase it, "
                        "and place it on an object layer with Insert Tile",
                        cell=cell,
                        label=layer.cell_grid.layer.label,
                    ),
                    tile,
                )
            if is_prop:
                message = tr(
                    "a prop's tile is painted at {cell} on {label}, where it is no prop. Erase it, and "
                    "place it on an object layer with Insert Tile",
                    cell=cell,
                    label=layer.cell_grid.layer.label,
                )
                yield Notice("prop-on-layer", message, tile)


def _lifted_layer(layer: TileLayer, document: Document) -> Iterator[Notice]:
    source = layer.cell_grid.layer
    if not source.is_shifted(document.cell_size) or not is_unset(source.height):
        return
    tiles = [used.properties for used in layer.used_tiles.values()]
    # A layer of pieces may well be lifted to the ground that they stand on.
    if any(all(is_unset(tile.get(name, "")) for name in ("height", "piece", *TILE_RULES)) for tile in tiles):
        yield Notice(
            "offset-layer",
            tr(
                "{label} has an offset but no height, and an offset raises nothing. Give the layer a "
                '"height" property, or clear its offset',
                label=source.label,
            ),
            layer.cell_grid.first_cell(1),
        )
