"""Lets the opponent play on a drawn board."""

from msgspec.structs import replace

from game.ai.commander import choose_order
from game.ai.difficulty import Difficulty
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.rules.registry import ruleset
from tests.sketch import sketch_board


def battle(drawing, rules="squad", units=None, seed=0, **properties):
    return Referee(sketch_board(drawing, units, **properties), ruleset(rules), SeededDice(seed))


def wound(referee, name, health):
    units = {**referee.state.units, name: replace(referee.state.units[name], health=health)}
    referee.state = replace(referee.state, units=units)


def play_turn(referee, difficulty=Difficulty.NORMAL):
    """Play and end the acting side's turn, and return its orders."""
    orders = []
    while order := choose_order(referee.rules, referee.state.view(referee.state.acting), difficulty):
        orders.append(order)
        referee.do(order)
    referee.end_turn()
    return orders


def play_side(referee, side, turns=1, difficulty=Difficulty.NORMAL):
    """Play some turns for one side while the other does nothing, and return its orders."""
    orders = []
    for _ in range(turns):
        if referee.state.acting != side:
            referee.end_turn()
        orders += play_turn(referee, difficulty)
    return orders


def actions(orders, unit=None):
    return [order.action for order in orders if unit in (None, order.unit)]


def tile_of(referee, name):
    return referee.state.units[name].tile


def height_of(referee, name):
    return referee.state.board.height(tile_of(referee, name))
