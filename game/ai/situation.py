"""One side's reading of its view, shared by every step of choosing an order."""

from functools import cached_property
from math import inf

from game.ai.board_arrays import arrays_of
from game.ai.combat_tables import MAX_RISE, Kind, damage_per_hit, kind_of, ramps_lift
from game.ai.difficulty import Skill
from game.ai.distance_fields import Mobility, crossings_of
from game.ai.hit_fields import threat
from game.ai.priorities import menaces, ripeness
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side

# Every quiet round makes a side bolder, and so does a long battle, so that no stand-off lasts.
BOLDNESS_PER_QUIET_ROUND = 0.35
BOLDNESS_PER_ROUND = 0.03
KILL = 0.8
"""What a death costs at full focus, as a share of the unit's worth."""


class Situation:
    def __init__(self, rules: Ruleset, view: View, skill: Skill) -> None:
        self.rules, self.view, self.skill = rules, view, skill
        self.arrays = arrays_of(rules, view.board, skill.prizes_height and ramps_lift(rules))
        self._kinds = {name: kind_of(rules, unit) for name, unit in view.units.items()}
        self._stakes: dict[tuple[Kind, str], float] = {}
        self.own = view.own
        self.foes = [unit for unit in view.units.values() if unit.side is not view.side and not unit.downed]
        self.boldness = (1 + BOLDNESS_PER_QUIET_ROUND * view.quiet_rounds) * (
            1 + BOLDNESS_PER_ROUND * view.round
        )

    def kind(self, unit: Unit) -> Kind:
        return self._kinds.get(unit.name) or kind_of(self.rules, unit)

    def is_fresh(self, unit: Unit) -> bool:
        """Say whether a unit has all of its movement left."""
        return self.rules.is_fresh(unit)

    def wound_price(self, unit: Unit) -> float:
        """Return what each point of a unit's health is worth. The last few are worth the most."""
        focus = self.skill.focus
        return self._worth(unit) / (focus * unit.health + (1 - focus) * unit.profile.health)

    def _worth(self, unit: Unit) -> float:
        # A forecast may name a unit that has yet to be called up.
        return self._worths.get(unit.name) or self.kind(unit).worth

    def stake(self, attacker: Kind, target: Unit) -> float:
        """Estimate what one hit takes from a target's side, with the chance that it kills."""
        if (attacker, target.name) not in self._stakes:
            self._stakes[attacker, target.name] = self._stake(attacker, target)
        return self._stakes[attacker, target.name]

    def _stake(self, attacker: Kind, target: Unit) -> float:
        damage = damage_per_hit(self.rules, attacker, self.kind(target))
        # Rough: none while the mean damage is under two thirds of the health, and certain from four thirds.
        death = min(max(1.5 * (damage + 0.5) / (target.health + 0.5) - 1, 0), 1)
        return min(damage, target.health) * self.wound_price(target) + death * self.death_price(target)

    def death_price(self, unit: Unit) -> float:
        """Return what losing a unit costs, over and above its health."""
        return KILL * self.skill.focus * self._worth(unit)

    def mobility(self, unit: Unit, helper: Unit | None = None) -> Mobility:
        """Return a unit's ways of getting about, crossing walls as it could itself, or as a helper could."""
        crosser = helper or unit
        items = crosser.statuses.intersection(self.rules.content.items)
        return Mobility(
            self.rules.steps(self.view.board, unit),
            crossings_of(self.arrays, self.kind(crosser), items, self._spare(unit)),
            tuple((tether.lower, tether.upper) for tether in self.view.tethers),
            self._plugged_ladders,
        )

    def _spare(self, unit: Unit) -> float:
        """Return the health that a unit may spend on a wall. Only a defender out of fire can wait."""
        cell = self.arrays.cell(unit.tile)
        fire = (threat(self.arrays, self.kind(foe), foe.tile, True)[cell] for foe in self.foes)
        return inf if unit.side is Side.PLAYER or self.view.progress or any(fire) else unit.health // 2

    @cached_property
    def height_edge(self) -> float:
        """How much likelier the side is to hit from a level above than from below, if it prizes that."""
        if not self.skill.prizes_height:
            return 0.0
        odds = [table[0] for kind in map(self.kind, self.own) for table in (kind.blows, kind.shots)]
        return float(max(each.item(MAX_RISE + 1) - each.item(MAX_RISE - 1) for each in odds))

    @cached_property
    def _worths(self) -> dict[str, float]:
        if not (self.skill.coordinates and self.foes):
            return {name: kind.worth for name, kind in self._kinds.items()}
        worths = menaces(self.arrays, self.view, self._kinds)
        attackers = [unit for unit in self.own if unit.left(Meter.ACTIONS)]
        for foe in self.foes:
            worths[foe.name] *= ripeness(self.arrays, self._kinds, foe, attackers)
        return worths

    @cached_property
    def _plugged_ladders(self) -> tuple[tuple[int, int], ...]:
        return tuple(foe.tile for foe in self.foes if foe.tile in self.arrays.ladder_tops)
