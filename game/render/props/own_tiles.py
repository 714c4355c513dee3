"""Tiles that are drawn with their own pictures, over our ground and on our rock."""

from collections import defaultdict

import numpy as np

from game.level.grid import Tile
from game.level.looks import TileImage
from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.sprites.own_images import STANDS_FROM
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import stencil
from game.render.sprites.sprite import Sprite, scaled, through

DIMMED = (226, 226, 226)
"""Leaves the light of the highest levels room to show."""


def lay(layout: LayoutBuilder, land: TileBatch) -> None:
    art = land.art
    alike: defaultdict[tuple[TileImage, ...], list[Tile]] = defaultdict(list)
    for tile, images in art.board.looks.images.items():
        alike[images].append(tile)
    for images, tiles in alike.items():
        if picture := art.own_images.picture(images):
            box, here = picture.rect_at((0, 0)), land.on(tiles)
            reach = Reach(max(-box.left, box.right) + 8, 8 - box.top, box.bottom + 8)
            layout.add(Layer(part, Order.DECAL, Kind.GROUND, reach), here, picture, "top")
            if box.bottom > HALF_HEIGHT + 2:
                layout.add(Layer(part, Order.SIDES, Kind.SOLID, reach), here, picture, "sides")
            if -box.top > HALF_HEIGHT + STANDS_FROM:
                layout.add(Layer(part, Order.PIECE, Kind.PIECE, reach), here, picture, "above")


def part(context: PaintContext, picture: Sprite, which: str) -> Sprite:
    """Paint the part of a picture that is on its tile's top, hangs below that, or stands above it."""
    sprite = scaled(picture, context.zoom)
    down, across = np.mgrid[: sprite.surface.height, : sprite.surface.width] + 0.5
    rim = np.minimum((np.abs(across - sprite.anchor[0]) - context.half_width) * HALF_HEIGHT / HALF_WIDTH, 0)
    above, below = down - sprite.anchor[1] < rim, down - sprite.anchor[1] > 1 - rim
    # A low picture keeps its fringe, which overlaps the next tile's.
    top = (down - sprite.anchor[1] < 2 - rim) & (~above | (picture.anchor[1] <= HALF_HEIGHT + STANDS_FROM))
    kept = {"top": top, "sides": below, "above": above}[which]
    return through(sprite, stencil(kept, sprite.anchor, DIMMED if which == "top" else (255, 255, 255)))
