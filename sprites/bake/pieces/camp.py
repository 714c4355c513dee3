"""What people pitch, build and store out of doors. A front faces +y."""

import math
from random import Random

from sprites.bake.material import Material, Pattern, mix
from sprites.bake.pieces.fire import IRON
from sprites.bake.pieces.layout import UP, polar
from sprites.bake.pieces.piece import Piece
from sprites.bake.pieces.stone import CREVICE, tinted
from sprites.bake.pieces.undergrowth import OLIVE, Foot
from sprites.bake.shapes import Model, ball, box, cylinder, limb, mirrored, place, plate, torus
from sprites.bake.space import scale, shift, spin

BEAM = "6b4a30"
GLOOM = "241e26"


def timber(chance: Random, colour: str, grain: tuple[float, float, float] = (4.0, 34.0, 34.0)) -> Material:
    """Return one board's finish; `grain` is lowest along its length."""
    own = mix(colour, chance.choice(("e0c088", "5a4030")), chance.uniform(0, 0.25))
    return Material(own, mix(own, "4a3226", 0.28), amount=0.35, frequency=grain, softness=0.2)


def _crate(chance: Random, half: float) -> Model:
    parts = [box(UP * half, (half * 0.9,) * 3, GLOOM)]
    rail = half * 0.16
    for side in range(4):
        face = [
            box(
                (0, half * 0.9, half * (1 + row * 0.6)),
                (half * 0.9, 0.01, half * 0.285),
                timber(chance, "a87c48"),
            )
            for row in (-1, 0, 1)
        ]
        face += [
            box((0, half - rail, z), (half, rail, rail), timber(chance, "c49a5e"))
            for z in (rail, 2 * half - rail)
        ]
        face.append(box((half - rail, half - rail, half), (rail * 1.05, rail * 1.05, half), "b88e54"))
        face.append(
            box((0, half * 0.94, half), (half * 1.15, 0.012, rail), timber(chance, "c49a5e")).turned(pitch=45)
        )
        parts += place(face, spin(yaw=90 * side))
    lid = [(0, row * half * 0.5, half * 1.92) for row in (-1, 0, 1)]
    return parts + [box(at, (half * 0.9, half * 0.235, 0.01), timber(chance, "b08650")) for at in lid]


def _sack() -> Model:
    cloth = Material("c4ae80", grain=0.15)
    return [
        ball(UP * 0.11, (0.15, 0.135, 0.15), cloth).rough(0.012, (14, 14, 4)).soft(0.05),
        limb(UP * 0.24, UP * 0.31, 0.03, 0.048, cloth).rough(0.012, 30.0).soft(0.03),
        torus(UP * 0.265, 0.04, 0.011, BEAM),
    ]


def crates(chance: Random, variant: int) -> Model:
    # Each crate's half size, where it stands, and how it is turned.
    stacks = (
        ((0.235, (-0.14, -0.12, 0), 4), (0.15, (0.27, 0.14, 0), -14)),
        ((0.17, (-0.2, -0.12, 0), -5), (0.17, (0.18, -0.14, 0), 6), (0.125, (0, -0.13, 0.34), 24)),
    )[variant]
    parts = [p for half, at, yaw in stacks for p in place(_crate(chance, half), shift(*at) @ spin(yaw=yaw))]
    return parts + place(_sack(), shift(-0.12, 0.26, 0))


def _barrel(chance: Random) -> Model:
    """An upright barrel about its own middle."""
    half, belly = 0.25, 0.2
    body = ball((0, 0, 0), (belly, belly, 0.41), timber(chance, "a87844", (30.0, 30.0, 3.0)))
    body = body.clipped(box((0, 0, 0), (1, 1, half)))
    body = body.cut(*(cylinder(UP * end * (half - 0.025), UP * end, 0.135) for end in (1, -1)))
    seams = [
        box((0, 0, 0), (0.3, 0.004, half - 0.005), "59402c").turned(yaw=yaw) for yaw in range(0, 180, 30)
    ]
    lids = [
        cylinder(UP * end * (half - 0.04), UP * end * (half - 0.02), 0.137, timber(chance, "bd9358"))
        for end in (1, -1)
    ]
    steel = Material("70727c", metal=0.5)
    hoops = [
        cylinder(UP * (z - 0.016), UP * (z + 0.016), belly * math.sqrt(1 - (z / 0.41) ** 2) + 0.008, steel)
        for z in (-0.19, -0.08, 0.08, 0.19)
    ]
    return [body.painted(*seams), *lids, *hoops]


def barrels(chance: Random, variant: int) -> Model:
    poses = [shift(-0.2, -0.17, 0.25), shift(0.21, -0.15, 0.225) @ scale(0.9)]
    poses.append(
        shift(0, 0.23, 0.17) @ spin(pitch=90, yaw=12) @ scale(0.86)
        if variant
        else shift(-0.02, 0.21, 0.2) @ scale(0.8)
    )
    return [part for pose in poses for part in place(_barrel(chance), pose)]


