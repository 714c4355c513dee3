"""What light, fog and marks must do on every biome, for heights and units to be read at a glance."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from game.level.board import Board
from game.level.looks import Looks
from game.render.camera import Camera, Spot
from game.render.stage import Fog, Region, Stage
from game.render.terrain.atmosphere import atmospheres
from game.terms import Biome, Cover
from tests.render.drawing import camera_on, changed, draw, pixels
from tests.sketch import sketch_board

LUMA = (0.299, 0.587, 0.114)


def colour_at(board, spot, stage=None, size=(24, 12)):
    return pixels(draw(board, Camera(size, spot, 0.5), stage)[0]).mean(axis=(0, 1))


def test_every_biome_has_its_own_atmosphere():
    assert len({atmospheres()[biome] for biome in Biome}) == len(Biome)


@pytest.mark.parametrize("biome", Biome)
def test_each_level_is_lighter_and_warmer_than_the_one_below(biome):
    """Mist marks the lowest level in its own way."""
    colours = [
        colour_at(Board(np.full((5, 5), n), biome=biome), Spot(2, 2, n), size=(96, 48)) for n in range(5)
    ]
    for low, high in pairwise(colours[bool(atmospheres()[biome].mist) :]):
        assert high @ LUMA > low @ LUMA + 9
    assert colours[-1][0] / colours[-1][2] > 1.1 * colours[0][0] / colours[0][2]


@pytest.mark.parametrize(
    ("biome", "ground"),
    [
        (Biome.SALT_FLAT, "travertine"),
        (Biome.MARSH, "travertine"),
        (Biome.DESERT_RIM, "slickrock"),
        (Biome.CANYON, "slickrock"),
        (Biome.STEPPE, "rock"),
        (Biome.ALPINE, "snow"),
    ],
)
def test_the_top_levels_differ_on_pale_ground(biome, ground):
    looks = Looks(dict.fromkeys(np.ndindex(5, 5), ground))
    boards = {n: Board(np.full((5, 5), n), biome=biome, looks=looks) for n in (2, 3, 4)}
    colours = [colour_at(board, Spot(2, 2, n), size=(96, 48)) for n, board in boards.items()]
    assert all(high @ LUMA > 1.09 * low @ LUMA for low, high in pairwise(colours))
    assert colours[-1].max() < 250


@pytest.mark.parametrize("biome", [Biome.HIGHLAND, Biome.CANYON, Biome.DUNGEON])
def test_a_step_that_faces_away_has_a_lit_rim_with_a_dark_line_behind_it(biome):
    stepped, low, high = (
        sketch_board(f"{a} {a} {b} {b}\n" * 3, biome=biome) for a, b in ((0, 1), (0, 0), (1, 1))
    )
    camera = Camera((1, 40), Spot(1.5, 1, 1), 1.0)
    edge, below, above = (pixels(draw(board, camera)[0])[0] @ LUMA for board in (stepped, low, high))
    line = edge.argmin()
    assert edge[line] < 0.4 * below.mean()
    assert edge[line : line + 4].max() > 1.1 * above.mean()


@pytest.mark.parametrize("rotation", range(4))
def test_a_shadow_falls_to_the_right_and_is_as_long_as_the_drop(rotation):
    def row(height):
        heights = np.zeros((13, 13))
        heights[6, 6] = height
        board = Board(heights, biome=Biome.CANYON, looks=Looks(dict.fromkeys(np.ndindex(13, 13), "cobbles")))
        return pixels(draw(board, Camera((600, 1), Spot(6, 6), 0.5, rotation))[0])[:, 0] @ LUMA

    flat, length = row(0), atmospheres()[Biome.CANYON].shadow_length
    for height in (1, 2, 4):
        shaded = np.flatnonzero(row(height) < 0.7 * flat) - 300
        assert shaded.max() == pytest.approx(32 + height * 24 * length, abs=18)
        assert shaded.min() > -45


@pytest.mark.parametrize("biome", [Biome.HIGHLAND, Biome.CANYON, Biome.STEPPE])
def test_fog_takes_colour_by_degrees_and_leaves_the_light(biome):
    board, lit = sketch_board("1 1 1 1 1\n" * 3, biome=biome), frozenset(np.ndindex(2, 3))
    everything = frozenset(np.ndindex(5, 3))
    clear = colour_at(board, Spot(3, 1, 1))
    fading = [
        colour_at(board, Spot(3, 1, 1), Stage(fog=Fog(lit, everything, fade))) for fade in (0, 0.35, 0.7, 1)
    ]
    assert (fading[0] == clear).all()
    assert all(np.ptp(later) < np.ptp(earlier) for earlier, later in pairwise(fading))
    assert np.ptp(fading[-1]) < 0.45 * np.ptp(clear)
    assert fading[-1] @ LUMA == pytest.approx(clear @ LUMA, rel=0.04)
    assert (colour_at(board, Spot(0, 1, 1), Stage(fog=Fog(lit))) == colour_at(board, Spot(0, 1, 1))).all()


@pytest.mark.parametrize("ground", ["dry_grass", "snow", "mud", "red_sand"])
@pytest.mark.parametrize("height", [0, 4])
def test_a_ranges_outline_differs_from_any_ground_in_brightness_alone(ground, height):
    board = Board(np.full((3, 3), height), looks=Looks(dict.fromkeys(np.ndindex(3, 3), ground)))
    camera, region = Camera((1, 16), Spot(1.4, 1, height), 0.75), Region(frozenset({(1, 1)}), (255, 206, 84))
    across = pixels(draw(board, camera, Stage(regions=(region,)))[0])[0] @ LUMA
    assert across.max() > 1.5 * across.min()


@pytest.mark.parametrize("rotation", range(4))
def test_a_dungeons_walls_never_hide_the_middle_of_a_floor(rotation):
    walls = set(np.ndindex(5, 5)) - {(x + 1, y + 1) for x, y in np.ndindex(3, 3)}
    looks = Looks(pieces=dict.fromkeys(walls, "wall"))
    board = Board(np.zeros((5, 5)), covers=dict.fromkeys(walls, Cover.FULL), biome=Biome.DUNGEON, looks=looks)
    camera = camera_on(board, 0.5, rotation)
    frame = draw(board, camera)[1]
    for tile in board.standable_tiles():
        assert frame.pick(camera.to_screen(Spot(*tile, 0.3))).tile == tile


def test_ice_is_still_and_pale():
    pond = sketch_board("0~ 0~ 0~\n" * 3)
    ice = replace(pond, biome=Biome.ALPINE)
    assert colour_at(ice, Spot(1, 1)) @ LUMA > 1.3 * colour_at(pond, Spot(1, 1)) @ LUMA
    assert all(chunk.terrain.motion is None for chunk, _ in draw(ice, camera_on(ice))[1].chunks)


def test_snow_falls_only_while_the_stages_time_runs():
    board = sketch_board("0", biome=Biome.ALPINE)
    first, again, later = (draw(board, camera_on(board), Stage(time=time))[0] for time in (0, 0, 1))
    assert not changed(first, again).any()
    assert changed(first, later).sum() > 500
