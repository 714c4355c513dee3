"""Checks the targets of `slay` and `escort`, and the exit of those who must all stand in it.

Each function takes one `Reachability` for each ruleset, the map's own first.
"""

from collections.abc import Iterator, Sequence

from game.check.access import level_for, rules_names, with_joining_advice
from game.check.attackers import can_fight
from game.check.findings import Finding, reading_order
from game.check.reachability import Reachability
from game.level.board import Board
from game.level.grid import Tile
from game.rules.model.props import Prop
from game.rules.model.units import Unit
from game.terms import Objective, Side
from game.text import tr, tr_noop, trn
from game.tiled.errors import cell_name, quoted

NO_TARGET = {
    Objective.SLAY: tr_noop(
        'the objective is slay, but there is nothing to slay under the {rules} rules. Set "target" on an '
        'enemy or a prop, or set "objective" to rout'
    ),
    Objective.ESCORT: tr_noop(
        'the objective is escort, but there is nobody to escort under the {rules} rules. Set "target" on '
        'a player unit, or set "objective" to escape'
    ),
}


def leavers(reachability: Reachability) -> list[Unit]:
    """Return the units that must all stand in the exit."""
    objective, party = reachability.board.objective, reachability.units[Side.PLAYER]
    return [
        unit
        for unit in party
        if objective is Objective.ESCAPE or (objective is Objective.ESCORT and unit.target)
    ]


def to_slay(reachability: Reachability) -> list[Unit | Prop]:
    marked: list[Unit | Prop] = [*reachability.units[Side.ENEMY], *reachability.props]
    return [each for each in marked if each.target and reachability.board.objective is Objective.SLAY]


def objective_faults(board: Board, per_ruleset: Sequence[Reachability]) -> Iterator[Finding]:
    lacking = [each for each in per_ruleset if not leavers(each) and not to_slay(each)]
    if lacking and board.objective in NO_TARGET:
        message = tr(NO_TARGET[board.objective], rules=rules_names(lacking))
        yield Finding(level_for(per_ruleset, lacking), "objective-missing", message)
    yield from _safe_targets(board, per_ruleset)
    # An exit that nobody reaches is reported as such.
    with_exit = [each for each in per_ruleset if board.exit & each.reach(Side.PLAYER)]
    yield from _small_exit(board, per_ruleset, with_exit)
    yield from _left_behind(board, per_ruleset, with_exit)


def _safe_targets(board: Board, per_ruleset: Sequence[Reachability]) -> Iterator[Finding]:
    safe: dict[tuple[Tile, bool], list[Reachability]] = {}
    for each in per_ruleset:
        for target in to_slay(each):
            is_flat = isinstance(target, Prop) and not target.solid
            if is_flat or not can_fight(each, target):
                failing = safe.setdefault((target.tile, is_flat), [])
                failing += [each] if each not in failing else []
    for (tile, is_flat), failing in safe.items():
        cell, rules = cell_name(tile, board.origin), rules_names(failing)
        if is_flat:
            message = tr(
                "the prop at {cell} is a target, but cannot be broken under the {rules} rules. "
                'Clear its "target"',
                cell=cell,
                rules=rules,
            )
        else:
            message = with_joining_advice(
                tr(
                    "the player can neither reach nor hit the target at {cell} under the {rules} rules",
                    cell=cell,
                    rules=rules,
                )
            )
        yield Finding(level_for(per_ruleset, failing), "unreachable-objective", message, tile)


def _small_exit(
    board: Board, per_ruleset: Sequence[Reachability], with_exit: Sequence[Reachability]
) -> Iterator[Finding]:
    room = {each: len(board.exit & each.reach(Side.PLAYER)) for each in with_exit}
    if failing := [each for each in with_exit if room[each] < len(leavers(each))]:
        tile = min(board.exit, key=reading_order)
        message = trn(
            "{needed} units must stand in the exit at {cell}, but under the {rules} rules it has only "
            "{count} tile that they can reach. Make it larger",
            "{needed} units must stand in the exit at {cell}, but under the {rules} rules it has only "
            "{count} tiles that they can reach. Make it larger",
            room[failing[0]],
            needed=len(leavers(failing[0])),
            cell=cell_name(tile, board.origin),
            rules=rules_names(failing),
        )
        yield Finding(level_for(per_ruleset, failing), "small-exit", message, tile)


def _left_behind(
    board: Board, per_ruleset: Sequence[Reachability], with_exit: Sequence[Reachability]
) -> Iterator[Finding]:
    stuck: dict[tuple[str, Tile], list[Reachability]] = {}
    for each in with_exit:
        for unit in each.cut_off(leavers(each), board.exit):
            stuck.setdefault((unit.name, unit.tile), []).append(each)
    for (name, tile), failing in stuck.items():
        message = tr(
            "{name} at {cell} must get to the exit, and cannot under the {rules} rules. Give it a way "
            'there, and a "move" above 0',
            name=quoted(name),
            cell=cell_name(tile, board.origin),
            rules=rules_names(failing),
        )
        yield Finding(level_for(per_ruleset, failing), "unreachable-objective", message, tile)
