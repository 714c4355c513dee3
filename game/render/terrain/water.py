"""Water: its depth and its shore, which are still, and its ripples and foam, which move."""

import math

import numpy as np
import pygame

from game.level.board import HOLE
from game.render import canvas
from game.render.canvas import EFFECTS, NEIGHBOURHOOD, NOISE_PHASES
from game.render.cells import Ints
from game.render.dressing import FIRST_BUILT, FIRST_LIQUID, GROUNDS
from game.render.items import Kind, Order
from game.render.kit import Field, Kit, Levels, stencil, step, tinted, zigzag
from game.render.layout import Land, Layer, Plan, Reach
from game.render.sprite import Sprite
from game.render.stage import Colour
from game.render.terrain import grounds

FRAMES = 16
WATERLINE = 0.36
"""How much land must be present for a pixel to be dry."""
BEACHES = {"water": "sand", "sea": "sand", "brine": "salt", "bog": "mud", "spring": "travertine"}
FOAM = {"water": 0.6, "sea": 1.0, "brine": 0.7, "bog": 0.16, "spring": 0.4}
RIPPLES = {"water": 200, "sea": 255, "brine": 150, "bog": 120, "spring": 150}
FOAM_TABLE = 96
FOAM_UP_TO = 0.55
WET_SAND = (52, 44, 40)
SINTER = (226, 150, 62)
BANKS = {"spring": (176, 106, 48), "bog": (52, 40, 28)}
"""These lie in hollows, whose far side shows in this colour."""
BANK_DEPTH = 0.11
RIMSTONE = 0.15
"""How much further than the waterline the wall round a spring's pool reaches."""


def coast(land: Land, around: Ints) -> Ints:
    """Return the pattern of what the water on each tile washes against."""
    dressing, pattern = land.dressing, 0 * land.at
    for bit, side in enumerate(NEIGHBOURHOOD):
        floor, ground = land.read(dressing.floor, side), land.read(dressing.ground, side)
        quay = (floor == land.floor) & (ground >= FIRST_BUILT) & (ground < FIRST_LIQUID)
        stack = land.read(dressing.stack, side)
        pattern |= ((around[bit] < FIRST_LIQUID) | (floor > land.floor) | quay | stack) << bit
    return pattern


def deep(land: Land) -> Ints:
    """Return the pattern of tiles that are far from any shore."""
    dressing = land.dressing
    dry = (dressing.ground < FIRST_LIQUID) & (dressing.height != HOLE) | dressing.stack
    far = ~dressing.cells.grown(dressing.cells.grown(dry))
    return sum((land.read(far, side) << bit for bit, side in enumerate(NEIGHBOURHOOD)), 0 * land.at)


def lay(plan: Plan, land: Land, liquid: Ints, shore: Ints) -> None:
    phases = (land.x - land.y) % NOISE_PHASES, (land.x + land.y) % NOISE_PHASES
    plan.add(SURFACES, land, liquid, shore, *phases, level=land.floor)


def colour_of(kit: Kit, liquid: int, swatch: str) -> Colour:
    red, green, blue, _ = kit.sheets.frame(grounds.sheet_of(liquid), swatch).surface.get_at((0, 0))
    return red, green, blue


def with_shore(kit: Kit, around: list[int], patch: grounds.Patch, shore: int, depths: int) -> Sprite:
    liquid = max(around)
    water = grounds.cut(kit, liquid, patch)
    if depths:
        water.stamp(kit.get(_depths, liquid, depths, *patch.noise))
    if shore:
        water.stamp(kit.get(_shallows, liquid, shore, *patch.noise))
    dry = sum(1 << bit for bit, ground in enumerate(around) if ground < FIRST_LIQUID)
    if not dry:
        return water
    beach = GROUNDS.index(BEACHES[GROUNDS[liquid]])
    sprite = grounds.mingled(kit, [each if each < FIRST_LIQUID else beach for each in around], patch)
    sprite.stamp(kit.get(_damp, liquid, dry, *patch.noise))
    water.stamp(kit.get(_flooded, dry, *patch.noise), pygame.BLEND_RGBA_MULT)
    sprite.stamp(water)
    if GROUNDS[liquid] in BANKS:
        sprite.stamp(kit.get(_bank, liquid, dry, *patch.noise))
    return sprite


def _land(kit: Kit, pattern: int, across: int, down: int, wide: bool, behind: float = 0) -> Field:
    field = kit.get(canvas.presence, pattern, wide, behind)
    # The noise dies away in open water, where the next tile knows of no shore.
    return np.asarray(field + 0.6 * field * (1 - field) * canvas.noise(kit, across, down, wide)[1])


def _depths(kit: Kit, liquid: int, pattern: int, across: int, down: int, wide: bool) -> Sprite:
    field = kit.get(_land, pattern, across, down, wide)
    return stencil(field * 0.42, canvas.anchor(kit, wide), colour_of(kit, liquid, "deep"))


def _shallows(kit: Kit, liquid: int, pattern: int, across: int, down: int, wide: bool) -> Sprite:
    field = step(kit.get(_land, pattern, across, down, wide), 0, WATERLINE)
    return stencil(field * 0.85, canvas.anchor(kit, wide), colour_of(kit, liquid, "shallow"))


