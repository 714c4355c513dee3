"""Faces, hair and masks, about the centre of a head of radius 0.15."""

from collections.abc import Callable
from typing import ParamSpec

from sprites.bake.figures import paints as p
from sprites.bake.figures.rig import Bone, Outfit
from sprites.bake.material import Finish, mix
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

STRANDS = (34, 34, 6)

Arguments = ParamSpec("Arguments")


class Personal(Outfit):
    """A part of a face, something that hides one, or a scarf. A person's own takes its place."""


def personal(make: Callable[Arguments, Outfit]) -> Callable[Arguments, Outfit]:
    return lambda *arguments, **named: Personal(make(*arguments, **named))


def worn(*parts: Part, tilt: float = 0) -> Outfit:
    """Hats are pushed back by `tilt`, to keep the face in view from above."""
    return {Bone.HEAD: place(parts, spin(pitch=-tilt))}


def above(z: float) -> Part:
    return box((0, 0, z + 0.4), (0.5, 0.5, 0.4))


def stripe(z: float, half: float, finish: Finish) -> Part:
    return box((0, 0, z), (0.5, 0.5, half), finish)


def glare(finish: Finish, x: float = 0.14, z: float = 0.0, size: float = 1.0) -> Model:
    """Slanted eyes, to paint on."""
    return mirrored(ball((x, 0.062, z), (0.07, 0.038 * size, 0.02 * size), finish).turned(roll=-20))


def eyelids(skin: Finish, x: float = 0.128, z: float = 0.0) -> Outfit:
    lid = ball((x, 0.06, z), (0.024, 0.046, 0.034), skin).painted(stripe(z - 0.004, 0.007, p.BLACK))
    return {Bone.EYELIDS: mirrored(lid.turned(yaw=24))}


def lip_colour(skin: str) -> str:
    return mix(skin, "6a2020", 0.7)


def nose_colour(skin: str) -> str:
    return mix(skin, "e0705a", 0.25)


@personal
def face(skin: str, brows: str) -> Outfit:
    eyes = mirrored(
        ball((0.135, 0.062, 0.0), (0.05, 0.032, 0.025), p.WHITE),
        ball((0.135, 0.055, 0.0), (0.05, 0.018, 0.025), p.BLACK),
        ball((0.13, 0.062, 0.04), (0.06, 0.042, 0.013), brows).turned(roll=-12),
    )
    mouth = ball((0.13, 0, -0.088), (0.05, 0.036, 0.008), lip_colour(skin))
    return eyelids(skin) | worn(
        ball((0, 0, 0.005), (0.15, 0.143, 0.15), skin).painted(*eyes, mouth).soft(0.02),
        ball((0.035, 0, -0.07), (0.105, 0.108, 0.082), skin).painted(mouth).soft(0.02),
        ball((0.148, 0, -0.03), (0.027, 0.024, 0.028), nose_colour(skin)),
        *mirrored(ball((0, 0.143, -0.02), (0.024, 0.02, 0.036), skin)),
    )


@personal
def hair(colour: str) -> Outfit:
    cap = ball((-0.02, 0, 0.02), (0.157, 0.152, 0.152), colour).rough(0.007, STRANDS)
    return worn(cap.cut(box((0.16, 0, -0.09), (0.15, 0.3, 0.165), rounding=0.05)))


@personal
def wild_hair(colour: str) -> Outfit:
    locks = [(-0.08, 0.0, 0.27), (-0.22, 0, 0.2), (-0.3, 0, 0.02), (-0.24, 0, -0.17)]
    locks += [
        (x, y * side, z)
        for x, y, z in ((-0.14, 0.17, 0.17), (-0.19, 0.2, -0.02), (-0.1, 0.2, -0.17))
        for side in (1, -1)
    ]
    spikes = [
        limb((x * 0.4 + 0.05, y * 0.45, z * 0.35 + 0.02), (x, y, z), 0.07, 0.012, colour) for x, y, z in locks
    ]
    return worn(*hair(colour)[Bone.HEAD], *spikes)


@personal
def braids(colour: str) -> Outfit:
    path = ((0.0, 0.15, -0.06), (0.04, 0.165, -0.13), (0.09, 0.165, -0.19), (0.13, 0.155, -0.25))
    return worn(*mirrored(*(ball(at, 0.047 - 0.004 * n, colour) for n, at in enumerate(path))))


@personal
def moustache(colour: str) -> Outfit:
    curl = chain([(0.15, 0.015, -0.06), (0.135, 0.07, -0.075), (0.12, 0.115, -0.045)], 0.023, 0.009, colour)
    return worn(*mirrored(*curl))


@personal
def beard(colour: str, length: float) -> Outfit:
    whiskers = ball((0.05, 0, -0.105), (0.115, 0.135, 0.075), colour)
    point = limb((0.1, 0, -0.14), (0.19, 0, -0.12 - length), 0.085, 0.03, colour).stretched(y=1.2)
    droop = limb((0.158, 0.015, -0.062), (0.15, 0.085, -0.1), 0.026, 0.016, mix(colour, "ffffff", 0.15))
    return worn(whiskers.rough(0.008, STRANDS), point.rough(0.01, STRANDS), *mirrored(droop))


