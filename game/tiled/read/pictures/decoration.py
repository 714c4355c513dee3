"""Stands the tile objects that are no unit or prop on the ground where Tiled shows them."""

from collections import defaultdict
from dataclasses import replace
from math import cos, floor, radians, sin

import numpy as np
from numpy.typing import NDArray

from game.level.board import HOLE
from game.level.grid import Tile
from game.level.looks import Placement, TileImage
from game.level.rooms import grown
from game.text import tr
from game.tiled.limits import MAX_DECORATIONS
from game.tiled.read.objects import cell_lengths
from game.tiled.read.parse.document import Document
from game.tiled.read.parse.layers import Layer
from game.tiled.read.parse.templates import MergedObject
from game.tiled.read.parse.values import fold, is_unset
from game.tiled.read.pictures.library import Library
from game.tiled.read.pictures.stacks import LayerPictures, Stack
from game.tiled.read.pictures.styles import Style, number
from game.tiled.read.pictures.tile_layers import FARTHEST, rounded

Point = tuple[float, float]
"""A place in Tiled's picture, in cells across and down from the middle of tile (0, 0) on the flat grid."""

MARKERS = {"prop": "prop_type", "trigger": "when"}
"""The kinds whose tile only marks them in Tiled, once they have that property."""


def is_decoration(merged: MergedObject) -> bool:
    names = ("ground", "piece", MARKERS.get(merged.kind, "piece"))
    return merged.tile is not None and all(is_unset(merged.properties.get(name, "")) for name in names)


