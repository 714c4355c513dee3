"""Fallen, felled and dead trees."""

import math
from random import Random

from sprites.bake.material import Finish, Material, Pattern
from sprites.bake.pieces.foliage import Leaves, bark, branch, clump, roots, twigs
from sprites.bake.pieces.layout import UP, bearings, crooked, curve, jitter, part_way, polar, seen
from sprites.bake.pieces.piece import FOLIAGE_LINES, Piece, grove
from sprites.bake.pieces.undergrowth import GREEN, OLIVE, Foot, Shades, fading, mushroom, pebble, tuft
from sprites.bake.shapes import Model, ball, chain, cone, cylinder, limb, place, torus
from sprites.bake.space import Floats, Point, aim, scale, vector

BARK = bark("9a7852", "654c38")
MOSSY_BARK = Material("8d6d4c", "6c963e", Pattern.TOP, 0.28, 6.0, 0.06, grain=0.22)
SILVER = Material("8e969e", "727c86", amount=0.35, frequency=(9, 9, 14), softness=0.4, grain=0.12, glow=0.08)
COPPER = Leaves("542010", "c0601c", "fab040", 0.066, 0.04, 30)
BLEACHED = bark("c9bda6", "94877a")
WEATHERED = bark("b0a48e", "756a5e")
HEARTWOOD = "d8b67c"
TORN_WOOD: Shades = ("9c7a4e", "e3c793")
EARTH = Material("7a5a40", "9a7852", amount=0.45, frequency=12.0, softness=0.2, grain=0.25)
IVY = Leaves("26502e", "478238", "93bd56", 0.042, 0.034)


def _bole(chance: Random, start: Point, end: Point, radius: float, finish: Finish) -> Model:
    """A sawn length of trunk: ridged bark round a ringed end."""
    length = math.dist(start, end)
    rings = [
        torus((0, 0, z), radius * share, 0.009, "a07a4a") for z in (0, length) for share in (0.18, 0.42, 0.66)
    ]
    parts = [cylinder((0, 0, 0), (0, 0, length), radius * 0.9, HEARTWOOD).painted(*rings)]
    for bearing in bearings(chance, round(radius * 75), 0.15):
        ends = [
            polar(bearing, radius * 0.92, z + chance.uniform(-0.015, 0.015)) for z in (0.035, length - 0.035)
        ]
        parts.append(limb(ends[0], ends[1], 0.045, 0.045, finish).rough(0.014, (14, 14, 8)))
    return place(parts, aim(start, end))


def _splinters(
    chance: Random, at: Floats, onward: Floats, radius: float, shades: Shades = TORN_WOOD
) -> Model:
    """The torn end of a limb, longer on the side that held on last."""
    shards = []
    for index, bearing in enumerate(bearings(chance, 7)):
        length = radius * (0.7 + 0.32 * index) * chance.uniform(0.7, 1.15)
        root, tip = polar(bearing, radius * 0.42, -0.08), polar(bearing, radius * 0.55, length)
        shards.append(limb(root, tip, radius * 0.45, 0.006, fading(shades)))
    return place(shards, aim(at, at + onward))


def _brackets(at: Floats) -> Model:
    """Shelves of fungus."""
    cap = Material("e6d2a4", "d08a3c", Pattern.TOP, 0.3)
    return [
        ball(at + seen(0.025 * (i % 2), 0, 0.055 * i), (0.075 - 0.014 * i,) * 2 + (0.018,), cap)
        for i in range(3)
    ]


def log(chance: Random, variant: int) -> Model:
    if variant == 2:
        ends = ((-0.16, 0.15), (0.16, 0.15), (0, 0.39))
        return [
            p
            for y, z in ends
            for p in _bole(chance, (-0.42 + z / 5, y, z), (0.42 - y / 4, y, z), 0.135, BARK)
        ]
    parts = _bole(chance, (-0.43, 0.03, 0.22), (0.43, -0.03, 0.24), 0.22, MOSSY_BARK if variant else BARK)
    parts += _bole(chance, (-0.1, 0, 0.3), (-0.24, -0.06, 0.58), 0.05, BARK)
    parts += _brackets(vector((0.12, 0.23, 0.2)))
    if variant:
        return (
            parts + mushroom(vector((-0.2, 0.33, 0)), "c8442e") + mushroom(vector((0.1, -0.34, 0)), "c8442e")
        )
    return parts + clump(chance, (0.15, -0.08, 0.4), (0.15, 0.15, 0.08), IVY)


