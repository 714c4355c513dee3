"""Nothing in the window tells what lies in rooms that have not been found."""

from itertools import product

import pytest

from game.battle.session import Session
from game.input.camera_controller import CameraController
from game.input.intents import Drag, Signal, Zoom
from game.level.grid import AROUND
from game.render.camera import Camera, Spot
from game.render.playback.playback import Playback
from game.terms import Side
from game.ui.screens.setup.board_preview import BoardPreview
from tests.pilot import Pilot
from tests.render.crawl import EAST_DOOR, crawl_board
from tests.render.drawing import changed, draw

# The same first room. Beyond its doors are other floors, fires, chests and Monsters, on a larger board.
OTHER = """
2+ 2+ 2+ 2+ 2+ 2+ 2+ 3+ 3+ 3+ 3+ 3+ 3+ 3+ 3+ 3+
2+ 1  1  1c 0  0  2+ 0- 0  0  0T 1  1  1  1c 3+
2+ 1  1  1  0  0A 2+ 0  0  0  0  0~ 0  0  0  3+
2+ 0= 0B 0  0  0S 0d 0- 0  0  .  .  0  0  0  3+
2+ 0  0  0  0  0  2+ 0U 0  0  0  0  0  0  0  3+
2+ 0  0  0- 0  0  2+ 3+ 3+ 3+ 3+ 3+ 3+ 3+ 3+ 3+
2+ 2+ 0d 2+ 2+ 2+ 2+ .  .  .  .  .  .  .  .  .
2+ 0- 0V 0  1  2+ .  .  .  .  .  .  .  .  .  .
2+ 0  0  0W 1e 2+ .  .  .  .  .  .  .  .  .  .
2+ 0  0  0  0  2+ .  .  .  .  .  .  .  .  .  .
2+ 0  0  0  0  2+ .  .  .  .  .  .  .  .  .  .
2+ 2+ 2+ 2+ 2+ 2+ .  .  .  .  .  .  .  .  .  .
"""
BOARDS = crawl_board(), crawl_board(OTHER, ((1, 1, 5, 5), (7, 1, 14, 4), (1, 7, 4, 10)))
SIZE = (960, 540)
# Walls two tiles thick, and beyond them either a bare floor or a row of pillars.
THICK = """
1+ 1+ 1+ 1+ 1+ 1+ 1+ 1+
1+ 0  0  1+ 1+ X  0  1+
1+ 0  0  1+ 1+ X  0  1+
1+ 0  0  1+ 1+ X  0  1+
1+ 0S 0  0d 0  0  0T 1+
1+ 1+ 1+ 1+ 1+ 1+ 1+ 1+
"""
PAIRS = {
    "other rooms": BOARDS,
    "behind a thick wall": [
        crawl_board(THICK.replace("X", each), ((1, 1, 2, 4), (5, 1, 6, 3), (4, 4, 6, 4)))
        for each in ("0", "3+")
    ],
}
LOOKS = [
    Signal.THREAT,
    Signal.INSPECT,
    Signal.INSPECT,
    Signal.CUTAWAY,
    Signal.CUTAWAY,
    Zoom(-9, None),
    Drag(9000, 0),
]


def seen_of(board, rotation):
    """Return the party's picture, what is picked all over it, and where the camera stops each way."""
    session = Session(board)
    view = session.view(Side.PLAYER)
    camera = Camera((480, 360), Spot(3, 3), 0.375, rotation)
    picture, frame = draw(view.board, camera, Playback(session.rules, view).stage())
    picks = [frame.pick(pixel) for pixel in product(range(0, 480, 24), range(0, 360, 24))]
    controller, limits = CameraController(view.board, camera), []
    for right, down in AROUND:
        controller.pan(9000 * right, 9000 * down)
        limits.append(controller.camera.focus)
    return picture, picks, limits


@pytest.mark.parametrize("rotation", range(4))
@pytest.mark.parametrize("boards", PAIRS.values(), ids=list(PAIRS))
def test_dungeons_that_differ_only_in_unknown_rooms_are_drawn_picked_and_bounded_alike(boards, rotation):
    one, two = (seen_of(board, rotation) for board in boards)
    assert any(one[1])
    assert not changed(one[0], two[0]).any()
    assert one[1:] == two[1:]


def test_so_is_the_whole_window_under_each_overlay():
    one, two = pilots = [Pilot.in_battle(board, SIZE, seed=2) for board in BOARDS]
    assert not changed(one.surface, two.surface).any()
    for intent in LOOKS:
        for pilot in pilots:
            pilot.app.screen.handle(intent)
            pilot.settle()
        assert not changed(one.surface, two.surface).any()


def test_they_differ_once_a_door_is_open():
    pilots = [Pilot.in_battle(board, SIZE, seed=2) for board in BOARDS]
    limits = []
    for pilot in pilots:
        pilot.settle()
        pilot.click_tile((5, 3))
        opening = next(
            each for each in pilot.orders.options if (each.action, each.tile) == ("open", EAST_DOOR)
        )
        pilot.app.screen.carry_out(opening)
        pilot.settle()
        pilot.seat.camera_controller.pan(9000, 0)
        limits.append(pilot.seat.camera_controller.camera.focus.x)
    assert changed(*(pilot.surface for pilot in pilots)).any()
    assert limits == [13, 16]


def test_the_preview_of_a_crawl_shows_its_first_room_alone():
    assert not changed(*(BoardPreview(None).picture(board, (320, 240)) for board in BOARDS)).any()
