"""Finds where a room's wall can open on a drop, so that it overlooks another room."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise, permutations
from typing import NamedTuple

from game.generate.dungeon.designs import Purpose
from game.generate.dungeon.floor_plan import FloorPlan
from game.generate.dungeon.rooms import Box, Room
from game.level.board import Board
from game.level.grid import STRAIGHT, Tile
from game.rules.geometry.sight import tiles_seen

WIDTH, LONGEST_PASSAGE = 2, 6
LONGEST_SIGHT = 11
LEAST_GROUND = 6
"""In tiles: what a room's Monsters need to sleep on."""


class Balcony(NamedTuple):
    """A passage through what lies between two rooms."""

    upper: Room
    lower: Room
    box: Box
    parapet: Tile
    """One of the two tiles at its brink. The other is left open."""
    height: int


def find_balconies(plan: FloorPlan) -> list[Balcony]:
    """Return one at most over each room. None shows a room from the start, or the boss from safety."""
    guarded = [room for room in plan.rooms if room.design.purpose is Purpose.GUARDED]
    passages = [Box.around(link.near.ahead(1), link.far.ahead(1)) for link in plan.links]
    passages += filter(None, (link.corridor for link in plan.links))
    found: dict[Room, Balcony] = {}
    for upper, lower in permutations(guarded, 2):
        for balcony in _between(upper, lower) if lower not in found else ():
            others = (room.box for room in plan.rooms if room not in (upper, lower))
            if not any(map(balcony.box.touches, (*passages, *others))):
                found[lower] = balcony
                passages.append(balcony.box)
                break
    return list(found.values())


def let_monsters_sleep(board: Board, plan: FloorPlan, balconies: Sequence[Balcony]) -> bool:
    """Say whether every room that they join still has enough undisturbed ground."""
    quiet = (
        filter(undisturbed(board, balconies, room), plan.standing_room(room))
        for balcony in balconies
        for room in (balcony.upper, balcony.lower)
    )
    return all(len(list(islice(tiles, LEAST_GROUND))) == LEAST_GROUND for tiles in quiet)


def undisturbed(board: Board, balconies: Sequence[Balcony], room: Room) -> Callable[[Tile], bool]:
    """Return a test for the tiles of a room on which nobody is woken through a balcony."""
    if not any(room in (balcony.upper, balcony.lower) for balcony in balconies):
        return lambda _: True
    doors = frozenset(prop.tile for prop in board.props)
    shut = board.with_props(doors, frozenset(), frozenset(), doors)
    inside = set(room.sources).union(*(each.box.tiles() for each in balconies if each.upper is room))
    # A sleeper wakes when it is seen from anywhere but above.
    return lambda tile: (
        not any(
            shut.standable(other) and shut.height(other) <= shut.height(tile)
            for other in tiles_seen(shut, tile, LONGEST_SIGHT) - inside
        )
    )


def _between(upper: Room, lower: Room) -> Iterator[Balcony]:
    for dx, dy in STRAIGHT:
        for (head, foot), (other_head, other_foot) in pairwise(_crossings(upper.box, lower.box, dx, dy)):
            if _is_plain(upper, head, other_head) and _is_plain(lower, foot, other_foot):
                parapet = other_foot[0] - dx, other_foot[1] - dy
                box = Box.around((head[0] + dx, head[1] + dy), parapet)
                balcony = Balcony(upper, lower, box, parapet, upper.height(head))
                if (
                    upper.height(other_head) == balcony.height
                    and _is_a_drop(balcony)
                    and sum(lower.height(tile) < balcony.height for tile in lower.open_ground) >= LEAST_GROUND
                ):
                    yield balcony


def _crossings(one: Box, other: Box, dx: int, dy: int) -> list[tuple[Tile, Tile]]:
    """Return the tiles of two boxes that face each other in a direction, if they are near enough."""
    if dx:
        start, end = (one.right, other.left) if dx > 0 else (one.left, other.right)
        rows = range(max(one.top, other.top), min(one.bottom, other.bottom) + 1)
        pairs = [((start, y), (end, y)) for y in rows]
    else:
        start, end = (one.bottom, other.top) if dy > 0 else (one.top, other.bottom)
        columns = range(max(one.left, other.left), min(one.right, other.right) + 1)
        pairs = [((x, start), (x, end)) for x in columns]
    return pairs if 0 < (end - start) * (dx + dy) - 1 <= LONGEST_PASSAGE else []


def _is_plain(room: Room, *tiles: Tile) -> bool:
    """A stairway or a plinth beside the passage would join what the designs keep apart."""
    sources = [room.sources.get(tile) for tile in tiles]
    return all(source in room.design.walkable and source not in room.design.board.ways for source in sources)


def _is_a_drop(balcony: Balcony) -> bool:
    """With ground of one height near it on both sides, the passage would be only a hole in the wall."""
    near = balcony.box.tiles(margin=2 if len(balcony.box.tiles()) == WIDTH else 1)
    upper, lower = (
        {room.height(tile) for tile in near if tile in room.sources}
        for room in (balcony.upper, balcony.lower)
    )
    return max(lower) < min(upper)
