"""Finds the cell that an object is in, and the cells of the landmark, rooms, goals and exits."""

from itertools import product
from math import ceil, floor

from game.level.board import Landmark
from game.level.grid import Tile
from game.terms import LANDMARK_OF, Biome, LandmarkKind
from game.text import comma_list, tr
from game.tiled.errors import MapError, error_context
from game.tiled.limits import MAX_ZONE_CELLS
from game.tiled.read.parse.document import Document, MapObject
from game.tiled.read.parse.values import enum_property


def cell_lengths(document: Document) -> tuple[int, int]:
    """Return a cell's size in the units of object coordinates."""
    width, height = document.cell_size
    return (height if document.isometric else width), height


def object_tile(map_object: MapObject, document: Document) -> Tile:
    across, down = cell_lengths(document)
    if map_object.shape != "tile":
        column = floor((map_object.x + map_object.width / 2) / across)
        row = floor((map_object.y + map_object.height / 2) / down)
    elif document.isometric:
        column, row = ceil(map_object.x / across) - 1, ceil(map_object.y / down) - 1
    else:
        column, row = floor((map_object.x + map_object.width / 2) / across), ceil(map_object.y / down) - 1
    return column - document.extent.left, row - document.extent.top


def zone_span(map_object: MapObject, document: Document) -> tuple[range, range]:
    """Return the board's columns and rows whose centres lie in a rectangle."""
    if map_object.shape != "rectangle":
        raise MapError(
            tr(
                "{label}: its shape is {shape}, but every {kind} is a rectangle. Draw it again with "
                "Insert Rectangle",
                label=map_object.source.label,
                shape=map_object.shape,
                kind=map_object.source.kind,
            )
        )
    across, down = cell_lengths(document)
    extent = document.extent
    return (
        _span(map_object.x / across - extent.left, map_object.width / across, extent.columns),
        _span(map_object.y / down - extent.top, map_object.height / down, extent.rows),
    )


def _span(start: float, length: float, limit: int) -> range:
    low, high = sorted((start, start + length))
    return range(max(0, ceil(low - 0.5)), min(limit, ceil(high - 0.5)))


def read_zones(document: Document, kind: str) -> list[frozenset[Tile]]:
    spans = [
        zone_span(map_object, document) for map_object in document.objects if map_object.source.kind == kind
    ]
    if sum(len(columns) * len(rows) for columns, rows in spans) > MAX_ZONE_CELLS:
        raise MapError(
            tr(
                "its {kind} rectangles add up to more than {max_zone_cells} cells. Remove overlaps",
                kind=kind,
                max_zone_cells=MAX_ZONE_CELLS,
            )
        )
    return [frozenset(product(columns, rows)) for columns, rows in spans if columns and rows]


def read_landmark(document: Document, biome: Biome) -> Landmark | None:
    found = [map_object for map_object in document.objects if map_object.source.kind == "landmark"]
    if not found:
        return None
    if len(found) > 1:
        raise MapError(
            tr(
                "{first} and {second} are two landmarks, and a map has at most one. Remove the other",
                first=found[0].source.label,
                second=found[1].source.label,
            )
        )
    tiles = frozenset(product(*zone_span(found[0], document)))
    with error_context(found[0].source.label):
        kind = enum_property(found[0].properties, "kind", LandmarkKind) or LANDMARK_OF.get(biome)
        if kind is None:
            raise MapError(
                tr(
                    "the {biome} has no landmark of its own. Set kind to one of {kinds}",
                    biome=biome,
                    kinds=comma_list(LandmarkKind),
                )
            )
        if not tiles:
            raise MapError(tr("the landmark holds no cell of the board. Stretch its rectangle over some"))
    return Landmark(kind, tiles)
