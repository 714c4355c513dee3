from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings

from game.level.board import Board
from game.level.grid import distance_squared
from game.level.objects import Spawn
from game.rules.default_forces import with_default_forces
from game.rules.registry import ruleset
from game.terms import Role, Side
from tests.battle.referee.random_play import start, under_both_rules
from tests.rules import oracles
from tests.sketch import sketch_board
from tests.strategies import boards


def forces(board, rules="squad"):
    spawns = with_default_forces(board, ruleset(rules))
    return [[spawn for spawn in spawns if spawn.side is side] for side in Side]


def gap(player, enemy):
    return min(distance_squared(a.tile, b.tile) for a in player for b in enemy) ** 0.5


def test_a_map_with_units_on_both_sides_gets_no_more():
    board = sketch_board("0S 0 0 0 0 0T")
    assert with_default_forces(board, ruleset("squad")) == board.spawns


@under_both_rules
def test_two_default_forces_start_far_apart_and_the_enemy_has_a_ranged_answer(rules):
    player, enemy = forces(Board(np.zeros((20, 20))), rules)
    assert (len(player), len(enemy)) == (4, 4)
    assert gap(player, enemy) > 19
    assert any(unit.profile.ranged for unit in ruleset(rules).recruit(enemy))


@pytest.mark.parametrize("letter", "ST")
def test_only_the_side_without_units_gets_a_force_and_at_the_far_end(letter):
    board = sketch_board(f"0{letter}" + " 0" * 19)
    own, *added = with_default_forces(board, ruleset("squad"))
    assert own == board.spawns[0]
    assert {(spawn.side, spawn.tile[0]) for spawn in added} == {(own.side.opponent, x) for x in range(16, 20)}


@under_both_rules
def test_on_a_huge_board_the_sides_can_meet_before_it_is_a_draw(rules):
    assert 20 < gap(*forces(Board(np.zeros((256, 256))), rules)) < 60


def test_on_a_split_board_both_forces_take_the_larger_part():
    player, enemy = forces(sketch_board("0 0 0 . 0 0 0 0 0 0 0 0 0 4 4"))
    assert (len(player), len(enemy)) == (4, 4)
    assert {spawn.tile[0] for spawn in player + enemy} <= set(range(4, 13))


def test_a_default_force_can_walk_to_the_maps_own_units():
    _, enemy = forces(sketch_board("0S 0 0 0 0 0 . 0 0 0 0 0 0 0 0"))
    assert {spawn.tile[0] for spawn in enemy} == {2, 3, 4, 5}


@pytest.mark.parametrize("perch", ["4S", "4S 4", "4 4S 4 4"])
def test_a_unit_on_a_perch_too_small_to_share_faces_a_whole_force_from_afar(perch):
    player, enemy = forces(sketch_board(perch + " 0" * 15))
    assert len(enemy) == 4
    assert gap(player, enemy) > 10


def test_a_default_name_gives_way_to_the_maps_own():
    name = forces(Board(np.zeros((3, 3))))[1][0].name
    board = Board(np.zeros((3, 3)), spawns=(Spawn(name, Side.PLAYER, Role.FIGHTER, (0, 0)),))
    names = [spawn.name for spawn in with_default_forces(board, ruleset("squad"))]
    assert (names[0], len(set(names))) == (name, 5)


@under_both_rules
@pytest.mark.parametrize(("drawing", "units", "winner"), [
    ("0 0 \n 0 0", 4, None), ("0 0", 2, None), ("0 . 4", 2, None), ("0", 1, "player"), ("0T", 1, "enemy"),
    ("0~ 0+ .", 0, "draw"),
])  # fmt: skip
def test_a_board_with_too_little_ground_still_starts(rules, drawing, units, winner):
    state = start(sketch_board(drawing), rules, seed=0).state
    assert (len(state.units), state.winner) == (units, winner)


@settings(max_examples=60)
@given(boards())
def test_default_forces_stand_on_tiles_of_their_own_and_can_meet_where_there_is_room(board):
    player, enemy = forces(board)
    tiles = Counter(spawn.tile for spawn in player + enemy)
    assert all(board.standable(tile) and count == 1 for tile, count in tiles.items())
    assert len(player) - len(enemy) in (0, 1)
    assert bool(enemy) == (board.standable_mask.sum() >= 2)
    if any(len(oracles.cheapest_costs(board, tile)) >= 8 for tile in board.standable_tiles()):
        assert len(tiles) == 8
        assert tiles.keys() <= oracles.cheapest_costs(board, player[0].tile).keys()
