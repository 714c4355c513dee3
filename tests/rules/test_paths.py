from itertools import pairwise
from random import Random

from hypothesis import assume, given, settings

from game.level.grid import neighbours
from game.rules.geometry.paths import UNREACHABLE, squeezes, step_table
from game.rules.squad.movement import step_price
from tests.floods import halves_from, halves_to
from tests.rules import oracles
from tests.sketch import sketch_board
from tests.strategies import boards, seeds


def steps(board):
    return step_table(board, step_price)


@settings(max_examples=60)
@given(boards())
def test_every_step_costs_what_the_rulebook_says(board):
    table = steps(board)
    for tile in board.standable_tiles():
        for other in neighbours(tile):
            points = oracles.step_cost(board, tile, other)
            assert table.halves(tile, other) == (points and 2 * points)
            assert not (points and squeezes(board, tile, other))


@settings(max_examples=80)
@given(boards(), seeds)
def test_reach_and_the_search_for_one_tile_equal_a_naive_search(board, seed):
    rng, ground = Random(seed), list(board.standable_tiles())
    assume(ground)
    start, *barred = rng.sample(ground, min(3, len(ground)))
    budget = rng.randrange(30)
    costs = oracles.cheapest_costs(board, start, barred)
    routes = steps(board).reach(start, budget, barred)
    assert {tile: route.halves / 2 for tile, route in routes.items()} == {
        tile: cost for tile, cost in costs.items() if 0 < 2 * cost <= budget
    }
    for tile in set(ground) - {start}:
        route = routes.get(tile)
        assert steps(board).cheapest(start, tile, budget, barred) == (route and route.halves)
    for tile, route in routes.items():
        assert route.path[-1] == tile
        assert sum(oracles.step_cost(board, *step) for step in pairwise((start, *route.path))) == costs[tile]
        assert not set(route.path) & set(barred)


@settings(max_examples=30)
@given(boards(max_side=5), seeds)
def test_whole_board_floods_equal_a_naive_search_in_each_direction(board, seed):
    ground = list(board.standable_tiles())
    assume(ground)
    hub, table = Random(seed).choice(ground), steps(board)
    costs = {tile: oracles.cheapest_costs(board, tile) for tile in ground}
    outward, inward = halves_from(board, table, hub), halves_to(board, table, hub)
    for x, y in ground:
        assert outward[y, x] == 2 * costs[hub].get((x, y), UNREACHABLE / 2)
        assert inward[y, x] == 2 * costs[x, y].get(hub, UNREACHABLE / 2)
    assert sorted(table.connected(hub)) == sorted(costs[hub])


def test_a_route_may_end_on_a_stop_but_not_pass_it():
    assert set(steps(sketch_board("0 0 0 0")).reach((0, 0), 12, stops={(2, 0)})) == {(1, 0), (2, 0)}


def test_no_step_wraps_round_the_edge_of_the_board():
    assert steps(sketch_board("0 . 0 \n 0 . 0")).connected((2, 0)) == [(2, 0), (2, 1)]
