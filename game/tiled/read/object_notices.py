"""Warns of objects that the game ignores, or that Tiled draws somewhere other than where they count."""

from collections.abc import Collection, Iterator, Sequence

from game.level.board import Board
from game.level.grid import Tile
from game.text import tr
from game.tiled.catalogue import WAYS
from game.tiled.errors import MapError, Notice, cell_name, quoted
from game.tiled.read.content_types import id_meant, item_properties, items, prop_types, unit_type_fault
from game.tiled.read.objects import object_tile, zone_span
from game.tiled.read.parse.document import OBJECT_KINDS, Document, MapObject
from game.tiled.read.parse.templates import MergedObject
from game.tiled.read.parse.values import Properties, float_attribute, fold, is_unset, nearest_name
from game.tiled.read.spelling import TILE_RULES, closest_name, misspelt

CONTENTS = ("item", "items", "loot", "gold", "carries", "contains", "contents", "inventory", "treasure")
"""Names that authors try, to say what a unit carries or a chest holds."""


def object_notices(document: Document, props: Sequence[MapObject], board: Board) -> Iterator[Notice]:
    for map_object in (*document.objects, *props):
        yield from _known_object(map_object, document, board)
    yield from _unknown_objects(document, board)


def _known_object(map_object: MapObject, document: Document, board: Board) -> Iterator[Notice]:
    source = map_object.source
    if source.kind in ("unit", "prop"):
        tile = object_tile(map_object, document)
    else:
        columns, rows = zone_span(map_object, document)
        if not columns or not rows:
            message = tr(
                "{label} holds no cell, so it is no {kind}. Stretch it over cells' centres",
                label=source.label,
                kind=source.kind,
            )
            yield Notice("empty-zone", message)
            return
        tile = columns[0], rows[0]
    label = tr("{label} at {cell}", label=source.label, cell=cell_name(tile, board.origin))
    is_unit = source.kind == "unit"
    known = items(board.pack) if is_unit else {}
    named = item_properties(map_object.properties, known)
    rest = {name: value for name, value in map_object.properties.items() if name not in named}
    yield from misspelt(rest, source.kind, label, tile, sorted(known.keys() - named.keys()))
    # Other people's maps give their own objects such properties.
    if board.explore and source.kind in ("unit", "prop"):
        yield from (Notice("near-miss", fault, tile) for fault in _ignored_contents(rest, label, known))
    if is_unit and (fault := unit_type_fault(map_object.properties, board)):
        message = tr("{label} plays by its role, because {fault}", label=label, fault=fault)
        yield Notice("unknown-unit-type", message, tile)
    for code, message in _displacements(map_object, label, document, board.height(tile)):
        yield Notice(code, message, tile)


def _ignored_contents(properties: Properties, label: str, item_names: Collection[str]) -> Iterator[str]:
    """`item_names` is empty for a prop."""
    for name in (name for name in CONTENTS if _has(properties, name)):
        if not item_names:
            yield tr(
                '{label} has a property "{name}", which the game ignores. What a chest holds comes from its '
                'prop_type: define one in a pack, with its own "gold" and "loot"',
                label=label,
                name=name,
            )
        elif name != "gold":
            yield tr(
                '{label} has a property "{name}", which the game ignores. Give it one for each item, such as '
                '"{item}", and set that to true',
                label=label,
                name=name,
                item=nearest_name(properties[name].split(",")[0], item_names),
            )


def _displacements(
    map_object: MapObject, label: str, document: Document, height: int
) -> Iterator[tuple[str, str]]:
    source = map_object.source
    across, down = source.layer.offset
    is_lifted_onto_ground = document.isometric and across == 0 and down < 0 and height > 0
    if source.layer.is_shifted(document.cell_size) and not is_lifted_onto_ground:
        yield (
            "offset-object",
            tr(
                "{label} is drawn elsewhere by the offset of {layer}, which the game ignores. Clear the "
                "offset and move the object",
                label=label,
                layer=source.layer.label,
            ),
        )
    if map_object.rotation % 360 and (map_object.width or map_object.height):
        yield (
            "rotated-object",
            tr(
                "{label} is drawn elsewhere by its rotation, which the game ignores. Set its rotation to 0",
                label=label,
            ),
        )
    if source.tile:
        alignment = fold(source.tile.tileset.node.get("objectalignment", "unspecified"))
        if alignment not in ("unspecified", "bottom" if document.isometric else "bottomleft"):
            yield (
                "object-alignment",
                tr(
                    "{label} is drawn elsewhere by the Object Alignment of {tileset}, which the game "
                    "ignores. Unset that",
                    label=label,
                    tileset=source.tile.tileset.label,
                ),
            )


