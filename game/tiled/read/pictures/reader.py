"""Reads all that a map's layers draw in the author's own art."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from game.level.board import HOLE
from game.level.grid import Tile
from game.level.looks import Looks, Placement, TileImage
from game.level.paint import MAX_PICTURES_IN_CELL
from game.text import tr
from game.tiled.errors import Notice, cell_name
from game.tiled.read.parse.document import Document
from game.tiled.read.parse.layers import Layer
from game.tiled.read.parse.templates import MergedObject
from game.tiled.read.parse.values import BOOLEANS, fold
from game.tiled.read.pictures.decoration import Decoration, is_decoration
from game.tiled.read.pictures.image_layers import layer_image, overlay
from game.tiled.read.pictures.levels import Levels, Painted, measure_levels
from game.tiled.read.pictures.library import Library
from game.tiled.read.pictures.painted import painted_tiles
from game.tiled.read.pictures.stacks import LayerPictures, Stack, stacked
from game.tiled.read.pictures.styles import Style
from game.tiled.read.pictures.tile_layers import TileLayers


@dataclass(frozen=True)
class Pictures:
    layers: list[LayerPictures]
    """In the order of drawing. A layer may have more than one entry, or none."""
    looks: Looks
    """The grid and the height of a level that they were drawn for, and nothing else."""
    scenery: frozenset[Element]
    """The nodes of the tile layers that hold things such as trees, and nothing that looks like ground."""
    notices: tuple[Notice, ...]

    def images(self) -> dict[Tile, Stack]:
        """Return each cell's pictures, with every layer present."""
        return stacked(self.layers, self.layers[0].cells.shape)[0] if self.layers else {}


def read_pictures(document: Document, styles: dict[Element, Style], heights: NDArray[np.int8]) -> Pictures:
    """`heights` are the board's with every layer present."""
    library = Library(document)
    painted: list[Painted] = [
        (each, painted_tiles(each, styles[each.cell_grid.layer.node], document, library))
        for each in document.tile_layers
        if styles[each.cell_grid.layer.node].visible
    ]
    levels = measure_levels(painted, heights)
    layers = _read_layers(document, library, styles, heights, painted, levels)
    drawn = {each.layer.node: each.layer for each in layers if any(each.stacks)}
    for node, layer in drawn.items():
        _warn_of_effects(layer, styles[node], library)
    if sum(max(len(stack or ()) for stack in each.stacks) for each in layers) > MAX_PICTURES_IN_CELL:
        for tile in stacked(layers, heights.shape)[1][:1]:
            message = tr(
                "{cell} has more than {most} pictures, and some are not drawn. Merge or remove some",
                cell=cell_name(tile, document.origin),
                most=MAX_PICTURES_IN_CELL,
            )
            library.warn("not-drawn", message, tile)
    looks = Looks(cell_size=document.cell_size, isometric=document.isometric, level_pixels=levels.pixels)
    scenery = frozenset(
        layer.cell_grid.layer.node
        for layer, tiles in painted
        if all(each.shape and each.top is None for each in tiles)
    )
    if not drawn:
        layers, looks = [], Looks()
    return Pictures(layers, looks, scenery, tuple(library.notices))


def _read_layers(
    document: Document,
    library: Library,
    styles: dict[Element, Style],
    heights: NDArray[np.int8],
    painted: list[Painted],
    levels: Levels,
) -> list[LayerPictures]:
    objects = _decorations(document, styles, library)
    image_layers = [
        each for each in document.layers if each.node.tag == "imagelayer" and styles[each.node].visible
    ]
    if not (objects or image_layers or any(tile.image for _, tiles in painted for tile in tiles)):
        return []

    tile_layers = TileLayers(document, library, levels, heights)
    layers = [tile_layers.lay(each) for each in painted]
    order = {layer.node: index for index, layer in enumerate(document.layers)}
    lowest = min((order[each.layer.node] for each in layers), default=0)
    tops = tile_layers.tops()
    decoration = Decoration(document, library, heights, tops, levels.middle)
    layers += [decoration.lay(each[0].layer, each, styles[node]) for node, each in objects.items()]
    around: list[LayerPictures] = []
    for layer in image_layers:
        if image := layer_image(layer, styles[layer.node], document, library, levels.middle):
            layers.append(overlay(layer, image, document, library, heights, tops))
            image = replace(
                image,
                offset=(image.offset[0], image.offset[1] + round(levels.top(0) * document.cell_size[1])),
                placement=Placement.BACKDROP if order[layer.node] < lowest else Placement.SURROUND,
            )
            around += _round_the_board(layer, image, document, library, heights)
    # What is round the board comes last, or a ground of ours would cover it in the cell that holds it.
    return [*sorted(layers, key=lambda each: order[each.layer.node]), *around]


def _decorations(
    document: Document, styles: dict[Element, Style], library: Library
) -> dict[Element, list[MergedObject]]:
    found = defaultdict(list)
    for merged in document.other_objects:
        style = styles[merged.layer.node]
        if style.visible and is_decoration(merged):
            found[merged.layer.node].append(merged)
        elif (
            merged.outline is not None and merged.outline.tag == "text" and style.within(merged.node).visible
        ):
            message = tr(
                "{label} is text, which the game does not draw. Make it a picture, or hide it",
                label=merged.label,
            )
            library.warn("not-drawn", message)
    return found


def _round_the_board(
    layer: Layer, image: TileImage, document: Document, library: Library, heights: NDArray[np.int8]
) -> Iterator[LayerPictures]:
    if BOOLEANS.get(fold(document.properties.get("explore", ""))):
        message = tr(
            "{label} is drawn only on the tiles of a crawl. Between them it would give unknown rooms away",
            label=layer.label,
        )
        library.warn("not-drawn", message)
        return
    # Any cell can hold it. The four that are furthest apart are the least likely all to become holes.
    rows, columns = np.nonzero(heights != HOLE)
    ends = [each(axis) for axis in (columns + rows, columns - rows) for each in (np.argmin, np.argmax)]
    yield LayerPictures.of(layer, {(int(columns[n]), int(rows[n])): (image,) for n in ends}, heights.shape)


def _warn_of_effects(layer: Layer, style: Style, library: Library) -> None:
    if style.has_parallax:
        message = tr("{label} is drawn without its parallax, and so moves with the board", label=layer.label)
        library.warn("not-drawn", message)
    if style.is_blended:
        message = tr("{label} is drawn without its blend mode, as if that were Normal", label=layer.label)
        library.warn("not-drawn", message)
