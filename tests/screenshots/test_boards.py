"""The board as the renderer draws it."""

from dataclasses import replace

import pygame
import pytest

from game.level.board import Landmark
from game.level.looks import Looks
from game.level.scenery import scenery
from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera, Spot
from game.render.stage import Fog, Region, Stage, Tether
from game.terms import Biome, LandmarkKind, Side
from tests.render.drawing import SHEETS, figure_on
from tests.screenshots.compare import difference
from tests.sketch import sketch_board

SIZE = (560, 400)
RINGS = {Side.PLAYER: (104, 190, 255), Side.ENEMY: (255, 170, 110)}

HEIGHTS = """
    4 3 2 1 0
    4 3 2 1 0
    0 0 0 0 0
"""
WAYS = """
    0  0  0  0  0  0  0
    1  1  1  1  1  2  2
    0/ 0  0= 0  0^ 0  0#
"""
KNOLL = """
    0  0  0  0/ 0  0
    0+ 1  1  1  0^ 0
    0  1= 2  2  0# 0
    0  1  1  0/ 0  0~
    0- 0  0  0  0~ 0~
"""
LANDSCAPE = """
    3  3  2  2+ 1  0  0+
    3  2  2  1  1  0/ 0
    2  2  1/ 1- 0  0  0
    2  0# 0  0  0  0  0~
    0+ 0  0- 0  0  0~ 0~
    0  0  0  0  0~ 0~ 0~
"""
LANDMARKS = {
    LandmarkKind.TOR: (Biome.HIGHLAND, """
        1  2  2  2  2  1  0
        2  4+ 4+ 4  3  2  1
        2  4+ 4  4+ 3  2  1
        2  4  4  3/ 3  2/ 1
        1  2# 3  3  2  2- 1
        1  2  2/ 2  2  1/ 1
        0  1  1  1  0/ 0  0-
    """),
    LandmarkKind.MESA: (Biome.CANYON, """
        0  2  2  2  2  2  0
        2  4  4  4  4  2  0
        2  4- 4  4  4  2# 2
        2  4  4  4  4  2  0#
        2  2  4  4  2  2  0
        0  2  2# 2  2  0  0
        0+ 0  0  0# 0  0  0-
    """),
    LandmarkKind.SEA_STACK: (Biome.COAST, """
        0~ 0~ 0~ 0~ 0~ 2  2
        0~ 0~ 0~ 0~ 0~ 2  1/
        0~ 0~ 4~ 0~ 0~ 0  1
        0~ 4~ 4~ 0~ 0~ 0  0/
        0~ 0~ 4~ 0~ 0~ 0~ 0
        0~ 0~ 0~ 0~ 0~ 0~ 0~
        0~ 0~ 0~ 0~ 0~ 0~ 0~
    """),
    LandmarkKind.HOT_SPRING: (Biome.SALT_FLAT, """
        3  4  4  4  4  3  2
        3  4  4~ 4~ 4  3/ 2
        3  4  4~ 4~ 4  3  2
        2  4  4  4  4  3  2/
        2  3  3/ 3  3  3  1
        1  2  2  2  2  1/ 1
        0  1  1  0/ 0  0- 0
    """),
    LandmarkKind.FALLEN_BEECH: (Biome.FOREST, """
        1  4  2  2  2  2  2  1  1+
        1  4  2  2  2  2  2  2  1
        1  4  3  3  3  3  3  3  2
        1  4  2  2  2/ 2  2  2  1
        1  4  2# 2  2  2  1/ 1- 1
    """),
}  # fmt: skip


def picture(board, stage=None, zoom=0.75, rotation=0, level=1):
    surface = pygame.Surface(SIZE, 0, 32)
    camera = Camera(SIZE, Spot((board.columns - 1) / 2, (board.rows - 1) / 2, level), zoom, rotation)
    BoardRenderer(board, SHEETS).draw(surface, camera, stage or Stage())
    return surface


def ringed(board, tile, side, role):
    return figure_on(board, tile, f"{side} {role}", side, role, ring=RINGS[side])


def test_heights(match_reference):
    match_reference("heights", picture(sketch_board(HEIGHTS, biome=Biome.HIGHLAND), level=1.6))


@pytest.mark.parametrize(("tile", "change"), [((0, 0), -1), ((2, 1), 1), ((4, 2), 1)])
def test_a_column_one_level_off_fails(tile, change, tmp_path):
    board = sketch_board(HEIGHTS, biome=Biome.HIGHLAND)
    heights = board.heights.copy()
    heights[tile[::-1]] += change
    wrong = picture(replace(board, heights=heights), level=1.6)
    assert "pixels of heights differ" in difference("heights", wrong, failures=tmp_path)


