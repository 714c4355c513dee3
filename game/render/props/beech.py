"""The fallen beech: runs of bark drawn as one round log, and a fan of roots on its plate."""

import math
from collections import defaultdict

import numpy as np
import pygame

from game.level.grid import STRAIGHT, Tile
from game.render.camera import turned
from game.render.props.frames import frame
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import stencil, step
from game.render.sprites.sprite import Sprite
from game.render.terrain.tile_art import TileArt

SHEET = "terrain/beech"
LENGTHS = 12
"""A log tapers over its first tiles. Past this many, the last REPEAT of them come round again."""
REPEAT = 4
SNAGS_AT = (3, 7)
PLATE_WIDTHS = (1, 3, 5)
PLATE_LEVELS = 2
LIP_VARIANTS = 3
CROWN_VARIANTS = 3
LIGHT = 2
"""The level whose light the tree takes: that of the ground round it."""
GLOOM = (12, 18, 40)
LIMB_REACH = 2
"""How many tiles a limb may cross, from the trunk to a bough."""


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
        if length in SNAGS_AT:
            bare = np.all([~here.read(cells.marked(art.ways), side) for side in ((0, 0), *STRAIGHT)], axis=0)
            snag = (here.only(bare), SHEET, "snag", heading, SNAGS_AT.index(length))
            layout.add(FAR_SNAGS, *snag, "far")
            layout.add(NEAR_SNAGS, *snag, "near")
        layout.add(LOGS, here, SHEET, part, heading, length, light=LIGHT)
        layout.add(SHADES, here, heading % 2, level=here.floor)
    _lay_lips(layout, land.on(sorted(roots)))
    _lay_crown(layout, land, roots)


def crown(art: TileArt) -> set[Tile]:
    """Return the pieces that are drawn as a beech's crown: the boughs near it, and the bushes among them."""
    boughs = {tile for tile, name in art.pieces.items() if name == "bough" and _forks(art, tile)}
    among = art.cells.grown(art.cells.grown(art.cells.marked(boughs)))
    return boughs | {
        tile for tile, name in art.pieces.items() if name == "bush" and among[art.cells.of(tile)]
    }


def _forks(art: TileArt, bough: Tile) -> list[Tile]:
    """Return the offsets from a bough to the tiles of trunk that it could grow from."""
    span, cell = range(-LIMB_REACH, LIMB_REACH + 1), art.cells.of(bough)
    near = {(dx, dy): cell + art.cells.offset((dx, dy)) for dx in span for dy in span if dx or dy}
    return [fork for fork, other in near.items() if art.trunk[other] and art.floor[other] == art.height[cell]]


def _lay_crown(layout: LayoutBuilder, land: TileBatch, roots: set[Tile]) -> None:
    art, butt = land.art, min(roots, default=(0, 0))
    for tile in sorted(crown(art)):
        here = land.on([tile])
        variant = here.read(art.cells.luck(2)) % CROWN_VARIANTS
        if art.pieces[tile] == "bush":
            layout.add(FOLIAGE, here, SHEET, "heap", variant)
            continue
        # Limbs leave a tree at a slant, so each grows from as near the butt as it can.
        fork = min(_forks(art, tile), key=lambda fork: math.dist(np.add(tile, fork), butt))
        dx, dy = map(int, turned(*fork, land.rotation))
        away = (int(np.argmin(np.dot(STRAIGHT, fork))) + land.rotation) % 4
        layout.add(ON_GROUND, here, SHEET, "leaves")
        layout.add(LIMBS, here, SHEET, "limb", dx, dy, light=LIGHT)
        layout.add(FOLIAGE, here, SHEET, "bough", variant, away)


def _lay_lips(layout: LayoutBuilder, roots: TileBatch) -> None:
    """Break the straight rims of a plate with clods and root ends, except where a way arrives."""
    art = roots.art
    arrivals = art.cells.marked(art.ways) | art.trunk
    for side, direction in enumerate(STRAIGHT):
        drops = roots.read(art.height, direction) < roots.height
        rim = roots.only(drops & ~roots.read(arrivals, direction))
        variant = (rim.read(art.cells.luck(12)) + side) % LIP_VARIANTS
        layout.add(NEAR_LIPS if side < 2 else FAR_LIPS, rim, SHEET, "lip", side, variant, light=LIGHT)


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
            layer = Layer(slice_of, Order.FOOT if in_front else Order.FACE, Kind.TRIM, Reach(240, 320, 320))
            layout.add(
                layer, tile, *arguments, level=level, key_level=level if in_front else level - 1, light=LIGHT
            )
    if turn < 2 and reach:
        # The plate's nearer tile is drawn after the butt, and would cut it off along a straight line.
        butt = land.on([_moved(hub, heading, 1)])
        layout.add(FLARES, butt, SHEET, "flare", turn, key_level=land.on([hub]).height, light=LIGHT)
    floor = land.on([_moved(back, heading, -1)])
    if floor.read(land.art.is_of("mud")).all():
        pit = (SHEET, "pit", turn, 2 * reach + 1)
        layout.add(ON_GROUND, land.on([back]), *pit, level=floor.height)


def shade(context: PaintContext, axis: int) -> Sprite:
    """The gloom under one length of log, which fades out as that of the next fades in."""
    anchor = 2 * context.half_width, 2 * context.half_height
    down, across = np.mgrid[-anchor[1] : anchor[1], -anchor[0] : anchor[0]]
    down, across = down / anchor[1], across / anchor[0]
    # The sun is on the left, so it lies to the right.
    along, aside = (down - across, down + across - 0.15) if axis else (down + across, down - across + 0.1)
    depth = step(np.abs(aside), 1.05, 0.55) * step(np.abs(along), 0.75, 0.25)
    return stencil(1 - 0.5**depth, anchor, GLOOM)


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


LOGS = Layer(frame, Order.TOP, Kind.SOLID, Reach(144, 112, 128))
FLARES = Layer(frame, Order.FOOT, Kind.TRIM, Reach(180, 130, 130))
ON_GROUND = Layer(frame, Order.DECAL, Kind.GROUND, Reach(320, 170, 170))
SHADES = Layer(shade, Order.DECAL, Kind.GROUND, Reach(128, 64, 64))
FOLIAGE = Layer(frame, Order.PIECE, Kind.PIECE, Reach(128, 220, 64), casts=True)
LIMBS = Layer(frame, Order.FIXTURE, Kind.TRIM, Reach(280, 180, 140))
NEAR_LIPS = Layer(frame, Order.DECAL, Kind.TRIM, Reach(112, 80, 96))
FAR_LIPS = NEAR_LIPS._replace(order=Order.FACE)
FAR_SNAGS = Layer(frame, Order.FACE, Kind.TRIM, Reach(144, 144, 96))
NEAR_SNAGS = Layer(frame, Order.SCATTER, Kind.TRIM, Reach(144, 144, 96))
