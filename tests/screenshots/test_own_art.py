"""A hill of an author's own cubes, with a ramp, trees, a sign and a sky."""

import pytest
from PIL import Image

from game.render.camera import Camera, Spot
from game.render.stage import Region, Stage
from game.tiled.read.loader import load_board
from tests.render.drawing import draw, figure_on
from tests.render.own_art import (
    HILL,
    block,
    collection,
    decoration,
    flag,
    one_at,
    own_map,
    painted,
    tree,
    wedge,
)
from tests.tiled.sample_maps import props


@pytest.mark.parametrize("rotation", [0, 1])
def test_own_cubes(tmp_path, rotation, match_reference):
    Image.new("RGB", (8, 8), (120, 170, 220)).save(tmp_path / "sky.png")
    tiles = collection(
        tmp_path,
        block(16, (120, 180, 80), ((150, 110, 70), (110, 78, 50))),
        (wedge(16, (210, 190, 130)), props(way="ramp")),
        tree((40, 120, 60), (96, 64, 36)),
        flag((200, 60, 50), (240, 230, 210)),
    )
    parts = (
        "<imagelayer repeatx='1' repeaty='1'><image source='sky.png'/></imagelayer>",
        *(painted(level <= HILL, props(height=level), offsety=-16 * level) for level in range(4)),
        painted(one_at((2, 3), 2) + one_at((3, 0), 3), offsety=-16),
        decoration(3, 16, 112),
        decoration(4, 104, 104, width=16, height=16, rotation=15),
    )
    board = load_board(own_map(tmp_path, tiles, *parts))
    reach = Region(frozenset({(1, 1), (1, 2), (2, 1), (2, 2)}), (90, 170, 255), 60)
    stage = Stage(figures=(figure_on(board, (1, 2)),), regions=(reach,))
    camera = Camera((480, 400), Spot(1.5, 1.5, 0.6), 0.75, rotation, board.looks.level_pixels)
    match_reference(f"own_cubes_{rotation}", draw(board, camera, stage)[0])
