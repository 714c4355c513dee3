"""Lays out an author's own pictures: on our ground, over our rock, and standing among the figures."""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby

import numpy as np
import pygame

from game.level.board import MAX_HEIGHT
from game.level.looks import Placement, TileImage
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, turned
from game.render.scene.items import TIMED, Kind, Order, Painter
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.sprites import own_parts
from game.render.sprites.own_images import TOP, OwnImages
from game.render.sprites.own_parts import Art
from game.render.terrain.cells import Ints
from game.render.terrain.own_cells import ON_TOP
from game.render.terrain.slopes import Slope
from game.tiled.limits import MAX_SIDE

EVERY_DIAGONAL = 4 * MAX_SIDE
"""What is sorted this far forward comes after the whole board."""

Stack = tuple[TileImage, ...]
Spots = list[tuple[Ints, tuple[float, float]]]
"""Some cells, and how far from their centres a picture is, in view axes."""


def lay(layout: LayoutBuilder, land: TileBatch) -> None:
    grounds: defaultdict[Stack, list[Ints]] = defaultdict(list)
    things: defaultdict[tuple[int, TileImage], Spots] = defaultdict(list)
    for stack, at in land.art.own.groups:
        whole = [each for each in stack if each.placement in (Placement.FLAT, Placement.UPRIGHT)]
        grounds[tuple(each for each in stack if each not in whole)].append(at)
        if land.rotation:
            whole.sort(
                key=lambda each: (
                    sum(turned(*each.spot, land.rotation)) * (each.placement is Placement.UPRIGHT)
                )
            )
        for rank, image in enumerate(whole):
            things[rank, replace(image, spot=(0, 0))].append((at, turned(*image.spot, land.rotation)))
    for stack, cells in grounds.items():
        here = TileBatch(land.art, land.rotation, np.concatenate(cells))
        _lay_top(layout, here, stack)
        _lay_sides(layout, here, stack)
        for image in stack:
            _lay_above(layout, here, image)
    for (rank, image), spots in sorted(things.items(), key=lambda each: each[0][0]):
        _lay_whole(layout, land, image, spots, rank)


def _lay_top(layout: LayoutBuilder, land: TileBatch, stack: Stack) -> None:
    images, moves = land.art.own.images, False
    lying = [each for each in stack if each.placement is not Placement.WAY]
    covering = [index for index, each in enumerate(lying) if _covers(images, each)]
    # Tiles share the sprite of each run of pictures. An image layer's differs from tile to tile.
    runs = groupby(
        lying[max(covering, default=0) :],
        lambda each: each if each.placement is Placement.OVERLAY else bool(each.frames),
    )
    for rank, (key, run) in enumerate(runs):
        art = Art(images, tuple(run))
        painter, tiles = (
            (own_parts.top, ()) if isinstance(key, bool) else (own_parts.overlay, (land.x, land.y))
        )
        box = _box(art).clip(-4 * HALF_WIDTH, -2 * HALF_HEIGHT, 8 * HALF_WIDTH, 4 * HALF_HEIGHT)
        # The terrain is painted once, so what moves is drawn over it, with all that lies on that.
        moves |= art.is_animated
        layer = _layer(painter, Order.TOP, Kind.TRIM if moves else Kind.GROUND, art, box)
        layout.add(layer, land, art, land.rotation, *tiles, forward=0 if moves else rank * EVERY_DIAGONAL)


def _covers(images: OwnImages, image: TileImage) -> bool:
    outline = images.outline(image) if image.placement is Placement.GROUND else None
    return bool(outline and outline.covers)


def _lay_sides(layout: LayoutBuilder, land: TileBatch, stack: Stack) -> None:
    images, level = land.art.own.images, land.art.board.looks.level_pixels
    hanging = tuple(
        each
        for each in stack
        if each.placement in ON_TOP
        and images.isometric
        and (each.level is not None or _box(Art(images, (each,))).bottom > HALF_HEIGHT + 2)
    )
    if hanging:
        floor = land.art.floor
        land = land.only(np.minimum(land.read(floor, (1, 0)), land.read(floor, (0, 1))) < land.height)
        art = Art(images, hanging)
        box = _box(art)
        box.height += MAX_HEIGHT * level
        layout.add(_layer(own_parts.sides, Order.SIDES, Kind.SOLID, art, box), land, art, land.height, level)


def _lay_above(layout: LayoutBuilder, land: TileBatch, image: TileImage) -> None:
    art = Art(land.art.own.images, (image,))
    outline = art.images.outline(image) if image.placement in ON_TOP else None
    if outline and image.placement is Placement.GROUND and outline.rises:
        layout.add(_layer(own_parts.above, Order.PIECE, Kind.PIECE, art, outline.box), land, art, False)
    elif outline and image.placement is Placement.WAY and land.rotation == 0:
        slopes = [land.art.slopes.get(land.art.cells.tile(cell), Slope()) for cell in land.at.tolist()]
        layer = _layer(own_parts.above, Order.DECAL, Kind.SOLID, art, outline.box)
        layout.add(layer, land, art, True, key_level=land.height + [each.faces_viewer for each in slopes])


def _lay_whole(layout: LayoutBuilder, land: TileBatch, image: TileImage, spots: Spots, rank: int) -> None:
    art, lies = Art(land.art.own.images, (image,)), image.placement is Placement.FLAT
    box = art.images.box(image, land.rotation if lies else None)
    if not box:
        return
    here = TileBatch(land.art, land.rotation, np.concatenate([at for at, _ in spots]))
    x, y = np.repeat([spot for _, spot in spots], [len(at) for at, _ in spots], axis=0).T
    nudge = np.rint((x - y) * HALF_WIDTH).astype(int), np.rint((x + y) * HALF_HEIGHT).astype(int)
    forward = (np.rint(x) + np.rint(y)).astype(int)
    if not lies:
        layer = _layer(own_parts.upright, Order.PIECE, Kind.PIECE, art, box)
        layout.add(layer, here, art, nudge=nudge, forward=forward)
    elif art.is_animated:
        layer = _layer(own_parts.flat, Order.DECAL, Kind.TRIM, art, box)
        layout.add(layer, here, art, land.rotation, nudge=nudge, forward=forward)
    else:
        # After every tile's own top, since it may reach over them.
        layer = _layer(own_parts.flat, Order.DECAL, Kind.GROUND, art, box)
        layout.add(layer, here, art, land.rotation, nudge=nudge, forward=(rank + 1) * EVERY_DIAGONAL)


def _box(art: Art) -> pygame.Rect:
    outlines = (art.images.outline(each) for each in art.stack if each.placement in ON_TOP)
    boxes = [each.box for each in outlines if each]
    return boxes[0].unionall(boxes) if len(boxes) == len(art.stack) else TOP.unionall(boxes)


def _layer(painter: Painter, order: Order, kind: Kind, art: Art, box: pygame.Rect) -> Layer:
    box = box.union(TOP)
    reach = Reach(max(-box.left, box.right) + 8, 8 - box.top, box.bottom + 8)
    return Layer(painter, order, kind, reach, TIMED if art.is_animated else 1)
