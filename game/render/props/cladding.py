"""Modelled rock on the cliffs of a tor, a mesa and a hot spring, which breaks their straight lines."""

import numpy as np

from game.level.board import HOLE
from game.level.grid import STRAIGHT
from game.render.props.frames import frame
from game.render.props.tor import lay_pavement, tor_sheet
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.terrain.cells import Flags, Ints
from game.render.terrain.tile_art import FIRST_BUILT
from game.terms import LandmarkKind

VARIANTS = 4
SIDES = (2, 3)
"""Where the rock is, seen from the lower tile. On the other two it would cover the line behind a rim."""
MESA, SPRINGS = "terrain/mesa", "terrain/springs"


def lay(layout: LayoutBuilder, land: TileBatch) -> None:
    art = land.art
    kind = art.board.landmark.kind if art.board.landmark else None
    pictured = art.own.pictured
    terraces = art.is_of("travertine", "spring") & (art.height > 0)
    rock = art.landmark & (art.ground < FIRST_BUILT) & (art.height > 1) & ~terraces
    _clad(layout, land, terraces & ~pictured, SPRINGS)
    if kind is LandmarkKind.MESA:
        _clad(layout, land, rock & ~pictured, MESA)
    if kind is LandmarkKind.TOR:
        _clad(layout, land, rock & ~pictured, tor_sheet(art))
        lay_pavement(layout, land.only(land.read(rock & ~pictured)))


def _clad(layout: LayoutBuilder, land: TileBatch, rock: Flags, sheet: str) -> None:
    art = land.art
    tops = land.only(land.read(rock))
    ways = art.cells.marked(art.ways)
    for side in SIDES:
        dx, dy = STRAIGHT[side]
        drops = tops.read(art.height, (-dx, -dy)) < tops.height
        drops &= ~tops.read(art.trunk | (art.height == HOLE), (-dx, -dy))
        at_a_way = tops.read(ways, (-dx, -dy))
        for layer, form, where in ((CLADDING, "cliff", ~at_a_way), (FLUSH, "flush", at_a_way)):
            rims = tops.only(drops & where)
            feet = TileBatch(art, land.rotation, rims.beside((-dx, -dy)))
            name = form, side, rims.height - feet.height, variant_at(feet, side)
            layout.add(layer, feet, sheet, *name, lamp=rims.at, light=np.maximum(rims.height - 1, 1))


def variant_at(feet: TileBatch, side: int) -> Ints:
    """Choose by the side in board axes, so that a cliff keeps its shape as the camera turns."""
    return np.asarray((feet.read(feet.art.cells.luck(13)) + side - feet.rotation) % VARIANTS)


CLADDING = Layer(frame, Order.FOOT, Kind.TRIM, Reach(100, 240, 48), stretches=True)
FLUSH = CLADDING._replace(order=Order.DECAL)
"""Pressed flat to leave room for a way, which is laid later and so drawn over it."""
