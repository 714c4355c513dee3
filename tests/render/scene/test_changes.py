"""A board that changes in mid-battle."""

from dataclasses import replace

import numpy as np
import pytest

from game.level.board import Board
from game.level.looks import Looks
from game.render.board_renderer import BoardRenderer
from game.render.stage import Stage, Tether
from game.terms import Biome, Cover, Way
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


@pytest.mark.parametrize(
    ("biome", "zoom"), [("canyon", 1.0), ("forest", 0.75), ("dungeon", 1.25), ("coast", 0.5)]
)
def test_any_run_of_changes_leaves_the_picture_that_a_new_renderer_draws(biome, zoom):
    chance = np.random.default_rng(len(biome))
    ponds = frozenset(np.ndindex(4, 9))
    board = Board(chance.integers(0, 5, (9, 9)) * (np.arange(9) > 4), blocked=ponds, biome=Biome(biome))
    renderer, camera = BoardRenderer(board, SHEETS), camera_on(board, zoom, len(biome) % 4, (900, 600))
    draw(board, camera, renderer=renderer)
    for piece in (None, "pine", None, "brazier", None, None):
        (x, y), heights = chance.integers(3, 9, 2).tolist(), board.heights.copy()
        heights[y, x] = heights[y, x] if piece else chance.integers(-1, 5)
        covers = {(x, y): Cover.FULL} if piece and heights[y, x] >= 0 else {}
        board = replace(
            board, heights=heights, covers=covers, looks=Looks(pieces=dict.fromkeys(covers, piece))
        )
        renderer.set_board(board)
        assert not changed(draw(board, camera, renderer=renderer)[0], draw(board, camera)[0]).any()


def test_a_change_repaints_only_the_chunks_near_it():
    board = Board(np.zeros((30, 30)))
    renderer, camera = BoardRenderer(board, SHEETS), camera_on(board, size=(1280, 720))
    before = {chunk for chunk, _ in draw(board, camera, renderer=renderer)[1].chunks}
    renderer.set_board(replace(board, heights=board.mask([(15, 15)])))
    after = {chunk for chunk, _ in draw(board, camera, renderer=renderer)[1].chunks}
    assert 0 < len(after - before) <= len(after) / 4
