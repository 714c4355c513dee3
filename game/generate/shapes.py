"""Shapes as sets of tiles."""

from collections.abc import Callable, Collection, Iterable
from itertools import product
from math import ceil, sqrt

from game.generate.rng import Point, Rng
from game.level.grid import AROUND, STRAIGHT, Tile, neighbours

Shape = set[Tile]

_RING = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


def ahead(origin: Point, heading: Point, forward: float, sideways: float = 0) -> Point:
    """Return a point that is offset along a heading and across it."""
    return (
        origin[0] + heading[0] * forward - heading[1] * sideways,
        origin[1] + heading[1] * forward + heading[0] * sideways,
    )


def nearest_tile(point: Point) -> Tile:
    return round(point[0]), round(point[1])


def middle(tiles: Collection[Tile]) -> Point:
    return sum(x for x, _ in tiles) / len(tiles), sum(y for _, y in tiles) / len(tiles)


def box(left: int, top: int, right: int, bottom: int) -> Shape:
    return set(product(range(left, right + 1), range(top, bottom + 1)))


def bounds(tiles: Collection[Tile], margin: int = 0) -> Shape:
    """Return every tile of a shape's bounding box, plus a margin."""
    columns, rows = [x for x, _ in tiles], [y for _, y in tiles]
    return box(min(columns) - margin, min(rows) - margin, max(columns) + margin, max(rows) + margin)


def disc(centre: Point, radius: float) -> Shape:
    cx, cy = centre
    return {
        (x, y)
        for x, y in bounds([nearest_tile(centre)], ceil(radius))
        if (x - cx) * (x - cx) + (y - cy) * (y - cy) <= radius * radius
    }


def blob(
    rng: Rng, centre: Point, length: float, width: float, heading: Point = (1, 0), rough: float = 1.2
) -> Shape:
    """Return an ellipse of the given half-axes, whose outline wanders by up to `rough` tiles."""
    wander = rng.noise(3.2)
    tiles = set()
    for tile in bounds([nearest_tile(centre)], ceil(max(length, width) + rough)):
        x, y = tile[0] - centre[0], tile[1] - centre[1]
        along, across = x * heading[0] + y * heading[1], y * heading[0] - x * heading[1]
        shift = rough * (2 * wander(tile) - 1)
        along, across = along / max(1, length + shift), across / max(1, width + shift)
        if sqrt(along * along + across * across) <= 1:
            tiles.add(tile)
    x, y = nearest_tile(centre)
    return max(connected_parts(without_spurs(tiles)), key=len, default=box(x, y, x + 1, y + 1))


def without_spurs(tiles: Shape) -> Shape:
    """Drop the spurs that are one tile wide."""
    blocks = (((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)) for x, y in tiles)
    return {tile for block in blocks if tiles.issuperset(block) for tile in block}


def grown(tiles: Iterable[Tile], steps: int = 1, directions: tuple[Tile, ...] = AROUND) -> Shape:
    """Expand a shape outwards by a number of tiles."""
    larger = set(tiles)
    for _ in range(steps):
        larger |= {(x + dx, y + dy) for x, y in larger for dx, dy in directions}
    return larger


def inner(tiles: Shape) -> Shape:
    """Shrink a shape by one tile on every side, corners included."""
    return {tile for tile in tiles if tiles.issuperset(neighbours(tile))}


def filled(tiles: Shape) -> Shape:
    """Close the gaps that a shape surrounds."""
    frame = bounds(tiles, 1)
    return frame - connected_parts(frame - tiles)[0]


def connected_parts(tiles: Iterable[Tile]) -> list[Shape]:
    """Split tiles into groups that join along their sides, in the order of their least tiles."""
    left = set(tiles)
    groups = []
    for first in sorted(left):
        if first not in left:
            continue
        left.remove(first)
        group = [first]
        for tile in group:
            for other in neighbours(tile, STRAIGHT):
                if other in left:
                    left.remove(other)
                    group.append(other)
        groups.append(set(group))
    return groups


def spaced(rng: Rng, tiles: Iterable[Tile], gap: float) -> list[Tile]:
    """Choose as many of the tiles as fit with more than a gap between any two."""
    reach = disc((0, 0), gap)
    chosen = []
    crowded: Shape = set()
    for x, y in rng.shuffled(sorted(tiles)):
        if (x, y) not in crowded:
            chosen.append((x, y))
            crowded.update((x + dx, y + dy) for dx, dy in reach)
    return chosen


def is_chokepoint(tile: Tile, is_level_ground: Callable[[Tile], bool]) -> bool:
    """Say whether blocking a tile would split the level ground in the eight tiles around it."""
    ring = [is_level_ground(other) for other in neighbours(tile, _RING)]
    sides = sum(ring[::2])
    joins = sum(ring[side] and ring[side - 1] and ring[side - 2] for side in range(0, len(ring), 2))
    return sides - joins > 1
