"""The tiles that are painted on a layer, as far as their look goes."""

from dataclasses import replace
from typing import NamedTuple

from game.level.board import MAX_HEIGHT
from game.level.looks import TileImage
from game.tiled.catalogue import LEVEL_RISE
from game.tiled.read.parse.document import Document, TileLayer, UsedTile
from game.tiled.read.parse.values import bool_property, fold, int_property, is_unset
from game.tiled.read.pictures.library import Library
from game.tiled.read.pictures.shapes import Shape
from game.tiled.read.pictures.styles import Style


class PaintedTile(NamedTuple):
    """Lengths are in cells, as in `Shape`."""

    label: str
    height: int
    shift: tuple[float, float]
    """Its layer's offset."""
    image: TileImage | None = None
    shape: Shape | None = None
    top: float | None = None
    """If it could be a cell's ground, how far above the flat grid Tiled draws its top."""
    middle: float = 0
    """And how far to the right."""
    is_ours: bool = False
    """Whether it names a ground of ours."""
    is_way: bool = False
    is_obstacle: bool = False
    has_height: bool = False
    """Whether it is raised by a height of its own, and not its layer's."""


def painted_tiles(layer: TileLayer, style: Style, document: Document, library: Library) -> list[PaintedTile]:
    """Return them in the order of the layer's `used_tiles`."""
    source, (width, height) = layer.cell_grid.layer, document.cell_size
    level = int_property({"height": source.height}, "height", range(MAX_HEIGHT + 1)) or 0
    plain = PaintedTile("", level, (source.offset[0] / width, source.offset[1] / height))
    is_lowest = layer is document.tile_layers[0]
    return [_painted(used, plain, is_lowest, style, document, library) for used in layer.used_tiles.values()]


def _painted(
    used: UsedTile, tile: PaintedTile, is_lowest: bool, style: Style, document: Document, library: Library
) -> PaintedTile:
    def has(name: str) -> bool:
        return not is_unset(used.properties.get(name, ""))

    tileset = used.tile.tileset.node
    if (own := int_property(used.properties, "height", range(MAX_HEIGHT + 1))) is not None:
        tile = tile._replace(height=own, has_height=own > 0)
    if has("ground"):
        rise = tile.height * LEVEL_RISE / document.cell_size[1] if tileset.get("name") == "columns" else 0
        return tile._replace(is_ours=True, top=rise - tile.shift[1])
    image = None if has("piece") else library.tile(used.tile, used.gid)
    if image is None:
        return tile
    if fold(tileset.get("tilerendersize", "")) == "grid":
        image = library.scaled(image, used.tile, document.cell_size)
    shape, top = library.shape(image) if document.isometric else None, None
    middle = tile.shift[0] + (shape.middle if shape else image.offset[0] / document.cell_size[0])
    if not document.isometric and library.drawn_size(image) == document.cell_size:
        top = -image.offset[1] / document.cell_size[1] - tile.shift[1]
    elif shape and shape.is_cell_wide:
        must_be_ground = (is_lowest or tile.has_height) and not has("way") and not has("cover")
        face = shape.likely_face if must_be_ground else shape.face
        top = None if face is None else -face - tile.shift[1]
    return tile._replace(
        label=used.tile.label,
        image=replace(image, tint=style.tint),
        shape=shape,
        top=top,
        middle=middle,
        is_way=has("way"),
        is_obstacle=has("cover") or bool(bool_property(used.properties, "blocked")),
    )
