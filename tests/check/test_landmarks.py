from dataclasses import replace

import pytest

from game.check.checks import check_board
from game.level.board import Landmark
from game.terms import Biome, BoardKind, LandmarkKind
from tests.sketch import sketch_board

MESA = """
    0S 0  0  0  0  0  0  0  0
    0  2  2  2  2# 2  2  2  0
    0  2  2  4  4  4  2  2  0
    0# 2  2  4  4  4  2  2  0#
    0  2  2  2  2# 2  2  2  0
    0  0  0  0  0  0  0  0  0
"""


def landmark_board(drawing, kind=LandmarkKind.TOR, biome=Biome.STEPPE, board_kind=BoardKind.BIG):
    """Draw a board that its landmark's rectangle covers."""
    board = sketch_board(drawing, biome=biome, kind=board_kind)
    tiles = frozenset((x, y) for x in range(board.columns) for y in range(board.rows))
    return replace(board, landmark=Landmark(kind, tiles))


def found(board, code):
    return [(finding.level, finding.tile) for finding in check_board(board) if finding.code == code]


def test_a_sound_mesa_has_no_findings():
    assert check_board(landmark_board(MESA, LandmarkKind.MESA, Biome.CANYON)) == []


@pytest.mark.parametrize("kind", [BoardKind.CLASSIC, BoardKind.PLACE, BoardKind.CAMP])
def test_only_a_big_board_reaches_four(kind):
    assert found(landmark_board(MESA, board_kind=kind), "height-four") == [("error", (3, 2))]
    assert found(sketch_board("0 3 3", kind=kind), "height-four") == []


def test_each_peak_outside_the_landmark_is_an_error():
    board = sketch_board("4! 0 4 4 0 4~", kind=BoardKind.BIG)
    assert found(board, "height-four") == [("error", (2, 0)), ("error", (5, 0))]


def test_a_big_board_with_no_landmark_stops_at_three():
    assert found(sketch_board("0 4", kind=BoardKind.BIG), "height-four") == [("error", (1, 0))]


STEPS = {
    "opposite sides":        ("0  0  0  0\n 0/ 1  1  0/\n 0  0  0  0", True),
    "a ramp and a ledge":    ("0  0  0  0\n 0^ 1  1  0/\n 0  0  0  0", True),
    "round a corner":        ("0  0  0  0  0/\n 0/ 1  1  1  1\n 0  0  0  0  0", True),
    "feet two apart":        ("0  0  0\n 0/ 1  0/\n 0  0  0", False),
    "both on one side":      ("0  0/ 0  0  0/ 0\n 0  1  1  1  1  0\n 0  0  0  0  0  0", False),
    "one way":               ("0  0  0  0\n 0/ 1  1  0\n 0  0  0  0", False),
    "no way":                ("0  0  0  0\n 0  1  1  0\n 0  0  0  0", False),
    "a ladder is too long":  ("0  0  0  0\n 0/ 1  1  0#\n 0  0  0  0", False),
    "a piece bars the top":  ("0  0  0  0  0\n 0/ 1  1  1- 0^\n 0  0  0  0  0", False),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "sound"), STEPS.values(), ids=list(STEPS))
def test_a_step_needs_two_spread_ways(drawing, sound):
    assert found(landmark_board(drawing), "landmark-ways") == ([] if sound else [("error", (1, 1))])


def test_ledges_everywhere_are_ways_but_not_for_dungeon_figures():
    board = replace(landmark_board("0 0 0 0\n 0 1 1 0\n 0 0 0 0"), ledges_everywhere=True)
    assert found(board, "landmark-ways") == []
    assert found(board, "landmark-ledges") == [("warning", (1, 1))]


def test_a_mesa_takes_no_ramp():
    board = landmark_board("0/ 1 1 0/", LandmarkKind.MESA, Biome.CANYON)
    assert found(board, "mesa-ways") == [("warning", (0, 0))]


def test_a_sea_stack_needs_no_way_but_a_blocked_top():
    def stack(top):
        return landmark_board(f"1S 1 1 0~ {top} 0~", LandmarkKind.SEA_STACK, Biome.COAST)

    assert check_board(stack("4~")) == []
    assert found(stack("4"), "landmark-top") == [("error", (4, 0))]
    assert found(stack("4"), "landmark-ways") == []


def test_a_big_boards_landmark_should_reach_four():
    assert found(landmark_board("0/ 1 1 0/"), "landmark-top") == [("warning", (1, 0))]


def test_the_landmark_should_be_the_biomes():
    (finding,) = check_board(landmark_board(MESA, LandmarkKind.MESA, Biome.MARSH))
    assert (finding.level, finding.code) == ("warning", "wrong-landmark")
    assert "hot_spring" in finding.message
    assert "canyon or desert_rim" in finding.message
    assert check_board(landmark_board(MESA, LandmarkKind.MESA, Biome.DUNGEON)) == []
