"""Pines and juniper."""

from functools import partial
from random import Random

from sprites.bake.material import Material, mix
from sprites.bake.pieces.foliage import Leaves, bark, branch, crown, needles, roots, twigs
from sprites.bake.pieces.layout import UP, bearings, crooked, curve, jitter, part_way, polar, seen
from sprites.bake.pieces.piece import FOLIAGE_LINES, grove
from sprites.bake.pieces.undergrowth import OLIVE, SAGE, STRAW, Foot, Shades, fading
from sprites.bake.shapes import Model, ball, chain, cone, limb
from sprites.bake.space import Floats

PINE_BARK = bark("8c6242", "5a3e30")
SNOW = Material("dce6f2", glow=0.2)
NEEDLES: tuple[Shades, ...] = (
    ("1d4634", "5f9a4e"),
    ("1b433c", "4f9268"),
    ("254a2e", "78a348"),
    ("1a4036", "56934f"),
    ("20483a", "6a9e5c"),
)
# Height, the height of the lowest boughs, their reach, and the number of whorls.
PINE_FORMS = (
    (2.28, 0.62, 0.56, 7),
    (1.85, 0.5, 0.55, 6),
    (2.3, 1.0, 0.5, 6),
    (2.1, 0.55, 0.46, 7),
    (2.0, 0.76, 0.6, 5),
)
JUNIPER_LEAVES = Leaves("2c4e42", "5a8660", "a6c08a", 0.05, 0.024, 48)


def _spray(chance: Random, start: Floats, bearing: float, reach: float, shades: Shades, snowy: bool) -> Model:
    """One drooping bough, with shoots off both sides like a feather."""
    tip = start + polar(bearing, reach, -reach * chance.uniform(0.42, 0.58))
    spine = curve(start + UP * 0.08, start + polar(bearing, reach * 0.5, -reach * 0.42), tip)
    shoots = [(spine[1], tip, 0.04 + reach * 0.07)]
    for share in (0.3, 0.5, 0.68) if reach > 0.25 else (0.45,):
        root = part_way(spine, share)
        for side in (-36, 36):
            length = reach * (0.56 - share * 0.36) + 0.03
            shoots.append(
                (root, root + polar(bearing + side, length, -length * 0.5) + jitter(chance, 0.012), 0.043)
            )
    parts = [limb(root, end, radius, 0.008, fading(shades)) for root, end, radius in shoots]
    if snowy and chance.random() < 0.85:
        for root, end, radius in shoots:
            edge = root + (end - root) * chance.uniform(0.5, 0.72)
            parts.append(limb(root + UP * 0.025, edge + UP * 0.025, radius * 0.85, 0.022, SNOW).soft(0.025))
    return parts


def pine(snowy: bool, chance: Random, variant: int) -> Model:
    height, lowest, widest, whorls = PINE_FORMS[variant]
    dark, light = NEEDLES[1 if snowy else variant]
    top = seen(chance.uniform(-0.07, 0.07), 0, height)
    parts = [limb((0, 0, 0), top * 0.9, 0.1, 0.02, PINE_BARK), *roots(chance, 0.105, PINE_BARK, 0.32)]
    parts.append(cone(top * (lowest - 0.05) / height, top * 0.9, widest * 0.42, 0.02, dark))
    for whorl in range(whorls):
        share = whorl / (whorls - 1)
        start = top * (lowest + (height - 0.2 - lowest) * share**0.92) / height
        shades = (dark, mix(mix(light, dark, 0.25 * (1 - share)), "b5cf6a", 0.25 * share))
        for bearing in bearings(chance, round(8 - 3 * share)):
            reach = (widest * (1 - share) + 0.15 * share) * chance.uniform(0.85, 1.1)
            parts += _spray(chance, start + UP * chance.uniform(-0.03, 0.03), bearing, reach, shades, snowy)
    parts.append(limb(top * 0.9, top, 0.05, 0.008, fading((dark, SNOW.colour if snowy else light), 0.7)))
    for bearing in bearings(chance, 3) if lowest > 0.7 else ():
        parts += twigs(
            chance, UP * chance.uniform(0.35, 0.6), polar(bearing, 0.25, 0.02), 0.025, PINE_BARK, 0
        )
    return parts


