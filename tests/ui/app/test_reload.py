"""`play --reload`, and the map's findings on screen."""

import pygame
import pytest

from game.battle.map_watcher import MapWatcher
from game.battle.scenario import Scenario
from game.tiled.read.loader import read_map
from game.tiled.write.writer import write_board
from tests.pilot import Pilot
from tests.sketch import sketch_board


@pytest.fixture
def path(tmp_path):
    write_board(sketch_board("0A 0 0 0T"), tmp_path / "mine.tmx")
    return tmp_path / "mine.tmx"


def watching(path):
    loaded = read_map(path)
    findings = Scenario(loaded.board).on_map(loaded).findings
    return Pilot.in_battle(loaded.board, watcher=MapWatcher(path, loaded), findings=findings)


def test_a_save_shows_within_a_second_from_the_same_camera(path):
    pilot = watching(path)
    pilot.press(pygame.K_e, pygame.K_PLUS, pygame.K_RIGHT)
    pilot.settle()
    camera = pilot.seat.camera_controller.camera
    write_board(sketch_board("0A 0 2 0T"), path)
    pilot.wait(0.5)
    assert pilot.seat.view.board.height((2, 0)) == 2
    assert pilot.seat.camera_controller.camera == camera


def test_a_broken_save_shows_its_error_over_the_last_good_board_until_it_is_mended(path):
    pilot, good = watching(path), path.read_bytes()
    path.write_bytes(good[:200])
    pilot.wait(0.5)
    assert "mine.tmx" in pilot.text
    assert pilot.seat.view.board.columns == 4
    path.write_bytes(good)
    pilot.wait(0.5)
    assert "mine.tmx" not in pilot.text


def test_a_saved_tileset_restarts_the_battle_too(path):
    pilot = watching(path)
    before = pilot.app.screen
    tileset = next(source for source in read_map(path).sources if source.suffix == ".tsx")
    tileset.write_bytes(tileset.read_bytes() + b"\n")
    pilot.wait(0.5)
    assert pilot.app.screen is not before


def test_a_map_that_breaks_the_rules_says_so_and_plays_on(path):
    write_board(sketch_board("0A 0 0 0T\n0 0 0 4"), path)
    pilot = watching(path)
    assert "height 4" in pilot.text.lower()
    assert "Press I for every finding (" in pilot.text
    pilot.press(pygame.K_i)
    assert "cannot be reached on foot" in pilot.text
    assert pilot.seat.commanding
