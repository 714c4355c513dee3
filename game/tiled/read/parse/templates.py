"""Merges each object with its Tiled template, and lets it inherit from its tile and its class."""

from collections import ChainMap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from game.text import tr
from game.tiled.errors import error_context, printable, quoted
from game.tiled.read.parse.files import Files
from game.tiled.read.parse.layers import Layer
from game.tiled.read.parse.tilesets import TileRef, Tileset, Tilesets
from game.tiled.read.parse.values import class_name, damaged, fold, int_attribute, read_properties

SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")


@dataclass(frozen=True)
class MergedObject:
    """An object, with its template folded in."""

    layer: Layer
    label: str
    kind: str
    node: Element
    """Holds the attributes alone."""
    outline: Element | None
    """The element that gives any shape but a rectangle's."""
    tile: TileRef | None
    properties: ChainMap[str, str]
    """Its own, then its template's, its tile's and its class's, which is Tiled's order."""


@dataclass(frozen=True)
class _Template:
    node: Element
    outline: Element | None
    tile: TileRef | None
    properties: dict[str, str]


class Templates:
    def __init__(self, map_file: Path, files: Files, tilesets: Tilesets, opened: dict[Path, Tileset]) -> None:
        self._map_file = map_file
        self._files = files
        self._tilesets = tilesets
        self._opened = opened
        self._blank = _Template(Element("object"), None, None, {})
        self._by_path: dict[Path, _Template] = {}
        self._of_tile: dict[TileRef | None, dict[str, str]] = {None: {}}

    def merge_all(self, layers: Sequence[Layer]) -> Iterator[MergedObject]:
        for layer in layers:
            for node in layer.node.iterfind("object"):
                with error_context(_label(node, layer)):
                    merged = self._merge(node, layer)
                yield merged

    def _merge(self, own: Element, layer: Layer) -> MergedObject:
        template = self._template(own.get("template", ""))
        node = Element("object", template.node.attrib | own.attrib)
        tile = _tile(own, self._tilesets) or template.tile
        classes = class_name(own), class_name(template.node), tile.class_name if tile else ""
        kind = next(filter(str.strip, classes), "")
        outline = _outline(own)
        if outline is None:
            outline = template.outline
        if tile and tile not in self._of_tile:
            self._of_tile[tile] = tile.own_properties()
        defaults = self._files.types.defaults(kind, "object")
        properties = ChainMap(read_properties(own), template.properties, self._of_tile[tile], defaults)
        return MergedObject(layer, _label(node, layer), fold(kind), node, outline, tile, properties)

    def _template(self, source: str) -> _Template:
        if not source:
            return self._blank
        with error_context(tr("template {source}", source=printable(source[-200:]))):
            path = self._files.locate(self._map_file, source)
            if path not in self._by_path:
                root = self._files.read(path, "template")
                self._files.types.apply(root, path)
                node = root.find("object")
                if node is None:
                    raise damaged(tr("it holds no object"))
                # A template's gid counts in its own list of tilesets, not in the map's.
                tile = _tile(node, Tilesets(root, path, self._files, self._opened))
                self._by_path[path] = _Template(node, _outline(node), tile, read_properties(node))
        return self._by_path[path]


def _tile(node: Element, tilesets: Tilesets) -> TileRef | None:
    gid = int_attribute(node, "gid", 0)
    return tilesets.tile(gid) if gid else None


def _outline(node: Element) -> Element | None:
    return next((child for child in node if child.tag in SHAPES), None)


def _label(node: Element, layer: Layer) -> str:
    name, number = node.get("name", "").strip(), printable(node.get("id", "")[:12])
    if name:
        return tr("object {name}", name=quoted(name))
    return (
        tr("object {number} on {layer}", number=number, layer=layer.label)
        if number
        else tr("an object on {layer}", layer=layer.label)
    )
