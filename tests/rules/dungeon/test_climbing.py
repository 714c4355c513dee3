"""Jumping and climbing, and lying prone after a fall."""

import pytest

from game.rules.forecast import prospects
from game.rules.model.events import Acted, Checked, Gait, Stepped
from tests.forcing import of_kind
from tests.rules.dungeon.delve import FACES, Delve, monsters_phase

# The least face that passes, by Initiative; None where the move is not offered.
JUMP_NEEDS = {0: None, 1: 6, 3: 4, 4: 3, 5: 2, 6: 2, 9: 2}
CLIMB_NEEDS = {2: None, 3: 6, 4: 5, 6: 3, 7: 2, 9: 2}
CHECKS = [("jump", "1A 0", *row) for row in JUMP_NEEDS.items()]
CHECKS += [("climb", "0A 1", *row) for row in CLIMB_NEEDS.items()]


@pytest.mark.parametrize(("action", "drawing", "initiative", "needs"), [row for row in CHECKS if row[-1]])
def test_an_initiative_check_must_reach_its_difficulty_and_a_one_fails(action, drawing, initiative, needs):
    for face in FACES:
        delve = Delve(f"{drawing} . 0T", A={"initiative": initiative})
        option = delve.option("A", action)
        assert (option.chance, option.modifiers) == ((7 - needs) / 6, {"initiative": initiative})
        delve.do("A", action, dice=[face] if face >= needs else [face, 1])
        assert ("prone" in delve["A"].statuses) == (face < needs)


@pytest.mark.parametrize(("action", "drawing", "initiative"), [row[:-1] for row in CHECKS if not row[-1]])
def test_a_check_that_cannot_be_passed_is_not_offered_and_the_game_says_why(action, drawing, initiative):
    delve = Delve(f"{drawing} . 0T", A={"initiative": initiative})
    assert action not in delve.actions("A")
    assert f"With Initiative {initiative}, even a 6" in delve.reasons("A", (1, 0))[action]


# What takes A, who carries the Rope and has Power, to the tile on its right.
CROSSINGS = {
    "one down":                    ("1A 0",   {"jump", "rope", "levitate"}),
    "four down":                   ("4A 0",   {"jump", "levitate"}),
    "one up":                      ("0A 1",   {"climb", "rope", "levitate"}),
    "two up":                      ("0A 2",   {"levitate"}),
    "up a ledge":                  ("0^A 1",  {"climb", "rope", "levitate"}),
    "from stairs, two heights up": ("0=A 2",  {"climb", "rope", "levitate"}),
    "to stairs, two heights down": ("2A 0=",  {"jump", "rope", "levitate"}),
    "to stairs, one height up":    ("0A 1=",  {"levitate"}),
    "off stairs, one height down": ("1=A 0",  {"jump", "levitate"}),
    "onto the foot of stairs":     ("0A 0=",  {"move"}),
    "down stairs":                 ("1A 0=",  {"move"}),
    "down a ladder":               ("2A 0#",  {"move"}),
    "onto a piece":                ("1A 0-",  set()),
    "onto blocked ground":         ("0A 1~",  set()),
    "into a hole":                 ("1A .",   set()),
    "onto a friend":               ("1A 0B",  set()),
}  # fmt: skip


def ways_to(delve, tile):
    return {
        option.action for option in delve.referee.options("A") if option.tile == tile and option.mover == "A"
    }


@pytest.mark.parametrize(("drawing", "ways"), CROSSINGS.values(), ids=list(CROSSINGS))
def test_each_way_spans_its_own_levels_and_only_where_no_step_does(drawing, ways):
    assert ways_to(Delve(f"{drawing} . 0T", power=6, A="caster"), (1, 0)) == ways


DIAGONALS = {
    "down past one obstacle":     ("1A 2",  "1 0",  {"jump", "rope", "levitate"}),
    "down between two":           ("1A 2",  "1- 0", set()),
    "up between equal ground":    ("0A 1",  "1 1",  {"climb", "rope", "levitate"}),
    "up between higher ground":   ("0A 2",  "2 1",  set()),
    "askew to a ladder":          ("2A 0-", "0 0#", {"jump", "levitate"}),
}  # fmt: skip


