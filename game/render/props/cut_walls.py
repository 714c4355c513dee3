"""A dungeon's wall is cut down where it stands between the camera and a floor."""

import numpy as np
import pygame

from game.render.scene.layout import TileBatch
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import as_pixels, as_surface, pack
from game.render.sprites.sprite import Sprite
from game.render.terrain.cells import Flags
from game.render.walls import hiding_floor

LOWERED, DOOR_LOWERED = 62, 50
"""By how many pixels at zoom 1."""
CUT = (200, 200, 212)
"""What it is darkened by, so that it is not taken for a low wall."""
FACE = 36
"""How many pixels of its sides are left under the cut."""
SECTION = pack([(26, 24, 36), (26, 24, 36), (26, 24, 36), (62, 60, 78)])
"""The hatching on the cut, which says that it is solid and no step."""


def hide_a_floor(walls: TileBatch) -> Flags:
    return np.asarray(
        walls.read(walls.art.cells.spread(hiding_floor(walls.art.board, walls.rotation), 0)) > 0
    )


def sunk(door: Sprite, rows: int) -> Sprite:
    """Sink a door into its threshold. Its arch is kept, since that is what it is known by."""
    pixels = as_pixels(door.surface)
    if not 0 < rows < len(pixels):
        return door
    over_threshold = np.maximum.accumulate(pixels[::-1] >> 24)[::-1]
    alpha = np.minimum(pixels[:-rows] >> 24, over_threshold[rows:])
    surface = as_surface(np.ascontiguousarray(pixels[:-rows] & 0xFFFFFF | alpha << 24))
    return Sprite(surface, (door.anchor[0], door.anchor[1] - rows))


def cut_wall(context: PaintContext, sheet: str, *parts: int | str) -> Sprite:
    """Sink a wall into its own outline, which keeps its foot, and hatch its top."""
    whole, rows = context.frame(sheet, "/".join(map(str, parts))), context.pixels(LOWERED)
    pixels = as_pixels(whole.surface)
    alpha = np.minimum(pixels[:-rows] >> 24, pixels[rows:] >> 24)
    surface = as_surface(np.ascontiguousarray(pixels[:-rows] & 0xFFFFFF | alpha << 24))
    surface.fill(CUT, special_flags=pygame.BLEND_RGB_MULT)
    face = max(context.pixels(FACE), 1)
    top = np.minimum(alpha[:-face], alpha[face:]) > 127
    # Its coping is left as a border, or it would look like a pit.
    edge = max(context.pixels(3), 1)
    y, x = np.nonzero(top[: -2 * edge] & top[2 * edge :])
    stripes = (x - whole.anchor[0] + y + edge + rows - whole.anchor[1]) // max(context.pixels(2), 1)
    as_pixels(surface)[y + edge, x] = SECTION[stripes % len(SECTION)]
    return Sprite(surface, (whole.anchor[0], whole.anchor[1] - rows))
