"""Rock faces, and the rubble at their feet. Side 0 faces +x, in shade; side 1 faces +y, in the sun."""

import numpy as np
import pygame

from game.level.board import HOLE, MAX_HEIGHT
from game.level.grid import STRAIGHT
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, LEVEL
from game.render.dressing import FACES, FIRST_BUILT, FIRST_LIQUID
from game.render.items import Kind, Order
from game.render.kit import Kit, from_channels, sheet_frame, step, through, zigzag
from game.render.layout import Land, Layer, Plan, Reach
from game.render.sprite import Sprite, blank
from game.render.terrain import water

PHASES = 4
"""A face repeats after this many tiles."""
FEET = 4
MARGIN = 16
SLAB = 1.75
"""How many levels thick the board is under height 0."""
SQUARE_CUT = FACES.index("masonry")
SOUND = (SQUARE_CUT, FACES.index("travertine"))
"""These shed no rubble."""


def lay(plan: Plan, land: Land) -> None:
    dressing = land.dressing
    for side in (1, 0):
        out, (along_x, along_y) = STRAIGHT[side], STRAIGHT[1 - side]
        cliff = land.only(land.read(dressing.floor, out) < land.floor)
        low, high = cliff.read(dressing.floor, out), cliff.floor
        # The level from which each end stands free, and the one up to which a wall meets its outer end.
        outer, inner, nook = (
            np.clip(cliff.read(dressing.floor, direction), low, high)
            for direction in ((-along_x, -along_y), (along_x, along_y), (out[0] - along_x, out[1] - along_y))
        )
        ground, rock = cliff.read(dressing.ground), cliff.read(dressing.face)
        phase = (cliff.y if side == 0 else cliff.x) % PHASES
        liquid = ground * (ground >= FIRST_LIQUID)
        arguments = (rock, side, phase, low, high, np.maximum(outer, nook), inner, nook, liquid)
        plan.add(
            WALLS, cliff, *arguments, level=high, lamp=cliff.beside(out), sketched=(rock, side, low, high)
        )

        behind = (-out[0], -out[1])
        foot = land.only(
            (land.read(dressing.floor, behind) > land.floor) & (land.read(dressing.ground) < FIRST_BUILT)
        )
        sheds = ~np.isin(foot.read(dressing.face, behind), SOUND) & (
            foot.read(dressing.cells.luck(11)) % 5 < 3
        )
        foot = foot.only(sheds & ~foot.read(dressing.cells.marked(dressing.ways)))
        variant = foot.read(dressing.cells.luck(side)) % FEET
        plan.add(RUBBLE, foot, foot.read(dressing.face, behind), side, variant, level=foot.floor)


def rubble(kit: Kit, rock: int, side: int, variant: int) -> Sprite:
    return sheet_frame(kit, f"terrain/face_{FACES[rock]}", f"foot/{side}/{variant}")


def wall(
    kit: Kit,
    rock: int,
    side: int,
    phase: int,
    low: int,
    high: int,
    outer: int,
    inner: int,
    nook: int,
    liquid: int,
) -> Sprite:
    mask = kit.get(_outline, side, low, high, outer, inner, nook, rock != SQUARE_CUT)
    sprite = through(_strip(kit, rock, side, phase, high), mask)
    if liquid:
        depths = mask.copy()
        depths.surface.fill(
            (*water.colour_of(kit, liquid, "deep"), 255), special_flags=pygame.BLEND_RGBA_MULT
        )
        depths.stamp(kit.get(_under_water, side, high - low), pygame.BLEND_RGBA_MULT)
        sprite.stamp(depths)
    return sprite


def sketch(kit: Kit, rock: int, side: int, low: int, high: int) -> Sprite:
    width, slant = kit.half_width, kit.half_height
    drop = round((high - (-SLAB if low == HOLE else low)) * kit.level)
    left, right = (0, slant) if side else (slant, 0)
    mask = Sprite(blank((width, slant + drop)), (width * side, 0))
    corners = ((0, left - 1), (width, right - 1), (width, right + drop), (0, left + drop))
    pygame.draw.polygon(mask.surface, "white", corners)
    return through(_strip(kit, rock, side, 0, high), mask)


