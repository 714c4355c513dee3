"""Bushes, reeds and desert plants."""

from random import Random

from sprites.bake.material import Material
from sprites.bake.pieces.foliage import Leaves, clump, needles, twigs
from sprites.bake.pieces.layout import UP, bearings, curve, dome, jitter, polar, seen
from sprites.bake.pieces.piece import FOLIAGE_LINES, Piece, grove
from sprites.bake.pieces.undergrowth import GREEN, OLIVE, STRAW, Foot, fading, flower
from sprites.bake.shapes import Model, ball, chain, limb, plate
from sprites.bake.space import Floats, spin

BUSH_LEAVES = Leaves("1f4a2e", "3f7f38", "95c054", 0.052, 0.034, 28)
THORN_LEAVES = Leaves("5a6c3c", "8c9c54", "cdd088", 0.034, 0.02, 40)


def _mounds(chance: Random, count: int) -> list[tuple[Floats, float]]:
    """Return the centres and radii of a bush's lobes: a ring, and one on top."""
    ring = [
        (polar(b, 0.23, chance.uniform(0.13, 0.2)), chance.uniform(0.17, 0.21))
        for b in bearings(chance, count)
    ]
    return [*ring, (UP * 0.35 + jitter(chance, 0.04), 0.21)]


def bush(chance: Random, variant: int) -> Model:
    fruit = (None, "d8403a", "f3ecdc", "e88fb0")[variant]
    parts = []
    for centre, radius in _mounds(chance, 5):
        parts += clump(chance, centre, (radius, radius, radius * 0.9), BUSH_LEAVES, centre[2] * 0.7 - 0.1)
        for way in dome(chance, 8, 0.1) if fruit else ():
            at = centre + way * radius * 1.1 + jitter(chance, 0.025)
            parts.append(ball(at, 0.023, Material(fruit or "", glow=0.25)))
    return parts


def gorse(chance: Random, variant: int) -> Model:
    parts = []
    for centre, radius in _mounds(chance, 4 + variant % 2):
        parts.append(ball(centre, radius * 0.8, "33552e"))
        parts += needles(chance, centre, (radius * 1.25,) * 3, fading(("35602f", "86ad48"), glow=0.25), 55)
        for way in dome(chance, 10 + 2 * variant, 0.15):
            spray = centre + way * radius * 1.14 + jitter(chance, 0.03)
            for _ in range(3):
                petal = Material(chance.choice(("f0c020", "f7d83e", "dfa018")), glow=0.5)
                parts.append(ball(spray + jitter(chance, 0.03), 0.02, petal))
    return parts


def thornbush(chance: Random, variant: int) -> Model:
    wood = Material("b0926c", "80604a", frequency=20.0, glow=0.15)
    parts = []
    for way in dome(chance, 15, 0.2):
        parts += twigs(chance, way * (0.05, 0.05, 0), way * (0.25, 0.25, 0.29), 0.028, wood, 2)
    for way in dome(chance, 11 + variant, 0.25):
        centre = way * (0.31, 0.31, 0.42) + jitter(chance, 0.03)
        parts += clump(chance, centre, (0.115, 0.115, 0.075), THORN_LEAVES, 0.05)
    return parts


def agave(chance: Random, variant: int) -> Model:
    shades = (("3f7068", "93bba0"), ("4a7850", "b3c578"), ("436a70", "9cb9b4"))[variant]
    parts = []
    for count, pitch, length in ((9, 70, 0.5), (8, 48, 0.56), (6, 27, 0.58), (3, 9, 0.6)):
        for bearing in bearings(chance, count, 0.15):
            long = length * chance.uniform(0.92, 1.05)
            outline = [(-0.04, 0), (-0.078, long * 0.42), (-0.05, long * 0.72), (0, long)]
            outline += [(-x, z) for x, z in reversed(outline[:-1])]
            blade = plate(outline, 0.05, fading(shades, 0.55), 0.06).painted(
                ball((0, 0, long), 0.05, "a8744c")
            )
            parts.append(blade.placed(spin(roll=pitch + chance.uniform(-5, 5), yaw=bearing)))
    return parts


def reeds(chance: Random, variant: int) -> Model:
    parts = [ball((0, 0, 0), (0.33, 0.33, 0.09), "566a34").rough(0.02, 14.0)]
    for index, way in enumerate(dome(chance, 64)):
        foot = way * (0.3, 0.3, 0)
        height = chance.uniform(0.36, 0.5) + 0.12 * way[2]
        tip = foot * 1.3 + UP * height + jitter(chance, 0.07) * (1, 1, 0)
        if index % (7 - variant) == 0:
            head = limb(
                tip - (tip - foot) * 0.17, tip, 0.026, 0.024, Material("8a5430", grain=0.15, glow=0.15)
            )
            parts += [limb(foot, tip + UP * 0.06, 0.012, 0.006, "9aa552"), head]
        else:
            shades = chance.choice((OLIVE, STRAW, ("7c9040", "dcdc84"), ("8c8c40", "f0dc90")))
            parts.append(limb(foot, tip, 0.03, 0.006, fading(shades, 0.65, 0.35)))
    return parts


def _ribbed(path: list[Floats], radius: float) -> Model:
    """A cactus stem: a dark core inside paler ribs."""
    parts = chain(path, radius * 0.9, radius * 0.9, "2f5c3c")
    rib = Material("679a5c", "d6d9a0", amount=0.16, frequency=48.0, softness=0.05)
    for bearing in range(0, 360, 40):
        out = polar(bearing, radius * 0.76)
        crest = [point + out for point in path] + [path[-1] + out * 0.4 + UP * radius * 0.62]
        parts += chain(crest, radius * 0.3, radius * 0.3, rib)
    return parts


def cactus(chance: Random, variant: int) -> Model:
    height, arms = (
        (1.55, ((-45, 0.5, 1.15), (135, 0.72, 1.3))),
        (1.35, ((125, 0.45, 1.0),)),
        (1.7, ((-35, 0.8, 1.45), (140, 0.55, 1.1), (245, 0.75, 1.25))),
        (1.45, ((-60, 0.42, 0.85), (150, 0.6, 1.25))),
    )[variant]
    parts = _ribbed([UP * 0, UP * height], 0.15)
    for bearing, low, high in arms:
        elbow = curve(
            polar(bearing, 0.08, low), polar(bearing, 0.36, low), polar(bearing, 0.36, low + 0.22), 3
        )
        parts += _ribbed([*elbow, polar(bearing, 0.36, high)], 0.098)
    pup = seen(chance.choice((-0.24, 0.26)), 0.16, 0)
    parts += _ribbed([pup, pup + UP * 0.11], 0.095) + flower(pup + UP * 0.2, "ee6f8e", 0.02)
    return parts + (flower(UP * (height + 0.13), "f6eed6", 0.03) if variant % 2 else [])


PIECES = {
    "bush": Piece(bush, 4, foot=Foot(GREEN), lines=FOLIAGE_LINES, girth=1.1),
    "gorse": Piece(gorse, 4, foot=Foot(OLIVE), lines=FOLIAGE_LINES, girth=1.08),
    "thornbush": Piece(thornbush, 3, foot=Foot(STRAW, "a08a70", 0.26), lines=FOLIAGE_LINES, girth=1.1),
    "agave": Piece(agave, 3, foot=Foot(None, "b39670", 0.36)),
    "reeds": Piece(reeds, 3, foot=Foot(OLIVE, radius=0.34), lines=0.3, girth=1.1),
    "cactus": grove(cactus, 4, foot=Foot(STRAW, "b39670", 0.28), lines=0.35),
}
