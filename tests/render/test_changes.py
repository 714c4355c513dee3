"""A board that changes in mid-battle."""

from dataclasses import replace

import numpy as np
import pytest

from game.level.board import Board
from game.level.looks import Looks
from game.render.board_renderer import BoardRenderer
from game.render.stage import Stage, Tether
from game.terms import Cover, Way
from tests.render.drawing import SHEETS, camera_on, changed, draw

HEIGHTS = np.array([[1, 1, 0], [0, 0, 0], [0, 0, 0]])
BOARD = Board(HEIGHTS, covers={(2, 2): Cover.HALF})
CHANGES = {
    "height": {"heights": HEIGHTS + 2 * np.eye(3)},
    "way": {"ways": {(1, 1): Way.RAMP}},
    "cover": {"covers": {}},
    "piece": {"looks": Looks(pieces={(2, 2): "crates"})},
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=list(CHANGES))
def test_a_changed_board_looks_as_a_new_one_does_and_can_change_back(change):
    camera, renderer, after = camera_on(BOARD), BoardRenderer(BOARD, SHEETS), replace(BOARD, **change)
    before = draw(BOARD, camera, renderer=renderer)[0]
    renderer.set_board(after)
    shown = draw(after, camera, renderer=renderer)[0]
    assert changed(shown, before).any()
    assert not changed(shown, draw(after, camera)[0]).any()
    renderer.set_board(BOARD)
    assert not changed(draw(BOARD, camera, renderer=renderer)[0], before).any()


@pytest.mark.parametrize("look", ["teapot", "ladder"])
def test_a_tether_that_we_have_no_art_for_draws_nothing(look):
    camera, stage = camera_on(BOARD), Stage(tethers=(Tether(look, (1, 1), (1, 0)),))
    assert not changed(draw(BOARD, camera)[0], draw(BOARD, camera, stage)[0]).any()
