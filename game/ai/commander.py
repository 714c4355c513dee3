"""Chooses the acting side's next order."""

from functools import partial
from itertools import islice

from game.ai.aiming import PROMISING_TILES
from game.ai.destinations import mission
from game.ai.difficulty import Difficulty
from game.ai.free_actions import best_aid
from game.ai.option_values import Plan, best_strike
from game.ai.plans import plan_for
from game.ai.situation import Situation
from game.level.grid import distance_squared
from game.rules.model.options import Option
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset

PLANS_COMPARED = 6


def choose_order(rules: Ruleset, view: View, difficulty: Difficulty = Difficulty.NORMAL) -> Option | None:
    """Return the next order, or None to end the turn. The same view always gives the same order.

    Every order spends something that only a new turn gives back, so a turn always comes to an end.
    """
    if not view.own_turn:
        return None
    situation = Situation(rules, view, difficulty.skill)
    units = sorted(situation.own, key=lambda unit: _rank(situation, unit))
    fresh = [unit for unit in units if situation.is_fresh(unit)]
    begun = [
        (unit, rules.actions(view, unit, PROMISING_TILES)) for unit in units if not situation.is_fresh(unit)
    ]

    # A unit that has moved to attack does so before anyone else changes the scene.
    for unit, actions in begun:
        if (order := best_strike(situation, view, actions).order) and not mission(situation, unit):
            return order
    if order := _first_to_go(situation, fresh):
        return order
    for unit, actions in begun:
        if order := plan_for(situation, unit, actions).order:
            return order
    everything = [option for _, actions in begun for option in actions]
    return best_aid(
        situation,
        everything + [option for unit in fresh for option in rules.actions(view, unit, PROMISING_TILES)],
    )


def _rank(situation: Situation, unit: Unit) -> tuple[bool, int]:
    """Those in front go first and clear the way. Healers go last, when they can see who needs them."""
    nearest = min((distance_squared(unit.tile, foe.tile) for foe in situation.foes), default=0)
    return situation.kind(unit).supports, nearest


def _first_to_go(situation: Situation, units: list[Unit]) -> Option | None:
    plans = (
        plan_for(situation, unit, situation.rules.actions(situation.view, unit, PROMISING_TILES))
        for unit in units
    )
    ready = islice(
        (plan for plan in plans if plan.order), PLANS_COMPARED if situation.skill.coordinates else 1
    )
    first = max(ready, key=partial(_precedence, situation), default=None)
    return first.order if first else None


def _precedence(situation: Situation, plan: Plan) -> tuple[bool, bool, float]:
    """Attacks go before aid, and aid before moves. One with a good second target waits to see who falls."""
    attacks = plan.strikes and all(friend.name != plan.target for friend in situation.own)
    return plan.strikes, attacks, min(plan.lead / plan.value, 1) if attacks and plan.value > 0 else 0
