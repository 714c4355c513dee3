"""Nothing in the window tells what lies in rooms that have not been found."""

from itertools import product

import pygame
import pytest

from game.input.intents import Drag, Signal, Zoom
from game.ui.screens.setup.board_preview import BoardPreview
from tests.pilot import Pilot
from tests.render.crawl import EAST_DOOR, crawl_board
from tests.render.drawing import changed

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
LOOKS = {
    "turns": [Signal.ROTATE_RIGHT] * 3,
    "from afar": [Zoom(-9, None)],
    "the camera's limits": [Drag(-9000, 0), Drag(0, -9000), Drag(9000, 0)],
    "cut away": [Signal.CUTAWAY] * 3,
    "threats and heights": [Signal.THREAT, Signal.INSPECT],
}


def picks(pilot):
    found = []
    for pixel in product(range(200, 800, 60), range(100, 440, 40)):
        pilot.send(pygame.MOUSEMOTION, pos=pixel)
        pilot.app.update(0)
        found.append(pilot.orders.cursor)
    return found


@pytest.mark.parametrize("intents", LOOKS.values(), ids=list(LOOKS))
def test_dungeons_that_differ_only_in_unknown_rooms_give_identical_frames(intents):
    one, two = pilots = [Pilot.in_battle(board, SIZE, seed=2) for board in BOARDS]
    assert not changed(one.surface, two.surface).any()
    for intent in intents:
        for pilot in pilots:
            pilot.app.screen.handle(intent)
            pilot.settle()
        assert not changed(one.surface, two.surface).any()
    assert picks(one) == picks(two)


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
