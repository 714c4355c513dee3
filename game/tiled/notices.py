"""Warns of what a map's file says in vain, or shows in Tiled otherwise than it plays."""

from collections.abc import Iterator
from itertools import chain, islice

from game.level.board import Board
from game.level.grid import Tile
from game.tiled.document import OBJECT_KINDS, Document, Placed, TileLayer
from game.tiled.errors import Notice, cell_name, printable, quoted
from game.tiled.objects import unit_tile, zone_span
from game.tiled.spelling import PROPERTIES_OF, meant
from game.tiled.templates import Merged
from game.tiled.terrain import Terrain
from game.tiled.tilesets import TileRef
from game.tiled.values import Properties, fold, is_unset

MOST_NOTICES = 200
# A smaller offset, in cells, is a nudge for looks and misleads nobody.
MISLEADING_OFFSET = 0.25
TILE_RULES = ("way", "cover", "blocked")


def find_notices(document: Document, terrain: Terrain, board: Board) -> tuple[Notice, ...]:
    found = chain(
        _missing_images(terrain),
        _buried_ways(terrain, board),
        _misspelt(document.properties, "map", "the map"),
        _layer_properties(document),
        _painted_tiles(document),
        *(_lifted_layer(layer, document) for layer in document.tile_layers),
        *(_known_object(placed, document, board) for placed in document.objects),
        _strangers(document.strangers),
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


def _misspelt(properties: Properties, holder: str, label: str, tile: Tile | None = None) -> Iterator[Notice]:
    for name in properties:
        ours = meant(name, PROPERTIES_OF.get(holder, ()))
        if ours and ours not in properties:
            message = f'{label} has a property {quoted(name)}, which the game ignores. Rename it "{ours}"'
            yield Notice("near-miss", message, tile)


def _layer_properties(document: Document) -> Iterator[Notice]:
    for layer in document.layers:
        if layer.node.tag != "objectgroup":
            yield from _misspelt(layer.properties, "layer", layer.label)
        for name in (*TILE_RULES, "side", "role"):
            if not is_unset(layer.properties.get(name, "")):
                owner = "tiles" if name in TILE_RULES else "units"
                message = f'{layer.label} has "{name}", which does nothing on a layer. Set it on the {owner}'
                yield Notice("misplaced-property", message)


def _painted_tiles(document: Document) -> Iterator[Notice]:
    seen: set[TileRef] = set()
    for layer in document.tile_layers:
        for index, brush in layer.brushes.items():
            if brush.tile in seen:
                continue
            seen.add(brush.tile)
            is_unit = brush.tile.kind == "unit"
            if not is_unit and not any(_misspelt(brush.properties, "tile", "")):
                continue
            tile = layer.painting.first_cell(index)
            cell = cell_name(tile, document.origin)
            yield from _misspelt(brush.properties, "tile", f"{brush.tile.label}, first at {cell},", tile)
            if is_unit:
                yield Notice(
                    "unit-on-layer",
                    f"a unit's tile is painted at {cell} on {layer.painting.layer.label}, "
                    "where it is no unit. Erase it, and place it on an object layer with Insert Tile",
                    tile,
                )


def _lifted_layer(layer: TileLayer, document: Document) -> Iterator[Notice]:
    source = layer.painting.layer
    if not _is_shifted(source.offset, document) or not is_unset(source.height):
        return
    tiles = [brush.properties for brush in layer.brushes.values()]
    # A layer of pieces may well be lifted to the ground that they stand on.
    if any(
        all(is_unset(tile.get(name, "")) for name in ("height", "way", "cover", "piece")) for tile in tiles
    ):
        yield Notice(
            "offset-layer",
            f"{source.label} has an offset but no height, and an offset raises nothing. "
            'Give the layer a "height" property, or clear its offset',
            layer.painting.first_cell(1),
        )


def _is_shifted(offset: tuple[float, float], document: Document) -> bool:
    return any(
        abs(shift) >= MISLEADING_OFFSET * size for shift, size in zip(offset, document.cell_size, strict=True)
    )


def _known_object(placed: Placed, document: Document, board: Board) -> Iterator[Notice]:
    source = placed.source
    if source.kind == "unit":
        tile = unit_tile(placed, document)
    else:
        columns, rows = zone_span(placed, document)
        if not columns or not rows:
            message = (
                f"{source.label} holds no cell, so it is no {source.kind}. Stretch it over cells' centres"
            )
            yield Notice("empty-zone", message)
            return
        tile = columns[0], rows[0]
    label = f"{source.label} at {cell_name(tile, board.origin)}"
    yield from _misspelt(placed.properties, source.kind, label, tile)
    for code, cause, remedy in _displacements(placed, document, board.height(tile)):
        yield Notice(code, f"{label} is drawn elsewhere by {cause}, which the game ignores. {remedy}", tile)


def _displacements(placed: Placed, document: Document, height: int) -> Iterator[tuple[str, str, str]]:
    source = placed.source
    across, down = source.layer.offset
    is_lifted_onto_ground = document.isometric and across == 0 and down < 0 and height > 0
    if _is_shifted(source.layer.offset, document) and not is_lifted_onto_ground:
        yield "offset-object", f"the offset of {source.layer.label}", "Clear the offset and move the object"
    if placed.rotation % 360 and (placed.width or placed.height):
        yield "rotated-object", "its rotation", "Set its rotation to 0"
    if source.tile:
        alignment = fold(source.tile.tileset.node.get("objectalignment", "unspecified"))
        if alignment not in ("unspecified", "bottom" if document.isometric else "bottomleft"):
            yield "object-alignment", f"the Object Alignment of {source.tile.tileset.label}", "Unset that"


def _strangers(strangers: list[Merged]) -> Iterator[Notice]:
    guesses: dict[str, str | None] = {}
    tile_properties: dict[TileRef | None, Properties] = {None: {}}
    for merged in strangers:
        if merged.kind not in guesses:
            guesses[merged.kind] = meant(merged.kind, OBJECT_KINDS)
        if merged.tile and merged.tile not in tile_properties:
            tile_properties[merged.tile] = merged.tile.properties()
        if notice := _stranger(merged, guesses[merged.kind], tile_properties[merged.tile]):
            yield notice


def _stranger(merged: Merged, guess: str | None, inherited: Properties) -> Notice | None:
    def has(*names: str) -> bool:
        return any(not is_unset(merged.properties.get(name, inherited.get(name, ""))) for name in names)

    if has(*TILE_RULES) or merged.kind in ("ramp", "stairs", "ledge", "ladder", "cover"):
        return Notice(
            "piece-as-object",
            f"{merged.label} is a piece or a way placed as an object, which does nothing. "
            "Delete it, and paint it on a tile layer",
        )
    if not merged.kind:
        name = fold(merged.node.get("name", ""))
        guess = "unit" if has("side", "role") else name if name in OBJECT_KINDS else None
    if guess is None:
        return None
    found = f"the type {quoted(merged.kind)}" if merged.kind else "no type"
    return Notice(
        "near-miss", f'{merged.label} has {found}, so the game ignores it. Set its type to "{guess}"'
    )
