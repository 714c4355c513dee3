"""Eroded edges leave nothing standing apart from the cliff."""

from itertools import product

import numpy as np
import pygame
import pytest

from game.level.board import Board
from game.render.sprites.paint_context import paint_context
from game.render.terrain.cell_tables import CellTables
from game.render.terrain.plan import CHUNK, Plan
from game.render.terrain.tile_art import TileArt
from tests.render.drawing import SHEETS


@pytest.mark.parametrize("zoom", [0.375, 0.625, 1.0])
def test_no_single_pixel_of_higher_ground_is_left_to_become_a_needle(zoom):
    board = Board(np.random.default_rng(1).integers(0, 5, (60, 60)))
    context, tables = paint_context(SHEETS, zoom, board.looks.level_pixels), CellTables(TileArt(board))
    for left, top in product(range(-512, 512, CHUNK), range(512, 1024, CHUNK)):
        plan = Plan(context, tables, 0, pygame.Rect(left, top, CHUNK, CHUNK))
        _, level = plan.outline(plan.area)
        around = np.lib.stride_tricks.sliding_window_view(level[:, 4:-4], (3, 3))
        assert len(np.unique(level)) > 1
        assert ((around >= around[..., 1:2, 1:2]).sum(axis=(2, 3)) > 1).all()
