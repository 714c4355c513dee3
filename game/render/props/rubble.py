"""Stones at the feet of cliffs. Side 0 faces +x, in shade; side 1 faces +y, in the sun."""

import numpy as np

from game.level.grid import STRAIGHT
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.sprites.paint_context import PaintContext, sheet_frame
from game.render.sprites.sprite import Sprite
from game.render.terrain.tile_art import FACES, FIRST_BUILT

FEET = 4
SOUND = (FACES.index("masonry"), FACES.index("travertine"))
"""These shed no rubble."""


def lay(layout: LayoutBuilder, land: TileBatch) -> None:
    art = land.art
    land = land.only(land.read((art.ground < FIRST_BUILT) & ~art.square & (art.cells.luck(11) % 5 < 2)))
    for side, (dx, dy) in enumerate(STRAIGHT[:2]):
        foot = land.only(land.read(art.floor, (-dx, -dy)) > land.floor)
        foot = foot.only(~np.isin(foot.read(art.face, (-dx, -dy)), SOUND))
        variant = foot.read(art.cells.luck(side)) % FEET
        layout.add(RUBBLE, foot, foot.read(art.face, (-dx, -dy)), side, variant, level=foot.floor)


def rubble(context: PaintContext, rock: int, side: int, variant: int) -> Sprite:
    return sheet_frame(context, f"terrain/face_{FACES[rock]}", f"foot/{side}/{variant}")


RUBBLE = Layer(rubble, Order.FOOT, Kind.TRIM, Reach(72, 56, 16))
