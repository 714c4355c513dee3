"""What moves on a hot spring: steam, and trickles over its terraces."""

from game.level.board import HOLE
from game.level.grid import STRAIGHT
from game.render.scene.items import Kind, Order
from game.render.scene.layout import TileBatch, Layer, LayoutBuilder, Reach
from game.render.props.pieces import piece

SHEET = "terrain/springs"
FRAMES = 16
VARIANTS = 3


def lay(layout: LayoutBuilder, land: TileBatch) -> None:
    art = land.art
    spring = art.is_of("spring")
    pools = land.only(land.read(spring & (art.cells.luck(8) % 100 < 14 + 9 * art.height)))
    layout.add(STEAM, pools, SHEET, "steam", pools.read(art.cells.luck(9)) % VARIANTS)

    brink = land.only(
        land.read(art.is_of("travertine", "spring") & (art.cells.luck(10) % 100 < 60))
    )
    ways = art.cells.marked([*art.ways, *art.pieces])
    for side, (dx, dy) in enumerate(STRAIGHT[:2]):
        below = brink.read(art.height, (dx, dy))
        pool_behind = brink.read(spring, (-dx, -dy)) & (
            brink.read(art.height, (-dx, -dy)) == brink.height
        )
        falls = (pool_behind | brink.read(spring)) & (below < brink.height) & (below != HOLE)
        falls &= ~brink.read(ways) & ~brink.read(ways, (dx, dy))
        foot = TileBatch(art, land.rotation, brink.beside((dx, dy))[falls])
        layout.add(RILLS, brink.only(falls & ~brink.read(spring)), SHEET, "rill", side)
        layout.add(TRICKLES, foot, SHEET, "trickle", side, (brink.height - below)[falls])


RILLS = Layer(piece, Order.DECAL, Kind.TRIM, Reach(64, 32, 32))
STEAM = Layer(piece, Order.AIR, Kind.TRIM, Reach(64, 160, 16), FRAMES)
TRICKLES = Layer(piece, Order.FOOT, Kind.TRIM, Reach(72, 200, 24), FRAMES)
