"""Scenes of the whole interface, for the screenshot tests and the manual's pictures."""

from types import SimpleNamespace

import pygame

from game.battle.scenario import Scenario
from game.rules.registry import ruleset
from game.terms import Biome
from game.ui.screens.setup.deployment_screen import DeploymentScreen
from game.ui.screens.setup.squad_chooser import SquadChooser
from tests.packs import pack_of
from tests.pilot import Pilot
from tests.sketch import sketch_board

SIZE = (1280, 720)
FIELD = """
    2  2  2  1  0  0  0  0  0  0
    2  2A 2  1/ 0/ 0  0- 0T 0  0
    2  2- 2  1  0  0  0  0  0  0+
    0# 0  0  0^ 0  0  0  2  2  0
    0  0  0  0  0- 0  0  2  2  0U
    0  0  0B 0  0  0  0  0# 0  0
    0+ 0  0  0  0  0  0  0  0  0C
"""
FIELD_UNITS = {
    "B": "lancer",
    "C": {"role": "scout", "move": 4},
    "T": "fighter",
    "U": {"role": "shooter", "move": 2},
}
HALL = """
    1  1  1  1  1  1- 3  3
    1  1B 1  1  1  1  3  3
    0  0  0  0A 0  0= 0  0
    0  0  0  0  0  0  0  0
    0C 0  0  0  0  0  0  0
    0T 0  0  0+ 0  0  0  0U
"""
HALL_UNITS = {
    "A": {"role": "fighter", "rope": True, "health": 5},
    "B": "caster",
    "C": "scout",
    "T": "fighter",
    "U": "crawler",
}
OUTRIDER = """
[squad.units.outrider]
role = "scout"
title = "Outrider"
blurb = "Rides ahead, and knocks lookouts off their perches."
figure = "squad_surveyor"
health = 8
move = 8
sight = 12
aim = 70
ranged = { title = "Pistol", kind = "gun", damage = "1d2+1", range = 6 }
abilities = ["shoot", "shove", "bolas"]
downs = true

[squad.abilities.bolas]
title = "Bolas"
hint = "Trip an enemy, and drag it off its ledge."
icon = "net"
range = 4
range_per_level = 1
cooldown = 2
effects = [{ do = "damage", amount = "1d2", per_level = 1 }, { do = "pull", tiles = 1 }]
"""
BLANK = SimpleNamespace(draw=lambda canvas: canvas.surface.fill((60, 80, 70)), idle=lambda seconds: None)


def on_the_field(size=SIZE):
    pilot = Pilot.in_battle(sketch_board(FIELD, FIELD_UNITS, biome=Biome.HIGHLAND), size)
    pilot.seat.has_ordered = True
    return pilot


def in_the_hall(size=SIZE):
    pilot = Pilot.in_battle(sketch_board(HALL, HALL_UNITS, biome=Biome.DUNGEON), size, rules="dungeon")
    pilot.seat.has_ordered = True
    pilot.wait(3)
    return pilot


def _resting_on(pilot, tile):
    pilot.orders.cursor = tile
    pilot.wait(4)
    return pilot


def title(size=(960, 540)):
    return Pilot(size=size)


def forecast(size=SIZE):
    pilot = on_the_field(size)
    pilot.orders.cursor = (7, 1)
    pilot.press(pygame.K_RETURN)
    return pilot


def blocked_line(size=SIZE):
    pilot = on_the_field(size)
    pilot.click_on("B")
    return _resting_on(pilot, (9, 4))


def from_there(size=SIZE):
    return _resting_on(on_the_field(size), (4, 2))


def threat_map(size=SIZE):
    pilot = on_the_field(size)
    pilot.press(pygame.K_v)
    return _resting_on(pilot, (1, 1))


def ways_up(size=SIZE):
    pilot = on_the_field(size)
    pilot.click_on("C")
    return _resting_on(pilot, (0, 1))


def height_view(size=SIZE):
    pilot = on_the_field(size)
    pilot.press(pygame.K_i, pygame.K_z)
    return pilot


def ways_over_a_wall(size=SIZE):
    pilot = in_the_hall(size)
    pilot.click_on("A")
    return _resting_on(pilot, (3, 1))


def escape_roll(size=SIZE):
    pilot = in_the_hall(size)
    pilot.click_on("C")
    pilot.click_on("Escape")
    pilot.click_on("Confirm")
    pilot.wait(0.6)
    return pilot


def on_the_rope(size=SIZE):
    pilot = in_the_hall(size)
    pilot.click_on("A")
    pilot.click_on("Rope")
    pilot.click_on("Confirm")
    pilot.wait(0.3)
    return pilot


def squad_chooser(size=SIZE):
    """With a pack's own type in focus, so that tuning the built-in ones leaves the picture alone."""
    board = sketch_board(FIELD, FIELD_UNITS, pack=pack_of(OUTRIDER))

    def opening(context):
        return SquadChooser(context, BLANK, board, ruleset("squad", board.pack), {})

    pilot = Pilot(opening, size)
    pilot.click_on("Outrider")
    return pilot


def placing_units(size=SIZE):
    scenario = Scenario(sketch_board(FIELD, FIELD_UNITS, biome=Biome.HIGHLAND))
    pilot = Pilot(lambda context: DeploymentScreen(context, scenario, None), size)
    pilot.press(pygame.K_TAB, pygame.K_RETURN, pygame.K_d, pygame.K_d)
    pilot.wait(2)
    return pilot
