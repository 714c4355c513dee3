"""Puts the Squad rules together."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from game.level.board import Board, Spawn
from game.level.grid import Tile
from game.rules.geometry.move_limits import MoveLimits
from game.rules.geometry.paths import Route, StepTable
from game.rules.model.actions import Action
from game.rules.model.events import Event, Gait, Stepped
from game.rules.model.options import Effects, Option, Refusal, Ruling, offered, refused
from game.rules.model.perks import Perk, Promotion
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.roster import enlist, read_roster
from game.rules.ruleset import Ability, Gauge
from game.rules.squad import aim, attacks, cover, descriptions, movement, stances, support, turn
from game.rules.squad.promotions import suited_to
from game.terms import Cover, Role, RulesName, Way


class Squad:
    name = RulesName.SQUAD
    wording = descriptions.WORDING
    ways = frozenset(Way)
    horde = 1.0

    def recruit(self, spawns: Sequence[Spawn]) -> list[Unit]:
        roster = read_roster(Path(__file__).with_name("roster.toml"))
        return [enlist(roster, spawn) for spawn in spawns]

    def promotions(self, unit: Unit) -> Mapping[Perk, Promotion]:
        return suited_to(unit)

    def sight_range(self, board: Board, unit: Unit) -> int:
        return aim.sight_range(board, unit)

    def steps(self, board: Board, unit: Unit) -> StepTable:
        return movement.steps(board, unit)

    def gait(self, board: Board, unit: Unit, origin: Tile, tile: Tile) -> Gait:
        return movement.gait(board, origin, tile)

    def cover_around(self, board: Board, tile: Tile) -> Mapping[Tile, Cover]:
        return cover.cover_around(board, tile)

    def moves(self, view: View, unit: Unit) -> list[Option]:
        return movement.moves(view, unit)

    def routes(self, view: View, unit: Unit, dash: bool) -> Mapping[Tile, Route]:
        return movement.routes(view, unit, dash)

    def move_limits(self, view: View, unit: Unit) -> MoveLimits:
        return movement.move_limits(view, unit)

    def stride(self, unit: Unit) -> int:
        return movement.stride(unit)

    def actions(self, view: View, unit: Unit) -> list[Option]:
        if turn.why_spent(unit):
            return []
        rulings = [ruling for other in view.units.values() for ruling in _towards(view.board, unit, other)]
        if stances.can_watch(unit):
            rulings.append(stances.overwatch(view.board, unit))
        return offered([*rulings, stances.hunker(unit)])

    def refusals(self, view: View, unit: Unit, tile: Tile) -> list[Refusal]:
        if other := view.unit_at(tile):
            return refused(_towards(view.board, unit, other))
        reason = movement.why_no_move(view, unit, tile)
        return [Refusal(Action.MOVE, reason)] if reason else []

    def abilities(self, view: View, unit: Unit) -> list[Ability]:
        return descriptions.abilities(view.board, unit)

    def gauges(self, view: View, unit: Unit) -> list[Gauge]:
        return descriptions.gauges(unit)

    def statistics(self, unit: Unit) -> Mapping[str, str]:
        return descriptions.statistics(unit)

    def move_along(self, view: View, unit: Unit, path: tuple[Tile, ...]) -> Option:
        return movement.move(unit, Route(movement.steps(view.board, unit).path_halves(unit.tile, path), path))

    def halts_at(self, view: View, unit: Unit, tile: Tile) -> bool:
        return False

    def reactions(self, view: View, step: Stepped) -> list[Option]:
        return stances.overwatch_shots(view, step)

    def settle(self, view: View) -> list[Event]:
        return []

    def start_turn(self, view: View) -> Effects:
        return turn.refresh(view)

    def end_turn(self, view: View) -> Effects:
        return ()


def _towards(board: Board, unit: Unit, other: Unit) -> Iterator[Ruling]:
    """Rule on everything that one unit could do to another, or to itself."""
    if other.side is not unit.side:
        yield from attacks.attacks_on(board, unit, other)
    elif unit.role is Role.CASTER:
        yield support.heal(board, unit, other)
        yield support.rally(board, unit, other)
