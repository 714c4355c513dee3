"""Water and ice: the bed, the depths and the banks, which are still, and the foam and ripples, which move."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.render.sprites.pixels import (
    Field,
    Pixels,
    as_pixels,
    blend,
    doubled,
    mix,
    pack,
    step,
    with_alphas,
    zigzag,
)
from game.render.sprites.sheets import Sheets
from game.render.stage import Colour
from game.render.terrain.atmosphere import Atmosphere
from game.render.terrain.cell_tables import DEPTH, MIST, WATERLINE
from game.render.terrain.grounds import Grounds, sheet_of
from game.render.terrain.patterns import HALF
from game.render.terrain.plan import BELOW, Plan
from game.render.terrain.tile_art import FIRST_LIQUID, GROUNDS, LIQUID

FRAMES = 16
TIMINGS = 32
"""Neighbouring pixels move a little earlier or later than each other."""
SURF_DEPTHS = 48
"""How much of the depth, from just above the waterline, foam can lie on."""
SURF_FROM = WATERLINE - 6
KINDS_OF_PIXEL = SURF_DEPTHS + 16
"""A pixel of water is at a depth in the surf, or else on a ripple of some brightness."""
BANK_PIXELS = 8
SHALLOWS = 16
"""Down to this depth the bed shows through."""
ICE = GROUNDS.index("cracked_earth")
CRACK_GREENS = (150, 118)
"""How green that ground is beside a crack, and in one."""
ICE_COLOURS = ((255, 255, 255), (150, 208, 222))
SNOW_BANK = (176, 190, 214)


class Liquid(NamedTuple):
    foam: float
    ripples: float
    bank: Colour
    margin: tuple[int, int, int, int] = (44, 40, 40, 110)
    """What darkens or stains the ground round it."""
    brightness: float = 1.0
    """The seas lie on the dimmest level, and yet must shine."""


LIQUIDS = {
    "water": Liquid(0.4, 0.6, (74, 58, 44)),
    "sea": Liquid(1.0, 0.85, (150, 140, 110), brightness=1.25),
    "brine": Liquid(0.7, 0.5, (196, 170, 176), (255, 250, 246, 220), brightness=1.3),
    "bog": Liquid(0.1, 0.3, (44, 36, 26)),
    "spring": Liquid(0.35, 0.5, (186, 120, 60), (232, 146, 54, 230)),
}


class Water:
    def __init__(self, plan: Plan, owner: NDArray[np.int32]) -> None:
        tables, self._plan = plan.tables, plan
        self._liquid = liquid = plan.local(tables.liquid).take(owner)
        self._banked = (liquid > 0) | plan.local(tables.kerb).take(owner)
        self._swell = plan.cut(plan.patterns.swell)
        depth = as_pixels(doubled(plan.field(DEPTH).astype(np.uint32))).astype(np.uint8)
        self._depth = (np.maximum(depth, 8) - 8 + (self._swell >> 1)) * (liquid > 0)
        self._kind = (np.maximum(liquid, FIRST_LIQUID) - FIRST_LIQUID).astype(np.uint16)

    def flood(self, chosen: list[Grounds]) -> None:
        """Put the liquid in place of the two grounds of each pixel: of only one, in the shallows."""
        liquid = self._liquid[HALF]
        if self._plan.tables.atmosphere.frozen:
            liquid = np.where(liquid == FIRST_LIQUID, ICE, liquid)
        for grounds, depth in zip(chosen, (WATERLINE + 2, WATERLINE + SHALLOWS), strict=True):
            np.copyto(grounds, liquid, where=self._depth[HALF] >= depth)

    def covers(self) -> NDArray[np.bool_]:
        return np.asarray(self._depth > WATERLINE)

    def tint(self, colours: Pixels) -> None:
        """Colour the water by its depth, and show its far bank, which it lies a little below."""
        plan, depth = self._plan, self._depth
        rise = min(max(plan.context.pixels(BANK_PIXELS), 1), BELOW // 2)
        bank, behind = (depth < WATERLINE) & self._banked, np.zeros_like(depth)
        behind[rise:] = bank[:-rise]
        behind[2 * rise :] += bank[: -2 * rise]
        table = plan.context.sheets.derived(_tints, plan.tables.atmosphere)
        ice = self._ice(colours) if plan.tables.atmosphere.frozen else None
        blend(colours, table.take((self._kind * 3 + behind) << 8 | depth))
        if ice is not None:
            blend(colours, ice)

    def _ice(self, colours: Pixels) -> Pixels:
        """Return the white in ice: the cracks of the ground that stands in for it, and streaks of snow."""
        cracks = step(colours.view(np.uint8)[:, 1::4], *CRACK_GREENS) * step(
            self._depth, WATERLINE + SHALLOWS, 150
        )
        white = np.maximum(cracks * 255, self._plan.cut(self._plan.patterns.glints) * np.uint8(14))
        return with_alphas(0xFFFFFF, white * ((self._liquid == FIRST_LIQUID) & (self._depth > WATERLINE)))

    def motion(self) -> NDArray[np.uint16]:
        """Return each pixel's place in the table of a `shimmer`. Place 0 is always clear."""
        plan = self._plan
        surf = np.maximum(self._depth, SURF_FROM) - np.uint8(SURF_FROM)
        # Ripples come in patches, which hides how soon their pattern repeats.
        calm = (np.maximum(plan.field(MIST), 112) - 112 >> 3).repeat(2, axis=0).repeat(2, axis=1)
        glints = np.maximum(plan.cut(plan.patterns.glints), calm) - calm
        kind = np.minimum(surf, SURF_DEPTHS) + glints * (surf >= SURF_DEPTHS)
        moves = (surf > 0) & (self._liquid > FIRST_LIQUID * plan.tables.atmosphere.frozen)
        return np.asarray(((self._kind * KINDS_OF_PIXEL + kind) * TIMINGS + self._swell) * moves, np.uint16)


