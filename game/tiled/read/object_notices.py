"""Warns of objects that the game ignores, or that Tiled draws somewhere other than where they count."""

from collections import ChainMap
from collections.abc import Iterator

from game.level.board import Board
from game.level.grid import Tile
from game.tiled.catalogue import WAYS
from game.tiled.errors import MapError, Notice, cell_name, quoted
from game.tiled.read.document import OBJECT_KINDS, Document, Placed
from game.tiled.read.objects import unit_tile, zone_span
from game.tiled.read.spelling import TILE_RULES, meant, misspelt
from game.tiled.read.templates import Merged
from game.tiled.read.tilesets import TileRef
from game.tiled.read.values import Properties, fold, is_unset, real_attribute


def object_notices(document: Document, board: Board) -> Iterator[Notice]:
    for placed in document.objects:
        yield from _known_object(placed, document, board)
    yield from _strangers(document, board)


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
    yield from misspelt(placed.properties, source.kind, label, tile)
    for code, cause, remedy in _displacements(placed, document, board.height(tile)):
        yield Notice(code, f"{label} is drawn elsewhere by {cause}, which the game ignores. {remedy}", tile)


def _displacements(placed: Placed, document: Document, height: int) -> Iterator[tuple[str, str, str]]:
    source = placed.source
    across, down = source.layer.offset
    is_lifted_onto_ground = document.isometric and across == 0 and down < 0 and height > 0
    if source.layer.is_shifted(document.cell_size) and not is_lifted_onto_ground:
        yield "offset-object", f"the offset of {source.layer.label}", "Clear the offset and move the object"
    if placed.rotation % 360 and (placed.width or placed.height):
        yield "rotated-object", "its rotation", "Set its rotation to 0"
    if source.tile:
        alignment = fold(source.tile.tileset.node.get("objectalignment", "unspecified"))
        if alignment not in ("unspecified", "bottom" if document.isometric else "bottomleft"):
            yield "object-alignment", f"the Object Alignment of {source.tile.tileset.label}", "Unset that"


def _strangers(document: Document, board: Board) -> Iterator[Notice]:
    guesses: dict[str, str | None] = {}
    inherited: dict[TileRef | None, dict[str, str]] = {None: {}}
    for merged in document.strangers:
        if merged.kind not in guesses:
            guesses[merged.kind] = meant(merged.kind, OBJECT_KINDS)
        if merged.tile and merged.tile not in inherited:
            inherited[merged.tile] = merged.tile.properties()
        properties = ChainMap(merged.properties, inherited[merged.tile])
        if fault := _stranger_fault(merged, guesses[merged.kind], properties):
            tile = _whereabouts(merged, document)
            where = f" at {cell_name(tile, board.origin)}" if tile else ""
            on_board = tile if tile and board.contains(tile) else None
            yield Notice(fault[0], f"{merged.label}{where} {fault[1]}", on_board)


def _stranger_fault(merged: Merged, guess: str | None, properties: Properties) -> tuple[str, str] | None:
    def has(*names: str) -> bool:
        return any(not is_unset(properties.get(name, "")) for name in names)

    if has(*TILE_RULES, "piece") or merged.kind in (*WAYS, "way", "cover", "piece"):
        return (
            "piece-as-object",
            "is a piece or a way, which does nothing as an object. Paint it on a tile layer",
        )
    if not merged.kind:
        name = fold(merged.node.get("name", ""))
        guess = "unit" if has("side", "role") else name if name in OBJECT_KINDS else None
    if guess is None:
        return None
    found = f"the type {quoted(merged.kind)}" if merged.kind else "no type"
    return "near-miss", f'has {found}, so the game ignores it. Set its type to "{guess}"'


def _whereabouts(merged: Merged, document: Document) -> Tile | None:
    try:
        x, y, width, height = (real_attribute(merged.node, name) for name in ("x", "y", "width", "height"))
    except MapError:
        return None
    shape = "tile" if merged.tile else "rectangle"
    return unit_tile(Placed(merged, "", shape, x, y, width, height, 0, {}), document)
