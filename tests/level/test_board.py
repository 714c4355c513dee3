import pickle
from dataclasses import FrozenInstanceError

import numpy as np
import pytest
from hypothesis import given, settings

from game.level.board import HOLE, Board
from game.level.grid import in_line, neighbours, squares_apart
from game.terms import LANDMARK_OF, BoardKind
from tests.sketch import sketch_board
from tests.strategies import boards

STANDABLE = {
    "ground":      ("0",  True),
    "the top":     ("4",  True),
    "a ramp":      ("1/", True),
    "a ledge":     ("1^", True),
    "a ladder":    ("1#", True),
    "a hole":      (".",  False),
    "blocked":     ("0~", False),
    "half cover":  ("0-", False),
    "full cover":  ("0+", False),
}  # fmt: skip


@pytest.mark.parametrize(("cell", "standable"), STANDABLE.values(), ids=list(STANDABLE))
def test_what_can_be_stood_on(cell, standable):
    assert sketch_board(cell).standable((0, 0)) is standable


def test_a_tile_has_one_height_and_is_named_by_column_then_row():
    board = sketch_board("0 1 2 \n 3 4 .")
    assert [board.height((x, y)) for y in range(2) for x in range(3)] == [0, 1, 2, 3, 4, HOLE]
    assert (board.columns, board.rows, board.heights[1, 0]) == (3, 2, 3)
    assert type(board.height((0, 0))) is int


def test_a_way_leaves_its_tile_at_its_own_height():
    assert sketch_board("1/ 1= 1^ 1#").heights.tolist() == [[1, 1, 1, 1]]


@pytest.mark.parametrize("tile", [(-1, 0), (0, -1), (2, 0), (0, 2)])
def test_off_the_board_is_a_hole_and_never_the_far_edge(tile):
    board = sketch_board("1 2 \n 3 4")
    assert (board.contains(tile), board.height(tile), board.standable(tile)) == (False, HOLE, False)


def test_unsigned_heights_do_not_wrap_when_subtracted():
    board = Board(np.array([[0, 2]], dtype=np.uint8))
    assert board.heights[0, 0] - board.heights[0, 1] == -2


def test_a_board_cannot_be_changed_even_through_what_it_was_built_from():
    heights, ways = np.zeros((1, 2), dtype=np.int8), {(0, 0): "ramp"}
    board = Board(heights, ways)
    heights[0, 0], ways[0, 0] = 3, "ladder"
    assert (board.height((0, 0)), board.way((0, 0))) == (0, "ramp")
    with pytest.raises(FrozenInstanceError):
        board.title = "Another"


def test_ledges_everywhere_fill_in_only_where_no_way_is_painted():
    board = sketch_board("0 0# 0/", ledges_everywhere=True)
    assert [board.way((x, 0)) for x in range(3)] == ["ledge", "ladder", "ramp"]
    assert board.ways == {(1, 0): "ladder", (2, 0): "ramp"}


SUMMITS = {
    "the top":                  ("0! 2! 4! 4!",  {(2, 0), (3, 0)}),
    "not the rocks on it":      ("0! 4+! 4! 3!", {(2, 0)}),
    "a sea stack's lookout":    ("0! 2! 4~!",    {(1, 0)}),
    "not higher ground nearby": ("0! 2! 3",      {(1, 0)}),
    "nowhere to stand":         ("0 .! 4~!",     set()),
    "no landmark":              ("0 4",          set()),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "summit"), SUMMITS.values(), ids=list(SUMMITS))
def test_the_summit_is_the_landmarks_highest_standable_ground(drawing, summit):
    assert sketch_board(drawing).summit == summit


def test_each_outdoor_biome_has_its_landmark():
    biomes = {
        "tor": ["steppe", "scrub", "highland", "alpine"],
        "mesa": ["canyon", "desert_rim"],
        "sea_stack": ["coast", "brine_shore"],
        "hot_spring": ["salt_flat", "marsh"],
        "fallen_beech": ["forest", "parkland"],
    }
    assert {biome: kind for kind in biomes for biome in biomes[kind]} == LANDMARK_OF


def test_the_four_kinds_of_board():
    assert set(BoardKind) == {"classic", "place", "camp", "big"}


def test_a_tile_has_eight_neighbours_of_which_four_are_straight():
    around = set(neighbours((5, 5)))
    assert len(around) == 8
    assert {squares_apart((5, 5), tile) for tile in around} == {1}
    assert {tile for tile in around if in_line((5, 5), tile)} == {(4, 5), (6, 5), (5, 4), (5, 6)}


@settings(max_examples=25)
@given(boards())
def test_a_board_lists_its_standable_tiles_and_survives_pickling(board):
    copy = pickle.loads(pickle.dumps(board))
    assert (copy.heights.tolist(), copy.ways, copy.covers) == (
        board.heights.tolist(),
        board.ways,
        board.covers,
    )
    assert not copy.heights.flags.writeable
    assert set(copy.standable_tiles()) == set(filter(board.standable, np.ndindex(board.columns, board.rows)))