def _damp(kit: Kit, liquid: int, pattern: int, across: int, down: int, wide: bool) -> Sprite:
    field = kit.get(_land, pattern, across, down, wide)
    colour, alpha, width = (SINTER, 0.75, 0.5) if GROUNDS[liquid] == "spring" else (WET_SAND, 0.3, 0.17)
    return stencil(step(field, WATERLINE + width, WATERLINE + 0.03) * alpha, canvas.anchor(kit, wide), colour)


def _bank(kit: Kit, liquid: int, pattern: int, across: int, down: int, wide: bool) -> Sprite:
    """Paint the far bank, its shadow on the water, and round a spring a low wall."""
    here = kit.get(_land, pattern, across, down, wide)
    behind, further = (
        _land(kit, pattern, across, down, wide, depth) for depth in (BANK_DEPTH, 2.6 * BANK_DEPTH)
    )
    name, anchor = GROUNDS[liquid], canvas.anchor(kit, wide)
    wet = 1 - _past(here, WATERLINE)
    sprite = stencil(
        wet * step(further, WATERLINE - 0.08, WATERLINE + 0.1) * 0.4, anchor, colour_of(kit, liquid, "deep")
    )
    sprite.stamp(stencil(wet * _past(behind, WATERLINE), anchor, BANKS[name]))
    if name == "spring":
        beyond = _past(here, WATERLINE + RIMSTONE)
        sprite.stamp(stencil((1 - wet) * (1 - beyond) * 0.9, anchor, (255, 246, 222)))
        sprite.stamp(stencil(beyond * (1 - _past(behind, WATERLINE + RIMSTONE)) * 0.7, anchor, BANKS[name]))
    return sprite


def _past(field: Field, line: float) -> Field:
    return step(field, line - 0.015, line + 0.015)


def _flooded(kit: Kit, pattern: int, across: int, down: int, wide: bool) -> Sprite:
    field = kit.get(_land, pattern, across, down, wide)
    share = step(field, WATERLINE + 0.02, WATERLINE - 0.01) * (
        1 - 0.4 * step(field, WATERLINE - 0.2, WATERLINE)
    )
    return stencil(share, canvas.anchor(kit, wide))


def _ripples(kit: Kit, frame: int) -> Levels:
    surface = canvas.repeated(kit, EFFECTS, f"ripples/{frame}").surface
    return np.ascontiguousarray(pygame.surfarray.pixels_red(surface).T)


def _shore_places(kit: Kit, liquid: int, shore: int, across: int, down: int) -> Levels:
    """Return each pixel's place in the table of foam, and how many 256ths of a ripple show there."""
    land = kit.get(_land, shore, across, down, False)
    ragged, smooth, _ = canvas.noise(kit, across, down, False)
    nearness = np.floor(step(land * (1 + 0.12 * ragged), 0, FOAM_UP_TO) * (FOAM_TABLE - 1))
    timing = np.floor(step(smooth + 0.12 * ragged, -1, 1) * (FOAM_TABLE - 1))
    rippling = step(land, WATERLINE, 0.1) * (RIPPLES[GROUNDS[liquid]] * 256 / 255) + 0.5
    fields = np.array([nearness * FOAM_TABLE + timing, rippling]) * kit.get(canvas.diamond, False)
    return np.asarray(fields, np.uint16)


def _foam(kit: Kit, liquid: int, frame: int) -> Levels:
    """Return a table of foam by nearness to the shore and by how early the swell comes."""
    land, timing = np.mgrid[0 : FOAM_UP_TO : FOAM_TABLE * 1j, -1 : 1 : FOAM_TABLE * 1j].astype(np.float32)
    strength, swell = FOAM[GROUNDS[liquid]], frame / FRAMES
    lap = (0.05 + 0.035 * np.sin(timing * 3 + swell * math.tau)) * (0.4 + strength)
    edge = step(land + lap, WATERLINE - 0.02, WATERLINE + 0.01)
    # A line that rolls in from open water.
    crest = zigzag(land / WATERLINE - swell + 0.3 * timing)
    roller = step(crest, 0.1 + 0.05 * np.sin(timing * 7), 0.02) * step(land, 0.02, 0.2) * 0.75
    ashore = step(land, WATERLINE + 0.02 + 0.1 * strength**3, WATERLINE - 0.01)
    return (np.maximum(edge, roller) * ashore * strength * 0.92 * 255).ravel().astype(np.uint8)


def surface(kit: Kit, liquid: int, shore: int, across: int, down: int, frame: int) -> Sprite:
    area = canvas.window(kit, across, down, False)
    places, open_water = kit.get(_shore_places, liquid, shore, across, down)
    white = kit.get(_ripples, frame)[area.top : area.bottom, area.left : area.right] * open_water >> 8
    if shore:
        np.maximum(white, kit.get(_foam, liquid, frame).take(places), out=white)
    # Most of it is clear, and numpy finds the rest sooner than `trimmed` would.
    columns, rows = white.max(axis=0).nonzero()[0], white.max(axis=1).nonzero()[0]
    left, right, top, bottom = (columns[0], columns[-1], rows[0], rows[-1]) if len(rows) else (0, 0, 0, 0)
    x, y = canvas.anchor(kit)
    return tinted(white[top : bottom + 1, left : right + 1], (x - int(left), y - int(top)), (244, 253, 255))


SURFACES = Layer(surface, Order.DECAL, Kind.TRIM, Reach(64, 32, 32), FRAMES)
