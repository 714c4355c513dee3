"""Ways of choosing points. Angles are in degrees, and the viewer is at a bearing of 45."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from sprites.bake.space import Floats, Point, vector

UP = vector((0, 0, 1))
GOLDEN_ANGLE = 137.508


def polar(bearing: float, out: float, z: float = 0.0) -> Floats:
    return vector((out * math.cos(math.radians(bearing)), out * math.sin(math.radians(bearing)), z))


def seen(right: float, near: float, z: float) -> Floats:
    """Return a point by where it is for the viewer, for composing a piece that has one turn."""
    return polar(-45, right, z) + polar(45, near)


def jitter(chance: Random, reach: float) -> Floats:
    return vector([chance.uniform(-reach, reach) for _ in range(3)])


def bearings(chance: Random, count: int, unevenness: float = 0.3) -> list[float]:
    """Return bearings spread loosely round a circle."""
    first = chance.uniform(0, 360)
    return [first + (i + chance.uniform(-unevenness, unevenness)) * 360 / count for i in range(count)]


def dome(chance: Random, count: int, lowest: float = 0.0) -> list[Floats]:
    """Return directions spread evenly over a sphere, from its top down to the height `lowest`."""
    first = chance.uniform(0, 360)
    heights = [1 - (i + 0.5) / count * (1 - lowest) for i in range(count)]
    return [polar(first + i * GOLDEN_ANGLE, math.sqrt(1 - z * z), z) for i, z in enumerate(heights)]


def curve(start: Point, bend: Point, end: Point, steps: int = 4) -> list[Floats]:
    """Return points from `start` to `end` along a curve that is pulled towards `bend`."""
    a, b, c = vector(start), vector(bend), vector(end)
    return [(1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c for t in np.linspace(0, 1, steps + 1)]


def crooked(chance: Random, points: Sequence[Floats], reach: float) -> list[Floats]:
    """Knock every point but the two ends out of line."""
    return [points[0], *(point + jitter(chance, reach) for point in points[1:-1]), points[-1]]


def part_way(points: Sequence[Floats], share: float) -> Floats:
    position = share * (len(points) - 1)
    index = min(int(position), len(points) - 2)
    return points[index] + (points[index + 1] - points[index]) * (position - index)
