"""Finds where a wall between two rooms can open on a drop, so that the first overlooks the second."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from game.generate.dungeon.designs import Purpose
from game.generate.dungeon.floor_plan import FloorPlan
from game.generate.dungeon.rooms import Room
from game.level.grid import Tile, squares_apart
from game.terms import Side

LEAST_POSTS = 3
"""How many of the lower room's posts must lie under the balcony. Sleepers who are level with it would wake."""


class Balcony(NamedTuple):
    upper: Room
    lower: Room
    tiles: tuple[Tile, ...]
    """Three tiles of the wall: a gap between two parapets."""
    height: int


def find_balconies(plan: FloorPlan) -> list[Balcony]:
    """Return one at most over each room. None shows a room from the start, or the boss from safety."""
    guarded = [room for room in plan.rooms if room.design.purpose is Purpose.GUARDED]
    doors = [site.ahead(1) for link in plan.links for site in link]
    found: dict[Room, Balcony] = {}
    for upper, lower in permutations(guarded, 2):
        if upper.depth <= lower.depth and lower not in found:
            taken = [*doors, *(tile for balcony in found.values() for tile in balcony.tiles)]
            for balcony in _between(upper, lower):
                if all(squares_apart(tile, other) > 1 for tile in balcony.tiles for other in taken):
                    found[lower] = balcony
                    break
    return list(found.values())


def _between(upper: Room, lower: Room) -> Iterator[Balcony]:
    one, other = upper.box, lower.box
    rows = range(max(one.top, other.top), min(one.bottom, other.bottom) + 1)
    columns = range(max(one.left, other.left), min(one.right, other.right) + 1)
    if other.left - one.right == 2 or one.left - other.right == 2:
        dx, dy = (1 if other.left > one.left else -1), 0
        wall = [(min(one.right, other.right) + 1, y) for y in rows]
    elif other.top - one.bottom == 2 or one.top - other.bottom == 2:
        dx, dy = 0, (1 if other.top > one.top else -1)
        wall = [(x, min(one.bottom, other.bottom) + 1) for x in columns]
    else:
        return
    posts = [lower.height(lower.at(spawn.tile)) for spawn in lower.design.spawns(Side.ENEMY)]
    for tiles in zip(wall, wall[1:], wall[2:], strict=False):
        above, below = [(x - dx, y - dy) for x, y in tiles], [(x + dx, y + dy) for x, y in tiles]
        if _is_plain(upper, above) and _is_plain(lower, below):
            height = upper.height(above[1])
            if (
                upper.design.board.standable(upper.sources[above[1]])
                and lower.sources[below[1]] in lower.design.walkable
                and all(lower.height(tile) < height for tile in below)
                and sum(post < height for post in posts) >= LEAST_POSTS
            ):
                yield Balcony(upper, lower, tiles, height)


def _is_plain(room: Room, tiles: list[Tile]) -> bool:
    """A stairway beside the gap would join what the designs keep apart."""
    return all(tile in room.sources and room.sources[tile] not in room.design.board.ways for tile in tiles)
