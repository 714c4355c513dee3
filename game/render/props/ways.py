"""Ramps, stairs, ledges and ladders. A frame's number is the side that the higher tile is on."""

from collections import defaultdict

import numpy as np

from game.level.board import HOLE
from game.level.grid import AROUND, STRAIGHT, Tile
from game.render.props.frames import frame
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.sprite import Sprite
from game.render.terrain.cells import Flags
from game.render.terrain.slopes import Form
from game.render.terrain.tile_art import FIRST_BUILT, TileArt
from game.terms import Way

SHEET = "terrain/ways"
LIGHT = 2
"""Rails and climbs take this level's light wherever they are, so that their accent is one colour."""
HIDDEN_SIDES = tuple(side for side, (dx, dy) in enumerate(AROUND) if dx + dy > 0)
RISES = {Way.LEDGE: 1, Way.LADDER: 2}


def lay(layout: LayoutBuilder, land: TileBatch) -> None:
    art = land.art
    # An author's own picture of a way is right from the first side only.
    ours = ~(art.own.ways & (land.rotation == 0))
    _lay_ramps(layout, land, ours)
    for way, rise in RISES.items():
        painted = art.cells.marked(tile for tile, each in art.ways.items() if each is way) & ours
        implied = art.standable & ~art.cells.marked(art.ways)
        feet = land.only(land.read(painted | (implied & (art.board.ledges_everywhere and way is Way.LEDGE))))
        unused = feet.read(painted)
        for side, direction in enumerate(STRAIGHT):
            serves = (feet.read(art.height, direction) == feet.height + rise) & feet.read(
                art.standable, direction
            )
            unused &= ~serves
            foot = feet.only(serves & feet.read(painted))
            # Where every rise is a ledge, one small foothold on each is enough.
            layout.add(CLIMBS, feet.only(serves & ~feet.read(painted)), SHEET, f"foothold/{side}")
            layout.add(CLIMBS, foot, SHEET, f"{way}/{side}", lamp=foot.beside(direction), light=LIGHT)
            _lay_landing(layout, foot, way, side)
            _lay_path(layout, foot, side)
        layout.add(CLIMBS, feet.only(unused), SHEET, f"{way}/unused")


def _lay_landing(layout: LayoutBuilder, foot: TileBatch, look: str, side: int) -> None:
    """Mark the rim that a way arrives at. The higher tile may hide the way itself."""
    upper = TileBatch(foot.art, foot.rotation, foot.beside(AROUND[side]))
    if side < len(STRAIGHT):
        _lay_path(layout, upper, (side + 2) % 4)
    if side in HIDDEN_SIDES or look == Way.LEDGE:
        layout.add(LANDINGS, upper, SHEET, look, "landing", side, light=LIGHT)
    if _has_rails_on_landing(look, side):
        for edge, outer in _outer_edges(foot, side):
            layout.add(LANDINGS, upper.only(outer), SHEET, look, "landing", side, edge, light=LIGHT)


def _has_rails_on_landing(look: str, side: int) -> bool:
    return look == "ramp" and side in HIDDEN_SIDES and side < len(STRAIGHT)


def _outer_edges(ramps: TileBatch, side: int) -> list[tuple[int, Flags]]:
    """Return the two flanks of slopes that rise to one side, and which have no neighbour there."""
    heights = np.full(ramps.art.cells.count, HOLE)
    heights[ramps.at] = ramps.height
    edges = (side + 1) % 4, (side + 3) % 4
    return [(edge, ramps.read(heights, STRAIGHT[edge]) != ramps.height) for edge in edges]


def _lay_path(layout: LayoutBuilder, tiles: TileBatch, side: int) -> None:
    soft = (tiles.read(tiles.art.ground) < FIRST_BUILT) & tiles.read(
        tiles.art.standable & ~tiles.art.trunk & ~tiles.art.own.covered
    )
    layout.add(PATHS, tiles.only(soft), SHEET, "path", side)


def _lay_ramps(layout: LayoutBuilder, land: TileBatch, ours: Flags) -> None:
    art = land.art
    by_look: defaultdict[str, list[Tile]] = defaultdict(list)
    for tile in art.slopes:
        if ours[art.cells.of(tile)]:
            by_look[_ramp_look(art, tile)].append(tile)
    for look, tiles in by_look.items():
        ramps, kind = land.on(tiles), "ramp" if look == "plank" else look
        slopes = [art.slopes[tile].rotated(land.rotation) for tile in tiles]
        form, turn = np.array(slopes, np.int64).reshape(-1, 2).T
        clear = np.array([slope.faces_viewer for slope in slopes], np.bool_)
        layout.add(
            SLOPES,
            ramps,
            look,
            form,
            turn,
            key_level=ramps.height + clear,
            light=np.clip(ramps.height + 1, 1, 3),
        )
        for side in range(4):
            meets = np.array([slope.meets(side) for slope in slopes], np.bool_)
            _lay_landing(layout, ramps.only(meets), kind, side)
            _lay_landing(layout, ramps.only((form == Form.CORNER) & (turn == side)), kind, side + 4)
            _lay_flight(layout, ramps.only((form == Form.PLANE) & (turn == side)), kind, side)


def _lay_flight(layout: LayoutBuilder, ramps: TileBatch, look: str, side: int) -> None:
    """Give straight slopes a path to their foot, and rails, except between two that lie side by side."""
    art = ramps.art
    approach = TileBatch(art, ramps.rotation, ramps.beside(STRAIGHT[(side + 2) % 4]))
    _lay_path(layout, approach.only(approach.height == ramps.height), side)
    if _has_rails_on_landing(look, side):
        return
    for edge, is_outer in _outer_edges(ramps, side):
        outer = ramps.only(is_outer)
        layout.add(
            RAILS, outer, SHEET, look, "rail", side, edge, key_level=outer.height + (side > 1), light=LIGHT
        )


def _ramp_look(art: TileArt, tile: Tile) -> str:
    if tile in art.board.looks.stairs:
        return "stairs"
    # A bank of earth cannot sit on a round log.
    return "plank" if art.trunk[art.cells.of(tile)] else "ramp"


def slope(context: PaintContext, look: str, form: int, turn: int) -> Sprite:
    return frame(context, SHEET, look, Form(form).name.lower(), turn)


SLOPES = Layer(slope, Order.DECAL, Kind.SOLID, Reach(80, 120, 48), stretches=True)
RAILS = Layer(frame, Order.FIXTURE, Kind.TRIM, Reach(72, 120, 40), stretches=True)
PATHS = Layer(frame, Order.DECAL, Kind.GROUND, Reach(64, 32, 32))
CLIMBS = Layer(frame, Order.FIXTURE, Kind.TRIM, Reach(80, 160, 40), stretches=True)
LANDINGS = Layer(frame, Order.FOOT, Kind.TRIM, Reach(112, 96, 48))
