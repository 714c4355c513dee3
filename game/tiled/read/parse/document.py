"""Reads a map's files into plain records, through pytmx.

Bare pytmx misreads or refuses much of what Tiled saves, so it is given a tidied tree: one tileset of the
tiles in use, no groups, no templates, and custom properties under names that cannot clash with its own. Each
layer goes in as a row of its distinct tiles, because pytmx spends a Python call and a list slot on a cell.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.level.grid import Tile
from game.tiled import limits
from game.tiled.errors import MapError, error_context, quoted, tiled_coordinates
from game.tiled.read.parse.cells import Box
from game.tiled.read.parse.files import Files
from game.tiled.read.parse.layers import CellGrid, Layer, flatten, read_cell_grids
from game.tiled.read.parse.project import read_project
from game.tiled.read.parse.templates import MergedObject, Templates
from game.tiled.read.parse.tilesets import TileRef, Tileset, Tilesets
from game.tiled.read.parse.values import (
    Properties,
    damaged,
    float_attribute,
    fold,
    int_attribute,
    is_unset,
    parse_float,
    read_properties,
)

# pytmx imports pygame, which would greet the user on standard output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
from pytmx import TiledMap

from game.text import tr, trn

PREFIX = "custom:"
"""Without it, pytmx replaces a tile's `height` with that of its image."""
ZONE_KINDS = ("landmark", "room", "goal", "exit")
OBJECT_KINDS = ("unit", *ZONE_KINDS)


@dataclass(frozen=True)
class UsedTile:
    """One of the distinct tiles in a layer, with its flip flags (in `gid`) and its properties."""

    tile: TileRef
    gid: int
    properties: Properties


@dataclass(frozen=True)
class TileLayer:
    cell_grid: CellGrid
    used_tiles: Mapping[int, UsedTile]
    """By the index that the grid's cells hold."""


@dataclass(frozen=True)
class MapObject:
    """An object of a kind that the game knows. Lengths are in pixels."""

    source: MergedObject
    name: str
    shape: str
    x: float
    y: float
    width: float
    height: float
    rotation: float
    properties: Properties


@dataclass(frozen=True)
class Document:
    isometric: bool
    cell_size: tuple[int, int]
    extent: Box
    properties: Properties
    layers: list[Layer]
    tile_layers: list[TileLayer]
    objects: list[MapObject]
    """The units and zones."""
    other_objects: list[MergedObject]
    """Props and triggers are among these, as other people's maps have objects of those kinds too."""
    path: Path
    root: Element
    files: Files

    @property
    def origin(self) -> Tile:
        return self.extent.left, self.extent.top

    @property
    def lines(self) -> list[MergedObject]:
        """The polylines and polygons, which a unit may patrol."""
        return [
            each
            for each in self.other_objects
            if each.outline is not None and each.outline.tag in ("polyline", "polygon")
        ]

    def objects_with(self, kind: str, name: str) -> Iterator[tuple[MergedObject, Properties]]:
        """Yield the other objects of a kind that set a property."""
        for merged in self.other_objects:
            properties = merged.properties
            if merged.kind == kind and not is_unset(properties.get(name, "")):
                yield merged, properties


def read_document(path: Path, files: Files, opened: dict[Path, Tileset]) -> Document:
    root = files.read(path, "map")
    isometric = _is_isometric(root)
    files.types = read_project(path, files)
    files.types.apply(root, path)
    cell_size = int_attribute(root, "tilewidth", least=1), int_attribute(root, "tileheight", least=1)
    tilesets = Tilesets(root, path, files, opened)
    layers = list(flatten(root))
    known, others = _sort_objects(Templates(path, files, tilesets, opened).merge_all(layers))
    extent, cell_grids = read_cell_grids(root, layers)
    palettes = [_palette(cell_grid, tilesets, (extent.left, extent.top)) for cell_grid in cell_grids]

    tmx = _parse(_tidy_tree(root, palettes, known))

    tile_layers = [
        TileLayer(cell_grid, _used_tiles(tmx, number, cell_grid, palettes[number]))
        for number, cell_grid in enumerate(cell_grids)
    ]
    objects = _map_objects(known, tmx)
    properties = _custom(tmx.properties)
    return Document(
        isometric, cell_size, extent, properties, layers, tile_layers, objects, others, path, root, files
    )


def parse_objects(objects: list[MergedObject]) -> list[MapObject]:
    """Read the shapes of some of a document's other objects."""
    return _map_objects(objects, _parse(_tidy_tree(Element("map"), [], objects)))


def _parse(tidy: Element) -> Any:
    tmx = TiledMap(invert_y=False)
    # It wants a folder for images, of which the tidied tree names none.
    tmx.filename = "tidied.tmx"
    return tmx.parse_xml(tidy)


def _is_isometric(root: Element) -> bool:
    orientation = fold(root.get("orientation", ""))
    if orientation not in ("isometric", "orthogonal"):
        raise MapError(
            tr(
                "its orientation is {orientation}. In Map Properties, choose Isometric or Orthogonal",
                orientation=quoted(orientation),
            )
        )
    return orientation == "isometric"


