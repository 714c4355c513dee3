"""Puts the Squad rules together."""

from collections.abc import Iterable, Mapping

from game.content.abilities import Ability
from game.level.board import Board
from game.level.grid import Tile
from game.rules.abilities.modifiers import Use
from game.rules.content_rules import ContentRules
from game.rules.geometry.move_limits import MoveLimits
from game.rules.geometry.paths import Route, StepTable, step_table
from game.rules.model.chance import Check
from game.rules.model.events import Gait, Stepped
from game.rules.model.options import MOVE, Effects, Option, Refusal, Ruling
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import ActionButton, Gauge, Payment
from game.rules.squad import aim, attacks, cover, descriptions, movement, turn
from game.rules.squad.wording import WORDING
from game.terms import Cover, RulesName, Way


class Squad(ContentRules):
    name = RulesName.SQUAD
    wording = WORDING
    ways = frozenset(Way)
    least_hit = attacks.LEAST_HIT
    chance_per_point = 0.01

    def level(self, board: Board, tile: Tile) -> int:
        return board.height(tile)

    def sight_range(self, board: Board, unit: Unit) -> int:
        own = max(0, unit.profile.sight + self.bonuses(unit).sight)
        return own + min(board.height(unit.tile), aim.MAX_HEIGHT_SIGHT)

    def walking(self, board: Board) -> StepTable:
        return step_table(board, movement.step_price)

    def steps(self, board: Board, unit: Unit) -> StepTable:
        return movement.steps(self, board, unit)

    def gait(self, board: Board, unit: Unit, origin: Tile, tile: Tile) -> Gait:
        return movement.gait(board, origin, tile)

    def cover_around(self, board: Board, tile: Tile) -> Mapping[Tile, Cover]:
        return cover.cover_around(board, tile)

    def moves(self, view: View, unit: Unit) -> list[Option]:
        return [movement.move(self, unit, route) for route in self.routes(view, unit, dash=True).values()]

    def routes(self, view: View, unit: Unit, dash: bool) -> Mapping[Tile, Route]:
        limits = self.move_limits(view, unit)
        return (limits if dash else limits._replace(halves=self.stride(unit))).routes()

    def move_limits(self, view: View, unit: Unit) -> MoveLimits:
        return movement.move_limits(self, view, unit)

    def stride(self, unit: Unit) -> int:
        return 2 * self.move_of(unit) if unit.left(Meter.ACTIONS) > 1 else 0

    def is_fresh(self, unit: Unit) -> bool:
        return unit.left(Meter.ACTIONS) >= turn.ACTIONS_A_TURN

    def refusals(self, view: View, unit: Unit, tile: Tile) -> list[Refusal]:
        if other := view.unit_at(tile):
            return self._refusals_on(view, unit, other)
        reason = movement.why_no_move(self, view, unit, tile)
        return [Refusal(MOVE, reason)] if reason else []

    def gauges(self, view: View, unit: Unit) -> list[Gauge]:
        return descriptions.gauges(unit, self.uses_power(unit))

    def move_cost(self, cost: float) -> str:
        return movement.points(cost)

    def statistics(self, unit: Unit) -> Mapping[str, str]:
        return descriptions.numbers(self, unit)

    def _fixed_button(self, view: View, unit: Unit, ability: Ability) -> ActionButton:
        return descriptions.weapon_button(self, view, unit, ability)

    def why_unable(self, view: View, unit: Unit, ability: Ability) -> str | None:
        return turn.why_unable(self, view, unit, ability)

    def payment(self, view: View, unit: Unit, ability: Ability) -> Payment:
        return turn.payment(self, view, unit, ability)

    def hit_check(
        self, view: View, unit: Unit, ability: Ability, target: Unit, step: Stepped | None
    ) -> Check:
        use = Use(self, view, ability.id, unit, target, step is not None)
        return aim.aim_check(use, attacks.cover_from(view.board, unit, target, step))

    def fixed_rulings(
        self, view: View, unit: Unit, ability: Ability, others: Iterable[Unit], step: Stepped | None = None
    ) -> Iterable[Ruling]:
        return [attacks.attack(self, view, unit, ability, other, step) for other in others]

    def _fall(self, unit: Unit, levels: int, /) -> Effects:
        return movement.fall(unit, levels)

    def move_along(self, view: View, unit: Unit, path: tuple[Tile, ...]) -> Option:
        return movement.move(
            self, unit, Route(self.steps(view.board, unit).path_halves(unit.tile, path), path)
        )

    def start_turn(self, view: View) -> Effects:
        return *turn.refresh(view), *super().start_turn(view)
