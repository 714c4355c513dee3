"""How the opponent fights under the Squad rules."""

import pytest

from game.ai.commander import choose_order
from game.ai.difficulty import Difficulty
from game.rules.squad.cover import cover_against
from game.terms import Objective, Side
from tests.ai.turns import actions, battle, height_of, play_side, play_turn, tile_of, wound
from tests.forcing import order

STURDY = {"health": 60}
POST = {"role": "fighter", "move": 0, "health": 60}


def row(*cells, length):
    """Return one row of level ground that starts with some cells."""
    return " ".join([*cells, *["0"] * (length - len(cells))])


def test_a_shooter_takes_the_high_ground():
    referee = battle("2 2 0# 0S 0 0 0 0 0T", units={"T": POST})
    *_, shot = play_turn(referee)
    assert shot.modifiers["height"] == 20


def test_a_shooter_fires_from_cover():
    referee = battle(
        """
        0  0  0  0 0 0 0 0 0 0
        0S 0  0  0 0 0 0 0 0 0T
        0  0  0- 0 0 0 0 0 0 0
        """
    )
    assert actions(play_turn(referee)) == ["move", "shoot"]
    assert cover_against(referee.state.board, tile_of(referee, "S"), (9, 1)) == "half"


def test_a_shooter_flanks_a_target_in_cover():
    referee = battle(
        """
        0  0 0  0  0
        0S 0 0+ 0T 0
        0  0 0  0  0
        """,
        units={"T": STURDY},
    )
    *_, shot = play_turn(referee)
    assert shot.action == "shoot"
    assert "cover" not in shot.modifiers


def test_fire_falls_on_the_wounded():
    referee = battle("0T 0 0 0 0S 0 0 0 0U")
    wound(referee, "U", 2)
    assert play_turn(referee)[-1].target == "U"


def test_a_caster_walks_over_to_heal():
    referee = battle(row("0C", *"000000", "0A", length=30) + " 0T", units={"C": "caster", "A": POST})
    wound(referee, "A", 5)
    assert actions(play_turn(referee), "C") == ["move", "heal"]


def test_a_caster_rallies_a_friend_who_dashed_into_reach():
    referee = battle("0A 0 0 0 0 0 0C 0 0 0 0 0T", units={"A": "fighter", "C": "caster", "T": "brute"})
    order(referee, "A", "move", (10, 0))
    orders = play_turn(referee)
    assert "rally" in actions(orders, "C")
    assert actions(orders, "A") == ["melee"]


def test_a_shooter_with_no_shot_keeps_watch():
    referee = battle("0S 0 0 4~ 0 0 0 0A 0 0T", units={"A": POST, "T": "brute"})
    assert actions(play_turn(referee), "S")[-1] == "overwatch"


def test_a_fighter_under_fire_that_cannot_answer_hunkers_in_cover():
    referee = battle("0S 0 0- . . 0T", units={"S": "fighter"})
    assert actions(play_turn(referee)) == ["move", "hunker"]
    assert tile_of(referee, "S") == (1, 0)


def test_a_watched_unit_shoots_without_stirring_for_a_small_gain():
    drawing = "1 0/ 0S 0 0 0 0 0T"
    assert actions(play_turn(battle(drawing, units={"T": STURDY}))) == ["move", "shoot"]
    referee = battle(drawing, units={"T": STURDY})
    referee.end_turn()
    order(referee, "T", "overwatch")
    referee.end_turn()
    assert actions(play_turn(referee)) == ["shoot"]


def test_a_shooter_backs_away_from_a_blade():
    referee = battle("0 0 0 0 0 0 0S 0 0 0T", units={"T": "brute"})
    assert actions(play_turn(referee)) == ["move", "shoot"]
    assert tile_of(referee, "S")[0] <= 3


def test_a_dying_fighter_pulls_back_from_a_fight_it_would_take_when_fit():
    drawing = (
        row(*"00000000000", "0S", "0", "0", "0T", length=15) + "\n" + row(*"0" * 13, "0U", "0V", length=15)
    )
    units = {"S": "fighter", "T": "brute", "U": "brute", "V": "brute"}
    fit = battle(drawing, units=units | {"S": {"role": "fighter", "health": 200}})
    assert "melee" in actions(play_turn(fit))
    dying = battle(drawing, units=units)
    wound(dying, "S", 1)
    assert "melee" not in actions(play_turn(dying))
    assert tile_of(dying, "S")[0] < 11


