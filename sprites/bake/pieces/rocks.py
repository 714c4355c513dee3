"""Loose rocks, heaps and raised stones."""

from functools import partial
from random import Random

from sprites.bake.material import Material, Pattern
from sprites.bake.pieces.conifers import SNOW
from sprites.bake.pieces.layout import UP, bearings, dome, polar, seen
from sprites.bake.pieces.piece import Piece
from sprites.bake.pieces.stone import (
    CREVICE,
    GRANITE,
    MASONRY,
    MOSSY,
    SANDSTONE,
    SEA_WORN,
    SLATE,
    Stone,
    block,
    cracked,
    lichened,
    rock,
    tinted,
)
from sprites.bake.pieces.undergrowth import GREEN, OLIVE, STRAW, Foot, mushroom
from sprites.bake.shapes import Model, Part, ball, box, chain, cone, cylinder, place
from sprites.bake.space import shift, spin

# Each stone of a group is its centre and its radii.
GROUPS = (
    (((-0.03, -0.03, 0.2), (0.42, 0.36, 0.39)), ((0.29, 0.2, 0.05), (0.16, 0.14, 0.15))),
    (
        ((-0.13, 0.08, 0.21), (0.31, 0.29, 0.4)),
        ((0.19, -0.15, 0.13), (0.27, 0.23, 0.29)),
        ((0.2, 0.22, 0.04), (0.14, 0.12, 0.12)),
    ),
    (((0, 0, 0.17), (0.46, 0.37, 0.37)), ((-0.2, 0.31, 0.05), (0.15, 0.13, 0.14))),
    (
        ((0.06, -0.1, 0.23), (0.35, 0.3, 0.38)),
        ((-0.22, 0.17, 0.1), (0.23, 0.2, 0.24)),
        ((0.16, 0.23, 0.06), (0.19, 0.16, 0.17)),
    ),
)
SALT = Material("cccbcc", "dedcd8", Pattern.TOP, 0.6, 9.0, 0.3, grain=0.08, gloss=0.3)
WRACK = Material("3c4c44", "62743a", amount=0.45, frequency=16.0, grain=0.15, gloss=0.7)


def outcrop(stone: Stone, chance: Random, variant: int) -> Model:
    return [rock(chance, centre, radii, stone) for centre, radii in GROUPS[variant]]


def tide_marked(part: Part, height: float) -> Part:
    """Darken a rock with wet weed up to `height`, under a line of barnacles."""
    barnacles = Material("5c5f68", "c5c2b2", amount=0.4, frequency=42.0, softness=0.05)
    return part.painted(
        box((0, 0, 0), (1, 1, height + 0.06), barnacles).rough(0.04, 7.0),
        box((0, 0, 0), (1, 1, height), WRACK).rough(0.05, 11.0),
    )


def sea_rock(chance: Random, variant: int) -> Model:
    return [tide_marked(part, 0.13) for part in outcrop(SEA_WORN, chance, variant)]


def mossy_rock(chance: Random, variant: int) -> Model:
    caps = [mushroom(polar(bearing, 0.44), "b9763c", 0.04) for bearing in bearings(chance, 2)]
    return outcrop(MOSSY, chance, variant) + [part for cap in caps for part in cap]


def snowy_rock(chance: Random, variant: int) -> Model:
    """Each stone wears a thick cap: a swollen copy of itself, kept only near the top."""
    parts = []
    for centre, radii in GROUPS[variant]:
        stone = block(chance, centre, radii, SLATE.finish).rough(0.007, 11.0)
        summit = centre + UP * radii[2] * 1.1
        drift = ball(summit, (radii[0] * 1.3, radii[0] * 1.3, radii[2] * 0.72)).rough(0.05, (13, 13, 3))
        cap = stone._replace(material=SNOW).stretched(1.07, 1.07, 1.1).clipped(drift)
        parts += [cracked(chance, stone, radii[2] * 1.6), cap]
    return parts


def cairn(chance: Random, variant: int) -> Model:
    parts = [cone((0, 0, 0), (0, 0, 0.42), 0.28, 0.04, CREVICE)]
    for course, (count, out) in enumerate(((9, 0.29), (7, 0.22), (6, 0.15), (3, 0.08), (1, 0), (1, 0))):
        size = 0.145 - 0.008 * course - 0.03 * (course == 5)
        for bearing in bearings(chance, count + variant * (count > 3), 0.15):
            centre = polar(bearing, out, 0.055 + course * 0.105)
            stone = block(chance, centre, (size * 1.1, size * 0.9, 0.078), tinted(chance, "9c9b90", 0.35), 14)
            parts.append(lichened(chance, stone, GRANITE.lichens, chance.choice((0, 0, 1))))
    return parts


