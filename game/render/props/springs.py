"""What moves on a hot spring: steam, and trickles over its terraces."""

import numpy as np

from game.level.board import HOLE
from game.level.grid import STRAIGHT
from game.render.camera import HALF_HEIGHT, HALF_WIDTH
from game.render.props.cladding import SPRINGS
from game.render.props.frames import frame
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch

FRAMES = 16
WHITE = 3
"""The level whose light falling water takes."""
SOURCE = 2
"""The greatest plume. Those before it rise from any pool."""


def lay(layout: LayoutBuilder, land: TileBatch) -> None:
    art = land.art
    spring = art.is_of("spring")
    pools = land.only(land.read(spring & (art.cells.luck(8) % 100 < 24 + 8 * art.height)))
    # It would bleach a figure that stood close behind it.
    pools = pools.only(~np.any([pools.read(art.standable, side) for side in ((-1, -1), (0, -1))], axis=0))
    layout.add(STEAM, pools, SPRINGS, "steam", pools.read(art.cells.luck(9)) % SOURCE)
    layout.add(STEAM, _source(land.only(land.read(spring))), SPRINGS, "steam", SOURCE)

    brink = land.only(land.read(art.is_of("travertine", "spring") & (art.cells.luck(10) % 100 < 60)))
    ways = art.cells.marked([*art.ways, *art.pieces])
    for side, (dx, dy) in enumerate(STRAIGHT[:2]):
        below = brink.read(art.height, (dx, dy))
        pool_behind = brink.read(spring, (-dx, -dy)) & (brink.read(art.height, (-dx, -dy)) == brink.height)
        falls = (pool_behind | brink.read(spring)) & (below < brink.height) & (below != HOLE)
        falls &= ~brink.read(ways) & ~brink.read(ways, (dx, dy))
        foot = TileBatch(art, land.rotation, brink.beside((dx, dy))[falls])
        layout.add(RILLS, brink.only(falls & ~brink.read(spring)), SPRINGS, "rill", side)
        # It falls from the lip of a bowl, which stands out from the cliff.
        lip = ((dy - dx) * HALF_WIDTH // 6, -(dx + dy) * HALF_HEIGHT // 6)
        layout.add(
            TRICKLES, foot, SPRINGS, "trickle", side, (brink.height - below)[falls], nudge=lip, light=WHITE
        )
        layout.add(TRICKLES, foot, SPRINGS, "splash", nudge=lip, light=WHITE)


def _source(pools: TileBatch) -> TileBatch:
    """Return the tile in the middle of the highest water, if there is any."""
    top = pools.only(pools.height == pools.height.max(initial=0))
    if not len(top.at):
        return top
    x, y = top.read(top.art.cells.x), top.read(top.art.cells.y)
    return top.only(np.arange(len(top.at)) == np.argmin(np.hypot(x - x.mean(), y - y.mean())))


RILLS = Layer(frame, Order.DECAL, Kind.TRIM, Reach(64, 32, 32))
STEAM = Layer(frame, Order.AIR, Kind.TRIM, Reach(128, 340, 32), FRAMES)
TRICKLES = Layer(frame, Order.FIXTURE, Kind.TRIM, Reach(56, 210, 24), FRAMES)