def test_it_goes_the_long_way_round_to_a_ladder():
    referee = battle(
        """
        2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2  2 2T
        0# 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0S
        """,
        units={"S": "fighter", "T": POST},
    )
    assert "melee" in actions(play_side(referee, "player", 4))


def test_a_whole_force_gets_up_one_ladder():
    referee = battle(
        """
        0A 0B 0  2 2 2 2 2 2
        0C 0D 0# 2 2 2 2 2T 2
        0  0  0  2 2 2 2 2 2
        """,
        units=dict.fromkeys("ABCD", "fighter") | {"T": POST | {"health": 500}},
    )
    play_side(referee, "player", 3)
    assert [height_of(referee, name) for name in "ABCD"] == [2] * 4


def test_it_follows_an_enemy_that_it_lost_sight_of():
    referee = battle(row(*"0" * 16, "0S", *"000000000", "0T", length=44), units={"S": "brute", "T": "scout"})
    order(referee, "S", "move", (17, 0))
    referee.end_turn()
    order(referee, "T", "move", (42, 0))
    referee.end_turn()
    assert referee.state.view(Side.PLAYER).last_seen
    play_turn(referee)
    assert tile_of(referee, "S")[0] > 17


@pytest.mark.parametrize("hideout", [(0, 0), (29, 0), (0, 29), (29, 29)])
def test_a_search_finds_an_enemy_in_any_corner(hideout):
    cells = [["0"] * 30 for _ in range(30)]
    cells[hideout[1]][hideout[0]], cells[14][12] = "0T", "0S"
    referee = battle("\n".join(map(" ".join, cells)), units={"T": {"role": "fighter", "health": 1}})
    play_side(referee, "player", 20)
    assert referee.state.winner == "player"


def test_distant_defenders_hold_their_ground_at_first_and_then_come():
    referee = battle(row("0S", length=45) + " 0T", units={"S": STURDY})
    assert "move" not in actions(play_side(referee, "enemy"))
    assert "shoot" in actions(play_side(referee, "enemy", 18))


def test_a_scout_goes_to_the_summit_and_then_the_exit():
    referee = battle(
        "0> 0 0 0 0 0 0S 0 0 0 0 0 0/! 1! 1/! 2! . . . . . . . . . . . . . . . . 0T",
        objective=Objective.SCOUT,
    )
    play_side(referee, "player", 4)
    assert referee.state.winner == "player"


def test_the_goal_is_taken_and_held():
    referee = battle("0S 0 0 0 0 0 0 0 0* . . . . . . . . . . . . . 0T", objective=Objective.HOLD)
    play_side(referee, "player", 4)
    assert referee.state.winner == "player"


def test_defenders_contest_a_goal_that_is_being_held():
    referee = battle(row("0S*", "0*", length=24) + " 0T", units={"S": POST}, objective=Objective.HOLD)
    play_side(referee, "enemy", 4)
    assert referee.state.winner is None
    assert referee.state.progress == 0


def test_defenders_leave_the_goal_to_find_an_attacker_who_hides():
    referee = battle(row("0S", length=40) + " 0T*", units={"S": POST}, objective=Objective.HOLD)
    assert "shoot" in actions(play_side(referee, "enemy", 19))


def test_an_easy_opponent_shoots_from_where_it_stands():
    referee = battle("2 2 0# 0S 0 0 0 0 0T", units={"T": POST})
    assert actions(play_turn(referee, Difficulty.EASY)) == ["shoot"]


def test_it_gives_no_order_out_of_turn_or_after_the_end():
    referee = battle("0S 0 0T", units={"S": {"aim": 100}, "T": {"health": 1}})
    assert choose_order(referee.rules, referee.state.view(Side.ENEMY)) is None
    play_turn(referee)
    assert referee.state.winner == "player"
    assert choose_order(referee.rules, referee.state.view(Side.PLAYER)) is None
