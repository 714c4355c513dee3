"""Finds what would be shown too soon on a map that is explored."""

from collections.abc import Iterator
from itertools import product

from game.check.findings import Finding, Severity, patch_name, patches, reading_order
from game.check.reachability import Reachability
from game.level.board import HOLE, Board
from game.level.grid import STRAIGHT, Tile, distance_squared, neighbours, squares_apart
from game.rules.geometry.sight import tiles_seen
from game.rules.vision import unit_sight
from game.terms import Cover, Side
from game.text import tr
from game.tiled.errors import cell_name, quoted

GAP_DEPTH = 3
"""How far apart the two sides of a gap may be: enough for two rooms that each have a wall of their own."""


def room_faults(board: Board, reachability: Reachability) -> Iterator[Finding]:
    if not board.explore:
        return
    if not reachability.unknown:
        message = tr(
            '"explore" is set, but there is no room without one of the party in it, so the whole plan shows '
            'from the start. Draw a rectangle of type room over each room, or clear "explore"'
        )
        yield Finding(Severity.WARNING, "no-rooms", message)
        return
    rooms_of: dict[Tile, frozenset[int]] = {}
    for number, room in enumerate(board.rooms):
        rooms_of |= {tile: rooms_of.get(tile, frozenset()) | {number} for tile in room}
    seen = dict(_seen_at_start(board, reachability))
    yield from seen.values()
    yield from _gaps(board, reachability, rooms_of, set(seen))
    yield from _outside_rooms(board, reachability, rooms_of)


def _seen_at_start(board: Board, reachability: Reachability) -> Iterator[tuple[int, Finding]]:
    shut = reachability.shut
    sights = {
        unit.name: unit_sight(reachability.rules, shut, unit) for unit in reachability.starters[Side.PLAYER]
    }
    for number in sorted(reachability.unknown):
        for unit in reachability.starters[Side.PLAYER]:
            if seen := list(
                filter(shut.is_floor, sights[unit.name] & board.rooms[number] & reachability.hidden)
            ):
                tile = min(seen, key=lambda tile: (distance_squared(tile, unit.tile), reading_order(tile)))
                message = tr(
                    "{name} starts at {start} in sight of the room at {cell}, which is therefore never "
                    "unknown. Put a door or a higher wall between them, or start the party elsewhere",
                    name=quoted(unit.name),
                    start=cell_name(unit.tile, board.origin),
                    cell=cell_name(tile, board.origin),
                )
                yield number, Finding(Severity.WARNING, "room-in-sight", message, tile)
                break


def _gaps(
    board: Board, reachability: Reachability, rooms_of: dict[Tile, frozenset[int]], reported: set[int]
) -> Iterator[Finding]:
    """An archway or a balcony may be meant. A slit in a wall is not, nor is an opening beside a door."""
    shut, nowhere = reachability.shut, frozenset[int]()
    steps, reach = reachability.rules.walking(reachability.bare), reachability.reach(Side.PLAYER)
    doored = {
        (rooms_of.get(one, nowhere), rooms_of.get(other, nowhere))
        for door in shut.opaque
        for one, other in product(filter(shut.is_floor, neighbours(door)), repeat=2)
    }
    judged: set[frozenset[frozenset[int]]] = set()
    for number in sorted(reachability.unknown - reported):
        lines = [
            (inside, outside)
            for inside in _near_edge(board.rooms[number])
            if shut.is_floor(inside)
            for outside in tiles_seen(shut, inside, GAP_DEPTH) & reach
            if shut.is_floor(outside)
            and rooms_of[inside].isdisjoint(rooms_of.get(outside, nowhere))
            and _on_one_floor(shut, inside, outside)
        ]
        # The shortest line between two rooms runs through the gap, and tells what kind it is.
        for inside, outside in sorted(lines, key=lambda line: _directness(shut, *line)):
            sides = rooms_of[inside], rooms_of.get(outside, nowhere)
            if frozenset(sides) in judged:
                continue
            judged.add(frozenset(sides))
            stride = 2 * squares_apart(inside, outside)
            if sides in doored or steps.cheapest(outside, inside, stride, shut.opaque) is None:
                message = tr(
                    "the room at {cell} can be seen from {outside} through a gap, before any door is opened. "
                    "Close the gap with a wall or a door",
                    cell=cell_name(inside, board.origin),
                    outside=cell_name(outside, board.origin),
                )
                yield Finding(Severity.WARNING, "room-gap", message, inside)


def _near_edge(room: frozenset[Tile]) -> list[Tile]:
    (left, top), (right, bottom) = min(room), max(room)
    return [(x, y) for x, y in room if min(x - left, right - x, y - top, bottom - y) < GAP_DEPTH]


def _box(one: Tile, other: Tile) -> Iterator[Tile]:
    columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(one, other, strict=True))
    return product(columns, rows)


def _directness(board: Board, one: Tile, other: Tile) -> tuple[int, int, Tile, Tile]:
    """Order lines by length, and put last those that are seen by leaning round a wall."""
    walls = sum(board.covers.get(tile) is Cover.FULL for tile in _box(one, other))
    return distance_squared(one, other), walls, one, other


def _on_one_floor(board: Board, one: Tile, other: Tile) -> bool:
    """Say whether two tiles have one height, with no balcony at either or between them.

    A balcony of one level is below the eye, so the floor behind it has the same view.
    """
    height, between = board.height(one), list(_box(one, other))
    if board.height(other) != height or any(HOLE < board.height(tile) < height for tile in between):
        return False
    # With a wall in the way, the line is one that leans round it.
    between += [
        beside
        for tile in between
        if board.covers.get(tile) is Cover.FULL
        for beside in neighbours(tile, STRAIGHT)
    ]
    return not any(board.height(tile) > height and _is_balcony(board, tile) for tile in between)


def _is_balcony(board: Board, raised: Tile) -> bool:
    """Say whether a raised tile can be stood on, or is the parapet of one that can."""
    return board.covers.get(raised) is not Cover.FULL and any(
        board.is_floor(tile) and board.height(tile) == board.height(raised)
        for tile in (raised, *neighbours(raised))
    )


def _outside_rooms(
    board: Board, reachability: Reachability, rooms_of: dict[Tile, frozenset[int]]
) -> Iterator[Finding]:
    before_doors = reachability.reach_of(reachability.units[Side.PLAYER], reachability.shut)
    beyond = reachability.reach(Side.PLAYER) - before_doors - reachability.shut.obstacles - rooms_of.keys()
    for patch in patches(beyond):
        message = tr(
            "the ground at {cell} lies behind a door but in no room, so it shows from the start. Draw a room "
            "over it, or stretch one",
            cell=patch_name(board, patch),
        )
        yield Finding(Severity.WARNING, "outside-rooms", message, patch[0])
