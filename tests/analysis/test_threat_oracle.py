"""The threat map's arrays, against the rules asked one case at a time."""

from itertools import product

import numpy as np
import pytest

from game.analysis.threat.ground import COLLIDES, STOPS, ground_of
from game.analysis.threat.sight_lines import seen_from
from game.analysis.threat.threat_map import ThreatMap
from game.content.effects import Pull, Push
from game.generate.generator import generate
from game.rules.abilities.pushes import Ending, course
from game.rules.geometry.sight import tiles_seen
from game.rules.registry import ruleset
from game.terms import Biome
from tests.analysis.threat_oracle import plain_threat
from tests.forcing import referee_on
from tests.sketch import sketch_board

HILL = """
    3  2T 2  0# 0  0  0-  0
    1/ 2  2+ 2  0  0+ 0   0A
    0  1^ 1  1  0/ 0  .   1
"""
FLAT_TOP = ". 2T 2{} 2 0 0 0A\n. 2 2 2 0 0 0"


def both(referee):
    view = referee.state.truth()
    unit = view.units["A"]
    threat = ThreatMap(referee.rules, view, unit).of("T")
    fast = {
        (x, y): (pytest.approx(threat.chance[y, x]), threat.most[y, x], threat.falls[y, x])
        for y, x in np.argwhere(threat.chance).tolist()
    }
    return fast, plain_threat(referee.rules, view, unit, view.units["T"])


TYPES = [(name, kind) for name in ("squad", "dungeon") for kind in ruleset(name).content.units]


@pytest.mark.parametrize(("name", "kind"), TYPES)
def test_the_map_agrees_with_trying_every_order(name, kind):
    units = {"A": {"role": "fighter", "health": 30}, "T": {"type": kind, "move": 1}}
    fast, plain = both(referee_on(HILL, name, units, faces=[6]))
    assert plain
    assert fast == plain


@pytest.mark.parametrize("kind", ["goblin_archer", "goblin"])
def test_it_agrees_for_a_monster_that_must_escape_a_pin_and_may_jump(kind):
    units = {"A": "fighter", "B": "fighter", "T": {"type": kind, "move": 3, "initiative": 4}}
    fast, plain = both(referee_on("1B 1T 1 0 0 2 0A\n1 1 1 0 0 1 0", "dungeon", units, faces=[6]))
    assert plain
    assert fast == plain


@pytest.mark.parametrize(("prop", "role"), [("o", "fighter"), ("k", "fighter"), ("k", "shooter")])
def test_it_agrees_on_props_that_are_heaved_or_shot(prop, role):
    units = {"A": {"role": "fighter", "health": 30}, "T": {"role": role, "move": 0}}
    fast, plain = both(referee_on(FLAT_TOP.format(prop), "squad", units))
    assert plain[4, 0][0] == 1
    assert fast == plain


@pytest.mark.parametrize("radius", [1, 13])
def test_sight_from_many_tiles_is_sight_from_each(radius):
    board = generate(Biome.HIGHLAND, seed=3)
    tiles = tuple(board.standable_tiles())[::4]
    board = board.with_props(board.obstacles, board.barricades, frozenset(tiles[::9]), board.opaque)
    viewers, cells = seen_from(board, tiles, radius)
    for index, tile in enumerate(tiles):
        seen = {divmod(cell, board.columns)[::-1] for cell in cells[viewers == index].tolist()}
        assert seen == tiles_seen(board, tile, radius)


@pytest.mark.parametrize("force", [Push(tiles=1), Push(tiles=3), Pull(tiles=3)])
def test_many_pushes_end_as_each_does(force):
    board = sketch_board(HILL)
    pairs = list(product(board.standable_tiles(), repeat=2))
    cells = np.array([y * board.columns + x for (x, y), _ in pairs])
    endings = ground_of(board, ruleset("squad")).endings(
        cells, *np.array([each for _, each in pairs]).T, force
    )
    for (start, source), ending in zip(pairs, endings, strict=True):
        path, how, _ = course(board, start, source, force.tiles, isinstance(force, Pull))
        drop = how is Ending.FALLS and board.height((start, *path)[-2]) - board.height(path[-1])
        assert ending == (STOPS if how is Ending.STOPS else COLLIDES + drop)
