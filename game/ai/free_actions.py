"""The orders that cost no attack, weighed once everyone has moved: Levitate, and collecting the Rope."""

from game.ai.destinations import destination, mission
from game.ai.option_values import Plan, best, best_strike, outcome
from game.ai.situation import Situation
from game.ai.tile_scores import TileScores
from game.level.grid import squares_apart
from game.rules.forecast import after_success
from game.rules.model.actions import Action
from game.rules.model.options import Option

WORTH_A_SPELL = 0.12
"""The share of its own worth that a unit must gain by being lifted."""
ROPE_QUEUE = 5
"""How near the Rope a friend must be for it to be left hanging."""


def best_aid(situation: Situation, actions: list[Option]) -> Option | None:
    lifts = (Plan(_lift(situation, option), option) for option in actions if option.action is Action.LEVITATE)
    if order := best(plan for plan in lifts if plan.value > 0).order:
        return order
    return next(
        (option for option in actions if option.action is Action.COLLECT and _done_with(situation, option)),
        None,
    )


def _lift(situation: Situation, option: Option) -> float:
    rules, view = situation.rules, situation.view
    unit = view.units[option.mover or option.unit]
    after = after_success(rules, view, option)
    strike = best_strike(situation, after, rules.actions(after, after.units[unit.name]))
    scores = TileScores(situation, unit)
    task = mission(situation, unit) or destination(situation, unit)
    here, there = scores.standing(situation.arrays.cells([unit.tile, option.tile]), task, bold=True)
    return (
        float(there - here) + strike.value + outcome(situation, view, option) - WORTH_A_SPELL * scores.worth
    )


def _done_with(situation: Situation, option: Option) -> bool:
    """Say whether the collector has crossed the Rope, and nobody is left waiting at its other end."""
    rope, board = situation.view.rope, situation.view.board
    if rope is None or not rope.used:
        return False
    other_end = rope.lower if option.tile == rope.upper else rope.upper
    return not any(
        board.height(friend.tile) == board.height(other_end)
        and squares_apart(friend.tile, other_end) <= ROPE_QUEUE
        for friend in situation.own
    )
