"""The HUD in a crawl."""

from dataclasses import replace
from itertools import product

import pygame
import pytest

from game.battle.session import Session
from game.content.library import hand_over_id
from game.input.action_bar import ITEMS, SPELLS
from game.terms import Biome, RulesName
from game.text import tr_name
from game.ui.screens.skirmish import resume_skirmish
from tests.pilot import Pilot
from tests.screenshots.screens import SIZE
from tests.sketch import sketch_board
from tests.ui.crawls import Loaded
from tests.ui.scenes import arm

CELLAR = """
    0  0  0  0  1  1c 0  0  0  0+ 0  0
    0B 0A 0  0  0= 0  0  0  0  0d 0  0T
    0C 0  0  0  0  0  0  0  0  0+ 0  0
    0  0  0c 0  0  0  0  0  0  0+ 0  0
"""
DOOR, CHEST = (9, 1), (2, 3)
UNITS = {"A": {"type": "shieldbearer"}, "B": {"type": "hedge_mage"}, "C": {"type": "archer"}}
NAMES = {"A": "Bram", "B": "Maud", "C": "Wren", "T": "Skarn"}
MAGES_ITEMS = ("healing_draught", "oil_flask", "thunder_scroll", "goat_boots", "rowan_wand")


def in_the_cellar(faces=()):
    """`faces` are the rolls that follow the first."""
    rooms = tuple(frozenset(product(columns, range(4))) for columns in (range(9), range(10, 12)))
    settings = {"rooms": rooms, "explore": True, "rules": RulesName.DUNGEON, "biome": Biome.DUNGEON}
    board = sketch_board(CELLAR, UNITS, {"c": "chest", "d": "door"}, **settings)
    items = {"B": dict.fromkeys(MAGES_ITEMS, True)}
    spawns = [replace(each, name=NAMES[each.name], items=items.get(each.name, {})) for each in board.spawns]
    session = Session(replace(board, spawns=tuple(spawns)), seed=4)
    session._referee.dice = Loaded(faces)
    pilot = Pilot(lambda context: resume_skirmish(context, session), SIZE)
    pilot.click_on(tr_name("Bram"))
    pilot.wait(4)
    return pilot


def walk_to_a_door():
    pilot = in_the_cellar()
    pilot.point_at(DOOR)
    pilot.wait(1)
    return pilot


def chest_opened():
    pilot = in_the_cellar()
    pilot.click_tile(CHEST)
    pilot.wait(1)
    pilot.settle()
    return pilot


def event():
    pilot = in_the_cellar(faces=[1])
    pilot.press(pygame.K_t, pygame.K_t)
    pilot.settle()
    return pilot


def mages_page(action):
    pilot = in_the_cellar()
    pilot.click_on(tr_name("Maud"))
    arm(pilot, action)
    pilot.wait(1)
    return pilot


def spells():
    pilot = mages_page(SPELLS)
    pilot.point((SIZE[0] // 2, 120))
    return pilot


def items():
    return mages_page(ITEMS)


def handing_over():
    return mages_page(hand_over_id("goat_boots"))


SCENES = [walk_to_a_door, chest_opened, event, spells, items, handing_over]


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
def test_screen(scene, match_reference):
    match_reference(f"crawl_{scene.__name__}", scene().surface)
