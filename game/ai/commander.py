"""Chooses the acting side's next order."""

from functools import partial
from itertools import islice

import numpy as np

from game.ai.crawl.goals import is_objective_at_hand, party_road
from game.ai.crawl.looting import chest_at_hand
from game.ai.crawl.marching import PartyAdvance
from game.ai.crawl.party import Party
from game.ai.crawl.support import support_order
from game.ai.difficulty import Difficulty
from game.ai.planning.destinations import can_engage, mission
from game.ai.planning.free_actions import best_aid
from game.ai.planning.plans import plan_for
from game.ai.situation import Situation
from game.ai.values.option_values import Plan, best_strike
from game.rules.model.options import Option
from game.rules.model.units import Meter, Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.terms import Side

# A side that coordinates compares this many units' plans for each order: fewer, the more units it has.
PLANS_COMPARED = (2, 6)
PLANS_A_TURN = 36
STAND_OFF = 8
"""The quiet rounds after which a party leaves be the enemies who keep their distance, and explores on."""


def choose_order(rules: Ruleset, view: View, difficulty: Difficulty = Difficulty.NORMAL) -> Option | None:
    """Return the next order, or None to end the turn. The same view always gives the same order.

    Every order spends something that only a new turn gives back, so a turn always comes to an end.
    """
    if not view.own_turn:
        return None
    situation = Situation(rules, view, difficulty.skill)
    if order := chest_at_hand(situation):
        return order
    if march := _march(situation):
        return march.order() or support_order(situation)
    return _fighting(situation)


def _march(situation: Situation) -> PartyAdvance | None:
    """Return the march of a party with ground to explore, unless a fight or the objective is at hand."""
    view = situation.view
    if view.side is not Side.PLAYER or not (view.board.explore or situation.shut) or not situation.own:
        return None
    pressing = view.quiet_rounds < STAND_OFF or any(any(situation.threats_to(each)) for each in situation.own)
    if situation.foes and pressing and can_engage(situation):
        return None
    party = Party(situation)
    road = party_road(party)
    return PartyAdvance(party, road) if road and not is_objective_at_hand(party, road) else None


def _fighting(situation: Situation) -> Option | None:
    view, rules = situation.view, situation.rules
    units = _in_order(situation)
    fresh = [unit for unit in units if situation.is_fresh(unit)]
    begun = [(unit, situation.actions(unit)) for unit in units if _is_under_way(situation, unit)]

    # A unit that has moved to attack does so before anyone else changes the scene.
    for unit, actions in begun:
        if (order := best_strike(situation, view, actions).order) and _stays_to_fight(situation, unit):
            return order
    if order := _first_to_go(situation, fresh):
        return order
    for unit, actions in begun:
        if order := plan_for(situation, unit, actions).order:
            return order
    return best_aid(
        situation,
        [option for unit in units if rules.crosses_walls(unit) for option in situation.actions(unit)],
    )


def _is_under_way(situation: Situation, unit: Unit) -> bool:
    return bool(unit.left(Meter.ACTIONS)) and not situation.is_fresh(unit)


def _stays_to_fight(situation: Situation, unit: Unit) -> bool:
    task = mission(situation, unit)
    return task is None or task.urgency <= 1


def _in_order(situation: Situation) -> list[Unit]:
    """Those in front go first and clear the way. Healers go last, when they can see who needs them."""
    own, foes = situation.own, situation.foes or situation.own
    here, there = (np.array([unit.tile for unit in units]).reshape(-1, 2) for units in (own, foes))
    offsets = here[:, None] - there
    apart = (offsets**2).sum(axis=2).min(axis=1, initial=1 << 30).tolist()
    ranks = {unit.name: (situation.kind(unit).supports, each) for unit, each in zip(own, apart, strict=True)}
    return sorted(own, key=lambda unit: ranks[unit.name])


def _first_to_go(situation: Situation, units: list[Unit]) -> Option | None:
    plans = (plan_for(situation, unit, situation.actions(unit)) for unit in units)
    fewest, most = PLANS_COMPARED
    compared = min(max(PLANS_A_TURN // max(len(situation.own), 1), fewest), most)
    ready = islice((plan for plan in plans if plan.order), compared if situation.skill.coordinates else 1)
    first = max(ready, key=partial(_precedence, situation), default=None)
    return first.order if first else None


def _precedence(situation: Situation, plan: Plan) -> tuple[bool, bool, float]:
    """Attacks go before aid, and aid before moves. One with a good second target waits to see who falls."""
    attacks = plan.strikes and all(friend.name != plan.target for friend in situation.own)
    return plan.strikes, attacks, min(plan.lead / plan.value, 1) if attacks and plan.value > 0 else 0
