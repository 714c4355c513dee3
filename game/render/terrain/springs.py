"""What moves on a hot spring: steam, and trickles over its terraces."""

from game.level.board import HOLE
from game.level.grid import STRAIGHT
from game.render.items import Kind, Order
from game.render.layout import Land, Layer, Plan, Reach
from game.render.terrain.pieces import piece

SHEET = "terrain/springs"
FRAMES = 16
VARIANTS = 3


def lay(plan: Plan, land: Land) -> None:
    dressing = land.dressing
    spring = dressing.is_of("spring")
    pools = land.only(land.read(spring & (dressing.cells.luck(8) % 100 < 14 + 9 * dressing.height)))
    plan.add(STEAM, pools, SHEET, "steam", pools.read(dressing.cells.luck(9)) % VARIANTS)

    brink = land.only(
        land.read(dressing.is_of("travertine", "spring") & (dressing.cells.luck(10) % 100 < 60))
    )
    ways = dressing.cells.marked([*dressing.ways, *dressing.pieces])
    for side, (dx, dy) in enumerate(STRAIGHT[:2]):
        below = brink.read(dressing.height, (dx, dy))
        pool_behind = brink.read(spring, (-dx, -dy)) & (
            brink.read(dressing.height, (-dx, -dy)) == brink.height
        )
        falls = (pool_behind | brink.read(spring)) & (below < brink.height) & (below != HOLE)
        falls &= ~brink.read(ways) & ~brink.read(ways, (dx, dy))
        foot = Land(dressing, land.rotation, brink.beside((dx, dy))[falls])
        plan.add(RILLS, brink.only(falls & ~brink.read(spring)), SHEET, "rill", side)
        plan.add(TRICKLES, foot, SHEET, "trickle", side, (brink.height - below)[falls])


RILLS = Layer(piece, Order.DECAL, Kind.TRIM, Reach(64, 32, 32))
STEAM = Layer(piece, Order.AIR, Kind.TRIM, Reach(64, 160, 16), FRAMES)
TRICKLES = Layer(piece, Order.FOOT, Kind.TRIM, Reach(72, 200, 24), FRAMES)
