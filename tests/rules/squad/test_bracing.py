"""A braced pike, against those who come into its reach, leave it, or climb to it."""

import pytest

from game.rules.model.events import Acted, Hurt
from tests.forcing import of_kind, order, squad_on


def against_a_pike(drawing, **units):
    referee = squad_on(drawing, {"S": {"type": "pikeman"}} | units)
    order(referee, "S", "brace")
    referee.end_turn()
    return referee


# T walks to the tile marked *. Then: whether it is struck, its column, and what its fall takes.
WALKS = {
    "coming into reach":    ("0S 0* 0 0 0T",      True,  2, 0),
    "staying out of it":    ("0S 0 0 0* 0T",      False, 3, 0),
    "leaving it":           ("0S 0 0T 0 0*",      True,  3, 0),
    "up a ramp":            ("1S 1* 1 0/ 0T",     True,  3, 0),
    "up a ledge":           ("1S 1* 1 0^ 0T",     True,  3, 2),
    "up a ladder":          ("2S 2* 2 0# 0T",     True,  3, 4),
    "down a ramp":          ("0S 0* 0/ 1 1T",     True,  2, 0),
    "one level below":      ("1S 0* 0 0 0T",      True,  2, 0),
    "two levels below":     ("2S 0* 0 0 0T",      False, 1, 0),
    "two levels above":     ("0S 2* 2 2 2T",      False, 1, 0),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "struck", "column", "fall"), WALKS.values(), ids=list(WALKS))
def test_a_walk_near_a_braced_pike(drawing, struck, column, fall):
    referee = against_a_pike(drawing)
    events = order(referee, "T", "move", *referee.board.goal)
    hurts = [hurt.amount for hurt in of_kind(events, Hurt)]
    assert (bool(hurts), referee.state.units["T"].tile[0], sum(hurts[1:])) == (struck, column, fall)
    assert [each.reaction for each in of_kind(events, Acted)] == [True] * struck


@pytest.mark.parametrize(("height", "stays"), [(0, False), (1, True)])
def test_it_stays_set_only_against_those_below(height, stays):
    referee = against_a_pike(f"{height}S 0 0 0T")
    order(referee, "T", "move", (2, 0))
    assert ("braced" in referee.state.units["S"].statuses) is stays


def test_a_climber_thrown_back_on_to_a_friend_collides_and_stays_up():
    referee = against_a_pike("2S 2 2 0#U 0T")
    events = order(referee, "T", "move", (1, 0))
    assert referee.state.units["T"].tile == (2, 0)
    assert [(hurt.unit, hurt.amount) for hurt in of_kind(events, Hurt)[1:]] == [("T", 1), ("U", 1)]


def test_a_shove_draws_no_thrust_and_ends_the_brace():
    referee = against_a_pike("0 0S 0T", T="fighter")
    assert not of_kind(order(referee, "T", "shove"), Hurt)
    assert "braced" not in referee.state.units["S"].statuses
