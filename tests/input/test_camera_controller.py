from math import dist

import pytest

from game.input.camera_controller import CameraController
from game.render.camera import ZOOM_STEPS, Camera, Spot
from tests.sketch import sketch_board

BOARD = sketch_board("\n".join(["0 " * 40] * 40))


def rig_at(rotation=0):
    return CameraController(BOARD, Camera((1280, 720), Spot(20, 20), 0.75, rotation))


def rest(camera_controller):
    for _ in range(200):
        camera_controller.update(1 / 60)


@pytest.mark.parametrize("rotation", range(4))
@pytest.mark.parametrize("steps", [-2, 1, 3])
def test_a_zoom_eases_and_keeps_the_spot_under_the_cursor(rotation, steps):
    camera_controller, spot = rig_at(rotation), Spot(23, 18, 2)
    cursor = camera_controller.camera.to_screen(spot)
    camera_controller.zoom(steps, cursor)
    zooms = set()
    for _ in range(60):
        camera_controller.update(1 / 60)
        zooms.add(camera_controller.camera.zoom)
        assert dist(camera_controller.camera.to_screen(spot), cursor) <= 3
    assert len(zooms) > 3
    assert camera_controller.camera.zoom == ZOOM_STEPS[ZOOM_STEPS.index(0.75) + steps]


@pytest.mark.parametrize("rotation", range(4))
def test_panning_right_slides_the_board_left(rotation):
    camera_controller = rig_at(rotation)
    camera_controller.pan(100, -40)
    assert camera_controller.camera.to_screen(Spot(20, 20)) == (540, 400)


def test_the_board_cannot_be_panned_away():
    camera_controller = rig_at()
    camera_controller.pan(1e6, 0)
    assert camera_controller.camera.focus[:2] == (40, -1)


def test_following_moves_only_for_what_is_out_of_the_clear():
    camera_controller = rig_at()
    camera_controller.keep_in_view(Spot(21, 20))
    rest(camera_controller)
    assert camera_controller.camera.focus == Spot(20, 20)
    camera_controller.keep_in_view(Spot(39, 2))
    rest(camera_controller)
    x, y = camera_controller.camera.to_screen(Spot(39, 2))
    assert 320 < x < 960
    assert 180 < y < 520
