"""The lines that show where the ground drops, found from the elevation of each pixel on screen."""

import numpy as np
from numpy.typing import NDArray

from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import Pixels, average, illuminate, mix, pack
from game.render.terrain.plan import BELOW

Elevations = NDArray[np.int16]
"""How many pixels above height 0 the ground is that each pixel shows."""

NOTHING = -(1 << 14)
"""The elevation of the backdrop."""
RIM_LIGHT = pack(
    [
        *mix((128, 128, 128), (14, 16, 40), (0, 0.08, 0.19, 0.32, 0.46, 0.6, 0.86, 0.96)),
        (160, 157, 146),
        (178, 172, 150),
    ]
)
"""For the ground behind a far rim as it nears the rim, and then for a rim itself."""
LINE, RIM = 7, 8
SHADE_REACH = 26
"""How far behind a rim its shade reaches, in pixels at zoom 1."""
SHADE_STEPS = (0.14, 0.28, 0.44, 0.6, 0.8, 1)
"""Where each step of it ends, as a share of that. The first thickens the line."""


def mark(context: PaintContext, colours: Pixels, elevation: Elevations) -> None:
    """Light every rim, and darken the ground behind a far one, which has no face to show its drop."""
    width = colours.shape[1]
    marks = np.zeros(elevation.shape, np.uint8)
    reach = min(context.pixels(SHADE_REACH), BELOW)
    for share in SHADE_STEPS:
        rows = max(round(reach * share), 1)
        marks[:-rows] += elevation[rows:] > elevation[:-rows]
    marks *= elevation != NOTHING
    line, rim, wall = (np.zeros(elevation.shape, np.bool_) for _ in range(3))
    line[:-1], wall[1:] = elevation[1:] > elevation[:-1], elevation[1:] < elevation[:-1]
    rim[1:] = line[:-1]
    aside, jump = elevation[:, 1:] - elevation[:, :-1], max(context.level // 5, 2)
    line[:, :-1] |= aside > jump
    line[:, 1:] |= aside < -jump
    rim[:-1] |= wall[1:] & ~wall[:-1]
    inner = np.zeros_like(rim)
    if context.zoom > 0.4:
        inner[1:-1] = (rim[:-2] | rim[2:]) & ~wall[1:-1] & ~line[1:-1]
    marks = np.maximum(
        np.maximum(marks, line * np.uint8(LINE)), np.maximum(inner * np.uint8(RIM), rim * np.uint8(RIM + 1))
    )
    at = np.flatnonzero(marks > 0)
    marked = colours.take(at)[None]
    illuminate(marked, RIM_LIGHT.take(marks.take(at))[None])
    colours.ravel()[at] = marked[0]

    # A little of the pixels on either side takes the steps out of the lines.
    at = np.flatnonzero(line | rim)
    beside = average(colours.take(at - 1), colours.take(at + 1, mode="clip"))
    upright = average(colours.take(at - width), colours.take(at + width, mode="clip"))
    colours.ravel()[at] = average(colours.take(at), average(beside, average(upright, colours.take(at))))
