"""No text is clipped, and none lies on other text, in any window from 720p to 4K."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.terms import Role
from game.ui.toolkit.fonts import ELLIPSIS
from tests.pilot import Pilot
from tests.sketch import sketch_board

SIZES = [(1280, 720), (1366, 768), (1280, 1024), (1920, 1080), (3840, 2160)]
MELEE = """
    1  1  1  0  0  0
    1  1B 1  0D 0- 0T
    1  1  1  0A 0U 0
    0S 0C 0  0  0  0
"""


def assert_legible(pilot, whole=True):
    lines = [(rect, text) for rect, text in pilot.app.canvas.lines if text]
    assert lines
    window = pilot.surface.get_rect()
    assert [text for rect, text in lines if not window.contains(rect)] == []
    assert [(a, b) for (first, a), (second, b) in combinations(lines, 2) if first.colliderect(second)] == []
    if whole:
        assert [text for _, text in lines if text.endswith(ELLIPSIS)] == []


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_menus(size):
    pilot = Pilot(size=size)
    assert_legible(pilot)
    for entry in ("How to play", "Codex", "Settings", "Skirmish"):
        pilot.click_on(entry)
        assert_legible(pilot)
        pilot.press(pygame.K_TAB)
        assert_legible(pilot)
        pilot.press(pygame.K_ESCAPE)


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_battle(size, rules):
    units = {"A": "fighter", "B": "caster", "C": "scout", "D": "lancer", "U": "brute"}
    pilot = Pilot.in_battle(MELEE, size, units, rules=rules)
    for key in (
        pygame.K_l,
        pygame.K_f,
        pygame.K_RETURN,
        pygame.K_ESCAPE,
        pygame.K_TAB,
        pygame.K_a,
        pygame.K_t,
    ):
        assert_legible(pilot)
        pilot.press(key)
    assert_legible(pilot)


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
@pytest.mark.parametrize("role", list(Role))
def test_every_role_on_either_side(role, rules):
    pilot = Pilot.in_battle("0A 0T", units={"A": role.value, "T": role.value}, rules=rules)
    pilot.press(pygame.K_f)
    assert_legible(pilot)
    for slot in range(len(pilot.orders.abilities)):
        pilot.press(pygame.K_1 + slot)
        assert_legible(pilot)
        pilot.orders.cancel()


@pytest.mark.parametrize(
    "words", ["W" * 5000, "<b>{unit}</b> %s &amp;", "高地の戦い" * 40, "Ἀκρόπολις\nЖ", "\u200b"], ids=len
)
def test_a_maps_own_words_stay_plain_and_in_their_place(words):
    board = sketch_board("0A 0 0T", briefing=words, title=words)
    spawns = tuple(replace(spawn, name=spawn.name + words) for spawn in board.spawns)
    pilot = Pilot.in_battle(replace(board, spawns=spawns))
    for key in (pygame.K_1, pygame.K_RETURN, pygame.K_SPACE):
        assert_legible(pilot, whole=False)
        pilot.press(key)
    assert_legible(pilot, whole=False)


@pytest.mark.parametrize("size", [(1, 1), (40, 900), (900, 40), (320, 180)], ids=str)
def test_a_window_of_any_shape_still_plays(size):
    pilot = Pilot.in_battle("0A 0 0T", size, {"A": {"aim": 100}, "T": {"health": 1}})
    pilot.press(pygame.K_i, pygame.K_1, pygame.K_RETURN)
    pilot.settle()
    assert pilot.seat.view.winner == "player"
