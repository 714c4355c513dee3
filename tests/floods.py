"""Costs over a whole board, for bots and baselines. Each is indexed [y, x]."""

from heapq import heappop, heappush

import numpy as np

from game.level.grid import AROUND
from game.rules.geometry.paths import UNREACHABLE


def halves_to(board, steps, goal):
    return _flood(board, steps, goal, backwards=True)


def halves_from(board, steps, start):
    return _flood(board, steps, start, backwards=False)


def _flood(board, steps, source, backwards):
    size, first = board.heights.size, source[1] * board.columns + source[0]
    directions = [(dy * board.columns + dx, steps.leaving((dx, dy)).tobytes()) for dx, dy in AROUND]
    best, frontier = [UNREACHABLE] * size, [(0, first)]
    best[first] = 0
    while frontier:
        spent, index = heappop(frontier)
        if spent > best[index]:
            continue
        for offset, costs in directions:
            other = index - offset if backwards else index + offset
            cost = 0 <= other < size and costs[other if backwards else index]
            if cost and spent + cost < best[other]:
                best[other] = spent + cost
                heappush(frontier, (spent + cost, other))
    return np.array(best, dtype=np.int32).reshape(board.heights.shape)
