"""The weapons, crowns and loads of the dungeon's deeper Monsters and its bosses."""

import math

from sprites.bake.figures import paints as p
from sprites.bake.figures.heads import worn
from sprites.bake.figures.loads import ring_of, spark
from sprites.bake.figures.rig import Bone, Outfit
from sprites.bake.figures.weapons import Weapon, burst, rod, slash, symmetric, thrust
from sprites.bake.material import Finish, Material
from sprites.bake.shapes import (
    Model,
    ball,
    box,
    chain,
    cone,
    crag,
    cylinder,
    limb,
    mirrored,
    place,
    plate,
    torus,
)
from sprites.bake.space import scale, shift, spin

TERRACOTTA = Material("c4703c", grain=0.1)
RUBY = Material("f0303c", gloss=1, glow=0.5)


def billhook() -> Weapon:
    blade = [(-0.04, 0.85), (-0.07, 1.2), (0.02, 1.38), (0.2, 1.43), (0.37, 1.33), (0.42, 1.06), (0.3, 1.22)]
    blade += [(0.18, 1.27), (0.08, 1.2), (0.04, 0.85)]
    parts = [*rod(-0.45, 0.9, 0.026, p.DARK_WOOD), *rod(0.72, 0.88, 0.042, p.RED)]
    return Weapon([*parts, plate(blade, 0.05, p.RUST, 0.04)], thrust(1.4))


def bare_hands(reach: float) -> Weapon:
    return Weapon([], slash(reach))


def claws(finish: Finish) -> Outfit:
    talons = [
        part
        for y in (-1, 0, 1)
        for part in chain(
            [(0, 0.03 * y, 0.03), (0.03, 0.075 * y, 0.16), (-0.03, 0.1 * y, 0.29)], 0.03, 0.006, finish
        )
    ]
    return {Bone.HAND: talons}


def _pot() -> Model:
    body = ball((0, 0, 0), (0.125, 0.125, 0.115), TERRACOTTA).painted(box((0, 0, 0), (1, 1, 0.022), p.SOOT))
    return [body, cone((0, 0, 0.09), (0, 0, 0.15), 0.05, 0.07, TERRACOTTA)]


def lit_pot() -> Outfit:
    return {
        Bone.OFF_HAND: place(
            [*_pot(), *place(spark((0, 0, 0)), shift(z=0.14) @ scale(1.6))], shift(z=0.15) @ scale(1.2)
        )
    }


def pot_yoke() -> Outfit:
    """A pole across the shoulders, with pots hung from each end."""
    end = [
        limb((0, 0, 0.05), (0, 0.52, 0), 0.03, 0.024, p.DARK_WOOD),
        limb((0, 0.48, 0), (0, 0.48, -0.16), 0.012, 0.012, p.ROPE),
        *place(_pot(), shift(0, 0.48, -0.3) @ scale(1.15)),
    ]
    heap = [part for z in (-0.25, -0.02) for part in place(_pot(), shift(-0.1, 0, z) @ scale(1.2))]
    return {Bone.CHEST: place([*mirrored(*end), *heap], shift(-0.2, 0, 0.42))}


def short_ladle() -> Weapon:
    bowl = ball((0.06, 0, 0.44), 0.09, p.IRON).cut(ball((0.11, 0, 0.44), 0.075))
    return Weapon([*rod(-0.08, 0.38, 0.018, p.IRON), bowl], slash(0.5))


def shin_bone() -> Weapon:
    knuckles = [ball((x, 0, 0.5), 0.06, p.BONE) for x in (-0.04, 0.04)]
    flame = limb((0, 0, 0.6), (-0.02, 0, 0.82), 0.07, 0.005, p.WISP)
    return Weapon(
        [limb((0, 0, -0.2), (0, 0, 0.48), 0.026, 0.036, p.BONE), *knuckles, flame],
        burst(0.62, 1.1, p.WISP, p.STREAK),
    )


def hand_bell() -> Outfit:
    bell = cone((0, 0, -0.27), (0, 0, -0.1), 0.12, 0.06, p.BRONZE, 0.02)
    parts = [bell, torus((0, 0, -0.26), 0.115, 0.02, p.BRONZE), ball((0, 0, -0.31), 0.035, p.IRON)]
    return {Bone.OFF_HAND: [*parts, *rod(-0.1, 0.05, 0.02, p.DARK_WOOD)]}


