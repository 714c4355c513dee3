"""Turns Tiled's JSON tilesets, templates and projects, old and new, into the XML that says the same."""

import json
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.text import tr
from game.tiled.errors import MapError
from game.tiled.limits import MAX_MEMBER_DEPTH
from game.tiled.read.parse.values import damaged
from game.tiled.read.parse.xml_parser import ParseBudget

Record = dict[str, Any]

SHAPES = ("point", "ellipse", "capsule", "text")


def parse_json(data: bytes, budget: ParseBudget) -> object:
    budget.spend(data.count(b"{") + data.count(b"["), data.count(b","))
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise damaged(tr("the file is damaged or cut short ({error})", error=error)) from None


def from_tiled_json(value: object) -> Element:
    """Return a tileset or a template."""
    record = _record(value)
    if "layers" in record:
        raise MapError(tr("it is a map in JSON. In Tiled, choose File > Save As and the .tmx format"))
    if "object" in record:
        return _template(record)
    if record.keys() & {"tiles", "image", "tilewidth"}:
        return _tileset(record)
    raise MapError(tr("it is JSON, but not a Tiled map, tileset or template. Choose another file"))


def from_project_json(value: object) -> Element:
    """Return a `.tiled-project`, for which Tiled has no XML. Its members are laid out as properties are."""
    record = _record(value)
    node = Element("project", objecttypes=_text(record.get("objectTypesFile")))
    for folder in _list(record.get("folders", [])):
        SubElement(node, "folder", path=_text(folder))
    for entry in _records(record.get("propertyTypes", [])):
        name = _text(entry.get("name"))
        if entry.get("type") == "class":
            # A class from Tiled 1.8 has no `useAs`, and is only a type of property.
            uses = " ".join(map(_text, _list(entry.get("useAs", ["property"]))))
            SubElement(node, "class", name=name, uses=uses).extend(_properties(entry.get("members", [])))
        else:
            enum = SubElement(node, "enum", name=name, flags=_text(entry.get("valuesAsFlags")))
            for word in _list(entry.get("values", [])):
                SubElement(enum, "value", name=_text(word))
    return node


def from_object_types_json(value: object) -> Element:
    node = Element("objecttypes")
    for entry in _records(value):
        object_type = SubElement(node, "objecttype", name=_text(entry.get("name")))
        object_type.extend(_properties(entry.get("properties", [])))
    return node


def _tileset(record: Record) -> Element:
    node = _element("tileset", record)
    _add_image(node, record)
    if "tileoffset" in record:
        node.append(_element("tileoffset", _record(record["tileoffset"])))
    for tile in _tiles(record):
        tile_node = _element("tile", tile)
        _add_image(tile_node, tile)
        if frames := _records(tile.get("animation", [])):
            SubElement(tile_node, "animation").extend(_element("frame", each) for each in frames)
        node.append(tile_node)
    return node


def _tiles(record: Record) -> list[Record]:
    tiles = record.get("tiles", {})
    if isinstance(tiles, list):
        return [_record(tile) for tile in tiles]
    # Before Tiled 1.2, tiles and their properties were two tables keyed by id.
    tiles, properties = _record(tiles), _record(record.get("tileproperties", {}))
    return [
        {**_record(tiles.get(key, {})), "id": key, "properties": properties.get(key, [])}
        for key in tiles | properties
    ]


def _template(record: Record) -> Element:
    node = Element("template")
    if "tileset" in record:
        node.append(_element("tileset", _record(record["tileset"])))
    shape = _record(record["object"])
    map_object = _element("object", shape)
    map_object.extend([Element(name) for name in SHAPES if shape.get(name)])
    for name in ("polygon", "polyline"):
        if name in shape:
            points = " ".join(f"{point.get('x')},{point.get('y')}" for point in _records(shape[name]))
            SubElement(map_object, name, points=points)
    node.append(map_object)
    return node


def _element(tag: str, record: Record) -> Element:
    plain = {key: _text(value) for key, value in record.items() if isinstance(value, str | int | float)}
    node = Element(tag, plain)
    SubElement(node, "properties").extend(_properties(record.get("properties", [])))
    return node


def _properties(entries: object, depth: int = 0) -> list[Element]:
    """Tiled before 1.2 saves a table by name, as every version does for the members of a class."""
    if isinstance(entries, dict):
        entries = [{"name": name, "value": value} for name, value in entries.items()]
    return [_property(entry, depth) for entry in _records(entries)]


def _property(entry: Record, depth: int) -> Element:
    value = entry.get("value")
    node = Element(
        "property", name=_text(entry.get("name")), value=_text(value), type=_text(entry.get("type"))
    )
    if custom_type := entry.get("propertytype") or entry.get("propertyType"):
        node.set("propertytype", _text(custom_type))
    if isinstance(value, dict) and depth < MAX_MEMBER_DEPTH:
        node.set("type", "class")
        SubElement(node, "properties").extend(_properties(value, depth + 1))
    elif isinstance(value, list) and entry.get("type") == "list":
        for item in _records(value):
            SubElement(node, "item", value=_text(item.get("value")))
    return node


def _add_image(node: Element, record: Record) -> None:
    if record.get("image"):
        names = {
            "image": "source",
            "imagewidth": "width",
            "imageheight": "height",
            "transparentcolor": "trans",
        }
        SubElement(node, "image", {names[key]: _text(record[key]) for key in names if key in record})


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case dict():
            return "a class"
        case list():
            return "a list"
    # JSON can spell half a surrogate pair, which no font or file can take.
    return str(value).encode(errors="replace").decode()


def _record(value: object) -> Record:
    if not isinstance(value, dict):
        raise damaged(tr("its JSON is not laid out as Tiled writes it"))
    return value


def _list(value: object) -> list[object]:
    if not isinstance(value, list):
        raise damaged(tr("its JSON is not laid out as Tiled writes it"))
    return value


def _records(value: object) -> list[Record]:
    return [_record(entry) for entry in _list(value)]
