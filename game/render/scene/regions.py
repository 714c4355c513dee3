"""Regions: tinted shapes with one outline, lying on the ground."""

import numpy as np
import pygame

from game.level.board import HOLE
from game.level.grid import DIAGONAL, STRAIGHT, Tile
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.sprites import tile_plane
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import Field, from_channels, stencil, step, zigzag
from game.render.sprites.sprite import Sprite
from game.render.stage import Colour, Region
from game.render.terrain.cells import coordinates
from game.render.terrain.slopes import Form, Slope
from game.render.terrain.tile_art import TileArt

# In tiles.
LINE = 0.058
INSET = 0.04
ROUNDING = 0.3
GLOW = 0.3
DASHES_A_TILE = 3
STRIPES_A_TILE = 2
CASING = (10, 14, 30)
"""A dark line under the bright one. One of the two shows on any ground, whatever colours the eye can tell."""


def lay_region(
    layout: LayoutBuilder, art: TileArt, region: Region, rotation: int, layer: Layer | None = None
) -> None:
    at = np.sort(art.cells.nearest(*coordinates(region.tiles)))
    land = TileBatch(art, rotation, at[art.height[at] != HOLE])
    inside = np.zeros(art.cells.count, np.bool_)
    inside[land.at] = True
    sides = [~land.read(inside, side) for side in STRAIGHT]
    # A corner needs a mark of its own only where both its sides are inside.
    corners = [~(land.read(inside, DIAGONAL[n]) | sides[n] | sides[(n + 1) % 4]) for n in range(4)]
    outside = sum((flags.astype(np.int64) << bit for bit, flags in enumerate(sides + corners)), 0 * land.at)
    shown = (outside > 0) | (region.fill > 0)
    land, outside = land.only(shown), outside[shown]
    slopes = np.zeros((art.cells.count, 2), np.int8)
    slopes[art.cells.of_all(art.slopes)] = coordinates(art.slopes.values()).T
    form, turn = slopes[land.at].T
    rises = form != Form.FLAT
    style = (region.colour, region.fill, region.dashed, region.striped)
    layout.add(
        layer or PATCHES,
        land,
        *style,
        outside,
        form,
        (turn + rotation) % 4 * rises,
        key_level=land.height + rises,
    )


def patch(
    context: PaintContext,
    colour: Colour,
    fill: int,
    dashed: bool,
    striped: bool,
    outside: int,
    form: int,
    turn: int,
) -> Sprite:
    """`outside` has a bit for each side and then each corner at which the region ends."""
    (x, y), anchor = context.get(tile_plane.plane), tile_plane.anchor(context)
    depth, along = np.full_like(x, 9), x
    for bit, (dx, dy) in enumerate(STRAIGHT + DIAGONAL):
        if outside >> bit & 1:
            distance = _distance(x, y, (dx, dy))
            along = np.where(distance < depth, y if dx else x, along)
            depth = np.minimum(depth, distance)
    for bit, (dx, dy) in enumerate(DIAGONAL):
        if outside >> bit & outside >> (bit + 1) % 4 & 1:
            out_x, out_y = (np.maximum(each - 0.5 + ROUNDING, 0) for each in (x * dx, y * dy))
            depth = np.where((out_x > 0) & (out_y > 0), ROUNDING - np.hypot(out_x, out_y), depth)
    pixel, on_tile = 0.6 / context.half_height, context.get(tile_plane.diamond)
    half, inset = max(LINE / 2, 0.8 * pixel), max(INSET, pixel)
    off = np.abs(depth - inset - half) - half
    dashes = on_tile * (step(zigzag((along + 0.5) * DASHES_A_TILE), 0.34, 0.28) if dashed else 1)
    line = step(off, pixel / 2, -pixel / 2) * dashes
    tint = fill * (1 + 0.9 * step(depth, GLOW, 0) ** 2) * step(depth, 0, inset) * on_tile
    casing = step(off, inset * 1.1, inset * 0.4) * dashes * 0.85
    if striped:
        band = step(zigzag((x + 0.5) * STRIPES_A_TILE), 0.22, 0.28)
        tint, casing = tint * band, np.maximum(casing, tint / 255 * (1 - band))
    flat = stencil(casing, anchor, CASING)
    red, green, blue = (channel + (255 - channel) * 0.35 * line for channel in colour)
    flat.stamp(from_channels(red, green, blue, np.minimum(tint + (250 - tint) * line, 255), anchor))
    return flat if form == Form.FLAT else _draped(context, flat, Slope(Form(form), turn))


def _distance(x: Field, y: Field, direction: Tile) -> Field:
    dx, dy = direction
    if dx and dy:
        return np.asarray(np.hypot(0.5 - x * dx, 0.5 - y * dy))
    return 0.5 - x * dx - y * dy


def _draped(context: PaintContext, flat: Sprite, slope: Slope) -> Sprite:
    """Lift each column of a flat sprite onto a slope."""
    x, y = context.get(tile_plane.plane)
    on_tile = context.get(tile_plane.diamond) > 0
    lifted = np.arange(len(x))[:, None] + context.level * (1 - slope.rise(x, y))
    pixels = np.frombuffer(pygame.image.tobytes(flat.surface, "BGRA"), np.uint8).reshape(*x.shape, 4)
    draped = np.zeros((len(x) + context.level, x.shape[1], 4), np.uint8)
    for column in np.flatnonzero(on_tile.any(axis=0)):
        rows = np.flatnonzero(on_tile[:, column])
        lands = np.maximum.accumulate(lifted[rows, column])
        targets = np.arange(max(round(lands[0]), 0), min(round(lands[-1]) + 1, len(draped)))
        draped[targets, column] = pixels[np.rint(np.interp(targets, lands, rows)).astype(int), column]
    surface = pygame.image.frombytes(draped.tobytes(), draped.shape[1::-1], "BGRA")
    return Sprite(surface, (flat.anchor[0], flat.anchor[1] + context.level))


PATCHES = Layer(patch, Order.REGION, Kind.MARK, Reach(64, 160, 32))
