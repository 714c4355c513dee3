"""Hypothesis strategies for boards of every shape, from one tile up.

A board's size and character are drawn by Hypothesis and its cells by a seeded generator,
which is many times faster than drawing each cell and gives rougher ground.
"""

from dataclasses import replace
from random import Random

import numpy as np
from hypothesis import strategies as st

from game.level.board import HOLE, MAX_HEIGHT, Board, Landmark
from game.level.objects import Layer, PropSpawn, Spawn, Trigger
from game.terms import Cover, LandmarkKind, Objective, Role, Side, Way

seeds = st.integers(0, 2**32)
ROUGHNESS = (0.3, 0.1, 0.6, 1.0)
CLUTTER = (0.15, 0.05, 0.3)
FURNITURE = ("keg", "keg", "keg", "boulder", "boulder", "gabion", "smoke", "hot_pool")


@st.composite
def boards(draw, min_side=1, max_side=9):
    """Draw terrain with heights, holes, ways, pieces and blocked tiles, but no units."""
    rng = Random(draw(seeds))
    columns, rows = (draw(st.integers(min_side, max_side)) for _ in range(2))
    roughness = draw(st.sampled_from(ROUGHNESS))
    return terrain(rng, columns, rows, roughness, clutter=draw(st.sampled_from(CLUTTER)))


def terrain(rng, columns, rows, roughness, clutter):
    tiles = [(x, y) for y in range(rows) for x in range(columns)]

    def some(share):
        return [tile for tile in tiles if rng.random() < share]

    heights = _relief(rng, columns, rows, roughness)
    for x, y in some(clutter / 3):
        heights[y, x] = HOLE
    tiles = [(x, y) for x, y in tiles if heights[y, x] != HOLE]
    return Board(
        heights,
        ways={tile: rng.choice(list(Way)) for tile in some(0.4)},
        covers={tile: rng.choice(list(Cover)) for tile in some(clutter)},
        blocked=frozenset(some(clutter / 3)),
        ledges_everywhere=rng.random() < 0.15,
    )


@st.composite
def board_views(draw, min_side=2, max_side=9, max_units=4, least_sight=1):
    """Draw a board with an objective, its zones, and from 1 to `max_units` units a side."""
    board = draw(boards(min_side, max_side).filter(lambda board: board.standable_mask.sum() >= 2))
    rng = Random(draw(seeds))
    count = draw(st.integers(2, 2 * max_units))
    # Short sight keeps some enemies hidden on boards this small.
    sight = draw(st.sampled_from(({"sight": 2}, {}, {"sight": 4}, {"sight": least_sight})))
    return peopled(rng, board, count, sight)


def peopled(rng, board, count, sight):
    ground, spawns = list(board.standable_tiles()), []
    for number, tile in enumerate(rng.sample(ground, min(len(ground), count))):
        side, role = list(Side)[number % 2], rng.choice([*Role, Role.SHOOTER, Role.SHOOTER])
        spawns.append(Spawn(f"{side} {number // 2 + 1}", side, role, tile, sight))
    return replace(
        board,
        spawns=tuple(spawns),
        objective=rng.choice(list(Objective)),
        landmark=Landmark(LandmarkKind.TOR, _rectangle(rng, board)) if rng.random() < 0.5 else None,
        goal=_rectangle(rng, board),
        exit=_rectangle(rng, board),
        rooms=tuple(_rectangle(rng, board) for _ in range(rng.randrange(3))),
    )


@st.composite
def furnished(draw, boards):
    """Add props, targets, frail units and a wave of arrivals to boards that have units."""
    board = draw(boards)
    return with_furniture(Random(draw(seeds)), board)


def with_furniture(rng, board, kinds=FURNITURE):
    free = sorted(set(board.standable_tiles()) - {spawn.tile for spawn in board.spawns})
    props = [PropSpawn(rng.choice(kinds), tile, rng.random() < 0.1) for tile in free if rng.random() < 0.25]
    spawns = [
        replace(
            spawn, overrides={**spawn.overrides, "health": rng.choice((1, 4, 12))}, target=rng.random() < 0.2
        )
        for spawn in board.spawns
    ]
    # Each side keeps its first unit. A latecomer's tile may be anyone's by then.
    late = [spawn for spawn in spawns[2:] if rng.random() < 0.3]
    return replace(
        board,
        spawns=tuple(spawn for spawn in spawns if spawn not in late),
        props=tuple(props[1:]),
        triggers=(Trigger("Wave", rng.randint(2, 3), show=(0,)),),
        layers=(Layer("Wave", tuple(late), tuple(props[:1])),),
        deadline=rng.choice((None, 6)),
    )


def _relief(rng, columns, rows, roughness):
    """Let each tile follow an earlier neighbour, so that there are plateaus as well as cliffs."""
    heights = np.full((rows, columns), rng.randint(0, MAX_HEIGHT))
    for y, x in np.ndindex(rows, columns):
        earlier = rng.choice((heights[max(0, y - 1), x], heights[y, max(0, x - 1)]))
        rise = rng.choice((-4, -2, -1, -1, 1, 1, 2, 4)) if rng.random() < roughness else 0
        heights[y, x] = min(max(earlier + rise, 0), MAX_HEIGHT)
    return heights


def _rectangle(rng, board):
    left, top = rng.randrange(board.columns), rng.randrange(board.rows)
    cells = ((left + x, top + y) for x, y in np.ndindex(rng.randint(1, 3), rng.randint(1, 3)))
    return frozenset(filter(board.contains, cells))
