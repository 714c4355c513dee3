"""Props' events, the downed, arrivals and facing, as they are played."""

from itertools import pairwise
from math import dist

import pytest
from msgspec.structs import replace

from game.battle.seen_events import witnessed
from game.render.playback.effects import DECORATIONS, Burst, FloatingText, Line, Missile, Number, Ring, Shards
from game.render.playback.event_clips import clips_for
from game.render.playback.playback import INSTANT, Playback
from game.render.stage import Pose
from game.rules.model import events as ev
from game.terms import Side
from tests.forcing import order
from tests.render.filming import FRAME, cues, film, film_order, staged, when

CHAIN = """
3S 3o 2/ 2  1  1  1k 1T 0
3  3  2  2  1  1  1U 1  0
3  3  2  2  1  1  1  1  0
"""
HEAVE = ("S", "heave", (1, 0))


def track(stills):
    """Return where the first prop is in each frame."""
    number = stills[0].stage.props[0].id
    return [prop.at for still in stills for prop in still.stage.props if prop.id == number]


def test_a_chain_is_cause_then_effect_and_does_not_drag():
    stills = film_order(staged(CHAIN), *HEAVE)
    arrives = when(stills, lambda still: still.stage.props[0].at.x >= 5)
    blows_up = when(stills, lambda still: any(each.name == "explosion" for each in still.showing(Burst)))
    thrown = when(stills, lambda still: still.figure("T").at.x > 7)
    assert arrives < blows_up < thrown < blows_up + 0.4
    assert stills[-1].figure("T").at == (8, 0, 0)
    assert stills[-1].time < 3.5


def test_a_blast_throws_everyone_at_once_and_each_event_is_still_told_in_order():
    referee = staged(CHAIN)
    before, first = referee.state, len(referee.events)
    stills = film_order(referee, *HEAVE)
    assert when(stills, lambda it: it.figure("T").step) == when(stills, lambda it: it.figure("U").step)
    told = [clip.seen.event for still in stills for clip in still.clips if clip.seen]
    assert told == [seen.event for seen in witnessed(before, referee.events[first:], Side.PLAYER)[0]]
    assert {each.name: each.at[:2] for each in stills[-1].stage.figures} == {
        name: unit.tile for name, unit in referee.state.units.items()
    }


def test_a_boulder_follows_the_ground_down_and_gathers_speed():
    stills = film_order(staged("2S 2o 2 1/ 0/ 0 0 0 0\n2 2 2 1 0 0 0 0 0T"), *HEAVE)
    spots = track(stills)
    assert all(after.z <= before.z and dist(before, after) < 0.3 for before, after in pairwise(spots))
    assert all(spot.z == pytest.approx(4.5 - spot.x) for spot in spots if 2.5 < spot.x < 4.5)
    assert sum(1 < spot.x < 2 for spot in spots) > 1.4 * sum(5 < spot.x < 6 for spot in spots)
    assert "rumble" in dict(map(reversed, cues(stills)))
    assert [clip.focus for still in stills for clip in still.clips if clip.focus][-1][-1][:2] == spots[-1][:2]


def test_a_prop_clears_a_cliffs_edge_before_it_drops():
    spots = track(film_order(staged("3S 3k 3 0 0 0T"), *HEAVE))
    assert all(spot.z == 3 for spot in spots if spot.x < 2.5)
    assert any(0.5 < spot.z < 2.5 for spot in spots)


def test_a_boulder_shatters_once_as_it_strikes():
    stills = film_order(staged("0S 0o 0 0T"), *HEAVE)
    struck = when(stills, lambda still: still.figure("T").flash)
    assert (
        when(stills, lambda still: still.showing(Shards))
        == when(stills, lambda it: not it.stage.props)
        == struck
    )
    assert [cue for _, cue in cues(stills)].count("crush") == 1


def test_nine_puffs_of_smoke_grow_as_one():
    stills = film_order(staged("0S 0 0 0 0T\n0 0 0 0 0\n0 0 0 0 0"), "S", "fog", (2, 1))
    grown = [[prop.size for prop in still.stage.props] for still in stills if still.stage.props]
    assert all(sizes == sizes[:1] * 9 for sizes in grown)
    assert len(grown) * FRAME < 0.6
    sizes = [still.stage.props[0].size for still in stills if still.stage.props]
    assert sizes == sorted(sizes)
    assert sizes[0] < 0.5 < sizes[-1]


