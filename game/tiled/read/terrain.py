"""Stacks the tile layers into one height, way, cover and look for each cell."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.level.board import HOLE, MAX_HEIGHT
from game.level.grid import Tile
from game.level.looks import Looks, TileImage
from game.level.scenery import scenery
from game.terms import Cover, Way
from game.text import tr
from game.tiled.catalogue import BIOME_ART
from game.tiled.errors import MapError, error_context, tiled_coordinates
from game.tiled.limits import MAX_PICTURES_IN_CELL
from game.tiled.read.parse.document import Document, TileLayer, UsedTile
from game.tiled.read.parse.values import bool_property, choice_property, enum_property, int_property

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


@dataclass(frozen=True)
class _TileData:
    """What one tile sets on the cells where it is painted. None leaves a value to the layers below."""

    height: int
    way: str | None
    cover: Cover | None
    blocked: bool | None
    ground: str | None
    piece: str | None
    image: TileImage | None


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


class _Images:
    """For each cell, the pictures of its tiles from the lowest up. At the limit, the top is replaced."""

    def __init__(self, shape: tuple[int, int]) -> None:
        self._images: list[TileImage] = []
        self._slots = np.zeros((MAX_PICTURES_IN_CELL, *shape), dtype=np.int32)
        self._depth = np.zeros(shape, dtype=np.int16)

    def paint(self, layer: TileLayer, tile_data: Mapping[int, _TileData]) -> None:
        cells = layer.cell_grid.cells
        if self._images:
            # A ground of ours is drawn over whatever lies under it.
            self._depth[np.isin(cells, [index for index, each in tile_data.items() if each.ground])] = 0
        table = _register(layer, {index: each.image for index, each in tile_data.items()}, self._images)
        if table.max() >= 0:
            chosen = table[cells]
            rows, columns = np.nonzero(chosen >= 0)
            slots = np.minimum(self._depth[rows, columns], MAX_PICTURES_IN_CELL - 1)
            self._slots[slots, rows, columns] = chosen[rows, columns]
            self._depth[rows, columns] = slots + 1

    def by_tile(self) -> dict[Tile, tuple[TileImage, ...]]:
        """Build each different stack once, a slot at a time."""
        stacks: list[tuple[TileImage, ...]] = []
        chosen = np.full(self._depth.shape, -1, dtype=np.int64)
        count = len(self._images)
        for slot in range(self._depth.max()):
            filled = self._depth > slot
            pairs, inverse = np.unique(
                chosen[filled] * count + self._slots[slot][filled], return_inverse=True
            )
            chosen[filled] = len(stacks) + inverse
            for below, image in (divmod(pair, count) for pair in pairs.tolist()):
                stacks.append((*(stacks[below] if slot else ()), self._images[image]))
        return _by_tile(chosen, stacks)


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
    ways, grounds, pieces = _Topmost[str](shape), _Topmost[str](shape), _Topmost[str](shape)
    covers, blocked, images = _Topmost[Cover](shape), _Topmost[bool](shape), _Images(shape)
    for layer in document.tile_layers:
        tile_data = _read_tiles(layer, document.origin)
        table = np.array([HOLE, *(data.height for data in tile_data.values())], dtype=np.int8)
        np.maximum(heights, table[layer.cell_grid.cells], out=heights)
        ways.paint(layer, {index: data.way for index, data in tile_data.items()})
        covers.paint(layer, {index: data.cover for index, data in tile_data.items()})
        blocked.paint(layer, {index: data.blocked for index, data in tile_data.items()})
        grounds.paint(layer, {index: _named(data.ground) for index, data in tile_data.items()})
        pieces.paint(layer, {index: _named(data.piece) for index, data in tile_data.items()})
        images.paint(layer, tile_data)

    cover_at, painted_ways, image_at = covers.by_tile(), ways.by_tile(), images.by_tile()
    open_ways = {tile: name for tile, name in painted_ways.items() if tile not in cover_at}
    stairs = frozenset(tile for tile, name in open_ways.items() if name == "stairs")
    looks = Looks(grounds.by_tile(), pieces.by_tile(), stairs)
    if image_at:
        looks = Looks(looks.grounds, looks.pieces, stairs, image_at, document.cell_size, document.isometric)
    return Terrain(
        heights=heights,
        ways={tile: WAY_NAMES[name] for tile, name in open_ways.items()},
        covers=cover_at,
        blocked=frozenset(tile for tile, is_blocked in blocked.by_tile().items() if is_blocked),
        looks=looks,
        buried_ways=[tile for tile in painted_ways if tile in cover_at],
    )


def _read_tiles(layer: TileLayer, origin: Tile) -> dict[int, _TileData]:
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


def _read_tile(used: UsedTile, layer_height: int) -> _TileData:
    properties = used.properties
    height = int_property(properties, "height", HEIGHTS)
    ground = choice_property(properties, "ground", [BIOME_ART, *scenery().grounds])
    piece = choice_property(properties, "piece", [BIOME_ART, *scenery().pieces])
    image = used.tile.picture(used.gid)
    return _TileData(
        height=layer_height if height is None else height,
        way=choice_property(properties, "way", WAY_NAMES),
        cover=enum_property(properties, "cover", Cover),
        blocked=bool_property(properties, "blocked"),
        ground=ground,
        piece=piece,
        image=None if ground or piece else image,
    )


def _named(art: str | None) -> str | None:
    return None if art == BIOME_ART else art


def _by_tile(chosen: NDArray[np.signedinteger], values: list[Value]) -> dict[Tile, Value]:
    rows, columns = np.nonzero(chosen >= 0)
    tiles = zip(columns.tolist(), rows.tolist(), strict=True)
    return dict(zip(tiles, map(values.__getitem__, chosen[rows, columns].tolist()), strict=True))
