"""Spires of rock: hoodoos, sea crags and pillars of salt."""

from itertools import pairwise
from random import Random

from sprites.bake.material import Material, Pattern, mix
from sprites.bake.pieces.layout import UP, bearings, jitter, polar, seen
from sprites.bake.pieces.piece import Piece, grove
from sprites.bake.pieces.rocks import SALT, tide_marked
from sprites.bake.pieces.stone import (
    CREVICE,
    SANDSTONE,
    SEA_WORN,
    block,
    lichened,
    rock,
    tinted,
)
from sprites.bake.pieces.undergrowth import OLIVE, STRAW, Foot, tuft
from sprites.bake.shapes import Model, ball, box, cone, limb, place
from sprites.bake.space import Floats, scale, shift, spin

HOODOO_PROFILES = (
    (0.38, 0.3, 0.25, 0.27, 0.21, 0.23, 0.17, 0.13, 0.13),
    (0.41, 0.32, 0.26, 0.21, 0.25, 0.25, 0.2, 0.16, 0.18, 0.12, 0.11),
    (0.4, 0.33, 0.3, 0.25, 0.27, 0.21, 0.16, 0.17, 0.14),
    (0.37, 0.31, 0.24, 0.26, 0.19, 0.17, 0.22, 0.19, 0.13, 0.12),
    (0.42, 0.34, 0.3, 0.26, 0.24, 0.19, 0.17, 0.14, 0.12, 0.1, 0.07, 0.03),
    (0.4, 0.3, 0.22, 0.17, 0.2, 0.26, 0.22, 0.15, 0.11, 0.16, 0.19, 0.12),
)
HOODOO_BANDS = ("a85c3e", "cc8c5a", "e6c89a", "b46640", "d49460", "ecd6ac", "bc7048")


def _banded_spire(chance: Random, profile: tuple[float, ...]) -> Model:
    """Soft beds of these radii, each worn in its own way. All but a needle have a hard cap."""
    course, foot = 0.175, UP * 0
    parts = []
    for index, (lower, upper) in enumerate(pairwise(profile)):
        colour = HOODOO_BANDS[index % len(HOODOO_BANDS)]
        finish = Material(colour, mix(colour, "6e3426", 0.3), Pattern.STRATA, 0.25, 15.0, 0.2, 0.08, glow=0.1)
        top = foot + UP * course + jitter(chance, 0.028) * (1, 1, 0)
        bed = cone(foot - UP * 0.03, top + UP * 0.01, lower * 1.2, upper * 1.2, finish, 0.012)
        faces = block(chance, foot, (lower * 1.22, lower * 1.0, 0.9), CREVICE, 16)
        parts.append(bed.rough(0.02, (13, 13, 2.5)).clipped(faces.rough(0.016, (14, 14, 4))))
        foot = top
    if profile[-1] < 0.05:
        return parts
    hard = Material("7c5c4c", "a8886c", Pattern.STRATA, 0.55, 11.0, 0.2, grain=0.14)
    width = profile[0] * chance.uniform(0.55, 0.95)
    middle = foot + UP * 0.06 + jitter(chance, 0.04) * (1, 1, 0)
    cap = block(chance, middle, (width * 1.1, width * 0.75, 0.45), hard, 14).rough(0.012, (6, 6, 22))
    slab = box(middle, (1, 1, width * 0.22)).rough(0.018, 7.0).turned(*jitter(chance, 10).tolist())
    return [*parts, cap.clipped(slab)]


