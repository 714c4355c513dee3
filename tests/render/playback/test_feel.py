"""The weight of blows and falls, close-ups, the summit, and what reduced motion leaves of them."""

from itertools import pairwise

import pytest

from game.level.board import Landmark
from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera, Spot
from game.render.playback import effects as fx
from game.render.playback.feel.framing import framed
from game.render.scene.picture import Picture
from game.render.stage import Pose
from game.rules.model import events as ev
from game.terms import LandmarkKind, Side
from tests.forcing import HIT, MISS, referee_on, squad_on
from tests.render.drawing import SHEETS, changed, draw
from tests.render.filming import FRAME, cues, film, film_order, staged, when

CAMERA = Camera((400, 300), Spot(0, 0, 1), 0.5)
BLOW = """
[squad.abilities.blow]
animation = "strike"
effects = [{{ do = "damage", amount = {amount} }}]

[squad.units.hitter]
like = "fighter"
abilities = ["blow"]
"""


def struck(amount, drawing="0S 0T 0 0U", **options):
    referee = staged(drawing, {"S": {"type": "hitter"}}, BLOW.format(amount=amount))
    return film_order(referee, "S", "blow", None, "T", **options)


def shoved(levels, **options):
    return film_order(staged(f"{levels}S {levels}T 0 0A 0U"), "S", "shove", None, "T", **options)


def shot(face, health=30, **options):
    referee = squad_on("0S 0 0 0T", {"S": "shooter", "T": {"health": health}}, [face, 1, 1])
    return film_order(referee, "S", "shoot", None, "T", **options)


def summit(**options):
    tor = Landmark(LandmarkKind.TOR, frozenset({(0, 0), (1, 0)}))
    referee = staged("4S 3 " + "0 " * 18 + "0T", landmark=tor)
    return film(referee, referee.end_turn, **options)


def lands(stills):
    return when(stills, lambda still: still.showing(fx.Number))


def held(stills):
    """Return how many frames repeat the one before, while a figure is lit by a blow."""
    return sum(a.figure("T") == b.figure("T") and a.figure("T").flash for a, b in pairwise(stills))


def largest(stills, kind, size):
    return max((getattr(each, size) for still in stills for each in still.showing(kind)), default=0)


def test_a_heavier_blow_has_more_wind_up_stop_recoil_dust_and_shake():
    def measures(stills):
        recoil = max(still.figure("T").at.x for still in stills) - 1
        dust, shake = largest(stills, fx.Puffs, "radius"), largest(stills, fx.Shake, "pixels")
        return lands(stills), held(stills), recoil, dust, shake

    light, heavy = measures(struck(2)), measures(struck(15))
    assert all(0 <= less < more for less, more in zip(light, heavy, strict=True))
    assert light[-1] == 0


def test_the_striker_is_at_full_stretch_as_the_blow_lands_and_both_come_to_rest():
    stills = struck(15)
    contact = next(still for still in stills if still.figure("T").flash)
    assert contact.figure("S").at.x == pytest.approx(
        max(still.figure("S").at.x for still in stills), abs=0.03
    )
    assert [(each.at.x, each.pose) for each in stills[-1].stage.figures[:2]] == [
        (0, Pose.IDLE),
        (1, Pose.IDLE),
    ]


def test_a_fall_grows_with_its_height():
    def measures(levels):
        stills = shoved(levels)
        zoom = max(framed(CAMERA, still.effects).zoom for still in stills)
        return (
            lands(stills),
            largest(stills, fx.Shake, "pixels"),
            largest(stills, fx.Slowdown, "seconds"),
            zoom,
        )

    for lower, higher in pairwise(map(measures, (1, 2, 4))):
        assert all(less < more for less, more in zip(lower, higher, strict=True))


def test_the_camera_goes_down_with_a_long_fall_which_ends_flat_on_the_ground():
    stills = shoved(4)
    falling = [still for still in stills if still.figure("T").step and still.figure("T").at.z < 3.5]
    heights = [framed(CAMERA, still.effects).focus.z - still.figure("T").at.z for still in falling]
    assert heights
    assert max(heights) - min(heights) < 0.01
    poses = [still.figure("T").pose for still in stills if still.time >= lands(stills)]
    assert list(dict.fromkeys(poses)) == [Pose.PRONE, Pose.CROUCH, Pose.IDLE]
    assert framed(CAMERA, stills[-1].effects) is CAMERA


def test_one_who_falls_out_of_sight_is_seen_to_land_and_its_damage_can_be_read():
    stills = film_order(staged("4S 4T 0 0 0 0U"), "S", "shove", None, "T")
    assert sum(bool(still.showing(fx.Number)) for still in stills) * FRAME > 0.8
    assert stills[-1].figure("T") is None