def tent(_chance: Random, variant: int) -> Model:
    canvas, trim = (("dccba0", "a8503a"), ("8f9c68", "5c6644"))[variant]
    cloth = Material(canvas, mix(canvas, "6a5a44", 0.2), frequency=(3.0, 9.0, 3.0), softness=0.4, grain=0.05)
    outline = [(-0.45, 0), (-0.42, 0.34), (-0.19, 0.7), (0, 1.12), (0.19, 0.7), (0.42, 0.34), (0.45, 0)]
    doorway = plate([(-0.22, -0.1), (-0.17, 0.3), (0, 0.8), (0.17, 0.3), (0.22, -0.1)], 0.5, GLOOM).placed(
        shift(y=0.42)
    )
    bands = [box((0, y, 0.6), (1, 0.035, 1), trim) for y in (-0.24, 0, 0.24)]
    body = (
        plate(outline, 0.8, cloth)
        .rough(0.012, (3, 13, 3))
        .painted(*bands, box(UP * 0.34, (1, 1, 0.022), trim))
    )
    parts = [
        body.cut(doorway),
        box((0, 0.17, 0.3), (0.2, 0.02, 0.3), GLOOM),
        box((0, 0.25, 0), (0.2, 0.1, 0.01), GLOOM),
    ]
    parts += mirrored(
        limb((0, 0.42, 0), (0, 0.42, 1.24), 0.018, 0.016, BEAM), ball((0, 0.42, 1.25), 0.03, "d0a44c")
    )
    parts.append(limb((0, -0.45, 1.12), (0, 0.45, 1.12), 0.022, 0.022, BEAM))
    for side in (1, -1):
        flap = limb((side * 0.03, 0.41, 0.78), (side * 0.23, 0.42, 0.25), 0.015, 0.045, canvas)
        parts += [flap, limb((side * 0.23, 0.42, 0.25), (side * 0.26, 0.42, 0.02), 0.025, 0.045, canvas)]
        parts += mirrored(limb((side * 0.42, 0.38, 0.35), (side * 0.5, 0.46, 0), 0.008, 0.008, "c9b88c"))
    pennant = plate([(0, 1.4), (0.26, 1.33), (0, 1.26)], 0.014, "c8442e").placed(shift(y=-0.42))
    return [*parts, limb((0, -0.42, 1.2), (0, -0.42, 1.42), 0.011, 0.011, BEAM), pennant]


def _thatch(chance: Random) -> Model:
    parts = []
    for side in (1, -1):
        for course in range(4):
            for y in range(-5, 6):
                top = (side * (0.02 + 0.115 * course), y * 0.088, 1.3 - 0.135 * course)
                drop = chance.uniform(0.95, 1.15)
                eave = (top[0] + side * 0.15 * drop, top[1], top[2] - 0.135 * drop)
                parts.append(limb(top, eave, 0.045, 0.054, timber(chance, "c4a058", (44.0, 44.0, 3.0))))
    return [
        *parts,
        limb((0, -0.46, 1.33), (0, 0.46, 1.33), 0.06, 0.06, timber(chance, "96763f", (9.0, 9.0, 30.0))),
    ]


def hut(chance: Random, _variant: int) -> Model:
    daub = Material("e0d2b0", "c4b08a", Pattern.NOISE, 0.3, 6.0, 0.3, grain=0.06)
    parts = [
        plate([(-0.39, 0), (-0.39, 0.82), (0, 1.26), (0.39, 0.82), (0.39, 0)], 0.78, daub),
        *_thatch(chance),
    ]
    for side in range(4):
        face = [
            box((x * 0.16, 0.38, z), (0.078, 0.04, 0.052), tinted(chance, "969088", 0.3), 0.02)
            for x in range(-2, 3)
            for z in (0.05, 0.155)
        ]
        face += [
            box((0.385, 0.385, 0.42), (0.035, 0.035, 0.42), BEAM),
            box((0, 0.39, 0.8), (0.4, 0.02, 0.028), BEAM),
        ]
        if side:
            face += [
                box((0, 0.39, 0.5), (0.12, 0.018, 0.12), BEAM),
                box((0, 0.395, 0.5), (0.09, 0.018, 0.09), Material("f2b84e", glow=0.7)),
            ]
            face += [box((0, 0.41, 0.5), half, BEAM) for half in ((0.01, 0.01, 0.1), (0.1, 0.01, 0.01))]
        else:
            face.append(box((0, 0.4, 0.35), (0.19, 0.028, 0.35), BEAM))
            face += [
                box((x * 0.1, 0.42, 0.33), (0.047, 0.02, 0.33), timber(chance, "9c6c3c", (34.0, 34.0, 4.0)))
                for x in (-1, 0, 1)
            ]
            face += [box((0, 0.44, z), (0.14, 0.006, 0.014), IRON) for z in (0.15, 0.52)]
        face += [box((0, 0.39, 1.0), (0.022, 0.02, 0.2), BEAM)] if side % 2 == 0 else []
        parts += place(face, spin(yaw=90 * side))
    stack = [
        box((0.2, -0.2, 1.1 + 0.1 * i), (0.085, 0.085, 0.05), tinted(chance, "969088", 0.3), 0.02)
        for i in range(4)
    ]
    return [*parts, *stack, cylinder(polar(-45, 0.283, 1.4), polar(-45, 0.283, 1.455), 0.05, CREVICE)]


PIECES = {
    "crates": Piece(crates, 2, 4),
    "barrels": Piece(barrels, 2, 4),
    "tent": Piece(tent, 2, 4),
    "hut": Piece(hut, 1, 4, foot=Foot(OLIVE, radius=0.5), lines=0.4),
}
