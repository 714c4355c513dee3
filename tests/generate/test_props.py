"""Generated ground is worth fighting over: it has props to use, drops to fall down and cover up high."""

from functools import cache

import pytest

from game.generate.generator import generate
from game.generate.shapes import connected_parts
from game.level.grid import AROUND, STRAIGHT, neighbours, squares_apart
from game.terms import Biome, BoardKind
from tests.generate.fairness import side, with_solid_props

OUTDOORS = [biome for biome in Biome if biome != "dungeon"]


@cache
def sample():
    return [generate(biome, kind, seed) for seed, biome in enumerate(OUTDOORS) for kind in BoardKind]


def tiles_of(board, prop):
    return [each.tile for each in board.props if each.type == prop]


def test_every_board_has_a_boulder_and_every_boulder_can_be_heaved_downhill():
    for board in sample():
        field = with_solid_props(board)
        assert tiles_of(board, "boulder")
        for x, y in tiles_of(board, "boulder"):
            assert any(
                field.standable((x - dx, y - dy))
                and any(
                    0 <= board.height((x + far * dx, y + far * dy)) < board.height((x, y)) for far in (1, 2)
                )
                for dx, dy in AROUND
            )


def test_every_board_has_a_keg_near_an_enemy():
    for board in sample():
        enemies = side(board, "enemy")
        assert min(squares_apart(keg, enemy.tile) for keg in tiles_of(board, "keg") for enemy in enemies) <= 2


def test_most_boards_post_an_enemy_over_a_drop_and_many_over_one_of_two_levels():
    def drop(board, tile):
        below = [other for other in neighbours(tile) if board.standable(other) and board.way(other) != "ramp"]
        return max((board.height(tile) - board.height(other) for other in below), default=0)

    deepest = [max(drop(board, enemy.tile) for enemy in side(board, "enemy")) for board in sample()]
    assert sum(levels >= 1 for levels in deepest) >= 0.9 * len(deepest)
    assert sum(levels >= 2 for levels in deepest) >= 0.5 * len(deepest)


def test_high_ground_has_cover():
    covered = []
    for board in sample():
        pieces = {*board.covers, *tiles_of(board, "gabion")}
        for height in (2, 3):
            ground = [
                tile for tile in with_solid_props(board).standable_tiles() if board.height(tile) == height
            ]
            for terrace in (part for part in connected_parts(ground) if len(part) >= 8):
                beside = {other for tile in terrace for other in neighbours(tile, STRAIGHT)}
                covered.append(any(board.height(tile) == height for tile in beside & pieces))
    # A rim of one tile's width has no room for any.
    assert sum(covered) >= 0.95 * len(covered)


@pytest.mark.parametrize("seed", range(4))
def test_a_hot_spring_spills_on_to_its_terraces(seed):
    board = generate("salt_flat", seed=seed, size=40)
    pools = tiles_of(board, "hot_pool")
    assert len(pools) >= 4
    assert all(tile in board.landmark.tiles and 0 < board.height(tile) < 4 for tile in pools)