def test_a_gun_leaves_smoke_that_outlasts_the_shot():
    stills = shot(MISS)
    assert [round(puffs.start.x) for puffs in stills[-1].showing(fx.Puffs)] in ([0], [1])
    assert when(stills, lambda still: still.showing(fx.Flash)) < lands(stills)


def test_a_miss_a_hit_and_a_winning_kill_are_alike_until_the_shot_lands():
    def seen_before(stills):
        return [
            (
                still.stage,
                framed(CAMERA, still.effects),
                [
                    clip.seen.event
                    for clip in still.clips
                    if clip.seen and isinstance(clip.seen.event, ev.Checked)
                ],
            )
            for still in stills
            if still.time < lands(stills)
        ]

    assert seen_before(shot(MISS, 1)) == seen_before(shot(HIT)) == seen_before(shot(HIT, 1))


@pytest.mark.parametrize(("drawing", "decisive"), [("0S 0T", True), ("0S 0T 0 0U", False)])
def test_only_the_kill_that_ends_the_battle_is_framed(drawing, decisive):
    stills = struck(20, drawing)
    closest = max((framed(CAMERA, still.effects) for still in stills), key=lambda camera: camera.zoom)
    assert (closest.zoom > 1.4 * CAMERA.zoom) == decisive
    assert (closest.focus.x > 0.8) == decisive


def test_a_close_up_scales_what_is_painted_and_is_picked_where_it_is_drawn(monkeypatch):
    board, stage = staged("0S 0T").board, struck(20, "0S 0T")[0].stage
    renderer, close = BoardRenderer(board, SHEETS), framed(CAMERA, [(fx.Framing(CAMERA.focus, 1.5), 0.5)])
    plain = draw(board, CAMERA, stage, renderer)[0]
    afresh = draw(board, close, stage)[0]
    monkeypatch.setattr(Picture, "_painted", lambda *_: pytest.fail("a chunk was painted"))
    surface, frame = draw(board, close, stage, renderer)
    assert changed(surface, plain).any()
    assert not changed(surface, afresh).any()
    assert frame.pick(close.to_screen(Spot(1, 0, 1))).unit == "T"


def test_from_the_summit_the_camera_draws_back_and_the_fog_lifts_outwards():
    stills = summit()
    near, far = (
        when(stills, lambda it, x=x: not it.stage.fog or (x, 0) in it.stage.fog.lit) for x in (15, 20)
    )
    assert stills[0].time < near < far
    assert min(framed(CAMERA, still.effects).zoom for still in stills) < 0.8 * CAMERA.zoom
    assert not stills[0].figure("T")
    assert stills[-1].figure("T")
    assert stills[-1].stage.fog is None


@pytest.mark.parametrize(
    "filmed",
    [
        lambda **options: struck(15, **options),
        lambda **options: struck(20, "0S 0T", **options),
        lambda **options: shoved(4, **options),
        lambda **options: shot(HIT, **options),
        summit,
    ],
    ids=["blow", "winning blow", "fall", "shot", "summit"],
)
def test_reduced_motion_turns_it_all_off(filmed):
    full, reduced = filmed(), filmed(reduced=True)
    assert any(still.showing(fx.DECORATIONS) for still in full)
    assert reduced[-1].time < full[-1].time
    for still in reduced:
        assert framed(CAMERA, still.effects) is CAMERA
        assert not still.showing(fx.DECORATIONS)
        for figure in still.stage.figures:
            assert not figure.flash
            assert figure.step or figure.at == tuple(map(round, figure.at))


def test_in_the_dungeon_the_damage_die_tumbles_during_the_wind_up():
    referee = referee_on("0S 0T 0 0U", "dungeon", {"S": "fighter"}, [6] * 12)
    stills = film_order(referee, "S", "melee", None, "T")
    to_hit, damage = [time for time, cue in cues(stills) if cue == "dice"][:2]
    swings = when(stills, lambda still: still.figure("S").pose is Pose.ATTACK)
    assert to_hit + 0.35 < damage == pytest.approx(swings, abs=FRAME)
    assert lands(stills) > damage + 0.25


def test_a_number_stays_with_its_unit_through_a_push_and_a_fall():
    stills = film_order(staged("1S 1o 1 1 1k 1T 0\n1 1 1 1 1U 1 0\n1 1 1 1 1 1 0"), "S", "heave", (1, 0))
    numbers = [(still, each) for still in stills for each in still.showing(fx.Number) if each.unit]
    assert all(each.figure == still.figure(each.unit) for still, each in numbers)
    assert {(5, 1), (6, 0)} <= {
        (round(it.figure.at.x), it.figure.at.z) for _, it in numbers if it.unit == "T"
    }


def test_a_number_goes_when_its_unit_goes_out_of_sight():
    stills = film(staged("0S 0T 0U"), lambda: [ev.Hurt("T", 1), ev.Spotted(Side.PLAYER, "T", False)])
    assert stills[0].showing(fx.Number)
    assert not stills[-1].showing(fx.Number)
