"""Cliffs. Under each pixel of a front edge hangs a column of rock, one band for each level that it drops."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.level.board import HOLE, MAX_HEIGHT
from game.render.camera import HALF_WIDTH, LEVEL
from game.render.sprites.paint_context import PaintContext
from game.render.sprites.pixels import (
    OPAQUE_BITS,
    Bytes,
    Pixels,
    as_pixels,
    as_surface,
    blend,
    illuminate,
    mix,
    pack,
    step,
    with_alphas,
)
from game.render.sprites.sheets import Sheets
from game.render.terrain import light, water
from game.render.terrain.cell_tables import PER_LEVEL
from game.render.terrain.plan import BESIDE, SLAB, Plan
from game.render.terrain.tile_art import FACES, FIRST_BUILT, FIRST_LIQUID, GROUNDS

PHASES = 4
"""A face repeats after this many tiles."""
MARGIN = 16
"""Beside each strip in a face's sheet."""
BANDS = MAX_HEIGHT + SLAB
OVERHANGS = {
    **dict.fromkeys(("grass", "meadow", "dry_grass", "heath", "moss", "leaf_litter", "roots"), (1.0, 9.0)),
    **dict.fromkeys(("snow", "salt", "travertine"), (4.0, 5.0)),
}
"""How far a ground hangs over an edge, in pixels at zoom 1: always, and at most that much more."""
_OVERHANGS = np.array(
    [OVERHANGS.get(name, (1, 2) if n < FIRST_BUILT else (2, 0)) for n, name in enumerate(GROUNDS)], np.float32
)
_OVERHANG_LIGHT = pack(mix((78, 84, 98), (112, 112, 106), np.arange(256) / 255))
PLINTH = (58, 42, 36)
PLINTH_TRIM = (196, 158, 92)


