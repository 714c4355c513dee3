"""Finds starts that the enemy can see, and perches from which the player cannot lose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.check.access import rules_names
from game.check.attackers import Attackers
from game.check.findings import Finding, Severity, patches, reading_order
from game.check.reachability import Reachability
from game.level.board import Board
from game.level.grid import Tile, neighbours
from game.rules.vision import unit_sees
from game.terms import Side, Way
from game.text import tr
from game.tiled.errors import cell_name, quoted


def starts_in_sight(board: Board, per_ruleset: Sequence[Reachability]) -> Iterator[Finding]:
    # An author cannot move a default force.
    if {spawn.side for spawn in board.spawns} != set(Side):
        return
    for unit in per_ruleset[0].starters[Side.PLAYER]:
        watchers = {each: name for each in per_ruleset if (name := _watcher(each, unit.tile))}
        if watchers:
            watcher = next(iter(watchers.values()))
            yield Finding(
                Severity.WARNING,
                "start-in-sight",
                tr(
                    "{name} starts at {cell} in the sight of {watcher} under the {rules} rules. "
                    "Move them apart, or put a rise between them",
                    name=quoted(unit.name),
                    cell=cell_name(unit.tile, board.origin),
                    watcher=quoted(watcher),
                    rules=rules_names(list(watchers)),
                ),
                unit.tile,
            )


def _watcher(reachability: Reachability, tile: Tile) -> str | None:
    enemies = reachability.starters[Side.ENEMY]
    return next(
        (unit.name for unit in enemies if unit_sees(reachability.rules, reachability.board, unit, tile)), None
    )


def safe_perches(board: Board, per_ruleset: Sequence[Reachability]) -> Iterator[Finding]:
    found: dict[Tile, list[Reachability]] = {}
    for reachability in per_ruleset:
        for tile in (*_blockable_ladder_tops(reachability), *_safe_spots(reachability)):
            found.setdefault(tile, []).append(reachability)
    for tile, failing in found.items():
        yield Finding(
            Severity.WARNING,
            "safe-perch",
            tr(
                "no enemy can answer a unit on the perch at {cell} under the {rules} rules. Give "
                "the enemy a shooter that can see it, or add a ramp up to it",
                cell=cell_name(tile, board.origin),
                rules=rules_names(failing),
            ),
            tile,
        )


def _blockable_ladder_tops(reachability: Reachability) -> Iterator[Tile]:
    """Yield a ladder's top for each plateau where the player can block every ladder and not be attacked.

    Kicking a ladder away blocks nothing, as the enemy raises it again from below.
    """
    board = reachability.board
    tops = _ladder_tops(reachability) & reachability.reach(Side.PLAYER)
    if not tops:
        return
    unladdered = replace(board, ways={tile: way for tile, way in board.ways.items() if way is not Way.LADDER})
    # Most tops are answered from ground that needs no ladder, which saves a search for each plateau.
    below = Attackers(reachability, Side.ENEMY, unladdered)
    doubtful = {top for top in tops if not below.can_strike(top)}
    while doubtful:
        plateau = set(reachability.rules.walking(unladdered).connected(min(doubtful)))
        blocked_tops = tops & plateau
        if blocked_tops <= doubtful and len(blocked_tops) <= len(reachability.units[Side.PLAYER]):
            attackers = Attackers(
                reachability, Side.ENEMY, replace(board, blocked=board.blocked | blocked_tops)
            )
            is_held = any(unit.tile in plateau for unit in reachability.units[Side.ENEMY])
            if (
                not is_held
                and attackers.come_near(blocked_tops)
                and not any(map(attackers.can_strike, blocked_tops))
                and not attackers.can_build_up_to(plateau - blocked_tops)
            ):
                yield min(blocked_tops, key=reading_order)
        doubtful -= plateau


def _ladder_tops(reachability: Reachability) -> set[Tile]:
    board, steps = reachability.board, reachability.rules.walking(reachability.board)
    feet = [tile for tile, way in board.ways.items() if way is Way.LADDER]
    return {
        top
        for foot in feet
        for top in neighbours(foot)
        if board.height(top) > board.height(foot) and steps.halves(foot, top)
    }


def _safe_spots(reachability: Reachability) -> Iterator[Tile]:
    """Yield a tile for each place that only the player can reach, and where even the edge is safe."""
    theirs = reachability.reach(Side.ENEMY)
    attackers = Attackers(reachability, Side.ENEMY)
    for patch in patches(reachability.reach(Side.PLAYER) - theirs):
        edge = [tile for tile in patch if not theirs.isdisjoint(neighbours(tile))]
        if edge and not any(map(attackers.can_strike, edge)) and not attackers.can_build_up_to(set(edge)):
            yield edge[0]
