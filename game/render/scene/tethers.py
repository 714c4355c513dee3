"""A tied rope. It is thin, so it is outlined, its ends are marked, and it shows through what hides it."""

import pygame

from game.level.board import HOLE
from game.level.grid import AROUND
from game.render.camera import turned
from game.render.props.ways import SHEET
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.scene.regions import CASING, PATCHES, lay_region
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.sheets import Sheets
from game.render.sprites.sprite import Sprite, copied, outlined
from game.render.stage import Region, Tether

OCHRE = (255, 204, 72)
GLOW = (96, 76, 16)
THROUGH_ALPHA = 200


def lay_tether(layout: LayoutBuilder, foot: TileBatch, tether: Tether, sheets: Sheets) -> None:
    art, (look, lower, upper) = foot.art, tether
    dx, dy = turned(upper[0] - lower[0], upper[1] - lower[1], foot.rotation)
    if (dx, dy) not in AROUND or HOLE in (art.board.height(lower), art.board.height(upper)):
        return
    side = AROUND.index((int(dx), int(dy)))
    # A tether joins levels, so a ramp at either end makes its drop 0 or 2 heights.
    drop = min(max(art.board.height(upper) - art.board.height(lower), 0), 2)
    if not sheets.has(SHEET, f"{look}/stake/{side}"):
        return
    for end in (lower, upper):
        lay_region(layout, art, Region(frozenset({end}), OCHRE, 0, dashed=True), foot.rotation, ENDS)
    top = foot.on([upper])
    layout.add(HANGING, foot, f"{look}/{side}/{drop}", key_level=foot.height + (lower in art.slopes))
    layout.add(STAKES, top, f"{look}/stake/{side}", key_level=top.height + (upper in art.slopes))


def part(context: PaintContext, name: str) -> Sprite:
    sprite, width = context.frame(SHEET, name).copy(), max(context.pixels(2.5), 1)
    sprite.surface.fill(GLOW, special_flags=pygame.BLEND_RGB_ADD)
    return outlined(outlined(sprite, OCHRE, 1), CASING, width)


def seen_through(picture: pygame.Surface) -> pygame.Surface:
    """Return what to draw over everything. Where nothing hides the part, that changes nothing."""
    faint = copied(picture)
    faint.fill((255, 255, 255, THROUGH_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return faint


ENDS = PATCHES._replace(kind=Kind.TETHER)
HANGING = Layer(part, Order.SCATTER, Kind.TETHER, Reach(96, 160, 48), stretches=True)
STAKES = Layer(part, Order.SCATTER, Kind.TETHER, Reach(96, 72, 48))
