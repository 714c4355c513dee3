"""The sprites on a board that stay put, as sorted lists for one rotation."""

from collections.abc import Hashable
from typing import Any, NamedTuple, TypeVar

import numpy as np
import pygame
from numpy.typing import NDArray

from game.level.board import HOLE
from game.level.grid import Tile
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, LEVEL, turned
from game.render.scene import items
from game.render.scene.items import KEY_PER_DIAGONAL, KEY_PER_LEVEL, Items, Kind, Order, Painter, Recipes
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.sprite import EIGHTHS, Sprite, blank, resized
from game.render.terrain.atmosphere import atmospheres
from game.render.terrain.cells import Flags, Ints
from game.render.terrain.tile_art import TileArt

Number = TypeVar("Number", bound=np.generic)
Boxes = NDArray[np.int32]
"""Left, top, right and bottom for each item, in pixels at zoom 1."""


class Reach(NamedTuple):
    """How far a sprite may extend from its anchor, in pixels at zoom 1."""

    beside: int = 80
    up: int = 40
    down: int = 56


class Layer(NamedTuple):
    """What the items of one sort have in common."""

    painter: Painter
    order: Order
    kind: Kind
    reach: Reach = Reach()
    frames: int = 1
    casts: bool = False
    """Whether its silhouette is laid on the ground as a long shadow."""
    stretches: bool = False
    """Whether it joins two levels, and so is stretched where they are not as far apart as in our art."""


class TileBatch:
    """Some of a board's tiles in view axes. Every array here has one entry for each of them."""

    def __init__(self, art: TileArt, rotation: int, at: Ints | None = None) -> None:
        self.art, self.rotation = art, rotation
        self.at = np.flatnonzero(art.height != HOLE) if at is None else at
        x, y = art.cells.x[self.at], art.cells.y[self.at]
        (xx, xy), (yx, yy) = turned(1, 0, rotation), turned(0, 1, rotation)
        self.x, self.y = x * int(xx) + y * int(yx), x * int(xy) + y * int(yy)
        self.height, self.floor = art.height[self.at], art.floor[self.at]

    def only(self, flags: Flags) -> "TileBatch":
        return TileBatch(self.art, self.rotation, self.at[flags])

    def on(self, tiles: list[Tile]) -> "TileBatch":
        return TileBatch(self.art, self.rotation, self.art.cells.of_all(tiles))

    def beside(self, direction: Tile) -> Ints:
        return self.at + self.art.cells.offset(direction, self.rotation)

    def read(self, values: NDArray[Number], direction: Tile = (0, 0)) -> NDArray[Number]:
        """Return each tile's value in an array over all cells, or its neighbour's."""
        return values[self.beside(direction)]


class ItemList:
    """Items in the order of drawing, with the boxes that they may reach."""

    def __init__(self, parts: list[tuple[Items, Boxes]]) -> None:
        rows = np.concatenate([np.empty((0, items.COLUMNS), np.int32), *(rows for rows, _ in parts)])
        boxes = np.concatenate([np.empty((0, 4), np.int32), *(boxes for _, boxes in parts)])
        order = np.argsort(rows[:, items.KEY], kind="stable")
        self.rows, self.boxes = rows.take(order, axis=0), boxes.take(order, axis=0)
        # Keys rise down the screen, so these rise too, and only one run of the list can touch an area.
        self._lowest_so_far = np.maximum.accumulate(self.boxes[:, 3])
        self._highest_to_come = np.minimum.accumulate(self.boxes[::-1, 1])[::-1].copy()

    def within(self, area: pygame.Rect) -> Items:
        """Return, in order, the items that may touch an area given in pixels at zoom 1."""
        start = self._lowest_so_far.searchsorted(np.int32(area.top))
        run = slice(start, self._highest_to_come.searchsorted(np.int32(area.bottom)))
        left, top, right, bottom = self.boxes[run].T
        touching = (right > area.left) & (left < area.right) & (bottom > area.top) & (top < area.bottom)
        return np.asarray(self.rows[run][touching])


class Layout(NamedTuple):
    standing: ItemList
    flat: ItemList
    """What is painted into the terrain: GROUND items, and the others' long shadows. Their Z lifts nothing."""