def hoodoo(chance: Random, variant: int) -> Model:
    parts = _banded_spire(chance, HOODOO_PROFILES[variant])
    if variant != 1:
        companion = _banded_spire(chance, (0.21, 0.17, 0.15, 0.11, 0.12, 0.08)[: 6 - variant % 3])
        parts += place(companion, shift(*seen(0.27 * (-1) ** (variant // 2), 0.12, 0)))
    fallen = [polar(bearing, 0.38, 0.03) for bearing in bearings(chance, 3)]
    return parts + [rock(chance, at, (0.12, 0.1, 0.1), SANDSTONE) for at in fallen]


def _gull() -> Model:
    """A gull standing on the origin, facing +x."""
    white = Material("f2f2ee", glow=0.25)
    return [
        *(limb((0, y, 0), (0, y, 0.07), 0.007, 0.007, "e0a050") for y in (-0.02, 0.02)),
        limb((0.03, 0, 0.11), (-0.11, 0, 0.1), 0.052, 0.018, white),
        limb((0.05, 0, 0.13), (0.065, 0, 0.195), 0.034, 0.033, white),
        limb((0.09, 0, 0.195), (0.145, 0, 0.185), 0.013, 0.006, "f0b428"),
        *(limb((0.0, y, 0.125), (-0.11, y / 2, 0.12), 0.036, 0.016, "8e9aa8") for y in (-0.028, 0.028)),
        limb((-0.11, 0, 0.12), (-0.17, 0, 0.125), 0.018, 0.006, "2c2c36"),
        *(ball((0.078, y, 0.205), 0.007, "1c1c24") for y in (-0.027, 0.027)),
    ]


def _spire(chance: Random, foot: Floats, radius: float, height: float) -> Model:
    """Tilted beds of rock, each a little smaller than the last, with ledges between them."""
    beds = max(round(height / 0.2), 1)
    guano = ball(foot + seen(-0.1, 0.1, height - 0.12), (0.2, 0.2, 0.2), "e6e4d8").rough(0.14, (26, 26, 1.5))
    parts = []
    for index in range(beds):
        half = radius * (1.1 - 0.48 * index / beds) * chance.uniform(0.9, 1.1)
        centre = foot + UP * height * (index + 0.5) / beds + jitter(chance, 0.025) * (1, 1, 0)
        bed = box(centre, (half * 1.2, half * 1.2, height / beds * 0.56), tinted(chance, "7a8088", 0.3), 0.02)
        faces = block(chance, centre, (half * 1.2, half * 1.1, 0.42), CREVICE, 20)
        bed = lichened(chance, bed.rough(0.014, (7, 7, 16)).turned(7, -5).clipped(faces), SEA_WORN.lichens, 3)
        parts.append(tide_marked(bed.painted(guano) if height > 0.7 else bed, 0.2))
    return parts


def sea_crag(chance: Random, variant: int) -> Model:
    height = (1.25, 1.55, 1.2, 1.42)[variant]
    parts = _spire(chance, UP * 0, 0.29, height)
    for bearing, share in ((-40, 0.68), (140, 0.5), (60, 0.2), (230, 0.4)):
        parts += _spire(chance, polar(bearing + 180 * (variant // 2), 0.27), 0.17, height * share)
    if variant % 2 == 0:
        return parts + place(_gull(), shift(z=height + 0.01) @ spin(yaw=-35 + 80 * variant) @ scale(1.4))
    return parts + tuft(chance, UP * height, OLIVE, 0.15)


def salt_pillar(chance: Random, variant: int) -> Model:
    height = (1.35, 1.55, 1.25)[variant]
    banded = Material("dcdad6", "ccb8b4", Pattern.STRATA, 0.3, 3.5, 0.25, grain=0.08, gloss=0.4)
    parts = [cone((0, 0, 0), (0, 0, 0.2), 0.42, 0.2, SALT, 0.02).rough(0.025, 12.0)]
    shafts = [(UP * 0, 0.19, height)]
    shafts += [(polar(b, 0.19), 0.11, height * chance.uniform(0.3, 0.75)) for b in bearings(chance, 5)]
    for foot, radius, tall in shafts:
        top = foot * 1.25 + UP * tall
        parts.append(cone(foot, top, radius * 1.25, radius * 0.6, banded, 0.02).rough(0.028, (15, 15, 4)))
        for step in range(round(tall * 7)):
            share = 1 - step / (tall * 8)
            at = foot + (top - foot) * share + polar(chance.uniform(0, 360), radius * (1.15 - 0.75 * share))
            size = radius * chance.uniform(0.25, 0.42)
            crystal = box(at, (size, size, size), SALT, 0.006)
            parts.append(crystal.turned(*(chance.uniform(0, 90) for _ in range(3))))
    return parts


PIECES = {
    "hoodoo": grove(hoodoo, len(HOODOO_PROFILES), foot=Foot(STRAW, "b8693f", 0.44)),
    "sea_crag": Piece(sea_crag, 4, foot=Foot(None, "5a6064", 0.42), girth=1.15),
    "salt_pillar": grove(salt_pillar, 3, foot=Foot(None, "e0d6d0", 0.42)),
}