@personal
def spectacles() -> Outfit:
    return worn(*mirrored(torus((0.15, 0.058, 0), 0.042, 0.008, p.BRASS).turned(pitch=90, yaw=14)))


@personal
def kerchief(finish: Finish) -> Outfit:
    cloth = ball((0.015, 0, -0.04), (0.168, 0.155, 0.14), finish).cut(above(-0.035))
    return worn(cloth, torus((0.02, 0, -0.14), 0.105, 0.04, finish))


@personal
def iron_helm(crest: Finish | None = None) -> Outfit:
    shell = box((0, 0, 0), (0.135, 0.135, 0.155), p.IRON, 0.07).turned(yaw=45)
    mask = box((0.17, 0, -0.03), (0.11, 0.2, 0.09), p.RED)
    grille = [box((0.17, y, -0.085), (0.1, 0.009, 0.035), p.BLACK) for y in (-0.05, 0, 0.05)]
    parts = [shell.painted(mask, *grille, *glare(p.BLACK, 0.13, 0.01, 1.5), *glare(p.FLAME, 0.13, 0.01))]
    if crest:
        teeth = [
            (0.13, 0.1),
            (0.16, 0.27),
            (0.05, 0.21),
            (0.02, 0.35),
            (-0.07, 0.22),
            (-0.15, 0.31),
            (-0.16, 0.16),
            (-0.28, 0.15),
            (-0.15, 0),
        ]
        parts.append(plate(teeth, 0.06, crest, 0.04))
    return eyelids(p.BLACK, 0.122, 0.01) | worn(*parts)


def shadowed_face(eyes: Finish = p.FLAME) -> Outfit:
    return eyelids(p.BLACK, z=0.012) | worn(ball((0, 0, 0), 0.147, p.BLACK).painted(*glare(eyes, z=0.012)))


def beaked_mask() -> Outfit:
    beak = chain([(0.11, 0, -0.035), (0.25, 0, -0.055), (0.37, 0, -0.13)], 0.075, 0.006, p.BONE)
    lens = [
        cylinder((0.1, 0.07, 0.03), (0.15, 0.085, 0.035), 0.046, p.IRON),
        ball((0.146, 0.084, 0.035), (0.016, 0.031, 0.031), p.EMBER),
    ]
    return worn(ball((0, 0, 0), 0.148, p.BONE), *beak, *mirrored(*lens))


def skull(eyes: Finish = p.EMBER) -> Outfit:
    sockets = mirrored(ball((0.135, 0.06, 0), (0.05, 0.043, 0.04)))
    hollows = mirrored(ball((0.135, 0.06, 0), (0.06, 0.048, 0.045), p.BLACK))
    nose = ball((0.14, 0, -0.055), (0.05, 0.016, 0.022), p.BLACK)
    gaps = [box((0.14, y, -0.12), (0.06, 0.005, 0.03), p.SOOT) for y in (-0.045, -0.015, 0.015, 0.045)]
    return eyelids(p.BLACK, 0.115) | worn(
        ball((0, 0, 0.015), (0.155, 0.142, 0.14), p.BONE).cut(*sockets).painted(*hollows, nose),
        box((0.055, 0, -0.11), (0.075, 0.075, 0.052), p.BONE, 0.035).painted(*gaps),
        *mirrored(ball((0.11, 0.056, 0), 0.021, eyes)),
    )


def goblin_face(skin: str) -> Outfit:
    pupils = mirrored(ball((0.14, 0.056, 0.012), (0.07, 0.011, 0.02), p.BLACK))
    grin = ball((0.13, 0, -0.075), (0.09, 0.095, 0.02), "4a1620")
    eyes = [*glare(p.BLACK, z=0.017, size=1.4), *glare(p.FLAME, z=0.012, size=1.1), *pupils]
    ear = plate([(0, 0.05), (0.12, 0.09), (0.27, 0.12), (0.15, -0.02), (0, -0.06)], 0.04, skin, 0.02)
    ear = ear.painted(
        plate([(0.03, 0.02), (0.19, 0.075), (0.11, 0), (0.03, -0.03)], 0.03, p.PINK).placed(shift(y=-0.02))
    )
    return eyelids(skin, z=0.012) | worn(
        ball((0, 0, -0.005), (0.15, 0.155, 0.138), skin).painted(*eyes, grin),
        limb((0.135, 0, -0.01), (0.24, 0, -0.045), 0.034, 0.012, mix(skin, "d87a40", 0.3)),
        *mirrored(ear.placed(shift(-0.01, 0.12, 0) @ spin(yaw=108))),
        *mirrored(cone((0.118, 0.055, -0.095), (0.135, 0.06, -0.045), 0.016, 0, p.WHITE)),
    )


