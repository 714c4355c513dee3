"""Whatever an author paints can be drawn."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from game.level.board import Board, Landmark
from game.level.looks import Looks
from game.level.scenery import scenery
from game.render.camera import Spot
from game.render.stage import Fog, Pose, Region, Stage, Tether
from game.render.terrain.tile_art import TileArt
from game.terms import Biome, Cover, LandmarkKind, Way
from tests.render.drawing import camera_on, draw, figure_on, rotations

SPECIAL = ["bark", "bark", "bark", "roots", "roots", "spring", "travertine", "sea", "planks", "grass"]


def jumble(seed):
    chance = np.random.default_rng(seed)
    heights = chance.integers(-1, 5, chance.integers(1, 8, 2))
    heights[0, 0] = abs(heights[0, 0])
    tiles = [(x, y) for y, x in np.argwhere(heights >= 0).tolist()]

    def some(share, choices=(None,)):
        return {
            tile: list(choices)[chance.integers(len(choices))] for tile in tiles if chance.random() < share
        }

    return Board(
        heights,
        ways=some(0.3, Way),
        covers=some(0.2, Cover),
        blocked=frozenset(some(0.3)),
        landmark=Landmark(list(LandmarkKind)[seed % 5], frozenset(some(0.7))),
        biome=list(Biome)[seed % len(Biome)],
        ledges_everywhere=seed % 3 == 0,
        looks=Looks(some(0.6, SPECIAL), some(0.5, scenery().pieces), frozenset(some(0.5))),
    )


@settings(max_examples=25)
@given(st.integers(0, 10_000), rotations, st.sampled_from(Pose))
def test_a_jumble_is_drawn_and_its_highest_tile_is_where_it_should_be(seed, rotation, pose):
    board = jumble(seed)
    partly_off = frozenset({(0, 0), (1, 0), (-9, 3), (40, 40)})
    figure = figure_on(board, (0, 0), at=Spot(0.5, 0.5, 2), pose=pose, phase=1.0, step=((0, 0), (1, 1)))
    regions = (Region(partly_off, (9, 9, 9)), Region(frozenset(), (9, 9, 9)))
    stage = Stage(
        (figure,), regions, Fog(partly_off), (Tether("rope", (0, 0), (1, 1)),), partly_off, seed / 7
    )
    camera = camera_on(board, 0.25, rotation)
    frame, floors = draw(board, camera, stage)[1], TileArt(board).floor
    x, y = frame.cells.tile(int(floors.argmax()))
    point = frame.viewport.from_window(camera.to_screen(Spot(x, y, floors.max())))
    (chunk,) = (chunk for chunk, _ in frame.chunks if chunk.rect.collidepoint(point))
    assert chunk.cells()[point[1] - chunk.rect.y, point[0] - chunk.rect.x] == floors.argmax()
