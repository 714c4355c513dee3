"""Bodies and what is worn on them, cut for an ordinary build."""

from sprites.bake.figures import paints as p
from sprites.bake.figures.heads import personal
from sprites.bake.figures.rig import ARM_BONE, LEG_BONE, Bone, Outfit
from sprites.bake.material import Finish
from sprites.bake.shapes import (
    Model,
    Part,
    ball,
    box,
    chain,
    cone,
    cylinder,
    limb,
    mirrored,
    place,
    plate,
    torus,
)
from sprites.bake.space import shift, spin

FOLDS = (17, 17, 1.5)


def _trunk(finish: Finish, grow: float = 0.0) -> Part:
    return ball((0.005, 0, 0.19), (0.148 + grow, 0.172 + grow, 0.225 + grow), finish)


def torso(finish: Finish, *marks: Part) -> Outfit:
    shoulders = limb((0, -0.14, 0.305), (0, 0.14, 0.305), 0.085, 0.085, finish)
    return {Bone.CHEST: [_trunk(finish).painted(*marks), shoulders]}


def arms(sleeve: Finish, hand: Finish, cuff: Finish | None = None, forearm: Finish | None = None) -> Outfit:
    lower = [limb((0, 0, 0), (0, 0, ARM_BONE - 0.04), 0.056, 0.047, forearm or sleeve)]
    if cuff:
        lower.append(cone((0, 0, 0.06), (0, 0, 0.14), 0.071, 0.058, cuff, 0.01))
    return {
        Bone.UPPER_ARM: [limb((0, 0, 0.01), (0, 0, ARM_BONE), 0.07, 0.055, sleeve)],
        Bone.FOREARM: lower,
        Bone.HAND: [box((0, 0, 0), (0.052, 0.05, 0.054), hand, 0.04)],
    }


def legs(trousers: Finish, boots: Finish, cuff: Finish | None = None) -> Outfit:
    shin = [
        limb((0, 0, 0), (0, 0, 0.08), 0.064, 0.055, trousers),
        limb((0, 0, 0.1), (0, 0, LEG_BONE), 0.062, 0.054, boots),
    ]
    if cuff:
        shin.append(cone((0, 0, 0.035), (0, 0, 0.1), 0.079, 0.068, cuff, 0.012))
    return {
        Bone.HIPS: [ball((0, 0, -0.005), (0.125, 0.155, 0.1), trousers)],
        Bone.THIGH: [limb((0, 0, 0.01), (0, 0, LEG_BONE), 0.085, 0.065, trousers)],
        Bone.SHIN: shin,
        Bone.FOOT: [box((0.04, 0, -0.026), (0.105, 0.06, 0.046), boots, 0.04)],
    }


def bare_legs(skin: Finish, breeches: Finish) -> Outfit:
    toes = [limb((0.08, y * 0.7, -0.04), (0.16, y, -0.052), 0.026, 0.016, skin) for y in (-0.05, 0, 0.05)]
    return legs(breeches, skin) | {
        Bone.SHIN: [limb((0, 0, 0), (0, 0, LEG_BONE), 0.058, 0.042, skin)],
        Bone.FOOT: [ball((0.035, 0, -0.035), (0.095, 0.058, 0.04), skin), *toes],
    }


def skeleton() -> Outfit:
    def long_bone(length: float) -> Model:
        return [limb((0, 0, 0), (0, 0, length), 0.029, 0.025, p.BONE), ball((0, 0, 0), 0.046, p.BONE)]

    ribs = [
        torus((0.01, 0, z), r, 0.021, p.BONE).stretched(x=0.85)
        for z, r in ((0.14, 0.105), (0.21, 0.13), (0.28, 0.135))
    ]
    spine = [
        limb((-0.05, 0, 0), (-0.03, 0, 0.44), 0.03, 0.03, p.BONE),
        ball((0, 0, 0.22), (0.09, 0.11, 0.11), p.BLACK),
    ]
    collar = limb((0, -0.18, 0.34), (0, 0.18, 0.34), 0.028, 0.028, p.BONE)
    return {
        Bone.CHEST: [*ribs, *spine, collar, limb((0.12, 0, 0.17), (0.115, 0, 0.32), 0.018, 0.024, p.BONE)],
        Bone.HIPS: [ball((0, 0, 0), (0.08, 0.125, 0.06), p.BONE)],
        Bone.UPPER_ARM: long_bone(ARM_BONE),
        Bone.FOREARM: long_bone(ARM_BONE),
        Bone.HAND: [box((0, 0, 0), (0.042, 0.04, 0.048), p.BONE, 0.025)],
        Bone.THIGH: long_bone(LEG_BONE),
        Bone.SHIN: long_bone(LEG_BONE),
        Bone.FOOT: [box((0.045, 0, -0.04), (0.09, 0.046, 0.026), p.BONE, 0.022)],
    }