def _sort_objects(objects: Iterable[MergedObject]) -> tuple[list[MergedObject], list[MergedObject]]:
    known: list[MergedObject] = []
    others: list[MergedObject] = []
    units = 0
    for merged in objects:
        (known if merged.kind in OBJECT_KINDS else others).append(merged)
        units += merged.kind == "unit"
        if units > limits.MAX_UNITS:
            raise MapError(
                trn(
                    "it has more than {count} unit. Remove some",
                    "it has more than {count} units. Remove some",
                    limits.MAX_UNITS,
                )
            )
        if len(known) - units > limits.MAX_ZONES:
            raise MapError(
                tr(
                    "it has more than {max_zones} rooms, goals and exits. Remove some",
                    max_zones=limits.MAX_ZONES,
                )
            )
    return known, others


def _palette(cell_grid: CellGrid, tilesets: Tilesets, origin: Tile) -> dict[int, TileRef]:
    palette = {}
    for index, gid in enumerate(cell_grid.gids):
        try:
            if gid:
                palette[index] = tilesets.tile(gid)
        except MapError as error:
            cell = tiled_coordinates(cell_grid.first_cell(index), origin)
            raise MapError(
                tr("{label}, cell {cell}: {error}", label=cell_grid.layer.label, cell=cell, error=error),
                cell=cell,
            ) from None
    return palette


def _tidy_tree(root: Element, palettes: list[dict[int, TileRef]], objects: list[MergedObject]) -> Element:
    used = [tile for palette in palettes for tile in palette.values()]
    gids = {tile: gid for gid, tile in enumerate(dict.fromkeys(used), start=1)}

    tidy = Element("map")
    _add_properties(tidy, read_properties(root))
    tileset = SubElement(tidy, "tileset", firstgid="1")
    for tile, gid in gids.items():
        _add_properties(SubElement(tileset, "tile", id=str(gid - 1)), tile.properties())
    for palette in palettes:
        layer = SubElement(tidy, "layer", width=str(len(palette)), height="1")
        SubElement(layer, "data", encoding="csv").text = ",".join(str(gids[t]) for t in palette.values())
    group = SubElement(tidy, "objectgroup")
    for merged in objects:
        with error_context(merged.label):
            group.append(_tidy_object(merged))
    return tidy


def _tidy_object(merged: MergedObject) -> Element:
    node = Element("object", name=merged.node.get("name", ""))
    for name in ("x", "y", "width", "height", "rotation"):
        node.set(name, str(float_attribute(merged.node, name)))
    _add_properties(node, merged.properties)
    if merged.outline is not None and merged.outline.tag in ("polygon", "polyline"):
        SubElement(node, "polygon", points=_corners(merged.outline.get("points", "")))
    return node


def _corners(points: str) -> str:
    """Reduce a polygon to the corners of the box around it."""
    xs, ys = zip(*outline_points(points), strict=True)
    return f"{min(xs)},{min(ys)} {max(xs)},{max(ys)}"


def outline_points(points: str) -> list[tuple[float, float]]:
    pairs = [point.partition(",") for point in points.split()]
    if not pairs:
        raise damaged(tr("its outline has no points"))
    return [(_coordinate(x), _coordinate(y)) for x, _, y in pairs]


def _coordinate(text: str) -> float:
    if (number := parse_float(text)) is None:
        raise damaged(tr("a point of its outline cannot be {text}", text=quoted(text)))
    return number


def _add_properties(node: Element, properties: Properties) -> None:
    holder = SubElement(node, "properties")
    for name, value in properties.items():
        SubElement(holder, "property", name=PREFIX + name, value=value)


def _custom(parsed: Mapping[str, Any]) -> dict[str, str]:
    return {name[len(PREFIX) :]: value or "" for name, value in parsed.items() if name.startswith(PREFIX)}


def _used_tiles(
    tmx: Any, layer: int, cell_grid: CellGrid, palette: dict[int, TileRef]
) -> dict[int, UsedTile]:
    return {
        index: UsedTile(tile, cell_grid.gids[index], _custom(tmx.get_tile_properties(column, 0, layer)))
        for column, (index, tile) in enumerate(palette.items())
    }


def _map_objects(sources: list[MergedObject], tmx: Any) -> list[MapObject]:
    return [_map_object(source, parsed) for source, parsed in zip(sources, tmx.objects, strict=True)]


def _map_object(source: MergedObject, parsed: Any) -> MapObject:
    shape = "tile" if source.tile else "rectangle" if source.outline is None else source.outline.tag
    x, y, width, height = parsed.x, parsed.y, parsed.width, parsed.height
    if shape in ("polygon", "polyline"):
        (x, y), (right, bottom) = parsed.points
        width, height = right - x, bottom - y
    elif shape == "point":
        width = height = 0
    elif source.tile and not width:
        # Old maps leave out the size of a tile object that was never scaled.
        width = source.tile.width()
    name = parsed.name.strip()
    return MapObject(source, name, shape, x, y, width, height, parsed.rotation, _custom(parsed.properties))