class Cliffs:
    """The bands of rock that may be in view. Each array has an entry for each band of each column."""

    def __init__(self, plan: Plan, owner: NDArray[np.int32], level: Bytes) -> None:
        self._plan, self._level = plan, level
        edges = np.flatnonzero(level[:-1] > level[1:])
        upper, lower = level.take(edges).astype(int), level.take(edges + level.shape[1]).astype(int)
        counts = upper - lower + (lower == 0) * (SLAB - 1)
        edge = np.repeat(np.arange(len(edges)), counts)
        nth = np.arange(len(edge)) - np.repeat(np.cumsum(counts) - counts, counts)
        height = upper[edge] + HOLE - nth
        top = (
            edges[edge] // level.shape[1] + 1 + plan.area.top - height * plan.context.level - plan.screen.top
        )
        shown = (top > -plan.context.level) & (top < plan.screen.height)
        edge, self._nth = edge[shown], nth[shown]
        self.height, self.top = height[shown], top[shown]
        """Of the band's top: in levels, and in rows of the chunk's screen."""
        self._edge, self._is_last = edges[edge], self._nth == counts[edge] - 1
        self.column = self._edge % level.shape[1]
        self.owner = owner.take(self._edge)
        self._cell = plan.cells[self.owner]

    def paint(self, tops: Pixels, glow: Bytes, shadow: Bytes, mist: Bytes | None) -> Pixels:
        """Return a row of pixels for each band, from its top down. All but `tops` are at half resolution."""
        plan, rows = self._plan, self._plan.context.level
        sunward = self._sunward()
        foot = np.minimum(self._edge // self._level.shape[1] // 2 + 3, len(glow) - 1), self.column // 2
        rock = self._rock(sunward)
        down = (np.arange(rows, dtype=np.float32) + 0.5) / rows
        # Each band darkens towards its foot, so that they can be counted, and the last meets the ground.
        relief = light.FLAT + np.array([-5 * down**2, -4 * down**2 - 6 * step(down, 0.6, 1) ** 2])
        heights = ((self.height[:, None] - HOLE).clip(1) * PER_LEVEL - (down * PER_LEVEL).astype(int)).astype(
            np.uint8
        )
        shade = light.shade_of(shadow[foot][:, None], heights)
        # The rock that faces away from the sun is baked in shade.
        shade = (shade * ((sunward >> 4) * (self.height > 0))[:, None]) >> 4
        # Rock is baked in full sun, which the highest level's tint would bleach.
        level = (self.height - HOLE).clip(0, MAX_HEIGHT).astype(np.uint16)[:, None]
        lit = light.light_of(
            plan.tables.atmosphere,
            level,
            glow[foot][:, None],
            shade,
            relief.astype(np.uint8)[self._is_last * 1],
        )
        illuminate(rock, lit)
        self._hang_ground(rock, tops, sunward)
        self._finish_slab(rock, down, sunward)
        if mist is not None:
            low = np.flatnonzero(self.height == 1)
            part = rock[low]
            blend(
                part,
                with_alphas(int(pack(plan.tables.atmosphere.mist_colour)), mist[foot][low, None] * down**1.5),
            )
            rock[low] = part
        return rock

    def _sunward(self) -> Bytes:
        """Return how far each column faces left, from the slope of the edge over it."""
        level = self._level
        aside = min(max(self._plan.context.pixels(8), 4), BESIDE - 2) // 2 * 2
        rows = self._edge + np.arange(1 - aside // 2, aside // 2 + 1)[:, None] * level.shape[1]
        own = (self.height - HOLE).clip(1)
        right, left = ((level.take(rows + side, mode="clip") >= own).sum(axis=0) for side in (aside, -aside))
        sharpness = np.where(self._plan.tables.square[self._cell], 4, 0.62)
        return np.asarray(((right - left) / aside * sharpness + 0.5).clip(0, 1) * 255, np.uint8)

    def _rock(self, sunward: Bytes) -> Pixels:
        context, faces = self._plan.context, self._plan.tables.art.face[self._cell]
        columns = (self.column + self._plan.area.left) % (PHASES * context.half_width)
        strips = columns * BANDS + MAX_HEIGHT - self.height
        sides = np.empty((2, len(strips), context.level), np.uint32)
        for face in np.flatnonzero(np.bincount(faces)).tolist():
            alike = np.flatnonzero(faces == face)
            sides[:, alike] = context.get(_bands, face).take(strips[alike], axis=1)
        blend(sides[0], with_alphas(sides[1], sunward[:, None]))
        return np.asarray(sides[0])

    def _hang_ground(self, rock: Pixels, tops: Pixels, sunward: Bytes) -> None:
        """Let the top hang over the edge, with a dark line under it."""
        plan, first = self._plan, np.flatnonzero(self._nth == 0)
        edge = self._edge[first]
        always, more = _OVERHANGS[plan.tables.art.ground[self._cell[first]]].T
        hang = (
            always + more * (plan.patterns.at(plan.patterns.fringe, plan.area, edge) / np.float32(31)) ** 1.5
        ) * plan.context.zoom
        rows = min(plan.context.pixels(14) + 2, rock.shape[1])
        below = np.arange(rows, dtype=np.float32) + 0.5 - hang[:, None]
        ground = tops.take(edge - 4 * tops.shape[1], mode="clip")[:, None]
        illuminate(ground, _OVERHANG_LIGHT[sunward[first, None]])
        part = np.ascontiguousarray(rock[first, :rows])
        blend(part, with_alphas(0x14121E, step(below, 7 * plan.context.zoom + 1, 0) ** 2 * 190))
        blend(part, with_alphas(ground, step(below, 0.5, -0.5) * 255))
        rock[first, :rows] = part

    def _finish_slab(self, rock: Pixels, down: NDArray[Any], sunward: Bytes) -> None:
        """Show water in section, and stand the board on a plinth or let it sink into the dark."""
        tables, air = self._plan.tables, self._plan.tables.atmosphere
        liquids = tables.art.ground[self._cell] * (self._nth == 0)
        for liquid in np.unique(liquids[liquids >= FIRST_LIQUID]).tolist():
            shallow, deep = water.colours_of(self._plan.context.sheets, air, liquid)
            colours = mix(mix(shallow, deep, step(down, -0.3, 0.5)), deep * 0.5, step(down, 0.4, 1.2))
            colours[0] = shallow + 50
            _coat(rock, liquids == liquid, colours, 250 - 130 * step(down, 0.7, 1), sunward)
        if self.height.min() > 0:
            return
        if air.underground:
            for height in range(0, -SLAB, -1):
                dark = step(down - height, -0.5, SLAB * 0.85) ** 0.7 * 255
                _coat(
                    rock,
                    self.height == height,
                    np.array([air.sky[1]] * len(down)),
                    dark,
                    np.full_like(sunward, 255),
                )
        else:
            colours = mix(
                PLINTH,
                PLINTH_TRIM,
                step(np.abs(down - 0.52), 0.05, 0.02) + 0.25 * step(np.abs(down - 0.9), 0.04, 0.02),
            )
            _coat(rock, self.height == 1 - SLAB, colours, step(down, 0.3, 0.46) ** 2 * 255, sunward)


def _coat(
    rock: Pixels, where: NDArray[np.bool_], colours: NDArray[Any], alpha: NDArray[Any], sunward: Bytes
) -> None:
    if where.any():
        part = rock[where]
        blend(part, np.stack([pack(colours * 0.66, alpha), pack(colours, alpha)])[sunward[where] >> 7])
        rock[where] = part


def _unwrapped(sheets: Sheets, face: int, side: int) -> pygame.Surface:
    """Return a face's slanted strips as one upright wall, lying on its side. Side 1 is in the sun."""
    across = np.arange(HALF_WIDTH)[:, None]
    rim = (across if side else HALF_WIDTH - 1 - across) // 2
    strips = []
    for phase in range(PHASES):
        strip = sheets.frame(f"terrain/face_{FACES[face]}", f"{side}/{phase if side else -phase % PHASES}")
        rows = np.minimum(strip.anchor[1] + rim + np.arange(BANDS * LEVEL), strip.surface.height - 1)
        strips.append(as_pixels(strip.surface)[rows, MARGIN + across])
    return as_surface(np.concatenate(strips) | OPAQUE_BITS)


def _bands(context: PaintContext, face: int) -> Pixels:
    """Return a face's pixels by side, by column and band, and by row."""
    size = BANDS * context.level, PHASES * context.half_width
    sides = [
        as_pixels(pygame.transform.smoothscale(context.sheets.derived(_unwrapped, face, side), size))
        for side in (0, 1)
    ]
    return np.array(sides).reshape(2, -1, context.level) | OPAQUE_BITS
