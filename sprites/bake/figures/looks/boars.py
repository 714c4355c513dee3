"""The Mirefolk's boars."""

from dataclasses import replace

from sprites.bake.figures import paints as p
from sprites.bake.figures.beast import Beast, Leg
from sprites.bake.material import Finish, Material, Pattern
from sprites.bake.shapes import Model, Part, ball, box, chain, cone, cylinder, limb, mirrored, place, plate
from sprites.bake.space import shift, spin

_SHAG = (9, 30, 30)
_SNOUT = "d08a78"


def _head(hide: Finish, tusk: float, *marks: Part) -> Model:
    nostrils = mirrored(ball((0.28, 0.028, -0.045), (0.03, 0.015, 0.022), p.BLACK))
    curve = [(0, 0, 0), (0.05, 0.07, 0.01), (0.1, 0.1, 0.09), (0.08, 0.09, 0.19)]
    tusks = chain([(x * tusk, y * tusk, z * tusk) for x, y, z in curve], 0.032 * tusk**0.5, 0.006, p.WHITE)
    return [
        ball((0, 0, 0.01), (0.16, 0.14, 0.15), hide).painted(*marks).soft(0.03),
        limb((0.06, 0, -0.01), (0.21, 0, -0.04), 0.1, 0.064, hide).painted(*marks).soft(0.03),
        cylinder((0.23, 0, -0.04), (0.285, 0, -0.048), 0.068, _SNOUT, 0.015).painted(*nostrils),
        *mirrored(
            *place(tusks, shift(0.16, 0.06, -0.07)),
            cone((-0.04, 0.09, 0.1), (-0.07, 0.19, 0.22), 0.06, 0.006, p.SOOT).stretched(x=0.55),
            ball((0.115, 0.08, 0.065), (0.026, 0.026, 0.018), p.FLAME),
        ),
    ]


def _boar(hide: Finish, bristles: Finish, tusk: float, *marks: Part) -> Beast:
    ridge = (
        (0.22, 0.19, 0.12),
        (0.13, 0.24, 0.15),
        (0.03, 0.24, 0.14),
        (-0.07, 0.2, 0.11),
        (-0.17, 0.15, 0.08),
    )
    trunk = [ball((0.08, 0, 0.04), (0.23, 0.2, 0.245), hide), ball((-0.15, 0, 0), (0.2, 0.17, 0.18), hide)]
    return Beast(
        height=0.33,
        body=[
            *(part.rough(0.008, _SHAG).painted(*marks).soft(0.045) for part in trunk),
            *(limb((x, 0, z), (x - 0.05, 0, z + rise), 0.06, 0.01, bristles) for x, z, rise in ridge),
        ],
        neck=(0.29, 0, 0.01),
        head=_head(hide, tusk, box((0.1, 0, 0.1), (0.14, 0.028, 0.12), p.OCHRE)),
        jaw=[limb((0.04, 0, -0.09), (0.2, 0, -0.11), 0.065, 0.036, hide)],
        rump=(-0.33, 0, 0.06),
        tail=[
            *chain([(0, 0, 0), (-0.06, 0, 0.05), (-0.07, 0.03, 0.12)], 0.02, 0.016, hide),
            ball((-0.07, 0.03, 0.14), 0.034, bristles),
        ],
        legs=[
            Leg(
                (0.14, 0.12, -0.08),
                (0.16, 0.14),
                0.115,
                (-1, 0, 0),
                (0.085, 0.052, 0.036),
                hide,
                p.SOOT,
                0.04,
            ),
            Leg(
                (-0.2, 0.1, -0.06),
                (-0.23, 0.13),
                0.125,
                (1, 0.1, 0),
                (0.095, 0.05, 0.034),
                hide,
                p.SOOT,
                0.04,
            ),
        ],
        size=1.2,
        portrait_span=0.62,
    )


def war_boar() -> Beast:
    bars = [box((x, 0, 0.08), (0.02, 0.4, 0.17), p.OCHRE).turned(pitch=-14) for x in (0.14, -0.2)]
    boar = _boar("70503c", p.OCHRE, 1.0, *bars)
    mat = ball((0.0, 0, 0.03), (0.4, 0.225, 0.255), p.REED).rough(0.01, (40, 4, 4))
    mat = mat.clipped(box((-0.03, 0, 0.15), (0.1, 0.3, 0.22))).painted(
        box((0, 0, -0.07), (0.3, 0.3, 0.04), p.BONE)
    )
    return replace(boar, body=[*boar.body, mat])


def _spear(length: float, rag: Finish | None) -> Model:
    shaft = cylinder((0, 0, 0.1), (0, 0, length), 0.015, p.TAN)
    splinter = cone((0.005, 0, length - 0.01), (0.02, 0, length + 0.06), 0.014, 0, p.BONE)
    tatter = [(0, 0), (-0.16, -0.04), (-0.09, -0.07), (-0.14, -0.13), (0, -0.11)]
    return [shaft, splinter, *([plate(tatter, 0.016, rag).placed(shift(z=length - 0.02))] if rag else [])]


def old_tusker() -> Beast:
    hide = Material("5c4a44", "8a7c72", amount=0.3, frequency=_SHAG)
    scars = [box((x, 0, 0), (0.009, 0.4, 0.11), p.PINK).turned(pitch=28) for x in (-0.2, -0.14, -0.08)]
    boar = _boar(
        hide, "d8d0c4", 1.4, *scars, box((0.13, 0, 0), (0.024, 0.4, 0.16), p.OCHRE).turned(pitch=-14)
    )
    moss = Material("5f8034", "9cb848", Pattern.TOP, amount=0.4, grain=0.25)
    clumps = [
        ball(at, (0.12, 0.1, 0.07), moss).rough(0.018, 24)
        for at in ((0.05, 0.09, 0.21), (0, -0.09, 0.2), (-0.19, 0.05, 0.14), (-0.16, -0.07, 0.13))
    ]
    stuck = (
        (0.08, 24, -6, 0.62, p.RED),
        (-0.02, -26, -14, 0.56, None),
        (-0.14, 10, -30, 0.54, p.OCHRE),
        (-0.1, -48, -20, 0.42, None),
    )
    spears = [
        part
        for x, roll, pitch, length, rag in stuck
        for part in place(_spear(length, rag), shift(x, 0, 0.04) @ spin(roll=roll, pitch=pitch))
    ]
    return replace(boar, body=[*boar.body, *clumps, *spears], size=1.74, portrait_span=0.68)