def test_a_marked_shell_whistles_down_and_bursts_with_its_sound():
    referee = staged("0S 0 0 0 0T")
    order(referee, "S", "mark", (3, 0))
    referee.end_turn()
    stills = film(referee, referee.end_turn)
    [whistle] = [time for time, cue in cues(stills) if cue == "shell"]
    assert when(stills, lambda still: still.showing(Missile)) == whistle
    assert when(stills, lambda still: still.showing(Burst)) == pytest.approx(whistle + 0.48, abs=FRAME)
    keg = next(
        burst
        for still in film_order(staged("1S 1k 0 0T"), *HEAVE)
        for burst in still.showing(Burst)
        if burst.name == "explosion"
    )
    assert stills[-1].showing(Burst)[0].size > 1.4 * keg.size


def test_a_trap_is_named_before_it_hurts_and_its_words_do_not_overlap():
    stills = film_order(staged("0S 0n 0 0 0T"), "S", "move", (2, 0))
    words = stills[-1].showing(FloatingText)
    assert [(word.text, word.row) for word in words] == [("Prick", 1), ("-2", 0), ("Halted", 0)]
    assert [isinstance(word, Number) for word in words] == [False, True, False]
    assert not stills[-1].stage.props


def test_a_hauled_line_stays_on_its_target():
    stills = film_order(staged("0S 0 0 0T"), "S", "hook", (3, 0))
    moving = [still for still in stills if still.figure("T").step]
    assert moving
    assert all(still.showing(Line)[0].end[:2] == still.figure("T").at[:2] for still in moving)
    assert not stills[-1].showing(Line)


DOWNING = [ev.Hurt("S", 10), ev.Downed("S", 4)]


def test_the_downed_lie_with_their_ring_and_get_up_when_revived():
    lying = film(staged("0S 0A 0T"), lambda: DOWNING)[-1].figure("S")
    assert (lying.pose, lying.solid, lying.opacity, bool(lying.ring)) == (Pose.PRONE, True, 1, True)
    stills = film(
        staged("0S 0A 0T"), lambda: [*DOWNING, ev.StatusSet("S", "downed", False), ev.Healed("S", 3)]
    )
    poses = [still.figure("S").pose for still in stills]
    assert list(dict.fromkeys(poses[poses.index(Pose.PRONE) :])) == [Pose.PRONE, Pose.CROUCH, Pose.IDLE]


def test_one_who_dies_while_downed_does_not_stand_up_to_fall():
    figures = [still.figure("S") for still in film(staged("0S 0A 0T"), lambda: [*DOWNING, ev.Died("S")])]
    down = figures[[each.pose for each in figures].index(Pose.PRONE) :]
    assert all(each.pose is Pose.PRONE or (each.pose, each.phase) == (Pose.DEATH, 1) for each in down)
    assert not down[-1].solid


def test_arrivals_are_announced_and_only_those_in_sight_are_shown():
    referee = staged("0S 0 0U@3 0B@3 4 0V@3 0T")
    stills = film(referee, lambda: referee.end_turn() + referee.end_turn())
    assert "arrivals" in dict(map(reversed, cues(stills)))
    assert {ring.at[:2] for still in stills for ring in still.showing(Ring)} == {(2, 0), (3, 0), (5, 0)}
    stills = film(referee, lambda: referee.end_turn() + referee.end_turn())
    for name in "UB":
        assert next(filter(None, (still.figure(name) for still in stills))).pose is Pose.WALK
    assert not any(still.figure("V") for still in stills)


def test_a_figure_faces_as_the_rules_say_from_the_first_frame():
    referee = staged("0S 0 0T")
    view = referee.state.view(Side.PLAYER)
    playback = Playback(referee.rules, view.with_unit(replace(view.units["T"], facing=(1, 0))))
    assert [each.heading for each in playback.stage().figures] == [(2, 0), (1, 0)]
    playback.cut_to(view.with_unit(replace(view.units["T"], facing=(0, -1))))
    assert playback.stage().figures[1].heading == (0, -1)


def test_reduced_motion_keeps_the_roll_the_blast_and_the_fall_alone():
    stills = film_order(staged(CHAIN), *HEAVE, reduced=True)
    assert {still.figure("S").at for still in stills} == {(0, 0, 3)}
    assert not any(still.showing(DECORATIONS) or still.figure("T").flash for still in stills)
    assert len({t for still in stills for effect, t in still.effects if isinstance(effect, Burst)}) == 1
    assert len(set(track(stills))) > 20
    assert any(0 < still.figure("T").at.z < 1 for still in stills)


@pytest.mark.parametrize("speed", [0, INSTANT])
def test_a_chain_can_be_paused_or_skipped(speed):
    referee = staged(CHAIN)
    before = referee.state
    seen = witnessed(before, order(referee, *HEAVE), Side.PLAYER)[0]
    playback = Playback(referee.rules, before.view(Side.PLAYER))
    playback.queue(seen)
    started = playback.advance(FRAME, speed)
    assert (len(started) == len(clips_for(seen, referee.rules))) is (speed == INSTANT) is (not playback.busy)
    assert all(isinstance(effect, FloatingText) for effect, _ in playback.effects())
