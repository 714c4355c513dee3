from math import dist

import pytest

from game.input.camera_controller import Rig
from game.render.camera import ZOOM_STEPS, Camera, Spot
from tests.sketch import sketch_board

BOARD = sketch_board("\n".join(["0 " * 40] * 40))


def rig_at(rotation=0):
    return Rig(BOARD, Camera((1280, 720), Spot(20, 20), 0.75, rotation))


def rest(rig):
    for _ in range(200):
        rig.update(1 / 60)


@pytest.mark.parametrize("rotation", range(4))
@pytest.mark.parametrize("steps", [-2, 1, 3])
def test_a_zoom_eases_and_keeps_the_spot_under_the_cursor(rotation, steps):
    rig, spot = rig_at(rotation), Spot(23, 18, 2)
    cursor = rig.camera.to_screen(spot)
    rig.zoom(steps, cursor)
    zooms = set()
    for _ in range(60):
        rig.update(1 / 60)
        zooms.add(rig.camera.zoom)
        assert dist(rig.camera.to_screen(spot), cursor) <= 3
    assert len(zooms) > 3
    assert rig.camera.zoom == ZOOM_STEPS[ZOOM_STEPS.index(0.75) + steps]


@pytest.mark.parametrize("rotation", range(4))
def test_panning_right_slides_the_board_left(rotation):
    rig = rig_at(rotation)
    rig.pan(100, -40)
    assert rig.camera.to_screen(Spot(20, 20)) == (540, 400)


def test_the_board_cannot_be_panned_away():
    rig = rig_at()
    rig.pan(1e6, 0)
    assert rig.camera.focus[:2] == (40, -1)


def test_following_moves_only_for_what_is_out_of_the_clear():
    rig = rig_at()
    rig.keep_in_view(Spot(21, 20))
    rest(rig)
    assert rig.camera.focus == Spot(20, 20)
    rig.keep_in_view(Spot(39, 2))
    rest(rig)
    x, y = rig.camera.to_screen(Spot(39, 2))
    assert 320 < x < 960
    assert 180 < y < 520
