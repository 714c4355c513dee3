import pygame
import pytest

from game.assets import shipped_maps
from game.generate.generator import generate
from game.terms import Biome, BoardKind
from game.tiled.read.loader import load_board
from tests.pilot import Pilot


@pytest.fixture
def pilot():
    return Pilot()


def test_enter_on_the_title_screen_starts_the_tor(pilot):
    pilot.press(pygame.K_RETURN)
    assert pilot.seat.view.board.landmark.kind == "tor"
    assert pilot.seat.commanding


def test_any_shipped_map_plays_under_the_rules_chosen(pilot):
    pilot.click_on("Skirmish")
    pilot.press(pygame.K_RIGHT, pygame.K_DOWN)
    pilot.press(pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT)
    pilot.click_on("Fight")
    second = sorted(load_board(path).title for path in shipped_maps().values())[1]
    assert (pilot.seat.view.board.title, pilot.seat.rules.name) == (second, "dungeon")


def test_a_skirmish_is_fought_on_the_board_that_its_dials_give(pilot):
    pilot.click_on("Skirmish")
    pilot.press(pygame.K_DOWN)
    pilot.press(pygame.K_RIGHT, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_RIGHT)
    assert "Scrub" in pilot.text
    pilot.click_on("Fight")
    expected = generate(Biome.SCRUB, BoardKind.CLASSIC, seed=2)
    assert pilot.seat.view.board.heights.tolist() == expected.heights.tolist()


def test_settings_change_the_preferences(pilot):
    pilot.click_on("Settings")
    pilot.press(pygame.K_RETURN, pygame.K_DOWN, pygame.K_LEFT, pygame.K_DOWN, *[pygame.K_LEFT] * 8)
    chosen = pilot.app.context.preferences
    assert (chosen.fullscreen, chosen.speed_name, chosen.effects_volume) == (True, "Instant", 0)


def test_quit_stops_the_game(pilot):
    pilot.click_on("Quit")
    assert not pilot.app.running
