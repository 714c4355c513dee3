"""Chooses the acting side's next order."""

from game.ai.difficulty import Difficulty
from game.rules.actions import ATTACKS
from game.rules.options import Option
from game.rules.ruleset import Ruleset, options_of
from game.rules.view import View


def choose_order(rules: Ruleset, view: View, difficulty: Difficulty = Difficulty.NORMAL) -> Option | None:
    """Return the next order, or None to end the turn. The same view always gives the same order."""
    for unit in view.own:
        options = options_of(rules, view, unit)
        if attacks := [option for option in options if option.action in ATTACKS]:
            return max(attacks, key=lambda option: option.chance)
        goals = [foe.tile for foe in view.foes_of(unit)] or [(view.board.columns // 2, view.board.rows // 2)]
        away = rules.steps(view.board, unit).halves_to(goals)
        closer = [o for o in options if o.mover == unit.name and away[o.tile[::-1]] < away[unit.tile[::-1]]]
        if closer:
            return min(closer, key=lambda option: (option.ends_turn, away[option.tile[::-1]]))
    return None
