"""Tools and improvised weapons for the right hand, laid out as `weapons` are."""

import math

from sprites.bake.figures import paints as p
from sprites.bake.figures.loads import smoke
from sprites.bake.figures.weapons import Weapon, burst, hilt, rod, slash, thrust
from sprites.bake.material import Material
from sprites.bake.shapes import Model, ball, box, chain, cone, crag, cylinder, limb, place, plate, torus
from sprites.bake.space import Floats, shift, spin

_TIES = Material(p.OCHRE)


def slack_line(start: Floats, end: Floats) -> Model:
    points = [start + (end - start) * n / 6 - (0, 0, 0.26 * math.sin(math.pi * n / 6)) for n in range(7)]
    return chain(points, 0.013, 0.013, p.ROPE)


def gaff() -> Weapon:
    bend = [
        (0.17 - 0.17 * math.cos(a), 0, 1.26 + 0.19 * math.sin(a)) for a in (0, 0.6, 1.2, 1.8, 2.4, 3, 3.6)
    ]
    hook = chain([(0, 0, 1.08), *bend, (0.25, 0, 1.08)], 0.046, 0.014, p.EDGE)
    parts = [*rod(-0.6, 1.1, 0.023, p.WOOD), *rod(0.98, 1.1, 0.04, p.BRASS), *rod(0.72, 0.9, 0.031, p.BLUE)]
    return Weapon([*parts, *hook], thrust(1.4))


def harpoon() -> Weapon:
    barbs = [(-0.03, 0.55), (-0.04, 0.86), (0, 1.06), (0.15, 0.8), (0.04, 0.85), (0.15, 0.66), (0.04, 0.71)]
    head = plate([*barbs, (0.14, 0.53), (0.03, 0.57)], 0.045, Material(p.BONE, glow=0.25), 0.03)
    float_ = ball((0, 0, -0.56), (0.075, 0.075, 0.1), p.OCHRE)
    parts = [*rod(-0.5, 0.6, 0.022, p.DARK_WOOD), *rod(0.44, 0.56, 0.036, _TIES), head, float_]
    return Weapon(parts, thrust(1.06), line=0.46)


def bone_knife() -> Weapon:
    edge = [(0.04, 0.06), (0.07, 0.24), (-0.04, 0.46), (-0.02, 0.22), (-0.03, 0.06)]
    return Weapon([*hilt(0.03, _TIES), plate(edge, 0.034, Material(p.BONE, glow=0.3), 0.04)], slash(0.46))


def blowpipe() -> Weapon:
    ties = [part for z in (0.42, 0.74) for part in rod(z, z + 0.07, 0.034, _TIES)]
    tassel = limb((0.03, 0, 1.06), (0.17, 0, 0.98), 0.014, 0.036, p.RED)
    pipe = [*rod(-0.14, 1.2, 0.024, p.BUFF), cone((0, 0, 1.1), (0, 0, 1.22), 0.026, 0.044, p.BONE)]
    dart = [limb((0, 0, 1.28), (0, 0, 1.56), 0.004, 0.02, p.STREAK), ball((0, 0, 1.3), 0.055, p.VAPOUR)]
    return Weapon([*pipe, *ties, tassel], dart)


def pickaxe() -> Weapon:
    spike = chain([(0, 0, 0.5), (0.14, 0, 0.48), (0.28, 0, 0.39)], 0.045, 0.008, p.RUST)
    parts = [*rod(-0.12, 0.55, 0.024, p.WOOD), *spike, *place(spike, spin(yaw=180))]
    return Weapon([*parts, box((0, 0, 0.5), (0.045, 0.045, 0.055), p.BLACK_IRON)], slash(0.56))


