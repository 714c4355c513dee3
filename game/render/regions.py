"""Regions: tinted shapes with one outline, lying on the ground."""

from functools import lru_cache

import numpy as np
import pygame

from game.level.board import HOLE
from game.level.grid import DIAGONAL, STRAIGHT, Tile
from game.render import canvas
from game.render.cells import Ints, coordinates
from game.render.dressing import Dressing
from game.render.items import Kind, Order, Recipes
from game.render.kit import Field, Kit, from_channels, step, zigzag
from game.render.layout import Land, Layer, Layout, Plan, Reach
from game.render.slopes import Form, Slope
from game.render.sprite import Sprite
from game.render.stage import Colour, Region

LINE = 0.045
INSET = 0.02
GLOW = 0.3
DASHES_A_TILE = 3


class Regions:
    def __init__(self, dressing: Dressing, recipes: Recipes) -> None:
        self._dressing, self._recipes = dressing, recipes
        self._slopes = np.zeros((dressing.cells.count, 2), np.int64)
        self._slopes[dressing.cells.of_all(dressing.slopes)] = np.reshape(
            [*dressing.slopes.values()], (-1, 2)
        )
        self.layout = lru_cache(maxsize=32)(self._layout)

    def _layout(self, region: Region, rotation: int) -> Layout:
        dressing = self._dressing
        x, y = coordinates(region.tiles)
        on_board = (x >= 0) & (y >= 0) & (x < dressing.board.columns) & (y < dressing.board.rows)
        order = np.lexsort((y, x))
        at = dressing.cells.at(x, y)[order[on_board[order]]]
        land = Land(dressing, rotation, at[dressing.height[at] != HOLE])
        inside = np.zeros(dressing.cells.count, np.bool_)
        inside[land.at] = True
        sides = [~land.read(inside, side) for side in STRAIGHT]
        # A corner needs a mark of its own only where both its sides are inside.
        corners = [~(land.read(inside, DIAGONAL[n]) | sides[n] | sides[(n + 1) % 4]) for n in range(4)]
        outside = sum(
            (flags.astype(np.int64) << bit for bit, flags in enumerate(sides + corners)), 0 * land.at
        )
        form, turn = self._slopes[land.at].T
        turn = (turn + rotation) % 4 * (form != Form.FLAT)
        shown = (outside > 0) | (region.fill > 0)
        key_level: Ints = land.height + (form != Form.FLAT)
        plan = Plan(self._recipes)
        style = (region.colour, region.fill, region.dashed)
        varying = (outside[shown], form[shown], turn[shown])
        plan.add(PATCHES, land.only(shown), *style, *varying, key_level=key_level[shown])
        return plan.finished()


def patch(kit: Kit, colour: Colour, fill: int, dashed: bool, outside: int, form: int, turn: int) -> Sprite:
    x, y = kit.get(canvas.plane, False)
    depth, along = np.full_like(x, 9), x
    for bit, (dx, dy) in enumerate(STRAIGHT + DIAGONAL):
        if outside >> bit & 1:
            distance = _distance(x, y, (dx, dy))
            along = np.where(distance < depth, y if dx else x, along)
            depth = np.minimum(depth, distance)
    pixel = 0.6 / kit.half_height
    line = step(np.abs(depth - INSET - LINE / 2), LINE / 2 + pixel / 2, LINE / 2 - pixel / 2)
    line = np.maximum(line, step(np.abs(depth - pixel), pixel * 1.1, pixel * 0.3))
    if dashed:
        line *= step(zigzag((along + 0.5) * DASHES_A_TILE), 0.34, 0.28)
    tint = fill * (1 + 0.9 * step(depth, GLOW, 0) ** 2)
    alpha = np.minimum(tint + (245 - tint) * line, 255) * kit.get(canvas.diamond, False)
    red, green, blue = (channel + (255 - channel) * 0.4 * line for channel in colour)
    flat = from_channels(red, green, blue, alpha, canvas.anchor(kit))
    return flat if form == Form.FLAT else _draped(kit, flat, Slope(Form(form), turn))


def _distance(x: Field, y: Field, direction: Tile) -> Field:
    dx, dy = direction
    if dx and dy:
        return np.asarray(np.hypot(0.5 - x * dx, 0.5 - y * dy))
    return 0.5 - x * dx - y * dy


def _draped(kit: Kit, flat: Sprite, slope: Slope) -> Sprite:
    """Lift each column of a flat sprite onto a slope."""
    x, y = kit.get(canvas.plane, False)
    on_tile = kit.get(canvas.diamond, False) > 0
    lifted = np.arange(len(x))[:, None] + kit.level * (1 - slope.rise(x, y))
    pixels = np.frombuffer(pygame.image.tobytes(flat.surface, "BGRA"), np.uint8).reshape(*x.shape, 4)
    draped = np.zeros((len(x) + kit.level, x.shape[1], 4), np.uint8)
    for column in np.flatnonzero(on_tile.any(axis=0)):
        rows = np.flatnonzero(on_tile[:, column])
        lands = np.maximum.accumulate(lifted[rows, column])
        targets = np.arange(max(round(lands[0]), 0), min(round(lands[-1]) + 1, len(draped)))
        draped[targets, column] = pixels[np.rint(np.interp(targets, lands, rows)).astype(int), column]
    surface = pygame.image.frombytes(draped.tobytes(), draped.shape[1::-1], "BGRA")
    return Sprite(surface, (flat.anchor[0], flat.anchor[1] + kit.level))


PATCHES = Layer(patch, Order.REGION, Kind.MARK, Reach(64, 72, 32))
