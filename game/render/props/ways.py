"""Ramps, stairs, ledges, ladders and tethers. A frame's number is the side that the higher tile is on."""

from collections import defaultdict

import numpy as np

from game.level.board import HOLE
from game.level.grid import AROUND, STRAIGHT, Tile
from game.render.camera import turned
from game.render.terrain.tile_art import FIRST_BUILT, GROUNDS, TileArt
from game.render.scene.items import Kind, Order
from game.render.sprites.paint_context import PaintContext, sheet_frame
from game.render.scene.layout import TileBatch, Layer, LayoutBuilder, Reach
from game.render.sprites.sheets import Sheets
from game.render.terrain.slopes import Form
from game.render.sprites.sprite import Sprite, through
from game.render.stage import Tether
from game.render.terrain import grounds
from game.terms import Way

RAMPS = "terrain/ramps"
PLANKS = "terrain/planks"
FIXTURES = "terrain/fixtures"
HIDDEN_SIDES = tuple(side for side, (dx, dy) in enumerate(AROUND) if dx + dy > 0)
RISES = {Way.LEDGE: 1, Way.LADDER: 2}


def lay(layout: LayoutBuilder, land: TileBatch) -> None:
    _lay_ramps(layout, land)
    art = land.art
    for way, rise in RISES.items():
        painted = art.cells.marked(tile for tile, each in art.ways.items() if each is way)
        implied = art.standable & ~art.cells.marked(art.ways)
        feet = land.only(
            land.read(painted | (implied & (art.board.ledges_everywhere and way is Way.LEDGE)))
        )
        unused = feet.read(painted)
        for side, direction in enumerate(STRAIGHT):
            serves = (feet.read(art.height, direction) == feet.height + rise) & feet.read(
                art.standable, direction
            )
            unused &= ~serves
            foot = feet.only(serves & feet.read(painted))
            # Where every rise is a ledge, one small foothold on each is enough.
            layout.add(CLIMBS, feet.only(serves & ~feet.read(painted)), FIXTURES, f"foothold/{side}")
            layout.add(CLIMBS, foot, FIXTURES, f"{way}/{side}", lamp=foot.beside(direction))
            _lay_landing(layout, foot, way, side)
        layout.add(CLIMBS, feet.only(unused), FIXTURES, f"{way}/unused")


def _lay_landing(layout: LayoutBuilder, foot: TileBatch, look: str, side: int) -> None:
    """Mark the rim that a way arrives at, where the higher tile hides the way itself."""
    if side in HIDDEN_SIDES:
        upper = TileBatch(foot.art, foot.rotation, foot.beside(AROUND[side]))
        layout.add(LANDINGS, upper, FIXTURES, f"{look}/landing/{side}")


def _lay_ramps(layout: LayoutBuilder, land: TileBatch) -> None:
    art = land.art
    by_look: defaultdict[str, list[Tile]] = defaultdict(list)
    for tile in art.slopes:
        by_look[_ramp_look(art, tile)].append(tile)
    for look, tiles in by_look.items():
        ramps, landing = land.on(tiles), "ramp" if look == "plank" else look
        slopes = [art.slopes[tile].rotated(land.rotation) for tile in tiles]
        form, turn = np.array(slopes, np.int64).reshape(-1, 2).T
        ground, rises = ramps.read(art.ground), form != Form.FLAT
        layout.add(SLOPES, ramps, look, form, turn, ground, ramps.height, key_level=ramps.height + rises)
        for side in range(4):
            meets = np.array([slope.meets(side) for slope in slopes], np.bool_)
            _lay_landing(layout, ramps.only(meets), landing, side)
            _lay_landing(layout, ramps.only((form == Form.CORNER) & (turn == side)), landing, side + 4)


def _ramp_look(art: TileArt, tile: Tile) -> str:
    if tile in art.board.looks.stairs:
        return "stairs"
    # A bank of earth cannot sit on a round log.
    return "plank" if art.trunk[art.cells.of(tile)] else "ramp"


def slope(context: PaintContext, look: str, form: int, turn: int, ground: int, level: int) -> Sprite:
    """Paint a ramp with verges of its tile's own ground."""
    sheet, name = PLANKS if look == "plank" else RAMPS, f"{look}/{Form(form).name.lower()}/{turn}"
    ground = GROUNDS.index("dirt") if ground >= FIRST_BUILT else ground
    verge = context.frame(sheet, f"{name}/verge")
    sprite = through(grounds.texture(context, ground, verge.surface.get_rect(), verge.anchor), verge)
    sprite.stamp(context.frame(sheet, name))
    return sprite


def lay_tether(layout: LayoutBuilder, foot: TileBatch, tether: Tether, sheets: Sheets) -> None:
    board, (look, lower, upper) = foot.art.board, tether
    dx, dy = turned(upper[0] - lower[0], upper[1] - lower[1], foot.rotation)
    if (dx, dy) not in AROUND or HOLE in (board.height(lower), board.height(upper)):
        return
    side = AROUND.index((int(dx), int(dy)))
    # A tether joins levels, so a ramp at either end makes its drop 0 or 2 heights.
    drop = min(max(board.height(upper) - board.height(lower), 0), 2)
    if not sheets.has(FIXTURES, f"{look}/stake/{side}"):
        return
    top = foot.on([upper])
    layout.add(
        HANGING,
        foot,
        FIXTURES,
        f"{look}/{side}/{drop}",
        key_level=foot.height + (lower in foot.art.slopes),
    )
    layout.add(
        STAKES, top, FIXTURES, f"{look}/stake/{side}", key_level=top.height + (upper in foot.art.slopes)
    )


SLOPES = Layer(slope, Order.DECAL, Kind.SOLID, Reach(80, 88, 48))
CLIMBS = Layer(sheet_frame, Order.FIXTURE, Kind.SOLID, Reach(80, 144, 40))
LANDINGS = Layer(sheet_frame, Order.FOOT, Kind.TRIM, Reach(72, 96, 48))
HANGING = Layer(sheet_frame, Order.SCATTER, Kind.MARK, Reach(96, 144, 48))
STAKES = Layer(sheet_frame, Order.SCATTER, Kind.MARK, Reach(96, 72, 48))
