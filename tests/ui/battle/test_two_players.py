"""Neither of two people at one window is shown the other's view by a save or a replay."""

import pygame

from game.terms import Side
from tests.pilot import Pilot
from tests.sketch import sketch_board
from tests.ui.screens.test_saving import LANE, next_evening, on_disk


def test_a_replay_opened_while_the_turn_changes_hands_is_still_ones_own():
    pilot = Pilot.in_battle(LANE, hotseat=True)
    pilot.press(pygame.K_t, pygame.K_t, pygame.K_ESCAPE)
    assert pilot.app.screen.under.session.acting is Side.ENEMY
    pilot.click_on("Watch the replay")
    assert set(pilot.app.screen.spectator.view.units) == {"S", "A"}


def test_an_unfinished_replay_from_the_list_opens_on_the_curtain(tmp_path):
    pilot = Pilot.in_battle(LANE, saves=tmp_path, hotseat=True)
    pilot.press(pygame.K_t, pygame.K_t)
    later = next_evening(pilot, tmp_path)
    for words in ("Saves and replays", "The Lane", "Watch the replay"):
        later.click_on(words)
    assert "The board is hidden" in later.text
    later.wait(1)
    later.click_on("Ready")
    assert later.app.screen.spectator.side is Side.ENEMY


def test_the_first_frame_after_the_curtain_shows_nothing_of_the_last_players_picture():
    pilot = Pilot.in_battle("0S 0 4 0 0T", hotseat=True)
    battle = pilot.app.screen
    pilot.press(pygame.K_t, pygame.K_t)
    pilot.wait(5)
    assert "The board is hidden" in pilot.text
    pilot.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    pilot.app.draw(pilot.surface)
    assert pilot.app.screen is battle
    assert [each.figure.name for each in battle._board_view._frame.figures] == ["T"]


def test_the_picture_is_the_same_wherever_the_units_are(tmp_path):
    def picture(drawing, folder):
        pilot = Pilot.in_battle(sketch_board(drawing), saves=folder, hotseat=True)
        pilot.settle()
        return on_disk(pilot, folder)[0].label.picture

    assert picture("0S 0 1 0 0T", tmp_path / "a") == picture("0 0S 1 0T 0", tmp_path / "b") != b""
