"""Paints one chunk of terrain: colours and lights the ground laid flat, then lifts each level into place."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.level.board import HOLE
from game.render.camera import Pixel
from game.render.sprites.pixels import (
    OPAQUE_BITS,
    Bytes,
    Field,
    Pixels,
    as_surface,
    blend,
    doubled,
    illuminate,
    multiply,
    pack,
    step,
    with_alphas,
)
from game.render.terrain import backdrop, grounds, light, rims
from game.render.terrain.cell_tables import GLOW, MIST
from game.render.terrain.cliffs import Cliffs
from game.render.terrain.patterns import HALF
from game.render.terrain.plan import ABOVE, BESIDE, CHUNK, Plan
from game.render.terrain.rims import NOTHING, Elevations
from game.render.terrain.water import Water

Placed = tuple[pygame.Surface, Pixel]
"""A picture and its corner on the flat ground."""
Decals = dict[tuple[int, bool], list[Placed]]
"""By the height of the ground that they lie on, and whether they keep to its water."""

FOG_STEP = 8
MIST_PATCHES = step(np.arange(256), 50, 190) ** 1.3 * 225 + 30


class Terrain(NamedTuple):
    """A painted chunk."""

    colours: Pixels
    owners: NDArray[np.uint16]
    """Each pixel's place in the plan's cells, or one past the last where there is only backdrop."""
    motion: NDArray[np.uint16] | None
    """Each pixel's place in the water's `shimmer`."""
    samples: tuple[Field, Field]
    """Where among the plan's cells the ground is at each FOG_STEP, as x and y."""


class _Layer(NamedTuple):
    """Something that each pixel has: over the flat ground, down each band of cliff, and anywhere else."""

    flat: NDArray[Any]
    hanging: NDArray[Any] | int = 0
    elsewhere: int = 0


def paint(plan: Plan, decals: Decals, shadows: Sequence[Placed]) -> Terrain:
    inside = (slice(ABOVE, ABOVE + CHUNK), slice(BESIDE, BESIDE + CHUNK))
    if plan.highest == HOLE:
        nowhere = np.zeros((CHUNK // FOG_STEP + 1,) * 2, np.float32)
        owners = np.broadcast_to(np.uint16(len(plan.cells)), (CHUNK, CHUNK))
        behind = np.ascontiguousarray(backdrop.paint(plan))
        backdrop.add_own_images(plan, behind, np.array(NOTHING, np.int16))
        return Terrain(behind[inside] | OPAQUE_BITS, owners, None, (nowhere, nowhere))

    owner, level = plan.outline(plan.area)
    tops, water = _tops(plan, owner, level, decals)
    half = np.ascontiguousarray(level[HALF])
    glow, shadow = plan.field(GLOW), light.shadow_heights(plan, shadows)
    illuminate(tops, light.on_tops(plan, half, glow, shadow))
    air, mist = plan.tables.atmosphere, None
    if air.mist and plan.lowest <= 0:
        mist = (MIST_PATCHES * air.mist).astype(np.uint8).take(plan.field(MIST))
        as_surface(tops).blit(doubled(with_alphas(int(pack(air.mist_colour)), mist * (half == 1))))

    cliffs = Cliffs(plan, owner, level)
    rock = cliffs.paint(tops, glow, shadow, mist) if len(cliffs.top) else 0
    layers = [_Layer(tops, rock), _Layer(owner.astype(np.uint16), cliffs.owner[:, None], len(plan.cells))]
    layers += [_Layer(water.motion())] if water else []
    elevation, (colours, owners, *motion) = _lifted(plan, level, cliffs, layers)
    empty = elevation == NOTHING
    at_sea = water is not None and plan.local(plan.tables.open_sea).any()
    behind = backdrop.paint(plan) if at_sea or empty.any() else colours
    np.copyto(colours, behind, where=empty)
    if plan.lowest < plan.highest:
        rims.mark(plan.context, colours, elevation)
    if at_sea:
        colours |= OPAQUE_BITS
        blend(colours, behind * (empty | (elevation == 0)))
    backdrop.add_own_images(plan, colours, elevation)

    moving = motion[0][inside].copy() if motion and motion[0][inside].any() else None
    return Terrain(colours[inside] | OPAQUE_BITS, owners[inside].copy(), moving, _samples(plan, elevation))


def _samples(plan: Plan, elevation: Elevations) -> tuple[Field, Field]:
    rows = np.arange(ABOVE, ABOVE + CHUNK + 1, FOG_STEP)[:, None]
    columns = np.arange(BESIDE, BESIDE + CHUNK + 1, FOG_STEP)
    own = elevation[rows, columns]
    # One that falls on the backdrop is as high as the ground that it borders, whose fog it shares.
    near = [
        elevation[rows + down, columns + across]
        for down in (0, FOG_STEP)
        for across in (1 - BESIDE, BESIDE - 1)
    ]
    lift = np.where(own == NOTHING, np.max(near, axis=0).clip(0), own)
    x, y = plan.in_tiles(plan.screen.left + columns, plan.screen.top + rows + lift)
    return x.astype(np.float32), y.astype(np.float32)


def _tops(plan: Plan, owner: NDArray[np.int32], level: Bytes, decals: Decals) -> tuple[Pixels, Water | None]:
    chosen, liquids, water = grounds.choose(plan, owner), plan.local(plan.tables.liquid), None
    if liquids.any() and liquids.take(owner[HALF]).any():
        water = Water(plan, owner)
        water.flood(chosen)
    tops = grounds.paint(plan, chosen)
    multiply(tops, plan.cut(plan.patterns.grid))
    if water:
        water.tint(tops)
    for (height, floats), pictures in decals.items():
        under = level == height - HOLE
        if floats:
            under &= water.covers() if water else False
        stamped = tops.copy()
        as_surface(stamped).fblits([(each, (x - plan.area.x, y - plan.area.y)) for each, (x, y) in pictures])
        np.copyto(tops, stamped, where=under)
    return tops, water


def _lifted(
    plan: Plan, level: Bytes, cliffs: Cliffs, layers: Sequence[_Layer]
) -> tuple[Elevations, list[NDArray[Any]]]:
    """Lift layers onto the screen.

    Along any line of sight, what is higher is nearer. So each level simply covers those below it.
    """
    (width, height), rise = plan.screen.size, plan.context.level
    # With room above and below for the bands of rock that are partly in view.
    elevation = np.full((height + 2 * rise, width), NOTHING, np.int16)
    lifted = [np.full(elevation.shape, elsewhere, flat.dtype) for flat, _, elsewhere in layers]
    screen = slice(rise, rise + height)
    for each in range(max(plan.lowest, 0), plan.highest + 1):
        first = plan.screen.top - plan.area.top + each * rise
        here = level[first : first + height] == each - HOLE
        np.copyto(elevation[screen], each * rise, where=here)
        for target, (flat, _, _) in zip(lifted, layers, strict=True):
            np.copyto(target[screen], flat[first : first + height], where=here)

    down = np.arange(rise)
    places = ((cliffs.top + rise) * width + cliffs.column)[:, None] + down * width
    elevations = (cliffs.height * rise - 1).astype(np.int16)[:, None] - down.astype(np.int16)
    # What is hidden goes to a corner that is never shown. The bands run from the back, and the last stays.
    places *= elevations > elevation.take(places)
    elevation.ravel()[places] = elevations
    for target, (_, hanging, _) in zip(lifted, layers, strict=True):
        target.ravel()[places] = hanging
    return elevation[screen], [target[screen] for target in lifted]
