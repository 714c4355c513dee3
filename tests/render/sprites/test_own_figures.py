from io import BytesIO

import numpy as np
import pygame
import pytest
from PIL import Image

from game.level.board import Board
from game.render.board_renderer import BoardRenderer
from game.render.camera import Spot
from game.render.sprites.sheets import Sheets
from game.render.stage import Figure, Pose, Stage
from game.terms import Side
from tests.render.drawing import camera_on, draw

BODY, NOSE = (255, 0, 255, 255), (0, 255, 0, 255)


def png(mode="RGBA", scale=1):
    """A body of 30x80 amid clear margins, whose right third is another colour."""
    image = Image.new("RGBA", (100, 120))
    image.paste(BODY, (10, 20, 40, 100))
    image.paste(NOSE, (30, 20, 40, 100))
    image = image.resize((100 * scale, 120 * scale), Image.Resampling.NEAREST)
    file = BytesIO()
    image.convert(mode).save(file, "png")
    return file.getvalue()


def added(data=None, frames=None):
    sheets = Sheets()
    sheets.add_figure("own", data or png(), frames)
    return sheets


def test_one_picture_stands_on_its_opaque_part_and_is_mirrored_to_face_left():
    sheets = added()
    right, left = (sheets.frame("figures/own", f"idle/{facing}/0") for facing in (0, 2))
    assert (right.surface.size, right.anchor) == ((30, 80), (15, 80))
    assert right.surface.get_at((28, 40)) == left.surface.get_at((1, 40)) == NOSE


def test_one_picture_bobs_when_it_walks_and_lies_on_its_tile_when_it_falls():
    sheets = added()
    assert sheets.frame("figures/own", "walk/0/1").rect_at((0, 0)).top < -82
    for name in ("prone/0/0", "death/2/3"):
        lying = sheets.frame("figures/own", name).trimmed().rect_at((0, 0))
        assert lying.width > 2 * lying.height
        assert lying.collidepoint(0, 0)


def test_a_large_picture_is_scaled_down():
    assert added(png(scale=20)).frame("figures/own", "idle/0/0").surface.size == (60, 160)


@pytest.mark.parametrize("mode", ["P", "LA", "RGB", "L", "1", "I;16"])
def test_every_colour_type_has_a_body_and_a_portrait(mode):
    sheets = added(png(mode))
    assert sheets.frame("figures/own", "idle/0/0").surface.height == (80 if mode in ("P", "LA") else 120)
    assert pygame.mask.from_surface(sheets.frame("figures/own", "portrait").surface).count() > 96 * 48


@pytest.mark.parametrize(
    "frames", [None, {"walk/4/0": [10, 20, 30, 80, 15, 78]}, {"odd": [10, 20, 30, 80, 15, 78]}]
)
def test_every_pose_is_drawn_and_picked_however_few_frames_there_are(frames):
    board = Board(np.zeros((1, 1)))
    renderer, camera = BoardRenderer(board, added(frames=frames)), camera_on(board, 1.0)
    for pose in Pose:
        figure = Figure("A", "own", Side.PLAYER, Spot(0, 0), (0, 1), pose, phase=0.9)
        picture, frame = draw(board, camera, Stage((figure,)), renderer)
        body = pygame.mask.from_threshold(picture, BODY, (40, 40, 40, 255))
        assert body.count() > 900
        assert frame.pick(body.centroid()).unit == "A"


def test_a_sheet_keeps_its_own_frames_and_adding_another_replaces_it():
    frames = {"idle/0/0": [10, 20, 30, 80, 4, 70], "portrait": [0, 0, 96, 96, 48, 48]}
    sheets = added(frames=frames)
    first = sheets.frame("figures/own", "idle/0/0")
    assert first.anchor == (4, 70)
    assert sheets.frame("figures/own", "idle/2/0").anchor == (26, 70)
    sheets.add_figure("own", png(), frames)
    assert sheets.frame("figures/own", "idle/0/0") is first
    sheets.add_figure("own", png(), None)
    assert sheets.frame("figures/own", "idle/0/0").anchor == (15, 80)
