"""Warns of objects that the game ignores, or that Tiled draws somewhere other than where they count."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from game.content.packs import content_of
from game.level.board import Board
from game.level.grid import Tile
from game.terms import BehaviourKind, RulesName, When
from game.text import or_list, tr
from game.tiled.catalogue import WAYS
from game.tiled.errors import MapError, Notice, cell_name, quoted
from game.tiled.read.content_types import id_meant, item_properties, items, prop_types, unit_type_fault
from game.tiled.read.objects import object_tile, zone_span
from game.tiled.read.parse.document import OBJECT_KINDS, ZONE_KINDS, Document, MapObject
from game.tiled.read.parse.templates import MergedObject
from game.tiled.read.parse.values import BOOLEANS, Properties, float_attribute, fold, is_unset, nearest_name
from game.tiled.read.parse.vocabulary import accepted_values, accepts
from game.tiled.read.spelling import PROPERTIES_OF, TILE_RULES, Lists, closest_name, misspelt

CONTENTS = ("item", "items", "loot", "gold", "carries", "contains", "contents", "inventory", "treasure")
"""Names that authors try, to say what a unit carries or a chest holds."""


def object_notices(document: Document, props: Sequence[MapObject], board: Board) -> Iterator[Notice]:
    lists = _lists(document, board)
    for map_object in (*document.objects, *props):
        yield from _known_object(map_object, document, board, lists)
    yield from _unknown_objects(document, board, lists)


def _lists(document: Document, board: Board) -> dict[str, Lists]:
    """Return the values that depend on this map and its pack, for each kind of object."""
    lines = [fold(each.node.get(key, "")) for each in document.lines for key in ("name", "id")]
    layers = [fold(layer.name) for layer in document.layers]
    return {
        "unit": {
            "unit_type": sorted(
                {name for rules in RulesName for name in content_of(rules, board.pack).units}
            ),
            "route": list(filter(None, lines)),
            "ai": [kind for kind in BehaviourKind if lines or kind is not BehaviourKind.PATROL],
        },
        "prop": {"prop_type": list(prop_types(board.pack))},
        "trigger": {"show": layers, "hide": layers},
    }


def _known_object(
    map_object: MapObject, document: Document, board: Board, lists: Mapping[str, Lists]
) -> Iterator[Notice]:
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
    switches = dict.fromkeys(sorted(known.keys() - named.keys()), BOOLEANS)
    yield from misspelt(rest, source.kind, label, tile, {**lists.get(source.kind, {}), **switches})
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


def _unknown_objects(document: Document, board: Board, lists: Mapping[str, Lists]) -> Iterator[Notice]:
    guesses: dict[str, str | None] = {}
    # Other people's maps have doors and chests of their own, so only a crawl's are taken for ours.
    props = prop_types(board.pack) if board.explore else {}
    for merged in document.other_objects:
        properties = merged.properties
        if merged.kind == "trigger" and _has(properties, "when", "show", "hide", "say"):
            yield from _trigger(merged, properties, lists["trigger"], board.pack is not None)
            continue
        if merged.kind == "prop":
            if _has(properties, "prop_type"):
                continue
            yield from misspelt(properties, "", merged.label, lists=lists["prop"])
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
            if guess and not is_piece:
                message = ". ".join([message, *_further_steps(merged, guess, tile, document, board)])
            yield Notice(code, message, tile if tile and board.contains(tile) else None)


def _further_steps(
    merged: MergedObject, kind: str, tile: Tile | None, document: Document, board: Board
) -> Iterator[str]:
    """Yield what else an object needs, if the map is to load once its type has been changed."""
    if kind in ("unit", "prop"):
        taken = (each.tile for each in board.spawns)
        if tile is None or not board.is_ground(tile) or tile in taken:
            yield tr("Move it to free ground")
    elif kind in ZONE_KINDS:
        is_rectangle = not merged.tile and merged.outline is None and tile is not None
        if not is_rectangle or not all(zone_span(_placed(merged), document)):
            yield tr("Draw it as a rectangle over some cells")
        if kind == "landmark" and board.landmark:
            yield tr("Remove the other landmark")
    for name in PROPERTIES_OF.get(kind, ()):
        if not accepts(name, merged.properties.get(name, "")):
            yield tr('Set its "{name}" to {values}', name=name, values=accepted_values(name))


def _trigger(merged: MergedObject, properties: Properties, lists: Lists, in_pack: bool) -> Iterator[Notice]:
    yield from misspelt(properties, "trigger", merged.label, lists=lists)
    if not _has(properties, "when") and _has(properties, "round"):
        message = tr('{label} has no "when", so the game ignores it. Set that to "round"', label=merged.label)
        yield Notice("near-miss", message)
    elif not _has(properties, "when") and in_pack:
        message = tr(
            '{label} has no "when", so the game ignores it. Set that to {words}',
            label=merged.label,
            words=or_list(When),
        )
        yield Notice("near-miss", message)


def _guess_by_properties(merged: MergedObject, properties: Properties) -> str | None:
    """Other people's maps are full of props and triggers, so a name alone is no sign of one of ours."""
    signs = {
        "prop": _has(properties, "prop_type"),
        "unit": _has(properties, "side")
        and _has(properties, "role", "unit_type")
        and all(accepts(name, properties.get(name, "")) for name in ("side", "role")),
        "trigger": _has(properties, "when") and _has(properties, "show", "hide", "say"),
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


def _placed(merged: MergedObject) -> MapObject:
    x, y, width, height = (float_attribute(merged.node, name) for name in ("x", "y", "width", "height"))
    return MapObject(merged, "", "tile" if merged.tile else "rectangle", x, y, width, height, 0, {})


def _tile_of(merged: MergedObject, document: Document) -> Tile | None:
    try:
        return object_tile(_placed(merged), document)
    except MapError:
        return None
