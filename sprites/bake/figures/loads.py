"""Big things worn on the back or the hip, which give a figure its outline."""

import math

from sprites.bake.figures import paints as p
from sprites.bake.figures.rig import Bone, Outfit, Triple
from sprites.bake.material import Finish
from sprites.bake.shapes import Model, ball, box, chain, cone, cylinder, limb, mirrored, place, plate, torus
from sprites.bake.space import Matrix, scale, shift, spin, vector


def _on_back(parts: Model, matrix: Matrix) -> Outfit:
    return {Bone.CHEST: place(parts, matrix)}


def ring_of(count: int, parts: Model) -> Model:
    """Repeat parts about the z axis."""
    return [part for n in range(count) for part in place(parts, spin(yaw=360 * n / count))]


def smoke(start: Triple, step: Triple, *radii: float) -> Model:
    puffs = (vector(start) + vector(step) * n + (0.025 * (-1) ** n, 0, 0) for n in range(len(radii)))
    return [ball(at, radius, p.VAPOUR).rough(0.012, 20) for at, radius in zip(puffs, radii, strict=True)]


def spark(at: Triple) -> Model:
    rays = [limb((0, 0, 0), (0.085, 0, 0.06), 0.022, 0.003, p.EMBER)]
    flame = limb((0, 0, 0), (0, 0, 0.12), 0.042, 0.004, p.FLAME)
    return place([flame, *ring_of(5, rays)], shift(*at))


def barrel(radius: float, half: float, hoops: Finish, band: Finish) -> Model:
    """Upright about the origin."""
    rings = [box((0, 0, z * half), (0.5, 0.5, 0.02), hoops) for z in (-0.66, 0.66)]
    staves = ball((0, 0, 0), (radius, radius, half * 1.7), p.WOOD).clipped(box((0, 0, 0), (0.5, 0.5, half)))
    lid = cylinder((0, 0, half - 0.02), (0, 0, half + 0.02), radius * 0.66, p.DARK_WOOD)
    return [staves.painted(*rings, box((0, 0, 0), (0.5, 0.5, half * 0.24), band), lid)]


def powder_keg() -> Outfit:
    return _on_back(barrel(0.21, 0.26, p.BRASS, p.BLUE), shift(-0.34, 0, 0.3) @ spin(pitch=-8))


def tripod() -> Outfit:
    leg = [
        limb((0.035, 0, 0.5), (0.17, 0, -0.42), 0.024, 0.02, p.WOOD),
        cone((0.168, 0, -0.4), (0.186, 0, -0.53), 0.026, 0.006, p.BRASS),
    ]
    telescope = [
        cone((0, -0.16, 0.69), (0, 0.19, 0.69), 0.034, 0.058, p.BRASS),
        cylinder((0, -0.04, 0.69), (0, 0.07, 0.69), 0.056, p.NAVY),
    ]
    head = [
        cylinder((0, 0, 0.49), (0, 0, 0.55), 0.085, p.BRASS),
        limb((0, 0, 0.5), (0, 0, 0.66), 0.03, 0.03, p.STEEL),
    ]
    parts = [
        *ring_of(3, leg),
        *head,
        *place(telescope, shift(z=0.69) @ spin(roll=-14, yaw=22) @ scale(1.2) @ shift(z=-0.69)),
    ]
    return _on_back(parts, shift(-0.3, -0.06, 0.32) @ spin(roll=-24, pitch=-12))


def map_case() -> Outfit:
    ends = [box((0, y, 0), (0.1, 0.04, 0.1), p.BLUE) for y in (-0.27, 0.27)]
    tube = cylinder((0, -0.32, 0), (0, 0.32, 0), 0.062, p.LEATHER, 0.015).painted(*ends)
    chart = cylinder((0, 0.3, 0), (0, 0.42, 0), 0.045, p.WHITE)
    return _on_back([tube, chart], shift(-0.2, 0, 0.06) @ spin(roll=-10))


