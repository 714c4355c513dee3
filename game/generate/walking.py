"""How an ordinary unit gets about, by the game's own rules."""

from game.level.board import Board, Spawn
from game.level.terms import Role, RulesName, Side
from game.rules.paths import StepTable
from game.rules.registry import ruleset


def steps(board: Board) -> StepTable:
    rules = ruleset(RulesName.SQUAD)
    return rules.steps(board, rules.recruit([Spawn("", Side.PLAYER, Role.FIGHTER, (0, 0))])[0])
