"""The pieces that burn."""

import math
from functools import partial
from random import Random

from sprites.bake.material import Material, Pattern
from sprites.bake.pieces.layout import GOLDEN_ANGLE, UP, bearings, curve, dome, polar, seen
from sprites.bake.pieces.piece import Piece
from sprites.bake.pieces.stone import block, tinted
from sprites.bake.shapes import Model, ball, box, chain, cylinder, limb, torus

IRON = Material("4c4a54", metal=0.6)
EMBERS = Material("33282a", "f2701e", amount=0.5, frequency=26.0, softness=0.12, glow=0.7)
# From the outside in: each sheet of flame's colour, size, and how far it stands towards the viewer.
FLAME_LAYERS = (("e23f14", 1.0, 0.0), ("fb8c1a", 0.76, 0.045), ("ffdc5a", 0.48, 0.09))


def flames(floor: float, height: float, phase: float) -> Model:
    """Tongues of fire and sparks, which return to the same shape at phase 1."""
    parts = []
    for index, (right, share) in enumerate(((0, 1.0), (-0.085, 0.66), (0.09, 0.74), (0.03, 0.5))):
        beat = math.tau * (phase + index * 0.37)
        tall = height * share * (1 + 0.2 * math.sin(beat) + 0.08 * math.sin(2 * beat + index))
        for colour, size, near in FLAME_LAYERS:
            path = [
                seen(right * (1 + 0.3 * t) + 0.04 * t * math.sin(beat - 5 * t), near, floor + t * tall * size)
                for t in (0, 0.33, 0.66, 1)
            ]
            parts += chain(path, 0.095 * size * share**0.5, 0.006, Material(colour, glow=0.92))
    for index in range(3):
        age = (phase + index / 3) % 1
        at = polar(index * GOLDEN_ANGLE + 90 * age, 0.12, floor + height * (0.7 + 0.65 * age))
        parts.append(ball(at, 0.016 - 0.01 * age, Material("ffb83c", glow=1.0)))
    return parts


def campfire(chance: Random, _variant: int) -> Model:
    charred = Material("8a6444", "2e2626", Pattern.RISE, 0.45, softness=0.2, grain=0.2)
    parts = [ball((0, 0, 0), (0.3, 0.3, 0.06), EMBERS).rough(0.015, 22.0)]
    for bearing in bearings(chance, 10, 0.1):
        parts.append(
            block(
                chance, polar(bearing, 0.35, 0.05), (0.125, 0.105, 0.115), tinted(chance, "989288", 0.3), 14
            )
        )
    for bearing in bearings(chance, 6, 0.15):
        parts.append(
            cylinder(polar(bearing, 0.26, 0.04), polar(bearing + 30, 0.07, 0.15), 0.042, charred, 0.012)
        )
    for x in (-0.44, 0.44):
        parts.append(limb((x, 0, 0), (x, 0, 0.48), 0.024, 0.02, "8a6444"))
        parts += [limb((x, 0, 0.47), (x, y, 0.56), 0.018, 0.013, "8a6444") for y in (-0.05, 0.05)]
    return [*parts, limb((-0.49, 0, 0.52), (0.49, 0, 0.52), 0.016, 0.016, IRON)]


def brazier(chance: Random, _variant: int) -> Model:
    bronze = Material("a87838", metal=0.7)
    parts = [
        box((0, 0, 0.035), (0.33, 0.33, 0.035), tinted(chance, "8f8a8c"), 0.015),
        ball(UP * 0.44, (0.28, 0.28, 0.2), IRON).cut(box(UP * 0.64, (0.4, 0.4, 0.2))),
        torus(UP * 0.44, 0.275, 0.028, bronze),
        torus(UP * 0.19, 0.16, 0.016, bronze),
    ]
    for bearing in range(0, 360, 90):
        leg = curve(polar(bearing, 0.27, 0.09), polar(bearing, 0.06, 0.18), polar(bearing, 0.28, 0.42))
        parts += [
            *chain(leg, 0.034, 0.026, bronze),
            limb(leg[-1], polar(bearing, 0.32, 0.53), 0.028, 0.008, bronze),
        ]
    return parts + [
        block(chance, UP * 0.44 + way * (0.2, 0.2, 0.04), (0.07, 0.06, 0.05), EMBERS, 10)
        for way in dome(chance, 16)
    ]


PIECES = {
    "campfire": Piece(campfire, turns=4, flames=partial(flames, 0.19, 0.4)),
    "brazier": Piece(brazier, flames=partial(flames, 0.52, 0.3)),
}
