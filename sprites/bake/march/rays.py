"""Rays through a model: what the eye sees, and how much sun and sky reach it."""

from sprites.bake.march.field import FAR, moved_into, to_model, turned_into
from sprites.bake.march.jit import Vec, compiled
from sprites.bake.march.maths import along, clamp, dot, normalised, triple
from sprites.bake.march.tables import Row, Table

TOUCH = 0.0007
MOST_STEPS = 110
PENUMBRA = 0.03
"""How far outside a part its soft shadow can start."""
SKY_REACH = 0.11


@compiled
def _through_box(part: Row, start: Vec, direction: Vec, margin: float) -> tuple[float, float]:
    origin, heading = moved_into(part, start), turned_into(part, direction)
    enter, leave = -FAR, FAR
    for axis in range(3):
        pace = heading[axis] if abs(heading[axis]) > 1e-9 else 1e-9
        middle, half = -origin[axis] / pace, (part.extent[axis] + margin / part.shrink) / abs(pace)
        enter, leave = max(enter, middle - half), min(leave, middle + half)
    return enter, leave


@compiled
def covers(bounds: Table, index: int, x: float, y: float, margin: float) -> bool:
    across = bounds[index, 0] - margin <= x <= bounds[index, 3] + margin
    return bool(across and bounds[index, 1] - margin <= y <= bounds[index, 4] + margin)


@compiled
def first_hit(
    parts: Table, points: Table, nearby: Table, scratch: Table, start: Vec, direction: Vec, limit: float
) -> tuple[float, int, int]:
    """Return how far a ray goes, the part that it hits or -1, and how many parts it listed in `scratch`."""
    count, travelled, end = 0, FAR, -FAR
    for index in nearby:
        enter, leave = _through_box(parts[index], start, direction, 0.0)
        if enter < leave:
            scratch[count] = index
            count += 1
            travelled, end = min(travelled, enter), max(end, leave)
    for _ in range(MOST_STEPS):
        if travelled > min(end, limit):
            return FAR, -1, 0
        distance, nearest = to_model(parts, points, scratch[:count], along(start, direction, travelled))
        if distance < TOUCH:
            return travelled + distance, nearest, count
        travelled += max(distance * parts[nearest].stride, 2 * TOUCH)
    return travelled, nearest, count


@compiled
def normal_at(parts: Table, points: Table, chosen: Table, point: Vec) -> Vec:
    slope = (0.0, 0.0, 0.0)
    for corner in ((1.0, -1.0, -1.0), (-1.0, -1.0, 1.0), (-1.0, 1.0, -1.0), (1.0, 1.0, 1.0)):
        slope = along(slope, corner, to_model(parts, points, chosen, along(point, corner, 0.001))[0])
    return normalised(slope)


@compiled
def sunlight(parts: Table, points: Table, bounds: Table, axes: Table, scratch: Table, start: Vec) -> float:
    """Return the share of the sun that a point sees. `axes` and `bounds` are the sun's view of the model."""
    sun = triple(axes[2])
    x, y = dot(start, triple(axes[0])), dot(start, triple(axes[1]))
    count, travelled, end = 0, FAR, 0.0
    for index in range(len(bounds)):
        if covers(bounds, index, x, y, PENUMBRA):
            enter, leave = _through_box(parts[index], start, sun, PENUMBRA)
            if max(enter, 0.0) < leave:
                scratch[count] = index
                count += 1
                travelled, end = min(travelled, enter), max(end, leave)
    travelled, light = max(travelled, 0.015), 1.0
    while travelled < end and light > 0:
        distance = to_model(parts, points, scratch[:count], along(start, sun, travelled))[0]
        light = min(light, 0.35 + distance / min(0.22 * travelled, PENUMBRA * 1.5))
        travelled += max(distance, 0.012)
    return clamp(light)


@compiled
def skylight(parts: Table, points: Table, bounds: Table, scratch: Table, point: Vec, normal: Vec) -> float:
    """Return how open to the sky a point is. `bounds` are along the world's axes."""
    x, y, z = along(point, normal, SKY_REACH / 2)
    count, margin = 0, SKY_REACH * 0.7
    for index in range(len(bounds)):
        if bounds[index, 2] - margin <= z <= bounds[index, 5] + margin and covers(
            bounds, index, x, y, margin
        ):
            scratch[count] = index
            count += 1
    openness = 0.0
    for reach in (0.22 * SKY_REACH, 0.55 * SKY_REACH, SKY_REACH):
        openness += clamp(to_model(parts, points, scratch[:count], along(point, normal, reach))[0] / reach)
    return openness / 3
