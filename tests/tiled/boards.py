"""A Hypothesis strategy for boards that use everything a map can hold."""

from dataclasses import replace
from random import Random

from hypothesis import strategies as st

from game.level.board import HOLE
from game.level.looks import Looks
from game.level.objects import Layer, PropSpawn, Trigger
from game.level.scenery import scenery
from game.terms import Biome, BoardKind, Objective, RulesName, Way
from tests.strategies import board_views, seeds

HOSTILE = [
    "<b>&amp;</b>",
    "\"' ]]> <!--",
    "{0} %s \\n",
    "\u9ad8\u5730 \u062a\u0644 \U0001f3d4",
    "two\nlines\tand a tab",
    "none",
]
letters = st.characters(exclude_categories=("Cc", "Cs", "Cn"))
texts = st.sampled_from(HOSTILE) | st.text(letters, min_size=1, max_size=8).map(str.strip).filter(bool)


def scattered_props(rng, board, spawns):
    free = set(board.standable_tiles()) - {spawn.tile for spawn in spawns}
    # A snare has no tile in the tileset.
    kinds = ("boulder", "keg", "hot_pool", "snare")
    return tuple(
        PropSpawn(rng.choice(kinds), tile, rng.random() < 0.3) for tile in sorted(free) if rng.random() < 0.15
    )


@st.composite
def dressed_boards(draw):
    board = draw(board_views(max_side=7))
    rng = Random(draw(seeds))
    tiles = [(x, y) for y in range(board.rows) for x in range(board.columns) if board.height((x, y)) != HOLE]
    ways = {tile: way for tile, way in board.ways.items() if tile not in board.covers}
    looks = Looks(
        grounds={tile: rng.choice(list(scenery().grounds)) for tile in tiles if rng.random() < 0.7},
        pieces={tile: rng.choice(list(scenery().pieces)) for tile in tiles if rng.random() < 0.3},
        stairs=frozenset(tile for tile, way in ways.items() if way is Way.RAMP and rng.random() < 0.5),
    )
    names = draw(st.lists(texts, min_size=len(board.spawns), max_size=len(board.spawns), unique=True))
    # An infinite map is cropped, so only a board that is painted to its edges can be one.
    painted = board.heights != HOLE
    fills_its_box = all(edge.any() for edge in (painted[0], painted[-1], painted[:, 0], painted[:, -1]))
    items = ({}, {"rope": True}, {"rope": False})
    spawns = [
        replace(spawn, name=name, items=rng.choice(items), target=rng.random() < 0.3)
        for spawn, name in zip(board.spawns, names, strict=True)
    ]
    late = [spawns.pop() for _ in range(rng.randint(0, len(spawns) // 2))]
    return replace(
        board,
        ways=ways,
        looks=looks,
        spawns=tuple(spawns),
        props=scattered_props(rng, board, spawns),
        triggers=tuple(
            Trigger(draw(st.just("") | texts), rng.randint(1, 4), show=(number,))
            for number in range(len(late))
        ),
        layers=tuple(
            Layer(f"wave {number}", (spawn,), scattered_props(rng, board, [spawn]))
            for number, spawn in enumerate(late)
        ),
        rounds=rng.choice((None, 1, 1000)),
        deadline=rng.choice((None, 12)),
        explore=rng.random() < 0.5,
        objective=rng.choice(list(Objective)),
        exit=frozenset(tile for tile in tiles if rng.random() < 0.4),
        title=draw(texts),
        briefing=draw(st.just("") | texts),
        kind=rng.choice(list(BoardKind)),
        biome=rng.choice(list(Biome)),
        rules=rng.choice(list(RulesName)),
        origin=(rng.randint(-99, 99), rng.randint(-99, 99))
        if fills_its_box and rng.random() < 0.3
        else (0, 0),
    )