@pytest.mark.parametrize(("top", "bottom", "ways"), DIAGONALS.values(), ids=list(DIAGONALS))
def test_no_way_squeezes_between_two_obstacles(top, bottom, ways):
    assert ways_to(Delve(f"{top} . 0T\n{bottom} . 0", power=6, A="caster"), (1, 1)) == ways


def test_a_jump_costs_one_square_and_the_figure_walks_on():
    delve = Delve("3A 3 0 0 0 0 . 0T")
    delve.do("A", "move", (1, 0))
    events = delve.do("A", "jump", dice=[3])
    assert of_kind(events, Stepped) == [Stepped("A", (1, 0), (2, 0), Gait.JUMP)]
    assert delve.costs("A") == {(3, 0): 1, (4, 0): 2}


def test_a_jump_needs_a_square():
    delve = Delve("1A 1 0 . 0T", A={"move": 1})
    delve.do("A", "move", (1, 0))
    assert delve.actions("A") == set()


def test_jumping_into_a_pin_ends_the_move():
    delve = Delve("1A 0 0T")
    delve.do("A", "jump", dice=[6])
    assert (delve.actions("A"), delve.squares("A")) == ({"melee"}, 0)


@pytest.mark.parametrize("wounds", FACES)
def test_a_failed_jump_lands_on_the_target_hurt_prone_and_done(wounds):
    delve = Delve("3A 0 0T", A={"toughness": 9, "armour": 9})
    events = delve.do("A", "jump", dice=[2, wounds])
    assert of_kind(events, Stepped) == [Stepped("A", (0, 0), (1, 0), Gait.FALL)]
    assert delve["A"].health == 20 - wounds
    assert "prone" in delve["A"].statuses
    assert delve.actions("A") == set()


def test_a_climb_takes_all_movement_and_leaves_the_attack():
    delve = Delve("0A 1 2T\n0 1 1")
    delve.do("A", "climb", (1, 0), dice=[5])
    assert (delve["A"].tile, delve.actions("A")) == ((1, 0), {"melee"})


def test_a_climb_is_refused_once_a_square_is_spent():
    delve = Delve("0A 0 1 . 0T")
    delve.do("A", "move", (1, 0))
    assert delve.actions("A") == {"move"}


@pytest.mark.parametrize("wounds", FACES)
def test_a_failed_climb_stays_on_its_own_tile_hurt_and_prone(wounds):
    delve = Delve("0T 0 0A 1", power=6, A={"role": "caster", "toughness": 9, "armour": 9})
    events = delve.do("A", "climb", dice=[4, wounds])
    assert of_kind(events, Acted | Checked | Stepped)[0] == Acted("A", "climb", (3, 0))
    assert (delve["A"].tile, delve["A"].health) == ((2, 0), 20 - wounds)
    assert "prone" in delve["A"].statuses
    assert delve.actions("A") == set()


@pytest.mark.parametrize(("action", "drawing", "fails"), [("jump", "1A 0", 2 / 6), ("climb", "0A 1", 4 / 6)])
def test_a_fall_can_kill_as_often_as_the_forecast_says(action, drawing, fails):
    delve = Delve(f"{drawing} . 0T", A={"health": 5})
    assert prospects(delve.rules, delve.view("A"), delve.option("A", action))["A"].death == pytest.approx(
        fails * 2 / 6
    )
    delve.do("A", action, dice=[1, 5])
    assert delve.referee.state.winner == "enemy"


def test_a_prone_warrior_stands_when_the_warriors_next_phase_starts():
    delve = Delve("1A 0 0 . 0T")
    delve.do("A", "jump", dice=[1, 1])
    delve.end_phase()
    assert "prone" in delve["A"].statuses
    delve.end_phase([1])
    assert "prone" not in delve["A"].statuses
    assert delve.squares("A") == 4


def test_a_prone_monster_stands_when_the_monsters_next_phase_starts():
    delve = monsters_phase("0A . 1T 0")
    delve.do("T", "jump", dice=[1, 1])
    delve.end_phase([1])
    assert "prone" in delve["T"].statuses
    delve.end_phase()
    assert "prone" not in delve["T"].statuses
