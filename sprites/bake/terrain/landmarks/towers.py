"""A sea stack's tower. It stands at the origin, and its arch comes down three tiles along +x."""

import math
from random import Random

import numpy as np

from sprites.bake.material import Material, Pattern, mix
from sprites.bake.pieces.layout import UP, bearings, polar
from sprites.bake.pieces.stone import block
from sprites.bake.pieces.undergrowth import OLIVE, tuft
from sprites.bake.shapes import Model, Part, ball, box, cone, place, plate
from sprites.bake.space import Floats, scale, shift, spin, vector
from sprites.bake.terrain.landmarks.surf import gull

HEIGHT = 6.2
CHALK = Material("fffaee", "d8c6a0", amount=0.28, frequency=(6, 6, 0.7), softness=0.45, grain=0.09, glow=0.2)
TURF = Material("4e7c38", "8aac50", amount=0.5, frequency=9.0, softness=0.4, grain=0.2)
WRACK = Material("2c3830", "4c5c30", amount=0.45, frequency=14.0, grain=0.2, gloss=0.4)
GUANO = Material("e8e6dc", grain=0.1)
# Along the arch: each shaft's place, its radius and its height.
ARCH = (
    *((0.8, 0.5, 4.2), (1.25, 0.44, 3.8), (1.7, 0.42, 3.7), (2.15, 0.42, 3.55)),
    *((2.6, 0.44, 3.3), (2.95, 0.44, 2.7), (3.2, 0.34, 1.3)),
)
TUNNEL = ball((1.75, 0, 0.6), (1.05, 9, 2.15)).rough(0.07, 3.5)


def tide_marked(part: Part, colour: str, reach: float = 0.36) -> Part:
    damp = box((0, 0, 0), (4, 4, reach), Material(mix(colour, "6a6448", 0.5), grain=0.15)).rough(0.07, 5.0)
    return part.painted(damp, box((0, 0, 0), (4, 4, reach * 0.53), WRACK).rough(0.04, 8.0))


def _chalk_shaft(chance: Random, foot: Floats, radius: float, height: float) -> Model:
    """A tapering prism under a cap of turf, with seams of flint through it."""
    top = foot * (0.9 if foot[0] < 0.7 else 1) + UP * height
    shaft = cone(foot - UP * 0.2, top, radius * 1.25, radius * 0.9, CHALK, 0.04).rough(0.05, (9, 9, 2.5))
    facets = block(chance, (0, 0, 0), (1, 1, 1), CHALK, 44).stretched(
        radius * 1.22, radius * 1.22, height * 1.45
    )
    shaft = shaft.clipped(facets.placed(shift(*foot + UP * height * 0.22)).rough(0.07, (3.5, 3.5, 3.2)))
    flints = [
        box((0, 0, z), (4, 4, 0.004), "a8a094").rough(0.03, 7.0).turned(4, -3)
        for z in np.arange(1.1, height, 0.9)
    ]
    scars = [
        block(
            chance,
            foot + polar(chance.uniform(0, 360), radius * 1.32, z),
            (radius * 0.6, radius * 0.6, 0.6),
            CHALK,
            9,
        )
        for z in np.arange(0.3, height - 0.3, 0.55)
    ]
    shaft = shaft.cut(*scars)
    parts = [tide_marked(shaft.painted(*flints), CHALK.colour, 0.55)]
    if height > 1.2:
        parts[0] = parts[0].painted(
            ball(top, (radius * 1.4, radius * 1.4, 0.13), TURF).rough(0.14, (10, 10, 2))
        )
        parts += tuft(chance, top + polar(chance.uniform(0, 360), radius * 0.5), OLIVE)
    return parts


def _basalt_shaft(chance: Random, foot: Floats, radius: float, height: float) -> Model:
    """A sheaf of six-sided columns, each broken off at its own height."""
    side, parts = radius * 0.46, []
    outline = [(side * math.cos(angle), side * math.sin(angle)) for angle in np.arange(6) * math.tau / 6]
    for at in (foot, *(foot + polar(bearing, side * 1.6) for bearing in range(30, 390, 60))):
        tall = height - chance.uniform(0, 0.5) * (at is not foot) * min(height / 2, 1)
        colour = mix("84828c", chance.choice(("a8a4a4", "45424e")), chance.uniform(0, 0.45))
        finish = Material(colour, mix(colour, "e3dcd2", 0.45), Pattern.TOP, 0.5, 8.0, 0.2, grain=0.12)
        column = (
            plate(outline, tall, finish).placed(shift(*at + UP * tall / 2) @ spin(roll=90)).rough(0.008, 7)
        )
        joints = [box(at + UP * z, (1, 1, 0.01), "38363f") for z in np.arange(chance.random(), tall, 0.8)]
        if tall > 1.5 and chance.random() < 0.5:
            joints.append(ball(at + UP * tall, (0.3, 0.3, 0.2), GUANO).rough(0.25, (22, 22, 1.2)))
        parts.append(tide_marked(column.painted(*joints), colour, 0.55))
    return parts


def tower(rock: str, arched: bool) -> Model:
    chance = Random(f"tower/{rock}")
    shaft = {"chalk": _chalk_shaft, "basalt": _basalt_shaft}[rock]
    shafts = [(vector((-0.08, 0, 0)), 0.7, HEIGHT)]
    for bearing, share in zip(
        bearings(chance, 7, 0.15), (0.88, 0.42, 0.7, 0.2, 0.79, 0.3, 0.56), strict=True
    ):
        shafts.append((polar(bearing, 0.84 - 0.38 * share), 0.28 + 0.2 * share, HEIGHT * share))
    parts = [part for each in shafts for part in shaft(chance, *each)]
    for foot, _, height in shafts[:4]:
        perch = shift(*foot * 0.9 + UP * (height + 0.06)) @ spin(yaw=chance.uniform(0, 360)) @ scale(1.1)
        parts += place(gull(None), perch)
    if not arched:
        return parts
    for x, radius, height in ARCH:
        parts += shaft(chance, vector((x, chance.uniform(-0.04, 0.04), 0)), radius, height)
    return [part.cut(TUNNEL) for part in parts]
