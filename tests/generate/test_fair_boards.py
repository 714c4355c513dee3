"""Any biome, kind, seed and size gives a fair board."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.generate.errors import GenerateError
from game.generate.generator import LEAST_SIZE, generate, kinds_of, objectives_of
from game.generate.shapes import grown
from game.level.board import Landmark
from game.level.grid import distance_squared
from game.level.objects import PropSpawn
from game.terms import Biome, BoardKind, Cover, LandmarkKind, Objective, Role, Way
from tests.generate.fairness import faults, side

EVERY_BOARD = [(biome, kind) for biome in Biome for kind in kinds_of(biome)]


@pytest.mark.parametrize(("biome", "kind"), EVERY_BOARD)
def test_the_tightest_board_is_fair(biome, kind):
    board = generate(biome, kind, seed=1, size=LEAST_SIZE[kind])
    assert (board.biome, board.kind, board.heights.shape) == (biome, kind, (LEAST_SIZE[kind],) * 2)
    assert faults(board) == []


@pytest.mark.parametrize("kind", BoardKind)
@pytest.mark.parametrize("objective", Objective)
def test_every_objective_is_fair_wherever_it_is_offered(objective, kind):
    for seed, biome in enumerate(("alpine", "coast", "marsh")):
        if objective in objectives_of(biome, kind):
            board = generate(biome, kind, seed, objective=objective)
            assert (board.objective, faults(board)) == (objective, [])
        else:
            with pytest.raises(GenerateError, match=f"{objective} does not suit"):
                generate(biome, kind, seed, objective=objective)


@pytest.mark.parametrize("biome", ["coast", "brine_shore", "marsh", "salt_flat"])
@pytest.mark.parametrize("seed", range(4, 8))
def test_boards_with_a_sea_stack_or_a_hot_spring_are_fair_to_the_fastest_squad(biome, seed):
    assert faults(generate(biome, seed=seed, size=40, squad=["hound", "pathfinder", "surveyor"] * 2)) == []


@settings(max_examples=50, derandomize=True, deadline=None)
@given(board=st.sampled_from(EVERY_BOARD), seed=st.integers(), extra=st.integers(0, 12))
def test_any_seed_and_size_is_fair(board, seed, extra):
    biome, kind = board
    assert faults(generate(biome, kind, seed, LEAST_SIZE[kind] + extra)) == []


@pytest.mark.parametrize(("biome", "kind"), [("marsh", "big"), ("canyon", "camp"), ("dungeon", "classic")])
def test_a_large_board_is_fair_and_its_first_enemies_are_near(biome, kind):
    board = generate(biome, kind, seed=2, size=96)
    start = board.spawns[0].tile
    assert faults(board) == []
    assert min(distance_squared(start, enemy.tile) for enemy in side(board, "enemy")) <= 24**2


@pytest.mark.parametrize("biome", ["steppe", "canyon", "coast", "marsh", "forest"])
def test_enemies_wait_in_groups(biome):
    enemies = [enemy.tile for enemy in side(generate(biome, seed=3, objective="rout"), "enemy")]
    for tile in enemies:
        assert min(distance_squared(tile, other) for other in enemies if other != tile) <= 8**2
    assert max(distance_squared(one, other) for one in enemies for other in enemies) > 8**2


def without_ways_onto(board, height):
    rise = {Way.RAMP: 1, Way.LEDGE: 1, Way.LADDER: 2}
    return {tile: way for tile, way in board.ways.items() if board.height(tile) + rise[way] != height}


def beside_ways(board):
    return {
        tile
        for foot in board.ways
        for tile in grown([foot]) - {foot}
        if board.height(tile) == board.height(foot)
    }


def with_a_spy(board):
    *others, last = board.spawns
    return (*others, replace(last, tile=board.spawns[0].tile))


DAMAGE = {
    "nobody reaches": lambda board: {"ways": without_ways_onto(board, 4)},
    "lacks two spread ways": lambda board: {"ways": without_ways_onto(board, 3)},
    "has no ramp or ladder": lambda board: {"ways": dict.fromkeys(board.ways, Way.LEDGE)},
    "leads nowhere": lambda board: {"ways": {**board.ways, board.spawns[0].tile: Way.LADDER}},
    "sees the start": lambda board: {"spawns": with_a_spy(board)},
    "no answer": lambda board: {"spawns": tuple(replace(unit, role=Role.BRUTE) for unit in board.spawns)},
    "not big": lambda board: {"kind": BoardKind.CLASSIC},
    "outside the landmark": lambda board: {"landmark": Landmark(LandmarkKind.TOR, board.exit)},
    "not the biome's": lambda board: {"biome": Biome.COAST},
    "nowhere to scout": lambda board: {"exit": frozenset()},
    "starts with an enemy in sight": lambda board: {"spawns": with_a_spy(board)},
    "reveals every enemy": lambda board: {"spawns": with_a_spy(board)[:6] + with_a_spy(board)[-1:]},
    "nobody guards": lambda board: {
        "spawns": [unit for unit in board.spawns if unit.tile not in board.summit]
    },
    "plugs the way": lambda board: {"props": tuple(PropSpawn("boulder", foot) for foot in board.ways)},
    "props cut off": lambda board: {"props": tuple(PropSpawn("boulder", foot) for foot in board.ways)},
    "ends in a pool": lambda board: {"blocked": frozenset(beside_ways(board))},
    "a wave is empty": lambda board: {"layers": (replace(board.layers[0], spawns=()), *board.layers[1:])},
    "no wave": lambda board: {"triggers": (), "layers": ()},
    "cover that it shows": lambda board: {"covers": dict.fromkeys(board.covers, Cover.HALF)},
}


@pytest.mark.parametrize("complaint", DAMAGE)
def test_the_checks_notice_a_damaged_board(complaint):
    board = generate("highland", seed=1, size=40, objective="scout")
    assert complaint in " ".join(faults(replace(board, **DAMAGE[complaint](board))))
