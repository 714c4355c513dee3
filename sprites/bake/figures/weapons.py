"""What figures hold. The grip is at the origin, the tip is towards +z and the edge towards +x."""

import math
from typing import NamedTuple

from sprites.bake.figures import paints as p
from sprites.bake.figures.rig import Bone, Outfit
from sprites.bake.material import Finish, Material
from sprites.bake.shapes import Model, ball, box, chain, cone, crag, cylinder, limb, place, plate, torus
from sprites.bake.space import Floats, Matrix, carry, scale, shift, spin

Outline = list[tuple[float, float]]
BOW_TIP = (-0.15, 0.5)


class Weapon(NamedTuple):
    parts: Model
    effect: Model
    """What shows in the frame of the blow."""
    size: float = 1.0
    """Its scale in the hand."""
    line: float | None = None
    """Where along it a line is tied, whose other end the left hand holds."""


def rod(low: float, high: float, radius: float, finish: Finish) -> Model:
    return [cylinder((0, 0, low), (0, 0, high), radius, finish)]


def symmetric(half: Outline) -> Outline:
    return [*half, *((-x, z) for x, z in reversed(half) if x)]


def slash(length: float) -> Model:
    """The crescent that a tip leaves behind it."""
    angles = [math.radians(degrees) for degrees in range(10, 76, 13)]
    outer = [(-math.sin(a) * (length + 0.2), math.cos(a) * (length + 0.2) - 0.2) for a in angles]
    inner = [
        (x * share, (z + 0.2) * share - 0.2)
        for (x, z), share in zip(outer, (0.8, 0.85, 0.9, 0.94, 0.97), strict=False)
    ]
    return [plate([*outer, *reversed(inner)], 0.012, p.STREAK)]


def burst(at: float, size: float = 1.0, finish: Finish = p.EMBER, core: Finish = p.FLAME) -> Model:
    spikes = [
        limb((0, 0, 0.06), (0.12, 0, 0.15), 0.04, 0.004, finish).placed(spin(yaw=72 * n)) for n in range(5)
    ]
    flame = [limb((0, 0, 0.08), (0, 0, 0.3), 0.062, 0.006, core), *spikes]
    return place(flame, shift(z=at) @ scale(size))


def sparkle(finish: Material) -> Model:
    rays = [
        ball((0, 0, 0), radii, finish)
        for radii in ((0.13, 0.02, 0.02), (0.02, 0.13, 0.02), (0.02, 0.02, 0.16))
    ]
    return [ball((0, 0, 0), 0.058, finish), *rays]


def hilt(guard: float, finish: Finish) -> Model:
    return [
        *rod(-0.08, 0.06, 0.02, p.DARK_LEATHER),
        ball((0, 0, -0.09), 0.032, finish),
        limb((-guard, 0, 0.07), (guard, 0, 0.07), 0.022, 0.022, finish),
    ]


def sword() -> Weapon:
    blade = plate(symmetric([(0.045, 0.07), (0.05, 0.52), (0, 0.65)]), 0.036, p.EDGE, 0.05)
    return Weapon([*hilt(0.1, p.BRASS), blade], slash(0.65))


def sabre() -> Weapon:
    edge = [
        (0.03, 0.07),
        (0.052, 0.28),
        (0.04, 0.48),
        (-0.02, 0.62),
        (-0.1, 0.7),
        (-0.05, 0.5),
        (-0.025, 0.3),
        (-0.03, 0.07),
    ]
    bow = torus((0.025, 0, -0.005), 0.075, 0.015, p.BRASS).turned(roll=90)
    return Weapon([*hilt(0.05, p.BRASS), bow, plate(edge, 0.03, p.EDGE, 0.04)], slash(0.68))


def scimitar() -> Weapon:
    edge = [
        (0.03, 0.07),
        (0.08, 0.3),
        (0.09, 0.47),
        (0.02, 0.62),
        (-0.13, 0.7),
        (-0.06, 0.55),
        (-0.09, 0.48),
        (-0.03, 0.4),
        (-0.03, 0.07),
    ]
    return Weapon([*hilt(0.07, p.IRON), plate(edge, 0.034, p.RUST, 0.05)], slash(0.68))


