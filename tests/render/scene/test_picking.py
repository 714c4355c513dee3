from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.board import Board
from game.level.looks import Looks
from game.render.board_renderer import BoardRenderer
from game.render.camera import Spot
from game.render.frame import Pick
from game.render.stage import Stage
from game.terms import Biome, Role, Side
from tests.render.drawing import (
    SHEETS,
    SIZE,
    camera_on,
    changed,
    draw,
    figure_on,
    hills,
    pixels,
    rotations,
    zooms,
)
from tests.render.oracle import NOTHING, first_hit, levels_met
from tests.sketch import sketch_board


def picked(board, frame, xs, ys):
    picks = [frame.pick(pixel) for pixel in zip(xs.tolist(), ys.tolist(), strict=True)]
    return np.array([pick.tile[1] * board.columns + pick.tile[0] if pick else NOTHING for pick in picks])


@settings(max_examples=20)
@given(hills(), rotations, zooms, st.integers(0, 999))
def test_the_tile_picked_is_the_column_under_the_pixel(board, rotation, zoom, seed):
    camera = camera_on(board, zoom, rotation)
    spread = np.minimum(np.array([260, 230]) * zoom, np.array(SIZE) / 2)
    xs, ys = (
        (np.random.default_rng(seed).uniform(-spread, spread, (400, 2)) + np.array(SIZE) / 2).astype(int).T
    )
    tiles = picked(board, draw(board, camera)[1], xs, ys)
    surely, possibly = levels_met(board, camera, xs, ys, tiles)
    assert (surely[tiles == NOTHING] == -9).all()
    assert (possibly >= np.maximum(surely - 0.1, -3))[tiles != NOTHING].all()


@pytest.mark.parametrize(("zoom", "rotation"), [(0.25, 0), (0.375, 1), (0.75, 2), (2.0, 3)])
def test_on_level_ground_every_pixel_is_exact(zoom, rotation):
    board = sketch_board("2 2 2 2 2 2 2 2\n" * 8)
    camera = replace(camera_on(board, zoom, rotation, (64, 40)), focus=Spot(3.5, 3.5, 2))
    xs, ys = np.mgrid[:64, :40].reshape(2, -1)
    assert (picked(board, draw(board, camera)[1], xs, ys) == first_hit(board, camera, xs, ys)).all()


@pytest.mark.parametrize(("level_pixels", "rotation"), [(48, 0), (48, 1), (32, 2), (64, 3), (20, 0)])
def test_among_square_columns_of_any_level_height_picking_is_exact_to_a_pixel(level_pixels, rotation):
    heights = np.random.default_rng(rotation).integers(-1, 5, (4, 4))
    board = Board(heights, biome=Biome.DUNGEON, looks=Looks(level_pixels=level_pixels))
    camera = camera_on(board, 0.5, rotation)
    xs, ys = np.mgrid[60:340:7, 20:280:3].reshape(2, -1)
    nearby = np.array([first_hit(board, camera, xs + dx, ys + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)])
    assert (nearby == picked(board, draw(board, camera)[1], xs, ys)).any(axis=0).all()


@settings(max_examples=10)
@given(hills(lowest=0), rotations, st.sampled_from([0.5, 0.75, 1.0]), st.integers(0, 3), st.integers(0, 3))
def test_the_pixels_that_a_tile_paints_pick_that_tile(board, rotation, zoom, x, y):
    """Its ground and its cliffs are given away by other art. Its neighbours are built, so none mingle."""
    tiles = dict.fromkeys(np.ndindex(4, 4), "flagstone")
    plain, marked = (replace(board, looks=Looks(tiles | {(x, y): name})) for name in ("flagstone", "planks"))
    camera = camera_on(board, zoom, rotation)
    picture, frame = draw(marked, camera)
    difference = np.abs(pixels(picture) - pixels(draw(plain, camera)[0])).max(axis=2)
    # Grounds are chosen two pixels at a time, and edges are smoothed.
    inner = np.all(
        [np.roll(difference > 12, (dx, dy), (0, 1)) for dx in (-2, 0, 2) for dy in (-2, 0, 2)], axis=0
    )
    assert {frame.pick(tuple(pixel)).tile for pixel in np.argwhere(inner)[::5].tolist()} <= {(x, y)}


@settings(max_examples=20)
@given(hills(lowest=0), rotations, zooms, st.sampled_from(Role), st.integers(0, 3), st.integers(0, 3))
def test_a_known_unit_can_always_be_seen_and_clicked(board, rotation, zoom, role, x, y):
    tiles = [(column, row) for column in range(4) for row in range(4) if (column, row) != (x, y)]
    trees = tiles[::2]
    board = replace(
        board, covers=dict.fromkeys(trees, "full"), looks=Looks(pieces=dict.fromkeys(trees, "oak"))
    )
    crowd = tuple(figure_on(board, tile, str(tile), role="brute") for tile in tiles[1::2])
    unit = figure_on(board, (x, y), "T", Side.ENEMY, role)
    camera, renderer = replace(camera_on(board, zoom, rotation), focus=unit.at), BoardRenderer(board, SHEETS)
    picture, frame = draw(board, camera, Stage((*crowd, unit)), renderer)
    shows = np.argwhere(changed(picture, draw(board, camera, Stage(crowd), renderer)[0]))
    clicks = [frame.pick(tuple(pixel)) for pixel in shows[:: max(len(shows) // 60, 1)].tolist()]
    assert clicks.count(Pick((x, y), "T")) >= 5


def test_the_fallen_are_not_picked():
    board = sketch_board("0")
    camera = camera_on(board)
    chest = camera.to_screen(Spot(0, 0, 1))
    assert draw(board, camera, Stage((figure_on(board, (0, 0)),)))[1].pick(chest).unit == "A"
    assert draw(board, camera, Stage((figure_on(board, (0, 0), solid=False),)))[1].pick(chest) is None


@pytest.mark.parametrize("faded", [frozenset(), frozenset({(1, 1)})])
def test_a_piece_is_looked_through_only_to_a_wanted_tile(faded):
    board = sketch_board("0 0\n0 0+", looks=Looks(pieces={(1, 1): "hut"}))
    camera = camera_on(board)
    frame = draw(board, camera, Stage(faded=faded))[1]
    behind = camera.to_screen(Spot(0.1, 0.1, 0))
    assert frame.pick(behind) == Pick((1, 1))
    assert frame.pick(behind, frozenset({(1, 0)})) == Pick((1, 1))
    assert frame.pick(behind, frozenset({(0, 0)})) == Pick((0, 0), None, frozenset({(1, 1)}))


@settings(max_examples=10)
@given(rotations, zooms, zooms, st.integers(0, 2), st.integers(0, 2))
def test_zooming_keeps_the_point_under_the_cursor(rotation, zoom, new_zoom, x, y):
    board = sketch_board("3 3 3\n" * 3)
    camera = camera_on(board, zoom, rotation, (600, 600))
    cursor = camera.to_screen(Spot(x, y, 3))
    zoomed = camera.zoomed(new_zoom, cursor)
    assert zoomed.to_screen(Spot(x, y, 3)) == pytest.approx(cursor, abs=1 + new_zoom / zoom)
    assert draw(board, zoomed)[1].pick(cursor) == Pick((x, y))
