"""Columns hide what is behind them and nothing else, wherever a figure is on its way."""

from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.grid import AROUND, STRAIGHT
from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera, Spot, turned
from game.render.scene import silhouettes
from game.render.scene.silhouettes import COLOURS
from game.render.stage import Stage
from game.terms import Side
from tests.render.drawing import SHEETS, camera_on, changed, draw, figure_on, hills, pixels, rotations
from tests.render.oracle import levels_met
from tests.sketch import sketch_board

START = (2, 2)
shares = st.lists(st.integers(0, 10).map(lambda tenths: tenths / 10), min_size=2, max_size=2)


def with_heights(board, changes):
    heights = board.heights.copy()
    for (x, y), height in changes.items():
        heights[y, x] = height
    return replace(board, heights=heights)


def check(board, rotation, at, step):
    """Take the figure as an upright card, and compare what shows of it with what a ray would reach."""
    camera = Camera((200, 280), at, 1.0, rotation)
    figure = figure_on(board, START, role="brute", at=at, step=step, heading=turned(1, 1, -rotation))
    renderer = BoardRenderer(board, SHEETS)
    _, frame = draw(board, camera, Stage((figure,)))
    # Only its outline is left of a silhouette, so only the figure itself tells these two apart.
    with patch.object(silhouettes, "FILL_ALPHA", 0):
        picture, flashing = (
            draw(board, camera, Stage((replace(figure, flash=flash),)), renderer)[0]
            for flash in (False, True)
        )
    (shown,) = frame.figures
    rect = frame.viewport.to_window(shown.rect)
    middle, feet = camera.to_screen(at)
    xs, ys = np.nonzero(pygame.surfarray.array_alpha(shown.body) == 255)
    right, up = xs + rect.x - middle, feet - ys - rect.y
    sampled = (right % 12 == 0) & (np.abs(right) <= 24) & (up % 4 == 0) & (up > 6)
    sampled &= pixels(shown.body)[xs, ys].min(axis=1) < 240
    xs, ys, levels = xs[sampled], ys[sampled], at.z + up[sampled] / board.looks.level_pixels
    on_screen = xs + rect.x, ys + rect.y
    assert len(xs) > 30

    surely, possibly = levels_met(board, camera, *on_screen)
    hidden, clear = surely > levels + 0.1, possibly < levels - 0.1
    drawn = changed(picture, flashing)[on_screen]
    assert drawn[clear].all()
    assert not drawn[hidden].any()
    if hidden.mean() > 0.2:
        assert pygame.surfarray.array_alpha(shown.silhouette)[xs, ys][hidden].all()


@settings(max_examples=25)
@given(hills(5, lowest=0), rotations, st.sampled_from(AROUND), shares)
def test_while_walking(board, rotation, direction, alongs):
    end, height = (START[0] + direction[0], START[1] + direction[1]), board.height(START)
    board = with_heights(
        board, {end: height, (START[0], end[1]): min(height, board.height((START[0], end[1])))}
    )
    board = with_heights(board, {end: height, START: height})
    for along in alongs:
        check(
            board,
            rotation,
            Spot(START[0] + direction[0] * along, START[1] + direction[1] * along, height),
            (START, end),
        )


@settings(max_examples=15)
@given(hills(5, lowest=0), rotations, st.sampled_from(STRAIGHT), st.integers(0, 2), st.integers(1, 2), shares)
def test_while_climbing(board, rotation, direction, foot, rise, ups):
    end = (START[0] + direction[0], START[1] + direction[1])
    board = with_heights(board, {START: foot, end: foot + rise})
    for up in ups:
        check(
            board,
            rotation,
            Spot(START[0] + direction[0] * 0.25, START[1] + direction[1] * 0.25, foot + rise * up),
            (START, end),
        )


@pytest.mark.parametrize("column", AROUND)
@pytest.mark.parametrize("height", [1, 4])
def test_beside_a_lone_column(height, column):
    board = with_heights(
        sketch_board("0 0 0 0 0\n" * 5), {(START[0] + column[0], START[1] + column[1]): height}
    )
    check(board, 0, Spot(*START, 0), None)


@pytest.mark.parametrize("side", Side)
def test_a_hidden_figure_is_outlined_in_its_sides_colour(side):
    board = sketch_board("0 4\n4 4")
    stage = Stage((figure_on(board, (0, 0), side=side),))
    for rotation, hidden in ((0, True), (2, False)):
        picture, _ = draw(board, camera_on(board, rotation=rotation), stage)
        outline = pygame.mask.from_threshold(picture, COLOURS[side], (1, 1, 1)).count()
        assert outline > 80 if hidden else outline == 0
