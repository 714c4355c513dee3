"""Puts the Dungeon rules together."""

from collections.abc import Iterable, Iterator, Mapping

from game.content.abilities import Ability, Roll
from game.content.units import Profile
from game.level.board import Board
from game.level.grid import Tile
from game.rules.abilities.modifiers import Use
from game.rules.content_rules import MELEE, SHOOT, ContentRules
from game.rules.dungeon import (
    attacks,
    budget,
    climbing,
    descriptions,
    levels,
    movement,
    phases,
    pinning,
    rope,
)
from game.rules.dungeon.budget import LEVITATE
from game.rules.dungeon.climbing import CLIMB, JUMP
from game.rules.dungeon.levitation import levitate, why_no_levitation
from game.rules.dungeon.pinning import ESCAPE
from game.rules.dungeon.rope import COLLECT, ROPE
from game.rules.dungeon.wording import WORDING
from game.rules.geometry.move_limits import MoveLimits
from game.rules.geometry.paths import Route, StepTable
from game.rules.model.chance import Check
from game.rules.model.events import Event, Gait, MeterSet, Stepped
from game.rules.model.options import MOVE, Effects, Option, Refusal, Ruling, offered, refused
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import ActionButton, Gauge, Payment
from game.terms import RulesName, Side, Way
from game.text import tr

WARRIORS_ONLY = (LEVITATE, ROPE, COLLECT)
WALL_MOVES = frozenset({JUMP, CLIMB, ROPE, LEVITATE})