def war_horn() -> Outfit:
    """It curls from the mouth, under the left arm and up the back, to roar over the head."""
    path = [
        (0.17, -0.05, 0.4),
        (0.2, -0.18, 0.22),
        (0.08, -0.28, 0.08),
        (-0.14, -0.3, 0.06),
        (-0.34, -0.27, 0.18),
        (-0.45, -0.24, 0.4),
        (-0.44, -0.22, 0.63),
        (-0.33, -0.22, 0.82),
    ]
    tube = chain(path, 0.018, 0.105, p.BONE)
    bands = [ball(at, radius, p.RED) for at, radius in ((path[3], 0.07), (path[5], 0.095))]
    throat = cone((0, 0, 0.1), (0, 0, 0.33), 0.05, 0.21)
    bell = cone((0, 0, 0), (0, 0, 0.3), 0.1, 0.23, p.BONE).cut(throat)
    bell = bell.painted(cone((0, 0, 0.08), (0, 0, 0.3), 0.07, 0.205, p.MAROON))
    mouth = [
        bell,
        cylinder((0, 0, 0.1), (0, 0, 0.125), 0.085, p.BLACK),
        torus((0, 0, 0.3), 0.22, 0.028, p.RED),
        torus((0, 0, 0.02), 0.11, 0.022, p.RED),
    ]
    return {Bone.CHEST: [*tube, *bands, *place(mouth, shift(*path[-1]) @ spin(pitch=48, yaw=-22))]}


def _tube(radius: float, length: float) -> Model:
    bore = cylinder((0, 0, length * 0.45), (0, 0, length + 0.1), radius * 0.7)
    soot = cylinder((0, 0, length * 0.4), (0, 0, length + 0.1), radius * 0.76, p.BLACK)
    return [
        cone((0, 0, 0), (0, 0, length), radius * 0.88, radius, p.BRONZE).cut(bore).painted(soot),
        ball((0, 0, 0), radius * 0.88, p.BRONZE),
        torus((0, 0, length), radius * 0.95, radius * 0.2, p.BRONZE),
        torus((0, 0, length * 0.35), radius * 0.92, radius * 0.13, p.BLACK_IRON),
    ]


def mortar() -> Outfit:
    cheek = plate([(-0.2, -0.26), (0.2, -0.26), (0.08, 0.08), (-0.08, 0.08)], 0.05, p.DARK_WOOD)
    bed = [box((0, 0, -0.25), (0.2, 0.24, 0.035), p.DARK_WOOD), *mirrored(cheek.placed(shift(y=0.22)))]
    trunnions = cylinder((0, -0.29, 0), (0, 0.29, 0), 0.045, p.BRONZE)
    parts = [*place(_tube(0.22, 0.42), spin(pitch=-24)), trunnions, *bed]
    return _on_back(parts, shift(-0.35, 0, 0.33))


def mortar_rack() -> Outfit:
    fan = ((-24, 0.52), (-8, 0.68), (8, 0.68), (24, 0.52))
    tubes = [
        part
        for roll, length in fan
        for part in place(_tube(0.068, length), shift(y=roll * 0.005) @ spin(roll=roll))
    ]
    frame = [
        box((0, 0, 0), (0.085, 0.2, 0.08), p.BLACK_IRON, 0.02),
        box((0.05, 0, 0.27), (0.03, 0.28, 0.03), p.DARK_WOOD),
    ]
    return _on_back([*tubes, *frame], shift(-0.27, 0, 0.2) @ spin(pitch=-14))


def bandolier() -> Outfit:
    bomb = [ball((0.235, 0, 0), 0.064, p.BLACK_IRON), ball((0.26, 0, 0.06), 0.02, p.BUFF)]
    belt = [torus((0, 0, 0), 0.21, 0.022, p.BUFF), *ring_of(9, bomb)]
    return _on_back(belt, shift(z=0.18) @ shift(x=0.02) @ scale(0.9, 0.9, 1.2) @ spin(roll=-36))


def side_drum() -> Outfit:
    cords = [limb((0.205, 0, -0.14), (0.19, y, 0.14), 0.011, 0.011, p.BONE) for y in (-0.08, 0.08)]
    shell = cylinder((0, 0, -0.17), (0, 0, 0.17), 0.2, p.RUST_RED).painted(
        box((0, 0, 0.2), (0.3, 0.3, 0.04), p.BONE)
    )
    hoops = [torus((0, 0, z), 0.2, 0.024, p.BLACK_IRON) for z in (-0.16, 0.16)]
    return {
        Bone.HIPS: place(
            [shell, *hoops, *ring_of(8, cords)], shift(0.22, -0.25, -0.06) @ spin(roll=-16, pitch=12)
        )
    }


def company_mark(size: float) -> Model:
    """The Iron Company's badge, a black lozenge in a buff one, to paint on what faces along x."""
    return [
        box((0, 0, 0), (0.3, half, half), finish).turned(roll=45)
        for half, finish in ((size, p.BUFF), (size * 0.58, p.SOOT))
    ]


