import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.analysis.side_view import section
from game.rules.geometry.sight import tiles_seen
from tests.sketch import sketch_board
from tests.strategies import boards

# The first tile that blocks the line from the left end to the right.
OBSTACLES = {
    "open ground":         ("0 0 0 0", None),
    "a wall of two":       ("0 0 2 0", (2, 0)),
    "a step is seen over": ("0 1 0 0", None),
    "full cover":          ("0 0+ 0 0", (1, 0)),
    "half cover":          ("0 0- 0 0", None),
    "over it from a hill": ("4 0 2 0 0 0 0", None),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "tile"), OBSTACLES.values(), ids=list(OBSTACLES))
def test_the_section_shows_where_a_line_is_blocked(drawing, tile):
    board = sketch_board(drawing)
    obstacle = section(board, (0, 0), (board.columns - 1, 0)).obstacle
    assert (obstacle and obstacle.tile) == tile


def test_a_line_that_needs_a_lean_is_drawn_from_the_lean():
    line = section(sketch_board("0 0+ 0 0\n0 0 0 0"), (0, 0), (3, 1))
    assert (line.leans, line.slices[0].tile, line.obstacle) == (True, (0, 1), None)


@given(boards().filter(lambda board: board.standable_mask.any()), st.data())
def test_a_section_is_clear_exactly_when_the_rules_let_a_unit_see(board, data):
    ground = list(board.standable_tiles())
    looker = data.draw(st.sampled_from(ground))
    seen = tiles_seen(board, looker, 20)
    assert {tile for tile in ground if section(board, looker, tile).obstacle is None} == seen & set(ground)
