"""What makes a sea stack and a hot spring more than their heights: surf, gulls, steam and trickles."""

import numpy as np

from game.level.board import HOLE
from game.level.grid import STRAIGHT
from game.render.dressing import FACES, FIRST_LIQUID
from game.render.items import Kind, Order
from game.render.layout import Land, Layer, Plan, Reach
from game.render.terrain.pieces import piece

SHEET = "terrain/landmarks"
FRAMES = 16
STACK_FROM = 3
"""Blocked rock that stands this high over water is dressed as a sea stack."""
BUTTRESSES = 3
VARIANTS = 3


def lay(plan: Plan, land: Land) -> None:
    _lay_stacks(plan, land)
    _lay_springs(plan, land)


def _lay_stacks(plan: Plan, land: Land) -> None:
    dressing = land.dressing
    liquid = (dressing.ground >= FIRST_LIQUID) & (dressing.height != HOLE)
    rock = dressing.blocked & ~liquid & dressing.cells.grown(liquid) & (dressing.height > 0)
    rocks = land.only(land.read(rock))
    for side, direction in enumerate(STRAIGHT):
        shore = rocks.only(
            rocks.read(liquid, direction) & (rocks.read(dressing.height, direction) < rocks.height)
        )
        # These stand in the water, and so are sorted with it.
        foot = Land(dressing, land.rotation, shore.beside(direction))
        luck, rise = foot.read(dressing.cells.luck(7)), np.minimum(shore.height - foot.height, STACK_FROM)
        variant = np.where(rise == STACK_FROM, luck % (BUTTRESSES - 1) + 1, 0)
        faces = shore.read(dressing.face)
        for face in np.unique(faces).tolist():
            alike = faces == face
            plan.add(CRAGS, foot.only(alike), f"terrain/face_{FACES[face]}", "buttress", side, variant[alike])
        plan.add(SPRAY, foot, SHEET, "spray", luck % VARIANTS)

    tops = rocks.only(
        (rocks.height >= STACK_FROM) & ~rocks.read(dressing.cells.marked(dressing.board.covers))
    )
    # Counted in board order, so that even the smallest stack has a nest and that it stays put.
    number = np.arange(len(tops.at))
    plan.add(PERCHES, tops, SHEET, "perch", number % VARIANTS)
    plan.add(GULLS, tops, SHEET, "gull", number % VARIANTS)


def _lay_springs(plan: Plan, land: Land) -> None:
    dressing = land.dressing
    spring = dressing.is_of("spring")
    pools = land.only(land.read(spring & (dressing.cells.luck(8) % 100 < 14 + 9 * dressing.height)))
    plan.add(STEAM, pools, SHEET, "steam", pools.read(dressing.cells.luck(9)) % VARIANTS)

    fed = dressing.cells.grown(spring) & dressing.is_of("travertine", "spring")
    brink = land.only(land.read(fed & (dressing.cells.luck(10) % 100 < 34)))
    ways = dressing.cells.marked(dressing.ways)
    for side in (0, 1):
        below = brink.read(dressing.height, STRAIGHT[side])
        falls = (below < brink.height) & (below != HOLE) & ~brink.read(ways, STRAIGHT[side])
        foot = Land(dressing, land.rotation, brink.beside(STRAIGHT[side])[falls])
        plan.add(TRICKLES, foot, SHEET, "trickle", side, (brink.height - below)[falls])


CRAGS = Layer(piece, Order.FIXTURE, Kind.SOLID, Reach(96, 176, 56))
SPRAY = Layer(piece, Order.SCATTER, Kind.TRIM, Reach(72, 88, 32), FRAMES)
PERCHES = Layer(piece, Order.PIECE, Kind.TRIM, Reach(72, 88, 40))
GULLS = Layer(piece, Order.AIR, Kind.TRIM, Reach(176, 208, 16), FRAMES)
STEAM = Layer(piece, Order.AIR, Kind.TRIM, Reach(64, 160, 16), FRAMES)
TRICKLES = Layer(piece, Order.FOOT, Kind.TRIM, Reach(72, 200, 24), FRAMES)
