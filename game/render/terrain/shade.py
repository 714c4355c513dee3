"""The shadows that cliffs cast, and the gloom at their feet."""

import numpy as np

from game.level.grid import AROUND, Tile
from game.render import canvas
from game.render.cells import Ints
from game.render.kit import Field, Kit, from_channels, step
from game.render.layout import Land
from game.render.sheets import Sprite

CASTERS: tuple[Tile, ...] = ((-1, 0), (-1, 1), (0, 1))
"""The neighbours on the sun's side."""
FALL = (0.77, -0.64)
"""The direction in which shadows fall."""
LENGTHS = (0.0, 0.62, 0.92, 1.12)
"""By levels of rise. None may pass the next tile."""
SHADOW = (0.47, 0.39, 0.2)
GLOOM = (0.36, 0.34, 0.24)
GLOOM_REACH = 0.45
UNDER_A_LOG = -1


def key(land: Land) -> Ints:
    """Return a bit for each higher neighbour, then two bits of rise for each caster."""
    height = land.dressing.height
    # A log shades the ground under it all over, not as a wall does.
    under_log = land.read(land.dressing.trunk)
    packed = 0 * land.at
    for bit, side in enumerate(AROUND):
        packed |= (land.read(height, side) > land.floor) << bit
    for n, side in enumerate(CASTERS):
        packed |= np.clip(land.read(height, side) - land.floor, 0, 3) << (len(AROUND) + 2 * n)
    return np.where(under_log, UNDER_A_LOG, packed)


def shade(kit: Kit, packed: int) -> Sprite:
    """Return what to multiply a top by."""
    if packed == UNDER_A_LOG:
        return from_channels(116, 126, 158, kit.get(canvas.diamond, True) * 255, canvas.anchor(kit, True))
    gloom = shadow = np.zeros_like(kit.get(canvas.diamond, True))
    for bit, side in enumerate(AROUND):
        if packed >> bit & 1:
            gloom = np.maximum(gloom, kit.get(_gloom, side))
    for n, side in enumerate(CASTERS):
        if rise := packed >> (len(AROUND) + 2 * n) & 3:
            shadow = np.maximum(shadow, kit.get(_shadow, side, rise))
    red, green, blue = (255 * (1 - shadow * a) * (1 - gloom * b) for a, b in zip(SHADOW, GLOOM, strict=True))
    return from_channels(red, green, blue, gloom * 0 + 255, canvas.anchor(kit, True))


def _gloom(kit: Kit, side: Tile) -> Field:
    x, y = kit.get(canvas.plane, True)
    apart = np.hypot(np.maximum(np.abs(x - side[0]) - 0.5, 0), np.maximum(np.abs(y - side[1]) - 0.5, 0))
    return step(apart, GLOOM_REACH, 0) ** 2


def _shadow(kit: Kit, side: Tile, rise: int) -> Field:
    x, y = kit.get(canvas.plane, True)
    half_x, half_y = (LENGTHS[rise] * along / 2 for along in FALL)
    x, y = x - side[0] - half_x, y - side[1] - half_y
    # The caster's square, swept along the fall, is a hexagon.
    outside = np.maximum(np.abs(x) - abs(half_x), np.abs(y) - abs(half_y)) - 0.5
    outside = np.maximum(outside, np.abs(x * FALL[1] - y * FALL[0]) - (FALL[0] - FALL[1]) / 2)
    return step(outside, 0.09, -0.05)
