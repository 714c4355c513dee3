"""The tools for reading height, as the player works them."""

import pygame

from game.ai.difficulty import Difficulty
from game.render.occluders import pieces_hiding
from tests.pilot import Pilot
from tests.sketch import sketch_board

HILL = """
    2  2  2  2  2  2  2  4 0T
    0# .  .  .  .  .  1/ 4 4
    0A 0  0  0  0  0  0/ 0 0
"""


def test_far_ground_compares_the_ways_and_the_one_chosen_is_set_out_on():
    pilot = Pilot.in_battle(HILL, units={"A": {"move": 2}})
    pilot.point_at((3, 0))
    pilot.wait(1)
    assert "2 turns Ladder" in pilot.text
    assert "3 turns Ramp" in pilot.text
    pilot.click_tile((3, 0))
    pilot.click_on("Ramp")
    pilot.click_on("Confirm")
    pilot.settle()
    assert pilot.seat.view.units["A"].tile == (4, 2)


def test_a_waypoint_steers_a_move_and_cancel_takes_it_back():
    pilot = Pilot.in_battle("0A 0 0 0 0 0T\n0 0 0 0 0 0\n0 0 0 0 0 0")
    pilot.click(pilot.pixel_of((1, 2)), pygame.BUTTON_MIDDLE)
    pilot.point_at((3, 0))
    steered = pilot.seat.preview.chosen
    assert ((1, 2) in steered.path, steered.cost) == (True, 5.5)
    pilot.press(pygame.K_ESCAPE)
    assert pilot.seat.preview.chosen.cost == 3
    pilot.point_at((1, 2))
    pilot.press(pygame.K_g)
    pilot.click_tile((3, 0))
    walked = set()
    while not pilot.seat.commanding:
        pilot.app.update(0.05)
        walked.add(pilot.seat.view.units["A"].tile)
    assert walked >= set(steered.path)


def test_resting_on_a_destination_lights_what_would_be_seen_from_there():
    pilot = Pilot.in_battle("0A 0 0# 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0T")
    assert (8, 0) not in pilot.seat.playback.stage().fog.lit
    pilot.point_at((3, 0))
    pilot.wait(1)
    assert (8, 0) in pilot.seat.playback.stage().fog.lit
    pilot.point((640, 30))
    pilot.wait(1)
    assert (8, 0) not in pilot.seat.playback.stage().fog.lit


def test_the_threat_map_gives_the_figure_for_the_tile_pointed_at():
    pilot = Pilot.in_battle("0A 0 0 0- 0 0 0T", units={"T": {"move": 0, "aim": 65}})
    pilot.press(pygame.K_v)
    pilot.point_at((2, 0))
    pilot.wait(1)
    assert "45% Could be hit" in pilot.text
    assert "at 45% T: Shoot" in pilot.text
    assert [region.tiles for region in pilot.seat.threat.regions] == [
        {(2, 0)},
        {(0, 0), (1, 0), (4, 0), (5, 0)},
    ]


def test_cutting_away_the_high_ground_lets_the_mouse_reach_what_it_hid():
    pilot = Pilot.in_battle("0 0 0 0A\n0 4 4 0\n0 4 4 0\n0 0 0 0T")
    pilot.point_at((0, 0))
    assert pilot.orders.cursor != (0, 0)
    pilot.press(*[pygame.K_z] * 4)
    pilot.frame()
    assert (pilot.orders.cursor, "above height 0" in pilot.text) == ((0, 0), True)
    pilot.press(pygame.K_z)
    pilot.frame()
    assert pilot.orders.cursor != (0, 0)


def test_only_a_tall_piece_on_the_cameras_side_hides_a_tile():
    board = sketch_board("0+ 0 0-\n0 0 0\n0+ 0 0+")
    assert [pieces_hiding(board, [(1, 1)], turn) for turn in range(4)] == [
        {(2, 2)},
        set(),
        {(0, 0)},
        {(0, 2)},
    ]


def test_a_difficulty_changes_the_enemys_health_and_not_the_players():
    def healths(difficulty):
        pilot = Pilot.in_battle("0A 0T", units={name: {"health": 10} for name in "AT"}, difficulty=difficulty)
        return [unit.health for unit in pilot.seat.view.units.values()]

    assert list(map(healths, Difficulty)) == [[10, 8], [10, 10], [10, 12]]


def test_the_threat_map_does_not_call_a_friends_tile_safe():
    pilot = Pilot.in_battle("0A 0 0B 0 0T")
    pilot.press(pygame.K_v)
    pilot.point_at((2, 0))
    pilot.wait(1)
    assert "Danger next turn" in pilot.text
    assert "No known danger" not in pilot.text


def test_the_threat_maps_card_goes_with_its_shading_in_the_enemys_turn():
    pilot = Pilot.in_battle("0A 0 0 0 0T")
    pilot.press(pygame.K_v)
    pilot.wait(1)
    assert "Danger next turn" in pilot.text
    pilot.press(pygame.K_t, pygame.K_t)
    assert "Danger next turn" not in pilot.text
