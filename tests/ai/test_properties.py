"""What holds of the opponent on every board."""

import os
import subprocess
import sys
from dataclasses import replace

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.ai.commander import choose_order
from game.ai.difficulty import Difficulty
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.rules.registry import ruleset
from game.rules.vision import side_sight
from game.terms import RulesName, Side
from tests.strategies import board_views, seeds

rulesets = st.sampled_from(RulesName).map(ruleset)
difficulties = st.sampled_from(Difficulty)
TURNS = 12


@settings(max_examples=150)
@given(board_views(), rulesets, difficulties, seeds)
def test_every_order_is_legal_and_every_turn_ends(board, rules, difficulty, seed):
    referee = Referee(board, rules, SeededDice(seed))
    for _ in range(TURNS):
        side = referee.state.acting
        # One for each square and a few deeds, and one for each hidden enemy that might be walked into.
        allowed = sum(unit.profile.move + 4 for unit in referee.state.of_side(side)) + len(board.spawns)
        while order := choose_order(rules, referee.state.view(side), difficulty):
            assert order in referee.options(order.unit)
            referee.do(order)
            allowed -= 1
            assert allowed >= 0
        referee.end_turn()


@settings(max_examples=80)
@given(board_views(min_side=6), rulesets, difficulties, seeds, st.randoms(use_true_random=False))
def test_hidden_enemies_and_dice_to_come_change_no_choice(board, rules, difficulty, seed, rng):
    first = Referee(board, rules, SeededDice(seed))
    view = first.state.view(Side.PLAYER)
    seen = side_sight(rules, view)
    hidden = [spawn for spawn in board.spawns if spawn.name not in view.units]
    hideouts = [tile for tile in board.standable_tiles() if tile not in seen]
    assume(hidden)
    moved = dict(zip((spawn.name for spawn in hidden), rng.sample(hideouts, len(hidden)), strict=True))
    spawns = tuple(replace(spawn, tile=moved.get(spawn.name, spawn.tile)) for spawn in board.spawns)
    # The opening Power roll is on show, so both battles share it and differ in every die after it.
    dice = SeededDice(seed)
    second = Referee(replace(board, spawns=spawns), rules, dice)
    dice.seed += 1
    other_view = second.state.view(Side.PLAYER)
    assume(other_view.units == view.units)
    assert choose_order(rules, other_view, difficulty) == choose_order(rules, view, difficulty)


def test_battles_depend_on_neither_string_hashes_nor_warm_caches():
    script = (
        "import sys; from tests.ai.bots import *; from game.rules.registry import ruleset\n"
        "board = symmetric_board(1)\n"
        "for name in ('squad', 'dungeon'):\n"
        "    for seed in sys.argv[1:]:\n"
        "        events = fight(board, ruleset(name), int(seed), choose_order, choose_order).events\n"
        "    print(events)"
    )

    def story(hash_seed, *battles):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", script, *battles]
        return subprocess.run(command, env=environment, capture_output=True, check=True, text=True).stdout

    cold = story("1", "7")
    assert "Died" in cold
    assert story("2", "5", "6", "7") == cold
