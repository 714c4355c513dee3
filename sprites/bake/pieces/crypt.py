"""Carved stone and treasure. A front faces +y."""

from random import Random

from sprites.bake.material import Finish, Material, Pattern
from sprites.bake.pieces.camp import GLOOM, timber
from sprites.bake.pieces.fire import IRON
from sprites.bake.pieces.layout import UP, bearings, polar
from sprites.bake.pieces.piece import Piece
from sprites.bake.pieces.stone import CREVICE, block, cracked, lichened, tinted
from sprites.bake.shapes import Model, ball, box, chain, cone, cylinder, limb, place, plate, torus
from sprites.bake.space import scale, shift, spin

GOLD = Material("dba838", metal=0.8)
MARBLE = Material("bfbcb2", "a3a8a0", Pattern.NOISE, 0.35, (9.0, 9.0, 3.0), 0.3, grain=0.05)
VERDIGRIS = Material("5fa08c", "7a7a52", Pattern.NOISE, 0.3, (12.0, 12.0, 4.0), 0.3, metal=0.3)
VELVET = Material("a82836", grain=0.06)
DRESSED = "a3a19c"


def _both_sides(parts: Model) -> Model:
    return parts + place(parts, scale(-1, 1, 1))


def _steps(chance: Random, floor: float, *courses: tuple[float, float, float]) -> Model:
    """Slabs laid one on another, each given by its half length, half width and thickness."""
    parts = []
    for x, y, thickness in courses:
        slab = box(UP * (floor + thickness / 2), (x, y, thickness / 2), tinted(chance, DRESSED), 0.014)
        parts.append(slab.rough(0.003, 14.0))
        floor += thickness
    return parts


def pillar(chance: Random, variant: int) -> Model:
    drums = 3 if variant == 2 else 4
    parts = [*_steps(chance, 0, (0.36, 0.36, 0.1), (0.3, 0.3, 0.08)), torus(UP * 0.21, 0.235, 0.045, DRESSED)]
    for index in range(drums):
        low, radius = 0.22 + index * 0.29, 0.225 - 0.007 * index
        drum = cylinder(UP * low, UP * (low + 0.288), radius, tinted(chance, "b4b2aa"), 0.012)
        flutes = [
            cylinder(polar(b, radius + 0.018), polar(b, radius + 0.018, 2), 0.04) for b in range(0, 360, 30)
        ]
        drum = lichened(chance, drum.cut(*flutes), ("7f8f66",), 3 if index == 0 else 0)
        parts.append(cracked(chance, drum, 0.4) if variant and index == 2 else drum)
    if variant == 2:
        stub = cylinder(UP * 1.09, UP * 1.4, 0.2, tinted(chance, "b4b2aa")).cut(*flutes)
        parts.append(
            stub.cut(block(chance, (0.12, 0.06, 1.46), (0.36, 0.36, 0.32), CREVICE, 12).rough(0.025, 14.0))
        )
        return parts + [
            block(chance, polar(b, 0.33, 0.12), (0.08, 0.07, 0.06), DRESSED, 10) for b in bearings(chance, 3)
        ]
    parts += [torus(UP * 1.38, 0.2, 0.028, DRESSED), cone(UP * 1.39, UP * 1.5, 0.2, 0.29, DRESSED, 0.02)]
    return parts + _steps(chance, 1.5, (0.3, 0.3, 0.09))


def _sword(finish: Finish) -> Model:
    """A sword that stands on its point."""
    blade = plate([(0, 0), (0.04, 0.08), (0.04, 0.5), (-0.04, 0.5), (-0.04, 0.08)], 0.03, finish, 0.03)
    return [
        blade,
        limb((-0.11, 0, 0.5), (0.11, 0, 0.5), 0.02, 0.02, finish),
        limb(UP * 0.5, UP * 0.66, 0.018, 0.026, finish),
    ]


def _knight(finish: Finish) -> Model:
    """A cloaked knight whose hands rest on a sword, about 1.15 tall."""
    visor = [
        box((0, 0.11, 1.0), (0.075, 0.05, 0.011), GLOOM),
        box((0, 0.11, 0.96), (0.011, 0.05, 0.045), GLOOM),
    ]
    half = [
        limb((0.075, 0, 0.48), (0.09, 0.01, 0.07), 0.072, 0.052, finish),
        ball((0.085, 0.045, 0.27), 0.048, finish),
        box((0.095, 0.045, 0.035), (0.052, 0.09, 0.035), finish, 0.03),
        ball((0.175, 0, 0.8), (0.095, 0.09, 0.075), finish),
        *chain([(0.19, 0, 0.77), (0.2, 0.07, 0.62), (0.03, 0.18, 0.61)], 0.054, 0.042, finish),
    ]
    folds = [
        limb((x * 0.06, -0.08, 0.82), (x * 0.1, -0.15 + 0.015 * x * x, 0.05), 0.04, 0.06, finish).soft(0.02)
        for x in range(-2, 3)
    ]
    return [
        *_both_sides(half),
        *folds,
        cone(UP * 0.38, UP * 0.58, 0.17, 0.115, finish, 0.015),
        ball(UP * 0.71, (0.15, 0.12, 0.17), finish),
        limb(UP * 0.95, UP * 1.01, 0.1, 0.1, finish).painted(*visor),
        ball((0, -0.03, 1.1), (0.022, 0.12, 0.08), finish),
        *place(_sword(finish), shift(y=0.19)),
    ]


