"""Finds starts that the enemy can see, and perches from which the player cannot lose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.check.access import rules_names
from game.check.attackers import Attackers
from game.check.findings import Finding, Severity, patches, reading_order
from game.check.reachability import Reachability
from game.level.board import Board
from game.level.grid import Tile, neighbours
from game.rules.model.units import Unit
from game.rules.vision import unit_sees
from game.terms import Objective, Side, Way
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
    rules, board = reachability.rules, reachability.shut
    return next((unit.name for unit in _awake(reachability) if unit_sees(rules, board, unit, tile)), None)


def _awake(reachability: Reachability) -> list[Unit]:
    return [unit for unit in reachability.starters[Side.ENEMY] if unit.tile not in reachability.hidden]


def unopposed_survival(board: Board, reachability: Reachability) -> Iterator[Finding]:
    """Monsters open no doors, and sleepers do not stir, so a party may only have to wait."""
    if board.objective is not Objective.SURVIVE or not (reachability.hidden or reachability.shut.opaque):
        return
    starters, shut = reachability.starters[Side.ENEMY], reachability.shut
    active = _awake(reachability) + reachability.units[Side.ENEMY][len(starters) :]
    party = reachability.reach_of(reachability.starters[Side.PLAYER], shut)
    theirs = reachability.reach_of(active, shut)
    watched = (
        unit_sees(reachability.rules, shut, unit, each.tile)
        for unit in active
        for each in reachability.starters[Side.PLAYER]
    )
    if party.isdisjoint(theirs) and not any(watched):
        message = tr(
            "the objective is survive, but every enemy is asleep or behind a shut door, which it cannot "
            "open. Give one that is awake a way to the party, or bring some on with a trigger"
        )
        yield Finding(Severity.WARNING, "enemy-shut-in", message)


def safe_perches(board: Board, per_ruleset: Sequence[Reachability]) -> Iterator[Finding]:
    found: dict[Tile, list[Reachability]] = {}
    # Sleepers do not come to be shot, so a crawl is never won from one place.
    for reachability in (each for each in per_ruleset if not each.hidden):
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
