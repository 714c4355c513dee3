"""Pieces that join up with their like: walls, fences and hedges."""

from itertools import pairwise
from random import Random

from sprites.bake.material import Material
from sprites.bake.pieces.camp import timber
from sprites.bake.pieces.foliage import Leaves, clump
from sprites.bake.pieces.layout import UP, jitter, polar
from sprites.bake.pieces.piece import FOLIAGE_LINES, Piece
from sprites.bake.pieces.stone import CREVICE, lichened, tinted
from sprites.bake.shapes import Model, ball, box, place, plate
from sprites.bake.space import shift, spin

HEDGE_LEAVES = Leaves("245230", "45823c", "98c058", 0.046, 0.032, 16)
POST = Material("a8845a", "80603f", amount=0.4, frequency=(30.0, 30.0, 4.0), softness=0.2)
DRY_STAINS = ("b4ac98", "80786c", "78767a")
"""Nothing green, since a low wall stands in deserts and indoors too."""
WALL_STAINS = ("7c8c64", "a8aa98", "78767a")


def arms(mask: int) -> list[tuple[int, float]]:
    """Return the bearing and length of each arm. A piece that ends, or stands alone, still spans its tile."""
    joined = [90 * bit for bit in range(4) if mask >> bit & 1]
    loose = {0: [0, 180], 1: [bearing + 180 for bearing in joined]}.get(len(joined), [])
    return [(bearing, 0.5) for bearing in joined] + [(bearing, 0.42) for bearing in loose]


def course(chance: Random, start: float, end: float, count: int) -> list[tuple[float, float]]:
    """Split a length into uneven stones, and return the middle and half length of each."""
    joints = [start + (end - start) * (i + chance.uniform(-0.22, 0.22)) / count for i in range(1, count)]
    edges = [start, *joints, end]
    return [((a + b) / 2, (b - a) / 2) for a, b in pairwise(edges)]


def _dry_stones(chance: Random, length: float) -> Model:
    parts = [box((length / 2 - 0.02, 0, 0.18), (length / 2 - 0.02, 0.1, 0.18), CREVICE)]
    for level in range(3):
        for middle, half in course(chance, -0.1 * (level % 2), length, 2 + level % 2):
            width = 0.185 - 0.02 * level + chance.uniform(-0.012, 0.012)
            finish = tinted(chance, "9e9890", 0.36)
            stone = box((middle, 0, 0.062 + level * 0.125), (half, width, 0.064), finish, 0.035)
            stone = stone.rough(0.013, 10.0).turned(0, chance.uniform(-5, 5), chance.uniform(-5, 5))
            parts.append(lichened(chance, stone, DRY_STAINS, chance.choice((0, 1, 2))))
    for middle, half in course(chance, 0, length, 5):
        size = (half * 0.95, 0.125, chance.uniform(0.065, 0.09))
        cope = box((middle, 0, 0.43), size, tinted(chance, "a6a098", 0.3), 0.035).rough(0.01, 12.0)
        parts.append(
            lichened(chance, cope.turned(pitch=chance.uniform(-10, 10)), DRY_STAINS, chance.randrange(2))
        )
    return parts


def low_wall(chance: Random, mask: int) -> Model:
    return [part for yaw, length in arms(mask) for part in place(_dry_stones(chance, length), spin(yaw=yaw))]


def _ashlar(chance: Random, length: float) -> Model:
    parts = [box((length / 2 - 0.01, 0, 0.6), (length / 2 - 0.01, 0.2, 0.6), CREVICE)]
    damp = box((0, 0, 0), (1, 1, 0.1), Material("5a6650", grain=0.2)).rough(0.14, 7.0)
    for level in range(6):
        # Each course breaks its joints over the middle of the stones below.
        for middle, half in (
            ((0.0, 0.17), ((length + 0.17) / 2, (length - 0.17) / 2))
            if level % 2
            else course(chance, 0, length, 2)
        ):
            size = (half - 0.003, 0.225 + 0.025 * (level == 0) + chance.uniform(0, 0.008), 0.097)
            stone = box((middle, 0, 0.1 + level * 0.2), size, tinted(chance, "9c9a9a", 0.36), 0.02)
            parts.append(
                lichened(chance, stone.rough(0.009, 11.0).painted(damp), WALL_STAINS, chance.randrange(2))
            )
    for middle, half in course(chance, 0, length, 2):
        size = (half - 0.002, 0.255 + chance.uniform(0, 0.012), 0.045 + chance.uniform(0, 0.02))
        coping = box((middle, 0, 1.235), size, tinted(chance, "939090", 0.26), 0.022).rough(0.007, 11.0)
        parts.append(lichened(chance, coping, WALL_STAINS, chance.randrange(3)))
    return parts


def wall(chance: Random, mask: int) -> Model:
    joined = arms(mask)
    parts = [part for yaw, length in joined for part in place(_ashlar(chance, length), spin(yaw=yaw))]
    if len({yaw % 180 for yaw, _ in joined}) == 1:
        return parts
    for level in range(6):
        half = 0.27 + 0.02 * (level == 0)
        quoin = box((0, 0, 0.1 + level * 0.2), (half, half, 0.097), tinted(chance, "9a9798", 0.2), 0.02)
        parts.append(quoin.rough(0.005, 13.0))
    return [*parts, box((0, 0, 1.25), (0.3, 0.3, 0.055), tinted(chance, "9c9896"), 0.02)]


def _palings(chance: Random, length: float) -> Model:
    parts = [box((length / 2, 0, z), (length / 2, 0.03, 0.024), POST) for z in (0.14, 0.36)]
    for middle in (length * 0.36, length * 0.79):
        top = chance.uniform(0.5, 0.56)
        outline = [(-0.06, 0), (-0.06, top - 0.07), (0, top), (0.06, top - 0.07), (0.06, 0)]
        paling = plate(outline, 0.04, timber(chance, "d8bc8c", (30.0, 30.0, 4.0)))
        parts.append(paling.placed(shift(x=middle)).turned(pitch=chance.uniform(-3, 3)))
    return parts


def fence(chance: Random, mask: int) -> Model:
    parts = [box((0, 0, 0.28), (0.058, 0.058, 0.28), POST, 0.012), ball((0, 0, 0.58), 0.052, POST)]
    return parts + [
        part for yaw, length in arms(mask) for part in place(_palings(chance, length), spin(yaw=yaw))
    ]


def hedge(chance: Random, mask: int) -> Model:
    spots = [UP * 0] + [
        polar(yaw, out) for yaw, length in arms(mask) for out in (length - 0.3, length - 0.12)
    ]
    parts = []
    for spot in spots:
        parts += clump(chance, spot + UP * 0.15, (0.19, 0.19, 0.19), HEDGE_LEAVES, -0.1)
        parts += clump(chance, spot + UP * 0.37 + jitter(chance, 0.01), (0.2, 0.2, 0.13), HEDGE_LEAVES, 0.08)
    return parts


PIECES = {
    "low_wall": Piece(low_wall, joins=True),
    "wall": Piece(wall, joins=True),
    "fence": Piece(fence, joins=True),
    "hedge": Piece(hedge, joins=True, lines=FOLIAGE_LINES),
}
