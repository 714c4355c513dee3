"""A dungeon's wall is cut down where it stands between the camera and a floor."""

import numpy as np
import pygame

from game.render.scene.layout import TileBatch
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import as_pixels, as_surface
from game.render.sprites.sprite import Sprite
from game.render.terrain.cells import Flags

BEHIND = ((-1, 0), (0, -1), (-1, -1), (-2, -1), (-1, -2))
LOWERED = 62
"""By how many pixels at zoom 1."""
CUT = (150, 150, 168)
"""What it is darkened by, so that it is not taken for a low wall."""


def hide_a_floor(walls: TileBatch) -> Flags:
    return np.asarray(np.any([walls.read(walls.art.standable, side) for side in BEHIND], axis=0))


def cut_wall(context: PaintContext, sheet: str, *parts: int | str) -> Sprite:
    """Sink a wall into its own outline, which keeps its cap and its foot."""
    whole, rows = context.frame(sheet, "/".join(map(str, parts))), context.pixels(LOWERED)
    pixels = as_pixels(whole.surface)
    alpha = np.minimum(pixels[:-rows] >> 24, pixels[rows:] >> 24)
    surface = as_surface(np.ascontiguousarray(pixels[:-rows] & 0xFFFFFF | alpha << 24))
    surface.fill(CUT, special_flags=pygame.BLEND_RGB_MULT)
    return Sprite(surface, (whole.anchor[0], whole.anchor[1] - rows))
