"""Takes the layers out of their groups, and lays their cells on one grid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.level.grid import Tile
from game.text import tr
from game.tiled.errors import MapError, error_context, quoted
from game.tiled.limits import MAX_DISTINCT_TILES
from game.tiled.read.parse.cells import Box, painted_patches
from game.tiled.read.parse.values import float_attribute, int_attribute, is_unset, read_properties
from game.tiled.read.parse.xml_parser import check_size, is_infinite

# An offset of up to this much of a cell is only for looks, and misleads nobody.
HARMLESS_OFFSET = {"layer": 0.1, "objectgroup": 0.25}


@dataclass(frozen=True)
class Layer:
    """A layer or a group, with what it inherits from the groups around it."""

    node: Element
    label: str
    properties: dict[str, str]
    """Its own, with none inherited."""
    height: str
    """Its own, else that of the nearest group that has one, else empty."""
    height_from: str
    """The label of whichever has that height."""
    offset: tuple[float, float]
    group: "Layer | None" = None
    """The one that it is in."""

    @property
    def name(self) -> str:
        return self.node.get("name", "")

    def is_shifted(self, cell_size: tuple[int, int]) -> bool:
        harmless = HARMLESS_OFFSET[self.node.tag]
        return any(abs(shift) > harmless * size for shift, size in zip(self.offset, cell_size, strict=True))


@dataclass(frozen=True)
class CellGrid:
    """A tile layer's cells, as indices into the few gids that it uses."""

    layer: Layer
    gids: list[int]
    """With their flip flags. The first is 0, for an empty cell."""
    cells: NDArray[np.unsignedinteger]

    def first_cell(self, index: int) -> Tile:
        y, x = divmod(int(np.argmax(self.cells == index)), self.cells.shape[1])
        return x, y


def flatten(parent: Element, around: Layer | None = None) -> Iterator[Layer]:
    """Yield every layer and group, lowest first."""
    for node in parent:
        if node.tag not in ("layer", "objectgroup", "imagelayer", "group"):
            continue
        name = quoted(node.get("name", ""))
        label = tr("group {name}", name=name) if node.tag == "group" else tr("layer {name}", name=name)
        properties = read_properties(node)
        height, height_from = properties.get("height", ""), label
        with error_context(label):
            x, y = float_attribute(node, "offsetx"), float_attribute(node, "offsety")
        if around and is_unset(height):
            height, height_from = around.height, around.height_from
        if around:
            x, y = x + around.offset[0], y + around.offset[1]
        layer = Layer(node, label, properties, height, height_from, (x, y), around)
        yield layer
        if node.tag == "group":
            yield from flatten(node, layer)


def read_cell_grids(root: Element, layers: Sequence[Layer]) -> tuple[Box, list[CellGrid]]:
    """Return the board's extent, and the tile layers that hold anything."""
    whole = None
    if not is_infinite(root):
        whole = Box(0, 0, int_attribute(root, "width", least=1), int_attribute(root, "height", least=1))
    tile_layers = [layer for layer in layers if layer.node.tag == "layer"]
    # Everything is unpacked twice, so that nothing is kept until all of it is known to be within the limits.
    extent = _measure(tile_layers, whole)
    cell_grids, used_tiles = [], 0
    for layer in tile_layers:
        cell_grids.append(_read_cell_grid(layer, whole, extent))
        used_tiles += len(cell_grids[-1].gids) - 1
        if used_tiles > MAX_DISTINCT_TILES:
            raise MapError(
                tr(
                    "its layers use more than {max_brushes} different tiles between them. Use fewer",
                    max_brushes=MAX_DISTINCT_TILES,
                )
            )
    return extent, [cell_grid for cell_grid in cell_grids if len(cell_grid.gids) > 1]


def _measure(layers: Sequence[Layer], whole: Box | None) -> Box:
    extent = None
    for layer in layers:
        with error_context(layer.label):
            for box, _ in painted_patches(layer.node, whole):
                extent = (extent or whole or box).joined(box)
                if whole and extent != whole:
                    raise MapError(tr("it has tiles outside the map. Use Map > Resize Map to take them in"))
                check_size(extent.columns, extent.rows)
    if extent is None:
        raise MapError(tr("the map has no tiles. Paint some ground on a tile layer"))
    return extent


def _read_cell_grid(layer: Layer, whole: Box | None, extent: Box) -> CellGrid:
    grid = np.zeros((extent.rows, extent.columns), dtype=np.uint32)
    for box, patch in painted_patches(layer.node, whole):
        x, y = box.left - extent.left, box.top - extent.top
        np.copyto(grid[y : y + box.rows, x : x + box.columns], patch, where=patch != 0)
    gids = np.union1d(grid, np.zeros(1, dtype=np.uint32))
    cells = np.searchsorted(gids, grid).astype(np.min_scalar_type(len(gids)))
    return CellGrid(layer, gids.tolist(), cells)