def colours_of(sheets: Sheets, atmosphere: Atmosphere, liquid: int) -> tuple[Field, Field]:
    """Return a liquid's colour in the shallows and in the depths."""
    shallow, deep = (
        np.array(sheets.frame(sheet_of(liquid), swatch).surface.get_at((0, 0))[:3], np.float32)
        for swatch in ("shallow", "deep")
    )
    if liquid == FIRST_LIQUID and atmosphere.frozen:
        return np.array(ICE_COLOURS[0], np.float32), np.array(ICE_COLOURS[1], np.float32)
    if liquid == FIRST_LIQUID and atmosphere.water:
        local = np.array(atmosphere.water, np.float32)
        return mix(local * 1.45, shallow, 0.2), local * np.float32(0.8)
    brightness = np.float32(LIQUIDS[GROUNDS[liquid]].brightness)
    return shallow * brightness, deep * brightness


def _tints(sheets: Sheets, atmosphere: Atmosphere) -> Pixels:
    """Return what lies over the ground, by liquid, nearness to the far bank, and depth."""
    depth, tables = np.arange(256) - WATERLINE, []
    for number, name in enumerate(LIQUID, FIRST_LIQUID):
        look, (shallow, deep) = LIQUIDS[name], colours_of(sheets, atmosphere, number)
        water = mix(shallow, deep, step(depth, 4, 130 if name == "sea" else 70) ** 0.7)
        opacity = 130 + (70 if number == FIRST_LIQUID else 25) * step(depth, 0, 40)
        if number == FIRST_LIQUID and atmosphere.frozen:
            look, opacity = (
                look._replace(bank=SNOW_BANK, margin=(255, 255, 255, 200)),
                np.full_like(opacity, 236),
            )
        damp, wet = look.margin[3] * step(depth, -26, -2) ** 1.5, step(depth, -2, 1)
        banked = (0.25, 0.4) if name == "sea" else (0.6, 1.0)
        for colour, alpha in (
            (water, opacity),
            (mix(water, deep * 0.6, banked[0]), opacity),
            (mix(water, look.bank, banked[1]), opacity + (255 - opacity) * banked[1]),
        ):
            tables.append(pack(mix(look.margin[:3], colour, wet), damp + (alpha - damp) * wet))
    return np.concatenate(tables)


@lru_cache(maxsize=FRAMES)
def shimmer(frame: int) -> Pixels:
    """Return the white that lies on the water in one frame, by liquid, kind of pixel and timing."""
    time = np.arange(TIMINGS, dtype=np.float32) / TIMINGS * 1.5 + frame / FRAMES
    depth = np.arange(SURF_DEPTHS, dtype=np.float32)[:, None] + SURF_FROM - WATERLINE
    ripple = np.linspace(0, 1, KINDS_OF_PIXEL - SURF_DEPTHS, dtype=np.float32)[:, None]
    # A ripple grows outward from its brightest pixel, and shrinks back.
    ripples = step(ripple - 1.5 * zigzag(time * 2 - frame / FRAMES), 0.02, 0.4) * 0.7
    tables = []
    for look in map(LIQUIDS.__getitem__, LIQUID):
        lap = (2.5 + 2 * np.sin(time * math.tau)) * (0.4 + look.foam)
        edge = step(depth - lap, 3, 0) * step(depth + lap * look.foam**2 * 0.7, -2, 0)
        roller = step(zigzag(depth / 34 + time * 0.5 + frame / FRAMES / 2), 0.09, 0.02) * step(depth, 40, 10)
        foam = (
            np.maximum(edge, roller * step(depth, 0, 3) * 0.7 * look.foam) * look.foam * step(depth, -6, -4)
        )
        tables += [foam, ripples * look.ripples]
    return with_alphas(0xF0FAFF, np.concatenate(tables).ravel() * 235)