class Decoration:
    def __init__(
        self,
        document: Document,
        library: Library,
        heights: NDArray[np.int8],
        tops: NDArray[np.float64],
        middle: float,
    ) -> None:
        """`tops` and `middle` say where Tiled draws the ground, as in `Levels`."""
        self._document, self._library, self._tops, self._middle = document, library, tops, middle
        self._solid = heights != HOLE
        rises = np.unique(np.round(tops[self._solid] * 16) / 16)
        self._rises = rises[:: -1 - len(rises) // 32].tolist()
        self._border = np.argwhere(
            self._solid & grown(np.pad(~self._solid, 1, constant_values=True))[1:-1, 1:-1]
        )
        self._count = 0

    def lay(self, layer: Layer, objects: list[MergedObject], style: Style) -> LayerPictures:
        if fold(layer.node.get("draworder", "")) != "index":
            objects = sorted(objects, key=lambda each: self._origin(each)[1])
        stacks: defaultdict[Tile, list[TileImage]] = defaultdict(list)
        for merged in objects:
            own = style.within(merged.node)
            if own.visible and self._has_room() and (found := self._place(merged, own)):
                stacks[found[0]].append(found[1])
        by_tile: dict[Tile, Stack] = {tile: tuple(images) for tile, images in stacks.items()}
        return LayerPictures.of(layer, by_tile, self._solid.shape)

    def _has_room(self) -> bool:
        self._count += 1
        if self._count == MAX_DECORATIONS + 1:
            message = tr(
                "only the first {most} tile objects are drawn. Paint the rest on a tile layer",
                most=MAX_DECORATIONS,
            )
            self._library.warn("not-drawn", message)
        return self._count <= MAX_DECORATIONS

    def _origin(self, merged: MergedObject) -> Point:
        document, (width, height) = self._document, self._document.cell_size
        across, down = cell_lengths(document)
        x = number(merged.node, "x") / across - document.extent.left - 0.5
        y = number(merged.node, "y") / down - document.extent.top - 0.5
        if document.isometric:
            x, y = (x - y) / 2, (x + y) / 2
        return x + merged.layer.offset[0] / width - self._middle, y + merged.layer.offset[1] / height

    def _place(self, merged: MergedObject, style: Style) -> tuple[Tile, TileImage] | None:
        library, node, (cell_width, cell_height) = self._library, merged.node, self._document.cell_size
        image = merged.tile and library.tile(merged.tile, int(number(node, "gid")))
        if not image or not merged.tile:
            return None
        natural = library.size(image)
        box = abs(number(node, "width")) or natural[0], abs(number(node, "height")) or natural[1]
        # An outline keeps its proportions at any size, so each picture is measured only once.
        shape = library.shape(replace(image, offset=(0, 0)))
        unscaled, image = library.drawn_size(image), library.scaled(image, merged.tile, box)
        width, height = library.drawn_size(image)
        # From here on, in pixels from the object's origin.
        share = _alignment(merged.tile.tileset.node.get("objectalignment", ""), self._document.isometric)
        left, bottom = image.offset[0] - share[0] * box[0], image.offset[1] + (1 - share[1]) * box[1]
        foot = left + width / 2, bottom - 1
        if shape:
            down = shape.foot if self._document.isometric else shape.lower - 0.1
            foot = (
                left + (shape.middle + 0.5) * cell_width * width / unscaled[0],
                bottom + (down - 0.5) * cell_height * height / unscaled[1],
            )
        angle = number(node, "rotation") % 360
        centre, foot = _turned((left + width / 2, bottom - height / 2), angle), _turned(foot, angle)
        origin = self._origin(merged)
        is_snapped = all(number(node, axis) % (cell_height / 2) == 0 for axis in "xy")
        found = self._ground_at(
            (origin[0] + foot[0] / cell_width, origin[1] + foot[1] / cell_height), is_snapped
        )
        if found is None:
            library.warn(
                "not-drawn", tr("{label} is not drawn, as it is too far from the board", label=merged.label)
            )
            return None
        tile, spot, lift = found
        x = centre[0] - foot[0] - width / 2 + cell_width / 2
        y = centre[1] - foot[1] + height / 2 - cell_height / 2 - lift * cell_height
        lies = (
            self._document.isometric and shape and shape.is_flat and not lift and max(map(abs, spot)) <= 0.5
        )
        image = replace(
            image,
            offset=(round(x), round(y)),
            rotation=angle,
            tint=style.tint,
            placement=Placement.FLAT if lies else Placement.UPRIGHT,
            spot=rounded(spot),
        )
        return (tile, image) if library.admits(image, merged.label) else None

    def _ground_at(self, point: Point, is_snapped: bool) -> tuple[Tile, Point, float] | None:
        """Return the tile that a foot is over, where on that it is, and how far above it."""
        if found := self._top_at(point):
            return *found, 0
        tile, spot = self._flat_cell(point)
        if self._is_solid(tile):
            # It is on the side of a block. It hangs there, unless it was snapped to the grid at the foot.
            for eighths in range(0 if is_snapped else 40):
                if found := self._top_at((point[0], point[1] + eighths / 8)):
                    return *found, eighths / 8
            return tile, spot, 0
        row, column = self._border[
            np.abs(self._border - np.array(tile[::-1], float)).sum(axis=1).argmin()
        ].tolist()
        tile, spot = self._flat_cell((point[0], point[1] + self._tops[row, column]))
        spot = tile[0] + spot[0] - column, tile[1] + spot[1] - row
        return ((column, row), spot, 0) if max(map(abs, spot)) <= FARTHEST else None

    def _top_at(self, point: Point) -> tuple[Tile, Point] | None:
        """Return the nearest column whose top Tiled draws at a point."""
        for rise in self._rises:
            tile, spot = self._flat_cell((point[0], point[1] + rise))
            if self._is_solid(tile) and (above := float(self._tops[tile[::-1]]) - rise) > -0.04:
                return (tile, spot) if above < 0.04 else None
        return None

    def _flat_cell(self, point: Point) -> tuple[Tile, Point]:
        x, y = (point[1] + point[0], point[1] - point[0]) if self._document.isometric else point
        tile = floor(x + 0.5), floor(y + 0.5)
        return tile, (float(x - tile[0]), float(y - tile[1]))

    def _is_solid(self, tile: Tile) -> bool:
        rows, columns = self._solid.shape
        return 0 <= tile[0] < columns and 0 <= tile[1] < rows and bool(self._solid[tile[::-1]])


def _alignment(name: str, isometric: bool) -> Point:
    """Return where an object's origin is in its box, as shares from the top left."""
    name = fold(name)
    if name in ("", "unspecified"):
        name = "bottom" if isometric else "bottomleft"
    across = 0 if name.endswith("left") else 1 if name.endswith("right") else 0.5
    return across, 0 if name.startswith("top") else 1 if name.startswith("bottom") else 0.5


def _turned(point: Point, degrees: float) -> Point:
    cosine, sine = cos(radians(degrees)), sin(radians(degrees))
    return point[0] * cosine - point[1] * sine, point[0] * sine + point[1] * cosine
