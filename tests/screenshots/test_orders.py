import pygame
import pytest

from tests.ui.scenes import battle, enemy_does

HILL = """
    0  0  0  0  0  0  0  0
    0  0  1/ 2  2  2T 0  0
    0A 0/ 1  2  2  2  0  0
    0  0  0  0- 0  0  0  0U
    0C 0B 0  0  0  0  0  0
"""
UNITS = {"A": "fighter", "B": {"health": 1, "downs": False}, "U": {"aim": 100}}


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)], ids=str)
def test_a_walk_and_a_shove_with_one_dead_on_the_roster(size, match_reference):
    pilot = battle(HILL, UNITS, size=size)
    enemy_does(pilot, ("U", "shoot", (1, 4)))
    pilot.click_on("A")
    pilot.press(pygame.K_f, pygame.K_RETURN)
    pilot.click_on("Move, then Shove")
    match_reference(f"orders_move_and_shove_{size[1]}", pilot.surface)
