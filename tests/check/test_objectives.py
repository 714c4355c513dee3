from dataclasses import replace

import pytest

from game.check.checks import check_board
from game.level.board import Landmark
from game.terms import LandmarkKind, Objective, RulesName
from tests.packs import pack_of
from tests.sketch import sketch_board

WALKER = {"role": "fighter", "move": 1}
UNITS = {"S": WALKER, "A": WALKER, "B": "shooter", "C": {"role": "fighter", "move": 0}, "E": "fighter"}
LADDER = {"l": "fallen_ladder"}


def found(drawing, code, objective="rout", **properties):
    board = sketch_board(drawing, UNITS, LADDER, objective=Objective(objective), **properties)
    return [(each.level, each.tile) for each in check_board(board) if each.code == code]


NEEDS = {
    "slay with no target":           ("0S 0E", "slay", 1),
    "slay one of the player's":      ("0S? 0E", "slay", 1),
    "slay an enemy":                 ("0S 0E?", "slay", 0),
    "slay a prop":                   ("0S 0E 0k?", "slay", 0),
    "slay one who arrives":          ("0S 0E?@3", "slay", 0),
    "escape with no exit":           ("0S 0E", "escape", 1),
    "escape":                        ("0S 0E 0>", "escape", 0),
    "escort with nothing":           ("0S 0E?", "escort", 2),
    "escort":                        ("0S? 0E 0>", "escort", 0),
    "survive needs nothing":         ("0S 0E", "survive", 0),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "objective", "count"), NEEDS.values(), ids=list(NEEDS))
def test_an_objective_has_what_it_needs(drawing, objective, count):
    assert found(drawing, "objective-missing", objective) == [("error", None)] * count


REACH = {
    "a target up a cliff":           ("0S 0 3E?", "slay", [(2, 0)]),
    "one that can be shot":          ("0B 0 3E?", "slay", []),
    "a prop up a cliff":             ("0S 0E 3k?", "slay", [(2, 0)]),
    "a prop that can be shot":       ("0B 0E 3k?", "slay", []),
    "a prop that cannot break":      ("0S 0E 0w?", "slay", [(2, 0)]),
    "props are no obstacles":        ("0S 0o 0g 0E 0>", "escape", []),
    "a fallen ladder is raised":     ("0S 0E 0l 2>", "escape", []),
    "an exit up a cliff":            ("0S 0E 0 2>", "escape", [(3, 0)]),
    "one of the party is cut off":   ("0A . 0S 0E 0> 0>", "escape", [(0, 0)]),
    "and need not leave":            ("0A . 0S? 0E 0>", "escort", []),
    "one who cannot move":           ("0C? 0S 0E 0>", "escort", [(0, 0)]),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "objective", "tiles"), REACH.values(), ids=list(REACH))
def test_an_objective_can_be_reached(drawing, objective, tiles):
    assert found(drawing, "unreachable-objective", objective) == [("error", tile) for tile in tiles]


def test_an_exit_has_room_for_all_who_must_stand_in_it():
    assert found("0S 0A 0E 0> 0>~", "small-exit", "escape") == [("error", (3, 0))]
    assert found("0S 0A 0E 0> 0>", "small-exit", "escape") == []
    assert found("0S? 0A 0E 0>", "small-exit", "escort") == []
    assert found("0S? 0A?@2 0E 0>", "small-exit", "escort") == [("error", (3, 0))]


# A walker covers two tiles a round under Squad, and one under Dungeon.
EARLIEST = {
    "escape":                 ("0S 0 0 0 0 0> 0E", "escape", {}, 3),
    "under Dungeon":          ("0S 0 0 0 0 0> 0E", "escape", {"rules": RulesName.DUNGEON}, 5),
    "up a dear ledge":        ("0S 0^ 1 1> 1E", "escape", {}, 3),
    "the slowest to escape":  ("0S 0 0 0 0A 0> 0> 0E", "escape", {}, 3),
    "escort one who is late": ("0S 0 0A?@4 0 0 0> 0E", "escort", {}, 5),
    "the first to hold":      ("0A 0 0 0S 0 0 0* 0E", "hold", {"rounds": 2}, 3),
    "scout and come back":    ("0S> 0 0 0 0! 0E", "scout", {}, 4),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "objective", "more", "earliest"), EARLIEST.values(), ids=list(EARLIEST))
