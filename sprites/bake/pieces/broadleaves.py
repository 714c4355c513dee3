"""Oak, beech, birch and willow."""

import math
from itertools import pairwise
from random import Random

from sprites.bake.material import Material
from sprites.bake.pieces.foliage import Leaves, bark, branch, clump, crown, roots
from sprites.bake.pieces.layout import (
    GOLDEN_ANGLE,
    UP,
    bearings,
    crooked,
    curve,
    jitter,
    part_way,
    polar,
    seen,
)
from sprites.bake.pieces.piece import FOLIAGE_LINES, grove
from sprites.bake.pieces.undergrowth import GREEN, OLIVE, Foot
from sprites.bake.shapes import Model, chain, limb
from sprites.bake.space import Floats, Point

Tier = tuple[int, float, float, float]
"""A ring of clumps: how many, how far out, how high and how large."""

OAK_LEAVES = (
    Leaves("1f4529", "417a31", "93b846"),
    Leaves("24482a", "528232", "a9bd4a"),
    Leaves("1c4230", "387338", "83b250"),
    Leaves("3a4a22", "7c8a2e", "cfb94a"),
)
BEECH_LEAVES = (
    Leaves("235233", "4c9138", "a8d058", 0.062, 0.036, 28),
    Leaves("1f4a2c", "4e8634", "a4c450", 0.062, 0.036, 28),
    Leaves("1e4c35", "3f863e", "92c65c", 0.062, 0.036, 28),
    Leaves("38522a", "78992f", "d2d058", 0.062, 0.036, 28),
)
BIRCH_LEAVES = (
    Leaves("3c6a30", "78a63c", "c6d866", 0.044, 0.028, 26),
    Leaves("8a5c1e", "d19e2e", "f2d762", 0.044, 0.028, 26),
    Leaves("34633a", "679f46", "b4d470", 0.044, 0.028, 26),
    Leaves("5c7026", "a5b238", "e6de6a", 0.044, 0.028, 26),
)
WILLOW_LEAVES = Leaves("2f5538", "67934a", "b9cf7c", 0.075, 0.026, 10)
BIRCH_BARK = Material("e6e4d2", "38323a", amount=0.26, frequency=(9.0, 9.0, 26.0), softness=0.05, glow=0.25)


def _tiers(
    chance: Random, tiers: tuple[Tier, ...], axis: Floats, flatness: float
) -> list[tuple[Floats, Point]]:
    """Spread clumps round an `axis` that is given by its point at height 1."""
    clumps: list[tuple[Floats, Point]] = []
    for count, out, height, radius in tiers:
        for bearing in bearings(chance, count, 0.22):
            centre = axis * (height + chance.uniform(-0.08, 0.08)) + polar(bearing, out)
            # Lifting the near side opens the crown, so that the viewer sees the boughs under it.
            centre += UP * max(centre[0] + centre[1], 0) * 0.22
            size = radius * chance.uniform(0.85, 1.12)
            clumps.append((centre, (size, size, size * flatness)))
    return clumps


def oak(chance: Random, variant: int) -> Model:
    wood = bark("8a6c4a", "5a4434")
    tall, lean = ((1.0, 0.0), (0.92, 0.04), (1.07, -0.03), (0.97, -0.02))[variant]
    axis = seen(lean, 0, tall)
    trunk = crooked(chance, curve((0, 0, 0), seen(-lean * 4, 0, 0.6), axis * 1.25), 0.03)
    tiers = ((5, 0.41, 1.12, 0.215), (5, 0.31, 1.48, 0.235), (2, 0.14, 1.78, 0.23))
    leaves = crown(chance, trunk, _tiers(chance, tiers, axis, 0.74), OAK_LEAVES[variant], wood, 0.07)
    return [*chain(trunk, 0.155, 0.075, wood), *roots(chance, 0.16, wood, 0.4), *leaves]


def beech(chance: Random, variant: int) -> Model:
    wood = Material("8a8578", "66705a", amount=0.35, frequency=(12.0, 12.0, 5.0), softness=0.3, grain=0.06)
    tall, lean = ((1.0, 0.02), (0.95, -0.03), (1.04, -0.01), (0.88, 0.04))[variant]
    axis = seen(lean, 0, tall)
    trunk = curve((0, 0, 0), seen(-lean * 3, 0, 0.8), axis * 1.7)
    tiers = ((4, 0.35, 1.08, 0.25), (4, 0.32, 1.42, 0.25), (3, 0.21, 1.74, 0.23), (1, 0.03, 2.02, 0.22))
    leaves = crown(chance, trunk, _tiers(chance, tiers, axis, 0.55), BEECH_LEAVES[variant], wood, 0.05)
    return [*chain(trunk, 0.115, 0.045, wood), *roots(chance, 0.125, wood, 0.38), *leaves]


