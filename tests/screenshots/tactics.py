"""Scenes of props, marked attacks and the downed, for the screenshot tests and the manual's pictures."""

from dataclasses import replace

from game.terms import Biome, Objective
from game.text import tr_name
from tests.pilot import Pilot
from tests.screenshots.screens import SIZE
from tests.sketch import sketch_board
from tests.ui.scenes import arm, enemy_does, give

NAMES = {"A": "Bram", "B": "Wren", "C": "Odile", "T": "Skarn", "U": "Vesk", "V": "Grull"}
QUARRY = """
    2B 2  2  2  0  0  0   0  0  0
    2  2  2  2  0  0  0   0T 0  0
    2  2A 2o 2  0  0  0k  0- 0  0
    2  2  2  2  0  0C 0   0  0  0
    0# 0  0  0  0  0  0   0  0  0
    0  0  0g 0  0U 0  0   0  0  0V?
"""
QUARRY_UNITS = {
    "A": {"type": "sabreur"},
    "B": {"type": "grenadier"},
    "C": {"type": "pathfinder", "health": 2},
    "T": {"type": "reaver", "health": 9},
    "U": {"type": "prowler"},
    "V": {"type": "pavisier"},
}
FORD = """
    0  0  0  0  0  0  0  0  0  2
    0  0  0  0A 0  0- 0  0  0  2T
    0B 0  0  0  0  0  0  0  0  2
    0  0  0  0  0  0  0f 0  0  0
    0> 0> 0C 0  0c 0  0s 0  0U 0
    0> 0> 0  0  0c 0  0s 0  0  0V@3
"""
FORD_UNITS = {
    "A": {"type": "sabreur"},
    "B": {"type": "pikeman"},
    "C": {"type": "marksman"},
    "T": {"type": "mortarman"},
    "U": {"type": "pavisier"},
}


def _opened(drawing, units, size, **properties):
    board = sketch_board(drawing, units, {"f": "fire", "c": "caltrops"}, biome=Biome.HIGHLAND, **properties)
    spawns = tuple(replace(spawn, name=NAMES[spawn.name]) for spawn in board.spawns)
    pilot = Pilot.in_battle(replace(board, spawns=spawns), size)
    pilot.seat.has_ordered = True
    pilot.settle()
    pilot.click_on(tr_name("Bram"))
    return pilot


def in_the_quarry(size=SIZE):
    return _opened(QUARRY, QUARRY_UNITS, size, objective=Objective.SLAY, deadline=9)


def at_the_ford(size=SIZE):
    pilot = _opened(FORD, FORD_UNITS, size, objective=Objective.ESCAPE, deadline=4)
    enemy_does(pilot, ("Skarn", "mortar", (3, 2)), ("Vesk", "move", (7, 4)))
    pilot.wait(3)
    return pilot


def chain(size=SIZE):
    pilot = in_the_quarry(size)
    pilot.click_tile((2, 2))
    pilot.wait(1)
    return pilot


def aiming(size=SIZE):
    pilot = in_the_quarry(size)
    pilot.click_on(tr_name("Wren"))
    arm(pilot, "throw_keg")
    pilot.wait(1)
    return pilot


def marked_attack(size=SIZE):
    pilot = at_the_ford(size)
    pilot.click_on(tr_name("Wren"))
    pilot.click_tile((2, 3))
    pilot.wait(1)
    return pilot


def downed(size=SIZE):
    pilot = in_the_quarry(size)
    give(pilot, "heave", (2, 2))
    pilot.click_on(tr_name("Odile"))
    pilot.wait(5)
    return pilot
