import pytest

from game.battle.referee.apply import apply
from game.rules.model.events import Hurt
from game.terms import Objective, Side
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import HIT, MISS, order, referee_on, squad_on

KILL = [HIT, MISS, 1]
FRAIL = {"health": 1}


def pass_rounds(referee, rounds):
    for _ in range(2 * rounds):
        referee.end_turn()
    return referee.state.winner


def test_the_player_acts_first_and_a_round_is_a_turn_each():
    referee = squad_on("0S 0 0T")
    turns = []
    for _ in range(4):
        turns.append((referee.state.round, referee.state.acting, [n for n in "ST" if referee.options(n)]))
        referee.end_turn()
    assert turns == [(1, "player", ["S"]), (1, "enemy", ["T"]), (2, "player", ["S"]), (2, "enemy", ["T"])]


@pytest.mark.parametrize("objective", Objective)
def test_killing_the_last_enemy_wins_at_once_whatever_the_objective(objective):
    referee = squad_on("0S 0A 0T 0U", {"T": FRAIL, "U": FRAIL}, KILL * 2, objective=objective)
    order(referee, "S", "shoot", target="T")
    assert referee.state.winner is None
    order(referee, "A", "shoot", target="U")
    assert referee.state.winner == "player"


def test_losing_the_last_unit_loses():
    referee = squad_on("0S 0 0T", {"S": FRAIL}, KILL)
    referee.end_turn()
    order(referee, "T", "shoot")
    assert referee.state.winner == "enemy"


def test_a_side_can_lose_in_its_own_turn():
    referee = squad_on("0S 0 0T", {"T": FRAIL}, KILL)
    order(referee, "S", "overwatch")
    referee.end_turn()
    order(referee, "T", "move", (1, 0))
    assert referee.state.winner == "player"


def test_a_rout_has_no_other_way_to_win():
    assert pass_rounds(squad_on("0*>!S 0 0T"), 5) is None


SCOUTING = "0> 0/!S 1! 0A 0T"


def test_scouting_is_a_turn_ended_on_the_summit_and_then_the_exit():
    referee = squad_on(SCOUTING, objective=Objective.SCOUT)
    order(referee, "S", "move", (2, 0))
    assert pass_rounds(referee, 1) is None
    order(referee, "S", "move", (1, 0))
    assert pass_rounds(referee, 2) is None
    order(referee, "S", "move", (0, 0))
    assert referee.state.winner == "player"


def test_only_the_reports_carrier_wins_in_the_exit():
    referee = squad_on("0! 1!S 0A 0> 0T", objective=Objective.SCOUT)
    pass_rounds(referee, 1)
    order(referee, "A", "move", (3, 0))
    assert referee.state.winner is None


def test_touching_the_summit_in_passing_does_not_scout_it():
    referee = squad_on(SCOUTING, objective=Objective.SCOUT)
    order(referee, "S", "move", (2, 0))
    order(referee, "S", "move", (0, 0))
    assert pass_rounds(referee, 2) is None


@pytest.mark.parametrize("drawing", ["0>S 0! 1!T", "1!S 0! 0>T"], ids=["on the summit", "in the exit"])
def test_an_enemy_does_no_scouting_for_the_player(drawing):
    assert pass_rounds(squad_on(drawing, objective=Objective.SCOUT), 2) is None


@under_both_rules
def test_holding_the_goal_wins_as_the_third_round_ends(rules):
    referee = referee_on("0*S 0* 0 0T", rules, faces=[3] * 3, objective=Objective.HOLD)
    pass_rounds(referee, 2)
    referee.end_turn()
    assert referee.state.winner is None
    referee.end_turn()
    assert (referee.state.winner, referee.state.round) == ("player", 3)


@pytest.mark.parametrize("drawing", ["0*S 0*T", "0S 0* 0T", "0S 0*T"], ids=["shared", "empty", "taken"])
def test_a_goal_is_held_only_by_the_player_alone(drawing):
    assert pass_rounds(squad_on(drawing, objective=Objective.HOLD), 4) is None


def test_a_round_that_ends_with_an_enemy_in_the_goal_starts_the_count_again():
    referee = squad_on("0*S 0* 0T", objective=Objective.HOLD)
    pass_rounds(referee, 2)
    for tile in [(1, 0), (2, 0)]:
        referee.end_turn()
        order(referee, "T", "move", tile)
        referee.end_turn()
    assert pass_rounds(referee, 1) is None
    assert pass_rounds(referee, 1) == "player"


@under_both_rules
def test_twenty_rounds_without_damage_are_a_draw(rules):
    referee = referee_on("0S 0 0T", rules, faces=[3] * 20)
    pass_rounds(referee, 19)
    referee.end_turn()
    assert referee.state.winner is None
    referee.end_turn()
    assert (referee.state.winner, referee.state.round) == ("draw", 20)


@pytest.mark.parametrize(("faces", "last_round"), [([MISS], 20), (KILL, 25)], ids=["a miss", "a hit"])
def test_only_damage_puts_off_the_draw(faces, last_round):
    referee = squad_on("0S 0 0T", faces=faces)
    pass_rounds(referee, 4)
    order(referee, "S", "shoot")
    assert (pass_rounds(referee, 30), referee.state.round) == ("draw", last_round)


@pytest.mark.parametrize(("damage", "quiet_rounds"), [(0, 4), (1, 0)])
def test_a_hit_that_armour_stops_does_not_put_off_the_draw(damage, quiet_rounds):
    referee = squad_on("0S 0 0T")
    pass_rounds(referee, 4)
    assert apply(referee.state, Hurt("T", damage)).view(Side.PLAYER).quiet_rounds == quiet_rounds
