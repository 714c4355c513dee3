from dataclasses import replace
from math import inf

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.analysis.itinerary import EASY, LEVEL, ON_FOOT
from game.analysis.route_planner import MOST_TURNS, RoutePlanner, _unwound, first_leg
from game.battle.referee.referee import Referee
from game.level.grid import squares_apart
from game.rules.registry import ruleset
from game.terms import Side
from game.ui.battle.hud.forecast.routes import means_icon
from tests.forcing import HighDice, option_for, referee_on, squad_on
from tests.pilot import SHEETS
from tests.strategies import board_views


def planner(referee, name="A"):
    view = referee.state.view(Side.PLAYER)
    return RoutePlanner(referee.rules, view, view.units[name])


def compared(ways):
    return [(way.means, way.turns, round(way.chance, 2)) for way in ways]


HILL = """
    2  2  2  2  2  2  2  4 0T
    0# .  .  .  .  .  1/ 4 4
    0A 0  0  0  0  0  0/ 0 0
"""


def test_a_ladder_and_the_long_way_by_ramps_are_compared():
    referee = squad_on(HILL, {"A": {"move": 2}})
    ways = planner(referee).to((2, 0))
    assert compared(ways) == [(("ladder",), 2, 1), (("ramp",), 3, 1)]
    view = referee.state.view(Side.PLAYER)
    assert [first_leg(referee.rules, view, view.units["A"], way).tile for way in ways] == [(1, 0), (4, 2)]


@pytest.mark.parametrize(
    ("drawing", "perk", "means"),
    [
        ("0A 0 0 0 0 1 1 . 0T", "mountaineer", "free climb"),
        ("3A 3 3 3 3 0 0 . 0T", "soft_landing", "leap"),
    ],
)
def test_a_promotions_way_over_a_wall_is_named_and_set_out_on(drawing, perk, means):
    referee = squad_on(drawing, {"A": {"move": 2, "promotions": frozenset([perk])}})
    (way,) = planner(referee).to((6, 0))
    assert compared([way]) == [((means,), 2, 1)]
    assert SHEETS.has("ui/icons", means_icon(referee.rules.content, means))
    view = referee.state.view(Side.PLAYER)
    assert first_leg(referee.rules, view, view.units["A"], way).tile == (4, 0)


def test_a_wall_is_crossed_by_the_rope_by_levitation_or_at_a_risk():
    caster = {"role": "caster", "rope": True, "initiative": 4, "health": 5, "power": 4, "move": 4}
    referee = referee_on("0A 0 1 1 4 0T", "dungeon", {"A": caster}, faces=[1])
    ways = planner(referee).to((2, 0))
    assert compared(ways) == [(("levitate",), 1, 1), (("rope",), 2, 1), (("climb",), 2, 0.33)]
    assert ways[-1].death == pytest.approx(2 / 3 * 2 / 6)


def test_ground_that_nothing_reaches_has_no_way():
    assert planner(squad_on("0A 0 3 0T")).to((2, 0)) == []


def test_the_referee_walks_a_route_that_is_not_the_cheapest_and_refuses_one_that_is_not_legal():
    referee = squad_on("0A 0 0 4 0T\n0 0 0 4 0")
    view = referee.state.view(Side.PLAYER)
    unit = view.units["A"]
    with pytest.raises(ValueError, match="no longer legal"):
        referee.do(referee.rules.move_along(view, unit, ((2, 1), (2, 0))))
    detour = ((0, 1), (1, 1), (2, 1), (2, 0))
    events = referee.do(referee.rules.move_along(view, unit, detour))
    assert tuple(event.tile for event in events if hasattr(event, "gait")) == detour


@pytest.mark.parametrize("name", ["squad", "dungeon"])
@settings(max_examples=60)
@given(board_views(min_side=4, max_units=1, least_sight=3), st.data())
def test_a_unit_that_follows_a_way_arrives_in_the_turn_and_at_the_odds_promised(name, board, data):
    player, enemy = board.spawns
    slow = replace(player, overrides={"move": 2, "sight": 20})
    board = replace(board, spawns=(slow, enemy), landmark=None, objective="rout")
    referee = Referee(board, ruleset(name), HighDice())
    known = planner(referee, slow.name)
    ways = [way for tile in board.standable_tiles() for way in known.to(tile)]
    ways = [way for way in ways if all(squares_apart(hop.tile, enemy.tile) > 1 for hop in way.hops)]
    assume(ways and "pinned" not in referee.state.units[slow.name].statuses)
    way = data.draw(st.sampled_from(sorted(ways, key=lambda way: -len(way.means))[:20]))

    chance, hops = 1.0, list(way.hops)
    while hops:
        while referee.state.round < hops[0].turn:
            referee.end_turn()
        walked = []
        while hops and hops[0].means in ON_FOOT and hops[0].turn == referee.state.round:
            walked.append(hops.pop(0).tile)
        if walked:
            option = referee.rules.move_along(
                referee.state.truth(), referee.state.units[slow.name], tuple(walked)
            )
        else:
            hop = hops.pop(0)
            option = option_for(referee, slow.name, hop.means, hop.tile)
        chance *= option.chance
        referee.do(option)
    assert (referee.state.units[slow.name].tile, referee.state.round) == (way.goal, way.turns)
    assert chance == pytest.approx(way.chance)


class Exhaustive(RoutePlanner):
    """Searches every tile within five turns, by every set of means."""

    def _found(self, goals):
        climbs = [base | {way} for way in ("ledge", "ladder") for base in (EASY, frozenset({LEVEL}))]
        sets = [EASY, *climbs, ON_FOOT, *(ON_FOOT | {each} for each in self._actions)]
        nothing = np.zeros(self._view.board.heights.shape).tolist()
        trails = (
            self._search(goals, each, MOST_TURNS, nothing, inf, 0)
            for each in (*sets, ON_FOOT.union(self._actions))
        )
        return [_unwound(trail) for trail in trails if trail]


@pytest.mark.parametrize("name", ["squad", "dungeon"])
def test_searching_towards_the_goal_finds_what_searching_everywhere_does(name):
    drawing = """
        2  2  2  1  1^ 0  0  3 0T
        2  0# 2  1/ 0  0  1  3 3
        0  0  2  0  0/ 1  1  0 0
        0A 0B 0  0^ 1  1  2  0 0
    """
    referee = referee_on(drawing, name, {"A": {"move": 2, "initiative": 4}, "B": "caster"}, faces=[6])
    view = referee.state.view(Side.PLAYER)
    quick, slow = (kind(referee.rules, view, view.units["A"]) for kind in (RoutePlanner, Exhaustive))
    found = {
        tile: compared(quick.to(tile)) for tile in view.board.standable_tiles() if not view.unit_at(tile)
    }
    assert found == {tile: compared(slow.to(tile)) for tile in found}
    assert max(map(len, found.values())) > 1
