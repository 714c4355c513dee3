"""Shortest-path searches, over any graph. Callers say what a node is and what a step costs."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Cost = TypeVar("Cost", bound=float | tuple[float, ...])
Node = TypeVar("Node", bound=Hashable)
Via = TypeVar("Via")

Arrival = tuple[Cost, Node, Via]
"""One way to reach a node: its total cost, the node, and whatever the caller needs to retrace it."""


def dijkstra(
    start: Arrival[Cost, Node, Via],
    onward: Callable[[Cost, Node, Via], Iterable[Arrival[Cost, Node, Via]]],
    still_valid: Callable[[Node, Via], bool] | None = None,
) -> Iterator[Arrival[Cost, Node, Via]]:
    """Yield the cheapest arrival at each node, cheapest first. Equal costs go in the order of their nodes.

    `onward` gives the arrivals one step on from a node, and is called after that node is yielded.
    A caller that changes the graph as it goes passes `still_valid`, to drop arrivals that were queued before.
    """
    frontier = [start]
    best = {start[1]: start[0]}
    done: set[Node] = set()
    while frontier:
        cost, node, via = arrival = heappop(frontier)
        if node in done or (still_valid and not still_valid(node, via)):
            continue
        done.add(node)
        yield arrival
        for step in onward(cost, node, via):
            total, other, _ = step
            # If the best arrival may yet be dropped, the dearer ones are needed too.
            if other not in done and (still_valid or other not in best or total < best[other]):  # type: ignore[operator]
                best[other] = total
                heappush(frontier, step)


def distance_field(
    sources: NDArray[np.intp],
    costs: NDArray[np.float32],
    goals: NDArray[np.intp],
    barred: NDArray[np.intp],
) -> NDArray[np.float32]:
    """Return the cost from every cell to the nearest goal, or infinity.

    `sources` and `costs` give, by [cell, direction], the neighbour that one arrives from and what that costs.
    The AI asks for many whole boards a turn, so this advances a whole wave of cells at once in numpy:
    `dijkstra` gives the same answer, about eight times more slowly.
    """
    away = np.full(len(sources), np.inf, dtype=np.float32)
    away[goals] = 0
    # Nothing improves on a negative distance, so the flood goes round these.
    away[barred] = -1
    front = goals[away[goals] == 0]
    last_index = np.zeros(len(sources), dtype=np.intp)
    while front.size:
        reached, offers = sources[front], costs[front] + away[front, None]
        better = offers < away[reached]
        reached = reached[better]
        np.minimum.at(away, reached, offers[better])
        order = np.arange(reached.size)
        last_index[reached] = order
        front = reached[last_index[reached] == order]
    away[barred] = np.inf
    return away
