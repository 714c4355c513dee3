"""The hot spring's terraces: brimming bowls of travertine, hung with dripstone."""

from itertools import pairwise
from random import Random

from sprites.bake.material import Material, Pattern
from sprites.bake.pieces.layout import UP, polar
from sprites.bake.shapes import Model, ball, box, limb
from sprites.bake.space import LEVEL_HEIGHT, vector

DRIPSTONE = Material(
    "ccb898", "b47438", amount=0.34, frequency=(11, 11, 0.8), softness=0.3, grain=0.05, glow=0.1
)
LIP = Material("dcd2bc", grain=0.05, glow=0.15)
DRIP = Material("d4c4a6", "b88448", Pattern.RISE, 0.4, softness=0.5, glow=0.1)
WATER = Material("2a98ac", "4cb4bc", frequency=5, softness=0.5, glow=0.6)
SHALLOWS = Material("84c8bc", glow=0.5)
# Each bowl's place along the wall, its half width, how far it stands out, and how far under the rim it is.
BOWLS = (
    ((0.0, 0.58, 0.36, 0.03),),
    ((-0.24, 0.36, 0.3, 0.02), (0.28, 0.33, 0.34, 0.13)),
    ((0.18, 0.42, 0.33, 0.02), (-0.33, 0.27, 0.3, 0.16)),
    ((-0.08, 0.5, 0.26, 0.02), (0.3, 0.27, 0.37, 0.22)),
)
BRIMMING = ((0, 0), (2, 0), (3, 1))
"""Which of those hold water."""


def _bowl(chance: Random, y: float, half: float, out: float, z: float, deep: float) -> Model:
    middle, radii = vector((0.48, y, z)), vector((out, half, 0))
    before_wall = box((0, y, z - 1), (0.56, 2, 1))
    body = ball(middle, (out, half, deep), DRIPSTONE).rough(0.02, (17, 17, 1.5)).clipped(before_wall)
    pools = [
        ball(middle, (out * share, half * share, 0.05), finish).rough(0.012, 9)
        for share, finish in ((0.9, SHALLOWS), (0.7, WATER))
    ]
    parts = [body.painted(*pools)]
    count = round(half * 34)
    rim = [middle + polar(78 + 204 * n / count, 0.96) * radii for n in range(count + 1)]
    for start, end in pairwise(rim):
        parts.append(limb(start, end, 0.026, 0.03, LIP))
        hang = UP * deep * chance.uniform(0.25, 0.8)
        parts.append(limb(start - UP * 0.04, start + (middle - start) * 0.1 - hang, 0.036, 0.008, DRIP))
    return parts


def _flowstone(chance: Random, y: float, half: float, out: float, z: float) -> Model:
    """A dry mound that has poured down one level of the wall, in ribs."""
    before_wall = box((0, y, z - 1), (0.56, 2, 1))
    parts = []
    for aside in (-0.62, 0, 0.62):
        tall = LEVEL_HEIGHT * chance.uniform(0.75, 0.98)
        radii = (out * chance.uniform(0.7, 1.1), half * chance.uniform(0.45, 0.7), tall)
        rib = ball((0.52, y + aside * half, z - LEVEL_HEIGHT), radii, DRIPSTONE).rough(0.025, (17, 17, 1.5))
        parts.append(rib.clipped(before_wall, box((0, y, z), (2, 2, LEVEL_HEIGHT))))
    return parts


def cliff(chance: Random, drop: int, variant: int) -> Model:
    """Only some of it holds water, or the bowls would stand in rows."""
    parts = []
    for below in range(drop):
        form = (variant + below) % len(BOWLS)
        for nth, (y, half, out, sunk) in enumerate(BOWLS[form]):
            top = (drop - below) * LEVEL_HEIGHT
            if (form, nth) in BRIMMING:
                parts += _bowl(chance, y, half, out + 0.025 * below, top - sunk, LEVEL_HEIGHT * 1.1 - sunk)
            else:
                parts += _flowstone(chance, y, half, out * 0.8 + 0.04 * below, top)
    return parts
