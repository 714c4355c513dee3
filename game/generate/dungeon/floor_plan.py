"""Joins room designs door to door: a chain from the entrance to the final chamber, and loops beside it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import permutations, product
from typing import NamedTuple

from game.generate.dungeon.designs import Design, Purpose
from game.generate.dungeon.rooms import Box, Orientation, Room, Site, box_with, orientations
from game.generate.rng import Rng
from game.level.grid import Tile, squares_apart

# In tiles between two rooms' floors. 1 is a shared wall; the others hold a corridor with a door at each end.
SHARED_WALL = 1
CORRIDOR_GAPS = (4, 5, 6)
GAPS = (SHARED_WALL, *CORRIDOR_GAPS)
CORRIDOR_CHANCE = 0.1
# In tiles ahead of a site, for a room to be tried there.
LEAST_SPACE = 7
TRIES_PER_ROOM = 15
TRIES_PER_LOOP = 4
# A room is left by a site that is at least this share of its longest walk from where it was entered.
LEAST_CROSSING = 0.7
# In half-squares of walking, between any two doors of a room.
DOORS_APART = 6

Crossing = tuple[Orientation, Site, Site]


class Link(NamedTuple):
    """A door, or a corridor, between two sites that face each other."""

    near: Site
    far: Site

    @property
    def gap(self) -> int:
        return abs(self.near.tile[0] - self.far.tile[0]) + abs(self.near.tile[1] - self.far.tile[1]) - 1

    @property
    def corridor(self) -> Box | None:
        """Its floor, which is two tiles wide."""
        if self.gap == SHARED_WALL:
            return None
        (x, y), (dx, dy) = self.near.ahead(2), self.near.facing
        return Box.around((x + abs(dy), y + abs(dx)), self.far.ahead(2))


class FloorPlan:
    """Rooms and the links between them. They may lie anywhere, but fit on a board of some size."""

    def __init__(self, rng: Rng, size: int, entrance: Design) -> None:
        self._rng, self._size = rng, size
        orientation = rng.pick(orientations(entrance))
        self.extent = Box(0, 0, orientation.columns - 1, orientation.rows - 1)
        self.rooms = [Room(orientation, self.extent, rng.pick(orientation.lifts), 0)]
        self.links: list[Link] = []
        self.doors: dict[Room, tuple[Site, ...]] = {self.rooms[0]: ()}
        """Each room's sites that are in use, the way in first."""
        self._floors = [self.extent]

    def copy(self) -> "FloorPlan":
        other = copy(self)
        other.rooms, other.links, other.doors = [*self.rooms], [*self.links], {**self.doors}
        return other

    def extend(self, designs: Sequence[Design], last: Room) -> bool:
        """Add a room beyond another, and say whether there was space."""
        rng = self._rng
        exits = list(filter(self._has_space, self._spare_sites(last)))
        if last.depth:
            exits = [site for site in exits if _crosses(last.design, self.doors[last][0], site)]
        designs = self._least_used(designs)
        for _ in range(TRIES_PER_ROOM if exits else 0):
            near, orientation = rng.pick(exits), rng.pick(orientations(rng.pick(designs)))
            facing = (-near.facing[0], -near.facing[1])
            gap = rng.pick(CORRIDOR_GAPS) if rng.chance(CORRIDOR_CHANCE) else SHARED_WALL
            entries = [
                (site, lift)
                for site in orientation.sites
                if site.facing == facing
                for lift in orientation.lifts
                if _bridges(gap, site.height + lift - near.height)
            ]
            if entries:
                site, lift = rng.pick(entries)
                box = box_with(orientation, site, near.ahead(gap + 1))
                if self._add(Room(orientation, box, lift, last.depth + 1), [(last, near, site)]):
                    return True
        return False

    def close_loop(self, designs: tuple[Design, ...], before: Room, after: Room) -> bool:
        """Add a room that joins two others, and say whether there was one that fits."""
        unused = self._least_used(designs)
        for near, far in self._rng.shuffled(product(self._spare_sites(before), self._spare_sites(after))):
            for gaps, (orientation, way_in, way_out) in self._corner_rooms(designs, near, far):
                rises = way_in.height - near.height, way_out.height - far.height
                for lift in orientation.lifts if orientation.design in unused else ():
                    if _bridges(gaps[0], rises[0] + lift) and _bridges(gaps[1], rises[1] + lift):
                        box = box_with(orientation, way_in, near.ahead(gaps[0] + 1))
                        room = Room(orientation, box, lift, before.depth + 1)
                        if self._add(room, [(before, near, way_in), (after, far, way_out)]):
                            return True
        return False

    def standing_room(self, room: Room) -> list[Tile]:
        """Return where in a room a Monster may stand without blocking a door."""
        doors = self.doors[room]
        return [
            tile for tile in room.open_ground if all(squares_apart(tile, door.tile) > 1 for door in doors)
        ]

    def centre(self) -> None:
        """Move the finished plan to the middle of the board."""
        left, top, right, bottom = self.extent
        by = (self._size - 1 - left - right) // 2, (self._size - 1 - top - bottom) // 2
        moved = {room: replace(room, box=room.box.moved(by)) for room in self.rooms}
        self.rooms = list(moved.values())
        self.links = [Link(near.moved(by), far.moved(by)) for near, far in self.links]
        self.doors = {
            moved[room]: tuple(site.moved(by) for site in sites) for room, sites in self.doors.items()
        }

    def _corner_rooms(
        self, designs: tuple[Design, ...], near: Site, far: Site
    ) -> Iterator[tuple[tuple[int, int], Crossing]]:
        """Yield the rooms that have a site in line with each of two, and the gaps to them, least first."""
        to_corner = _to_corner(near, far)
        if to_corner is None or min(to_corner) <= SHARED_WALL:
            return
        for gaps in sorted(product(GAPS, GAPS), key=sum):
            inside = to_corner[0] - gaps[0] - 1, to_corner[1] - gaps[1] - 1
            for crossing in self._rng.shuffled(_corners(designs).get((near.facing, far.facing, inside), ())):
                yield gaps, crossing

    def _add(self, room: Room, joins: Sequence[tuple[Room, Site, Site]]) -> bool:
        extent = self.extent.union(room.box)
        if not self._fits(extent) or any(map(room.box.touches, self._floors)):
            return False
        links = [Link(near, room.placed(site)) for _, near, site in joins]
        floors = [*self._floors, room.box]
        for corridor in filter(None, (link.corridor for link in links)):
            extent = extent.union(corridor)
            if not self._fits(extent) or any(map(corridor.touches, floors)):
                return False
            floors.append(corridor)
        self.extent, self._floors = extent, floors
        self.rooms.append(room)
        self.links += links
        self.doors[room] = tuple(link.far for link in links)
        for (other, _, _), link in zip(joins, links, strict=True):
            self.doors[other] += (link.near,)
        return True

    def _has_space(self, site: Site) -> bool:
        ahead = Box.around(site.ahead(2), site.ahead(LEAST_SPACE))
        return self._fits(self.extent.union(ahead)) and not any(map(ahead.touches, self._floors))

    def _fits(self, extent: Box) -> bool:
        """The outer walls need a tile on each side."""
        return max(extent.right - extent.left, extent.bottom - extent.top) + 3 <= self._size

    def _spare_sites(self, room: Room) -> list[Site]:
        walks = [room.design.walks[door.source] for door in self.doors[room]]
        return [site for site in room.sites if all(walk[site.source] >= DOORS_APART for walk in walks)]

    def _least_used(self, designs: Sequence[Design]) -> list[Design]:
        used = [room.design for room in self.rooms]
        fewest = min(map(used.count, designs))
        return [design for design in designs if used.count(design) == fewest]


