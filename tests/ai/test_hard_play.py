"""What the hard opponent does that the normal one does not."""

import numpy as np
import pytest

from game.ai.difficulty import Difficulty
from game.ai.estimates.board_arrays import arrays_of
from game.ai.estimates.combat_tables import kind_of, ramps_lift
from game.ai.estimates.hit_fields import exact_threat, threat
from game.ai.planning.tile_scores import TileScores
from game.ai.situation import Situation
from game.rules.registry import ruleset
from game.terms import RulesName, Side
from tests.ai.bots import symmetric_board
from tests.ai.turns import actions, battle, height_of, play_side, play_turn, wound
from tests.forcing import order

NORMAL, HARD = Difficulty.NORMAL, Difficulty.HARD
ROOTED = {"role": "shooter", "move": 0}


def test_it_waits_on_the_high_ground_near_its_start():
    def height_after(difficulty):
        referee = battle("0S " + "0 " * 30 + "0T 0 0 0 0= 1 1", "dungeon")
        play_side(referee, "enemy", 3, difficulty)
        return height_of(referee, "T")

    assert (height_after(NORMAL), height_after(HARD)) == (0, 1)


def test_its_wait_ends_and_it_comes_for_a_player_who_stays_away():
    referee = battle("0S " + "0 " * 30 + "0T 0 0 0 0= 1 1", "dungeon", {"S": {"health": 60}})
    assert "shoot" in actions(play_side(referee, "enemy", 19, HARD))


def test_it_shoots_the_deadlier_of_two_enemies():
    def target(difficulty):
        units = {"S": ROOTED, "T": {"role": "shooter", "aim": 10}, "U": {"role": "shooter", "aim": 95}}
        return play_turn(battle("0T 0 0 0 0S 0 0 0 0U", units=units), difficulty)[-1].target

    assert (target(NORMAL), target(HARD)) == ("T", "U")


def test_it_fires_at_the_enemy_that_a_friend_can_reach_too():
    def first_target(difficulty):
        referee = battle("0T 0 0 0 0A 0 0 0 0U 0 0 0 0 0 0B", units={"A": ROOTED, "B": ROOTED})
        orders = play_turn(referee, difficulty)
        return next(each.target for each in orders if each.unit == "A")

    assert (first_target(NORMAL), first_target(HARD)) == ("T", "U")


def test_the_unit_with_one_target_fires_before_the_unit_with_a_choice():
    def first_to_fire(difficulty):
        referee = battle("0T 0 0 0 0A 0 0 0 0U 0 0 0 0 0 0B", units={"A": ROOTED, "B": ROOTED})
        wound(referee, "U", 1)
        return play_turn(referee, difficulty)[0].unit

    assert (first_to_fire(NORMAL), first_to_fire(HARD)) == ("A", "B")


def test_it_minds_an_enemy_that_it_lost_sight_of():
    referee = battle("0S " + "0 " * 9 + "0T 0 0 0", units={"S": "fighter"})
    referee.end_turn()
    order(referee, "T", "move", (13, 0))
    referee.end_turn()
    view = referee.state.view(Side.PLAYER)

    def danger(difficulty):
        situation = Situation(referee.rules, view, difficulty.skill)
        return TileScores(situation, view.units["S"]).danger(situation.arrays.cells([(4, 0)]))[0]

    assert danger(HARD) > danger(NORMAL) == 0


@pytest.mark.parametrize("name", RulesName)
def test_it_foresees_shots_that_the_quick_estimate_misses(name):
    rules, board = ruleset(name), symmetric_board(0)
    arrays = arrays_of(rules, board, False)
    kind = kind_of(rules, rules.recruit(board.spawns)[2])
    quick, utmost = (each(arrays, kind, (9, 3), False) for each in (threat, exact_threat))
    assert np.all(utmost >= quick)
    assert np.count_nonzero(utmost) > np.count_nonzero(quick)


def test_it_learns_from_the_rules_whether_a_ramp_is_high_ground():
    assert {name: ramps_lift(ruleset(name)) for name in RulesName} == {"squad": False, "dungeon": True}
