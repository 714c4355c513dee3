"""The haze behind the board, and the board's shadow on it. It moves with the board."""

import numpy as np

from game.render.camera import turned
from game.render.sprites.pixels import Pixels, as_pixels, enlarged, mix, pack, step
from game.render.terrain.plan import SLAB, Plan

STEP = 8
SHADOW = (0.42, 0.44, 0.54)
BEYOND = 12
"""How many half tiles past the board's corners the gradient runs."""
SEA_FADES_OVER = 9
"""In tiles from the far edges, on a board that is large enough."""


def paint(plan: Plan) -> Pixels:
    """Return the backdrop over the plan's screen. Its alpha is how far the sea there has faded into it."""
    context, tables, screen = plan.context, plan.tables, plan.screen
    # The board's corners, in view axes.
    last_x, last_y = turned(tables.art.board.columns - 1, tables.art.board.rows - 1, plan.rotation)
    far_x, far_y = min(last_x, 0), min(last_y, 0)
    top = screen.top - screen.top % STEP
    x, y = np.meshgrid(
        np.arange(screen.left, screen.right + 1, STEP), np.arange(top, screen.bottom + STEP, STEP)
    )
    across, down = x / (2 * context.half_width), y / (2 * context.half_height)
    depth = step(2 * down, far_x + far_y - BEYOND, max(last_x, 0) + max(last_y, 0) + BEYOND)
    colours = mix(*tables.atmosphere.sky, depth)
    fades_over = min(SEA_FADES_OVER, abs(last_x) / 4, abs(last_y) / 4)
    inward = np.minimum(down + across - far_x, down - across - far_y)
    haze = (
        step(inward, fades_over, -0.3) ** 2 * plan.sample(plan.local(tables.open_sea)[:, None], x, y)[..., 0]
    )
    if not tables.atmosphere.underground:
        solid = plan.local(tables.footprint)[:, None]
        shadow = plan.sample(solid, x - context.half_width // 2, y - SLAB * context.level)[..., 0]
        colours *= mix((1, 1, 1), SHADOW, step(shadow, 0, 0.75) * (1 - haze) ** 4)
    samples = pack(colours, haze * 255)[..., None].view(np.uint8)
    whole = as_pixels(enlarged(samples, (screen.width, (len(y) - 1) * STEP)))
    return whole[screen.top - top :][: screen.height]
