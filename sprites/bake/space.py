"""The baker's world: its units, its light and its transforms. Angles are in degrees.

Axes are the game's view axes (+x down and right on screen, +y down and left, +z up); a tile is one unit.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.render.camera import HALF_HEIGHT, HALF_WIDTH, LEVEL

Floats = NDArray[np.float64]
Point = Sequence[float] | Floats
Matrix = Floats

PITCH = math.degrees(math.asin(HALF_HEIGHT / HALF_WIDTH))
"""How steeply the game's camera looks down."""
PIXELS_PER_UNIT = HALF_WIDTH * math.sqrt(2)
LEVEL_HEIGHT = LEVEL / (PIXELS_PER_UNIT * math.cos(math.radians(PITCH)))
"""One level, in world units."""


def vector(point: Point) -> Floats:
    return np.array(point, np.float64)


def unit(direction: Point) -> Floats:
    return vector(direction) / math.hypot(*direction)


def cross(a: Floats, b: Floats) -> Floats:
    """The cross product; numpy's own is slow for one pair."""
    return np.array([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]])


SUN = unit((-0.55, 0.45, 0.75))
"""The direction towards the sun."""


def view_axes(pitch: float = PITCH) -> Matrix:
    """Return three rows: right on screen, down on screen, and towards the eye."""
    flat, steep = math.cos(math.radians(pitch)), math.sin(math.radians(pitch))
    half = math.sqrt(0.5)
    return np.array(
        [[half, -half, 0], [half * steep, half * steep, -flat], [half * flat, half * flat, steep]]
    )


def shift(x: float = 0, y: float = 0, z: float = 0) -> Matrix:
    matrix = np.eye(4)
    matrix[:3, 3] = x, y, z
    return matrix


def scale(x: float, y: float | None = None, z: float | None = None) -> Matrix:
    return np.diag([x, x if y is None else y, x if z is None else z, 1.0])


def spin(roll: float = 0, pitch: float = 0, yaw: float = 0) -> Matrix:
    """Roll (top towards +y), then pitch (top towards +x), then yaw (+x towards +y)."""
    matrix = np.eye(4)
    for angle, source, target in ((roll, 2, 1), (pitch, 2, 0), (yaw, 0, 1)):
        if angle:
            step = np.eye(4)
            step[source, source] = step[target, target] = math.cos(math.radians(angle))
            step[target, source] = math.sin(math.radians(angle))
            step[source, target] = -step[target, source]
            matrix = step @ matrix
    return matrix


def aim(start: Point, end: Point, front: Point = (1, 0, 0)) -> Matrix:
    """Return a frame at `start` whose z points at `end` and whose x is as near `front` as can be."""
    along = vector(end) - vector(start)
    along = unit(along) if along.any() else vector((0, 0, 1))
    side = cross(along, vector(front))
    if side @ side < 1e-8:
        side = cross(along, vector((0, 0, 1) if abs(along[2]) < 0.9 else (1, 0, 0)))
    side = unit(side)
    matrix = shift(*start)
    matrix[:3, 0], matrix[:3, 1], matrix[:3, 2] = cross(side, along), side, along
    return matrix


def carry(matrix: Matrix, point: Point) -> Floats:
    """Return where a transform takes a point."""
    return matrix[:3, :3] @ vector(point) + matrix[:3, 3]
