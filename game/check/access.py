"""Finds the objectives, enemies and ground that cannot be reached.

Each function takes a survey for every ruleset, the map's own first.
"""

from collections.abc import Iterator, Sequence

from game.check.findings import Finding, Level, patches, place, reading_order
from game.check.reachability import Survey
from game.level.board import Board
from game.level.grid import Tile
from game.terms import Objective, Side
from game.tiled.errors import cell_name, quoted

JOIN_IT = "Add a ramp, ledge or ladder that leads there, or clear a path"


def under(surveys: Sequence[Survey]) -> str:
    return f"under the {' and '.join(each.name for each in surveys)} rules"


def no_room(surveys: Sequence[Survey]) -> Iterator[Finding]:
    for side in Side:
        if not surveys[0].units[side]:
            message = (
                f"the {side} side has no units, and no free ground for a default force. Paint more ground"
            )
            yield Finding(Level.ERROR, "no-room", message)


def unreachable_objectives(board: Board, surveys: Sequence[Survey]) -> Iterator[Finding]:
    for kind, tiles in _needed(board).items():
        if not tiles:
            yield Finding(
                Level.ERROR,
                "objective-missing",
                f"the objective is {board.objective}, but the map has no {kind}. "
                f'Draw a rectangle of type {kind}, or set "objective" to rout',
            )
            continue
        is_summit = kind == "landmark" and bool(board.summit)
        wanted = board.summit if is_summit else tiles
        failing = [each for each in surveys if each.reach(Side.PLAYER).isdisjoint(wanted)]
        if not failing:
            continue
        tile = min(wanted, key=reading_order)
        yield Finding(
            Level.ERROR if surveys[0] in failing else Level.WARNING,
            "unreachable-objective",
            f"the player cannot reach the {'top of the landmark' if is_summit else kind} "
            f"at {cell_name(tile, board.origin)} {under(failing)}. "
            + (JOIN_IT if any(map(board.standable, wanted)) else "Give it ground that can be stood on"),
            tile,
        )


def _needed(board: Board) -> dict[str, frozenset[Tile]]:
    needed = {}
    # Whatever the objective, a landmark is there to be scouted.
    if board.summit or board.objective is Objective.SCOUT:
        needed["landmark"] = board.landmark.tiles if board.landmark else frozenset()
    if board.objective is Objective.SCOUT:
        needed["exit"] = board.exit
    if board.objective is Objective.HOLD:
        needed["goal"] = board.goal
    return needed


def unreachable_enemies(board: Board, surveys: Sequence[Survey]) -> Iterator[Finding]:
    for spawn in board.spawns:
        failing = [each for each in surveys if spawn.tile not in each.reach(Side.PLAYER)]
        if failing and spawn.side is Side.ENEMY:
            yield Finding(
                Level.WARNING,
                "unreachable-enemy",
                f"the player cannot reach the enemy {quoted(spawn.name)} "
                f"at {cell_name(spawn.tile, board.origin)} {under(failing)}. {JOIN_IT}",
                spawn.tile,
            )


def unreachable_ground(board: Board, surveys: Sequence[Survey]) -> Iterator[Finding]:
    # Ground that only the map's own rules open, such as a platform to be climbed, is no fault.
    lost = set(board.standable_tiles()).difference(*(surveys[0].reach(side) for side in Side))
    for patch in sorted(patches(lost), key=len, reverse=True):
        yield Finding(
            Level.WARNING,
            "unreachable-ground",
            f"nobody can reach the ground at {place(board, patch)} {under(surveys[:1])}. "
            "Add a way that leads there, or mark it blocked",
            patch[0],
        )
