"""Vectors as tuples, and noise."""

import math
from typing import Any

from sprites.bake.march.jit import Vec, compiled


@compiled
def clamp(value: float) -> float:
    return min(max(value, 0.0), 1.0)


@compiled
def ease(low: float, high: float, value: float) -> float:
    share = clamp((value - low) / (high - low))
    return share * share * (3 - 2 * share)


@compiled
def dot(a: Vec, b: Vec) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@compiled
def along(start: Vec, direction: Vec, length: float) -> Vec:
    return (
        start[0] + direction[0] * length,
        start[1] + direction[1] * length,
        start[2] + direction[2] * length,
    )


@compiled
def times(a: Vec, b: Vec) -> Vec:
    return a[0] * b[0], a[1] * b[1], a[2] * b[2]


@compiled
def between(a: Vec, b: Vec, share: float) -> Vec:
    return along(a, along(b, a, -1.0), share)


@compiled
def normalised(a: Vec) -> Vec:
    return along((0.0, 0.0, 0.0), a, 1 / math.sqrt(dot(a, a) + 1e-24))


@compiled
def triple(row: Any) -> Vec:
    return row[0], row[1], row[2]


@compiled
def _lattice(x: int, y: int, z: int) -> float:
    bits = (x * 374761393 + y * 668265263 + z * 1440662683) & 0xFFFFFFFF
    bits = ((bits ^ (bits >> 13)) * 1274126177) & 0xFFFFFFFF
    return ((bits ^ (bits >> 16)) & 0xFFFF) / 0xFFFF


@compiled
def noise(point: Vec) -> float:
    """Smooth value noise from 0 to 1."""
    x, y, z = math.floor(point[0]), math.floor(point[1]), math.floor(point[2])
    u, v, w = ease(0.0, 1.0, point[0] - x), ease(0.0, 1.0, point[1] - y), ease(0.0, 1.0, point[2] - z)
    total = 0.0
    for layer in range(2):
        near = _lattice(x, y, z + layer) * (1 - u) + _lattice(x + 1, y, z + layer) * u
        far = _lattice(x, y + 1, z + layer) * (1 - u) + _lattice(x + 1, y + 1, z + layer) * u
        total += (near * (1 - v) + far * v) * (w if layer else 1 - w)
    return total
