"""The rocks that crown the landmarks."""

from functools import partial
from itertools import pairwise
from random import Random

from sprites.bake.material import Material, Pattern, mix
from sprites.bake.pieces.layout import UP, bearings, jitter, polar, seen
from sprites.bake.pieces.piece import Piece
from sprites.bake.pieces.rocks import SALT, tide_marked
from sprites.bake.pieces.stone import (
    CREVICE,
    GRANITE,
    SANDSTONE,
    SEA_WORN,
    Stone,
    block,
    lichened,
    rock,
    tinted,
)
from sprites.bake.pieces.undergrowth import OLIVE, STRAW, Foot, tuft
from sprites.bake.shapes import Model, ball, box, cone, cylinder, limb, place
from sprites.bake.space import Floats, scale, shift, spin

# From the ground up, each slab's half width and its thickness.
TOR_SLABS = (
    ((0.46, 0.36), (0.44, 0.18), (0.41, 0.3), (0.43, 0.15), (0.39, 0.14), (0.3, 0.2)),
    ((0.45, 0.3), (0.4, 0.34), (0.33, 0.2), (0.27, 0.18), (0.42, 0.2), (0.33, 0.16), (0.2, 0.17)),
    ((0.46, 0.42), (0.44, 0.18), (0.41, 0.32), (0.35, 0.27)),
    ((0.45, 0.26), (0.44, 0.3), (0.41, 0.16), (0.38, 0.33), (0.29, 0.16), (0.38, 0.2)),
)
SNOWED_ON = Stone(Material("7c8698", "f6faff", Pattern.TOP, 0.5, 5.0, 0.05, grain=0.08, glow=0.1))
HOODOO_PROFILES = (
    (0.38, 0.3, 0.25, 0.27, 0.21, 0.23, 0.17, 0.13, 0.13),
    (0.41, 0.32, 0.26, 0.21, 0.25, 0.25, 0.2, 0.16, 0.18, 0.12, 0.11),
    (0.4, 0.33, 0.3, 0.25, 0.27, 0.21, 0.16, 0.17, 0.14),
    (0.37, 0.31, 0.24, 0.26, 0.19, 0.17, 0.22, 0.19, 0.13, 0.12),
)
HOODOO_BANDS = ("a85c3e", "cc8c5a", "e6c89a", "b46640", "d49460", "ecd6ac", "bc7048")


def _slabs(chance: Random, stone: Stone, sizes: tuple[tuple[float, float], ...]) -> Model:
    parts, floor = [], -0.03
    for half, thickness in sizes:
        centre = UP * (floor + thickness / 2) + jitter(chance, 0.045) * (1, 1, 0)
        # Joints have parted the thick beds into two pillows.
        split = chance.uniform(0.35, 0.65) if thickness > 0.28 and half > 0.36 else 1.0
        bed = shift(*centre) @ spin(
            chance.uniform(-3, 3), chance.uniform(-3, 3), chance.choice((0, 90)) + chance.uniform(-25, 25)
        )
        corners = block(chance, centre, (half * 1.26, half * 1.26, 1.2), CREVICE, 26).rough(0.02, 6.0)
        for left, right in ((0.0, split), (split, 1.0)) if split < 1 else ((0.0, 1.0),):
            size = (half * (right - left), half * chance.uniform(0.85, 1.0), thickness * 0.55)
            pillow = box((half * (left + right - 1), 0, 0), size, stone.finish, thickness * 0.45)
            pillow = pillow.rough(0.026, (4.5, 4.5, 13)).placed(bed).clipped(corners)
            parts.append(lichened(chance, pillow, stone.lichens, 12))
        if floor > 0.1 and stone.lichens and chance.random() < 0.6:
            parts += tuft(chance, polar(chance.uniform(0, 360), half * 0.95, floor), OLIVE)
        floor += thickness
    return [*parts, cylinder((0, 0, 0), (0, 0, floor - 0.2), 0.2, CREVICE)]


def _rocking_stone(chance: Random, stone: Stone) -> Model:
    """One great boulder, left balanced on the beds that have worn away under it."""
    boulder = rock(chance, (0.03, 0, 1.02), (0.5, 0.38, 0.42), stone).turned(8, -14)
    return [*_slabs(chance, stone, ((0.45, 0.3), (0.38, 0.2), (0.24, 0.2))), boulder]


def _cleft_blocks(chance: Random, stone: Stone) -> Model:
    """Two upright blocks that frost has prised apart, with a stone wedged between them."""
    parts = _slabs(chance, stone, ((0.46, 0.24),))
    for side, tall in ((-1, 0.82), (1, 0.6)):
        upright = block(chance, (0, 0.2 * side, tall * 0.85), (0.34, 0.27, tall), stone.finish, 30)
        parts.append(lichened(chance, upright.rough(0.02, (5, 5, 9)).turned(-7 * side), stone.lichens, 20))
    return [*parts, rock(chance, (0.26, 0.04, 0.36), (0.2, 0.17, 0.18), stone)]


def tor_stack(chance: Random, variant: int, stone: Stone = GRANITE) -> Model:
    if variant < len(TOR_SLABS):
        return _slabs(chance, stone, TOR_SLABS[variant])
    return (_rocking_stone, _cleft_blocks)[variant % 2](chance, stone)


def _banded_spire(chance: Random, profile: tuple[float, ...]) -> Model:
    """Soft beds of these radii, each worn in its own way, under the hard cap that has sheltered them."""
    course, foot = 0.155, UP * 0
    parts = []
    for index, (lower, upper) in enumerate(pairwise(profile)):
        colour = HOODOO_BANDS[index % len(HOODOO_BANDS)]
        finish = Material(colour, mix(colour, "6e3426", 0.3), Pattern.STRATA, 0.25, 15.0, 0.2, 0.08, glow=0.1)
        top = foot + UP * course + jitter(chance, 0.028) * (1, 1, 0)
        bed = cone(foot - UP * 0.03, top + UP * 0.01, lower * 1.2, upper * 1.2, finish, 0.012)
        faces = block(chance, foot, (lower * 1.22, lower * 1.0, 0.9), CREVICE, 16)
        parts.append(bed.rough(0.02, (13, 13, 2.5)).clipped(faces.rough(0.016, (14, 14, 4))))
        foot = top
    hard = Material("7c5c4c", "a8886c", Pattern.STRATA, 0.55, 11.0, 0.2, grain=0.14)
    width = profile[0] * 0.85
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


SNOWY_TOR = Piece(partial(tor_stack, stone=SNOWED_ON), 7, 4, foot=Foot(None, "dce4f0", 0.47), girth=1.22)
PIECES = {
    "tor_stack": Piece(tor_stack, 7, 4, foot=Foot(OLIVE, "96918a", 0.47), girth=1.22),
    "hoodoo": Piece(hoodoo, 4, foot=Foot(STRAW, "b8693f", 0.44), girth=1.16),
    "sea_crag": Piece(sea_crag, 4, foot=Foot(None, "5a6064", 0.42), girth=1.15),
    "salt_pillar": Piece(salt_pillar, 3, foot=Foot(None, "e0d6d0", 0.42), girth=1.15),
}
