"""Paints one chunk of terrain: colours and lights the ground laid flat, then lifts each level into place."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.level.board import HOLE, MAX_HEIGHT
from game.render.camera import Pixel
from game.render.sprites.pixels import (
    OPAQUE_BITS,
    Bytes,
    Pixels,
    as_surface,
    average,
    blend,
    illuminate,
    mix,
    multiply,
    pack,
    step,
    with_alphas,
)
from game.render.terrain import backdrop, grounds, light
from game.render.terrain.cell_tables import GLOW, MIST, PER_LEVEL
from game.render.terrain.cliffs import Cliffs
from game.render.terrain.plan import BELOW, BESIDE, CHUNK, SLAB, Plan
from game.render.terrain.tile_art import FIRST_BUILT
from game.render.terrain.water import Water

Placed = tuple[pygame.Surface, Pixel]
"""A picture and its corner on the flat ground."""
Elevations = NDArray[np.int16]
"""How many pixels above height 0 the ground is that each pixel shows."""

FOG_STEP = 8
BEHIND_RIM = pack(mix((255, 255, 255), (30, 34, 62), np.array([0, 0.09, 0.18, 0.27, 0.36, 0.45, 0.6, 0.85])))
"""What the ground behind a far rim is multiplied by, as it nears the rim."""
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
    inside = (slice(1, 1 + CHUNK), slice(BESIDE, BESIDE + CHUNK))
    if plan.highest == HOLE:
        nowhere = np.zeros((CHUNK // FOG_STEP + 1,) * 2, np.float32)
        owners = np.broadcast_to(np.uint16(len(plan.cells)), (CHUNK, CHUNK))
        return Terrain(backdrop.paint(plan)[inside] | OPAQUE_BITS, owners, None, (nowhere, nowhere))

    owner, level = plan.outline(plan.area)
    glow, shadow = plan.field(GLOW), light.shadow_heights(plan, shadows)
    tops, water = _tops(plan, owner, level, decals)
    gridded = plan.local(plan.tables.art.ground < FIRST_BUILT).take(owner)
    shade, relief = light.shade_of(shadow, level * np.uint8(PER_LEVEL)), light.relief_of(plan, level, gridded)
    illuminate(tops, light.light_of(plan.tables.atmosphere, level, glow, shade, relief))

    colours, elevation = _lifted(plan, tops, level, Cliffs(plan, owner, level), glow, shadow)
    empty = elevation == NOTHING
    # The pixel of the plan that each pixel of the screen shows, or hangs under.
    rows = np.arange(plan.screen.height)[:, None] + plan.screen.top - plan.area.top + elevation * ~empty
    source = (rows * plan.area.width + np.arange(plan.area.width))[inside]
    if empty.any():
        np.copyto(colours, backdrop.paint(plan), where=empty)
    if plan.lowest < plan.highest:
        _mark_edges(plan, colours, elevation)
    colours = colours[inside] | OPAQUE_BITS
    if plan.tables.atmosphere.mist and plan.lowest < 2:
        _lay_mist(plan, colours, elevation[inside], plan.field(MIST).take(source))

    owners = owner.take(source).astype(np.uint16)
    owners[empty[inside]] = len(plan.cells)
    motion = None
    if water:
        on_top = (level.take(source).astype(np.int16) + HOLE) * plan.context.level == elevation[inside]
        motion = water.motion().take(source) * on_top
    grid = (slice(1, CHUNK + 2, FOG_STEP), slice(BESIDE, BESIDE + CHUNK + 1, FOG_STEP))
    x, y = plan.in_tiles(np.arange(plan.area.left, plan.area.right)[grid[1]], rows[grid] + plan.area.top)
    moves = motion is not None and motion.any()
    return Terrain(colours, owners, motion if moves else None, (x.astype(np.float32), y.astype(np.float32)))


def _tops(
    plan: Plan, owner: NDArray[np.intp], level: Bytes, decals: dict[int, list[Placed]]
) -> tuple[Pixels, Water | None]:
    chosen, liquids, water = grounds.choose(plan, owner), plan.local(plan.tables.liquid), None
    if liquids.any() and (liquid := liquids.take(owner)).any():
        water = Water(plan, liquid)
        water.flood(chosen)
    tops = grounds.paint(plan, chosen)
    if water:
        water.tint(tops)
    for height, pictures in decals.items():
        stamped = tops.copy()
        as_surface(stamped).fblits([(each, (x - plan.area.x, y - plan.area.y)) for each, (x, y) in pictures])
        np.copyto(tops, stamped, where=level == height - HOLE)
    return tops, water


def _lifted(
    plan: Plan, tops: Pixels, level: Bytes, cliffs: Cliffs, glow: Bytes, shadow: Bytes
) -> tuple[Pixels, Elevations]:
    """Along any line of sight, what is higher is nearer. So each level simply covers those below it."""
    (width, height), rise = plan.screen.size, plan.context.level
    # With room above and below for the bands of rock that are partly in view.
    colours = np.zeros((height + 2 * rise, width), np.uint32)
    elevation = np.full(colours.shape, NOTHING, np.int16)
    screen = slice(rise, rise + height)
    for each in range(max(plan.lowest, 0), plan.highest + 1):
        first = plan.screen.top - plan.area.top + each * rise
        here = level[first : first + height] == each - HOLE
        np.copyto(colours[screen], tops[first : first + height], where=here)
        np.copyto(elevation[screen], each * rise, where=here)
    if len(cliffs.top):
        down = np.arange(rise)
        places = ((cliffs.top + rise) * width + cliffs.column)[:, None] + down * width
        elevations = (cliffs.height * rise - 1).astype(np.int16)[:, None] - down.astype(np.int16)
        shown = elevations > elevation.take(places)
        # The bands are in order from the back, and the last one to be put on a pixel stays.
        places = places[shown]
        colours.ravel()[places] = cliffs.paint(tops, glow, shadow)[shown]
        elevation.ravel()[places] = elevations[shown]
    return colours[screen], elevation[screen]


def _mark_edges(plan: Plan, colours: Pixels, elevation: Elevations) -> None:
    """Draw a dark line behind each far rim, which has no face to show its drop, and smooth every edge."""
    nearness = np.zeros(elevation.shape, np.uint8)
    for distance in (2, 4, 7, 11, 16):
        rows = min(max(plan.context.pixels(distance), 1), BELOW)
        nearness[:-rows] += elevation[rows:] > elevation[:-rows]
    nearness *= (elevation != NOTHING) | (nearness > 4)
    line = np.zeros(elevation.shape, np.bool_)
    line[:-1] = elevation[1:] > elevation[:-1]
    aside, jump = elevation[:, 1:] - elevation[:, :-1], max(plan.context.level // 5, 2)
    line[:, :-1] |= aside > jump
    line[:, 1:] |= aside < -jump
    multiply(
        colours, BEHIND_RIM.take(np.maximum(nearness, line * np.uint8(7 if plan.context.zoom > 0.3 else 6)))
    )

    edge = line.copy()
    edge[1:] |= line[:-1] | (elevation[1:] % plan.context.level == 0) & (elevation[1:] != elevation[:-1])
    edge[:-1] |= line[1:] | (elevation[:-1] % plan.context.level == 0) & (elevation[1:] != elevation[:-1])
    at, width = np.flatnonzero(edge), colours.shape[1]
    left, right, up, down = (colours.take(at + offset, mode="clip") for offset in (-1, 1, -width, width))
    colours.ravel()[at] = average(
        colours.take(at), average(average(left, right), average(average(up, down), colours.take(at)))
    )


def _lay_mist(plan: Plan, colours: Pixels, elevation: Elevations, thickness: Bytes) -> None:
    air, rise = plan.tables.atmosphere, plan.context.level
    heights = np.arange(-SLAB * rise - 1, MAX_HEIGHT * rise + 1) / rise
    by_height = (step(heights, 1.0, 0.1) * step(heights, -0.5, 0) * air.mist * 255).astype(np.uint16)
    patchy = (step(np.arange(256), 50, 190) ** 1.3 * 230 + 26).astype(np.uint16)
    alphas = by_height.take(elevation + (SLAB * rise + 1), mode="clip") * patchy.take(thickness) >> 8
    blend(colours, with_alphas(int(pack(air.mist_colour)), alphas))
