"""Small models that both props and missiles are made of."""

import math
from random import Random

from sprites.bake.material import Material
from sprites.bake.pieces.layout import GOLDEN_ANGLE, UP, dome, polar
from sprites.bake.shapes import Model, ball, box, chain, cone, cylinder, limb, place, plate, torus
from sprites.bake.space import Point, shift, spin, vector
from sprites.bake.terrain.ways.paints import ACCENT, ROPE

IRON = Material("3c3b46", metal=0.5, gloss=0.4, glow=0.15)
STEEL = Material("c3c9d4", metal=0.5, glow=0.35)
RED = Material("d2352a", "b02820", amount=0.3, softness=0.4, glow=0.35)
BONE = Material("f2e7cc", glow=0.35)
STONE = Material("c4b9a6", "9c9184", amount=0.4, frequency=5, softness=0.3, grain=0.16, glow=0.18)
SILK = Material("f4f6f0", glow=0.7)
STAVES = Material("b8402a", "963020", frequency=(30, 30, 3), softness=0.3, grain=0.1, glow=0.28)
KEG_RADIUS = 0.24
KEG_HALF_HEIGHT = 0.28
FUSE_END = (0.09, -0.09, 0.46)


def keg(fused: bool = False) -> Model:
    """An upright powder keg about its own middle, with a flame on a yellow diamond on two sides."""
    half, length = KEG_HALF_HEIGHT, 0.48
    body = ball((0, 0, 0), (KEG_RADIUS, KEG_RADIUS, length), STAVES).clipped(box((0, 0, 0), (1, 1, half)))
    body = body.cut(*(cylinder(UP * end * (half - 0.03), UP * end, 0.165) for end in (1, -1)))
    seams = [
        box((0, 0, 0), (0.3, 0.004, half - 0.005), "5c1c16").turned(yaw=yaw) for yaw in range(15, 180, 30)
    ]
    diamond = plate([(0, 0.17), (0.15, 0), (0, -0.17), (-0.15, 0)], 1, Material("ffd23c", glow=0.6))
    tongues = [
        (0, -0.085),
        (0.05, -0.06),
        (0.062, 0),
        (0.035, 0.03),
        (0.005, 0.11),
        (-0.025, 0.02),
        (-0.05, 0.045),
        (-0.062, -0.02),
        (-0.045, -0.065),
    ]
    sign = place([diamond, plate(tongues, 1, "1e1418")], spin(yaw=-45))
    lids = [
        cylinder(
            UP * end * (half - 0.05),
            UP * end * (half - 0.025),
            0.167,
            Material("c89a5c", grain=0.15, glow=0.2),
        )
        for end in (1, -1)
    ]
    bungs = [cylinder(UP * end * (half - 0.03), UP * end * (half - 0.005), 0.05, IRON) for end in (1, -1)]
    hoops = [
        cylinder(
            UP * (z - 0.022), UP * (z + 0.022), KEG_RADIUS * math.sqrt(1 - (z / length) ** 2) + 0.012, IRON
        )
        for z in (-0.2, 0.2)
    ]
    fuse = chain([UP * half, (0.01, -0.01, 0.39), FUSE_END], 0.022, 0.018, ROPE) if fused else []
    return [body.painted(*seams, *sign), *lids, *bungs, *hoops, *fuse]


def spark(at: Point, size: float, phase: float) -> Model:
    """The burning end of a fuse."""
    parts = [ball(at, size * 0.36, Material("fff6c8", glow=1))]
    for n, way in enumerate(dome(Random(round(phase * 64)), 9, -0.5)):
        tip = vector(at) + way * size * (0.7 + 0.5 * ((n * 0.4 + phase) % 1))
        parts.append(limb(at, tip, size * 0.2, size * 0.05, Material(("ffd84a", "ff9a26")[n % 2], glow=1)))
    return parts


def caltrop(size: float) -> Model:
    """Four spikes, about their middle, with one pointing up."""
    tips = [UP, *(polar(bearing, 0.94, -0.33) for bearing in (0, 120, 240))]
    return [
        ball((0, 0, 0), size * 0.27, IRON),
        *(limb((0, 0, 0), tip * size, size * 0.2, size * 0.04, STEEL) for tip in tips),
    ]


def jaws(radius: float, lift: float) -> Model:
    """A jaw trap hinged along x, with each jaw raised by `lift` degrees."""
    bow = torus((0, 0, 0), radius, radius * 0.11, IRON).clipped(box((0, 1, 0), (1, 1, 1)))
    teeth = [
        cone(
            polar(bearing, radius), polar(bearing, radius * 0.88, radius * 0.42), radius * 0.14, 0.004, STEEL
        )
        for bearing in range(18, 180, 24)
    ]
    jaw = place([bow, *teeth], spin(roll=-lift))
    bar = box((0, 0, 0), (radius * 1.3, radius * 0.1, radius * 0.05), IRON)
    return [
        *jaw,
        *place(jaw, spin(yaw=180)),
        bar,
        cylinder((0, 0, 0), UP * radius * 0.14, radius * 0.38, ACCENT),
    ]


def strewn(model: Model, count: int, reach: float, z: float) -> Model:
    """Copies spread evenly over a disc, each turned its own way."""
    spots = [polar(n * GOLDEN_ANGLE, reach * math.sqrt((n + 0.3) / count), z) for n in range(count)]
    return [part for n, spot in enumerate(spots) for part in place(model, shift(*spot) @ spin(yaw=47 * n))]
