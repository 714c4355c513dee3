"""The orders that cost no attack, weighed last: lifting a friend, and taking up a tether."""

from game.ai.planning.destinations import destination, mission
from game.ai.planning.tile_scores import TileScores
from game.ai.situation import Situation
from game.ai.values.effect_values import outcome
from game.ai.values.option_values import Plan, best, best_strike
from game.level.grid import squares_apart
from game.rules.forecast import after_success, on_success
from game.rules.model.events import TetherSet
from game.rules.model.options import Option

WORTH_A_LIFT = 0.12
"""The share of its own worth that a unit must gain by being lifted."""
QUEUE = 10
"""How near a tether a friend must be for it to be left hanging."""


def best_aid(situation: Situation, options: list[Option]) -> Option | None:
    lifts = (Plan(_lift(situation, option), option) for option in options if option.path and option.target)
    if order := best(plan for plan in lifts if plan.value > 0).order:
        return order
    return next((option for option in options if _frees_a_tether(situation, option)), None)


def _lift(situation: Situation, option: Option) -> float:
    rules, view = situation.rules, situation.view
    unit = view.units[option.mover or option.unit]
    after = after_success(rules, view, option)
    strike = best_strike(situation, after, situation.actions(after.units[unit.name], after))
    scores = TileScores(situation, unit)
    task = mission(situation, unit) or destination(situation, unit)
    here, there = scores.standing(situation.arrays.cells([unit.tile, option.tile]), task, bold=True)
    return float(there - here) + strike.value + outcome(situation, view, option) - WORTH_A_LIFT * scores.worth


def _frees_a_tether(situation: Situation, option: Option) -> bool:
    """Say whether an option takes up a tether that only far-off friends are keeping tied."""
    rules, view = situation.rules, situation.view
    for tether in view.tethers:
        if TetherSet(tether.side, tether.item, None) in on_success(option.effects):
            foot, top = (tether.lower, tether.upper) if tether.goes_up else (tether.upper, tether.lower)
            behind = [
                friend.tile
                for friend in situation.own
                if friend.name not in tether.users and rules.levels_above(view.board, friend.tile, top)
            ]
            return bool(behind) and all(squares_apart(tile, foot) > QUEUE for tile in behind)
    return False
