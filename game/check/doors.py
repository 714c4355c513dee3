"""Finds the doors and chests that cannot be opened, and doors that shut nothing off."""

from collections.abc import Iterator

from game.check.findings import Finding, Severity, reading_order
from game.check.reachability import Reachability
from game.level.board import Board
from game.level.grid import Tile, neighbours
from game.rules.model.props import Prop
from game.text import tr
from game.tiled.errors import cell_name

WALL_DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


def door_and_chest_faults(board: Board, reachability: Reachability) -> Iterator[Finding]:
    for prop in sorted(reachability.props, key=lambda prop: reading_order(prop.tile)):
        if prop.shut and prop.tile in reachability.board.obstacles:
            yield _never_opened(board, reachability, prop)
        elif prop.shut and prop.opaque and (fault := _idle_door(board, reachability, prop.tile)):
            yield Finding(Severity.WARNING, "idle-door", fault, prop.tile)
    if board.explore:
        yield from _scenery_chests(board, reachability)


def _never_opened(board: Board, reachability: Reachability, prop: Prop) -> Finding:
    cell = cell_name(prop.tile, board.origin)
    if prop.opaque:
        code, fault = "unopenable-door", tr("nobody can open the door at {cell}", cell=cell)
    else:
        code, fault = "unreachable-chest", tr("nobody can open the chest at {cell}", cell=cell)
    level = reachability.rules.level(board, prop.tile)
    if any(
        reachability.shut.standable(tile) and reachability.rules.level(board, tile) == level
        for tile in neighbours(prop.tile)
    ):
        message = tr(
            "{fault}: the party cannot get beside it on its level by any means. Add a way that leads there",
            fault=fault,
        )
    else:
        message = tr(
            "{fault}: there is nowhere to stand beside it on its level. Give it a free neighbour at its own "
            "height, or stairs that lead up to it",
            fault=fault,
        )
    return Finding(Severity.WARNING, code, message, prop.tile)


def _idle_door(board: Board, reachability: Reachability, door: Tile) -> str | None:
    """A door needs a wall, or another door, on each hand, and ground before and behind it."""
    bare, (x, y) = reachability.bare, door
    walkable = reachability.rules.walking(bare).steps_from(door).keys() - reachability.shut.opaque
    walls = [
        (dx, dy) for dx, dy in WALL_DIRECTIONS if walkable.isdisjoint({(x + dx, y + dy), (x - dx, y - dy)})
    ]
    cell = cell_name(door, board.origin)
    if not walls:
        return tr(
            "the door at {cell} stands in no wall, so anyone can walk round it. Wall it in on both sides",
            cell=cell,
        )
    if not any(bare.is_ground((x + dy, y - dx)) and bare.is_ground((x - dy, y + dx)) for dx, dy in walls):
        return tr("the door at {cell} leads nowhere. Clear the ground on both sides of it", cell=cell)
    return None


def _scenery_chests(board: Board, reachability: Reachability) -> Iterator[Finding]:
    """In a crawl, players take a piece that looks like a chest for one."""
    kinds = reachability.rules.content.props
    for tile in sorted(board.covers, key=reading_order):
        if (kind := kinds.get(board.looks.pieces.get(tile, ""))) and kind.opens:
            message = tr(
                "the {piece} at {cell} is only scenery, and cannot be opened. Erase it, and place one from "
                "the props tileset",
                piece=kind.id,
                cell=cell_name(tile, board.origin),
            )
            yield Finding(Severity.WARNING, "scenery-chest", message, tile)
