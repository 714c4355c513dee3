"""Rays through a model: what the eye sees, and how much sun and sky reach it."""

from sprites.bake.march.field import FAR, moved_into, to_model, to_part, turned_into
from sprites.bake.march.jit import Vec, compiled
from sprites.bake.march.maths import along, clamp, dot, normalised, triple
from sprites.bake.march.tables import Row, Table

Scratch = tuple[Table, Table]
"""Room for a list of parts, and for each part that a ray crosses with where it enters and leaves."""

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
def _entered(crossings: Table, travelled: float, scratch: Table) -> tuple[int, float]:
    """List the parts whose boxes a ray is inside. Return how many, and where it enters the next box."""
    count, upcoming = 0, FAR
    for row in range(len(crossings)):
        if travelled < crossings[row, 1]:
            upcoming = min(upcoming, crossings[row, 1])
        elif travelled <= crossings[row, 2]:
            scratch[count] = int(crossings[row, 0])
            count += 1
    return count, upcoming


@compiled
def first_hit(
    parts: Table, points: Table, nearby: Table, scratch: Scratch, start: Vec, direction: Vec, limit: float
) -> tuple[float, int, int]:
    """Return how far a ray goes, the part that it hits or -1, and how many parts it left listed."""
    listed, crossings = scratch
    crossed, travelled = 0, FAR
    for index in nearby:
        enter, leave = _through_box(parts[index], start, direction, 0.0)
        if enter < leave:
            crossings[crossed, 0], crossings[crossed, 1], crossings[crossed, 2] = index, enter, leave
            crossed += 1
            travelled = min(travelled, enter)
    for step in range(MOST_STEPS):
        if travelled >= limit:
            break
        count, upcoming = _entered(crossings[:crossed], travelled, listed)
        distance, nearest = to_model(parts, points, listed[:count], along(start, direction, travelled))
        if distance < TOUCH or (count and step == MOST_STEPS - 1):
            if parts[nearest].blend == 0:
                listed[0], count = nearest, 1
            return travelled + distance, nearest, count
        pace = max(distance * parts[nearest].stride, 2 * TOUCH)
        travelled = min(travelled + pace, upcoming) if count else upcoming
    return FAR, -1, 0


@compiled
def normal_at(parts: Table, points: Table, chosen: Table, point: Vec) -> Vec:
    slope = (0.0, 0.0, 0.0)
    for corner in ((1.0, -1.0, -1.0), (-1.0, -1.0, 1.0), (-1.0, 1.0, -1.0), (1.0, 1.0, 1.0)):
        slope = along(slope, corner, to_model(parts, points, chosen, along(point, corner, 0.001))[0])
    return normalised(slope)


@compiled
def sunlight(parts: Table, points: Table, bounds: Table, axes: Table, start: Vec) -> float:
    """Return the share of the sun that a point sees. `axes` and `bounds` are the sun's view of the model."""
    sun, light = triple(axes[2]), 1.0
    x, y, z = dot(start, triple(axes[0])), dot(start, triple(axes[1])), dot(start, sun)
    for index in range(len(bounds)):
        if bounds[index, 5] > z and covers(bounds, index, x, y, PENUMBRA):
            enter, leave = _through_box(parts[index], start, sun, PENUMBRA)
            travelled = max(enter, 0.015)
            while travelled < leave and light > 0:
                softness = min(0.22 * travelled, PENUMBRA * 1.5)
                distance = to_part(parts, points, index, along(start, sun, travelled), 2 * softness)
                light = min(light, 0.35 + distance / softness)
                travelled += max(distance, 0.015)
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
