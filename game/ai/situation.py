"""One side's reading of its view, shared by every step of choosing an order."""

from functools import cached_property

from game.ai.atlas import atlas_of
from game.ai.difficulty import Skill
from game.ai.drill import Kind, kind_of
from game.ai.roads import Roads, crossings_of
from game.rules.ruleset import Ruleset
from game.rules.units import Status, Unit
from game.rules.view import View

# Every quiet round makes a side bolder, and so does a long battle, so that no stand-off lasts.
BOLDNESS_PER_QUIET_ROUND = 0.35
BOLDNESS_PER_ROUND = 0.03


class Situation:
    def __init__(self, rules: Ruleset, view: View, skill: Skill) -> None:
        self.rules, self.view, self.skill = rules, view, skill
        self.atlas = atlas_of(rules, view.board)
        self.own = view.own
        self.foes = [unit for unit in view.units.values() if unit.side is not view.side]
        self.boldness = (1 + BOLDNESS_PER_QUIET_ROUND * view.quiet_rounds) * (
            1 + BOLDNESS_PER_ROUND * view.round
        )

    def kind(self, unit: Unit) -> Kind:
        return kind_of(self.rules, unit)

    def is_fresh(self, unit: Unit) -> bool:
        """Say whether a unit has all of its movement left."""
        return self.rules.stride(unit) >= self.rules.stride(self.kind(unit).unit)

    def wound_price(self, unit: Unit) -> float:
        """Return what each point of a unit's health is worth. The last few are worth the most."""
        focus = self.skill.focus
        return self.kind(unit).worth / (focus * unit.health + (1 - focus) * unit.profile.health)

    def roads(self, unit: Unit, helper: Unit | None = None) -> Roads:
        """Return a unit's ways of getting about, crossing walls as it could itself, or as a helper could."""
        crosser, rope = helper or unit, self.view.rope
        return Roads(
            self.rules.steps(self.view.board, unit),
            crossings_of(self.atlas, self.kind(crosser), Status.ROPE in crosser.statuses),
            (rope.lower, rope.upper) if rope else None,
            self._plugged_ladders,
        )

    @cached_property
    def _plugged_ladders(self) -> tuple[tuple[int, int], ...]:
        return tuple(foe.tile for foe in self.foes if foe.tile in self.atlas.ladder_tops)