def ogre_face(skin: str) -> Outfit:
    dome = ball((0, 0, 0.01), (0.14, 0.135, 0.14), skin).painted(
        *glare(p.BLACK, 0.12, 0.01, 1.2), *glare(p.FLAME, 0.12, 0.01, 0.7)
    )
    jaw = box((0.06, 0, -0.095), (0.115, 0.135, 0.068), skin, 0.06).painted(
        box((0.17, 0, -0.062), (0.08, 0.1, 0.009), "4a1620")
    )
    brow = limb((0.125, 0.015, 0.04), (0.1, 0.095, 0.062), 0.026, 0.022, mix(skin, p.SOOT, 0.3))
    tusk = limb((0.16, 0.08, -0.07), (0.185, 0.1, 0.02), 0.024, 0.006, p.WHITE)
    knot = chain([(-0.02, 0, 0.14), (-0.04, 0, 0.23), (-0.14, 0, 0.24)], 0.05, 0.014, p.SOOT)
    nose = ball((0.145, 0, -0.02), (0.034, 0.04, 0.028), mix(skin, p.RED, 0.25))
    return eyelids(skin, 0.115, 0.01) | worn(
        dome,
        jaw,
        nose,
        *knot,
        *mirrored(brow, tusk, limb((0, 0.13, 0), (-0.03, 0.2, 0.04), 0.035, 0.01, skin)),
    )


def lizard_face(skin: str) -> Outfit:
    lips = box((0.2, 0, -0.062), (0.14, 0.2, 0.007), "4a1620")
    snout = limb((0.08, 0, -0.04), (0.26, 0, -0.05), 0.088, 0.048, skin).painted(
        box((0.2, 0, -0.16), (0.2, 0.2, 0.1), p.CREAM), lips
    )
    eye = ball((0.09, 0.085, 0.045), 0.04, p.FLAME).painted(
        ball((0.12, 0.1, 0.045), (0.02, 0.012, 0.035), p.BLACK)
    )
    frill = plate(
        [(0.06, 0.1), (0, 0.22), (-0.05, 0.13), (-0.14, 0.19), (-0.13, 0.07), (-0.23, 0.06), (-0.1, -0.05)],
        0.03,
        p.MAROON,
    )
    return worn(
        ball((0, 0, 0), (0.14, 0.125, 0.125), skin).soft(0.03), snout.soft(0.03), frill, *mirrored(eye)
    )


def bone_mask(length: float = 0.2) -> Outfit:
    """The Mirefolk's: long and pointed, with a bar of ochre across the eyes."""
    paint = [stripe(0.01, 0.05, p.OCHRE), box((0.15, 0, -0.2), (0.1, 0.018, 0.11), p.OCHRE)]
    eyes = [*glare(p.BLACK, 0.15, 0.012, 1.45), *glare(p.FLAME, 0.15, 0.012, 0.65)]
    mask = ball((0.095, 0, 0.16 - length), (0.08, 0.14, length), p.BONE).painted(*paint, *eyes)
    tusk = limb((0.12, 0.085, -0.11), (0.17, 0.15, -0.19), 0.024, 0.006, p.BONE)
    head = ball((-0.01, 0, 0), 0.145, p.PEAT).rough(0.008, STRANDS)
    return eyelids(p.BLACK, 0.148, 0.012) | worn(head, mask, *mirrored(tusk))


def mane(colour: str) -> Outfit:
    """Hair that stands out all round the face."""
    locks = [
        part.placed(spin(roll=roll, pitch=-14 - 20 * (n % 2)))
        for n, roll in enumerate(range(-125, 126, 25))
        for part in chain([(0, 0, 0.1), (-0.02, 0.02, 0.24), (0, -0.03, 0.39)], 0.075, 0.008, colour)
    ]
    return worn(*wild_hair(colour)[Bone.HEAD], *locks)


@personal
def eyepatch() -> Outfit:
    strap = torus((0, 0, 0.035), 0.148, 0.009, p.BLACK).turned(roll=-24)
    return worn(strap, ball((0.135, -0.06, 0.003), (0.022, 0.042, 0.036), p.BLACK))


def ghoul_face(skin: str) -> Outfit:
    maw = ball((0.13, 0, -0.1), (0.1, 0.08, 0.055), "4a1620")
    eyes = [*glare(p.BLACK, z=0.02, size=1.7), *glare(p.RED_GLOW, z=0.018, size=0.9)]
    teeth = [
        cone((0.138 - y * 0.3, y, -0.05), (0.15 - y * 0.3, y, -0.12), 0.016, 0, p.WHITE)
        for y in (0.02, 0.056)
    ]
    return eyelids(skin, z=0.018) | worn(
        ball((0, 0, 0.015), (0.15, 0.135, 0.135), skin).painted(*eyes, maw).soft(0.03),
        ball((0.05, 0, -0.1), (0.095, 0.095, 0.1), skin).painted(maw).soft(0.03),
        *mirrored(*teeth, limb((0, 0.12, 0), (-0.1, 0.22, 0.12), 0.04, 0.006, skin)),
    )