def salt_heap(chance: Random, variant: int) -> Model:
    parts = []
    for centre, (radius, _, height) in GROUPS[variant]:
        foot = (centre[0], centre[1], 0)
        heap = cone(foot, foot + UP * height * 1.4, radius, radius * 0.2, SALT, 0.03).rough(0.025, 12.0)
        parts.append(heap.painted(box((0, 0, 0), (1, 1, 0.06), "c9a9a2").rough(0.04, 9.0)))
        for direction in dome(chance, round(radius * 45)):
            at = foot + direction * (radius, radius, height * 1.45) * (
                1 - 0.9 * direction[2] * (1 - direction[2])
            )
            size = chance.uniform(0.03, 0.06)
            crystal = box(at, (size, size, size), chance.choice((SALT, SALT, "e3c6c4")), 0.006)
            parts.append(crystal.turned(*(chance.uniform(0, 90) for _ in range(3))))
    return parts


def rubble(chance: Random, variant: int) -> Model:
    parts = [cone((0, 0, 0), (0, 0, 0.3), 0.42, 0.1, Material("7a757a", grain=0.3)).rough(0.03, 16.0)]
    for direction in dome(chance, 13):
        half = (chance.uniform(0.1, 0.16), 0.085, 0.07)
        ashlar = box(direction * (0.31, 0.31, 0.36) + UP * 0.04, half, tinted(chance, "9a9798", 0.3), 0.015)
        angles = (chance.uniform(-25, 25), chance.uniform(-30, 30), chance.uniform(0, 180))
        parts.append(ashlar.rough(0.006, 14.0).turned(*angles))
    drum = cylinder((0, 0, 0), (0, 0, 0.34), 0.14, MASONRY.finish, 0.015)
    flutes = [cylinder(polar(b, 0.155, -0.1), polar(b, 0.155, 0.5), 0.032) for b in range(0, 360, 36)]
    broken = drum.cut(*flutes, block(chance, (0.08, 0, 0.44), (0.2, 0.2, 0.16), CREVICE, 9))
    return parts + place(
        [broken], spin(yaw=variant * 110) @ shift(0.06, 0, 0.24) @ spin(pitch=25 + 15 * variant)
    )


def _carved_spiral(stone: Part, height: float) -> Part:
    """Score a spiral through the stone's broad faces."""
    turns = [polar(step * 36, 0.012 + step * 0.0056) for step in range(23)]
    line = chain([(x, 0, height + z) for x, z, _ in turns], 0.011, 0.011, "4f4a50")
    return stone.painted(*(stroke.stretched(y=30) for stroke in line))


def standing_stone(chance: Random, variant: int) -> Model:
    width, height = ((0.29, 1.42), (0.25, 1.56), (0.33, 1.3), (0.27, 1.46))[variant]
    slab = box((0, 0, height / 2), (width, 0.17, height / 2), GRANITE.finish, 0.04).rough(0.014, (7, 7, 4))
    outline = block(chance, (0, 0, height * 0.36), (width * 1.22, 0.29, height * 0.78), CREVICE, 30)
    slab = lichened(chance, slab.clipped(outline), GRANITE.lichens, 16)
    if variant % 2 == 0:
        slab = _carved_spiral(slab, height * 0.55)
    elif variant == 3:
        slab = cracked(chance, slab, 0.8)
    pose = spin(chance.uniform(-4, 4), chance.uniform(-5, 5), chance.uniform(-25, -10))
    packing = [rock(chance, polar(b, 0.28, 0.04), (0.14, 0.12, 0.12), GRANITE) for b in bearings(chance, 4)]
    return [slab.placed(pose), *packing, rock(chance, seen(0.1, 0.25, 0.02), (0.1, 0.1, 0.08), GRANITE)]


PIECES = {
    "boulder": Piece(partial(outcrop, GRANITE), 4, 4, foot=Foot(OLIVE, "96918a"), girth=1.12),
    "mossy_rock": Piece(mossy_rock, 4, 4, foot=Foot(GREEN, "7d837c"), girth=1.12),
    "snowy_rock": Piece(snowy_rock, 4, 4, foot=Foot(None, "6b7483", 0.43), girth=1.12),
    "red_rock": Piece(partial(outcrop, SANDSTONE), 4, 4, foot=Foot(STRAW, "b8693f"), girth=1.12),
    "sea_rock": Piece(sea_rock, 4, 4, foot=Foot(None, "7d8088"), girth=1.12),
    "cairn": Piece(cairn, 3, foot=Foot(None, "96918a", 0.42), girth=1.08),
    "salt_heap": Piece(salt_heap, 3, foot=Foot(None, "e0d6d0"), girth=1.08),
    "rubble": Piece(rubble, 3, 4, foot=Foot(None, "9a9798", 0.42), girth=1.1),
    "standing_stone": Piece(standing_stone, 4, 4, foot=Foot(OLIVE, "96918a", 0.36), girth=1.15),
}