def belt(finish: Finish = p.DARK_LEATHER, buckle: Finish = p.BRASS) -> Outfit:
    band = cylinder((0, 0, 0.015), (0, 0, 0.08), 0.165, finish, 0.014).stretched(x=0.88)
    return {Bone.HIPS: [band, box((0.143, 0, 0.048), (0.016, 0.04, 0.036), buckle)]}


def straps(finish: Finish, *rolls: float) -> Outfit:
    """Bands over the shoulder, one for each slant."""
    bands = [box((0, 0, 0.22), (0.3, 0.026, 0.4)).turned(roll=roll) for roll in rolls]
    return {Bone.CHEST: [_trunk(finish, 0.016).clipped(band) for band in bands]}


def breastplate(finish: Finish, *marks: Part) -> Outfit:
    shell = ball((0.012, 0, 0.215), (0.168, 0.18, 0.19), finish).painted(*marks)
    return {Bone.CHEST: [shell, torus((0, 0, 0.385), 0.095, 0.028, finish)]}


def buttons(finish: Finish) -> Outfit:
    rows = ((0.139, 0.13), (0.145, 0.2), (0.137, 0.27))
    return {Bone.CHEST: mirrored(*(ball((x, 0.05, z), 0.018, finish) for x, z in rows))}


def pauldrons(finish: Finish, radius: float = 0.1, spike: Finish | None = None) -> Outfit:
    dome = ball((0, 0.2, 0.335), (radius, radius, radius * 0.8), finish)
    parts = [dome.clipped(box((0, 0.2, 0.435), (0.2, 0.2, 0.14)).turned(roll=22))]
    if spike:
        parts += [
            cone((x, 0.22, 0.37), (x * 1.8, 0.32, 0.45 + radius * 0.6), 0.038, 0, spike)
            for x in (-0.04, 0.04)
        ]
    return {Bone.CHEST: mirrored(*parts)}


def epaulettes() -> Outfit:
    fringe = cone((0, 0.215, 0.31), (0, 0.195, 0.39), 0.082, 0.07, p.BRASS, 0.02).rough(0.006, (60, 60, 2))
    return {Bone.CHEST: mirrored(fringe)}


def mantle(finish: Finish, shag: float = 0.0) -> Outfit:
    """A short cape over both shoulders; `shag` makes it fur."""
    wrap = ball((-0.02, 0, 0.31), (0.185, 0.275, 0.135), finish).clipped(box((0, 0, 0.45), (0.4, 0.4, 0.19)))
    return {Bone.CHEST: [wrap.rough(shag or 0.004, (26, 26, 12))]}


def _tatters(radius: float, hem: float) -> list[Part]:
    notch = plate([(-0.05, hem - 0.02), (0.05, hem - 0.02), (0, hem + 0.11)], radius * 3)
    return [notch.placed(spin(yaw=yaw)) for yaw in (0, 45, 90, 135)]


def skirt(
    finish: Finish, length: float, hem: Finish | None = None, *, opening: float = 0.0, ragged: bool = False
) -> Outfit:
    """Coat tails or a robe, open at the front by `opening` at the hem."""
    radius = 0.2 + length * 0.22
    cloth = cone((0, 0, 0.05), (-0.015, 0, -length), 0.16, radius, finish).rough(0.009, FOLDS)
    if hem:
        cloth = cloth.painted(box((0, 0, -length), (0.4, 0.4, 0.07 if ragged else 0.038), hem))
    if opening:
        gap = plate([(0, 0.1), (opening, -length - 0.02), (-opening, -length - 0.02)], 0.4)
        cloth = cloth.cut(gap.placed(shift(x=0.16) @ spin(yaw=90)))
    if ragged:
        cloth = cloth.cut(*_tatters(radius, -length))
    return {Bone.HIPS: [cloth.stretched(x=0.92)]}


def apron(finish: Finish, length: float, *marks: Part) -> Outfit:
    flap = box((0.165, 0, 0.03 - length / 2), (0.014, 0.085, length / 2), finish).painted(*marks)
    return {Bone.HIPS: [flap.turned(pitch=-12)]}


def cape(
    finish: Finish,
    length: float,
    hem: Finish | None = None,
    *,
    badge: Finish | None = None,
    ragged: bool = False,
) -> Outfit:
    radius = 0.2 + length * 0.17
    cloth = (
        cone((0, 0, 0.02), (-0.07, 0, -length - 0.06), 0.165, radius, finish).rough(0.014, FOLDS).hollow(0.03)
    )
    cloth = cloth.clipped(box((-0.33, 0, -length / 2), (0.3, 0.5, length / 2 + 0.01)))
    if hem:
        cloth = cloth.painted(box((0, 0, -length), (0.6, 0.6, 0.1 if ragged else 0.04), hem))
    if badge:
        peak = plate([(0, 0.1), (0.14, -0.05), (0.1, -0.1), (0, 0), (-0.1, -0.1), (-0.14, -0.05)], 0.4, badge)
        cloth = cloth.painted(peak.placed(shift(-0.3, 0, -length * 0.52) @ spin(yaw=90)))
    if ragged:
        cloth = cloth.cut(*_tatters(radius, -length))
    return {Bone.CAPE: [cloth]}