def cleaver(size: float = 1.0) -> Weapon:
    edge = [
        (-0.035, 0.09),
        (0.11, 0.11),
        (0.125, 0.3),
        (0.085, 0.33),
        (0.13, 0.37),
        (0.16, 0.6),
        (-0.08, 0.53),
        (-0.04, 0.46),
    ]
    blade = plate(edge, 0.04, p.RUST, 0.03).cut(cylinder((0.01, -0.1, 0.47), (0.01, 0.1, 0.47), 0.026))
    parts = [
        *rod(-0.11, 0.12, 0.025, p.DARK_LEATHER),
        blade.painted(box((0.17, 0, 0.35), (0.075, 0.1, 0.3), p.EDGE)),
    ]
    return Weapon(place(parts, scale(size)), slash(0.6 * size))


def dagger(finish: Finish = p.EDGE) -> Weapon:
    blade = plate(
        [(0.035, 0.07), (0.05, 0.22), (-0.02, 0.4), (-0.03, 0.2), (-0.03, 0.07)], 0.03, finish, 0.04
    )
    return Weapon([*hilt(0.055, p.BRASS), blade], slash(0.42))


def thrust(tip: float) -> Model:
    return [limb((x, 0, tip - 0.5), (x * 0.6, 0, tip - 0.12), 0.002, 0.012, p.STREAK) for x in (-0.12, 0.12)]


def spear(butt: float, tip: float, pennon: Finish) -> Weapon:
    head = plate(symmetric([(0.02, -0.28), (0.068, -0.19), (0, 0)]), 0.04, p.EDGE, 0.06).placed(shift(z=tip))
    flag = plate([(0, -0.32), (-0.24, -0.37), (-0.14, -0.42), (-0.22, -0.49), (0, -0.47)], 0.02, pennon)
    parts = [*rod(butt, tip - 0.25, 0.021, p.WOOD), *rod(tip - 0.32, tip - 0.26, 0.03, p.BRASS), head]
    return Weapon([*parts, flag.placed(shift(z=tip))], thrust(tip))


def barbed_spear(butt: float, tip: float) -> Weapon:
    barbs = [(0.02, -0.3), (0.11, -0.38), (0.035, -0.19), (0.095, -0.23), (0, 0)]
    head = plate(symmetric(barbs), 0.04, p.RUST, 0.04).placed(shift(z=tip))
    rag = cone((0, 0, tip - 0.36), (-0.02, 0, tip - 0.54), 0.025, 0.06, p.RED).rough(0.014, (40, 40, 4))
    return Weapon([*rod(butt, tip - 0.28, 0.022, p.WOOD), head, rag], thrust(tip))


def great_axe(double: bool = False) -> Weapon:
    edge = [
        (0, 0.46),
        (0.1, 0.44),
        (0.17, 0.32),
        (0.25, 0.42),
        (0.275, 0.53),
        (0.25, 0.64),
        (0.18, 0.73),
        (0.1, 0.62),
        (0, 0.6),
    ]
    bit = plate(edge, 0.05, p.EDGE, 0.07)
    back = bit.placed(spin(yaw=180)) if double else box((-0.07, 0, 0.53), (0.06, 0.04, 0.05), p.STEEL)
    haft = [
        *rod(-0.34, 0.68, 0.026, p.WOOD),
        *rod(0.44, 0.62, 0.04, p.BRASS),
        ball((0, 0, -0.34), 0.038, p.BRASS),
    ]
    return Weapon([*haft, bit, back], slash(0.72))


def maul() -> Weapon:
    head = box((-0.02, 0, 0.55), (0.15, 0.085, 0.105), p.IRON, 0.02)
    edge = plate([(0.1, 0.45), (0.27, 0.38), (0.3, 0.55), (0.27, 0.72), (0.1, 0.65)], 0.1, p.RUST, 0.12)
    spikes = [
        cone((-0.15, 0, 0.55), (-0.3, 0, 0.55), 0.06, 0, p.RUST),
        cone((0, 0, 0.64), (0, 0, 0.78), 0.045, 0, p.RUST),
    ]
    banded = head.painted(box((-0.02, 0, 0.55), (0.04, 0.2, 0.2), p.ORANGE))
    return Weapon([*rod(-0.32, 0.5, 0.03, p.DARK_WOOD), banded, edge, *spikes], slash(0.72))


