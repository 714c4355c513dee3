"""Battles played by legal orders chosen at random."""

from random import Random

import pytest

from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.rules.registry import ruleset
from game.terms import RulesName

# With less, a figure can be pinned by a diagonal neighbour that it does not see.
SEES_NEIGHBOURS = 2

under_both_rules = pytest.mark.parametrize("rules", list(RulesName))


def start(board, rules, seed):
    return Referee(board, ruleset(rules, board.pack), SeededDice(seed))


def acting_options(referee):
    return [option for name in referee.state.units for option in referee.options(name)]


def random_order(options, rng):
    """Choose an action first, or moves would crowd out all the rest. None ends the turn."""
    if not options or rng.random() < 0.12:
        return None
    action = rng.choice(sorted({option.action for option in options}))
    return rng.choice([option for option in options if option.action == action])


def play_randomly(referee, seed, orders=40):
    """Yield after each order or ended turn, until the battle is over or enough have been given."""
    rng = Random(seed)
    for _ in range(orders):
        if referee.state.winner:
            return
        option = random_order(acting_options(referee), rng)
        yield referee.do(option) if option else referee.end_turn()
