"""Frames whose time for painting runs out."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from game.level.board import Board
from game.level.looks import Looks
from game.level.scenery import scenery
from game.render import items
from game.render.board_renderer import BoardRenderer
from game.render.camera import Spot
from game.render.dressing import GROUNDS
from game.render.items import Kind
from game.render.stage import Fog, Pose, Stage
from tests.render.drawing import SHEETS, camera_on, changed, draw, figure_on, pixels
from tests.sketch import sketch_board

BOARD = sketch_board("0~ 0 0 1+\n0 0 0/ 1\n0 0 3 3\n0 0- 3 3")
CAMERA = camera_on(BOARD, 0.5)
STAGE = Stage((figure_on(BOARD, (1, 1)),), fog=Fog(frozenset({(1, 1), (2, 1)})))
MOST_FRAMES = 400


def hurried(renderer, camera, stage=STAGE):
    """With no time at all, a frame still paints one sprite."""
    surface = pygame.Surface(camera.size, 0, 32)
    return surface, renderer.draw(surface, camera, stage, seconds=0)


def used_renderer():
    renderer = BoardRenderer(BOARD, SHEETS)
    draw(BOARD, CAMERA, STAGE, renderer)
    return renderer


@pytest.mark.parametrize(
    "change",
    [{"rotation": 1}, {"zoom": 0.25}, {"zoom": 0.45}, {"zoom": 1.0}, {"zoom": 0.75, "rotation": 2}],
    ids=str,
)
def test_hurried_frames_end_in_the_exact_picture(change):
    renderer, camera = used_renderer(), replace(CAMERA, **change)
    exact = draw(BOARD, camera, STAGE)[0]
    for _ in range(MOST_FRAMES):
        picture, frame = hurried(renderer, camera)
        if frame.finished and camera.zoom != 0.45:
            break
    assert frame.finished
    assert not changed(picture, exact).any()


@pytest.mark.parametrize("change", [{"rotation": 1}, {"rotation": 2}, {"zoom": 0.25}, {"zoom": 1.0}], ids=str)
def test_the_first_hurried_frame_is_unfinished_but_shows_every_figure_and_tile(change):
    camera = replace(CAMERA, **change)
    _, exact = draw(BOARD, camera, STAGE)
    _, rough = hurried(used_renderer(), camera)
    assert not rough.finished
    assert [each.figure.name for each in rough.shown if each.body.get_bounding_rect()] == ["A"]
    for spot in (Spot(2, 2, 3), Spot(3, 3, 3), Spot(3, 2, 3), Spot(2, 3, 3), Spot(3.5, 3, 1.5)):
        assert rough.pick(camera.to_screen(spot)) == exact.pick(camera.to_screen(spot))


def test_a_change_of_fog_keeps_the_old_look_until_the_new_is_painted():
    renderer = BoardRenderer(BOARD, SHEETS)
    before = draw(BOARD, CAMERA, Stage(fog=STAGE.fog), renderer)[0]
    picture, frame = hurried(renderer, CAMERA, Stage())
    assert not frame.finished
    assert 0 < changed(picture, before).sum() < changed(draw(BOARD, CAMERA)[0], before).sum() / 4


def test_a_sketch_is_about_the_colour_of_what_it_stands_for():
    camera = replace(CAMERA, rotation=2)
    x, y = camera.to_screen(Spot(3, 3, 3))
    rough, exact = hurried(BoardRenderer(BOARD, SHEETS), camera)[0], draw(BOARD, camera, STAGE)[0]
    means = [pixels(each)[x - 10 : x + 10, y - 5 : y + 5].mean(axis=(0, 1)) for each in (rough, exact)]
    assert means[0] == pytest.approx(means[1], abs=20)


def test_every_piece_ground_and_wall_has_a_sketch():
    tiles = [(x, y) for y in range(9) for x in range(9)]
    pieces = dict(zip(tiles, scenery().pieces, strict=False))
    board = Board(
        np.arange(81).reshape(9, 9) % 5,
        covers={tile: scenery().pieces[name] for tile, name in pieces.items()},
        looks=Looks(dict(zip(tiles, GROUNDS * 3, strict=False)), pieces),
    )
    drawn = hurried(BoardRenderer(board, SHEETS), camera_on(board, 0.25), Stage())[1].drawn
    needed = np.isin(drawn.rows[:, items.KIND], (Kind.TOP, Kind.PIECE)) | (drawn.rows[:, items.SKETCH] >= 0)
    assert (drawn.rows[:, items.KIND] == Kind.PIECE).sum() == len(pieces)
    assert all(surface.get_bounding_rect() for surface in drawn.surfaces[needed])


def test_a_silhouette_goes_when_the_piece_in_front_fades():
    board = sketch_board("0 0\n0 0+")
    renderer, camera = BoardRenderer(board, SHEETS), camera_on(board)
    stage = Stage((figure_on(board, (0, 0)),))
    hidden = [
        draw(board, camera, replace(stage, faded=frozenset(faded)), renderer)[1].shown[0].silhouette
        is not None
        for faded in ([], [(1, 1)], [(0, 1)])
    ]
    assert hidden == [True, False, True]


def test_an_unfinished_picture_is_shown_again_while_the_painting_goes_on():
    renderer, camera = used_renderer(), replace(CAMERA, rotation=1)
    first, rough = hurried(renderer, camera)
    breathing = replace(STAGE, figures=(replace(STAGE.figures[0], phase=0.6),), time=0.1)
    again, held = hurried(renderer, camera, breathing)
    assert held.drawn is rough.drawn
    assert not changed(first, again).any()
    assert draw(BOARD, camera, STAGE, renderer)[1].finished


@pytest.mark.parametrize(
    ("pan", "change"),
    [
        (70, {}),
        (0, {"time": 0.38}),
        (0, {"fog": None}),
        (0, {"figures": (figure_on(BOARD, (2, 0)),)}),
        (0, {"figures": (replace(STAGE.figures[0], pose=Pose.ATTACK, phase=0.9),)}),
    ],
    ids=[
        "a pan past the margin",
        "the water's third tick",
        "other fog",
        "a step",
        "the next frame of a blow",
    ],
)
def test_an_unfinished_picture_never_hides_a_change(pan, change):
    renderer, camera = used_renderer(), replace(CAMERA, rotation=1)
    striking = replace(STAGE, figures=(replace(STAGE.figures[0], pose=Pose.ATTACK),))
    _, rough = hurried(renderer, camera, striking)
    assert not rough.finished
    assert hurried(renderer, camera.panned(pan, 0), replace(striking, **change))[1].drawn is not rough.drawn
