"""The haze behind the board, and the board's shadow on it. It moves with the board."""

import numpy as np

from game.level.looks import Placement
from game.render.camera import Spot, project, turned
from game.render.sprites.pixels import OPAQUE_BITS, Pixels, as_pixels, blend, enlarged, mix, pack, step
from game.render.terrain.plan import SLAB, Plan
from game.render.terrain.rims import NOTHING, Elevations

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


def add_own_images(plan: Plan, colours: Pixels, elevation: Elevations) -> None:
    """Add what an author's image layers show of themselves round the board."""
    own, board, screen, zoom = plan.tables.art.own, plan.tables.art.board, plan.screen, plan.context.zoom
    if not own.around or elevation.min() >= 0:
        return
    colours |= OPAQUE_BITS
    down, across = np.ogrid[screen.top : screen.bottom, screen.left : screen.right]
    middle = Spot((board.columns - 1) / 2, (board.rows - 1) / 2)
    for image in own.around:
        x, y, rotation = (across + 0.5) / zoom, (down + 0.5) / zoom, plan.rotation
        is_behind = image.placement is Placement.BACKDROP
        if is_behind and own.images.isometric:
            # It stays as it is behind the middle of the board.
            right, lower = np.subtract(project(middle, 0, 1), project(middle, rotation, 1))
            x, y, rotation = x + right, y + lower, 0
        shown = elevation == NOTHING if is_behind else elevation < 0
        blend(colours, own.images.sample(image, x, y, rotation, zoom) * shown)
