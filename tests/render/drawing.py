"""What the renderer's tests share."""

import numpy as np
import pygame
from hypothesis import strategies as st

from game.level.board import Board
from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera, Spot
from game.render.ground import standing_spot
from game.render.sprites.sheets import Sheets
from game.render.stage import Figure, Stage
from game.terms import Biome, Side

SHEETS = Sheets()
SIZE = (400, 300)
rotations = st.integers(0, 3)
zooms = st.sampled_from([0.25, 0.375, 0.5, 0.57, 0.75, 1.0, 1.25, 2.0])


@st.composite
def hills(draw, side=4, lowest=-1):
    cells = draw(st.lists(st.integers(lowest, 4), min_size=side * side, max_size=side * side))
    return Board(np.array([0, *cells[1:]]).reshape(side, side), biome=draw(st.sampled_from(Biome)))


def camera_on(board, zoom=0.75, rotation=0, size=SIZE):
    return Camera(
        size,
        Spot((board.columns - 1) / 2, (board.rows - 1) / 2, 1.5),
        zoom,
        rotation,
        board.looks.level_pixels,
    )


def figure_on(board, tile, name="A", side=Side.PLAYER, role="fighter", **changes):
    return Figure(name, f"squad_{side}_{role}", side, **{"at": standing_spot(board, tile)} | changes)


def draw(board, camera, stage=None, renderer=None):
    """Return the picture and the frame."""
    surface = pygame.Surface(camera.size, 0, 32)
    return surface, (renderer or BoardRenderer(board, SHEETS)).draw(surface, camera, stage or Stage())


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def changed(first, second):
    """Return which pixels differ, indexed [x, y]."""
    return (pixels(first) != pixels(second)).any(axis=2)
