import pytest
from hypothesis import given, settings

from game.check.checks import MOST_OF_A_KIND, check_board, reachable
from game.terms import Objective, RulesName
from tests.sketch import sketch_board
from tests.strategies import board_views

BLADES = {"S": "fighter", "E": "fighter"}


def findings(drawing, code, units=BLADES, **properties):
    return [each for each in check_board(sketch_board(drawing, units, **properties)) if each.code == code]


def found(*arguments, **properties):
    return [(each.level, each.tile) for each in findings(*arguments, **properties)]


WAYS = {
    "a ramp":                 ("0/ 1", None),
    "a diagonal ramp":        ("0/ 0\n 0 1", None),
    "a ledge":                ("0^ 1", None),
    "a ladder":               ("0# 2", None),
    "a ramp on the flat":     ("0/ 0", "1 higher"),
    "a diagonal ledge":       ("0^ 0\n 0 1", "1 higher along x or y"),
    "a ladder up one":        ("0# 1", "2 higher"),
    "a piece at the top":     ("0/ 1+ 1", "free neighbour"),
    "on the upper tile":      ("2# 0", "Move it to (1, 0)"),
    "on a blocked tile":      ("0/~ 1 1", "Unblock"),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "remedy"), WAYS.values(), ids=list(WAYS))
def test_a_way_must_lead_somewhere(drawing, remedy):
    idle = findings(drawing, "idle-way")
    assert [finding.tile for finding in idle] == ([(0, 0)] if remedy else [])
    assert all(remedy in finding.message for finding in idle)


def test_an_objective_needs_its_zones():
    assert len(findings("0S 0 0E", "objective-missing", objective=Objective.HOLD)) == 1
    assert len(findings("0S 0 0E", "objective-missing", objective=Objective.SCOUT)) == 2
    assert findings("0S 0! 0> 0E", "objective-missing", objective=Objective.SCOUT) == []


OBJECTIVES = {
    "goal up a ramp":      ("0S 0E 0/ 1*", Objective.HOLD, []),
    "goal up a cliff":     ("0S 0E 0  2*", Objective.HOLD, [("error", (3, 0))]),
    "goal under water":    ("0S 0E 0  0*~", Objective.HOLD, [("error", (3, 0))]),
    "exit past a hole":    ("0S! 0E .  0>", Objective.SCOUT, [("error", (3, 0))]),
    "summit up a cliff":   ("0S> 0E 0! 2!", Objective.SCOUT, [("error", (3, 0))]),
    "summit in a rout":    ("0S 0E 0! 2!", Objective.ROUT, [("error", (3, 0))]),
    "a goal nobody needs": ("0S 0E 0  2*", Objective.ROUT, []),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "objective", "expected"), OBJECTIVES.values(), ids=list(OBJECTIVES))
def test_an_objective_must_be_in_reach(drawing, objective, expected):
    assert found(drawing, "unreachable-objective", objective=objective) == expected


def test_an_objective_that_only_the_other_rules_cannot_reach_is_a_warning():
    (finding,) = findings(
        "0S 0E 1*", "unreachable-objective", objective=Objective.HOLD, rules=RulesName.DUNGEON
    )
    assert finding.level == "warning"
    assert "under the Squad rules" in finding.message


def test_an_enemy_must_be_in_reach_under_both_rulesets():
    (cliff,) = findings("0S 0 2E", "unreachable-enemy")
    assert "Squad and Dungeon" in cliff.message
    (wall,) = findings("0S 0 1E", "unreachable-enemy")
    assert "under the Squad rules" in wall.message
    assert findings("0S 0^ 1E", "unreachable-enemy") == []


def test_ground_out_of_everyones_reach_is_reported_by_the_patch():
    assert found("2 0S 0E 2 2 0~ 3~", "unreachable-ground") == [("warning", (3, 0)), ("warning", (0, 0))]
    assert found("0S 0 . 0 0E", "unreachable-ground") == []


def test_a_dungeon_platform_may_need_a_climb():
    assert found("0S 0E 1 2", "unreachable-ground", rules=RulesName.DUNGEON) == []
    assert reachable(sketch_board("0S 0E 1 3", BLADES), "dungeon") == {(0, 0), (1, 0), (2, 0)}
    assert reachable(sketch_board("0S 0E 1 3", BLADES), "squad") == {(0, 0), (1, 0)}


def test_a_start_in_the_enemys_sight():
    assert found("0S 0 0 0E", "start-in-sight") == [("warning", (0, 0))]
    assert found("0S 0 2 0E", "start-in-sight") == []
    assert found("0S 0 0 0", "start-in-sight") == []


def test_seeing_the_enemy_first_is_no_fault():
    units = {"S": {"sight": 9}, "E": {"sight": 2}}
    assert found("0S 0 0 0E", "start-in-sight", units) == []


PERCHES = {
    "blades cannot answer a ladder": ("0E 0 0S 0# 2 2", "fighter", [(4, 0)]),
    "a shooter can":                 ("0E 0 0S 0# 2 2", "shooter", []),
    "a ramp leads round":            ("0E 0S 0# 2\n 0 0/ 1/ 2", "fighter", []),
    "more ladders than units":       ("0E 0 0S 0# 2\n 0 0 0 0# 2", "fighter", []),
    "the enemy is up there":         ("0 0 0S 0# 2 2E", "fighter", []),
    "a start above a cliff":         ("0E 0 0 3S", "fighter", [(3, 0)]),
    "a cliff that a blade reaches":  ("0E 0 0 1S", "fighter", []),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "enemy", "perches"), PERCHES.values(), ids=list(PERCHES))
def test_a_perch_needs_an_answer(drawing, enemy, perches):
    assert [each.tile for each in findings(drawing, "safe-perch", {"S": "shooter", "E": enemy})] == perches


def test_a_board_needs_room_for_both_sides():
    assert found("0S 0~", "no-room") == [("error", None)]


def test_messages_give_the_cells_that_tiled_shows():
    (finding,) = findings("0S 0/ 0E", "idle-way", origin=(-16, 4))
    assert finding.tile == (1, 0)
    assert "(-15, 4)" in finding.message


def test_a_flood_of_one_fault_is_cut_short():
    idle = findings(" ".join(["0/"] * (MOST_OF_A_KIND + 7)), "idle-way")
    assert len(idle) == MOST_OF_A_KIND + 1
    assert idle[-1].message.startswith("7 more")


@settings(max_examples=80)
@given(board_views())
def test_any_board_can_be_audited(board):
    all_found = check_board(board)
    assert all(each.tile is None or board.contains(each.tile) for each in all_found)
    levels = [each.level for each in all_found]
    assert levels == sorted(levels)
