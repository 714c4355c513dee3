"""The two shortest-path searches, on graphs small enough to check by eye, and against each other."""

import numpy as np
import pytest

from game.rules.geometry.search import dijkstra, distance_field

ROADS = {"a": {"b": 1, "c": 5, "d": 9}, "b": {"a": 1, "c": 1}, "c": {"d": 1}, "d": {}, "island": {"a": 1}}


def onward(cost, node, _):
    return [(cost + more, other, node) for other, more in ROADS[node].items()]


def test_each_node_comes_once_by_its_cheapest_way():
    assert list(dijkstra((0, "a", ""), onward)) == [(0, "a", ""), (1, "b", "a"), (2, "c", "b"), (3, "d", "c")]


def test_a_dearer_way_is_taken_when_the_cheapest_closes_during_the_search():
    found = []

    def still_valid(node, previous):
        return not (previous == "a" and node == "c" and len(found) > 1)

    def steps(cost, node, _):
        roads = {"a": {"b": 1, "c": 2}, "b": {"c": 5}, "c": {}}
        return [(cost + more, other, node) for other, more in roads[node].items()]

    for arrival in dijkstra((0, "a", ""), steps, still_valid):
        found.append(arrival)
    assert found == [(0, "a", ""), (1, "b", "a"), (6, "c", "b")]


@pytest.mark.parametrize("seed", range(5))
def test_a_distance_field_agrees_with_dijkstra(seed):
    rng = np.random.default_rng(seed)
    sources = rng.integers(0, 60, (60, 3))
    costs = rng.integers(1, 9, (60, 3)).astype(np.float32)
    barred = [1, 2, 3]

    def steps(cost, cell, _):
        ways = zip(sources[cell], costs[cell], strict=True)
        return [(cost + more, other, None) for other, more in ways if other not in barred]

    expected = {cell: cost for cost, cell, _ in dijkstra((0, 0, None), steps)}
    field = distance_field(sources, costs, np.array([0]), np.array(barred))
    assert len(expected) > 30
    assert field.tolist() == [expected.get(cell, np.inf) for cell in range(60)]