def statue(chance: Random, variant: int) -> Model:
    plinth = _steps(chance, 0, (0.37, 0.37, 0.09), (0.29, 0.29, 0.26), (0.33, 0.33, 0.07))
    plaque = box(
        (0, 0.29, 0.22),
        (0.14, 0.01, 0.06),
        Material("a8843c", "5c4a2c", amount=0.3, frequency=(50, 1, 60), metal=0.4),
    )
    return [*plinth, plaque, *place(_knight((MARBLE, VERDIGRIS)[variant]), shift(z=0.42) @ scale(1.08))]


def throne(chance: Random, _variant: int) -> Model:
    stone = tinted(chance, "6f6a78")
    back = [(-0.27, 0.1), (-0.27, 1.05), (-0.14, 1.22), (0, 1.45), (0.14, 1.22), (0.27, 1.05), (0.27, 0.1)]
    inset = [(x * 0.68, 0.42 + (z - 0.1) * 0.6) for x, z in back]
    side = [
        box((0.28, 0, 0.34), (0.05, 0.25, 0.22), stone, 0.015),
        limb((0.28, -0.2, 0.57), (0.28, 0.22, 0.57), 0.04, 0.04, GOLD),
        ball((0.28, 0.25, 0.58), 0.062, GOLD),
        box((0.29, -0.23, 0.62), (0.055, 0.06, 0.5), stone, 0.015),
        cone((0.29, -0.23, 1.12), (0.29, -0.23, 1.32), 0.06, 0.004, GOLD),
        *chain([(x, -0.23, z) for x, z in back[3:6]], 0.034, 0.03, GOLD),
    ]
    return [
        *_steps(chance, 0, (0.45, 0.45, 0.07), (0.38, 0.36, 0.07)),
        *_both_sides(side),
        plate(back, 0.1, stone).placed(shift(y=-0.23)),
        plate(inset, 0.06, VELVET, 0.04).placed(shift(y=-0.175)),
        box(UP * 0.25, (0.25, 0.24, 0.12), stone),
        box((0, 0.02, 0.4), (0.22, 0.23, 0.045), VELVET, 0.04),
        box((0, 0.34, 0.11), (0.15, 0.1, 0.04), VELVET),
        ball((0, -0.18, 1.29), (0.04, 0.03, 0.055), Material("48d0c8", glow=0.6, gloss=1.0)),
    ]


def tomb(chance: Random, variant: int) -> Model:
    parts = _steps(chance, 0, (0.46, 0.3, 0.07), (0.41, 0.25, 0.29))
    niches = [
        limb((x * 0.19 - 0.095, y, 0.13), (x * 0.19 - 0.095, y, 0.26), 0.062, 0.062)
        for x in range(-1, 3)
        for y in (-0.28, 0.28)
    ]
    niches += [limb((x, y, 0.13), (x, y, 0.26), 0.062, 0.062) for x in (-0.44, 0.44) for y in (-0.1, 0.1)]
    parts[1] = parts[1].cut(*niches)
    lid = _steps(chance, 0.36, (0.45, 0.28, 0.07))
    if variant == 0:
        return (
            parts
            + lid
            + place(
                _knight(VERDIGRIS), shift(0.39, 0, 0.47) @ spin(roll=-90, yaw=-90) @ scale(0.72, 0.5, 0.68)
            )
        )
    lid += place(_sword(GOLD), shift(0.36, 0, 0.44) @ spin(roll=-90, yaw=-90) @ scale(1.3, 1.6, 1.05))
    opening = box(UP * 0.355, (0.36, 0.2, 0.008), GLOOM)
    return [*parts, opening, *place(lid, shift(0, -0.07, 0) @ spin(yaw=14))]


def chest(chance: Random, _variant: int) -> Model:
    parts = [box((0, 0, 0.05 + 0.1 * i), (0.34, 0.23, 0.049), timber(chance, "8f5a32")) for i in range(3)]
    for angle in range(15, 180, 30):
        y, z, _ = polar(angle, 0.2)
        parts.append(
            box((0, y, 0.3 + z * 0.9), (0.34, 0.06, 0.025), timber(chance, "9c6438")).turned(roll=90 - angle)
        )
    parts.append(cylinder((-0.33, 0, 0.3), (0.33, 0, 0.3), 0.195, timber(chance, "7d4e2c")))
    for x in (-0.24, 0.24):
        parts.append(cylinder((x - 0.034, 0, 0.29), (x + 0.034, 0, 0.29), 0.235, GOLD))
        parts.append(box((x, 0, 0.15), (0.036, 0.24, 0.15), GOLD))
    parts += [
        box(UP * 0.3, (0.35, 0.24, 0.014), IRON),
        box((0, 0.245, 0.27), (0.06, 0.016, 0.07), GOLD, 0.015),
    ]
    parts += [
        ball((0, 0.26, 0.265), (0.015, 0.008, 0.026), GLOOM),
        *_both_sides([torus((0.35, 0, 0.19), 0.05, 0.012, IRON).turned(pitch=90)]),
    ]
    for _ in range(14):
        at = (chance.uniform(-0.3, 0.4), chance.uniform(0.28, 0.42), chance.uniform(0.005, 0.02))
        parts.append(cylinder(at, at + UP * 0.012, 0.032, Material("f2c648", glow=0.3)))
    return parts


PIECES = {
    "pillar": Piece(pillar, 3, 4),
    "statue": Piece(statue, 2, 4),
    "throne": Piece(throne, 1, 4),
    "tomb": Piece(tomb, 2, 4),
    "chest": Piece(chest, 1, 4),
}