def _unknown_objects(document: Document, board: Board) -> Iterator[Notice]:
    guesses: dict[str, str | None] = {}
    # Other people's maps have doors and chests of their own, so only a crawl's are taken for ours.
    props = prop_types(board.pack) if board.explore else {}
    for merged, properties in document.others():
        if merged.kind == "trigger" and _has(properties, "when", "show"):
            yield from _trigger(merged, properties)
            continue
        if merged.kind == "prop":
            if _has(properties, "prop_type"):
                continue
            yield from misspelt(properties, "", merged.label, others=["prop_type"])
        named = merged.node.get("name", "") if merged.kind in ("", "prop") else merged.kind
        if props and not _has(properties, "prop_type") and (kind := id_meant(named, props)):
            message = tr(
                '{label} is no prop, so the game ignores it. Set its type to "prop" and its prop_type to '
                '"{kind}", or place one from the props tileset',
                label=merged.label,
                kind=kind,
            )
            tile = _tile_of(merged, document)
            yield Notice("near-miss", message, tile if tile and board.contains(tile) else None)
            continue
        if merged.kind not in guesses:
            guesses[merged.kind] = closest_name(merged.kind, OBJECT_KINDS)
        guess = guesses[merged.kind] if merged.kind else _untyped_guess(merged, properties)
        guess = guess or _guess_by_properties(merged, properties)
        is_piece = _has(properties, *TILE_RULES, "piece") or merged.kind in (*WAYS, "way", "cover", "piece")
        if is_piece or guess:
            tile = _tile_of(merged, document)
            label = (
                tr("{label} at {cell}", label=merged.label, cell=cell_name(tile, board.origin))
                if tile
                else merged.label
            )
            code, message = _unknown_object_fault(merged, label, None if is_piece else guess)
            yield Notice(code, message, tile if tile and board.contains(tile) else None)


def _trigger(merged: MergedObject, properties: Properties) -> Iterator[Notice]:
    yield from misspelt(properties, "trigger", merged.label)
    if not _has(properties, "when") and _has(properties, "round"):
        message = tr('{label} has no "when", so the game ignores it. Set that to "round"', label=merged.label)
        yield Notice("near-miss", message)


def _guess_by_properties(merged: MergedObject, properties: Properties) -> str | None:
    """Other people's maps are full of props and triggers, so a name alone is no sign of one of ours."""
    signs = {
        "prop": _has(properties, "prop_type"),
        "trigger": _has(properties, "when") and _has(properties, "show"),
    }
    return next((kind for kind, is_like in signs.items() if is_like and kind != merged.kind), None)


def _has(properties: Properties, *names: str) -> bool:
    return any(not is_unset(properties.get(name, "")) for name in names)


def _untyped_guess(merged: MergedObject, properties: Properties) -> str | None:
    name = fold(merged.node.get("name", ""))
    return "unit" if _has(properties, "side", "role") else name if name in OBJECT_KINDS else None


def _unknown_object_fault(merged: MergedObject, label: str, guess: str | None) -> tuple[str, str]:
    """Return a code and a message. With no guess at its type, the object is a piece or a way."""
    if guess is None:
        return "piece-as-object", tr(
            "{label} is a piece or a way, which does nothing as an object. Paint it on a tile layer",
            label=label,
        )
    if not merged.kind:
        return "near-miss", tr(
            '{label} has no type, so the game ignores it. Set its type to "{guess}"', label=label, guess=guess
        )
    return "near-miss", tr(
        '{label} has the type {kind}, so the game ignores it. Set its type to "{guess}"',
        label=label,
        kind=quoted(merged.kind),
        guess=guess,
    )


def _tile_of(merged: MergedObject, document: Document) -> Tile | None:
    try:
        x, y, width, height = (float_attribute(merged.node, name) for name in ("x", "y", "width", "height"))
    except MapError:
        return None
    shape = "tile" if merged.tile else "rectangle"
    return object_tile(MapObject(merged, "", shape, x, y, width, height, 0, {}), document)
