"""The haze behind the board, and the board's shadow on it. It moves with the board."""

import numpy as np

from game.render.camera import Spot, project
from game.render.sprites.pixels import Pixels, as_pixels, enlarged, mix, pack, step
from game.render.terrain.plan import SLAB, Plan

STEP = 8
SHADOW = (0.42, 0.44, 0.54)
BEYOND = 400
"""How far past the board's corners the gradient runs, in pixels at zoom 1."""


def paint(plan: Plan) -> Pixels:
    """Return the backdrop over the plan's screen."""
    context, board, screen = plan.context, plan.tables.art.board, plan.screen
    corners = [Spot(x, y) for x in (0, board.columns) for y in (0, board.rows)]
    rows = [project(corner, plan.rotation, context.zoom)[1] for corner in corners]
    top, beyond = screen.top - screen.top % STEP, BEYOND * context.zoom
    x, y = np.arange(screen.left, screen.right + 1, STEP), np.arange(top, screen.bottom + STEP, STEP)[:, None]
    colours = mix(*plan.tables.atmosphere.sky, step(y + 0 * x, min(rows) - beyond, max(rows) + beyond))
    if not plan.tables.atmosphere.underground and plan.levels.any():
        solid = plan.local(plan.tables.footprint)[:, None]
        shadow = plan.sample(solid, x - context.half_width // 2, y - SLAB * context.level)[..., 0]
        colours *= mix((1, 1, 1), SHADOW, step(shadow, 0, 0.75))
    samples = pack(colours)[..., None].view(np.uint8)
    whole = as_pixels(enlarged(samples, (screen.width, (len(y) - 1) * STEP)))
    return whole[screen.top - top :][: screen.height]
