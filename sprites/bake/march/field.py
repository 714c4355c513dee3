"""The signed distance from a point to a shape, a part and a set of parts."""

import math

from sprites.bake.march.jit import Vec, compiled
from sprites.bake.march.maths import along, clamp, dot, noise, times, triple
from sprites.bake.march.tables import Row, Table
from sprites.bake.shapes import Edit, Shape

FAR = 1e6


@compiled
def _ellipsoid(point: Vec, radii: Vec) -> float:
    inverse = (1 / radii[0], 1 / radii[1], 1 / radii[2])
    once = times(point, inverse)
    twice = times(once, inverse)
    length = math.sqrt(dot(once, once)) + 1e-9
    return length * (length - 1) / (math.sqrt(dot(twice, twice)) + 1e-9)


@compiled
def _limb(out: float, z: float, radius: float, end_radius: float, half: float) -> float:
    slope = min(max((radius - end_radius) / (2 * half), -0.999), 0.999)
    nearest = min(max(z + half - out * slope / math.sqrt(1 - slope * slope), 0.0), 2 * half)
    thickness = radius + (end_radius - radius) * nearest / (2 * half)
    return math.sqrt(out * out + (z + half - nearest) ** 2) - thickness


@compiled
def _box(point: Vec, half: Vec, rounding: float) -> float:
    x = abs(point[0]) - half[0] + rounding
    y = abs(point[1]) - half[1] + rounding
    z = abs(point[2]) - half[2] + rounding
    outside = (max(x, 0.0), max(y, 0.0), max(z, 0.0))
    return math.sqrt(dot(outside, outside)) + min(max(x, y, z), 0.0) - rounding


@compiled
def _cone(out: float, z: float, radius: float, end_radius: float, half: float) -> float:
    cap_out, cap_up = max(out - (radius if z < 0 else end_radius), 0.0), abs(z) - half
    run, rise = end_radius - radius, 2 * half
    share = clamp(((out - radius) * run + (z + half) * rise) / (run * run + rise * rise))
    side_out, side_up = out - radius - run * share, z + half - rise * share
    distance = math.sqrt(min(cap_out**2 + cap_up**2, side_out**2 + side_up**2))
    return -distance if side_out < 0 and cap_up < 0 else distance


@compiled
def _crag(point: Vec, part: Row, planes: Table) -> float:
    distance = _box(point, triple(part.measures), 0.0)
    for i in range(part.first_point, part.last_point):
        face = dot(point, triple(planes[i])) - planes[i, 3]
        wear = max(0.012 - abs(face - distance), 0.0)
        distance = max(distance, face) + wear * wear / 0.048
    return distance


@compiled
def _plate(point: Vec, part: Row, edges: Table) -> float:
    nearest, sign = FAR, 1.0
    for i in range(part.first_point, part.last_point):
        run, rise = edges[i, 2] - edges[i, 0], edges[i, 3] - edges[i, 1]
        x, z = point[0] - edges[i, 0], point[2] - edges[i, 1]
        share = clamp((x * run + z * rise) / (run * run + rise * rise))
        nearest = min(nearest, (x - run * share) ** 2 + (z - rise * share) ** 2)
        if (z >= 0) != (z >= rise) and x < run * z / rise:
            sign = -sign
    flat = sign * math.sqrt(nearest)
    half, bevel = part.measures[0], part.measures[1]
    distance: float = max(flat, abs(point[1]) - half)
    if bevel > 0:
        edge = (abs(point[1]) - half * 0.25) * bevel + flat * half
        distance = max(distance, edge / math.sqrt(half * half + bevel * bevel))
    return distance


@compiled
def turned_into(part: Row, direction: Vec) -> Vec:
    rows = part.inverse
    return dot(triple(rows[0]), direction), dot(triple(rows[1]), direction), dot(triple(rows[2]), direction)


@compiled
def moved_into(part: Row, point: Vec) -> Vec:
    """Return a point in the part's own axes."""
    x, y, z = turned_into(part, point)
    return x + part.inverse[0, 3], y + part.inverse[1, 3], z + part.inverse[2, 3]


@compiled
def to_shape(part: Row, points: Table, world: Vec) -> float:
    """The distance to one part, without its edits."""
    point = moved_into(part, world)
    first, second, third = triple(part.measures)
    out = math.sqrt(point[0] ** 2 + point[1] ** 2)
    if part["shape"] == Shape.ELLIPSOID.value:
        distance = _ellipsoid(point, (first, second, third))
    elif part["shape"] == Shape.LIMB.value:
        distance = _limb(out, point[2], first, second, third)
    elif part["shape"] == Shape.BOX.value:
        distance = _box(point, (first, second, third), part.measures[3])
    elif part["shape"] == Shape.CONE.value:
        distance = _cone(out, point[2], first, second, third) - part.measures[3]
    elif part["shape"] == Shape.TORUS.value:
        distance = math.sqrt((out - first) ** 2 + point[2] ** 2) - second
    elif part["shape"] == Shape.CRAG.value:
        distance = _crag(point, part, points)
    else:
        distance = _plate(point, part, points)
    bumps = part.roughness
    if bumps[0] != 0 and distance < 3 * abs(bumps[0]) + 2 * part.blend:
        sample = along(times(point, (bumps[1], bumps[2], bumps[3])), (1.0, 1.0, 1.0), part.seed)
        distance += bumps[0] * (2 * noise(sample) - 1)
    elif bumps[0] != 0:
        distance -= abs(bumps[0])
    if part.wall > 0:
        distance = max(distance, -distance - part.wall)
    return float(distance * part.shrink)


@compiled
def to_part(parts: Table, points: Table, index: int, point: Vec, enough: float) -> float:
    """Edits only take away, so they are skipped once the distance is over `enough`."""
    distance = to_shape(parts[index], points, point)
    for tool in range(parts[index].first_edit, parts[index].last_edit):
        if distance > enough:
            break
        if parts[tool].edit == Edit.CUT.value:
            distance = max(distance, -to_shape(parts[tool], points, point))
        elif parts[tool].edit == Edit.CLIP.value:
            distance = max(distance, to_shape(parts[tool], points, point))
    return distance


@compiled
def to_model(parts: Table, points: Table, chosen: Table, point: Vec) -> tuple[float, int]:
    """Return the distance to the chosen parts, and the nearest of them."""
    nearest, least, melted = 0, FAR, FAR
    for index in chosen:
        blend = parts[index].blend
        distance = to_part(parts, points, index, point, least + blend)
        if distance < least:
            nearest, least = index, distance
        if blend > 0:
            overlap = max(blend - abs(distance - melted), 0.0)
            melted = min(melted, distance) - overlap * overlap / (4 * blend)
    return min(least, melted), nearest
