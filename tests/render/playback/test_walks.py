"""The walks of one turn, played together."""

from itertools import pairwise
from math import dist

import pytest

from game.assets import shipped_maps
from game.battle.session import Session
from game.render.playback.effects import Number
from game.render.playback.playback import Playback
from game.rules.model import events as ev
from game.terms import Side
from game.tiled.read.loader import load_board
from tests.render.filming import FRAME, film, staged, when

FIELD = """
0S 0 0 0 0T
0A 0 0 0 0U
0  0 0 0 0V
"""


def walk(name, *tiles):
    return [ev.Stepped(name, *step, ev.Gait.WALK) for step in pairwise(tiles)]


def blow(name, target, tile, *results):
    return [ev.Acted(name, "melee", tile, target), ev.Hurt(target, 1), *results]


def moving(stills, name):
    times = [still.time for still in stills if (figure := still.figure(name)) and figure.step]
    return times[0], times[-1]


T_WALKS, U_WALKS = walk("T", (4, 0), (3, 0), (2, 0), (1, 0)), walk("U", (4, 1), (3, 1), (2, 1), (1, 1))


def test_walks_are_played_together_and_then_each_blow_alone():
    events = [*T_WALKS, *blow("T", "S", (0, 0)), *U_WALKS, *blow("U", "A", (0, 1))]
    stills = film(staged(FIELD), lambda: events)
    first, second = (
        when(stills, lambda still, name=name: any(each.unit == name for each in still.showing(Number)))
        for name in "SA"
    )
    assert moving(stills, "T")[0] < moving(stills, "U")[0] < moving(stills, "T")[1]
    assert moving(stills, "U")[1] < first < second - 0.5
    assert [clip.seen.event for still in stills for clip in still.clips if clip.seen] == events
    assert all(still.figure("U").at.x < 1.5 for still in stills if still.time > first)


@pytest.mark.parametrize(
    "between",
    [
        blow("T", "A", (0, 1), ev.Died("A")),
        [ev.Acted("T", "fog", (2, 2))],
        [ev.Acted("T", "it", (4, 1), "U")],
        [ev.TurnBegan(Side.ENEMY, 2)],
    ],
    ids=["a death beside its way", "an area over its way", "an action on it", "a new turn"],
)
def test_a_walk_waits_for_what_may_have_led_to_it(between):
    stills = film(staged(FIELD), lambda: [*T_WALKS, *between, *U_WALKS])
    assert moving(stills, "U")[0] > moving(stills, "T")[1] + 0.3


def test_one_who_follows_another_through_a_gap_keeps_behind():
    ahead = walk("V", (4, 2), (3, 2), (2, 1), (1, 2), (0, 2))
    stills = film(staged(FIELD), lambda: [*ahead, *U_WALKS])
    assert moving(stills, "U")[0] < moving(stills, "V")[1]
    assert min(dist(still.figure("U").at, still.figure("V").at) for still in stills) > 0.6


def test_walks_too_far_apart_for_one_window_take_turns():
    referee = staged("0S 0 0T " + "0 " * 12 + "0U 0 0A")
    stills = film(referee, lambda: [*walk("T", (2, 0), (1, 0)), *walk("U", (15, 0), (16, 0))])
    assert moving(stills, "U")[0] > moving(stills, "T")[1]


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_in_a_real_battle_nobody_jumps_or_is_shown_where_it_was_not_seen(rules):
    session, most_at_once = Session(load_board(shipped_maps()["ford"]), rules, 0), 0
    for _ in range(4):
        for side in Side:
            if side is Side.ENEMY:
                session.news(Side.PLAYER)
                playback = Playback(session.rules, session.view(Side.PLAYER))
            while option := session.advice():
                session.do(option)
            session.end_turn()
        news = session.news(Side.PLAYER)
        views = [view for seen in news for view in seen[1:]]
        known = {(name, unit.tile) for view in views for name, unit in view.units.items()}
        playback.queue(news)
        told, last = [], {}
        while playback.busy:
            told += [clip.seen for clip in playback.advance(FRAME) if clip.seen]
            figures = [each for each in playback.stage().figures if each.opacity == 1]
            assert {(name, unit.tile) for name, unit in playback.view.units.items()} <= known
            assert [each for each in figures if dist(each.at, last.get(each.name, each.at)) > 0.7] == []
            last = {each.name: each.at for each in figures}
            most_at_once = max(most_at_once, sum(bool(each.step) for each in figures))
        assert told == news
        assert playback.view == news[-1].after
    assert most_at_once > 1
