"""Default forces, for a side that a map gives no units."""

from collections.abc import Sequence
from itertools import count

import numpy as np

from game.level.board import Board
from game.level.grid import Tile, distance_squared
from game.level.objects import Spawn
from game.rules.geometry.paths import StepTable
from game.rules.ruleset import Ruleset
from game.terms import Role, Side

DEFAULT_FORCES = {
    Side.PLAYER: (
        ("Maren", Role.FIGHTER),
        ("Oswin", Role.SHOOTER),
        ("Tilda", Role.CASTER),
        ("Corin", Role.SCOUT),
    ),
    Side.ENEMY: (
        ("Skarn", Role.FIGHTER),
        ("Vetch", Role.SHOOTER),
        ("Grist", Role.LANCER),
        ("Nettle", Role.CRAWLER),
    ),
}
# Any further, and on a huge board the sides could not meet before the battle is drawn.
FURTHEST_APART = 40


def with_default_forces(board: Board, rules: Ruleset) -> tuple[Spawn, ...]:
    """Return the map's own units, then a default force for each side that has none."""
    spawns = [*board.spawns, *_stand_ins(board)]
    lacking = [
        side
        for side in Side
        if all(spawn.side is not side for spawn in (spawns if side is Side.PLAYER else board.all_spawns))
    ]
    if not lacking:
        return tuple(spawns)
    steps = rules.walking(board)
    ground = _shared_ground(board, steps, [spawn.tile for spawn in spawns], lacking)
    for side in lacking:
        taken = {spawn.tile for spawn in spawns}
        props = {prop.tile for prop in board.props}
        free = [tile for tile in ground if tile not in taken and tile not in props]
        # The first of two forces leaves half of a small board to the second.
        room = len(free) if taken else (len(free) + 1) // 2
        tiles = _camp(free, taken)[:room]
        for (name, role), tile in zip(DEFAULT_FORCES[side], tiles, strict=False):
            spawns.append(Spawn(_unused(name, spawns), side, role, tile))
    return tuple(spawns)


def deploy_tiles(board: Board) -> list[Tile]:
    """Return the tiles of the deploy zone that no unit or prop starts on, from its middle outwards."""
    taken = {spawn.tile for spawn in board.spawns} | {prop.tile for prop in board.props}
    free = sorted(tile for tile in board.deploy - taken if board.standable(tile))
    if not free:
        return []
    x, y = np.mean(free, axis=0)
    return sorted(free, key=lambda tile: (tile[0] - x) ** 2 + (tile[1] - y) ** 2)


def _stand_ins(board: Board) -> list[Spawn]:
    """Return those who take the place of a campaign's party, when its map is played alone."""
    own = [spawn for spawn in board.spawns if spawn.side is Side.PLAYER]
    if own and not board.awaits_party:
        return []
    roles = [spawn.role for spawn in own if not spawn.target]
    force = sorted(DEFAULT_FORCES[Side.PLAYER], key=lambda each: each[1] in roles)
    return [
        Spawn(_unused(name, board.all_spawns), Side.PLAYER, role, tile)
        for (name, role), tile in zip(
            force[: max(0, len(force) - len(roles))], deploy_tiles(board), strict=False
        )
    ]


def _shared_ground(board: Board, steps: StepTable, starts: list[Tile], lacking: list[Side]) -> list[Tile]:
    """Return the ground that the map's units can walk to or, if no force fits there, the best other."""
    if starts:
        reached = steps.connected(starts[0])
        if len(set(reached) - set(starts)) >= len(DEFAULT_FORCES[lacking[0]]):
            return reached
    largest = _largest_stretch(board, steps)
    return largest if len(set(largest) - set(starts)) >= len(lacking) else list(board.standable_tiles())


def _largest_stretch(board: Board, steps: StepTable) -> list[Tile]:
    largest: list[Tile] = []
    unvisited = set(board.standable_tiles())
    for start in board.standable_tiles():
        if start in unvisited and len(unvisited) > len(largest):
            stretch = steps.connected(start)
            unvisited.difference_update(stretch)
            largest = max(largest, stretch, key=len)
    return largest


def _camp(free: list[Tile], others: set[Tile]) -> list[Tile]:
    """Order the free tiles from a spot that is far from the other side."""
    if not free:
        return []
    middle = np.mean(list(others) or free, axis=0)
    away = np.hypot(*(np.array(free) - middle).T)
    centre = free[int(np.abs(away - FURTHEST_APART).argmin())]
    return sorted(free, key=lambda tile: (distance_squared(tile, centre), tile))


def _unused(name: str, spawns: Sequence[Spawn]) -> str:
    taken = {spawn.name for spawn in spawns}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)
