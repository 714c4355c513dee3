"""The shadows that cliffs cast, and the gloom at their feet."""

import numpy as np

from game.level.board import HOLE
from game.level.grid import AROUND, STRAIGHT, Tile
from game.render import canvas
from game.render.cells import Ints
from game.render.items import Kind, Order
from game.render.kit import Field, Kit, from_channels, stencil, step
from game.render.layout import Land, Layer, Plan, Reach
from game.render.sprite import Sprite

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
DROP_REACH = 48
"""How far up the screen the ground behind a back rim is darkened, in pixels at zoom 1."""
DROP_COLOUR = (12, 26, 64)
DROP_ALPHA = 0.58


def key(land: Land) -> Ints:
    """Return a bit for each higher neighbour, then two bits of rise for each caster."""
    # A stack is not square, and has a shadow of its own.
    height = np.where(land.dressing.stack, 0, land.dressing.height)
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


def lay_drops(plan: Plan, land: Land, edges: Ints) -> None:
    """Darken the ground behind each back rim, which has no face to show that it is a step."""
    floor = land.dressing.floor
    # For the left and the right back edge, the level of each cell that has a band there.
    levels = np.full((2, len(floor)), HOLE)
    for side in (0, 1):
        banded = (edges >> (2 + side) & 1 > 0) & (land.read(floor, STRAIGHT[2 + side]) != HOLE)
        levels[side, land.at[banded]] = land.floor[banded]
    for side, (dx, dy) in enumerate(((0, 1), (1, 0))):
        like, other = levels[side], levels[1 - side]
        rim = land.only(land.read(like) != HOLE)
        outwards = (rim.read(like, (dx, dy)) == rim.floor) | (
            rim.read(other, (dx - dy, dy - dx)) == rim.floor
        )
        inwards = (rim.read(like, (-dx, -dy)) == rim.floor) | (rim.read(other) == rim.floor)
        plan.add(DROPS, rim, side == 0, ~outwards, ~inwards, level=rim.floor)


def drop(kit: Kit, left: bool, ends_free: bool, starts_free: bool) -> Sprite:
    """Paint a band over one back edge. Its ends are upright, so that the next band carries on from it."""
    width, reach = kit.half_width + kit.margin * ends_free, kit.pixels(DROP_REACH)
    down, out = np.mgrid[: kit.half_height + reach, :width].astype(np.float32) + 0.5
    above = reach + out / 2 - down
    share = step(above, reach, 0) ** 1.25 * (above > 0)
    if ends_free:
        share *= step(out + above / 2, width, width - 2.5 * kit.margin)
    if starts_free:
        # Slanted, because a tile as high as this one may lie across the corner.
        share *= step(out - above, 0, kit.margin)
    share = share[:, ::-1] if left else share
    return stencil(share * DROP_ALPHA, (width * left, kit.half_height + reach), DROP_COLOUR)


DROPS = Layer(drop, Order.FACE, Kind.MARK, Reach(80, 32 + DROP_REACH, 0))
