"""Finds the objectives, enemies and ground that cannot be reached.

Each function takes one `Reachability` for each ruleset, the map's own first.
"""

from collections.abc import Iterator, Sequence

from game.check.attackers import can_fight
from game.check.findings import Finding, Severity, patch_name, patches, reading_order
from game.check.reachability import Reachability
from game.level.board import Board
from game.level.grid import Tile
from game.level.names import rules_name
from game.rules.model.units import Unit
from game.terms import Objective, Side
from game.text import and_list, tr
from game.tiled.errors import cell_name, quoted


def rules_names(per_ruleset: Sequence[Reachability]) -> str:
    return and_list(rules_name(each.rules.name) for each in per_ruleset)


def level_for(per_ruleset: Sequence[Reachability], failing: Sequence[Reachability]) -> Severity:
    """A fault that shows only under the rules that the map is not meant for is a warning."""
    return Severity.ERROR if per_ruleset[0] in failing else Severity.WARNING


def no_room(per_ruleset: Sequence[Reachability]) -> Iterator[Finding]:
    for side in Side:
        if not per_ruleset[0].units[side]:
            message = tr(
                "the {side} side has no units, and no free ground for a default force. Paint more ground",
                side=side,
            )
            yield Finding(Severity.ERROR, "no-room", message)


def unreachable_objectives(board: Board, per_ruleset: Sequence[Reachability]) -> Iterator[Finding]:
    for kind, tiles in required_zones(board).items():
        if not tiles:
            yield Finding(
                Severity.ERROR,
                "objective-missing",
                tr(
                    "the objective is {objective}, but the map has no {kind}. Draw a rectangle of type "
                    '{kind}, or set "objective" to rout',
                    objective=board.objective,
                    kind=kind,
                ),
            )
            continue
        is_summit = kind == "landmark" and bool(board.summit)
        wanted = board.summit if is_summit else tiles
        failing = [each for each in per_ruleset if each.reach(Side.PLAYER).isdisjoint(wanted)]
        if not failing:
            continue
        tile = min(wanted, key=reading_order)
        cell, rules = cell_name(tile, board.origin), rules_names(failing)
        if is_summit:
            fault = tr(
                "the player cannot reach the top of the landmark at {cell} under the {rules} rules",
                cell=cell,
                rules=rules,
            )
        else:
            fault = tr(
                "the player cannot reach the {kind} at {cell} under the {rules} rules",
                kind=kind,
                cell=cell,
                rules=rules,
            )
        if any(map(board.standable, wanted)):
            message = with_joining_advice(fault)
        else:
            message = tr("{fault}. Give it ground that can be stood on", fault=fault)
        yield Finding(level_for(per_ruleset, failing), "unreachable-objective", message, tile)


def with_joining_advice(fault: str) -> str:
    return tr("{fault}. Add a ramp, ledge or ladder that leads there, or clear a path", fault=fault)


def required_zones(board: Board) -> dict[str, frozenset[Tile]]:
    needed = {}
    # Whatever the objective, a landmark is there to be scouted.
    if board.summit or board.objective is Objective.SCOUT:
        needed["landmark"] = board.landmark.tiles if board.landmark else frozenset()
    if board.objective in (Objective.SCOUT, Objective.ESCAPE, Objective.ESCORT):
        needed["exit"] = board.exit
    if board.objective is Objective.HOLD:
        needed["goal"] = board.goal
    return needed


def unreachable_enemies(board: Board, per_ruleset: Sequence[Reachability]) -> Iterator[Finding]:
    for spawn in board.all_spawns:
        failing = [each for each in per_ruleset if spawn.tile not in each.reach(Side.PLAYER)]
        if board.explore and spawn.side is Side.ENEMY:
            # A crawl puts Monsters where no stairs go, to be shot or lured down.
            failing = [each for each in failing if not can_fight(each, _enemy(each, spawn.name))]
        if failing and spawn.side is Side.ENEMY:
            fault = tr(
                "the player cannot reach the enemy {name} at {cell} under the {rules} rules",
                name=quoted(spawn.name),
                cell=cell_name(spawn.tile, board.origin),
                rules=rules_names(failing),
            )
            yield Finding(Severity.WARNING, "unreachable-enemy", with_joining_advice(fault), spawn.tile)


def _enemy(reachability: Reachability, name: str) -> Unit:
    return next(unit for unit in reachability.units[Side.ENEMY] if unit.name == name)


def unreachable_ground(board: Board, per_ruleset: Sequence[Reachability]) -> Iterator[Finding]:
    own = per_ruleset[0]
    # Ground that only the map's own rules open, such as a platform to be climbed, is no fault.
    lost = set(own.board.standable_tiles()).difference(*(own.reach(side) for side in Side))
    for patch in sorted(patches(lost), key=len, reverse=True):
        yield Finding(
            Severity.WARNING,
            "unreachable-ground",
            tr(
                "nobody can reach the ground at {cell} under the {rules} rules. Add a way that "
                "leads there, or mark it blocked",
                cell=patch_name(board, patch),
                rules=rules_names(per_ruleset[:1]),
            ),
            patch[0],
        )
