"""The pixels of one tile's sprite, with the point on the tile that each of them shows."""

import numpy as np

from game.render.camera import Pixel
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import Field


def anchor(context: PaintContext) -> Pixel:
    return context.half_width, context.half_height


def plane(context: PaintContext) -> Field:
    """Return x and y, in tiles from the centre."""
    left, top = anchor(context)
    across = (np.arange(2 * left) + 0.5 - left)[None, :] / left
    down = (np.arange(2 * top) + 0.5 - top)[:, None] / top
    return np.array([(down + across) / 2, (down - across) / 2], np.float32)


def diamond(context: PaintContext) -> Field:
    """Return 1 on the tile and 0 off it. Every pixel of the plane is on exactly one tile."""
    return np.asarray((np.abs(context.get(plane)).max(axis=0) < 0.5).astype(np.float32))
