"""Shields, the threat map, one enemy's reach, and what an order would take in a crowd."""

import pygame
import pytest

from game.input.intents import Select
from game.terms import Biome
from tests.pilot import Pilot
from tests.sketch import sketch_board
from tests.ui.scenes import arm

FIELD = """
    0  0  0  0  0  0  0  0  0  0  0  0
    0  0  0  0  0  0  0  2  2T 2  0  0
    0  0  0B 0+ 0  0  0# 2  2  2  0  0
    0  0  0  0  0  0  0  0  0  0  0  0
    0  0  0  0  0- 0  0  0  0  0  0  0
    0  2  2  2  0  0  0  0  0k 0  0  0
    0# 2  2A 2  0  0  0  0  0V 0  0  0
    0  2  2  2  1/ 1  0/ 0  0  0  0  0
    0  0  0  0  0  0- 0  0  0  0  0  0
    0  0  0  0  0  0C 0  0  0  0  0U 0
"""
UNITS = {"U": {"move": 2, "sight": 7}, "T": {"move": 1, "sight": 6}, "V": {"role": "brute", "move": 6}}
CROWD = """
    0 0  0  0  0  0  0
    0 0  0- 0T 0U 0- 0
    0 0A 0B 0V 0W 0X 0
    0 0  0C 0D 0Y 0Z 0
    0 0  0  0- 0  0  0
"""


def field(size=(1280, 720)):
    pilot = Pilot.in_battle(sketch_board(FIELD, UNITS, biome=Biome.HIGHLAND), size)
    pilot.settle()
    pilot.click_on("A")
    return pilot


def the_map():
    pilot = field()
    pilot.press(pygame.K_v)
    pilot.point_at((3, 6))
    return pilot


def a_shield():
    pilot = field()
    pilot.point_at((4, 3))
    return pilot


def a_portrait():
    pilot = field()
    pilot.point(next(rect.center for rect, intent in pilot.app.canvas.hotspots if intent == Select("V")))
    return pilot


def a_crowd():
    pilot = Pilot.in_battle(sketch_board(CROWD, {"A": {"type": "grenadier"}}, biome=Biome.HIGHLAND))
    pilot.settle()
    pilot.click_on("A")
    arm(pilot, "throw_keg")
    pilot.point_at((3, 2))
    return pilot


@pytest.mark.parametrize("scene", [the_map, a_shield, a_portrait, a_crowd])
def test_danger(scene, match_reference):
    pilot = scene()
    pilot.wait(2)
    match_reference(f"danger_{scene.__name__}", pilot.surface)