def birch(chance: Random, variant: int) -> Model:
    # Each stem's lean and height.
    stems = (
        ((0.03, 1.0),),
        ((-0.08, 0.98), (0.17, 0.78)),
        ((0.0, 1.0), (-0.21, 0.72), (0.21, 0.64)),
        ((0.09, 0.95), (-0.17, 0.82)),
    )[variant]
    leaves = BIRCH_LEAVES[variant]
    parts = roots(chance, 0.09, bark("a09a8c", "56504c"), 0.25)
    for lean, tall in stems:
        axis = seen(lean, chance.uniform(-0.04, 0.04), tall)
        line = curve(seen(lean / 4, 0, 0), axis + seen(lean / 2, 0, 0), axis * 2.1, 5)
        trunk = crooked(chance, line, 0.015)
        parts += chain(trunk, 0.08 * tall, 0.018, BIRCH_BARK)
        sprays = (26, 15, 12)[len(stems) - 1]
        for index in range(sprays):
            share = index / (sprays - 1)
            out = (
                (0.42 if len(stems) == 1 else 0.26) * math.sin(0.9 + 2.15 * share) * chance.uniform(0.7, 1.1)
            )
            end = part_way(trunk, 0.52 + 0.48 * share) + polar(index * GOLDEN_ANGLE + lean * 900, out)
            parts += branch(chance, part_way(trunk, 0.38 + 0.55 * share), end, 0.02, BIRCH_BARK)
            size = chance.uniform(0.085, 0.12)
            parts += clump(chance, end, (size, size, size * 1.25), leaves, 0.2 * share - 0.02)
    return parts


def _hanging_shoot(chance: Random, start: Floats, bearing: float, length: float) -> Model:
    out = polar(bearing, 0.13)
    path = curve(start, start + out, start + out - UP * length, max(round(length / 0.075), 3))
    tone = chance.uniform(0.68, 0.95)
    parts = []
    for index, (upper, lower) in enumerate(pairwise(path)):
        tip = lower + (lower - upper) * 0.6 + seen(0.03 * (-1) ** index, 0, 0) + jitter(chance, 0.01)
        parts.append(limb(upper, tip, 0.026, 0.007, WILLOW_LEAVES.shade(tone - 0.03 * index)))
    return parts


def willow(chance: Random, variant: int) -> Model:
    wood = bark("8c7858", "5a4a3a")
    tall, lean = ((1.0, 0.04), (0.9, -0.05), (1.08, -0.01))[variant]
    axis = seen(lean, 0, tall)
    trunk = crooked(chance, curve((0, 0, 0), seen(-lean * 5, 0, 0.6), axis * 1.3), 0.03)
    clumps = _tiers(chance, ((5, 0.31, 1.38, 0.2), (2, 0.13, 1.7, 0.21)), axis, 0.7)
    parts = [*chain(trunk, 0.14, 0.07, wood), *roots(chance, 0.15, wood, 0.38)]
    parts += crown(chance, trunk, clumps, WILLOW_LEAVES, wood, 0.06)
    for centre, (radius, _, _) in clumps:
        for bearing in bearings(chance, 13):
            start = centre + polar(bearing, radius * 0.75, 0.05)
            # The curtain parts in front, to show the trunk.
            parted = abs(start[0] - start[1]) < 0.3 and start[0] + start[1] > 0
            length = (
                chance.uniform(0.25, 0.42) if parted or centre[2] > 1.58 * tall else chance.uniform(0.6, 1)
            )
            parts += _hanging_shoot(chance, start, bearing, length)
    return parts + clump(chance, axis * 1.5, (0.25, 0.25, 0.2), WILLOW_LEAVES, -0.2)


PIECES = {
    "oak": grove(oak, 4, foot=Foot(GREEN, radius=0.3), lines=FOLIAGE_LINES),
    "beech": grove(beech, 4, foot=Foot(GREEN, radius=0.3), lines=FOLIAGE_LINES),
    "birch": grove(birch, 4, foot=Foot(OLIVE, "96918a", 0.24), lines=FOLIAGE_LINES),
    "willow": grove(willow, 3, foot=Foot(GREEN, radius=0.32), lines=FOLIAGE_LINES),
}