def coffin() -> Outfit:
    outline = symmetric([(0.14, -0.55), (0.28, 0.3), (0.16, 0.62)])
    lid = plate([(x * 0.8, z * 0.9) for x, z in outline], 0.24, p.MAROON, 0.01)
    bones = [
        limb((x, y, 0.12), (-x, y, 0.42), 0.026, 0.026, p.BONE) for x in (-0.11, 0.11) for y in (-0.12, 0.12)
    ]
    candles = [cylinder((x, 0, 0.6), (x, 0, 0.72), 0.03, p.CREAM) for x in (-0.1, 0.1)]
    candles += [limb((x, 0, 0.76), (x, 0, 0.86), 0.036, 0.004, p.WISP) for x in (-0.1, 0.1)]
    parts = [plate(outline, 0.2, p.DARK_WOOD, 0.01), lid, *bones, *candles]
    return {Bone.CHEST: place(parts, shift(-0.34, 0, 0.36) @ spin(pitch=-22) @ spin(yaw=90))}


def broken_chain() -> Weapon:
    path = [(0.05 * math.sin(n * 0.9), 0, 0.085 * n) for n in range(6)]
    links = [
        torus(at, 0.04, 0.016, p.STEEL).turned(roll=90, yaw=90 * n).stretched(z=1.3)
        for n, at in enumerate(path)
    ]
    return Weapon([*links, torus((-0.04, 0, 0.55), 0.075, 0.026, p.IRON).turned(roll=90)], slash(0.6))


def stocks() -> Outfit:
    """The board that a prisoner's neck was locked in, with one end broken off."""
    board = box((0, 0, 0), (0.17, 0.42, 0.03), p.WOOD).cut(
        *(cylinder((0, y, -1), (0, y, 1), 0.055) for y in (-0.3, 0.3)),
        box((0.17, 0.45, 0), (0.12, 0.12, 1)).turned(yaw=30),
    )
    bands = [box((0, y, 0), (0.3, 0.02, 0.1), p.IRON) for y in (-0.19, 0.19)]
    return {Bone.CHEST: [board.painted(*bands).placed(shift(z=0.41) @ spin(roll=-8))]}


def sceptre() -> Weapon:
    spikes = ring_of(6, [cone((0.1, 0, 0.68), (0.27, 0, 0.7), 0.06, 0.004, p.BRASS)])
    head = [ball((0, 0, 0.68), 0.16, p.IRON), *spikes, crag((0, 0, 0.87), 0.07, RUBY, 1, 10)]
    return Weapon([*rod(-0.16, 0.6, 0.034, p.IRON), *rod(0.42, 0.54, 0.06, p.BRASS), *head], slash(0.85))


def kings_crown() -> Outfit:
    point = [
        cone((0.14, 0, 0.14), (0.21, 0, 0.38), 0.062, 0.01, p.BRASS),
        ball((0.21, 0, 0.385), 0.028, p.BRASS),
        ball((0.178, 0, 0.14), 0.028, RUBY),
    ]
    band = cone((0, 0, 0.09), (0, 0, 0.2), 0.155, 0.18, p.BRASS)
    return worn(band, ball((0, 0, 0.19), (0.14, 0.14, 0.1), p.MAROON), *ring_of(6, point), tilt=10)


def thorn_rod() -> Weapon:
    stem = chain([(0, 0, -0.72), (0.02, 0, -0.2), (-0.02, 0, 0.2), (0, 0, 0.5)], 0.016, 0.028, p.SOOT)
    prong = chain([(0, 0, 0.48), (0.14, 0, 0.58), (0.15, 0, 0.74), (0.06, 0, 0.88)], 0.028, 0.006, p.BRASS)
    thorns = [
        cone((0, 0, z), (0.1 * (-1) ** n, 0, z + 0.07), 0.022, 0, p.SOOT)
        for n, z in enumerate((0.14, 0.25, 0.36))
    ]
    return Weapon(
        [*stem, *thorns, *ring_of(3, prong), ball((0, 0, 0.68), 0.095, p.HEX)],
        burst(0.78, 1.2, p.HEX, p.STREAK),
    )


def thorn_crown() -> Outfit:
    thorns = [
        cone((0.08, 0, 0.1), (0.09, 0, 0.46 - abs(roll) / 330), 0.045, 0.004, p.BRASS).placed(spin(roll=roll))
        for roll in range(-44, 45, 22)
    ]
    return worn(
        torus((0, 0, 0.085), 0.145, 0.026, p.BRASS), *thorns, ball((0.15, 0, 0.11), 0.038, p.HEX), tilt=8
    )


def fan_collar() -> Outfit:
    """It stands behind the head, swept forward so that it shows from the side."""
    vane = plate([(0, 0), (0.13, 0.42), (0, 0.58), (-0.13, 0.42)], 0.03, p.PLUM)
    vane = vane.painted(box((0, 0, 0.56), (1, 1, 0.12), p.RED)).placed(spin(yaw=90))
    rib = [vane, ball((0, 0, 0.61), 0.036, p.HEX)]
    fan = [
        part
        for roll in range(-78, 79, 26)
        for part in place(rib, spin(pitch=-24) @ spin(roll=roll) @ spin(pitch=abs(roll) / 8))
    ]
    return {Bone.CHEST: place(fan, shift(-0.13, 0, 0.36))}