class LayoutBuilder:
    def __init__(self, recipes: Recipes) -> None:
        self._recipes = recipes
        self._standing: list[tuple[Items, Boxes]] = []
        self._flat: list[tuple[Items, Boxes]] = []

    def add(
        self,
        layer: Layer,
        land: TileBatch,
        *arguments: Hashable | NDArray[Any],
        level: Ints | None = None,
        key_level: Ints | None = None,
        nudge: tuple[Ints | int, Ints | int] = (0, 0),
        lamp: Ints | None = None,
        light: Ints | int | None = None,
        forward: Ints | int = 0,
    ) -> None:
        """Put an item on each tile, at its height unless `level` is given. Array arguments vary by tile.

        One that spans levels can be lit as if it stood at the level `light`. One that is nudged off its
        tile can be sorted as if it were so many diagonals further `forward`.
        """
        if not len(land.at):
            return
        if layer.stretches and land.art.board.looks.level_pixels != LEVEL:
            scale = (HALF_HEIGHT / 3 + land.art.board.looks.level_pixels) / (HALF_HEIGHT / 3 + LEVEL)
            arguments = (layer.painter, scale, *arguments)
            reach = layer.reach._replace(up=round(layer.reach.up * scale))
            layer = layer._replace(painter=_stretched, reach=reach)
        level = land.height if level is None else level
        key_level = level if key_level is None else key_level
        x, y = (land.x - land.y) * HALF_WIDTH + nudge[0], (land.x + land.y) * HALF_HEIGHT + nudge[1]
        rows = np.empty((len(land.at), items.COLUMNS), np.int32)
        rows[:, items.X], rows[:, items.Y], rows[:, items.Z] = (
            x * EIGHTHS,
            y * EIGHTHS,
            level * items.Z_PER_LEVEL,
        )
        diagonal = land.x + land.y + forward
        rows[:, items.KEY] = diagonal * KEY_PER_DIAGONAL + key_level * KEY_PER_LEVEL + layer.order
        rows[:, items.BASE] = items.BURIED if layer.order in (Order.FACE, Order.SIDES) else key_level
        rows[:, items.RECIPE] = self._numbers(layer.painter, arguments, len(land.at))
        rows[:, items.LIGHT] = level if light is None else light
        rows[:, items.FRAMES], rows[:, items.KIND] = layer.frames, layer.kind
        rows[:, items.OWNER], rows[:, items.LAMP] = land.at, land.at if lamp is None else lamp

        (beside, up, down), board = layer.reach, land.art.board
        if layer.kind >= Kind.GROUND:
            self._flat.append((rows, _boxes(x, y, (-beside, -up, beside, down))))
            return
        self._standing.append(
            (rows, _boxes(x, y - level * board.looks.level_pixels, (-beside, -up, beside, down)))
        )
        if layer.casts:
            length = round(up * atmospheres()[board.biome].shadow_length)
            self._flat.append((rows, _boxes(x, y, (0, -beside // 2, length, beside // 2))))

    def _numbers(self, painter: Painter, arguments: tuple[Hashable | NDArray[Any], ...], count: int) -> Ints:
        """Return each item's recipe, having numbered each distinct one only once."""
        packed = np.zeros(count, np.int64)
        for values in arguments:
            if isinstance(values, np.ndarray):
                lowest = int(values.min())
                packed = packed * (int(values.max()) - lowest + 1) + (values.astype(np.int64) - lowest)
        _, firsts, inverse = np.unique(packed, return_index=True, return_inverse=True)
        columns = [a[firsts].tolist() if isinstance(a, np.ndarray) else [a] * len(firsts) for a in arguments]
        rows = zip(*columns, strict=True) if columns else [()]
        numbers: Ints = np.array([self._recipes.number(painter, *row) for row in rows])[inverse]
        return numbers

    def finished(self) -> Layout:
        return Layout(ItemList(self._standing), ItemList(self._flat))


def _stretched(context: PaintContext, painter: Painter, scale: float, *arguments: Hashable) -> Sprite:
    """Paint a sprite with all that is above its anchor made taller or shorter."""
    sprite = painter(context, *arguments)
    (width, height), (x, y) = sprite.surface.size, sprite.anchor
    upper = sprite.surface.subsurface(0, 0, width, min(max(y, 0), height))
    rows = round(upper.height * scale)
    surface = blank((width, rows + height - upper.height))
    surface.blit(resized(upper, (width, rows)))
    surface.blit(sprite.surface, (0, rows), (0, upper.height, width, height))
    return Sprite(surface, (x, round(y * scale) if y > height else y + rows - upper.height))


def _boxes(x: Ints, y: Ints, extent: tuple[int, int, int, int]) -> Boxes:
    return (np.array([x, y, x, y]).T + extent).astype(np.int32)
