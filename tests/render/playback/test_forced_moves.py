"""Throwing a figure off high ground, and pulling one off it."""

from itertools import pairwise
from math import dist

import pytest

from game.render.playback.effects import Line
from tests.render.filming import film_order, staged

ART = """
[squad.abilities.shift]
range = 6
animation = "{animation}"
effects = [{{ do = "{effect}", tiles = {tiles} }}]

[squad.units.mover]
like = "fighter"
abilities = ["shift"]
"""


def moved(drawing, animation, effect, tiles):
    art = ART.format(animation=animation, effect=effect, tiles=tiles)
    return film_order(staged(drawing, {"S": {"type": "mover"}}, art), "S", "shift", None, "T")


@pytest.mark.parametrize(("tiles", "flies"), [(2, False), (3, True)])
def test_a_long_push_is_a_throw_that_clears_the_edge(tiles, flies):
    spots = [still.figure("T").at for still in moved("2S 2T 2 0 0 0A", "lunge", "push", tiles)]
    assert (max(spot.z for spot in spots) > 3) == flies
    assert all(spot.z >= 2 for spot in spots if spot.x < 2.5)
    assert max(dist(*pair) for pair in pairwise(spots)) < 0.35
    assert spots[-1] == (3, 0, 0)


def test_a_spell_that_pulls_holds_its_target_by_a_line_all_the_way_down():
    stills = moved("0S 0 0 2T 2", "cast", "pull", 2)
    falling = [still for still in stills if still.figure("T").step and still.figure("T").at.z < 2]
    assert falling
    for still in falling:
        (line,) = still.showing(Line)
        assert (line.start[:2], line.end[:2]) == ((0, 0), still.figure("T").at[:2])
    assert not stills[-1].showing(Line)
