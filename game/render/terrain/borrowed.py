"""Tiles that are drawn with their own pictures, over our ground and on our rock."""

from collections import defaultdict

import numpy as np
import pygame

from game.level.grid import Tile
from game.level.looks import TileImage
from game.render import canvas
from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.items import Kind, Order
from game.render.kit import Kit, scaled, stencil, through
from game.render.layout import Land, Layer, Plan, Reach
from game.render.own_images import STANDS_FROM
from game.render.sprite import Sprite
from game.render.terrain import shade


def lay(plan: Plan, land: Land) -> None:
    dressing = land.dressing
    alike: defaultdict[tuple[TileImage, ...], list[Tile]] = defaultdict(list)
    for tile, images in dressing.board.looks.images.items():
        alike[images].append(tile)
    for images, tiles in alike.items():
        if picture := dressing.own_images.picture(images):
            box = picture.rect_at((0, 0))
            reach = Reach(max(-box.left, box.right) + 8, 8 - box.top, box.bottom + 8)
            tall = picture.anchor[1] > HALF_HEIGHT + STANDS_FROM
            plan.add(
                Layer(part, Order.DECAL, Kind.SOLID, reach),
                land.on(tiles),
                picture,
                "floor" if tall else "all",
            )
            shaded = land.on(tiles).only(shade.key(land.on(tiles)) > 0)
            plan.add(SHADES, shaded, shade.key(shaded))
            if tall:
                plan.add(Layer(part, Order.PIECE, Kind.PIECE, reach), land.on(tiles), picture, "above")


def part(kit: Kit, picture: Sprite, which: str) -> Sprite:
    """Paint all of a picture, its floor, or what is above that and so can hide a figure."""
    sprite = scaled(picture, kit.zoom)
    if which == "all":
        return sprite
    down, across = np.mgrid[: sprite.surface.height, : sprite.surface.width] + 0.5
    rim = (np.abs(across - sprite.anchor[0]) - kit.half_width) * HALF_HEIGHT / HALF_WIDTH
    above = down - sprite.anchor[1] < np.minimum(rim, 0)
    return through(sprite, stencil((above == (which == "above")).astype(np.float32), sprite.anchor))


def shadow(kit: Kit, packed: int) -> Sprite:
    """Paint the shade of cliffs as a film, to lie over a picture."""
    light = pygame.surfarray.array_green(kit.get(shade.shade, packed).surface).T / 255
    return stencil((1 - light) * kit.get(canvas.diamond, True), canvas.anchor(kit, True), (10, 14, 44))


SHADES = Layer(shadow, Order.DECAL, Kind.MARK)
