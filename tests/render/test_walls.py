"""A dungeon's walls and doors, from each side."""

from dataclasses import replace
from itertools import product

import numpy as np
import pygame
import pytest

from game.battle.session import Session
from game.render.camera import Spot
from game.render.ground import standing_spot
from game.render.occluders import pieces_hiding
from game.render.playback.resting import opening_stage
from game.render.walls import hiding_floor, lowered
from game.terms import Biome, Side
from tests.pilot import Pilot
from tests.render.crawl import EAST_DOOR, PLAN, SOUTH_DOOR, crawl_board
from tests.render.drawing import camera_on, draw, figure_on

SIZE = (1100, 800)
TWO_ROOMS = """
W+ W+ W+ W+ W+ W+ W+ W+ W+
W+ F  F  F  W+ F  F  Fc W+
W+ F  FS F  Fd F  FT F  W+
W+ F  F  F  W+ F  F  F  W+
W+ W+ W+ W+ W+ W+ W+ W+ W+
"""


def two_rooms(floor, wall):
    return crawl_board(TWO_ROOMS.replace("F", str(floor)).replace("W", str(wall)), (), explore=False)


@pytest.mark.parametrize("rotation", range(4))
@pytest.mark.parametrize(("floor", "wall"), [(0, 0), (0, 1), (0, 3), (2, 3)])
def test_no_wall_hides_the_middle_of_a_floor(floor, wall, rotation):
    board = two_rooms(floor, wall)
    camera = camera_on(board, 0.5, rotation, SIZE)
    frame = draw(board, camera)[1]
    floors = list(board.standable_tiles())
    assert [frame.pick(camera.to_screen(standing_spot(board, tile))).tile for tile in floors] == floors


@pytest.mark.parametrize("rotation", range(4))
def test_doors_and_chests_can_be_clicked_and_so_can_the_floor_behind_a_door(rotation):
    board = two_rooms(0, 2)
    camera = camera_on(board, 0.75, rotation, SIZE)
    frame = draw(board, camera, replace(opening_stage(board), figures=()))[1]
    for prop in board.props:
        assert frame.pick(camera.to_screen(Spot(*prop.tile, 0.8))).tile == prop.tile
    for tile in ((3, 1), (3, 3), (5, 1), (5, 3)):
        x, y = camera.to_screen(Spot(*tile))
        assert frame.pick((x, y - 12)).tile == tile


@pytest.mark.parametrize("rotation", [0, 1])
def test_most_of_a_cut_down_door_can_be_clicked_with_the_party_crowded_behind_it(rotation):
    board = two_rooms(0, 2)
    party = tuple(figure_on(board, tile, str(tile)) for tile in product((2, 3), (1, 2, 3)))
    camera = replace(camera_on(board, 0.625, rotation), focus=Spot(4, 2))
    frame = draw(board, camera, replace(opening_stage(board), figures=party))[1]
    door = next(each for each in frame.figures if each.tile == (4, 2))
    left, top = frame.viewport.to_window(door.rect).topleft
    wood = np.argwhere(pygame.surfarray.array_alpha(door.body) == 255)[::20].tolist()
    assert np.mean([frame.pick((left + x, top + y)).tile == (4, 2) for x, y in wood]) > 0.9


@pytest.mark.parametrize("rotation", range(4))
def test_only_near_walls_sink_and_every_floor_keeps_its_level(rotation):
    board = crawl_board()
    heights = lowered(board, rotation).heights
    assert np.array_equal(heights[board.standable_mask], board.heights[board.standable_mask])
    north, south = heights[0, 4], heights[9, 2]
    assert (north, south) == ((2, 0) if rotation in (0, 3) else (0, 2))


def test_a_far_wall_is_whole_on_both_sides_of_its_door():
    board = crawl_board().without(frozenset(product(range(7, 13), range(7))))
    x, y = EAST_DOOR
    for rotation, cut in enumerate((True, True, False, False)):
        assert hiding_floor(board, rotation)[y - 1 : y + 2, x].tolist() == [cut] * 3


def test_a_wall_a_little_way_in_front_of_another_room_is_no_stray_tower():
    board = crawl_board("0S . . .\n. . . .\n. . 0+ .\n. . . 0T", (), explore=False)
    assert hiding_floor(board, 0)[2, 2]


def test_a_known_room_has_its_corner_though_a_brazier_stands_in_it():
    plan = PLAN.replace("1c 0  0  2+", "1c 0  0- 2+")
    assert Session(crawl_board(plan)).view(Side.PLAYER).board.height((6, 0)) == 2


def test_a_range_stops_at_a_wall_that_is_level_with_its_floor():
    pilot = Pilot.in_battle(two_rooms(0, 0), (960, 540))
    pilot.settle()
    tinted = {tile for region in pilot.seat.preview.ranges for tile in region.tiles}
    assert (1, 1) in tinted
    assert tinted.isdisjoint(pilot.seat.view.board.covers)


def test_a_wall_behind_a_high_floor_still_shows_over_it():
    board = crawl_board("0S 3+ 3T\n0 3+ 3\n0 3+ 3", (), explore=False)
    assert lowered(board, 0).heights[:, 1].tolist() == [2, 2, 2]
    assert lowered(board, 2).heights[:, 1].tolist() == [3, 3, 3]


def test_walls_outdoors_are_left_alone():
    board = crawl_board(biome=Biome.HIGHLAND)
    assert lowered(board, 0) is board


def test_a_wall_that_is_cut_down_is_not_also_faded():
    board = crawl_board()
    assert not pieces_hiding(board, [(5, 5)], 0)
    assert (6, 6) in pieces_hiding(replace(board, biome=Biome.HIGHLAND), [(5, 5)], 0)


@pytest.mark.parametrize("hidden", [(), ((7, 3), (2, 7))], ids=["rooms known", "rooms unknown"])
def test_a_door_stands_along_its_wall(hidden):
    passages = {
        each.tile: each.passage for each in opening_stage(crawl_board().without(frozenset(hidden))).props
    }
    assert (passages[EAST_DOOR], passages[SOUTH_DOOR], passages[3, 1]) == ((1, 0), (0, 1), None)
