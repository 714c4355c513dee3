"""The outline of a top: a faint grid inside, and a lip wherever the ground falls away."""

from typing import NamedTuple

import numpy as np

from game.level.grid import STRAIGHT
from game.render import canvas
from game.render.dressing import FIRST_BUILT, GROUNDS
from game.render.kit import Field, Kit, Pair, from_channels, step
from game.render.sprite import Sprite

GRID = 0.1


class Lip(NamedTuple):
    """In tiles, how far ground spreads past its edge; in pixels at zoom 1, how far it hangs down."""

    spread: float
    wobble: float
    hang: float
    fringe: float
    """How much the hang varies from one blade or drip to the next."""


TURF = Lip(0.03, 0.028, 3.6, 3.4)
DRIFT = Lip(0.04, 0.035, 4.5, 1.0)
BARE = Lip(0.028, 0.03, 1.2, 0.8)
DRESSED = Lip(0.022, 0.0, 2.5, 0.0)
LIPS = {
    **dict.fromkeys(("grass", "meadow", "dry_grass", "heath", "moss", "leaf_litter", "roots"), TURF),
    **dict.fromkeys(("snow", "salt"), DRIFT),
    "travertine": Lip(0.055, 0.06, 3.5, 0.4),
}


def lip_of(ground: int) -> Lip:
    return LIPS.get(GROUNDS[ground], BARE if ground < FIRST_BUILT else DRESSED)


def _grid(kit: Kit, wide: bool) -> Field:
    x, y = kit.get(canvas.plane, wide)
    near = np.maximum(-x, -y)
    return 1 - GRID * min(kit.zoom * 1.5, 1) * step(
        near, 0.5 - 1.0 / kit.half_height, 0.5 - 0.4 / kit.half_height
    )


def inner(kit: Kit, gridded: bool) -> Sprite:
    grey = kit.get(_grid, False) * 255 if gridded else 255
    return from_channels(grey, grey, grey, kit.get(canvas.diamond, False) * 255, canvas.anchor(kit))


def _beyond(kit: Kit, edges: int) -> Field:
    """Return the distance in tiles past the open edges, and whether the closed ones let a pixel be."""
    x, y = kit.get(canvas.plane, True)
    past = [np.full_like(x, -1), np.full_like(x, -1)]
    allowed = np.ones_like(x)
    for bit, (dx, dy) in enumerate(STRAIGHT):
        distance = x * dx + y * dy - 0.5
        if edges >> bit & 1:
            past[bit % 2] = np.maximum(past[bit % 2], distance)
        else:
            allowed *= distance < 0
    rounding = 0.1
    out_x, out_y = past[0] + rounding, past[1] + rounding
    outside = np.hypot(np.maximum(out_x, 0), np.maximum(out_y, 0)) + np.minimum(np.maximum(out_x, out_y), 0)
    return np.array([outside - rounding, allowed], np.float32)


def _measures(kit: Kit, edges: int) -> Field:
    """Return tiles past the open edges, the closed edges' mask, and where the rim faces the viewer."""
    outside, allowed = _beyond(kit, edges)
    # What hangs is cut off by upright lines, so that the next tile's lip carries on from it.
    x, y = kit.get(canvas.plane, True)
    left = (y > x) & (bool(edges & 2) & ((y - x < 1) | bool(edges & 4)))
    right = (x > y) & (bool(edges & 1) & ((x - y < 1) | bool(edges & 8)))
    # A side corner parts front from back only where the back edge is open too.
    front = (
        (left & (x + y > (0 if edges & 4 else -0.4))) | (right & (x + y > (0 if edges & 8 else -0.4)))
    ) * step(np.abs(x - y), 1.1, 1.0)
    carried_on = ((y > 0.5) & (y - x > 1) & (not edges & 4)) | ((x > 0.5) & (x - y > 1) & (not edges & 8))
    kept = np.maximum(allowed * ~carried_on, (left & (y > 0.5)) | (right & (x > 0.5)))
    return np.array([outside, kept, front], np.float32)


def rim(kit: Kit, lip: Lip, edges: int, across: int, down: int) -> Pair:
    """Return what to multiply a top by, and what then to add to it."""
    noise, (outside, kept, front) = canvas.noise(kit, across, down, True), kit.get(_measures, edges)
    past = (outside - lip.spread - lip.wobble * (noise[1] + 0.2 * noise[2])) * (2 * kit.half_height)
    return Pair(_shape(kit, lip, (past, kept, front), noise).trimmed(), _light(kit, past, kept, front))


def _sunless(kit: Kit) -> Field:
    x, y = kit.get(canvas.plane, True)
    return np.where(x > y, np.float32(0.5), np.float32(0.24))


def _shape(kit: Kit, lip: Lip, measures: tuple[Field, Field, Field], noise: Field) -> Sprite:
    """Paint its outline, the shaded overhang, and the shadow under that."""
    past, kept, front = measures
    _, smooth, fine = noise
    hang = (lip.hang * (1 + 0.5 * smooth * bool(lip.wobble)) + lip.fringe * fine) * kit.zoom * front
    below = past - np.maximum(hang, 0)
    line = max(2.2 * kit.zoom, 1.3)
    body = step(below, line + 0.6, line - 0.6)
    # A back rim has no face to show its drop, so the ground behind it is darkened instead.
    cast = front * step(below, line + 5 * kit.zoom, 0) * 0.4
    behind = step(past, 13 * kit.zoom, 0)
    cast += (1 - front) * behind * np.sqrt(behind) * 0.46
    ink = step(below, -0.7, 0.7)
    hanging = step(past, -1, 1.5) * front * kit.get(_sunless)
    bright = 255 * kit.get(_grid, True) * (1 - 0.58 * ink) * (0.3 + 0.7 * body)
    red, green, blue = (bright * (1 - hanging * share) for share in (1.05, 0.95, 0.66))
    return from_channels(red, green, blue, np.maximum(body, cast) * kept * 255, canvas.anchor(kit, True))


def _light(kit: Kit, past: Field, kept: Field, front: Field) -> Sprite:
    """Paint the sun along its rims."""
    near = step(past, -max(5 * kit.zoom, 2), -0.8) * 0.7 + step(past, -22 * kit.zoom, 0) * 0.3
    glow = near * step(past, 0.6, -0.6) * (0.45 + 0.55 * front) * kept
    return from_channels(glow * 66, glow * 58, glow * 30, glow * 255, canvas.anchor(kit, True))
