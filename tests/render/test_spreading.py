"""Pictures that are kept from frame to frame, or drawn over several."""

import weakref
from dataclasses import replace
from math import inf

import numpy as np
import pygame
import pytest

from game.render import backlog, composer, items, kit, picture, scene
from game.render.board_renderer import BoardRenderer
from game.render.camera import ZOOM_STEPS, Spot
from game.render.sheets import Sheets
from game.render.stage import Fog, Stage
from game.render.store import Store
from game.render.viewport import MARGIN_GRID, Viewport
from tests.render.drawing import SHEETS, camera_on, changed, draw, figure_on
from tests.sketch import sketch_board

BOARD = sketch_board("0~ 0 0 1+\n0 0 0/ 1\n0 0 3 3\n0 0- 3 3")
CAMERA = camera_on(BOARD, 0.5)
STAGE = Stage((figure_on(BOARD, (1, 1)),), fog=Fog(frozenset({(1, 1), (2, 1)})))
AMPLE = 60


def shown(renderer, camera, stage=STAGE, seconds=AMPLE, late=False):
    surface = pygame.Surface(camera.size, 0, 32)
    return surface, renderer.draw(surface, camera, stage, seconds, late)


@pytest.fixture
def renderer():
    renderer = BoardRenderer(BOARD, SHEETS)
    renderer.prepare(CAMERA)
    shown(renderer, CAMERA)
    return renderer


@pytest.fixture
def no_repair_is_slight(monkeypatch):
    monkeypatch.setattr(picture, "SLIGHT_COST", 0)
    monkeypatch.setattr(composer, "SLIGHT_COST", 0)
    monkeypatch.setattr(composer, "REDRAWING_SECONDS", 0)


@pytest.mark.parametrize("pan", [(0, 0), (1, 0), (-63, 17), (64, -640)])
def test_margins_hold_the_window_and_end_on_the_grid(pan):
    seen = Viewport.of(CAMERA.panned(*pan), CAMERA.zoom)
    wider = seen.with_margins()
    assert wider.holds(seen)
    assert not seen.holds(wider)
    assert [side % MARGIN_GRID for side in (*wider.size, *wider.origin)] == [0] * 4
    assert all(more - less < 2 * MARGIN_GRID for more, less in zip(wider.size, seen.size, strict=True))


def test_a_pan_shows_and_picks_exactly_while_most_of_its_frames_share_a_list(renderer):
    lists = []
    for pixels in range(0, 150, 5):
        camera = CAMERA.panned(pixels, -pixels / 2)
        (quick, frame), (exact, exact_frame) = shown(renderer, camera), draw(BOARD, camera, STAGE)
        assert not changed(quick, exact).any()
        for spot in (Spot(1, 1, 1), Spot(2, 2, 3), Spot(0, 3), Spot(3.5, 3, 1.5)):
            x, y = camera.to_screen(spot)
            if quick.get_rect().collidepoint(x, y):
                assert frame.pick((x, y)) == exact_frame.pick((x, y))
        lists.append(frame.drawn)
    assert 1 < len(set(map(id, lists))) < 10


def test_a_late_frame_shows_the_last_picture_but_never_three_times_running(renderer):
    before, moved = shown(renderer, CAMERA)[0], replace(STAGE, figures=(figure_on(BOARD, (0, 2)),))
    for _ in range(2):
        held, frame = shown(renderer, CAMERA, moved, late=True)
        assert not frame.finished
        assert not changed(held, before).any()
    caught_up, frame = shown(renderer, CAMERA, moved, late=True)
    assert frame.finished
    assert not changed(caught_up, draw(BOARD, CAMERA, moved)[0]).any()


def test_the_old_picture_stays_whole_under_its_own_camera_until_a_new_one_is(renderer, no_repair_is_slight):
    before, turned = shown(renderer, CAMERA)[0], replace(CAMERA, rotation=1)
    renderer.warm(CAMERA, STAGE, inf)
    frames = [shown(renderer, turned, seconds=0) for _ in range(30)]
    old = [each for each, frame in frames if frame.camera == CAMERA and not frame.finished]
    assert 2 <= len(old) < 10
    assert not any(changed(each, before).any() for each in old)
    assert frames[-1][1].finished
    assert not changed(frames[-1][0], draw(BOARD, turned, STAGE)[0]).any()


def test_a_long_list_that_took_the_whole_frame_is_shown_by_a_later_one(renderer, monkeypatch):
    monkeypatch.setattr(composer, "LONG_LIST", 0)
    bare = replace(STAGE, figures=())
    before, (held, frame) = draw(BOARD, CAMERA, STAGE)[0], shown(renderer, CAMERA, bare, seconds=0)
    assert not frame.finished
    assert not changed(held, before).any()
    assert not changed(shown(renderer, CAMERA, bare)[0], draw(BOARD, CAMERA, bare)[0]).any()


