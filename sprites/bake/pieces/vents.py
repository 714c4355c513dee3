"""The steaming mounds that hot springs build."""

import math
from functools import partial
from random import Random

import numpy as np

from game.render.camera import LEVEL
from sprites.bake.material import Material, Pattern
from sprites.bake.pieces.layout import UP, bearings, jitter, polar, seen
from sprites.bake.pieces.piece import Piece
from sprites.bake.pieces.undergrowth import Foot
from sprites.bake.shapes import Model, ball, cone, cylinder, limb, place
from sprites.bake.space import LEVEL_HEIGHT, Floats, shift
from sprites.bake.sprite import Sprite

# Darker than the travertine that it stands on, or it would not be seen as cover.
SINTER = Material("a8947a", "d4c8ae", Pattern.TOP, 0.45, 9.0, 0.25, grain=0.1, gloss=0.2)
HOT_WATER = Material("48b8c0", glow=0.6)
# Each variant's height, and its radius from the ground up.
Form = tuple[float, tuple[float, ...]]
CONES: tuple[Form, ...] = ((0.52, (0.4, 0.25, 0.17)), (0.46, (0.41, 0.29, 0.21)), (0.56, (0.38, 0.22, 0.15)))
CHIMNEYS: tuple[Form, ...] = (
    (1.35, (0.38, 0.26, 0.21, 0.19, 0.15)),
    (1.55, (0.36, 0.24, 0.18, 0.21, 0.15, 0.13)),
    (1.25, (0.4, 0.3, 0.21, 0.17, 0.18)),
)
PUFFS = 5


def _basin(chance: Random, at: Floats, radius: float) -> Model:
    """A rimmed pool, hung with drips."""
    stain = cylinder(at - UP * 0.02, at + UP * 0.1, radius * 0.8, "d8b05c")
    bowl = cone(at - UP * 0.1, at + UP * 0.02, radius * 0.8, radius, SINTER, 0.025).rough(0.014, (16, 16, 4))
    parts = [bowl.cut(ball(at + UP * 0.04, (radius * 0.8, radius * 0.8, 0.07))).painted(stain)]
    parts.append(cylinder(at - UP * 0.03, at + UP * 0.005, radius * 0.68, HOT_WATER))
    for bearing in bearings(chance, round(radius * 70)):
        lip = at + polar(bearing, radius * 0.84, -0.03)
        parts.append(limb(lip, lip - UP * chance.uniform(0.06, 0.2), 0.03, 0.01, SINTER))
    return parts


def _mound(chance: Random, height: float, radii: tuple[float, ...]) -> Model:
    """Flowstone under a basin, streaked where the water runs down."""
    course = (height - 0.06) / (len(radii) - 1)
    flows = []
    for index in range(len(radii) - 1):
        foot = UP * course * index + jitter(chance, 0.02) * (1, 1, 0)
        flow = cone(
            foot - UP * 0.03, foot + UP * course, radii[index] * 1.03, radii[index + 1] * 0.92, SINTER, 0.04
        )
        flows.append(flow.rough(0.032, (15, 15, 2.5)).soft(0.03))
    for bearing in (chance.uniform(0, 30), chance.uniform(90, 130)):
        top, foot = polar(bearing, radii[-1] * 0.8, height), polar(bearing + 10, radii[0] * 0.8)
        for colour, width in (("c8a050", 0.1), ("a86234", 0.055)):
            run = limb(top, foot, width * 0.6, width * 1.5, Material(colour, gloss=0.5)).rough(
                0.05, (24, 24, 2)
            )
            flows = [flow.painted(run) for flow in flows]
    return flows + _basin(chance, UP * height, radii[-1] * 1.05)


def vent(forms: tuple[Form, ...], chance: Random, variant: int) -> Model:
    height, radii = forms[variant]
    side = (-1) ** variant
    parts = _mound(chance, height, radii) + _basin(chance, seen(-0.24 * side, 0.2, 0.14), 0.17)
    if height < 1:
        return parts + _basin(chance, seen(0.25 * side, 0.05, 0.26), 0.13)
    parts += _basin(chance, seen(-0.17 * side, 0.1, height * 0.55), 0.13)
    return parts + place(_mound(chance, 0.5, (0.19, 0.13, 0.11)), shift(*seen(0.28 * side, 0.1, 0)))


def steam(forms: tuple[Form, ...], variant: int, phase: float) -> Sprite:
    """Soft puffs that swell and thin as they rise, each taking the place of the next by phase 1."""
    down, across = np.mgrid[-58:6, -26:34]
    density = np.zeros(down.shape)
    for puff in range(PUFFS):
        age = (puff + phase) / PUFFS
        x, y, radius = 9 * age**2 + 3 * math.sin(age * 9), -42 * age, 4.5 + 6 * age
        density += math.sin(math.pi * age**0.7) * np.exp(
            -((((across - x) ** 2 + (down - y) ** 2) / radius**2) ** 1.5)
        )
    pixels = np.full((*down.shape, 4), 248, np.uint8)
    pixels[..., 3] = np.rint(np.clip(density * 0.42, 0, 0.48) * 255)
    return Sprite(pixels, (26, 58 + round(forms[variant][0] / LEVEL_HEIGHT * LEVEL))).trimmed()


_CRUST = Foot(None, "ddd4be", 0.43)
PIECES = {
    name: Piece(
        partial(vent, forms), len(forms), foot=_CRUST, steam=partial(steam, forms), girth=1.12, lines=0.4
    )
    for name, forms in (("sinter_cone", CONES), ("sinter_chimney", CHIMNEYS))
}
