"""Props that act on whoever comes on to them, and smoke."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings

from game.rules.geometry.sight import tiles_seen
from game.rules.model.events import Checked, Interrupted, Trapped
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import MISS, of_kind
from tests.rules import oracles
from tests.rules.abilities.arena import yard
from tests.strategies import boards, seeds

PUSH = 'range = 9\neffects = [{ do = "push", tiles = 2 }]'
LAY = 'target = "tile"\nrange = 9\nends_turn = false\neffects = [{ do = "place", prop = "trap" }]'

# S walks to column 4. Then: where it ends, what it takes, and how many props are left.
WALKS = {
    "a trap stops it and is spent": ("0S 0t 0t 0 0 . 0T",  1, 2, 1),
    "thorns only hurt":             ("0S 0x 0x 0 0 . 0T",  4, 6, 2),
    "both on one tile":             ("0S 0tx 0 0 0 . 0T",  1, 5, 1),
    "a pool is safe to cross":      ("0S 0w 0w 0 0 . 0T",  4, 0, 2),
    "leaving a trap is free":       ("0St 0 0 0 0 . 0T",   4, 0, 1),
}  # fmt: skip


@under_both_rules
@pytest.mark.parametrize(("drawing", "column", "damage", "props"), WALKS.values(), ids=list(WALKS))
def test_a_walk_over_props(rules, drawing, column, damage, props):
    arena = yard(drawing, rules=rules)
    arena.do((4, 0), action="move")
    assert (arena["S"].tile[0], arena.damage().get("S", 0), len(arena.props())) == (column, damage, props)


def test_a_trap_for_enemies_spares_the_side_that_laid_it():
    arena = yard("0S 0 0 0 0T\n0 . . . .", LAY)
    arena.do((1, 0))
    arena.do((2, 0), action="move")
    arena.next_round()
    arena.do((0, 1), action="move")
    arena.end_turn()
    arena.do((0, 0), "T", "move")
    assert (arena.damage(), arena["T"].tile) == ({"T": 2}, (1, 0))


def test_one_who_is_halted_on_a_friends_tile_goes_back_along_its_path():
    arena = yard("0S 0 0A 0Bt 0 . 0T\n3 3 3 3 3 . 0")
    arena.do((4, 0), action="move")
    assert arena["S"].tile == (1, 0)


def test_one_who_is_halted_still_draws_overwatch():
    arena = yard("0S 0t 0 0 0T")
    arena.end_turn()
    arena.do(name="T", action="overwatch")
    arena.end_turn()
    assert of_kind(arena.do((2, 0), action="move", dice=[MISS]), Checked)
    assert arena["S"].tile == (1, 0)


def test_one_who_is_halted_does_not_find_the_hidden_enemy_on_the_next_tile():
    arena = yard("0S 0 0t 0T 0", S={"sight": 0})
    assert not of_kind(arena.do((4, 0), action="move"), Interrupted)
    assert not arena["T"].statuses


@under_both_rules
@pytest.mark.parametrize(
    ("drawing", "damage"),
    [("0S 0T 0 0w", 3), ("0S 0T 0 0x", 3), ("0S 0T 0x 0", 0), ("0S 0Tw 1", 1), ("0S 0T 0 0wx", 6)],
    ids=["a pool", "thorns", "sliding over", "staying put", "both"],
)
def test_a_push_sets_off_what_lies_where_it_ends(rules, drawing, damage):
    arena = yard(drawing, PUSH, rules=rules)
    foreseen = arena.forecast("T").prospects.get("T")
    arena.do("T")
    assert arena.damage().get("T", 0) == (foreseen.expected if foreseen else 0) == damage


@under_both_rules
def test_a_pool_scalds_once_as_each_of_its_bathers_own_turns_ends(rules):
    arena = yard("0Sww 0 0Tw", rules=rules)
    arena.end_turn()
    assert arena.damage() == {"S": 3}
    arena.end_turn()
    assert arena.damage() == {"S": 3, "T": 3}


def test_stepping_back_into_a_pool_scalds_only_as_the_turn_ends():
    arena = yard("0w 0S 0T", 'effects = [{ do = "step_back" }]')
    arena.do("T")
    assert arena.damage() == {}
    arena.end_turn()
    assert arena.damage() == {"S": 3}


@pytest.mark.parametrize(
    ("drawing", "action", "dice"),
    [("1A 0x", "jump", [6]), ("0A 1x", "climb", [6]), ("0A 1x", "rope", []), ("0A 3x", "levitate", [])],
)
def test_every_way_over_a_wall_springs_a_trap(drawing, action, dice):
    arena = yard(f"{drawing} . 0T", rules="dungeon", users="", A={"role": "caster", "initiative": 6})
    assert of_kind(arena.do((1, 0), "A", action, dice), Trapped)


SMOKE = {
    "on the level it blocks":      ("0S 0 0s 0 0T", False),
    "from above it is seen over":  ("1S 0 0s 0 0T", True),
    "smoke below them both":       ("1S 0 0s 0 1T", True),
    "on their own high level":     ("2S 2 2s 0 2T", False),
    "on a rise between them":      ("0S 0 1s 0 0T", False),
    "one at its edge is seen":     ("0S 0 0 0 0Ts", True),
    "one deep in it is not":       ("0S 0 0 0s 0Ts", False),
}  # fmt: skip


@under_both_rules
@pytest.mark.parametrize(("drawing", "seen"), SMOKE.values(), ids=list(SMOKE))
def test_smoke_hides_both_ways(rules, drawing, seen):
    state = yard(drawing, rules=rules).referee.state
    assert [state.knows(side, name) for side, name in (("player", "T"), ("enemy", "S"))] == [seen, seen]


def test_smoke_hides_as_it_is_thrown_and_shows_as_it_clears():
    arena = yard("0S 0 0 0T", LAY.replace("trap", "smoke"))
    known = []
    arena.do((1, 0))
    for _ in range(3):
        known.append(arena.referee.state.knows("player", "T"))
        arena.next_round()
    assert known == [False, False, True]


@settings(max_examples=25)
@given(boards(min_side=3, max_side=6), seeds)
def test_lines_through_smoke_agree_both_ways_and_with_the_slow_method(board, seed):
    rng, tiles = Random(seed), list(board.standable_tiles())
    board = replace(board, smoke=frozenset(tile for tile in tiles if rng.random() < 0.3))
    for a, b in combinations(tiles, 2):
        assert (
            (b in tiles_seen(board, a, 9)) == (a in tiles_seen(board, b, 9)) == oracles.sees(board, a, b, 9)
        )
