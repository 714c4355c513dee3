"""Finds each item's sprite, and its place in the picture."""

from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.level.board import HOLE, MAX_HEIGHT
from game.render.scene import fog, items
from game.render.scene.items import Items, Kind, Recipes
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import Bytes, mix
from game.render.sprites.sprite import EIGHTHS, Sprite, copied, size_of
from game.render.sprites.store import Store
from game.render.terrain import light
from game.render.terrain.atmosphere import Atmosphere
from game.render.terrain.cell_tables import DAYLIGHT, GLOW, CellTables
from game.render.terrain.cells import Flags, Ints
from game.render.terrain.painter import Decals, Placed

KEPT_BYTES = 64 << 20
GLOW_STEP = 32
FADED_ALPHA = 84
TINTED = (0.0, 0.6, 1.0)
"""The share of the ground's light taken by marks and figures, by pieces and solid props, and by the rest."""
VARIANT = (1 << 30, 33, len(TINTED), MAX_HEIGHT + 1, 256 // GLOW_STEP + 1, fog.THICKEST + 1, 2)
"""A sprite is one recipe, frame, entry of TINTED, height, glow, thickness of fog, and fading."""


class DrawList(NamedTuple):
    """Items in the order of drawing."""

    rows: Items
    surfaces: NDArray[np.object_]
    boxes: Ints
    """Four rows: left, top, right and bottom."""
    identities: Ints
    """A row for each item, the same in two lists if it looks the same and is in the same place."""

    def touching(self, area: pygame.Rect) -> Ints:
        left, top, right, bottom = self.boxes
        indices: Ints = (
            (left < area.right) & (right > area.left) & (top < area.bottom) & (bottom > area.top)
        ).nonzero()[0]
        return indices

    def rect(self, index: int) -> pygame.Rect:
        left, top, right, bottom = self.boxes[:, index].tolist()
        return pygame.Rect(left, top, right - left, bottom - top)


class Sprites:
    """One board's sprites at one zoom."""

    def __init__(self, context: PaintContext, recipes: Recipes, atmosphere: Atmosphere) -> None:
        self.context, self._recipes, self._atmosphere = context, recipes, atmosphere
        self._made: Store[Sprite] = Store(KEPT_BYTES, size_of)
        heights, glows = np.ogrid[: VARIANT[3], : VARIANT[4]]
        tints = light.tints(atmosphere, heights - HOLE, glows * GLOW_STEP)
        self._tints = [
            (128 * mix((1, 1, 1), tints, share)).clip(0, 255).astype(int).tolist() for share in TINTED
        ]

    def listed(
        self, rows: Items, tables: CellTables, thickness: Bytes | None, faded: Flags | None, tick: int
    ) -> DrawList:
        kinds, frames, owners = rows[:, items.KIND], rows[:, items.FRAMES], rows[:, items.OWNER]
        scenery, pieces = kinds < Kind.MARK, kinds == Kind.PIECE
        variant = (
            self._recipes_at(rows, tick),
            (tick % frames + 1) * (frames > 1),
            2 * scenery - (pieces | (kinds == Kind.PROP)),
            rows[:, items.LIGHT].clip(0, MAX_HEIGHT) * scenery,
            # Props take firelight but not the shade of clouds, which would show in steps.
            np.maximum(tables.fields[owners, GLOW], DAYLIGHT).astype(int) // GLOW_STEP * scenery,
            0
            if thickness is None
            else np.minimum(thickness[owners], thickness[rows[:, items.LAMP]]) * scenery,
            0 if faded is None else faded[owners] & pieces,
        )
        codes = np.asarray(np.ravel_multi_index(variant, VARIANT))
        distinct, which = np.unique(codes, return_inverse=True)
        sprites = [self._made.get(code, self._variant, code) for code in distinct.tolist()]
        surfaces = np.fromiter((sprite.surface for sprite in sprites), np.object_, len(sprites))
        sizes = np.array([anchor + surface.size for surface, anchor in sprites], int).reshape(-1, 4)
        boxes = sizes.T.take(which, axis=1)
        boxes[:2] *= -1
        x, y = self._places(rows)
        boxes[0] += x
        boxes[1] += y - (rows[:, items.Z] * self.context.level + items.Z_PER_LEVEL // 2) // items.Z_PER_LEVEL
        boxes[2:] += boxes[:2]
        identities = np.stack(
            [codes, boxes[0], boxes[1], rows[:, items.KEY], rows[:, items.BASE], owners], axis=1
        )
        return DrawList(rows, surfaces.take(which), boxes, identities)

    def flattened(self, rows: Items) -> tuple[Decals, list[Placed]]:
        """Return what some flat items put on the ground: decals by height, and shadows."""
        decals: Decals = {}
        shadows: list[Placed] = []
        for row, x, y in zip(rows.tolist(), *(axis.tolist() for axis in self._places(rows)), strict=True):
            height, key = row[items.Z] // items.Z_PER_LEVEL, (row[items.RECIPE], int(row[items.FRAMES] > 1))
            if row[items.KIND] >= Kind.GROUND:
                surface = (height, row[items.KIND] == Kind.WATER)
                sprite, laid = self._plain(*key), decals.setdefault(surface, [])
            else:
                sprite, laid = self._made.get((*key, height), self._shadow, *key, height), shadows
            laid.append((sprite.surface, (x - sprite.anchor[0], y - sprite.anchor[1])))
        return decals, shadows

    def _recipes_at(self, rows: Items, tick: int) -> Items:
        recipes, timed = rows[:, items.RECIPE], rows[:, items.FRAMES] == items.TIMED
        if timed.any():
            distinct, which = np.unique(recipes[timed], return_inverse=True)
            recipes = recipes.copy()
            recipes[timed] = np.array([self._recipes.still(each, tick) for each in distinct.tolist()])[which]
        return recipes

    def _places(self, rows: Items) -> tuple[Ints, Ints]:
        x, y = np.floor(rows[:, items.X : items.Y + 1].T * (self.context.zoom / EIGHTHS) + 0.5).astype(int)
        return x, y

    def _plain(self, recipe: int, frame: int) -> Sprite:
        """Frame 0 is that of a sprite that stands still, and n + 1 is frame n of one that moves."""
        painter, arguments = self._recipes[recipe]
        arguments += (frame - 1,) if frame else ()
        return self._made.get((recipe, frame), lambda: painter(self.context, *arguments).trimmed())

    def _shadow(self, recipe: int, frame: int, height: int) -> Sprite:
        return light.cast_by(self._plain(recipe, frame), self._atmosphere.shadow_length, height)

    def _variant(self, code: int) -> Sprite:
        recipe, frame, tinted, height, glow, thickness, faded = map(int, np.unravel_index(code, VARIANT))
        if not tinted:
            return self._plain(recipe, frame)
        sprite = self._plain(recipe, frame).copy()
        # In halves, so that it can brighten too.
        sprite.surface.fill(self._tints[tinted][height][glow], special_flags=pygame.BLEND_RGB_MULT)
        sprite.surface.blit(copied(sprite.surface), special_flags=pygame.BLEND_RGB_ADD)
        if thickness:
            fog.cover(sprite, thickness)
        if faded:
            sprite.surface.fill((255, 255, 255, FADED_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
        return sprite