def _strip(kit: Kit, rock: int, side: int, phase: int, high: int) -> Sprite:
    strip = kit.frame(f"terrain/face_{FACES[rock]}", f"{side}/{phase}")
    # The strip is anchored at the top of the highest column there can be.
    return Sprite(strip.surface, (strip.anchor[0], strip.anchor[1] + (MAX_HEIGHT - high) * kit.level))


def _coordinates(kit: Kit, side: int, levels: int) -> tuple[np.ndarray, np.ndarray, tuple[int, int]]:
    """Return pixels at zoom 1 out from the front corner, levels below the top, and the anchor."""
    width, height = kit.pixels(HALF_WIDTH + 2 * MARGIN), kit.pixels(HALF_HEIGHT + MARGIN + levels * LEVEL)
    anchor = (kit.pixels(MARGIN + HALF_WIDTH * side), kit.pixels(MARGIN / 2))
    x = ((np.arange(width, dtype=np.float32) + 0.5 - anchor[0]) / kit.zoom)[None, :]
    y = ((np.arange(height, dtype=np.float32) + 0.5 - anchor[1]) / kit.zoom)[:, None]
    return (-x if side else x), (y - (HALF_WIDTH - np.abs(x)) / 2) / LEVEL, anchor


def _jag(z: np.ndarray, seed: float) -> np.ndarray:
    """Return a broken profile from 0 to 1 that is notched where one level meets the next."""
    bulge = np.minimum(np.abs(z - np.round(z)) * 6, 1)
    chips = zigzag(z * 1.37 + seed) * 1.1 + zigzag(z * 3.1 + seed * 2.3) * 0.6
    profile: np.ndarray = bulge * (0.25 + chips)
    return profile


def _outline(
    kit: Kit, side: int, low: int, high: int, outer: int, inner: int, nook: int, broken: bool
) -> Sprite:
    """Return what to multiply a strip by: the wall's shape, and the gloom in its corners."""
    out, below, anchor = _coordinates(kit, side, high - low + (low == HOLE))
    z, pixel = high - below, 1 / kit.zoom
    free = (z > outer) | (outer == HOLE)
    end = HALF_WIDTH + free * (1 + 6.5 * broken * _jag(z, 0.4 * side))
    # The shaded side is drawn second, so its broken edge makes the front corner.
    corner = ((z > inner) | (inner == HOLE)) * (-7.0 if side else broken * (2.5 - 9 * _jag(z, 0.7)))
    bottom = -SLAB if low == HOLE else low - 0.08
    alpha = step(end - out, -pixel / 2, pixel / 2) * step(out - corner, -pixel / 2, pixel / 2)
    alpha *= step(z - bottom, 0, pixel / LEVEL)
    # It reaches a little under its own top, except at the end, where that would show on the next tile.
    alpha *= below > -0.04 * ((out > 0) & (out < HALF_WIDTH - 6))

    dark = 0.62 * free * step(end - out, 2.2 * max(pixel, 1), 0.8 * max(pixel, 1))
    if low == HOLE:
        dark = np.maximum(dark, 0.66 * step(z, -0.4, -SLAB) + 0.2 * step(z, 0.07 - SLAB, 0.04 - SLAB))
    else:
        dark = np.maximum(dark, 0.3 * step(z - low, 0.45, 0) ** 2)
    if nook > low:
        reach = (HALF_WIDTH - out) / HALF_WIDTH
        cast = step(nook - z - 1.7 * reach, -0.1, 0.15) * step(reach, 0.95, 0.7) * 0.36 * side
        dark = 1 - (1 - dark) * (1 - cast) * (1 - 0.3 * step(reach, 0.35, 0) * step(z - nook, 0.1, -0.1))
    red, green, blue = (255 * (1 - dark * share) for share in (1, 0.94, 0.76))
    return from_channels(red, green, blue, alpha * 255, anchor)


def _under_water(kit: Kit, side: int, levels: int) -> Sprite:
    _, below, anchor = _coordinates(kit, side, levels + 1)
    grey = 255 if side else 200
    return from_channels(grey, grey, grey, step(below, levels + 0.15, levels - 0.5) * 236, anchor)


WALLS = Layer(
    wall, Order.FACE, Kind.SOLID, Reach(80, 8, HALF_HEIGHT + (MAX_HEIGHT + 2) * LEVEL), sketch=sketch
)
RUBBLE = Layer(rubble, Order.FOOT, Kind.TRIM, Reach(72, 56, 16))
