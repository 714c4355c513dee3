"""An author's own blocks stand once, at their height, from every side."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from game.level.board import TileState
from game.render.stage import Fog, Region, Stage
from game.tiled.read.loader import load_board, read_map
from tests.render.drawing import camera_on, changed, figure_on, pixels
from tests.render.oracle import NOTHING, first_hit
from tests.render.own_art import (
    BLUE,
    GREEN,
    HILL,
    RED,
    YELLOW,
    block,
    collection,
    one_at,
    own_map,
    painted,
    showing,
    stacked_cubes,
    tall_blocks,
    tree,
    view,
    wedge,
)
from tests.tiled.sample_maps import CASES, props


def one_picture(folder):
    return collection(folder, *((block(32), props(height=height)) for height in range(4))) + painted(HILL + 1)


def hidden_heights(folder):
    markers = [(block(top=RED), props(height=height)) for height in range(4)]
    tiles = collection(folder, *markers, *(block(16 * height) for height in range(4)))
    return tiles + painted(HILL + 5) + painted(HILL + 1, visible=0)


def shifted_cells(folder):
    layers = (painted(level == HILL, props(height=level)) for level in range(1, 4))
    return collection(folder, block(32)) + painted(HILL >= 0) + "".join(layers)


WAYS_TO_BUILD = {
    "tall half cubes": (lambda folder: tall_blocks(folder, 16), 32),
    "tall whole cubes on a base": (lambda folder: tall_blocks(folder, 32, 8), 64),
    "an odd step": (lambda folder: tall_blocks(folder, 11, 11), 22),
    "stacked half cubes": (lambda folder: stacked_cubes(folder, 16), 32),
    "stacked under a tile offset": (
        lambda folder: stacked_cubes(folder, 32, inside="<tileoffset x='0' y='32'/>"),
        64,
    ),
    "shifted cells": (shifted_cells, 64),
    "one picture for every height": (one_picture, 64),
    "heights on a hidden layer": (hidden_heights, 32),
}


def check_columns(board, rotation):
    """Compare the picture and the pointer with rays cast through plain columns."""
    picture, frame, _ = view(board, rotation)
    camera = camera_on(board, 0.5, rotation, picture.size)
    x, y = (axis.ravel() for axis in np.mgrid[4:380:9, 4:316:7])
    near = [first_hit(board, camera, x + dx, y + dy) for dx, dy in ((0, 0), (-3, 0), (3, 0), (0, -3), (0, 3))]
    hit, is_clear = near[0], np.all(np.equal(near, near[0]), axis=0)
    green, blue = showing(picture, GREEN)[x, y], showing(picture, BLUE)[x, y]
    assert not (green | blue)[is_clear & (hit == NOTHING)].any()
    seen = {"top": 0, "side": 0}
    for index in np.flatnonzero(is_clear & (hit != NOTHING)).tolist():
        tile, pixel = divmod(int(hit[index]), board.columns)[::-1], (int(x[index]), int(y[index]))
        assert frame.pick(pixel).tile == tile
        centre = camera.to_screen(figure_on(board, tile).at)
        below_top = pixel[1] - centre[1] - (32 - abs(pixel[0] - centre[0])) / 2
        if below_top < -3:
            assert green[index], (tile, pixel)
            seen["top"] += 1
        elif 3 < below_top < board.height(tile) * board.looks.level_pixels / 2 - 3:
            assert blue[index], (tile, pixel)
            seen["side"] += 1
    assert seen["top"] > 80
    assert seen["side"] > 8


@pytest.mark.parametrize("name", WAYS_TO_BUILD)
def test_each_column_is_drawn_once_and_picked_at_its_height(tmp_path, name):
    build, level_pixels = WAYS_TO_BUILD[name]
    loaded = read_map(own_map(tmp_path, build(tmp_path)))
    assert (loaded.board.heights.tolist(), loaded.board.looks.level_pixels) == (HILL.tolist(), level_pixels)
    assert [each.code for each in loaded.warnings] == ["misplaced-block"] * 3 * (name == "shifted cells")
    for rotation in range(4) if name == "tall half cubes" else [len(name) % 4]:
        check_columns(loaded.board, rotation)


@pytest.mark.parametrize("width", [16, 256])
def test_blocks_may_be_of_any_size(tmp_path, width):
    tiles = tall_blocks(tmp_path, width // 4, width // 4, width=width)
    check_columns(load_board(own_map(tmp_path, tiles, tilewidth=width, tileheight=width // 2)), 0)


def test_the_sample_of_outlined_blocks():
    board = load_board(CASES / "art/own-blocks/map.tmx")
    picture, frame, _ = view(board)
    pixel = camera_on(board, 0.5, 0, picture.size).to_screen(figure_on(board, (1, 1)).at)
    red, green, blue = pixels(picture)[pixel]
    assert (board.looks.level_pixels, frame.pick(pixel).tile) == (32, (1, 1))
    assert min(red, green) > 180 > 140 > blue


def test_worn_blocks_and_blocks_that_bear_a_tree_are_still_blocks(tmp_path):
    worn, wooded = block(16), block(32, spare=64)
    for x in (0, 56):
        ImageDraw.Draw(worn).rectangle((x, 0, x + 7, 24), (0, 0, 0, 0))
    wooded.alpha_composite(tree())
    tiles = collection(tmp_path, block(), (worn, props(height=1)), (wooded, props(height=2)))
    board = load_board(own_map(tmp_path, tiles, painted([[1, 1, 1, 3], *[[1] * 4] * 2, [2, 1, 1, 1]])))
    *_, colour_at = view(board)
    assert board.looks.level_pixels == 32
    assert [colour_at(0, 3, 1), colour_at(3.2, 0.2, 2), colour_at(3, 0, 2, up=90)] == [GREEN, GREEN, RED]


def test_flat_tiles_with_a_height_stand_on_our_rock(tmp_path):
    tiles = collection(tmp_path, *((block(), props(height=height)) for height in range(4)))
    for board in map(
        load_board, (own_map(tmp_path, tiles, painted(HILL + 1)), CASES / "layer-per-level.tmx")
    ):
        assert board.looks.level_pixels == 48
    *_, colour_at = view(load_board(tmp_path / "draft.tmx"))
    assert [colour_at(1, 1, 3), colour_at(1, 2.5, 1), colour_at(3, 3, 0)] == [GREEN, None, GREEN]


def test_ranges_lie_on_the_tops_and_fog_covers_tops_and_sides(tmp_path):
    board = load_board(own_map(tmp_path, stacked_cubes(tmp_path, 16)))
    *_, colour_at = view(board, 1, Stage(regions=(Region(frozenset({(1, 1)}), RED, 255),)))
    assert (colour_at(1, 1, 3), colour_at(2, 1, 1)) == (RED, GREEN)
    lit = frozenset({(3, 3), (3, 2), (2, 3), (2, 2)})
    *_, colour_at = view(board, 0, Stage(fog=Fog(lit, lit)))
    assert [colour_at(3, 3, 0), colour_at(2, 2.5, 0.5)] == [GREEN, BLUE]
    assert [colour_at(1, 1, 3), colour_at(1, 2.5, 1)] == [None, None]


def test_a_column_that_is_lowered_in_battle_takes_its_top_down(tmp_path):
    board = load_board(own_map(tmp_path, stacked_cubes(tmp_path, 16)))
    check_columns(board.changed((TileState((1, 1), 1, None, None),)), 2)


@pytest.mark.parametrize("offset", [0, -32, -64])
def test_a_tree_stands_on_its_column_whether_or_not_its_layer_is_lifted_there(tmp_path, offset):
    parts = stacked_cubes(tmp_path, 32, tree()), painted(one_at((2, 1), 2), offsety=offset)
    loaded = read_map(own_map(tmp_path, *parts))
    *_, colour_at = view(loaded.board)
    assert [colour_at(2, 1, 1, up=up) for up in (-16, 8, 150)] == [GREEN, RED, RED]
    assert loaded.warnings == ()


@pytest.mark.parametrize("is_alone", [True, False])
def test_a_block_that_is_cover_is_a_piece_and_not_the_ground(tmp_path, is_alone):
    tiles = collection(tmp_path, block(), (block(32, YELLOW, (RED, RED)), props(cover="full")))
    wall = one_at((1, 1), 1)
    board = load_board(
        own_map(tmp_path, tiles, painted(wall + 1) if is_alone else painted(HILL >= 0) + painted(2 * wall))
    )
    for rotation in (0, 3):
        *_, colour_at = view(board, rotation)
        assert [colour_at(1, 1, 0, up=up) for up in (-40, 0, 64)] == [GREEN, RED, YELLOW]


def test_a_raised_block_with_no_height_is_drawn_as_in_tiled_and_warned_of(tmp_path):
    tiles = collection(tmp_path, block(), block(32, YELLOW))
    loaded = read_map(own_map(tmp_path, tiles, painted(one_at((1, 1), 1) + 1)))
    assert view(loaded.board)[2](1, 1, 0, up=64) == YELLOW
    assert [(each.code, each.tile) for each in loaded.warnings] == [("misplaced-block", (1, 1))]


def test_an_own_ramp_gives_way_to_ours_when_it_would_face_the_wrong_way(tmp_path):
    parts = tall_blocks(tmp_path, 16, 0, (wedge(16), props(way="ramp"))), painted(one_at((2, 3), 5))
    board = load_board(own_map(tmp_path, *parts))
    assert view(board)[2](2, 3, 0.5) == YELLOW
    turned = view(board, 1)[0]
    assert showing(turned, YELLOW).sum() < 20
    assert changed(turned, view(replace(board, ways={}), 1)[0]).sum() > 500


@pytest.mark.parametrize("orientation", ["isometric", "orthogonal"])
def test_a_road_runs_the_same_way_over_the_board_from_every_side(tmp_path, orientation):
    if orientation == "isometric":
        road = block()
        ImageDraw.Draw(road).line((17, 9, 46, 23), RED, 7)
    else:
        road = Image.new("RGBA", (64, 32), GREEN)
        road.paste(RED, (0, 12, 64, 20))
    board = load_board(
        own_map(tmp_path, collection(tmp_path, road), painted(HILL >= 0), orientation=orientation)
    )
    for rotation in range(4):
        *_, colour_at = view(board, rotation)
        assert (colour_at(1.35, 1, 0), colour_at(1, 1.35, 0)) == (RED, GREEN)