def test_a_deadline_leaves_time_for_the_walk(drawing, objective, more, earliest):
    assert found(drawing, "early-deadline", objective, deadline=earliest, **more) == []
    assert found(drawing, "early-deadline", objective, deadline=earliest - 1, **more) == [("warning", None)]


@pytest.mark.parametrize("objective", ["hold", "survive"])
def test_a_deadline_leaves_time_for_the_rounds(objective):
    assert found("0S* 0E", "early-deadline", objective, rounds=5, deadline=5) == []
    assert found("0S* 0E", "early-deadline", objective, rounds=5, deadline=4) == [("error", None)]


def test_an_arrival_comes_before_the_end():
    assert found("0S 0E@4", "late-arrival", deadline=4) == []
    assert found("0S 0E@5", "late-arrival", deadline=4) == [("error", (1, 0))]
    assert found("0S 0E 0k?@5", "late-arrival", "slay", deadline=4) == [("error", (2, 0))]
    assert found("0S> 0E@5", "late-arrival", "escape", deadline=4) == [("warning", (1, 0))]
    assert found("0S 0E@5", "late-arrival", "survive", rounds=4) == [("warning", (1, 0))]


def test_those_who_arrive_must_be_in_reach_but_see_no_start():
    assert found("0S 0E . 0T@3", "unreachable-enemy") == [("warning", (3, 0))]
    assert found("0S 0T@3 0 3 0E", "start-in-sight") == []
    assert found("0S 0E@3", "no-room") == []


RAMPS = {
    "into water":             ("0/ 1~\n 0 1", True),
    "into a scalding pool":   ("0/ 1w 1", True),
    "diagonally into one":    ("0/ 0\n 0 1w", True),
    "beside water":           ("0/ 1~\n 1 1", False),
    "up to a keg":            ("0/ 1k 1", False),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "is_bad"), RAMPS.values(), ids=list(RAMPS))
def test_a_ramp_does_not_end_in_a_pool(drawing, is_bad):
    assert found(drawing, "ramp-into-pool") == [("warning", (0, 0))] * is_bad


def test_a_sea_stacks_lookout_is_the_one_highest_place():
    board = sketch_board("4~! 2! 1/! 1 2 2 1 3+ 3~ 3")
    stack = replace(board, landmark=Landmark(LandmarkKind.SEA_STACK, board.landmark.tiles))
    assert [each.tile for each in check_board(stack) if each.code == "low-lookout"] == [(4, 0), (9, 0)]
    assert [each for each in check_board(board) if each.code == "low-lookout"] == []


PLACE = '{ target = "tile", range = 3, effects = [{ do = "place", prop = "%s" }] }'
ANSWERS = {
    "nothing":           ('{ effects = [{ do = "heal", amount = 1 }] }', False),
    "a hook":            ('{ range = 3, effects = [{ do = "pull" }] }', True),
    "a shell":           (PLACE % "shell_mark", True),
    "smoke":             (PLACE % "smoke", False),
    "a stamp":           ('{ target = "self", area = 1, effects = [{ do = "damage", amount = 1 }] }', False),
    "its own ladder":    ('{ target = "tile", effects = [{ do = "terrain", way = "ladder" }] }', True),
}  # fmt: skip


@pytest.mark.parametrize("ladder", "#l")
@pytest.mark.parametrize(("ability", "answers"), ANSWERS.values(), ids=list(ANSWERS))
def test_what_answers_a_perch_whether_or_not_its_ladder_is_down(ladder, ability, answers):
    pack = pack_of(
        f'[squad]\nunits.foe = {{ like = "fighter", abilities = ["it"] }}\nabilities.it = {ability}'
    )
    units = {"S": "shooter", "E": {"role": "fighter", "type": "foe"}}
    board = sketch_board(f"0E 0S 0{ladder} 2\n 0 0 0 2", units, LADDER, pack=pack)
    perches = [
        each.tile for each in check_board(board) if each.code == "safe-perch" and "Squad" in each.message
    ]
    assert perches == ([] if answers else [(3, 0)])