@pytest.mark.parametrize(("name", "rotation"), [("near", 0), ("shaded", 3), ("far", 2)])
def test_each_way(name, rotation, match_reference):
    board = sketch_board(WAYS, biome=Biome.HIGHLAND)
    match_reference(
        f"ways_{name}",
        picture(board, Stage(tethers=(Tether("rope", (3, 2), (3, 1)),)), rotation=rotation, level=0.5),
    )


def test_hidden_units(match_reference):
    board = sketch_board("0 0 0 0\n0 3 0 0\n0 2 0 0+", biome=Biome.HIGHLAND)
    figures = (ringed(board, (0, 1), Side.PLAYER, "lancer"), ringed(board, (2, 1), Side.ENEMY, "brute"))
    match_reference("hidden_units", picture(board, Stage(figures), zoom=1.0, level=0.6))


@pytest.mark.parametrize("rotation", range(4))
def test_four_rotations_with_a_range_and_fog(rotation, match_reference):
    board = sketch_board(KNOLL, biome=Biome.HIGHLAND)
    reach = frozenset({(3, 3), (2, 3), (1, 3), (4, 3), (3, 4), (2, 4), (4, 2)})
    lit = frozenset((x, y) for x in range(1, 6) for y in range(2, 5))
    figures = (ringed(board, (2, 3), Side.PLAYER, "shooter"), ringed(board, (3, 2), Side.ENEMY, "fighter"))
    regions = (
        Region(reach, RINGS[Side.PLAYER]),
        Region(frozenset({(5, 1), (5, 2)}), (255, 214, 110), 0, True),
    )
    match_reference(
        f"rotation_{rotation}",
        picture(board, Stage(figures, regions, Fog(lit)), rotation=rotation, level=0.4),
    )


@pytest.mark.parametrize("biome", Biome)
def test_every_biome(biome, match_reference):
    _, second, third, *_ = scenery().biomes[biome].grounds
    grounds = dict.fromkeys([(5, 2), (6, 2), (6, 1), (4, 2)], second) | dict.fromkeys(
        [(1, 5), (2, 5), (3, 5), (3, 4)], third
    )
    board = sketch_board(LANDSCAPE, biome=biome, looks=Looks(grounds))
    match_reference(f"biome_{biome}", picture(board, zoom=0.625))


@pytest.mark.parametrize("kind", LandmarkKind)
def test_every_landmark(kind, match_reference):
    biome, drawing = LANDMARKS[kind]
    board = sketch_board(drawing, biome=biome)
    tiles = frozenset((x, y) for x in range(board.columns) for y in range(board.rows))
    match_reference(
        f"landmark_{kind}", picture(replace(board, landmark=Landmark(kind, tiles)), zoom=0.5, level=1.6)
    )


@pytest.mark.parametrize("rotation", range(4))
def test_a_trunk_meets_its_plate_from_every_side(rotation, match_reference):
    drawing = """
        1  4  2  2  2
        1  4  2  2  2
        1  4  3/ 3  3
        1  4  2  2  2
        1  4  2# 2  2
    """
    grounds = {(1, y): "roots" for y in range(5)} | {(x, 2): "bark" for x in range(2, 5)}
    board = sketch_board(drawing, biome=Biome.FOREST, looks=Looks(grounds))
    match_reference(f"root_plate_{rotation}", picture(board, rotation=rotation, level=2.4))


def test_a_stack_of_basalt(match_reference):
    board = sketch_board(LANDMARKS[LandmarkKind.SEA_STACK][1], biome=Biome.BRINE_SHORE)
    match_reference("basalt_stack", picture(board, zoom=0.5, level=1.6))


def test_a_tor_in_the_snow(match_reference):
    board = sketch_board(LANDMARKS[LandmarkKind.TOR][1], biome=Biome.ALPINE)
    board = replace(board, looks=Looks(pieces=dict.fromkeys([(1, 1), (2, 1), (1, 2), (3, 2)], "tor_stack")))
    match_reference("snowy_tor", picture(board, zoom=0.5, level=1.6))


@pytest.mark.parametrize("biome", [Biome.HIGHLAND, Biome.DUNGEON])
def test_walls_are_ruined_only_in_the_open(biome, match_reference):
    board = sketch_board("0+ 0+ 0+ 0+\n0+ 0 0 0\n0+ 0 0 0+\n0 0 0 0", biome=biome)
    board = replace(board, looks=Looks(pieces=dict.fromkeys(board.covers, "wall")))
    stage = Stage((ringed(board, (2, 2), Side.PLAYER, "fighter"),))
    match_reference(f"walls_{biome}", picture(board, stage))
