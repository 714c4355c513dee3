"""The step costs that the generator plans with: those of an ordinary unit under the Squad rules."""

from game.level.board import Board
from game.rules.geometry.paths import StepTable
from game.rules.registry import ruleset
from game.terms import RulesName


def walking_steps(board: Board) -> StepTable:
    rules = ruleset(RulesName.SQUAD)
    return rules.walking(board)
