"""Anchors the pictures of tile layers to the tops of their columns."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.looks import Placement, TileImage
from game.text import tr
from game.tiled.errors import cell_name
from game.tiled.read.parse.document import Document
from game.tiled.read.parse.values import is_unset
from game.tiled.read.pictures.levels import THICK, Levels, Painted
from game.tiled.read.pictures.library import Library
from game.tiled.read.pictures.painted import PaintedTile
from game.tiled.read.pictures.shapes import SLACK, Shape
from game.tiled.read.pictures.stacks import LayerPictures, Stack

NEAR = 0.27
"""Two tops that are no further apart than this, in cell heights, are at one level."""
FARTHEST = 64
"""How many cells from its own a picture may be drawn."""


class Column(NamedTuple):
    """A cell's ground so far. Its top and base are in cell heights above the flat grid in Tiled."""

    level: int
    top: float
    base: float
    has_block: bool = False


class TileLayers:
    """Takes a map's tile layers from the lowest up."""

    def __init__(
        self, document: Document, library: Library, levels: Levels, heights: NDArray[np.int8]
    ) -> None:
        self._document, self._library, self._levels, self._heights = document, library, levels, heights
        self._columns: dict[Column | None, int] = {None: 0}
        self._column_at = np.zeros(heights.shape, np.int64)

    def tops(self) -> NDArray[np.float64]:
        """Return how far above the flat grid Tiled draws each cell's top, in cell heights."""
        known = np.array([each.top if each else np.nan for each in self._columns])[self._column_at]
        usual = np.array([self._levels.top(height) for height in range(self._heights.max() + 1)])
        return np.where(np.isnan(known), usual[self._heights.clip(0)], known)

    def lay(self, painted: Painted) -> LayerPictures:
        grid, tiles = painted[0].cell_grid, painted[1]
        where, columns = np.nonzero(grid.cells), list(self._columns)
        counts = len(tiles), len(columns), self._heights.max() + 1
        cases = grid.cells[where] - 1, self._column_at[where], self._heights[where]
        _, firsts, inverse = np.unique(
            np.ravel_multi_index(cases, counts), return_index=True, return_inverse=True
        )
        stacks: list[Stack | None] = [()]
        after, misleading = [], []
        for first, index, below, height in zip(
            firsts.tolist(), *(each[firsts].tolist() for each in cases), strict=True
        ):
            tile, under = tiles[index], columns[below]
            image, column = self._place(tile, under, height)
            stacks.append(None if tile.is_ours else (image,) if image else ())
            after.append(self._columns.setdefault(column, len(self._columns)))
            if image and self._misleads(tile, image, under):
                misleading.append(first)
        self._column_at[where] = np.array(after)[inverse]
        # A layer with an offset and no height has a warning of its own.
        if misleading and not (
            grid.layer.is_shifted(self._document.cell_size) and is_unset(grid.layer.height)
        ):
            self._warn(grid.layer.label, (int(where[1][min(misleading)]), int(where[0][min(misleading)])))
        cells = np.zeros(grid.cells.shape, np.min_scalar_type(len(stacks)))
        cells[where] = inverse + 1
        return LayerPictures(grid.layer, stacks, cells)

    def _place(
        self, tile: PaintedTile, under: Column | None, height: int
    ) -> tuple[TileImage | None, Column | None]:
        """Return a tile's picture as anchored to its cell's top, and the cell's ground with that tile."""
        image, shape, top = tile.image, tile.shape, tile.top
        if tile.is_ours and top is not None:
            return None, Column(tile.height, top, top)
        if image is None:
            return None, under
        if not self._document.isometric:
            if top is not None and (under is None or tile.height > under.level):
                return replace(image, offset=(0, 0)), Column(tile.height, top, top)
            return self._from_above(tile, image, under.top if under else self._levels.top(height)), under
        if shape is None:
            return image, under
        if top is None or (level := self._ground_level(tile, shape, top, under, height)) is None:
            return self._on_ground(tile, image, shape, under, height), under
        has_block = shape.thickness >= SLACK or bool(under and under.has_block)
        image = self._moved(image, -shape.middle, top + tile.shift[1])
        column = Column(level, top, under.base if under else top - shape.thickness, has_block)
        if under and level < under.level:
            column = under
        return replace(image, level=level if has_block else None), column

    def _ground_level(
        self, tile: PaintedTile, shape: Shape, top: float, under: Column | None, height: int
    ) -> int | None:
        """Return the level whose ground a diamond or a block is, or None if it is only something on that."""
        is_block = shape.thickness >= SLACK
        if under is None or tile.height > under.level:
            towers = is_block and top > self._levels.top(height) + NEAR
            return None if towers and (tile.is_obstacle or not tile.has_height) else tile.height
        if height > under.level and top > under.top + SLACK and not tile.is_obstacle:
            return under.level + 1
        if (
            tile.height < under.level
            and is_block
            and not tile.is_obstacle
            and abs(top - self._levels.top(tile.height)) <= SLACK
        ):
            # It is buried, until a trigger takes off the layer of the higher block.
            return tile.height
        in_place = abs(top - under.top) <= SLACK and abs(tile.shift[0] - self._levels.shift[0]) <= SLACK
        is_wall = tile.is_obstacle and shape.thickness >= THICK
        return under.level if is_block and in_place and not is_wall else None

    def _on_ground(
        self, tile: PaintedTile, image: TileImage, shape: Shape, under: Column | None, height: int
    ) -> TileImage | None:
        levels = self._levels
        right, raised = tile.shift[0] - levels.middle, levels.shift[1] - tile.shift[1]
        is_ground = (under is None or tile.height > under.level) and shape.is_cell_wide
        if is_ground:
            # One that is not drawn as high as its level is lifted there.
            reach = -shape.upper - tile.shift[1] - 0.5
            top = (
                levels.top(height)
                if reach > levels.top(height) - NEAR
                else min(reach, levels.top(0) + raised)
            )
        else:
            top = self._drawn_on(tile, shape, under or Column(height, levels.top(height), levels.top(0)))
        down = tile.shift[1] + top
        image = self._moved(image, right, down)
        if shape.fits_cell(right, down):
            return image
        is_floor = shape.is_cell_wide and not shape.is_flat and shape.upper + down > -0.5 - SLACK
        if (
            (is_ground or (is_floor and not tile.is_obstacle)) and abs(shape.middle + right) < NEAR
        ) or tile.is_way:
            return replace(image, placement=Placement.WAY if tile.is_way else Placement.GROUND)
        if shape.is_flat or shape.fits_cell(0, down + raised):
            return self._whole(tile, image, Placement.FLAT, shape.middle + right, shape.foot + down)
        aside = shape.middle + right if abs(shape.middle + right) > NEAR else 0
        return self._whole(tile, image, Placement.UPRIGHT, aside, max(shape.foot + down - 0.5, 0))

    def _drawn_on(self, tile: PaintedTile, shape: Shape, under: Column) -> float:
        """Return how high the ground is that a thing was drawn for. It may be lower than its column's top."""
        raised, flat = self._levels.shift[1] - tile.shift[1], min(self._levels.top(0), under.top)
        lower, foot = shape.lower + tile.shift[1], shape.foot + tile.shift[1]
        if lower + under.top <= 0.5 + SLACK:
            is_nearer = not raised and abs(foot + flat) + SLACK < abs(foot + under.top)
            return flat if is_nearer else under.top
        # As Tiled draws it, it is sunk in the column. Only its layer's offset can have meant that.
        tops = (flat + max(raised, 0), under.base + max(raised, 0))
        return min(next((top for top in tops if lower + top <= 0.5 + SLACK), tops[0]), under.top)

    def _from_above(self, tile: PaintedTile, image: TileImage, top: float) -> TileImage | None:
        (width, height), cell = self._library.drawn_size(image), self._document.cell_size
        is_lifted = tile.shift[1] != self._levels.shift[1]
        down = tile.shift[1] + (top if is_lifted else self._levels.top(0))
        image = self._moved(image, tile.shift[0] - self._levels.middle, down)
        if (width, height) == cell and image.offset == (0, 0):
            return image
        stands = height > max(width, cell[1])
        aside = (image.offset[0] + width / 2) / cell[0] - 0.5
        placement = Placement.UPRIGHT if stands else Placement.FLAT
        return self._whole(tile, image, placement, aside, image.offset[1] / cell[1] + 0.4 * stands)

    def _whole(
        self, tile: PaintedTile, image: TileImage, placement: Placement, right: float, down: float
    ) -> TileImage | None:
        """Return a picture that is drawn in one piece, about a point so far from its cell's middle."""
        lift = abs(image.offset[1]) / self._document.cell_size[1]
        if max(abs(right), abs(down), lift) > FARTHEST:
            message = tr("{label} is not drawn, as it is too far from the board", label=tile.label)
            self._library.warn("not-drawn", message)
            return None
        spot = (down + right, down - right) if self._document.isometric else (right, down)
        image = replace(self._moved(image, -right, -down), placement=placement, spot=rounded(spot))
        return image if self._library.admits(image, tile.label) else None

    def _moved(self, image: TileImage, right: float, down: float) -> TileImage:
        (x, y), (width, height) = image.offset, self._document.cell_size
        return replace(image, offset=(round(x + right * width), round(y + down * height)))

    def _misleads(self, tile: PaintedTile, image: TileImage, under: Column | None) -> bool:
        """Say whether Tiled shows a block that can be walked on at another height than it has."""
        if tile.top is None or not tile.shape or tile.shape.thickness < THICK or tile.is_obstacle:
            return False
        if image.level is None:
            return under is None
        # A block that is not lifted seems to stand on a cell further forward.
        return under is not None and under.has_block and tile.top - under.top <= SLACK

    def _warn(self, label: str, tile: tuple[int, int]) -> None:
        message = tr(
            "Tiled shows the block at {cell} on {label} higher or further forward than it plays. A block "
            'stands in the cell where it is painted, at its "height". Set that, and raise a layer of blocks '
            "with its offset",
            cell=cell_name(tile, self._document.origin),
            label=label,
        )
        self._library.warn("misplaced-block", message, tile)


def rounded(spot: tuple[float, float]) -> tuple[float, float]:
    return round(spot[0], 3), round(spot[1], 3)
