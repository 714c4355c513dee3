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
    Pixels,
    as_surface,
    average,
    doubled,
    illuminate,
    mix,
    multiply,
    pack,
    step,
    with_alphas,
)
from game.render.terrain import backdrop, grounds, light
from game.render.terrain.cell_tables import GLOW, MIST
from game.render.terrain.cliffs import Cliffs
from game.render.terrain.patterns import HALF
from game.render.terrain.plan import ABOVE, BELOW, BESIDE, CHUNK, Plan
from game.render.terrain.water import Water

Placed = tuple[pygame.Surface, Pixel]
"""A picture and its corner on the flat ground."""
Elevations = NDArray[np.int16]
"""How many pixels above height 0 the ground is that each pixel shows."""

FOG_STEP = 8
RIM_LIGHT = pack(
    [
        *mix((128, 128, 128), (16, 18, 34), (0, 0.07, 0.15, 0.24, 0.34, 0.46, 0.62, 0.85)),
        (150, 148, 138),
        (178, 172, 150),
    ]
)
"""For the ground behind a far rim as it nears the rim, and then for a rim itself."""
LINE, RIM = 7, 8
MIST_PATCHES = step(np.arange(256), 50, 190) ** 1.3 * 225 + 30
NOTHING = -(1 << 14)


class Terrain(NamedTuple):
    """A painted chunk."""

    colours: Pixels
    owners: NDArray[np.uint16]
    """Each pixel's place in the plan's cells, or one past the last where there is only backdrop."""
    motion: NDArray[np.uint16] | None
    """Each pixel's place in the water's `shimmer`."""
    samples: tuple[NDArray[np.float32], NDArray[np.float32]]
    """Where among the plan's cells the ground is at each FOG_STEP, as x and y."""


def paint(plan: Plan, decals: dict[int, list[Placed]], shadows: Sequence[Placed]) -> Terrain:
    """`decals` are by the height of the ground that they lie on."""
    inside = (slice(ABOVE, ABOVE + CHUNK), slice(BESIDE, BESIDE + CHUNK))
    if plan.highest == HOLE:
        nowhere = np.zeros((CHUNK // FOG_STEP + 1,) * 2, np.float32)
        owners = np.broadcast_to(np.uint16(len(plan.cells)), (CHUNK, CHUNK))
        return Terrain(backdrop.paint(plan)[inside] | OPAQUE_BITS, owners, None, (nowhere, nowhere))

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
    layers: list[tuple[NDArray[Any], Any, int]] = [
        (tops, cliffs.paint(tops, glow, shadow, mist) if len(cliffs.top) else 0, 0)
    ]
    layers += [(owner.astype(np.uint16), cliffs.owner[:, None], len(plan.cells))]
    layers += [(water.motion(), 0, 0)] if water else []
    elevation, (colours, owners, *motion) = _lifted(plan, level, cliffs, layers)
    empty = elevation == NOTHING
    if empty.any():
        np.copyto(colours, backdrop.paint(plan), where=empty)
    if plan.lowest < plan.highest:
        _mark_edges(plan, colours, elevation)

    grid = (slice(ABOVE, ABOVE + CHUNK + 1, FOG_STEP), slice(BESIDE, BESIDE + CHUNK + 1, FOG_STEP))
    across = np.arange(plan.screen.left, plan.screen.right)[grid[1]]
    down = np.arange(plan.screen.top, plan.screen.bottom)[grid[0], None] + elevation[grid] * ~empty[grid]
    x, y = (axis.astype(np.float32) for axis in plan.in_tiles(across, down))
    moving = motion[0][inside].copy() if motion and motion[0][inside].any() else None
    return Terrain(colours[inside] | OPAQUE_BITS, owners[inside].copy(), moving, (x, y))


def _tops(
    plan: Plan, owner: NDArray[np.int32], level: Bytes, decals: dict[int, list[Placed]]
) -> tuple[Pixels, Water | None]:
    chosen, liquids, water = grounds.choose(plan, owner), plan.local(plan.tables.liquid), None
    if liquids.take(owner[::4, ::4]).any():
        water = Water(plan, liquids.take(owner))
        water.flood(chosen)
    tops = grounds.paint(plan, chosen)
    multiply(tops, plan.cut(plan.patterns.grid))
    if water:
        water.tint(tops)
    for height, pictures in decals.items():
        stamped = tops.copy()
        as_surface(stamped).fblits([(each, (x - plan.area.x, y - plan.area.y)) for each, (x, y) in pictures])
        np.copyto(tops, stamped, where=level == height - HOLE)
    return tops, water


def _lifted(
    plan: Plan, level: Bytes, cliffs: Cliffs, layers: Sequence[tuple[NDArray[Any], Any, int]]
) -> tuple[Elevations, list[NDArray[Any]]]:
    """Lift layers onto the screen. Each has values for the flat ground, for the cliffs, and for elsewhere.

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


def _mark_edges(plan: Plan, colours: Pixels, elevation: Elevations) -> None:
    """Light every rim, and darken the ground behind a far one, which has no face to show its drop."""
    context, width = plan.context, colours.shape[1]
    marks = np.zeros(elevation.shape, np.uint8)
    for distance in (2, 4, 7, 11, 16):
        rows = min(max(context.pixels(distance), 1), BELOW)
        marks[:-rows] += elevation[rows:] > elevation[:-rows]
    marks *= elevation != NOTHING
    line, rim, wall = (np.zeros(elevation.shape, np.bool_) for _ in range(3))
    line[:-1], wall[1:] = elevation[1:] > elevation[:-1], elevation[1:] < elevation[:-1]
    rim[1:] = line[:-1]
    aside, jump = elevation[:, 1:] - elevation[:, :-1], max(context.level // 5, 2)
    line[:, :-1] |= aside > jump
    line[:, 1:] |= aside < -jump
    rim[:-1] |= wall[1:] & ~wall[:-1]
    inner = np.zeros_like(rim)
    if context.zoom > 0.4:
        inner[1:-1] = (rim[:-2] | rim[2:]) & ~wall[1:-1] & ~line[1:-1]
    marks = np.maximum(
        np.maximum(marks, line * np.uint8(LINE)), np.maximum(inner * np.uint8(RIM), rim * np.uint8(RIM + 1))
    )
    at = np.flatnonzero(marks > 0)
    marked = colours.take(at)[None]
    illuminate(marked, RIM_LIGHT.take(marks.take(at))[None])
    colours.ravel()[at] = marked[0]

    # A little of the pixels on either side takes the steps out of the lines.
    at = np.flatnonzero(line | rim)
    beside = average(colours.take(at - 1), colours.take(at + 1, mode="clip"))
    upright = average(colours.take(at - width), colours.take(at + width, mode="clip"))
    colours.ravel()[at] = average(colours.take(at), average(beside, average(upright, colours.take(at))))
