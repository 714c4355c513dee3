"""Puts units, the landmark, rooms, goals and exits on the board's cells."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count, product
from math import ceil, floor

from game.level.board import HOLE, Board, Landmark, Spawn
from game.level.grid import Tile
from game.terms import LANDMARK_OF, Biome, LandmarkKind, Role, Side
from game.text import comma_list, tr
from game.tiled.errors import MapError, error_context, tiled_coordinates
from game.tiled.limits import MAX_ZONE_CELLS
from game.tiled.read.document import Document, MapObject
from game.tiled.read.unit_types import item_names, unit_type, unit_type_fault
from game.tiled.read.values import bool_property, enum_property, int_property

OVERRIDES = {
    "health": range(1, 1_000_001),
    "move": range(100),
    "sight": range(129),
    "aim": range(1001),
    "initiative": range(1001),
    "power": range(1001),
}


def cell_lengths(document: Document) -> tuple[int, int]:
    """Return a cell's size in the units of object coordinates."""
    width, height = document.cell_size
    return (height if document.isometric else width), height


def unit_tile(map_object: MapObject, document: Document) -> Tile:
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


def read_spawns(document: Document, ground: Board) -> tuple[Spawn, ...]:
    spawns = []
    standing: dict[Tile, str] = {}
    for map_object in document.objects:
        if map_object.source.kind == "unit":
            tile = unit_tile(map_object, document)
            cell = tiled_coordinates(tile, document.origin)
            with error_context(tr("{label}, cell {cell}", label=map_object.source.label, cell=cell), cell):
                spawns.append(_spawn(map_object, tile, ground))
                if trouble := _why_not_standable(ground, tile, standing):
                    raise MapError(trouble)
            standing[tile] = map_object.source.label
    return tuple(_with_unique_names(spawns))


def _spawn(map_object: MapObject, tile: Tile, ground: Board) -> Spawn:
    properties = map_object.properties
    numbers = {name: int_property(properties, name, allowed) for name, allowed in OVERRIDES.items()}
    items = {name: bool_property(properties, name) for name in item_names(ground.pack)}
    side = enum_property(properties, "side", Side) or Side.PLAYER
    role = enum_property(properties, "role", Role) or Role.FIGHTER
    profile = unit_type(properties, side, ground)
    if ground.pack and (fault := unit_type_fault(properties, ground)):
        raise MapError(fault)
    return Spawn(
        name=map_object.name,
        side=side,
        role=profile.role if profile else role,
        tile=tile,
        overrides={name: number for name, number in numbers.items() if number is not None},
        items={name: carried for name, carried in items.items() if carried is not None},
        type=profile.type if profile else None,
    )


def _why_not_standable(ground: Board, tile: Tile, standing: dict[Tile, str]) -> str | None:
    if not ground.contains(tile):
        return tr("the unit is off the board. Move it to free ground")
    if ground.height(tile) == HOLE:
        return tr("the unit is over a hole. Move it to free ground")
    if tile in ground.covers:
        return tr("the unit is on a cover piece. Move it to free ground")
    if tile in ground.blocked:
        return tr("the unit is on a blocked tile. Move it to free ground")
    if other := standing.get(tile):
        return tr("the unit is on the same cell as {other}. Move it to free ground", other=other)
    return None


def _with_unique_names(spawns: Sequence[Spawn]) -> Iterable[Spawn]:
    """Number the repeats. A made-up name never takes one that the author gave to a later unit."""
    given = {spawn.name for spawn in spawns}
    taken: set[str] = set()
    for spawn in spawns:
        name = spawn.name
        if not name or name in taken:
            stem = name or (spawn.type or spawn.role).replace("_", " ").capitalize()
            names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
            name = next(free for free in names if free not in given and free not in taken)
        taken.add(name)
        yield replace(spawn, name=name)
