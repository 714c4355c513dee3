"""Autosaves among other windows, other programs and wrong clocks."""

import os
import shutil
import time

import pygame
import pytest

from game.api import Battle
from game.saves.listing import AUTOSAVES_KEPT, SaveFolder
from game.tiled.write.writer import write_board
from tests.pilot import Pilot
from tests.ui.screens.test_saving import LANE, next_evening, on_disk


@pytest.fixture
def saves(home):
    return home / "saves"


def moved(pilot, tile):
    pilot.settle()
    pilot.click_tile(tile)
    pilot.settle()
    pilot.app.context.save_writer.flush()
    return pilot


@pytest.fixture
def pilot(saves):
    return moved(Pilot.in_battle(LANE, saves=saves), (2, 0))


def places(saves):
    return sorted(Battle.load(entry.path).units["S"].tile for entry in SaveFolder(saves).entries())


def test_two_windows_that_continue_one_game_each_keep_their_own(pilot, saves):
    other = next_evening(pilot, saves)
    other.click_on("Continue")
    moved(other, (3, 0))
    moved(pilot, (4, 0))
    assert places(saves) == [(3, 0), (4, 0)]


def test_an_autosave_dropped_from_elsewhere_is_left_as_it_was(pilot, saves, tmp_path):
    sent = tmp_path / pilot.app.context.save_writer.autosave.name
    shutil.move(pilot.app.context.save_writer.autosave, sent)
    before, friend = sent.read_bytes(), Pilot(saves=saves)
    friend.send(pygame.DROPFILE, file=str(sent))
    moved(friend, (3, 0))
    assert (sent.read_bytes() == before, places(saves)) == (True, [(3, 0)])


@pytest.mark.parametrize("meddle", [lambda path: path.write_text("{"), lambda path: path.chmod(0o444)])
def test_autosaving_goes_on_beside_a_file_that_is_damaged_or_locked_in_play(pilot, saves, meddle):
    meddle(first := pilot.app.context.save_writer.autosave)
    before = first.read_bytes()
    moved(pilot, (3, 0))
    assert (pilot.app.context.save_writer.trouble, first.read_bytes() == before) == (None, True)
    assert Battle.load(pilot.app.context.save_writer.autosave).units["S"].tile == (3, 0)


def test_a_deleted_folder_comes_back(pilot, saves):
    shutil.rmtree(saves)
    moved(pilot, (3, 0))
    assert places(saves) == [(3, 0)]


def test_a_failed_autosave_is_tried_again_on_leaving(pilot, saves):
    shutil.rmtree(saves)
    saves.write_text("in the way")
    assert moved(pilot, (3, 0)).app.context.save_writer.trouble
    saves.unlink()
    pilot.app.context.save_writer.flush()
    assert places(saves) == [(3, 0)]


def test_games_that_are_only_looked_at_do_not_push_out_one_that_was_played(pilot, saves, tmp_path):
    write_board(LANE, tmp_path / "lane.tmx")
    for _ in range(AUTOSAVES_KEPT):
        pilot.send(pygame.DROPFILE, file=str(tmp_path / "lane.tmx"))
    on_disk(pilot, saves)
    assert places(saves) == [(0, 0), (2, 0)]


def test_continue_opens_the_last_game_after_the_clock_is_put_back(pilot, saves):
    os.utime(pilot.app.context.save_writer.autosave, (0, time.time() + 86400))
    later = next_evening(moved(Pilot.in_battle(LANE, saves=saves), (1, 0)), saves)
    later.click_on("Continue")
    assert later.seat.view.units["S"].tile == (1, 0)


def test_the_title_screen_does_not_offer_a_save_that_was_just_deleted(pilot, saves):
    later = next_evening(pilot, saves)
    for words in ("Saves and replays", "The Lane", "Delete", "Delete", "Back"):
        later.click_on(words)
    assert "Skirmish" in later.text
    assert "Continue" not in later.text


def test_a_battle_that_was_left_is_not_given_the_picture_of_another_screen(pilot, saves):
    pilot.press(pygame.K_t, pygame.K_t, pygame.K_ESCAPE)
    pilot.click_on("Leave for the title screen")
    picture = on_disk(pilot, saves)[0].label.picture
    pilot.click_on("Expedition")
    assert on_disk(pilot, saves)[0].label.picture == picture


def test_of_many_files_dropped_together_only_the_map_is_opened(tmp_path):
    write_board(LANE, tmp_path / "lane.tmx")
    pilot = Pilot()
    pilot.send(pygame.DROPBEGIN)
    for name in ["a.png"] * 600 + ["lane.tmx", "tiles.json"]:
        pilot.send(pygame.DROPFILE, file=str(tmp_path / name))
    pilot.send(pygame.DROPCOMPLETE)
    pilot.frame()
    assert pilot.app.screen.session.board.title == "The Lane"


def test_a_failed_autosave_is_shown_outside_battles_too(saves):
    saves.parent.mkdir()
    saves.write_text("in the way")
    pilot = Pilot(saves=saves)
    for words in ("Expedition", "Set out", "Menu", "Leave for the title screen"):
        pilot.click_on(words)
        pilot.app.context.save_writer.flush()
        pilot.frame()
        assert pilot.text.count("The autosave failed") == (words != "Expedition")


def test_a_label_that_no_font_can_draw_does_not_break_the_menus(pilot, saves):
    path = pilot.app.context.save_writer.autosave
    path.write_bytes(path.read_bytes().replace(b"The Lane", rb"The\u0000Lane", 1))
    later = Pilot(saves=saves)
    later.click_on("Saves and replays")
    assert "Does not open" in later.text


def test_a_map_whose_file_name_is_not_utf8_can_be_chosen(home):
    try:
        write_board(LANE, home / "maps" / "caf\udce9.tmx")
    except OSError:
        pytest.skip("this file system takes only UTF-8 names")
    pilot = Pilot()
    pilot.click_on("Skirmish")
    pilot.press(pygame.K_LEFT)
    pilot.click_on("Fight")
    assert pilot.seat.view.board.title == "The Lane"