@pytest.mark.parametrize("long_list", [composer.LONG_LIST, 0])
@pytest.mark.parametrize("seed", range(3))
def test_whatever_interrupts_a_repair_a_finished_frame_is_exact(
    renderer, no_repair_is_slight, monkeypatch, seed, long_list
):
    monkeypatch.setattr(composer, "LONG_LIST", long_list)
    chance, camera, stage, finished = np.random.default_rng(seed), CAMERA, STAGE, 0
    for _ in range(150):
        cameras = (
            camera.panned(*chance.integers(-90, 90, 2)),
            replace(camera, rotation=int(chance.integers(4))),
            replace(camera, zoom=ZOOM_STEPS[chance.integers(4)]),
            replace(camera, size=(int(chance.integers(60, 900)), int(chance.integers(60, 400)))),
            replace(CAMERA, size=camera.size),
        )
        camera = cameras[chance.integers(5)] if chance.random() < 0.3 else camera
        if chance.random() < 0.2:
            stage = replace(stage, time=chance.random(), fog=Fog(frozenset({(int(chance.integers(4)), 1)})))
        seconds = (0, 0, AMPLE, AMPLE, inf)[chance.integers(5)]
        surface, frame = shown(renderer, camera, stage, seconds, late=chance.random() < 0.2)
        assert frame.camera.size == camera.size
        if frame.finished:
            finished += 1
            assert frame.camera == camera
            assert not changed(surface, draw(BOARD, camera, stage)[0]).any()
    assert finished > 30


@pytest.mark.parametrize("kept_bytes", [kit.KEPT_BYTES, 1 << 20])
def test_sprites_that_are_painted_a_part_at_a_time_come_out_the_same(monkeypatch, kept_bytes):
    exact = draw(BOARD, CAMERA, STAGE)[0]
    monkeypatch.setattr(backlog, "STEP_SECONDS", 1e-5)
    monkeypatch.setattr(kit, "KEPT_BYTES", kept_bytes)
    assert not changed(draw(BOARD, CAMERA, STAGE, BoardRenderer(BOARD, Sheets()))[0], exact).any()


def test_work_that_runs_out_of_time_keeps_the_parts_that_it_made():
    tools, made = kit.Kit(SHEETS, 1.0), []

    def part(tools, number):
        made.append(number)
        return np.zeros(1, np.float32)

    def whole():
        for number in range(3):
            tools.get(part, number)

    assert [tools.finishes(whole, -1) for _ in range(3)] == [False, False, True]
    assert made == [0, 1, 2]


def test_the_frames_of_water_in_view_are_kept_however_short_memory_is(monkeypatch):
    monkeypatch.setattr(scene, "KEPT_BYTES", 0)
    board = sketch_board("0~ 0~\n0~ 0")
    renderer, camera, stages = (
        BoardRenderer(board, SHEETS),
        camera_on(board),
        [Stage(time=n / 8) for n in range(32)],
    )
    first = [draw(board, camera, stage, renderer)[0] for stage in stages[:16]]
    monkeypatch.delattr(kit.Kit, "get")
    for stage, picture_before in zip(stages[16:], first, strict=True):
        assert not changed(draw(board, camera, stage, renderer)[0], picture_before).any()


def test_water_that_stands_still_is_forgotten_like_anything_else_once_out_of_view(monkeypatch):
    monkeypatch.setattr(scene, "KEPT_BYTES", 0)
    board = sketch_board("0~ 0~\n0~ 0")
    renderer, camera = BoardRenderer(board, SHEETS), camera_on(board)
    drawn = draw(board, camera, Stage(), renderer)[1].drawn
    water = [weakref.ref(each) for each in drawn.surfaces[drawn.rows[:, items.FRAMES] > 1]]
    del drawn
    for pixels in range(5000, 5020):
        draw(board, camera.panned(pixels, 0), Stage(), renderer)
    assert water
    assert not any(each() for each in water)


def test_a_store_can_be_trimmed_a_few_of_its_oldest_things_at_a_time():
    store = Store(100, len)
    for key in "abcde":
        store.get(key, str, key * 2)
    store.trim(0, at_once=3)
    assert [store.get(key, str, "gone") for key in "dec"] == ["dd", "ee", "gone"]


def test_water_stands_still_only_at_the_furthest_zoom():
    for zoom in ZOOM_STEPS[:2]:
        pictures = [draw(BOARD, camera_on(BOARD, zoom), Stage(time=time))[0] for time in (0, 0.5)]
        assert changed(*pictures).any() == (zoom > ZOOM_STEPS[0])
