"""Levels, stairways and squares."""

import pytest

from game.rules.dungeon.levels import level
from game.rules.model.events import Gait, Interrupted, Stepped
from tests.forcing import of_kind
from tests.rules.dungeon.delve import Delve
from tests.sketch import sketch_board


def test_ramps_and_stairs_add_a_level_and_ladders_and_ledges_do_not():
    board = sketch_board("0 2 0/ 2/ 1= 1# 1^")
    assert [level(board, (x, 0)) for x in range(7)] == [0, 2, 1, 3, 2, 1, 1]


# The cost of A's step to the tile on its right.
STRAIGHT_STEPS = {
    "flat":                    ("1A  1",  1),
    "onto a ramp's foot":      ("0A  0/", 1),
    "up a ramp":               ("0/A 1",  1),
    "down onto stairs":        ("1A  0=", 1),
    "up a flight":             ("0=A 1=", 1),
    "up a ladder":             ("0#A 2",  2),
    "down a ladder":           ("3A  1#", 2),
    "up a bare wall":          ("0A  1",  None),
    "down a bare wall":        ("1A  0",  None),
    "a ramp on the top tile":  ("0A  1/", None),
    "a ramp is too short":     ("0/A 2",  None),
    "a ladder is too long":    ("0#A 1",  None),
    "a ladder is too short":   ("0#A 3",  None),
    "up a ledge":              ("0^A 1",  None),
    "down a ledge":            ("1A  0^", None),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "cost"), STRAIGHT_STEPS.values(), ids=list(STRAIGHT_STEPS))
def test_walking_changes_height_only_by_a_stairway(drawing, cost):
    assert Delve(f"{drawing} . 0T").costs("A").get((1, 0)) == cost


# A is at the top left, and the cost is of the step to the bottom right.
DIAGONAL_STEPS = {
    "flat":                  ("0A  0-", "0 0", 1),
    "up a ramp":             ("0/A 0-", "0 1", 1),
    "up a ladder":           ("0#A 0-", "0 2", None),
    "between two pieces":    ("0A  0-", "0+ 0", None),
    "between hole and wall": ("0A  .",  "1 0", None),
}  # fmt: skip


@pytest.mark.parametrize(("top", "bottom", "cost"), DIAGONAL_STEPS.values(), ids=list(DIAGONAL_STEPS))
def test_a_diagonal_costs_one_square_where_it_is_allowed(top, bottom, cost):
    assert Delve(f"{top} . 0T\n{bottom} . 0").costs("A").get((1, 1)) == cost


def test_ledges_everywhere_are_walls_too():
    assert Delve("0A 1 . 0T", ledges_everywhere=True).costs("A") == {}


def test_a_figure_spends_its_squares_in_as_many_orders_as_it_likes():
    delve = Delve("0A 0 0 0 0 0 . 0T")
    assert delve.costs("A") == {(1, 0): 1, (2, 0): 2, (3, 0): 3, (4, 0): 4}
    delve.do("A", "move", (3, 0))
    assert delve.costs("A") == {(2, 0): 1, (4, 0): 1}
    delve.do("A", "move", (4, 0))
    assert delve.costs("A") == {}
    delve.next_round()
    assert delve.squares("A") == 4


def test_a_ladder_needs_both_its_squares_and_is_not_jumped_instead():
    delve = Delve("2A 0# . 0T", A={"move": 1})
    assert delve.actions("A") == {"kick_ladder"}


def test_friends_block_each_other():
    assert Delve("0A 0 0B 0 . 0T").costs("A") == {(1, 0): 1}


def test_a_figure_may_attack_after_its_whole_move_but_not_move_after_attacking():
    delve = Delve("0A 0 0 0 0 0 0T\n0B 0 0 0 0 0 0", A="shooter", B="shooter")
    delve.do("A", "move", (4, 0))
    assert delve.actions("A") == {"shoot"}
    delve.do("B", "shoot", dice=[1])
    assert delve.actions("B") == set()


def test_steps_are_told_with_their_gait():
    events = Delve("0A 0= 1# 3 . 0T").do("A", "move", (3, 0))
    assert [step.gait for step in of_kind(events, Stepped)] == [Gait.WALK, Gait.WALK, Gait.LADDER]


def test_height_adds_no_sight_and_pieces_give_no_cover():
    delve = Delve("3A 0 0- 0T 0U", A={"role": "shooter", "sight": 3})
    assert set(delve.view("A").units) == {"A", "T"}
    assert delve.option("A", "shoot", target="T").modifiers == {"height": 1}
    assert delve.rules.cover_around(delve.view("A").board, (3, 0)) == {}


def test_a_hidden_enemy_changes_no_offer_but_stops_the_walk_with_its_pin():
    drawing = "0A 0 0 0 0 . 0U\n0 0 0 {} 0 . 0"
    delve = Delve(drawing.format("0T"), A={"sight": 2})
    assert delve.referee.options("A") == Delve(drawing.format("0"), A={"sight": 2}).referee.options("A")
    events = delve.do("A", "move", (4, 0))
    assert (delve["A"].tile, delve.squares("A")) == ((2, 0), 0)
    assert "pinned" in delve["A"].statuses
    assert of_kind(events, Interrupted)


def test_a_pin_by_a_hidden_enemy_on_the_last_tile_ends_the_move_too():
    delve = Delve("0A 0 0\n0 0 0T", A={"sight": 2})
    delve.do("A", "move", (1, 0))
    assert delve.squares("A") == 0