def stump(chance: Random, variant: int) -> Model:
    height = (0.44, 0.36, 0.4)[variant]
    finish = MOSSY_BARK if variant == 2 else BARK
    parts = _bole(chance, (0, 0, -0.05), (0.02, 0.01, height), 0.25, BARK)
    parts += place(roots(chance, 0.22, finish, 0.47), scale(1, 1, 0.55))
    if variant == 1:
        for bearing in bearings(chance, 4):
            parts += _splinters(chance, polar(bearing, 0.13, height), UP, chance.uniform(0.06, 0.09))
    if variant == 2:
        return parts + clump(chance, seen(-0.16, 0.08, 0.3), (0.14, 0.14, 0.14), IVY)
    return parts + _brackets(seen(0.14, 0.22, 0.17)) + mushroom(seen(-0.3, 0.3, 0), "c8442e")


def driftwood(chance: Random, variant: int) -> Model:
    """Bleached trunks that a storm has thrown across each other."""
    # Each trunk's two ends and its radius.
    heap = (
        ((-0.4, 0.16, 0.12), (0.4, 0.22, 0.09), 0.135),
        ((0.38, -0.2, 0.11), (-0.36, -0.16, 0.1), 0.12),
        ((0.3, 0.3 - 0.25 * variant, 0.27), (-0.34, 0.15 * variant - 0.2, 0.38), 0.115),
    )
    parts = []
    for butt, tip, radius in heap:
        start, end = vector(butt), vector(tip)
        middle = (start + end) / 2 + jitter(chance, 0.04)
        for a, b, share in ((start, middle, 1.0), (middle, end, 0.85)):
            trunk = cone(a, b + (b - a) * 0.08, radius * share, radius * (share - 0.15), BLEACHED, 0.025)
            parts.append(trunk.rough(0.013, (26, 26, 3)))
        parts += _splinters(chance, end, end - middle, radius * 0.7, ("a89c88", "ddd4c0"))
    parts += twigs(chance, middle, vector((0.1, -0.1, 0.19)), 0.05, BLEACHED, 1)
    kelp = curve((0.1, 0.1, 0.22), (0.12, 0.42, 0.3), (0.2, 0.42, 0.0))
    return parts + [strand.rough(0.012, 25.0) for strand in chain(kelp, 0.02, 0.035, "6c7438")]


def dead_tree(chance: Random, variant: int) -> Model:
    lean, height = ((0.1, 1.25), (-0.14, 1.05), (0.04, 1.4), (-0.06, 1.2))[variant]
    trunk = crooked(chance, curve((0, 0, 0), seen(-lean * 2, 0, height / 2), seen(lean, 0, height), 5), 0.03)
    hollow = ball(trunk[2] + seen(0, 0.13, 0), (0.055, 0.055, 0.1), "2e2628")
    stem = [part.rough(0.012, (22, 22, 3)).painted(hollow) for part in chain(trunk, 0.165, 0.07, WEATHERED)]
    parts = stem + roots(chance, 0.17, WEATHERED, 0.42)
    for index, share in enumerate((0.5, 0.66, 0.82, 0.95)):
        reach = seen((-1) ** (index + variant) * (0.29 - 0.03 * index), chance.uniform(-0.15, 0.15), 0.24)
        parts += twigs(chance, part_way(trunk, share), reach, 0.07, WEATHERED, 2)
    if variant % 2:
        return parts + twigs(chance, trunk[-1], UP * 0.42, 0.068, WEATHERED, 3)
    return parts + _splinters(chance, trunk[-1] + UP * 0.04, UP, 0.085)


def _fan(bearing: float, out: float, y: float) -> Floats:
    """Return a point on a root plate, which stands in the x-z plane."""
    x, z, _ = polar(bearing, out)
    return vector((x * 0.72, y, 0.66 + z))