def long_gun(length: float, wood: Finish, metal: Finish, bands: Finish, bell: float = 0.028) -> Weapon:
    stock = [(-0.03, 0.1), (0.03, 0.1), (0.035, -0.04), (0.105, -0.22), (-0.005, -0.24), (-0.015, -0.05)]
    parts = [
        plate(stock, 0.052, wood, 0.015),
        limb((-0.005, 0, 0.05), (-0.015, 0, length * 0.66), 0.034, 0.025, wood),
        cylinder((-0.035, 0, 0.03), (-0.035, 0, length), 0.02, metal),
        cone((-0.035, 0, length - 0.1), (-0.035, 0, length), 0.018, bell, bands),
        cylinder((-0.02, 0, length * 0.55), (-0.02, 0, length * 0.55 + 0.035), 0.04, bands),
        box((-0.04, 0, 0.07), (0.035, 0.036, 0.035), bands),
    ]
    return Weapon(parts, place(burst(length, 1.25), shift(x=-0.035)))


def pistol(metal: Finish, bands: Finish) -> Weapon:
    parts = [
        *chain([(0.07, 0, -0.05), (-0.03, 0, 0.0), (-0.045, 0, 0.18)], 0.03, 0.027, p.DARK_WOOD),
        ball((0.075, 0, -0.055), 0.036, bands),
        cylinder((-0.065, 0, 0.02), (-0.065, 0, 0.3), 0.022, metal),
        cone((-0.065, 0, 0.24), (-0.065, 0, 0.32), 0.02, 0.038, bands),
    ]
    return Weapon(place(parts, scale(1.25)), place(burst(0.4, 1.1), shift(x=-0.08)))


def bow(wood: Finish, tips: Finish) -> Weapon:
    x, z = BOW_TIP
    upper = [*chain([(0, 0, 0), (0, 0, 0.16), (-0.06, 0, 0.35), (x, 0, z)], 0.03, 0.017, wood)]
    upper.append(limb((x, 0, z), (x + 0.03, 0, z + 0.07), 0.02, 0.012, tips))
    loosed = [limb((0.1, 0, 0.03), (0.5, 0.1, 0.03), 0.003, 0.018, p.STREAK)]
    return Weapon([*upper, *place(upper, scale(1, 1, -1))], loosed)


def bowstring(held: Matrix, drawn_to: Floats | None) -> Model:
    x, z = BOW_TIP
    top, bottom, rest = carry(held, (x, 0, z)), carry(held, (x, 0, -z)), carry(held, (0, 0, 0.03))
    if drawn_to is None:
        return [limb(top, bottom, 0.006, 0.006, p.CREAM)]
    point = rest + (rest - drawn_to) * 0.25
    arrow = [
        limb(drawn_to, point, 0.012, 0.012, p.CREAM),
        cone(point, point + (rest - drawn_to) * 0.2, 0.035, 0, p.STEEL),
    ]
    return [*chain([top, drawn_to, bottom], 0.006, 0.006, p.CREAM), *arrow]


def crystal_staff() -> Weapon:
    stem = [(0, 0, -0.62), (0.015, 0, -0.2), (-0.01, 0, 0.2), (0.01, 0, 0.5)]
    crook = [(0.01, 0, 0.5), (-0.1, 0, 0.58), (-0.11, 0, 0.72), (-0.02, 0, 0.8), (0.08, 0, 0.76)]
    parts = [*chain(stem, 0.018, 0.028, p.WOOD), *chain(crook, 0.028, 0.014, p.WOOD)]
    return Weapon(
        [*parts, crag((0.01, 0, 0.65), (0.07, 0.07, 0.09), p.FROST, 2, 10)],
        burst(0.72, 1, p.FROST, p.STREAK),
    )


