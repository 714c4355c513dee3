import pytest

from game.rules.model.events import Acted, Checked, Stepped
from game.terms import Side
from tests.forcing import HIT, MISS, of_kind, option_for, order, squad_on


def watching(drawing, units=None, faces=(MISS,)):
    """Put the player's units on overwatch, and start the enemy's turn."""
    referee = squad_on(drawing, units, faces)
    for unit in referee.state.view(Side.PLAYER).own:
        order(referee, unit.name, "overwatch")
    referee.end_turn()
    return referee


def shots(events):
    return [(act.unit, act.target, act.tile) for act in of_kind(events, Acted) if act.reaction]


# S watches, and T steps onto the tile marked *.
STEPS = {
    "in the open":                   ("0S 0 0  0* 0T",    {}),
    "from a hill":                   ("1S 0 0  0* 0T",    {"height": 10}),
    "the bonus stops at two levels": ("4S 0 0  0* 0T",    {"height": 20}),
    "the height stepped down to":    ("1S 0 0  0/* 1T",   {"height": 10}),
    "the height stepped up to":      ("1S 0 0  1* 0/T",   {}),
    "the cover stepped into":        ("0S 0 0- 0* 0T",    {"cover": -20}),
    "not the cover just left":       ("0S 0 0- 0T 0*",    {}),
    "no cover on a ladder's tile":   ("0S 0 0- 0#* 0T",   {}),
    "no cover having climbed up":    ("2S 0 2- 2* 0#T",   {}),
    "no cover having climbed down":  ("0S 0 0- 0#* 2T",   {}),
    "cover having climbed a ledge":  ("1S 0 1- 1* 0^T",   {"cover": -20}),
    "cover having left a ladder":    ("0S 0 0- 0* 0#T",   {"cover": -20}),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "reasons"), STEPS.values(), ids=list(STEPS))
def test_overwatch_has_the_odds_of_the_tile_that_set_it_off(drawing, reasons):
    referee = watching(drawing)
    (goal,) = referee.state.board.goal
    (roll,) = of_kind(order(referee, "T", "move", goal), Checked)
    assert roll.check.modifiers == {"aim": 65, "overwatch": -15, **reasons}
    assert roll.check.chance == (50 + sum(reasons.values())) / 100


def test_overwatch_is_one_shot_at_the_first_step_in_sight_and_the_move_goes_on():
    referee = watching("0S 0 0 0 0 0 0T 0U", {"S": {"sight": 3}})
    events = order(referee, "T", "move", (1, 0))
    assert shots(events) == [("S", "T", (3, 0))]
    assert [type(event) for event in of_kind(events, Stepped | Checked)] == [
        *[Stepped] * 3,
        Checked,
        *[Stepped] * 2,
    ]
    assert shots(order(referee, "U", "move", (2, 0))) == []


def test_a_step_out_of_sight_draws_no_shot():
    assert shots(order(watching("0S 0 0 0T 0", {"S": {"sight": 3}}), "T", "move", (4, 0))) == []


def test_a_step_that_only_a_friend_sees_draws_no_shot():
    events = order(watching("0S 2 0 0T 0A"), "T", "move", (2, 0))
    assert shots(events) == [("A", "T", (2, 0))]


def test_neither_a_friends_step_nor_an_enemys_shot_sets_it_off():
    referee = squad_on("0S 0A 0 0T", faces=[MISS])
    order(referee, "S", "overwatch")
    order(referee, "A", "move", (2, 0))
    referee.end_turn()
    order(referee, "T", "shoot", target="S")
    assert shots(referee.events) == []
    assert "overwatch" in referee.state.units["S"].statuses


def test_every_watcher_fires():
    events = order(watching("0S 0A 0 0T", faces=[MISS, MISS]), "T", "move", (2, 0))
    assert shots(events) == [("S", "T", (2, 0)), ("A", "T", (2, 0))]


def test_a_kill_ends_the_move_and_spares_the_next_watchers_shot():
    referee = watching("0S 0A 0 0 0T 0U", {"T": {"health": 1}}, [HIT, MISS, 1])
    events = order(referee, "T", "move", (2, 0))
    assert [step.tile for step in of_kind(events, Stepped)] == [(3, 0)]
    assert "T" not in referee.state.units
    assert "overwatch" in referee.state.units["A"].statuses


@pytest.mark.parametrize(("cell", "offered"), [("0#S", False), ("0/S", True), ("0^S", True), ("2S", True)])
def test_no_overwatch_from_a_ladders_tile(cell, offered):
    assert (option_for(squad_on(f"{cell} 0# 0T"), "S", "overwatch") is not None) is offered


HUNKERED = {
    "half cover":      ("0T 0 0- 0S",             {"cover": -40}),
    "full cover":      ("0T 0 0+ 0S \n 0 0 0 0",  {"cover": -80}),
    "in the open":     ("0T 0 0  0S",             {}),
    "from the flank":  ("0T 0 0  0S 0-",          {}),
    "on a ladder":     ("0T 0 0- 0#S",            {}),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "reasons"), HUNKERED.values(), ids=list(HUNKERED))
def test_hunkering_doubles_cover(drawing, reasons):
    referee = squad_on(drawing)
    order(referee, "S", "hunker")
    referee.end_turn()
    assert option_for(referee, "T", "shoot").modifiers == {"aim": 65, **reasons}


@pytest.mark.parametrize(("action", "status"), [("overwatch", "overwatch"), ("hunker", "hunkered")])
def test_a_stance_lasts_until_the_units_next_turn(action, status):
    referee = squad_on("0S 0 0T")
    order(referee, "S", action)
    referee.end_turn()
    assert referee.state.units["S"].statuses == {status}
    referee.end_turn()
    assert referee.state.units["S"].statuses == set()