def sledge() -> Weapon:
    head = box((0, 0, 0.8), (0.23, 0.11, 0.12), p.BLACK_IRON, 0.02)
    faces = [box((x, 0, 0.8), (0.035, 0.128, 0.138), p.RUST, 0.02) for x in (-0.22, 0.22)]
    banded = head.painted(box((0, 0, 0.8), (0.06, 0.2, 0.2), p.RUST_RED))
    return Weapon([*rod(-0.42, 0.8, 0.03, p.DARK_WOOD), banded, *faces], slash(0.92))


def stone_maul() -> Weapon:
    daub = box((0, 0, 0.5), (0.045, 0.4, 0.4), p.RED)
    head = crag((0, 0, 0.5), (0.27, 0.19, 0.2), p.STONE, 5).painted(daub)
    return Weapon([limb((0, 0, -0.28), (0, 0, 0.7), 0.03, 0.045, p.DARK_WOOD), head], slash(0.68))


def bone_club() -> Weapon:
    knuckles = [ball((x, 0, 0.44), 0.07, p.BONE) for x in (-0.045, 0.045)]
    shaft = [limb((0, 0, -0.09), (0, 0, 0.42), 0.026, 0.048, p.BONE), *rod(0.2, 0.28, 0.05, p.RED)]
    return Weapon([*shaft, *knuckles, cone((0.08, 0, 0.44), (0.22, 0, 0.46), 0.04, 0, p.RUST)], slash(0.52))


def hand_cannon() -> Weapon:
    barrel = cone((-0.04, 0, 0.04), (-0.04, 0, 0.58), 0.065, 0.085, p.BRONZE, 0.02)
    rings = [torus((-0.04, 0, z), r, 0.02, p.BLACK_IRON) for z, r in ((0.1, 0.066), (0.34, 0.076))]
    bore = cylinder((-0.04, 0, 0.48), (-0.04, 0, 0.7), 0.055, p.BLACK)
    parts = [barrel.painted(bore), torus((-0.04, 0, 0.57), 0.08, 0.026, p.BRONZE), *rings]
    stock = limb((-0.02, 0, 0.05), (0.05, 0, -0.2), 0.04, 0.05, p.DARK_WOOD)
    return Weapon([*parts, stock], place(burst(0.56, 1.6), shift(x=-0.04)))


def censer_crook() -> Weapon:
    crook = [(0, 0, -0.9), (0, 0, 0.45), (0.04, 0, 0.7), (0.16, 0, 0.8), (0.29, 0, 0.73)]
    vents = [box((0.29, 0, 0.42), (0.2, 0.2, 0.022), p.EMBER)]
    pot = [
        limb((0.29, 0, 0.73), (0.29, 0, 0.48), 0.009, 0.009, p.ROPE),
        ball((0.29, 0, 0.4), 0.1, p.OCHRE).painted(*vents),
    ]
    fog = smoke((0.34, 0, 0.26), (0.05, 0, -0.11), 0.07, 0.095, 0.07)
    return Weapon([*chain(crook, 0.024, 0.02, p.DARK_WOOD), *pot, *fog], burst(0.76, 1.2, p.VAPOUR, p.STREAK))


def ladle() -> Weapon:
    bowl = ball((0.1, 0, 0.66), 0.15, p.BRONZE).clipped(box((0.1, 0, 0.5), (0.2, 0.2, 0.16)))
    brew = [torus((0.1, 0, 0.66), 0.14, 0.018, p.BRONZE), ball((0.1, 0, 0.66), (0.13, 0.13, 0.02), p.EMBER)]
    stem = chain([(0, 0, -0.66), (0.01, 0, 0), (-0.03, 0, 0.4), (0, 0, 0.58)], 0.018, 0.028, p.DARK_WOOD)
    rag = cone((-0.02, 0, 0.42), (-0.04, 0, 0.24), 0.025, 0.06, p.OCHRE).rough(0.014, (40, 40, 4))
    steam = smoke((0.1, 0, 0.75), (0.02, 0, 0.08), 0.045, 0.035)
    return Weapon([*stem, bowl, *brew, rag, *steam], burst(0.72, 1.3, p.VAPOUR, p.FLAME))