def back_banner() -> Outfit:
    outline = [(-0.23, 0.26), (0.23, 0.26), (0.23, -0.3), (0, -0.18), (-0.23, -0.3)]
    cloth = (
        plate(outline, 0.03, p.RUST_RED)
        .placed(spin(yaw=90))
        .painted(*place(company_mark(0.11), shift(z=0.04)))
    )
    frame = [
        cylinder((-0.03, 0, -1), (-0.03, 0, 0.34), 0.018, p.DARK_WOOD),
        limb((0, -0.26, 0.27), (0, 0.26, 0.27), 0.022, 0.022, p.BLACK_IRON),
        cone((-0.03, 0, 0.32), (-0.03, 0, 0.46), 0.04, 0, p.BRONZE),
    ]
    return _on_back([cloth, *frame], shift(-0.27, 0, 1.1) @ spin(pitch=-6, yaw=22) @ scale(1.15))


def _jaw_trap() -> Model:
    """Hung by its hinge, with the jaws gaping below."""
    bow = torus((0, 0, 0), 0.11, 0.02, p.IRON).turned(pitch=90).stretched(z=2.1)
    teeth = [
        cone((0, y, z), (-0.085, y * 0.9, z - 0.01), 0.032, 0, p.EDGE)
        for y, z in ((-0.1, -0.1), (-0.07, -0.18), (0, -0.23), (0.07, -0.18), (0.1, -0.1))
    ]
    jaw = place([bow.cut(box((0, 0, 0.2), (0.2, 0.2, 0.2))), *teeth], spin(pitch=-36))
    hinge = limb((0, -0.12, 0), (0, 0.12, 0), 0.028, 0.028, p.IRON)
    return place([hinge, *ring_of(2, jaw)], shift(z=0.12) @ spin(yaw=68) @ scale(1.15))


def trap_frame() -> Outfit:
    pole = limb((0, 0.12, -0.1), (0, 0.17, 0.9), 0.022, 0.018, p.DARK_WOOD)
    yoke = limb((0, -0.44, 0.8), (0, 0.44, 0.8), 0.022, 0.022, p.DARK_WOOD)
    hung = [
        limb((0, 0.4, 0.8), (0, 0.4, 0.68), 0.012, 0.012, p.ROPE),
        *place(_jaw_trap(), shift(0, 0.4, 0.55)),
    ]
    creel = box((-0.08, 0, 0.24), (0.11, 0.16, 0.2), p.REED, 0.05).painted(
        box((0, 0, 0.4), (0.3, 0.3, 0.05), p.OCHRE)
    )
    lashing = ball((0, 0.165, 0.8), 0.04, p.OCHRE)
    parts = [*mirrored(pole, lashing, *hung), yoke, creel]
    return _on_back(parts, shift(-0.2, 0, 0) @ spin(pitch=-16, yaw=12))


def cauldron() -> Outfit:
    pot = ball((0, 0, 0), (0.27, 0.27, 0.24), p.BLACK_IRON).clipped(box((0, 0, -0.1), (0.4, 0.4, 0.26)))
    foot = cone((0.15, 0, -0.16), (0.2, 0, -0.3), 0.05, 0.02, p.BLACK_IRON)
    brew = [torus((0, 0, 0.17), 0.215, 0.032, p.BRONZE), ball((0, 0, 0.165), (0.2, 0.2, 0.02), p.EMBER)]
    parts = [pot.painted(box((0, 0, 0), (0.4, 0.4, 0.03), p.OCHRE)), *ring_of(3, [foot]), *brew]
    steam = smoke((-0.06, 0, 0.27), (-0.03, 0, 0.11), 0.075, 0.1, 0.075, 0.045)
    return _on_back([*parts, *steam], shift(-0.4, 0, 0.3) @ spin(pitch=-12))


def reed_cloak(length: float, radius: float) -> Outfit:
    """Thatch in tiers that widen from the neck, with an ochre hem."""
    count = math.ceil(length / 0.24)
    tiers = []
    for n in range(count):
        top, hem = (0.43 - length * share / count for share in (max(n - 0.3, 0), n + 1))
        narrow, wide = (0.13 + (radius - 0.13) * share / count for share in (n * 0.75, n + 1))
        tier = cone((-0.02, 0, top), (-0.03, 0, hem), narrow, wide, p.REED).rough(0.018, (34, 34, 2))
        notch = plate([(-0.035, hem - 0.03), (0.035, hem - 0.03), (0, hem + 0.07)], 1.4)
        tier = tier.cut(*(notch.placed(spin(yaw=30 * k + 15 * n)) for k in range(6)))
        tiers.append(tier.painted(box((0, 0, hem), (0.7, 0.7, 0.075), p.OCHRE)) if n == count - 1 else tier)
    return {Bone.CHEST: tiers}