def _plate_roots(chance: Random, side: int) -> Model:
    wood = bark("d4b07a", "a07c50")
    parts = [ball((0, side * 0.13, 0.64), (0.15, 0.14, 0.17), wood).rough(0.02, 12.0).soft(0.03)]
    for bearing in bearings(chance, 9):
        swerve, reach = chance.uniform(-22, 22), chance.uniform(0.72, 0.9)
        line = curve(
            _fan(bearing, 0.08, side * 0.2),
            _fan(bearing + swerve, 0.45, side * 0.27),
            _fan(bearing, reach, side * 0.06),
            5,
        )
        path = crooked(chance, line, 0.025)
        parts += [part.soft(0.015) for part in chain(path, 0.07, 0.012, wood)]
        for fork, veer in ((2, 22), (3, -16)):
            end = _fan(bearing + veer, reach * chance.uniform(0.85, 1.05), side * chance.uniform(0.05, 0.25))
            parts += chain(
                crooked(chance, curve(path[fork], (path[fork] + end) / 2, end, 3), 0.03), 0.03, 0.008, wood
            )
    return parts


def root_plate(chance: Random, variant: int) -> Model:
    turf = Material(EARTH.colour, "68943a", Pattern.TOP, 0.35, 9.0, 0.05, grain=0.25)
    parts = [
        ball((0, 0, 0.62), (0.5, 0.18, 0.64 + 0.04 * variant), EARTH).rough(0.04, 8.0),
        ball((0, 0, 0), (0.48, 0.36, 0.2), EARTH).rough(0.035, 9.0),
    ]
    for bearing in range(-20, 201, 22):
        clod = _fan(bearing, 0.58 + 0.04 * variant, 0) + jitter(chance, 0.04)
        parts.append(ball(clod, chance.uniform(0.08, 0.12), turf).rough(0.03, 14.0))
        parts += tuft(chance, clod + UP * 0.07, GREEN) if 50 < bearing < 130 else []
    for side in (1, -1):
        parts += _plate_roots(chance, side)
        parts += [
            pebble(chance, _fan(b, chance.uniform(0.3, 0.5), side * 0.14), "a09a8e", 0.06)
            for b in bearings(chance, 4)
        ]
    return place(parts, scale(1, 0.85, 1.12))


def copper_spray(chance: Random, start: Floats, end: Floats, radius: float, size: float) -> Model:
    """A silver branch that ends in a flat spray of dead leaves."""
    leaves = clump(chance, end, (size, size, size * 0.62), COPPER, chance.uniform(-0.1, 0.2))
    return branch(chance, start, end, radius, SILVER) + leaves


def bough(chance: Random, variant: int) -> Model:
    """A limb of a fallen beech, still in leaf. It sweeps up towards +x, away from the trunk."""
    height, swerve = ((1.15, 0.12), (0.98, -0.16), (1.3, -0.04))[variant]
    path = curve((-0.1, 0, 0.1), (0.25, swerve, 0.2), (0.45, -swerve, height), 6)
    parts = [part.soft(0.02) for part in chain(path, 0.16, 0.04, SILVER)]
    for index in range(19):
        share = index / 18
        out = polar((index % 5 - 2) * 74 + chance.uniform(-18, 18), 0.56 - 0.3 * share**2, 0.1)
        end = part_way(path, 0.15 + 0.85 * share) * (0.45, 1, 1) + out
        parts += copper_spray(
            chance, part_way(path, 0.25 + 0.6 * share), end, 0.05, chance.uniform(0.17, 0.24)
        )
    return parts + twigs(chance, path[-2], vector((0.16, swerve, 0.42)), 0.04, SILVER, 1)


PIECES = {
    "log": Piece(log, 3, 4, foot=Foot(GREEN), lines=0.35),
    "stump": Piece(stump, 3, foot=Foot(GREEN), lines=0.35, girth=1.1),
    "driftwood": Piece(driftwood, 3, 4, foot=Foot(None, "9a9a98")),
    "dead_tree": grove(dead_tree, 4, foot=Foot(OLIVE, "96918a", 0.32)),
    "root_plate": Piece(root_plate, 3, 4, foot=Foot(GREEN, "7d5e3f", 0.42), girth=1.2),
    "bough": Piece(bough, 3, 4, lines=FOLIAGE_LINES),
}
