"""Columns hide what is behind them and nothing else, wherever a figure is on its way."""

from dataclasses import replace

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.grid import AROUND, STRAIGHT
from game.level.terms import Side
from game.render.camera import Camera, Spot
from game.render.silhouettes import COLOURS
from game.render.stage import Stage
from tests.render.drawing import camera_on, draw, figure_on, hills, pixels, rotations
from tests.render.oracle import around, first_hit
from tests.sketch import sketch_board

START = (2, 2)
shares = st.lists(st.integers(0, 10).map(lambda tenths: tenths / 10), min_size=2, max_size=2)


def with_heights(board, changes):
    heights = board.heights.copy()
    for (x, y), height in changes.items():
        heights[y, x] = height
    return replace(board, heights=heights)


def check(board, rotation, at, step):
    """Take the figure as an upright line, and compare what shows of it with what a ray would reach."""
    camera = Camera((160, 240), at, 1.0, rotation)
    figure = figure_on(board, START, at=at, step=step)
    picture, frame = draw(board, camera, Stage((figure,)))
    (shown,) = frame.shown
    x, feet = camera.to_screen(at)
    ys = np.arange(feet - 80, feet - 6)
    body = np.array(
        [
            shown.body.get_at((x - shown.rect.x, y - shown.rect.y)) if y >= shown.rect.y else (0,) * 4
            for y in ys
        ]
    )
    levels = at.z + (feet - ys) / 40
    met = np.array(
        [first_hit(board, camera, *moved)[1] for moved in around(camera, 0 * ys + x, ys, margin=18)]
    )
    hidden, clear = (met > levels + 0.1).all(axis=0), (met < levels - 0.1).all(axis=0)
    drawn = (np.abs(pixels(picture)[x, ys] - body[:, :3]) <= 2).all(axis=1)
    solid = body[:, 3] == 255
    assert solid.sum() > 30
    assert drawn[solid & clear].all()
    assert not drawn[solid & hidden].any()
    if (solid & hidden).sum() > 15:
        assert all(
            shown.silhouette.get_at((x - shown.rect.x, y - shown.rect.y)).a for y in ys[solid & hidden]
        )


@settings(max_examples=40)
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


@settings(max_examples=25)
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


@pytest.mark.parametrize("side", Side)
def test_a_hidden_figure_is_outlined_in_its_sides_colour(side):
    board = sketch_board("0 4\n4 4")
    stage = Stage((figure_on(board, (0, 0), side=side),))
    for rotation, hidden in ((0, True), (2, False)):
        picture, _ = draw(board, camera_on(board, rotation=rotation), stage)
        outline = pygame.mask.from_threshold(picture, COLOURS[side], (1, 1, 1)).count()
        assert outline > 80 if hidden else outline == 0