@personal
def scarf(finish: Finish, length: float = 0.34) -> Outfit:
    tails = [
        plate(
            [
                (-0.08, 0.03),
                (-0.1, -0.04),
                (-0.1 - reach, -drop - 0.06),
                (-0.07 - reach, -drop),
                (-0.14 - reach, 0.06 - drop),
            ],
            0.03,
            finish,
        ).placed(spin(roll=roll, yaw=yaw))
        for reach, drop, roll, yaw in ((length, 0.13, 25, -22), (length * 0.7, 0.24, -25, 18))
    ]
    return {Bone.CHEST: [torus((0.015, 0, 0.385), 0.105, 0.048, finish)], Bone.CAPE: tails}


def satchel(finish: Finish, *marks: Part) -> Outfit:
    bag = box((0, 0, 0), (0.1, 0.05, 0.08), finish, 0.03).painted(*marks)
    return {Bone.HIPS: [bag.placed(shift(0.02, -0.22, -0.04) @ spin(roll=10))]}


def pack(bag: Finish, roll: Finish) -> Outfit:
    ties = [box((-0.2, y, 0.38), (0.1, 0.014, 0.1), p.DARK_LEATHER) for y in (-0.08, 0.08)]
    bedroll = cylinder((-0.2, -0.17, 0.37), (-0.2, 0.17, 0.37), 0.058, roll, 0.02).painted(*ties)
    return {Bone.CHEST: [box((-0.19, 0, 0.2), (0.065, 0.12, 0.115), bag, 0.035), bedroll]}


def keg() -> Outfit:
    hoops = [box((0, y, 0.26), (0.5, 0.016, 0.5), p.BRASS) for y in (-0.085, 0.085)]
    barrel = ball((-0.24, 0, 0.26), (0.125, 0.27, 0.15), p.WOOD).clipped(
        box((-0.24, 0, 0.26), (0.2, 0.14, 0.2))
    )
    return {Bone.CHEST: [barrel.painted(*hoops)]}


def quiver(finish: Finish, feathers: Finish) -> Outfit:
    flights = [
        limb((x, y, 0.22), (x * 1.6, y * 1.6, 0.36), 0.012, 0.028, feathers)
        for x, y in ((0.025, 0), (-0.02, 0.03), (-0.02, -0.03))
    ]
    parts = [cone((0, 0, -0.2), (0, 0, 0.2), 0.05, 0.065, finish), *flights]
    return {Bone.CHEST: place(parts, shift(-0.22, 0.06, 0.26) @ spin(roll=30))}


def tail(finish: Finish) -> Outfit:
    curve = [(-0.08, 0, -0.02), (-0.26, 0.02, -0.14), (-0.42, 0.08, -0.15), (-0.54, 0.16, -0.04)]
    return {Bone.HIPS: chain(curve, 0.07, 0.012, finish)}


def paunch(finish: Finish) -> Outfit:
    return {Bone.CHEST: [ball((0.02, 0, 0.15), (0.19, 0.195, 0.23), finish)]}


def tabard(finish: Finish, length: float, hem: Finish) -> Outfit:
    """Square flaps, before and behind."""
    flap = box((0.17, 0, 0.03 - length / 2), (0.014, 0.115, length / 2), finish)
    flap = flap.painted(box((0.17, 0, 0.03 - length), (0.1, 0.2, 0.045), hem)).turned(pitch=-12)
    return {Bone.HIPS: [flap, flap.placed(spin(yaw=180))]}


def square_pauldrons(finish: Finish, trim: Finish, half: float = 0.085) -> Outfit:
    slab = box((0, 0, 0), (half * 1.15, half, half * 0.6), finish, 0.025)
    slab = slab.painted(box((0, half, 0), (0.3, 0.028, 0.3), trim))
    return {Bone.CHEST: mirrored(slab.placed(shift(0, 0.13 + half, 0.36) @ spin(roll=14)))}


def stilts(breeches: Finish) -> Outfit:
    """For a build with long legs, whose shins these replace."""
    pole = cylinder((0, 0, -0.03), (0, 0, LEG_BONE + 0.01), 0.032, p.DARK_WOOD)
    return legs(breeches, breeches) | {
        Bone.SHIN: [pole, cylinder((0, 0, 0.01), (0, 0, 0.05), 0.055, p.OCHRE)],
        Bone.FOOT: [cone((0, 0, -0.07), (0, 0, 0.01), 0.06, 0.03, p.DARK_WOOD)],
    }
