"""Room designs: the maps in maps/kit/rooms, and the checks that let any of them join any other."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from pathlib import Path

from game.generate.dungeon.settings import settings
from game.generate.errors import GenerateError
from game.generate.stamps import KIT, load_stamps
from game.level.board import Board
from game.level.grid import STRAIGHT, Tile, neighbours
from game.level.objects import Spawn
from game.rules.abilities.props import new_prop
from game.rules.geometry.paths import UNREACHABLE, StepTable, squeezes
from game.rules.registry import ruleset
from game.terms import RulesName, Side
from game.text import tr
from game.tiled.errors import cell_name

ROOMS = KIT / "rooms"


class Purpose(Enum):
    ENTRANCE = auto()
    GUARDED = auto()
    FINAL = auto()


@dataclass(frozen=True, eq=False)
class Design:
    board: Board
    """Its solid props are obstacles."""
    purpose: Purpose
    walkable: frozenset[Tile]
    """The ground that is joined to its doors by steps and stairs alone."""
    walks: Mapping[Tile, Mapping[Tile, int]]
    """From each door site, the half-squares of walking to each other."""
    top: int

    def spawns(self, side: Side) -> list[Spawn]:
        return [spawn for spawn in self.board.spawns if spawn.side is side]


@cache
def load_designs(folder: Path = ROOMS) -> tuple[Design, ...]:
    return tuple(_design(path, board) for path, board in load_stamps(folder).items())


def _design(path: Path, board: Board) -> Design:
    rules = ruleset(RulesName.DUNGEON)
    sites = sorted({prop.tile for prop in board.props if prop.type == settings().door})
    solid = frozenset(
        prop.tile
        for prop in board.props
        if prop.type != settings().door and new_prop(rules.content.props[prop.type], 0, prop.tile, 1).solid
    )
    board = board.with_props(solid, frozenset(), frozenset())
    steps = rules.walking(board)
    if any(spawn.side is Side.PLAYER for spawn in board.spawns):
        purpose = Purpose.ENTRANCE
    else:
        purpose = Purpose.FINAL if any(spawn.target for spawn in board.spawns) else Purpose.GUARDED
    if len(sites) < (2 if purpose is Purpose.GUARDED else 1):
        raise GenerateError(
            tr("{path}: the room has too few door sites: put a door on its edge for each", path=path)
        )
    if not board.spawns:
        raise GenerateError(tr("{path}: the room has no Monster: add an enemy unit for each post", path=path))
    walkable = frozenset(steps.connected(sites[0]))
    for fault, tile in _faults(board, steps, sites, walkable):
        raise GenerateError(f"{path}: {cell_name(tile, board.origin)}: {fault}")
    reaches = {site: steps.reach(site, UNREACHABLE) for site in sites}
    walks = {
        site: {other: reach[other].halves if other != site else 0 for other in sites}
        for site, reach in reaches.items()
    }
    return Design(board, purpose, walkable, walks, int(board.heights.max()))


def _faults(
    board: Board, steps: StepTable, sites: list[Tile], walkable: frozenset[Tile]
) -> Iterator[tuple[str, Tile]]:
    for site in sites:
        if all(map(board.contains, neighbours(site, STRAIGHT))):
            yield tr("this door is not on the map's edge: move it there"), site
        if site not in walkable:
            yield tr("no walk joins this door to the others: add stairs, or remove it"), site
    for spawn in board.spawns:
        if spawn.tile not in walkable:
            yield tr("no walk leads from the doors to this unit: add stairs, or move it"), spawn.tile
    if board.goal and board.goal.isdisjoint(walkable):
        yield tr("no walk leads from the doors to the goal: add stairs, or move it"), min(board.goal)
    for tile in sorted(_traps(board, steps, walkable)):
        yield tr("whoever falls here can neither walk nor jump out: add stairs or a ladder"), tile


def _traps(board: Board, steps: StepTable, walkable: frozenset[Tile]) -> set[Tile]:
    """Return the ground from which no walking and jumping down leads to the doors."""
    traps = set(board.standable_tiles()) - walkable
    # Whoever jumps lands lower, so the lowest ground is settled first.
    for tile in sorted(traps, key=lambda tile: (board.height(tile), tile)):
        if tile in traps and any(
            board.standable(other)
            and other not in traps
            and board.height(other) < board.height(tile)
            and not squeezes(board, tile, other)
            for other in neighbours(tile)
        ):
            traps.difference_update(steps.connected(tile))
    return traps