class Dungeon(ContentRules):
    name = RulesName.DUNGEON
    wording = WORDING
    ways = frozenset({Way.RAMP, Way.LADDER})
    least_hit = 0
    chance_per_point = 1 / 6

    def _abilities_of(self, profile: Profile, side: Side) -> tuple[str, ...]:
        # Those whose buttons come and go are last, so that the others keep their places and their keys.
        listed = dict.fromkeys((*super()._abilities_of(profile, side), JUMP, CLIMB, ROPE, COLLECT, ESCAPE))
        barred = () if side is Side.PLAYER else WARRIORS_ONLY
        needless = (JUMP, CLIMB) if levels.is_wallcrawler(profile.role, side) else ()
        return tuple(name for name in listed if name not in barred and name not in needless)

    def level(self, board: Board, tile: Tile) -> int:
        return levels.level(board, tile)

    def sight_range(self, board: Board, unit: Unit) -> int:
        # No status hides a figure's neighbours from it, so that it always sees whoever pins it.
        own = unit.profile.sight
        return max(min(own, pinning.SEES_NEIGHBOURS), own + self.bonuses(unit).sight)

    def walking(self, board: Board) -> StepTable:
        return levels.walking(board)

    def steps(self, board: Board, unit: Unit) -> StepTable:
        return levels.steps(board, unit)

    def gait(self, board: Board, unit: Unit, origin: Tile, tile: Tile) -> Gait:
        return levels.gait(board, origin, tile)

    def pins(self, board: Board, unit: Unit, enemy: Unit) -> bool:
        return pinning.pins(board, unit, enemy, enemy.tile)

    def moves(self, view: View, unit: Unit) -> list[Option]:
        return movement.moves(view, unit)

    def routes(self, view: View, unit: Unit, dash: bool) -> Mapping[Tile, Route]:
        return movement.routes(view, unit)

    def move_limits(self, view: View, unit: Unit) -> MoveLimits:
        return movement.move_limits(view, unit)

    def stride(self, unit: Unit) -> int:
        return movement.stride(unit)

    def is_fresh(self, unit: Unit) -> bool:
        return unit.left(Meter.SQUARES) >= self.move_of(unit)

    def crosses_walls(self, unit: Unit) -> bool:
        return not WALL_MOVES.isdisjoint(unit.abilities)

    def refusals(self, view: View, unit: Unit, tile: Tile) -> list[Refusal]:
        if other := view.unit_at(tile):
            return self._refusals_on(view, unit, other)
        found = [Refusal(MOVE, movement.why_no_move(view, unit, tile))]
        if rise := levels.walls_around(view.board, unit).get(tile):
            found += refused([(climbing.climb if rise > 0 else climbing.jump)(self, view, unit, tile)])
            if unit.side is Side.PLAYER:
                found += refused([rope.use_rope(self, view, unit, tile)])
                found += self._why_nobody_levitates(view, unit, tile)
        options = self.moves(view, unit) + self.actions(view, unit)
        on_offer = {option.action for option in options if option.tile == tile}
        return [refusal for refusal in found if refusal.action not in on_offer]

    def _why_nobody_levitates(self, view: View, warrior: Unit, tile: Tile) -> list[Refusal]:
        """Say why no caster in the party can float a Warrior to a tile, if none can."""
        casters = [unit for unit in (warrior, *view.friends_of(warrior)) if LEVITATE in unit.abilities]
        if not casters:
            return [Refusal(LEVITATE, tr("The party has no caster."))]
        rulings = [levitate(self, view, caster, warrior, tile) for caster in casters]
        return [] if offered(rulings) else refused(rulings)[:1]

    def gauges(self, view: View, unit: Unit) -> list[Gauge]:
        return descriptions.gauges(self, unit, self.uses_power(unit))

    def move_cost(self, cost: float) -> str:
        return budget.squares(int(cost))

    def statistics(self, unit: Unit) -> Mapping[str, str]:
        return descriptions.numbers(self, unit)

    def _fixed_button(self, view: View, unit: Unit, ability: Ability) -> ActionButton | None:
        return descriptions.fixed_button(self, view, unit, ability)

    def why_unable(self, view: View, unit: Unit, ability: Ability) -> str | None:
        reason = budget.why_spent(unit) or budget.why_drained(self, view, unit, ability)
        shoots = _is_missile(ability) or ability.given_to == "ranged"
        return reason or (pinning.why_pinned(view, unit) if shoots else None)

    def payment(self, view: View, unit: Unit, ability: Ability) -> Payment:
        return budget.payment(self, view, unit, ability)

    def hit_check(
        self, view: View, unit: Unit, ability: Ability, target: Unit, step: Stepped | None
    ) -> Check:
        use = Use(self, view, ability.id, unit, target, step is not None)
        return attacks.missile_check(use) if _is_missile(ability) else attacks.melee_check(use)

    def fixed_rulings(
        self, view: View, unit: Unit, ability: Ability, others: Iterable[Unit], step: Stepped | None = None
    ) -> Iterable[Ruling]:
        """What plainly cannot be offered is skipped, for speed."""
        name = ability.id
        if name in (SHOOT, MELEE):
            return [attacks.attack(self, view, unit, ability, other, step) for other in others]
        if name == ESCAPE:
            return [pinning.escape(self, view, unit)] if unit.left(Meter.ESCAPES) else []
        if name == COLLECT:
            return [rope.collect(self, view, unit)] if view.tethers else []
        if name == LEVITATE:
            return self._levitations(view, unit)
        walls = levels.walls_around(view.board, unit).items() if unit.left(Meter.SQUARES) else ()
        if name == ROPE:
            at_hand = view.tethers or ROPE in unit.statuses
            return [rope.use_rope(self, view, unit, tile) for tile, _ in walls if at_hand]
        if name == CLIMB:
            return [climbing.climb(self, view, unit, tile) for tile, rise in walls if rise > 0]
        return [climbing.jump(self, view, unit, tile) for tile, rise in walls if rise < 0]

    def _levitations(self, view: View, caster: Unit) -> Iterator[Ruling]:
        for warrior in () if why_no_levitation(self, view, caster) else (caster, *view.friends_of(caster)):
            for tile in levels.walls_around(view.board, warrior):
                yield levitate(self, view, caster, warrior, tile)

    def _fall(self, unit: Unit, levels_dropped: int, /) -> Effects:
        return () if levels.is_wallcrawler(unit.role, unit.side) else climbing.fall(unit)

    def on_move_changed(self, unit: Unit, by: int) -> tuple[MeterSet, ...]:
        left = unit.left(Meter.SQUARES)
        return (MeterSet(unit.name, Meter.SQUARES, max(0, left + by)),) if left else ()

    def move_along(self, view: View, unit: Unit, path: tuple[Tile, ...]) -> Option:
        route = Route(levels.steps(view.board, unit).path_halves(unit.tile, path), path)
        return movement.move(unit, route, into_pin=pinning.pinned_at(view, unit, path[-1]))

    def halts_at(self, view: View, unit: Unit, tile: Tile) -> bool:
        return pinning.pinned_at(view, unit, tile)

    def settle(self, view: View) -> list[Event]:
        return [*super().settle(view), *budget.lapsed_squares(self, view), *pinning.repin(self, view)]

    def start_round(self, view: View) -> Effects:
        return (phases.power_roll(self, view),)

    def start_turn(self, view: View) -> Effects:
        return *phases.start_phase(self, view), *super().start_turn(view)

    def end_turn(self, view: View) -> Effects:
        return *phases.end_phase(self, view), *super().end_turn(view)


def _is_missile(ability: Ability) -> bool:
    """Say whether an ability's roll to hit is a missile's, rather than a blow's."""
    return ability.roll is Roll.ATTACK and ability.reach(1) > 1
