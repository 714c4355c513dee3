"""The tops of tiles. Each is one sprite: its grounds, its water, the shade on it and its rim."""

import numpy as np
import pygame

from game.level.board import HOLE
from game.level.grid import STRAIGHT
from game.render.canvas import CENTRE, NEIGHBOURHOOD, NOISE_PHASES, TEXTURE_PHASES
from game.render.cells import Flags, Ints
from game.render.dressing import FIRST_BUILT, FIRST_LIQUID
from game.render.items import Kind, Order
from game.render.kit import Kit, through
from game.render.layout import Land, Layer, Plan, Reach
from game.render.sprite import Sprite
from game.render.terrain import borrowed, grounds, rims, shade, water
from game.render.terrain.grounds import GROUND_BITS


def lay(plan: Plan, land: Land) -> None:
    around = _grounds_around(land)
    wet = np.any(around >= FIRST_LIQUID, axis=0)
    coast, deep = water.coast(land, around) * wet, water.deep(land) * wet
    packed = sum((ground << (GROUND_BITS * n) for n, ground in enumerate(around)), 0 * land.at)
    phases = (land.x - land.y) % TEXTURE_PHASES, (land.x + land.y) % TEXTURE_PHASES
    edges = _open_edges(land)
    arguments = (packed, land.floor, *phases, coast, deep, shade.key(land), edges)
    plain = edges == 0
    for layer, flags in ((INNER_TOPS, plain), (RIMMED_TOPS, ~plain)):
        level, varying = land.floor[flags], (each[flags] for each in arguments)
        plan.add(layer, land.only(flags), *varying, level=level, sketched=(around[CENTRE][flags], level))
    shade.lay_drops(plan, land, edges)
    water.lay(plan, land.only(wet), around.max(axis=0)[wet], coast[wet])
    borrowed.lay(plan, land)


def _grounds_around(land: Land) -> Ints:
    """Return the nine grounds that mingle on each tile. Another level or a built floor takes no part."""
    ground, floor = land.dressing.ground, land.dressing.floor

    def built(grounds: Ints) -> Flags:
        return (grounds >= FIRST_BUILT) & (grounds < FIRST_LIQUID)

    own = land.read(ground)
    mingles = {
        side: (land.read(floor, side) == land.floor) & ~built(land.read(ground, side)) & ~built(own)
        for side in NEIGHBOURHOOD
    }
    around = {side: np.where(mingles[side], land.read(ground, side), own) for side in NEIGHBOURHOOD}
    for dx, dy in NEIGHBOURHOOD:
        if dx and dy:
            # Carry a border straight on to the cliff, as the tile across that border does.
            stand_in = np.where(mingles[dx, 0], around[dx, 0], around[0, dy])
            around[dx, dy] = np.where(mingles[dx, dy], around[dx, dy], stand_in)
    return np.array([around[side] for side in NEIGHBOURHOOD])


def _open_edges(land: Land) -> Ints:
    """Return a bit for each straight side where the ground falls away, and no ramp comes up to meet it."""
    dressing = land.dressing
    met = np.zeros((4, dressing.cells.count), np.bool_)
    for tile, slope in dressing.slopes.items():
        met[:, dressing.cells.of(tile)] = [slope.rotated(land.rotation).meets(side) for side in range(4)]
    edges = 0 * land.at
    for bit, side in enumerate(STRAIGHT):
        below = land.read(dressing.floor, side)
        ramp = land.read(met[(bit + 2) % 4], side) & (below == land.floor - 1) & (below != HOLE)
        edges |= ((below < land.floor) & ~ramp) << bit
    return edges


def top(
    kit: Kit, packed: int, level: int, across: int, down: int, coast: int, deep: int, shaded: int, edges: int
) -> Sprite:
    around = [packed >> (GROUND_BITS * n) & ((1 << GROUND_BITS) - 1) for n in range(len(NEIGHBOURHOOD))]
    patch = grounds.Patch(level, across, down, wide=edges > 0)
    if max(around) < FIRST_LIQUID:
        sprite = grounds.mingled(kit, around, patch)
    else:
        sprite = water.with_shore(kit, around, patch, coast, deep)
    if shaded:
        sprite.stamp(kit.get(shade.shade, shaded), pygame.BLEND_RGB_MULT)
    if not edges:
        sprite.stamp(kit.get(rims.inner, around[CENTRE] < FIRST_BUILT), pygame.BLEND_RGBA_MULT)
        return sprite
    lip = rims.lip_of(around[CENTRE])
    shape, light = kit.get(rims.rim, lip, edges, across % NOISE_PHASES, down % NOISE_PHASES)
    sprite = through(sprite, shape)
    sprite.stamp(light, pygame.BLEND_RGB_ADD)
    return sprite


def sketch(kit: Kit, ground: int, level: int) -> Sprite:
    sprite = grounds.swatch(kit, ground, level)
    sprite.stamp(kit.get(rims.inner, ground < FIRST_BUILT), pygame.BLEND_RGBA_MULT)
    return sprite


INNER_TOPS = Layer(top, Order.TOP, Kind.TOP, Reach(64, 32, 32), sketch=sketch)
RIMMED_TOPS = INNER_TOPS._replace(reach=Reach(80, 48, 48))