def censer_staff() -> Weapon:
    bars = [box((0, 0, 0.6), (0.2, 0.012, 0.2)).turned(yaw=yaw) for yaw in (0, 60, 120)]
    cage = [ball((0, 0, 0.6), 0.105, p.IRON).clipped(bar) for bar in bars]
    smoke = Material("b9b2ba", glow=0.3)
    puffs = [((-0.02, 0, 0.77), 0.05), ((-0.08, 0.02, 0.85), 0.062), ((-0.18, 0.02, 0.92), 0.04)]
    parts = [*rod(-0.58, 0.5, 0.022, p.DARK_WOOD), cone((0, 0, 0.44), (0, 0, 0.54), 0.025, 0.09, p.IRON)]
    parts += [ball((0, 0, 0.61), 0.085, p.EMBER), *cage]
    parts += [ball(at, radius, smoke).rough(0.01, 22) for at, radius in puffs]
    return Weapon(parts, burst(0.68, 1.15))


def fetish_staff() -> Weapon:
    sockets = [ball((0.07, y, 0.63), 0.03, p.HEX) for y in (-0.04, 0.04)]
    skull = [
        ball((0, 0, 0.63), 0.088, p.BONE).painted(*sockets),
        box((0.03, 0, 0.55), (0.04, 0.045, 0.03), p.BONE),
    ]
    horns = [
        part
        for y in (-1, 1)
        for part in chain(
            [(0, 0.06 * y, 0.67), (0, 0.16 * y, 0.72), (0, 0.15 * y, 0.84)], 0.028, 0.006, p.BONE
        )
    ]
    flame = limb((0, 0, 0.76), (-0.02, 0, 0.92), 0.055, 0.005, p.HEX)
    rag = cone((0, 0, 0.52), (0, 0, 0.36), 0.025, 0.06, p.RED).rough(0.014, (40, 40, 4))
    return Weapon(
        [*rod(-0.52, 0.56, 0.022, p.DARK_WOOD), *skull, *horns, flame, rag], burst(0.8, 1, p.HEX, p.STREAK)
    )


def in_off_hand(weapon: Weapon) -> Outfit:
    return {Bone.OFF_HAND: weapon.parts}


def round_shield(radius: float, face: Finish, rim: Finish, stripe: Finish | None = None) -> Outfit:
    board = ball((0.06, 0, 0), (0.04, radius, radius), face)
    if stripe:
        board = board.painted(
            *(box((0.06, 0, 0), (0.1, 0.032, 0.4), stripe).turned(roll=roll) for roll in (45, -45))
        )
    edge = torus((0.06, 0, 0), radius, 0.02, rim).turned(pitch=90)
    return {Bone.OFF_HAND: [board, edge, ball((0.09, 0, 0), 0.05, rim)]}


def kite_shield() -> Outfit:
    outline = symmetric([(0, 0.3), (0.2, 0.25), (0.21, 0), (0.14, -0.22), (0, -0.38)])
    peak = plate(
        [(0, 0.15), (0.19, -0.06), (0.15, -0.15), (0, 0.01), (-0.15, -0.15), (-0.19, -0.06)], 0.2, p.CREAM
    )
    field = plate([(x * 0.83, z * 0.87) for x, z in outline], 0.04, p.BLUE, 0.01).painted(peak)
    parts = [plate(outline, 0.04, p.BRASS, 0.01), field.placed(shift(y=-0.012)), field.placed(shift(y=0.006))]
    return {Bone.OFF_HAND: place(parts, shift(x=0.08) @ spin(yaw=90))}


def lantern() -> Outfit:
    parts = [
        torus((0, 0, -0.05), 0.04, 0.01, p.BRASS).turned(roll=90),
        cone((0, 0, -0.13), (0, 0, -0.08), 0.08, 0.02, p.BRASS),
        cylinder((0, 0, -0.25), (0, 0, -0.13), 0.062, p.FLAME),
        *rod(-0.28, -0.25, 0.075, p.BRASS),
    ]
    return {Bone.OFF_HAND: parts}
