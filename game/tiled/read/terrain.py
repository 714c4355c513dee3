"""Stacks the tile layers into one height, way, cover and look for each cell."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.level.board import HOLE, MAX_HEIGHT
from game.level.grid import Tile
from game.level.looks import Looks
from game.level.paint import Paint
from game.level.scenery import scenery
from game.terms import Cover, Way
from game.text import tr
from game.tiled.catalogue import BIOME_ART
from game.tiled.errors import MapError, error_context, tiled_coordinates
from game.tiled.read.layering import PaintedLayer
from game.tiled.read.parse.document import Document, TileLayer, UsedTile
from game.tiled.read.parse.values import bool_property, choice_property, enum_property, int_property
from game.tiled.read.pictures.reader import Pictures, read_pictures
from game.tiled.read.pictures.styles import layer_styles

Value = TypeVar("Value")

HEIGHTS = range(MAX_HEIGHT + 1)
WAY_NAMES = {"ramp": Way.RAMP, "stairs": Way.RAMP, "ledge": Way.LEDGE, "ladder": Way.LADDER}


@dataclass(frozen=True)
class Terrain:
    heights: NDArray[np.int8]
    ways: dict[Tile, Way]
    covers: dict[Tile, Cover]
    blocked: frozenset[Tile]
    looks: Looks
    buried_ways: list[Tile]
    """The ways that lost their tile to a piece."""
    pictures: Pictures
    tile_layers: list[PaintedLayer]

    def painted_layers(self) -> Iterator[PaintedLayer]:
        """Yield what each layer paints, and then the pictures that each adds."""
        yield from self.tile_layers
        for layer, stacks, cells in self.pictures.layers:
            paints = [Paint(images=stack or (), hides_images=stack is None) for stack in stacks[1:]]
            yield PaintedLayer(layer.node, paints, cells)


class _Topmost(Generic[Value]):
    """For each cell, the value from the highest layer that sets one."""

    def __init__(self, shape: tuple[int, int]) -> None:
        self._values: list[Value] = []
        self._chosen = np.full(shape, -1, dtype=np.int32)

    def paint(self, layer: TileLayer, values: Mapping[int, Value | None]) -> None:
        table = _register(layer, values, self._values)
        if table.max() >= 0:
            np.maximum(self._chosen, table[layer.cell_grid.cells], out=self._chosen)

    def by_tile(self) -> dict[Tile, Value]:
        return _by_tile(self._chosen, self._values)


def _register(layer: TileLayer, values: Mapping[int, Value | None], known: list[Value]) -> NDArray[np.int32]:
    """Append a layer's values to a list, and return each used tile's index in it, or -1 if it sets none."""
    table = np.full(len(layer.cell_grid.gids), -1, dtype=np.int32)
    for index, value in values.items():
        if value is not None:
            table[index] = len(known)
            known.append(value)
    return table


def read_terrain(document: Document) -> Terrain:
    shape = document.extent.rows, document.extent.columns
    heights = np.full(shape, HOLE, dtype=np.int8)
    ways, grounds, pieces = _Topmost[Paint](shape), _Topmost[str](shape), _Topmost[str](shape)
    covers, blocked, styles = _Topmost[Cover](shape), _Topmost[bool](shape), layer_styles(document)
    tile_layers = []
    for layer in document.tile_layers:
        node = layer.cell_grid.layer.node
        paints = _read_tiles(layer, document.origin)
        if not styles[node].visible:
            paints = {index: paint._replace(ground=None, piece=None) for index, paint in paints.items()}
        tile_layers.append(PaintedLayer(node, list(paints.values()), layer.cell_grid.cells))
        table = np.array([HOLE, *(paint.height for paint in paints.values())], dtype=np.int8)
        np.maximum(heights, table[layer.cell_grid.cells], out=heights)
        ways.paint(layer, {index: paint if paint.way else None for index, paint in paints.items()})
        covers.paint(layer, {index: paint.cover for index, paint in paints.items()})
        blocked.paint(layer, {index: paint.blocked for index, paint in paints.items()})
        grounds.paint(layer, {index: paint.ground for index, paint in paints.items()})
        pieces.paint(layer, {index: paint.piece for index, paint in paints.items()})

    cover_at, painted_ways = covers.by_tile(), ways.by_tile()
    pictures = read_pictures(document, styles, heights)
    open_ways = {tile: paint for tile, paint in painted_ways.items() if tile not in cover_at}
    stairs = frozenset(tile for tile, paint in open_ways.items() if paint.stairs)
    looks = replace(
        pictures.looks,
        grounds=grounds.by_tile(),
        pieces=pieces.by_tile(),
        stairs=stairs,
        images=pictures.images(),
    )
    return Terrain(
        heights=heights,
        ways={tile: paint.way for tile, paint in open_ways.items() if paint.way},
        covers=cover_at,
        blocked=frozenset(tile for tile, is_blocked in blocked.by_tile().items() if is_blocked),
        looks=looks,
        buried_ways=[tile for tile in painted_ways if tile in cover_at],
        pictures=pictures,
        tile_layers=tile_layers,
    )


def _read_tiles(layer: TileLayer, origin: Tile) -> dict[int, Paint]:
    source = layer.cell_grid.layer
    with error_context(source.height_from):
        layer_height = int_property({"height": source.height}, "height", HEIGHTS) or 0
    tile_data = {}
    for index, used in layer.used_tiles.items():
        try:
            tile_data[index] = _read_tile(used, layer_height)
        except MapError as error:
            cell = tiled_coordinates(layer.cell_grid.first_cell(index), origin)
            raise MapError(
                tr(
                    "{layer}, cell {cell}, {tile}: {error}",
                    layer=source.label,
                    cell=cell,
                    tile=used.tile.label,
                    error=error,
                ),
                cell=cell,
            ) from None
    return tile_data


def _read_tile(used: UsedTile, layer_height: int) -> Paint:
    properties = used.properties
    height = int_property(properties, "height", HEIGHTS)
    ground = choice_property(properties, "ground", [BIOME_ART, *scenery().grounds])
    piece = choice_property(properties, "piece", [BIOME_ART, *scenery().pieces])
    # Its file is looked at, and warned of, even if it is not drawn.
    used.tile.picture(used.gid)
    way = choice_property(properties, "way", WAY_NAMES)
    return Paint(
        height=layer_height if height is None else height,
        way=WAY_NAMES[way] if way else None,
        stairs=way == "stairs",
        cover=enum_property(properties, "cover", Cover),
        blocked=bool_property(properties, "blocked"),
        ground=_named(ground),
        piece=_named(piece),
    )


def _named(art: str | None) -> str | None:
    return None if art == BIOME_ART else art


def _by_tile(chosen: NDArray[np.signedinteger], values: list[Value]) -> dict[Tile, Value]:
    rows, columns = np.nonzero(chosen >= 0)
    tiles = zip(columns.tolist(), rows.tolist(), strict=True)
    return dict(zip(tiles, map(values.__getitem__, chosen[rows, columns].tolist()), strict=True))
