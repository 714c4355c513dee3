from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.geometry.sight import tiles_seen
from tests.rules import oracles
from tests.sketch import sketch_board
from tests.strategies import boards, seeds

LINES = {
    "open ground":                       ("0S 0  0  0T", True),
    "over a rise of 1":                  ("0S 1  0T",    True),
    "not over a rise of 2":              ("0S 2  0T",    False),
    "a top that only grazes the line":   ("0S 2  2T",    True),
    "the line's lowest point counts":    ("0S 2  1T",    False),
    "back from a brink, seen from afar": ("0S 0  2  2T", True),
    "back from a brink, from its foot":  ("0S 2  2  2T", False),
    "down the tallest cliff":            ("4S 0T",       True),
    "half cover never blocks":           ("0S 1- 0T",    True),
    "full cover blocks":                 ("0S 0+ 0T",    False),
    "full cover adds no less than 2":    ("0S 0+ 1T",    False),
    "full cover adds no more than 2":    ("0S 0+ 2T",    True),
    "full cover stands on its tile":     ("2S 2+ 2T",    False),
    "over full cover in a dip":          ("1S 0+ 1T",    True),
    "over a hole":                       ("0S .  0T",    True),
    "over a blocked tile":               ("0S 0~ 0T",    True),
    "between two corners":               ("0S 4 \n 4 0T", True),
    "clipping a tile":                   ("0S 0 0 \n 0 2 0T", False),
}  # fmt: skip

LEANS = {
    "around full cover":            ("0  0  0 0 0 0 \n 0S 0+ 2 0 0 0T", True),
    "to the other hand":            ("0S 0+ 2 0 0 0T \n 0 0 0 0 0 0",   True),
    "not around half cover":        ("0  0  0 0 0 0 \n 0S 0- 2 0 0 0T", False),
    "not around rock":              ("0  0  0 0 0 0 \n 0S 2  2 0 0 0T", False),
    "not around a higher piece":    ("0  0  0 0 0 0 \n 0S 1+ 2 0 0 0T", False),
    "not onto another height":      ("1  0  0 0 0 0 \n 0S 0+ 2 0 0 0T", False),
    "not onto a blocked tile":      ("0~ 0  0 0 0 0 \n 0S 0+ 2 0 0 0T", False),
    "not over a hole":              (".  0  0 0 0 0 \n 0S 0+ 2 0 0 0T", False),
    "not from a tile further back": ("0  0  0 0 0 0 \n 0S 0 0+ 0 0 0T", False),
    "both at once":                 ("0  0  0 0  0 \n 0S 0+ 4 0+ 0T",   True),
}  # fmt: skip


@pytest.mark.parametrize(("walls", "seen"), [(2, False), (0, True)])
def test_a_door_hides_as_much_as_the_wall_that_it_stands_in(walls, seen):
    board = sketch_board(f"2 0 {walls}+ 0 2 \n 2 0 0 0 2 \n 2 0 {walls}+ 0 2")
    door = frozenset({(2, 1)})
    assert ((4, 1) in tiles_seen(board.with_props(door, frozenset(), frozenset(), door), (0, 1), 9)) == seen


def ends(drawing):
    board = sketch_board(drawing)
    return board, *(spawn.tile for spawn in board.spawns)


@pytest.mark.parametrize(("drawing", "clear"), (LINES | LEANS).values(), ids=list(LINES | LEANS))
def test_a_line_is_clear_or_blocked_from_both_ends(drawing, clear):
    board, a, b = ends(drawing)
    assert (b in tiles_seen(board, a, 10)) is clear
    assert (a in tiles_seen(board, b, 10)) is clear
    assert oracles.sees(board, a, b, 10) is clear


def test_range_is_a_flat_circle_that_includes_its_rim():
    board = sketch_board("4 0 0 0 0 0 0 \n" + "0 0 0 0 0 0 0 \n" * 6)
    assert tiles_seen(board, (0, 0), 5) == {(x, y) for x in range(7) for y in range(7) if x * x + y * y <= 25}


def test_leaning_neither_adds_to_range_nor_takes_from_it():
    board, a, b = ends("0 0 0 0 0 0 \n 0S 0+ 0 0 0 0T")
    assert b in tiles_seen(board, a, 5)
    board, a, b = ends("0S 0+ 0 0 0 0 \n 0 0 0 0 0 0T")
    assert b not in tiles_seen(board, a, 5)


def test_a_unit_at_the_rim_of_range_is_seen_where_it_leans_beyond_it():
    for rise, piece, seen in [(3, "0+", True), (3, "0-", False), (4, "0+", False)]:
        board, a, b = ends(f"3S {rise} 0T 0 \n 0 0 {piece} 0")
        assert (b in tiles_seen(board, a, 2)) is seen


@pytest.mark.parametrize("sight_range", [0, 1, 500])
def test_a_unit_sees_its_own_tile_on_a_board_of_one(sight_range):
    assert tiles_seen(sketch_board("3"), (0, 0), sight_range) == {(0, 0)}


@settings(max_examples=120)
@given(boards(max_side=14), st.integers(0, 14), seeds)
def test_sight_equals_exact_geometry(board, sight_range, seed):
    ground = list(board.standable_tiles())
    for origin in Random(seed).sample(ground, min(2, len(ground))):
        seen = tiles_seen(board, origin, sight_range)
        assert all(board.height(tile) >= 0 for tile in seen)
        assert seen & set(ground) == {
            tile for tile in ground if oracles.sees(board, origin, tile, sight_range)
        }


@settings(max_examples=40)
@given(boards(), st.integers(1, 12))
def test_sight_is_symmetric_at_one_range(board, sight_range):
    seen = {tile: tiles_seen(board, tile, sight_range) for tile in board.standable_tiles()}
    assert [(a, b) for a, b in combinations(seen, 2) if (a in seen[b]) != (b in seen[a])] == []


@settings(max_examples=20)
@given(boards(max_side=6))
def test_cached_sight_equals_fresh_sight(board):
    # The same ground without its pieces would share a cache that was keyed too loosely.
    bare = replace(board, covers={})
    questions = [
        (b, tile, reach) for tile in board.standable_tiles() for b in (board, bare) for reach in (2, 6)
    ]
    first = [tiles_seen(*question) for question in questions]
    assert [tiles_seen(*question) for question in questions] == first
    copies = {board: replace(board), bare: replace(bare)}
    assert [tiles_seen.__wrapped__(copies[b], tile, reach) for b, tile, reach in questions] == first
