"""Finds where a crawl cannot be finished by a party that has lost its Rope and its mage."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.check.access import required_zones
from game.check.attackers import can_fight
from game.check.findings import Finding, Severity, patch_name, reading_order
from game.check.objectives import to_slay
from game.check.reachability import Reachability
from game.level.board import Board
from game.level.grid import Tile
from game.rules.model.props import Prop
from game.rules.model.units import Meter, Unit
from game.terms import Objective, Role, Side
from game.text import tr
from game.tiled.errors import cell_name, quoted

Need = Unit | Prop | frozenset[Tile]
"""Something to destroy, or ground to get to."""


def dead_ends(board: Board, reachability: Reachability) -> Iterator[Finding]:
    party = reachability.starters[Side.PLAYER]
    if not board.explore or not any(map(reachability.rules.crosses_walls, party)):
        return
    unequipped = reachability.with_party(_unequipped(party))
    # What even the whole party cannot do is reported as such.
    needs = [need for need in _needs(board, reachability) if _is_met(reachability, need)]
    unmet = [need for need in needs if not _is_met(unequipped, need)]
    for need in unmet:
        message = tr(
            "a party that has lost its Rope and its mage cannot get to {need}. Add stairs or a ladder, or "
            "break the rise into steps that can be climbed",
            need=_name(board, need),
        )
        yield Finding(Severity.WARNING, "needs-rope-or-mage", message, _tile_of(need))
    yield from _one_way_drops(board, unequipped, [need for need in needs if need not in unmet])


def _unequipped(party: Sequence[Unit]) -> list[Unit]:
    """Return a party with no items and no Power, and no caster unless that is all there is."""
    left = [unit for unit in party if unit.role is not Role.CASTER] or party
    no_power = {Meter.POWER: 0, Meter.RESERVE: 0}
    return [
        replace(unit, statuses=frozenset(), granted=(), meters={**unit.meters, **no_power}) for unit in left
    ]


def _needs(board: Board, reachability: Reachability) -> Sequence[Need]:
    if board.objective is Objective.ROUT:
        return reachability.units[Side.ENEMY]
    zones = [board.summit if kind == "landmark" else tiles for kind, tiles in required_zones(board).items()]
    return [*to_slay(reachability), *zones]


def _is_met(reachability: Reachability, need: Need) -> bool:
    if isinstance(need, frozenset):
        return not reachability.reach(Side.PLAYER).isdisjoint(need)
    return can_fight(reachability, need)


def _one_way_drops(board: Board, unequipped: Reachability, needs: Sequence[Need]) -> Iterator[Finding]:
    party = unequipped.units[Side.PLAYER]
    steps = unequipped.rules.walking(unequipped.board)
    judged: set[Tile] = set()
    # The lowest first, so that a pit is named by its floor.
    for tile in sorted(
        unequipped.reach(Side.PLAYER), key=lambda tile: (board.height(tile), reading_order(tile))
    ):
        if tile in judged:
            continue
        fallen = unequipped.with_party((replace(unit, tile=tile) for unit in party), reopen=False)
        need = next((need for need in needs if not _is_met(fallen, need)), None)
        if need is None:
            judged.update(steps.connected(tile))
            continue
        judged.update(fallen.reach(Side.PLAYER))
        message = tr(
            "a party that drops to {cell} without its Rope and its mage cannot get back to {need}. Add "
            "stairs or a ladder out, or mark that ground blocked",
            cell=patch_name(board, [tile, *(fallen.reach(Side.PLAYER) - {tile})]),
            need=_name(board, need),
        )
        yield Finding(Severity.WARNING, "one-way-drop", message, tile)


def _tile_of(need: Need) -> Tile:
    return min(need, key=reading_order) if isinstance(need, frozenset) else need.tile


def _name(board: Board, need: Need) -> str:
    cell = cell_name(_tile_of(need), board.origin)
    if isinstance(need, Unit):
        return tr("{name} at {cell}", name=quoted(need.name), cell=cell)
    return tr("the objective at {cell}", cell=cell)
