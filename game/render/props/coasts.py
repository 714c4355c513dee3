"""Where rock meets water: sea stacks, the crags under a cliff, spray and gulls."""

import numpy as np

from game.level.board import HOLE
from game.level.grid import STRAIGHT, Tile
from game.render.camera import HALF_HEIGHT, Pixel
from game.render.props import stacks
from game.render.props.frames import frame
from game.render.props.stacks import FRAMES, GULLS, SPRAY_LIGHT, SURF, VARIANTS
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.terrain.cells import Flags
from game.render.terrain.tile_art import FACES, FIRST_BUILT, FIRST_LIQUID

BUTTRESSES = 3
GULLS_FROM = 3
HEADLAND_FROM = 2
"""A cliff that stands this high over the sea has crags at its foot."""


def lay(layout: LayoutBuilder, land: TileBatch) -> None:
    art = land.art
    liquid = (art.ground >= FIRST_LIQUID) & (art.height != HOLE) & ~art.stack
    rock = art.blocked & ~liquid & art.cells.grown(liquid) & (art.height > 0)
    sea = liquid & art.blocked & art.is_of("sea", "brine")
    covered = art.cells.marked(art.pieces)
    headland = (art.ground < FIRST_BUILT) & (art.height >= HEADLAND_FROM) & ~rock
    _lay_crags(layout, land.only(land.read(rock & ~art.stack)), liquid, clear=0)
    # Crags that reached the rim of walkable ground would be taken for cover.
    _lay_crags(layout, land.only(land.read(headland & art.cells.grown(sea))), sea & ~covered, clear=1)
    stacks.lay(layout, land)
    skerries = land.only(land.read(sea & covered))
    _lay_spray(layout, skerries, (0, HALF_HEIGHT // 2))

    roosts = land.only(land.read(rock & ~art.stack & (art.height >= GULLS_FROM)))
    # Counted in board order, so that they differ on even the smallest islet, and stay put.
    layout.add(GULLS, roosts, SURF, "gull", np.arange(len(roosts.at)) % VARIANTS)


def _lay_crags(layout: LayoutBuilder, cliffs: TileBatch, water: Flags, clear: int) -> None:
    """Pile crags against cliffs, leaving at least so many levels of each clear."""
    art = cliffs.art
    for side, direction in enumerate(STRAIGHT):
        shore, foot = _shore(cliffs, water, direction)
        luck, rise = foot.read(art.cells.luck(7)), shore.height - foot.height
        variant = np.clip(rise - 1 - clear - luck % 3 // 2, 0, BUTTRESSES - 1)
        faces = shore.read(art.face)
        for face in np.unique(faces).tolist():
            alike = faces == face
            layout.add(
                CRAGS, foot.only(alike), f"terrain/face_{FACES[face]}", "buttress", side, variant[alike]
            )
        layout.add(SPRAY, foot, SURF, "spray", (luck >> 4) % VARIANTS, light=SPRAY_LIGHT)


def _lay_spray(layout: LayoutBuilder, water: TileBatch, nudge: Pixel) -> None:
    layout.add(
        SPRAY,
        water,
        SURF,
        "spray",
        water.read(water.art.cells.luck(7)) % VARIANTS,
        nudge=nudge,
        light=SPRAY_LIGHT,
    )


def _shore(cliffs: TileBatch, water: Flags, direction: Tile) -> tuple[TileBatch, TileBatch]:
    """Return the cliffs with water below them on one side, and that water, which sorts what stands in it."""
    shore = cliffs.only(
        cliffs.read(water, direction) & (cliffs.read(cliffs.art.height, direction) < cliffs.height)
    )
    return shore, TileBatch(cliffs.art, cliffs.rotation, shore.beside(direction))


CRAGS = Layer(frame, Order.FIXTURE, Kind.SOLID, Reach(96, 176, 56))
SPRAY = Layer(frame, Order.SCATTER, Kind.TRIM, Reach(72, 88, 32), FRAMES)
