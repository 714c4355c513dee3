"""Spreads an image layer over the cells on whose tops Tiled shows it, and round the board."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game.level.board import HOLE
from game.level.looks import Placement, TileImage
from game.tiled.read.parse.document import Document
from game.tiled.read.parse.images import clear_colour, embedded
from game.tiled.read.parse.layers import Layer
from game.tiled.read.pictures.library import Library
from game.tiled.read.pictures.stacks import LayerPictures
from game.tiled.read.pictures.styles import Style, number


def layer_image(
    layer: Layer, style: Style, document: Document, library: Library, middle: float
) -> TileImage | None:
    """Return an image layer's picture, with its offset from tile (0, 0) on the flat grid."""
    node = layer.node.find("image")
    source, data = ("", None) if node is None else (node.get("source", ""), embedded(node))
    path = document.files.locate(document.path, source) if source else document.path
    if node is None or not (source or data) or (source and document.files.image(path).fault):
        return None
    repeats = number(layer.node, "repeatx") == 1, number(layer.node, "repeaty") == 1
    image = library.usable(
        TileImage(path, transparent=clear_colour(node), tint=style.tint, data=data, repeats=repeats),
        layer.label,
    )
    if image is None:
        return None
    (x, y), (width, height), (column, row) = layer.offset, document.cell_size, document.origin
    if "offsetx" not in layer.node.attrib:
        # Where Tiled kept it before version 0.15.
        x, y = x + number(layer.node, "x"), y + number(layer.node, "y")
    # The top left corner of tile (0, 0)'s box in Tiled's picture, in cells.
    left = (number(document.root, "height") + column - row - 1) / 2 if document.isometric else column
    top = (column + row) / 2 if document.isometric else row
    offset = round(x - (left + middle) * width), round(y + library.size(image)[1] - (top + 1) * height)
    return replace(image, offset=offset)


def overlay(
    layer: Layer,
    image: TileImage,
    document: Document,
    library: Library,
    heights: NDArray[np.int8],
    tops: NDArray[np.float64],
) -> LayerPictures:
    (width, height), (cell_width, cell_height) = library.size(image), document.cell_size
    rows, columns = np.indices(heights.shape, np.float64)
    across, down = ((columns - rows) / 2, (columns + rows) / 2) if document.isometric else (columns, rows)
    rises = np.round(tops * cell_height)
    # Of each cell's bottom left corner, from the picture's.
    x, y = across * cell_width - image.offset[0], down * cell_height - rises - image.offset[1]
    covered = (heights != HOLE) & (image.repeats[0] | (x > -cell_width) & (x < width))
    covered &= image.repeats[1] | (y > -height) & (y < cell_height)
    distinct, inverse = np.unique(rises[covered], return_inverse=True)
    cells = np.zeros(heights.shape, np.min_scalar_type(len(distinct)))
    cells[covered] = inverse + 1
    left, bottom = image.offset
    parts = [
        replace(image, offset=(left, bottom + int(rise)), placement=Placement.OVERLAY) for rise in distinct
    ]
    return LayerPictures(layer, [(), *((part,) for part in parts)], cells)