def shore_pine(chance: Random, variant: int) -> Model:
    """A pine that the wind has bent, with flat pads of needles on a bare red trunk."""
    wood = bark("a0643e", "59382c")
    wind, tall = ((1.0, 1.0), (-0.9, 0.88), (0.6, 1.08), (-0.5, 0.96))[variant]
    trunk = crooked(
        chance, curve((0, 0, 0), seen(-0.4 * wind, 0, tall), seen(0.14 * wind, 0, 1.7 * tall), 5), 0.03
    )
    parts = [*chain(trunk, 0.115, 0.04, wood), *roots(chance, 0.12, wood, 0.36)]
    pads = (
        (0.31, 0.1, 1.12, 0.5),
        (-0.3, -0.05, 1.32, 0.6),
        (0.28, -0.15, 1.5, 0.75),
        (0.02, 0.05, 1.8, 1.0),
    )
    for right, near, height, fork in pads:
        centre = seen(right * (1 if wind > 0 else -1), near, height * tall) + jitter(chance, 0.04)
        parts += branch(chance, part_way(trunk, fork), centre, 0.045, wood)
        shades = (NEEDLES[variant][0], mix(NEEDLES[variant][1], "b5cf6a", 0.3 * fork))
        for bearing in bearings(chance, 5):
            at = centre + polar(bearing, 0.11 + 0.12 * fork * fork, chance.uniform(-0.02, 0.03))
            parts.append(ball(at, (0.12, 0.12, 0.06), shades[0]))
            parts += needles(chance, at, (0.16, 0.16, 0.13), fading(shades, 0.6), 22)
    return parts


def juniper(chance: Random, variant: int) -> Model:
    """Two trunks wrung together, one of them dead and bleached."""
    wood, dead = bark("a08062", "66503f"), bark("c2b6a2", "857866")
    side, tall = ((1, 1.0), (-1, 1.12), (1, 1.2), (-1, 0.96))[variant]
    twist = chance.uniform(0, 360)
    trunk = [polar(twist + i * 70, 0.06, i * 0.19 * tall) for i in range(7)]
    snag = [polar(twist + 180 + i * 70, 0.07, i * 0.16) for i in range(5)]
    parts = [*chain(trunk, 0.105, 0.04, wood), *chain(snag, 0.08, 0.045, dead), *roots(chance, 0.14, wood)]
    parts += twigs(chance, snag[-1], seen(-0.27 * side, 0.08, 0.16), 0.045, dead, 1)
    spots = ((0.34, 0.1, 0.72), (0.2, -0.2, 1.0), (-0.26, -0.15, 1.08), (0.16, 0.18, 1.16), (-0.05, 0, 1.4))
    clumps = [
        (
            seen(right * side, near, height * tall) + polar(bearing, 0.1) + jitter(chance, 0.06),
            (0.135, 0.135, 0.13),
        )
        for right, near, height in spots
        for bearing in bearings(chance, 3)
    ]
    return parts + crown(chance, trunk, clumps, JUNIPER_LEAVES, wood, 0.05)


PIECES = {
    "pine": grove(partial(pine, False), 5, foot=Foot(OLIVE, radius=0.27), lines=0.35),
    "snowy_pine": grove(partial(pine, True), 5, lines=0.35, foot=None),
    "shore_pine": grove(shore_pine, 4, foot=Foot(SAGE, "8a8c8e", 0.3), lines=FOLIAGE_LINES),
    "juniper": grove(juniper, 4, foot=Foot(STRAW, "a08a70", 0.3), lines=FOLIAGE_LINES),
}
