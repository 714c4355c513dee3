"""Where rock meets water: sea stacks, the crags under a cliff, spray and gulls."""

import numpy as np

from game.level.board import HOLE
from game.level.grid import STRAIGHT, Tile
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, Pixel
from game.render.cells import Flags
from game.render.dressing import FACES, FIRST_BUILT, FIRST_LIQUID
from game.render.items import Kind, Order
from game.render.layout import Land, Layer, Plan, Reach
from game.render.terrain.pieces import piece, shadow

SURF, STACKS = "terrain/surf", "terrain/stacks"
FRAMES = 16
VARIANTS = 3
PILLARS = 2
BUTTRESSES = 3
GULLS_FROM = 3
HEADLAND_FROM = 2
"""A cliff that stands this high over the sea has crags at its foot."""


def lay(plan: Plan, land: Land) -> None:
    dressing = land.dressing
    liquid = (dressing.ground >= FIRST_LIQUID) & (dressing.height != HOLE) & ~dressing.stack
    rock = dressing.blocked & ~liquid & dressing.cells.grown(liquid) & (dressing.height > 0)
    sea = liquid & dressing.blocked & dressing.is_of("sea", "brine")
    covered = dressing.cells.marked(dressing.pieces)
    headland = (dressing.ground < FIRST_BUILT) & (dressing.height >= HEADLAND_FROM) & ~rock
    _lay_crags(plan, land.only(land.read(rock & ~dressing.stack)), liquid, clear=0)
    # Crags that reached the rim of walkable ground would be taken for cover.
    _lay_crags(plan, land.only(land.read(headland & dressing.cells.grown(sea))), sea & ~covered, clear=1)
    _lay_stacks(plan, land.only(land.read(dressing.stack)), liquid)
    skerries = land.only(land.read(sea & covered))
    _lay_spray(plan, skerries, (0, HALF_HEIGHT // 2))

    roosts = land.only(land.read(rock & (dressing.height >= GULLS_FROM)))
    # Counted in board order, so that they differ on even the smallest stack, and stay put.
    plan.add(GULLS, roosts, SURF, "gull", np.arange(len(roosts.at)) % VARIANTS)


def _lay_crags(plan: Plan, cliffs: Land, water: Flags, clear: int) -> None:
    """Pile crags against cliffs, leaving at least so many levels of each clear."""
    dressing = cliffs.dressing
    for side, direction in enumerate(STRAIGHT):
        shore, foot = _shore(cliffs, water, direction)
        luck, rise = foot.read(dressing.cells.luck(7)), shore.height - foot.height
        variant = np.clip(rise - 1 - clear - luck % 3 // 2, 0, BUTTRESSES - 1)
        faces = shore.read(dressing.face)
        for face in np.unique(faces).tolist():
            alike = faces == face
            plan.add(CRAGS, foot.only(alike), f"terrain/face_{FACES[face]}", "buttress", side, variant[alike])
        plan.add(SPRAY, foot, SURF, "spray", (luck >> 4) % VARIANTS)


def _lay_stacks(plan: Plan, stacks: Land, water: Flags) -> None:
    dressing = stacks.dressing
    variant = np.arange(len(stacks.at)) % PILLARS
    turn = (stacks.read(dressing.cells.luck(3)) + stacks.rotation) % 4
    plan.add(PILLAR, stacks, STACKS, dressing.biome.face, stacks.height, variant, turn, level=stacks.floor)
    plan.add(SHADOWS, stacks, STACKS, dressing.biome.face, stacks.height, variant, level=stacks.floor)
    for dx, dy in STRAIGHT:
        _, foot = _shore(stacks, water, (dx, dy))
        # Drawn up against the rock, where the wave breaks.
        _lay_spray(plan, foot, ((dy - dx) * HALF_WIDTH // 4, -(dx + dy) * HALF_HEIGHT // 4))


def _lay_spray(plan: Plan, water: Land, nudge: Pixel) -> None:
    plan.add(SPRAY, water, SURF, "spray", water.read(water.dressing.cells.luck(7)) % VARIANTS, nudge=nudge)


def _shore(cliffs: Land, water: Flags, direction: Tile) -> tuple[Land, Land]:
    """Return the cliffs with water below them on one side, and that water, which sorts what stands in it."""
    shore = cliffs.only(
        cliffs.read(water, direction) & (cliffs.read(cliffs.dressing.height, direction) < cliffs.height)
    )
    return shore, Land(cliffs.dressing, cliffs.rotation, shore.beside(direction))


PILLAR = Layer(piece, Order.PIECE, Kind.SOLID, Reach(96, 320, 56))
SHADOWS = Layer(shadow, Order.SHADOW, Kind.MARK, Reach(128, 72, 72))
CRAGS = Layer(piece, Order.FIXTURE, Kind.SOLID, Reach(96, 176, 56))
SPRAY = Layer(piece, Order.SCATTER, Kind.TRIM, Reach(72, 88, 32), FRAMES)
GULLS = Layer(piece, Order.AIR, Kind.TRIM, Reach(176, 208, 16), FRAMES)