class Outline(NamedTuple):
    """How many guarded rooms a plan has."""

    chain: int
    """Between the entrance and the final chamber, whichever way is taken."""
    loops: tuple[int, ...]
    """In each loop, which goes round as many rooms of the chain."""


def draw_plan(
    rng: Rng, size: int, designs: Mapping[Purpose, tuple[Design, ...]], outline: Outline
) -> FloorPlan | None:
    """Try once for a plan."""
    plan, guarded = FloorPlan(rng, size, rng.pick(designs[Purpose.ENTRANCE])), designs[Purpose.GUARDED]
    for choices in (*[guarded] * outline.chain, designs[Purpose.FINAL]):
        if not plan.extend(choices, plan.rooms[-1]):
            return None
    chain = list(plan.rooms)
    for length in outline.loops:
        ends = rng.shuffled(zip(chain, chain[length + 1 :], strict=False)) * (
            TRIES_PER_LOOP if length > 1 else 1
        )
        tries = (_with_loop(plan, guarded, before, after) for before, after in ends)
        plan = next(filter(None, tries), plan)
        # Any loop but the first may be done without.
        if len(plan.rooms) == len(chain):
            return None
    plan.centre()
    return plan


def _with_loop(plan: FloorPlan, designs: tuple[Design, ...], before: Room, after: Room) -> FloorPlan | None:
    plan = plan.copy()
    while before.depth + 2 < after.depth:
        if not plan.extend(designs, before):
            return None
        before = plan.rooms[-1]
    return plan if plan.close_loop(designs, before, after) else None


def _bridges(gap: int, rise: int) -> bool:
    """Say whether a gap has space for two doors, the stairs between two heights, and a landing."""
    return abs(rise) <= max(0, gap - 3)


def _crosses(design: Design, way_in: Site, way_out: Site) -> bool:
    walks = design.walks[way_in.source]
    return walks[way_out.source] >= max(DOORS_APART, LEAST_CROSSING * max(walks.values()))


def _to_corner(one: Site, other: Site) -> tuple[int, int] | None:
    """Return how far ahead of each of two sites their lines cross, if they do."""
    (ax, ay), (bx, by) = one.facing, other.facing
    dx, dy = other.tile[0] - one.tile[0], other.tile[1] - one.tile[1]
    return None if ax * bx + ay * by else (dx * ax + dy * ay, -dx * bx - dy * by)


@cache
def _corners(designs: tuple[Design, ...]) -> dict[tuple[Tile, Tile, Tile], list[Crossing]]:
    """Index the ways round a corner by the directions into their two sites, and by their two lengths."""
    found = defaultdict(list)
    for orientation in (each for design in designs for each in orientations(design)):
        for one, other in permutations(orientation.sites, 2):
            if (lengths := _to_corner(one, other)) and _crosses(orientation.design, one, other):
                inward = [(-site.facing[0], -site.facing[1]) for site in (one, other)]
                found[inward[0], inward[1], (-lengths[0], -lengths[1])].append((orientation, one, other))
    return dict(found)
