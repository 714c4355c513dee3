"""The orders that cost no attack, weighed once everyone has moved: Levitate, and collecting the Rope."""

from game.ai.destinations import errand, mission
from game.ai.option_values import Plan, best, best_strike, outcome
from game.ai.situation import Situation
from game.ai.tile_scores import Ground
from game.level.grid import squares_apart
from game.rules.forecast import after_success
from game.rules.model.actions import Action
from game.rules.model.options import Option

WORTH_A_SPELL = 0.12
"""The share of its own worth that a unit must gain by being lifted."""
ROPE_QUEUE = 5
"""How near the Rope a friend must be for it to be left hanging."""


def best_aid(situation: Situation, deeds: list[Option]) -> Option | None:
    lifts = (Plan(_lift(situation, deed), deed) for deed in deeds if deed.action is Action.LEVITATE)
    if order := best(plan for plan in lifts if plan.value > 0).order:
        return order
    return next(
        (deed for deed in deeds if deed.action is Action.COLLECT and _done_with(situation, deed)), None
    )


def _lift(situation: Situation, deed: Option) -> float:
    rules, view = situation.rules, situation.view
    unit = view.units[deed.mover or deed.unit]
    after = after_success(rules, view, deed)
    strike = best_strike(situation, after, rules.deeds(after, after.units[unit.name]))
    ground = Ground(situation, unit)
    task = mission(situation, unit) or errand(situation, unit)
    here, there = ground.standing(situation.atlas.cells([unit.tile, deed.tile]), task, bold=True)
    return float(there - here) + strike.value + outcome(situation, view, deed) - WORTH_A_SPELL * ground.worth


def _done_with(situation: Situation, deed: Option) -> bool:
    """Say whether the collector has crossed the Rope, and nobody is left waiting at its other end."""
    rope, board = situation.view.rope, situation.view.board
    if rope is None or not rope.used:
        return False
    other_end = rope.lower if deed.tile == rope.upper else rope.upper
    return not any(
        board.height(friend.tile) == board.height(other_end)
        and squares_apart(friend.tile, other_end) <= ROPE_QUEUE
        for friend in situation.own
    )
