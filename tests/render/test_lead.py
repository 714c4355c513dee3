"""Pans whose next picture is made in spare time."""

from dataclasses import replace
from math import inf

import numpy as np
import pygame
import pytest

from game.render import kit, lead
from game.render.board_renderer import BoardRenderer
from game.render.picture import Picture
from game.render.stage import TICKS_A_SECOND, Fog, Stage
from tests.render.drawing import SHEETS, camera_on, changed, draw, figure_on
from tests.sketch import sketch_board

BOARD = sketch_board("0~ 0~ 0 2 0 0~ 1 0 3 0~ 0~ 0\n" * 6)
CAMERA = replace(camera_on(BOARD, 0.5), size=(260, 200))
STAGE = Stage((figure_on(BOARD, (4, 2)),))
AMPLE = 60


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(lead, "LEAST_DRAWING_SECONDS", AMPLE)


def shown(renderer, camera, stage=STAGE, spare=inf):
    surface = pygame.Surface(camera.size, 0, 32)
    frame = renderer.draw(surface, camera, stage, AMPLE)
    renderer.warm(camera, stage, spare)
    return surface, frame


def at_tick(tick, stage=STAGE):
    return replace(stage, time=tick / TICKS_A_SECOND)


def exact(surface, camera, stage):
    return not changed(surface, draw(BOARD, camera, stage)[0]).any()


@pytest.fixture
def renderer():
    """Two frames into a pan to the right."""
    renderer = BoardRenderer(BOARD, SHEETS)
    renderer.prepare(CAMERA)
    for pixels in (-3, 0):
        shown(renderer, CAMERA.panned(pixels, 0), spare=0 if pixels else inf)
    return renderer


@pytest.mark.parametrize("way", [(3, 0), (2, 2), (1, -2)])
def test_the_frames_of_a_steady_pan_paint_and_repair_nothing_and_are_exact(renderer, monkeypatch, way):
    for number in range(1, 110):
        camera, surface = CAMERA.panned(way[0] * number, way[1] * number), pygame.Surface(CAMERA.size, 0, 32)
        with monkeypatch.context() as patch:
            if number > 1:
                patch.delattr(kit.Kit, "get")
                patch.delattr(Picture, "repair_for")
            renderer.draw(surface, camera, STAGE, AMPLE)
        renderer.warm(camera, STAGE, inf)
        assert number % 10 or exact(surface, camera, STAGE)


def test_water_follows_a_frame_behind_in_a_pan(renderer):
    first, second = (CAMERA.panned(pixels, 0) for pixels in (3, 6))
    assert exact(shown(renderer, first, at_tick(1))[0], first, STAGE)
    assert exact(shown(renderer, second, at_tick(1))[0], second, at_tick(1))
    assert not exact(draw(BOARD, second, STAGE)[0], second, at_tick(1))


@pytest.mark.parametrize(
    "stage",
    [
        at_tick(3),
        replace(at_tick(1), figures=(figure_on(BOARD, (4, 3)),)),
        replace(at_tick(1), figures=()),
        replace(at_tick(1), fog=Fog(frozenset())),
    ],
    ids=["water three ticks on", "a step", "a death", "fog"],
)
def test_nothing_else_trails(renderer, stage):
    camera = CAMERA.panned(3, 0)
    assert exact(shown(renderer, camera, stage)[0], camera, stage)


def test_a_pan_that_stops_with_the_water_half_redrawn_leaves_no_trace_of_it(renderer):
    for pixels in range(1, 200):
        camera = CAMERA.panned(pixels % 2 + 1, 0)
        if not exact(shown(renderer, camera, at_tick(1), spare=0)[0], camera, STAGE):
            break
    assert renderer._composer.picture.spoilt
    assert exact(shown(renderer, camera, STAGE)[0], camera, STAGE)


@pytest.mark.parametrize("seed", range(3))
def test_however_a_pan_swerves_it_shows_its_own_camera_and_ends_exact(renderer, seed):
    chance, camera, way, tick = np.random.default_rng(seed), CAMERA, (3, 0), 0
    for _ in range(12):
        for _ in range(chance.integers(1, 40)):
            way = chance.integers(-9, 10, 2) if chance.random() < 0.1 else way
            camera, tick = camera.panned(*way), tick + (chance.random() < 0.1)
            _, frame = shown(renderer, camera, at_tick(tick), spare=(0, 0, 0.002, inf)[chance.integers(4)])
            assert frame.camera == camera
        shown(renderer, camera, at_tick(tick), spare=0)
        assert exact(shown(renderer, camera, at_tick(tick), spare=0)[0], camera, at_tick(tick))
        camera = CAMERA if chance.random() < 0.5 else camera
