"""Warns of things in a map that have no effect, or that look different in Tiled from how they play."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

import numpy as np

from game.level.board import Board
from game.text import tr, tr_noop
from game.tiled.errors import Notice, cell_name, printable, quoted
from game.tiled.read.leniency import MOST_NOTICES
from game.tiled.read.object_notices import object_notices
from game.tiled.read.parse.custom_types import CustomTypes
from game.tiled.read.parse.document import Document, MapObject, TileLayer
from game.tiled.read.parse.files import Files
from game.tiled.read.parse.tilesets import TileRef
from game.tiled.read.parse.values import Properties, fold, is_unset, read_properties
from game.tiled.read.parse.vocabulary import accepted_values, accepts
from game.tiled.read.spelling import PROPERTIES_OF, TILE_RULES, misspelt
from game.tiled.read.terrain import Terrain

TERRAIN_TAGS = ("wangset", "wangcolor", "terrain")
FOR_TILES = tr_noop('{label} has a property "{name}", which does nothing there. Set it on its tiles')
FOR_UNITS = tr_noop('{label} has a property "{name}", which does nothing there. Set it on its units')


def find_notices(
    document: Document,
    props: Sequence[MapObject],
    terrain: Terrain,
    board: Board,
    earlier: Sequence[Notice],
    files: Files,
) -> tuple[Notice, ...]:
    found = chain(
        files.notices,
        earlier,
        _project_faults(files.types),
        terrain.pictures.notices,
        _buried_ways(terrain, board),
        _groundless_pieces(document, board),
        misspelt(document.properties, "map", tr("the map")),
        _layer_properties(document),
        _tileset_properties(document),
        _painted_tiles(document, board),
        *(_lifted_layer(layer, document, terrain) for layer in document.tile_layers),
        object_notices(document, props, board),
    )
    return tuple(islice(found, MOST_NOTICES))


def _project_faults(types: CustomTypes) -> Iterator[Notice]:
    for each in types.unusable:
        if each.name in PROPERTIES_OF.get(fold(each.class_name) if each.use == "object" else each.use, ()):
            message = tr(
                "the class {class_name} in {file} sets {name} to {value}, which the game ignores. Set it to "
                "{values}",
                class_name=quoted(each.class_name),
                file=printable(each.file.name),
                name=each.name,
                value=quoted(each.value),
                values=accepted_values(each.name),
            )
            yield Notice("ignored-value", message)
    for clash in dict.fromkeys(types.disagreements):
        message = tr(
            "{first} and {second} disagree about {type_name}, and the game follows the first. Remove the "
            "project that you do not use",
            first=printable(clash.first.name),
            second=printable(clash.second.name),
            type_name=quoted(clash.type_name),
        )
        yield Notice("several-projects", message)


def _buried_ways(terrain: Terrain, board: Board) -> Iterator[Notice]:
    # A piece that a trigger shows or hides is meant to close the way.
    for tile in (tile for tile in terrain.buried_ways if tile not in board.stacks):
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
        for node in tileset.node.iter():
            if node.tag in TERRAIN_TAGS:
                name = quoted(node.get("name", ""))
                label = tr("the terrain {name} of {tileset}", name=name, tileset=tileset.label)
                yield from _misplaced(read_properties(node), ("height", *TILE_RULES), label, FOR_TILES)


def _misplaced(properties: Properties, names: tuple[str, ...], label: str, text: str) -> Iterator[Notice]:
    for name in names:
        # A value that the game would refuse is the author's own.
        if not is_unset(value := properties.get(name, "")) and accepts(name, value):
            yield Notice("misplaced-property", tr(text, label=label, name=name))


def _painted_tiles(document: Document, board: Board) -> Iterator[Notice]:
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
                then=_whoever_stands_on(used.tile, document, board),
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


def _whoever_stands_on(painted: TileRef, document: Document, board: Board) -> dict[str, str]:
    """Say who must be moved, by the properties that would leave nowhere to stand."""
    for x, y in [each.tile for each in board.spawns] + [each.tile for each in board.props]:
        for layer in document.tile_layers:
            used = layer.used_tiles.get(int(layer.cell_grid.cells[y, x]))
            if used and used.tile == painted:
                advice = tr(
                    "Move any unit or prop off the tile, such as the one at {cell}",
                    cell=cell_name((x, y), board.origin),
                )
                return {"blocked": advice, "cover": advice}
    return {}


def _lifted_layer(layer: TileLayer, document: Document, terrain: Terrain) -> Iterator[Notice]:
    source = layer.cell_grid.layer
    if not source.is_shifted(document.cell_size) or not is_unset(source.height):
        return
    if source.node in terrain.pictures.scenery:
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
