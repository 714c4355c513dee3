"""Puts a monkey in a real window, and steers it between the title and the rest of the game."""

import re
import weakref
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path

import pygame
import pytest

from game.terms import RulesName
from game.tiled.write.writer import write_board
from game.ui.app.window import open_window
from game.ui.screens.title import TitleScreen, first_screen
from tests.sketch import sketch_board
from tests.soak.monkey import SIZES, Monkey

HALL = """
    2B 2  2  2  0  0  3U 3
    2  2- 2  1= 0  0# 3  3
    0# 0  1^ 0  0+ 0  .  2/
    0A 0C 0D 0  0  0T 0V 1/
"""
PARTY = {"A": "fighter", "C": "caster", "D": "scout", "T": "fighter", "V": "crawler"}
# Small, so that the monkey comes upon the door and the chests.
CRAWL = """
    0A 0c 0+ 0  0c
    0C 0D 0d 0  0T
    1  0c 0+ 0= 1V
"""
WAYS_OUT = ("Title screen", "Leave for the title screen")
DEEPEST_SCREEN = 12
LONGEST_TURN_FRAMES = 2000


def crawl_board():
    rooms = tuple(frozenset(product(columns, range(3))) for columns in (range(2), range(3, 5)))
    legend = {"c": "chest", "d": "door"}
    return sketch_board(CRAWL, PARTY, legend, rooms=rooms, explore=True, rules=RulesName.DUNGEON)


@contextmanager
def loose_monkey(home, seed, opening=first_screen):
    files = [home / "maps" / f"{rules}.tmx" for rules in RulesName]
    for path in files:
        write_board(sketch_board(HALL, PARTY, rules=RulesName(path.stem)), path)
    files.append(home / "maps" / "crawl.tmx")
    write_board(crawl_board(), files[-1])
    (home / "maps" / "torn.tmx").write_text("<map>", "utf-8")
    window = open_window(SIZES[0])
    window.minimum_size = (1, 1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HIGHGROUND_HOME", str(home))
        try:
            with closing(Monkey(window, seed, [*files, home / "maps" / "torn.tmx", home], opening)) as monkey:
                # The seeds of rematches and skirmishes are as fixed as the monkey's own.
                patch.setattr("secrets.randbelow", monkey.rng.randrange)
                yield monkey
        finally:
            window.destroy()
            pygame.display.quit()


def menu_of(screen):
    """Return a menu's labels and its focus, and not the menu, which would keep the screen alive."""
    menu = getattr(screen, "menu", None) or getattr(screen, "_menu", None)
    return ([row.label for row in menu._rows], menu.focus) if menu else ([], 0)


def choose(monkey, labels):
    """Press one of some buttons by gamepad, which cannot be rebound, and say whether any was there."""
    rows, focus = menu_of(monkey.app.screen)
    wanted = next((index for index, label in enumerate(rows) if label in labels), None)
    if wanted is None:
        return False
    for _ in range((wanted - focus) % len(rows)):
        monkey.tap_pad(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    monkey.tap_pad(pygame.CONTROLLER_BUTTON_A)
    monkey.frame()
    return True


def find_the_title(monkey):
    """Prove that nothing is stuck: the computer's turn ends, and a few presses lead to the title."""
    monkey.send(pygame.WINDOWFOCUSLOST)
    for _ in range(DEEPEST_SCREEN):
        for _ in range(LONGEST_TURN_FRAMES):
            monkey.frame(1.0)
            if monkey.seat is None or monkey.seat.commanding:
                break
        else:
            raise AssertionError("the battle never came back to the player")
        monkey.frame(1.0)
        if isinstance(monkey.app.screen, TitleScreen):
            return
        if choose(monkey, WAYS_OUT):
            continue
        screen = weakref.ref(monkey.app.screen)
        # The first press may only cancel something within the screen.
        buttons = [pygame.CONTROLLER_BUTTON_START] if monkey.seat else [pygame.CONTROLLER_BUTTON_B] * 2
        for button in [*buttons, pygame.CONTROLLER_BUTTON_A]:
            if monkey.app.screen is screen():
                monkey.tap_pad(button)
                monkey.frame()
    raise AssertionError(f"stuck at {monkey.app.screen}")


def visit(monkey, way_in, actions):
    find_the_title(monkey)
    assert choose(monkey, way_in)
    monkey.play(actions)


def megabytes(field="VmRSS"):
    """Return what Linux says that this process holds, or with VmHWM the most that it ever has."""
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text("utf-8"))[1]) / 1024
