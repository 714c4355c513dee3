"""Lets the opponent play on a drawn board."""

from msgspec.structs import replace

from game.ai.commander import choose_order
from game.ai.difficulty import Difficulty
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.rules.default_forces import with_default_forces
from game.rules.registry import ruleset
from tests.ai.bots import BASIC, only
from tests.sketch import sketch_board


def battle(drawing, rules="squad", units=None, seed=0, **properties):
    """A Squad unit with no type has only the basic orders, so that new content breaks no test."""
    board = sketch_board(drawing, units, **properties)
    rules = ruleset(rules, board.pack)
    forces = rules.recruit(with_default_forces(board, rules))
    typed = {spawn.name for spawn in board.spawns if spawn.type or rules.name != "squad"}
    allowed = BASIC | {ability.id for ability in rules.common_abilities}
    plain = (replace(unit, profile=only(unit.profile, allowed.__contains__)) for unit in forces)
    forces = [unit if unit.name in typed else cut for unit, cut in zip(forces, plain, strict=True)]
    return Referee(board, rules, SeededDice(seed), forces)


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
