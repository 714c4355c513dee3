"""The fallen beech: runs of bark drawn as one round log, and a fan of roots on its plate."""

from collections import defaultdict

import numpy as np
import pygame

from game.level.grid import STRAIGHT, Tile
from game.render.scene.items import Kind, Order
from game.render.sprites.paint_context import PaintContext
from game.render.scene.layout import TileBatch, Layer, LayoutBuilder, Reach
from game.render.sprites.sprite import Sprite
from game.render.props.pieces import piece

SHEET = "terrain/beech"
LENGTHS = 12
"""A log tapers over its first tiles. Past this many, the last REPEAT of them come round again."""
REPEAT = 4
PLATE_WIDTHS = (1, 3, 5)
PLATE_LEVELS = 2
LIP_VARIANTS = 3


def lay(layout: LayoutBuilder, land: TileBatch) -> None:
    art = land.art
    cells = art.cells
    trunk = {cells.tile(cell) for cell in np.flatnonzero(art.trunk).tolist()}
    roots = {cells.tile(cell) for cell in np.flatnonzero(art.is_of("roots")).tolist()}
    logs: defaultdict[tuple[int, int, str], list[Tile]] = defaultdict(list)
    for tile in sorted(trunk):
        heading, before, after = _run(tile, trunk, roots)
        length = before if before < LENGTHS else LENGTHS - REPEAT + before % REPEAT
        logs[(heading + land.rotation) % 4, length, "log" if after else "tip"].append(tile)
        butt = _moved(tile, heading, -1)
        if butt in roots:
            _lay_plate(layout, land, butt, heading, roots)
    for (heading, length, part), tiles in logs.items():
        here = land.on(tiles)
        if length % REPEAT == 3:
            bare = np.all(
                [~here.read(cells.marked(art.ways), side) for side in ((0, 0), *STRAIGHT)], axis=0
            )
            snag = (here.only(bare), SHEET, "snag", heading, length // REPEAT % 2)
            layout.add(FAR_SNAGS, *snag, "far")
            layout.add(NEAR_SNAGS, *snag, "near")
        layout.add(LOGS, here, SHEET, part, heading, length)
    _lay_lips(layout, land.on(sorted(roots)))


def _lay_lips(layout: LayoutBuilder, roots: TileBatch) -> None:
    """Break the straight rims of a plate with clods and root ends, except where a way arrives."""
    art = roots.art
    arrivals = art.cells.marked(art.ways) | art.trunk
    for side, direction in enumerate(STRAIGHT):
        drops = roots.read(art.height, direction) < roots.height
        rim = roots.only(drops & ~roots.read(arrivals, direction))
        variant = (rim.read(art.cells.luck(12)) + side) % LIP_VARIANTS
        layout.add(NEAR_LIPS if side < 2 else FAR_LIPS, rim, SHEET, "lip", side, variant)


def _moved(tile: Tile, heading: int, steps: int) -> Tile:
    dx, dy = STRAIGHT[heading % 4]
    return tile[0] + dx * steps, tile[1] + dy * steps


def _count(tile: Tile, heading: int, among: set[Tile]) -> int:
    count = 0
    while _moved(tile, heading, count + 1) in among:
        count += 1
    return count


def _run(tile: Tile, trunk: set[Tile], roots: set[Tile]) -> tuple[int, int, int]:
    """Return the way that the log through a tile points from its butt, and its tiles before and after."""
    counts = [_count(tile, heading, trunk) for heading in range(4)]

    def fitness(heading: int) -> tuple[int, bool, bool]:
        before = counts[(heading + 2) % 4]
        butt = _moved(tile, heading, -before - 1)
        return before + counts[heading], butt in roots, _count(tile, heading + 1, trunk) < 2

    heading = max(range(4), key=fitness)
    return heading, counts[(heading + 2) % 4], counts[heading]


def _lay_plate(layout: LayoutBuilder, land: TileBatch, hub: Tile, heading: int, roots: set[Tile]) -> None:
    reach = min(_count(hub, heading + 1, roots), _count(hub, heading - 1, roots), PLATE_WIDTHS[-1] // 2)
    back = _moved(hub, heading, -_count(hub, heading + 2, roots))
    turn = (heading + land.rotation) % 4
    for part, middle, outward in (("collar", hub, heading), ("fan", back, heading + 2)):
        in_front = (outward + land.rotation) % 4 < 2
        for aside in range(-reach, reach + 1):
            tile = land.on([_moved(middle, heading + 1, aside)])
            arguments = (f"{part}/{turn}/{2 * reach + 1}", turn, aside, reach, in_front)
            level = land.on([hub]).height
            layer = Layer(slice_of, Order.FOOT if in_front else Order.FACE, Kind.TRIM, Reach(200, 240, 160))
            layout.add(layer, tile, *arguments, level=level, key_level=level if in_front else level - 1)
    if turn < 2 and reach:
        # The plate's nearer tile is drawn after the butt, and would cut it off along a straight line.
        butt = land.on([_moved(hub, heading, 1)])
        layout.add(FLARES, butt, SHEET, "flare", turn, key_level=land.on([hub]).height)


def slice_of(context: PaintContext, name: str, turn: int, aside: int, reach: int, in_front: bool) -> Sprite:
    """Cut out the upright strip of a whole plate that one of its tiles sorts."""
    whole = context.frame(SHEET, name)
    dx, dy = STRAIGHT[(turn + 1) % 4]
    x = whole.anchor[0] + aside * (dx - dy) * context.half_width
    y = whole.anchor[1] + aside * (dx + dy) * context.half_height
    # The strip is as wide as the face that the roots grow from, and the two at the ends take the rest.
    left = x - context.half_width * ((turn % 2 == 1) == in_front)
    place = aside * (dx - dy)
    start = left if place > -reach else 0
    stop = left + context.half_width if place < reach else whole.surface.width
    area = pygame.Rect(start, 0, stop - start, whole.surface.height).clip(whole.surface.get_rect())
    return Sprite(whole.surface.subsurface(area), (x - area.x, y))


LOGS = Layer(piece, Order.TOP, Kind.SOLID, Reach(128, 96, 112))
FLARES = Layer(piece, Order.FOOT, Kind.TRIM, Reach(160, 96, 96))
NEAR_LIPS = Layer(piece, Order.DECAL, Kind.TRIM, Reach(112, 80, 96))
FAR_LIPS = NEAR_LIPS._replace(order=Order.FACE)
FAR_SNAGS = Layer(piece, Order.FACE, Kind.TRIM, Reach(96, 96, 64))
NEAR_SNAGS = Layer(piece, Order.SCATTER, Kind.TRIM, Reach(96, 96, 64))
