"""A seed always gives the same board, and another seed gives another."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.generate.generator import generate
from game.generate.rng import Rng
from game.level.grid import STRAIGHT, neighbours


def test_the_stream_is_pinned_for_every_platform():
    rng = Rng("pinned")
    assert [rng.whole(0, 999) for _ in range(4)] == [694, 347, 411, 192]
    assert rng.noise(3)((-4, 7)) == 0.6060941969171585


@pytest.mark.parametrize("biome", ["marsh", "dungeon"])
def test_processes_with_other_hash_seeds_write_the_same_bytes(biome, tmp_path):
    for run in "12":
        subprocess.run(
            [sys.executable, "-m", "game", "generate", "--biome", biome, "-o", tmp_path / f"{run}.tmx"],
            env=os.environ | {"PYTHONHASHSEED": run},
            cwd=Path(__file__).parents[2],
            check=True,
        )
    assert (tmp_path / "1.tmx").read_bytes() == (tmp_path / "2.tmx").read_bytes()


@pytest.mark.parametrize("biome", ["steppe", "canyon", "coast", "marsh", "forest"])
def test_a_landmark_varies_with_the_seed_in_outline_and_size(biome):
    outlines = []
    for seed in range(3):
        board = generate(biome, seed=seed, size=40)
        left, top = min(board.landmark.tiles)
        outlines.append(
            frozenset((x - left, y - top) for x, y in board.landmark.tiles if board.height((x, y)))
        )
    assert len(set(outlines)) == 3
    assert len({len(outline) for outline in outlines}) > 1


def tiles_of(board, ground):
    return {tile for tile in board.landmark.tiles if board.looks.grounds[tile] == ground}


@pytest.mark.parametrize("seed", range(2))
class TestEachLandmarkIsItself:
    def test_a_tor_is_crowned_with_stacks(self, seed):
        board = generate("alpine", seed=seed, size=40)
        crown = [tile for tile, piece in board.looks.pieces.items() if piece == "tor_stack"]
        assert sum(board.height(tile) == 4 for tile in crown) >= 3
        assert len(board.summit) >= 6

    def test_a_sea_stack_stands_in_the_sea_apart_from_the_land(self, seed):
        board = generate("coast", seed=seed, size=40)
        stack = {tile for tile in board.landmark.tiles & board.blocked if board.height(tile) > 0}
        assert max(map(board.height, stack)) == 4
        around = {other for tile in stack for other in neighbours(tile)} - stack
        assert {board.looks.grounds[tile] for tile in around} == {"sea"}

    def test_a_hot_spring_has_a_pool_on_top_inside_a_rim(self, seed):
        board = generate("salt_flat", seed=seed, size=40)
        pool = {tile for tile in tiles_of(board, "spring") if board.height(tile) == 4}
        rim = {other for tile in pool for other in neighbours(tile, STRAIGHT)} - pool
        assert len(pool) >= 4
        assert rim <= board.summit

    def test_a_beech_lies_one_level_over_its_rise(self, seed):
        board = generate("parkland", seed=seed, size=40)
        trunk, plate = tiles_of(board, "bark"), tiles_of(board, "roots")
        beside = {other for tile in trunk for other in neighbours(tile, STRAIGHT)} - trunk - plate
        assert [{board.height(tile) for tile in part} for part in (beside, trunk, plate)] == [{2}, {3}, {4}]
