import pytest

from game.rules.model.events import Interrupted, Stepped
from game.terms import Side
from tests.forcing import MISS, of_kind, option_for, order, referee_on, squad_on

DIM = {"sight": 2}


def known(referee, side=Side.PLAYER):
    view = referee.state.view(side)
    return {name for name, unit in view.units.items() if unit.side is not side}


def test_an_enemy_is_known_while_any_unit_of_the_side_sees_its_tile():
    referee = squad_on("0S 0 0 0A 0 0 0T", {"S": DIM, "A": DIM})
    assert known(referee) == set()
    order(referee, "A", "move", (4, 0))
    assert known(referee) == {"T"}
    order(referee, "A", "move", (3, 0))
    assert known(referee) == set()


def test_a_unit_on_a_hill_sees_one_that_cannot_see_it_back():
    referee = squad_on("1S" + " 0" * 10 + " 0T")
    assert (known(referee), known(referee, Side.ENEMY)) == ({"T"}, set())


def test_a_unit_that_attacks_is_revealed_until_its_sides_next_turn_starts():
    referee = squad_on("0S 0 0 0T", {"S": DIM}, [MISS])
    referee.end_turn()
    assert known(referee) == set()
    order(referee, "T", "shoot")
    assert known(referee) == {"T"}
    referee.end_turn()
    assert known(referee) == {"T"}
    assert not option_for(referee, "S", "shoot")
    referee.end_turn()
    assert known(referee) == set()


def test_a_hidden_watcher_is_revealed_by_its_shot_and_not_before():
    referee = squad_on("0S 0 0 0 0T", {"S": DIM}, [MISS])
    referee.end_turn()
    order(referee, "T", "overwatch")
    referee.end_turn()
    assert known(referee) == set()
    order(referee, "S", "move", (1, 0))
    assert known(referee) == {"T"}
    referee.end_turn()
    assert known(referee) == set()


def test_a_side_remembers_where_it_lost_an_enemy_until_it_looks_there():
    referee = squad_on("0S 0 0T 0 0 0 0", {"S": DIM})
    referee.end_turn()
    order(referee, "T", "move", (6, 0))
    referee.end_turn()
    assert referee.state.view(Side.PLAYER).last_seen == {"T": (3, 0)}
    order(referee, "S", "move", (1, 0))
    assert referee.state.view(Side.PLAYER).last_seen == {}


@pytest.mark.parametrize("goal", [(4, 0), (8, 0)], ids=["onto it", "through it"])
def test_a_hidden_enemy_cuts_a_move_short_and_only_the_steps_taken_are_paid_for(goal):
    referee = squad_on("0S 0 0 0 0T 0 0 0 0", {"S": DIM})
    events = order(referee, "S", "move", goal)
    assert of_kind(events, Interrupted) == [Interrupted("S")]
    assert referee.state.units["S"].tile == (3, 0)
    assert option_for(referee, "S", "shoot")
    assert not option_for(referee, "S", "move", goal)


def test_a_move_that_is_cut_short_never_ends_on_a_friend():
    blind = {"sight": 0}
    referee = squad_on("0S 0 0A 0T 0", {"S": blind, "A": blind})
    assert [step.tile for step in of_kind(order(referee, "S", "move", (4, 0)), Stepped)] == [(1, 0)]
    assert known(referee) == {"T"}


def test_in_dungeon_a_walk_stops_in_the_pin_of_a_hidden_enemy():
    referee = referee_on("0S 0 0 0 0 \n . . . 0T .", "dungeon", {"S": DIM | {"move": 4}}, faces=[3])
    assert of_kind(order(referee, "S", "move", (4, 0)), Interrupted)
    assert referee.state.units["S"].tile == (2, 0)
    assert "pinned" in referee.state.units["S"].statuses


def test_a_turn_ended_on_the_summit_reveals_every_enemy_until_the_end_of_the_next():
    referee = squad_on("0/! 1!S 0 4 0T 0 0U")
    assert known(referee) == set()
    referee.end_turn()
    order(referee, "T", "move", (5, 0))
    assert referee.state.view(Side.PLAYER).units["T"].tile == (5, 0)
    referee.end_turn()
    order(referee, "S", "move", (0, 0))
    assert known(referee) == {"T", "U"}
    assert known(referee, Side.ENEMY) == set()
    referee.end_turn()
    assert known(referee) == set()


def test_the_landmarks_lower_ground_and_a_visit_in_passing_reveal_nothing():
    referee = squad_on("0/!S 1! 0 4 0T")
    order(referee, "S", "move", (1, 0))
    order(referee, "S", "move", (0, 0))
    referee.end_turn()
    assert known(referee) == set()


def test_the_enemy_can_use_the_summit_too():
    referee = squad_on("0! 1!T 0 4 0S")
    referee.end_turn()
    assert known(referee, Side.ENEMY) == set()
    referee.end_turn()
    assert known(referee, Side.ENEMY) == {"S"}
