"""What the left hand carries. The grip is at the origin, with +z up and +x ahead."""

import math
from itertools import pairwise

from sprites.bake.figures import paints as p
from sprites.bake.figures.loads import barrel, company_mark, spark
from sprites.bake.figures.rig import Bone, Outfit
from sprites.bake.figures.weapons import rod
from sprites.bake.shapes import Part, ball, box, chain, cylinder, limb, mirrored, place, plate, torus
from sprites.bake.space import shift, spin, vector


def _carried(*parts: Part) -> Outfit:
    return {Bone.OFF_HAND: list(parts)}


def slow_match() -> Outfit:
    cord = chain([(0, 0, 0.2), (0.02, -0.04, 0.28), (0.02, -0.08, 0.3)], 0.016, 0.014, p.ROPE)
    return _carried(*rod(-0.12, 0.22, 0.018, p.DARK_WOOD), *cord, *spark((0.02, -0.08, 0.31)))


def rope_coil() -> Outfit:
    turns = (torus((0, 0, -0.16), 0.14, 0.022, p.ROPE).turned(pitch=90, yaw=yaw) for yaw in (-26, 0, 26))
    return _carried(*(turn.stretched(z=1.2) for turn in turns))


def great_shield() -> Outfit:
    peak = [(0, 0.2), (0.32, -0.1), (0.24, -0.22), (0, 0.02), (-0.24, -0.22), (-0.32, -0.1)]
    face = ball((0.07, 0, 0), (0.06, 0.37, 0.37), p.BLUE).painted(
        plate(peak, 0.4, p.CREAM).placed(spin(yaw=90)), box((-0.04, 0, 0), (0.1, 0.4, 0.4), p.WOOD)
    )
    return _carried(face, torus((0.07, 0, 0), 0.365, 0.026, p.BRASS).turned(pitch=90))


def pavise() -> Outfit:
    """Three panels, bent back so that it has some breadth from the side too."""
    frame = [box((0, 0, z), (0.2, 0.5, 0.05), p.BLACK_IRON) for z in (-0.5, 0.5)]
    back = box((-0.05, 0, 0), (0.045, 0.5, 0.46), p.DARK_WOOD)
    slit = box((0, 0, 0.35), (0.2, 0.11, 0.02), p.BLACK)
    middle = box((0, 0, 0), (0.026, 0.2, 0.5), p.RUST_RED).painted(*company_mark(0.13), back, slit, *frame)
    wing = box((0, 0.075, 0), (0.026, 0.085, 0.5), p.RUST_RED).painted(back, *frame)
    edge = box((0, 0.16, 0), (0.034, 0.022, 0.505), p.BLACK_IRON)
    studs = [ball((0.026, y, z), 0.02, p.BRONZE) for y in (-0.13, 0, 0.13) for z in (-0.47, 0.47)]
    wings = mirrored(*place([wing, edge], shift(y=0.2) @ spin(yaw=38)))
    return _carried(*place([middle, *wings, *studs], shift(0.1, 0.06, -0.07)))


def rammer() -> Outfit:
    sponge = cylinder((0, 0, 0.26), (0, 0, 0.44), 0.07, p.BONE, 0.03).rough(0.008, 30)
    return _carried(*rod(-0.46, 0.3, 0.02, p.WOOD), sponge)


def ladder() -> Outfit:
    rail = box((0, 0.15, 0.4), (0.028, 0.022, 0.92), p.WOOD).painted(
        box((0, 0, 1.3), (0.1, 0.3, 0.14), p.RUST_RED)
    )
    hook = chain([(0, 0.15, 1.3), (0.07, 0.15, 1.39), (0.15, 0.15, 1.3)], 0.024, 0.012, p.BLACK_IRON)
    rungs = [cylinder((0, -0.15, z), (0, 0.15, z), 0.021, p.TAN) for z in (0.22 * n - 0.36 for n in range(8))]
    return _carried(*place([*mirrored(rail, *hook), *rungs], shift(y=-0.15)))


def musket_rest() -> Outfit:
    prong = chain([(0, 0, 0.13), (0, 0.065, 0.19), (0, 0.07, 0.3)], 0.02, 0.012, p.RUST)
    return _carried(*rod(-0.58, 0.14, 0.018, p.DARK_WOOD), *mirrored(*prong))


def lit_keg() -> Outfit:
    fuse = chain([(0, 0, 0.18), (0, 0.03, 0.26), (0, -0.02, 0.31)], 0.014, 0.012, p.ROPE)
    keg = [*barrel(0.185, 0.19, p.BLACK_IRON, p.RUST_RED), *fuse, *spark((0, -0.02, 0.32))]
    return _carried(*place(keg, shift(0, -0.03, 0.23) @ spin(roll=-10)))


def drumstick() -> Outfit:
    return _carried(
        limb((0, 0, -0.05), (0.1, 0, 0.2), 0.016, 0.014, p.WOOD), ball((0.11, 0, 0.22), 0.045, p.BONE)
    )


def net() -> Outfit:
    """It hangs as a fan, bellied so that it shows from the side."""
    rim = [
        vector((0.26 * math.cos(a * 2.6) - 0.1, 0.72 * math.sin(a) - 0.12, -0.78 * math.cos(a)))
        for a in (0.2 * n - 0.7 for n in range(6))
    ]
    cords = [limb((0, 0, 0), end, 0.012, 0.012, p.ROPE) for end in rim]
    mesh = [
        limb(a * share, b * share, 0.011, 0.011, p.ROPE)
        for a, b in pairwise(rim)
        for share in (0.4, 0.6, 0.8, 0.97)
    ]
    return _carried(*cords, *mesh, *(ball(end * 1.04, 0.046, p.OCHRE) for end in rim))
