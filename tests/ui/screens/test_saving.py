"""Saves, undo and dropped files, as a player meets them."""

import gc
from io import BytesIO

import pygame
import pytest

from game.api import Battle
from game.files import write_atomically
from game.saves.listing import SaveFolder
from game.saves.records.battle import save_battle
from game.saves.store import read_save
from game.tiled.write.writer import write_board
from tests.pilot import Pilot
from tests.sketch import sketch_board

LANE = sketch_board(
    "0S 0 0 0 0 0 0 0 0 0 0 0T\n0A 0 0 0 0 0 0 0 0 0 0 0",
    {"S": {"sight": 4, "health": 40}, "A": {"sight": 4, "health": 40}, "T": {"health": 40}},
    title="The Lane",
)


@pytest.fixture
def saves(home):
    return home / "saves"


@pytest.fixture
def pilot(saves):
    pilot = Pilot.in_battle(LANE, saves=saves)
    pilot.click_tile((2, 0))
    pilot.settle()
    return pilot


def on_disk(pilot, saves):
    pilot.app.context.save_writer.flush()
    return SaveFolder(saves).entries()


def next_evening(pilot, saves):
    pilot.app.context.save_writer.flush()
    return Pilot(saves=saves)


def save_as(pilot, name):
    pilot.press(pygame.K_ESCAPE)
    pilot.click_on("Save")
    for letter in name:
        pilot.send(pygame.TEXTINPUT, text=letter)
        pilot.press(ord(letter.lower()))
    pilot.press(pygame.K_RETURN)


def test_every_order_of_either_side_is_autosaved(pilot, saves):
    pilot.press(pygame.K_t, pygame.K_t)
    seen = set()
    while not pilot.seat.commanding:
        pilot.frame(0.1)
        (entry,) = on_disk(pilot, saves)
        assert save_battle(read_save(entry.path).battle) == save_battle(pilot.app.screen.session.record())
        seen.add(len(read_save(entry.path).battle.orders))
    # The computer gives its orders ahead of their playback, several to a frame.
    assert max(seen) == 4


def test_continue_takes_up_the_battle_with_its_log_in_the_same_file(pilot, saves):
    pilot.press(pygame.K_t, pygame.K_t)
    pilot.settle()
    later = next_evening(pilot, saves)
    assert "The Lane" in later.text
    later.click_on("Continue")
    assert save_battle(later.app.screen.session.record()) == save_battle(pilot.app.screen.session.record())
    assert list(later.seat.log.lines) == list(pilot.seat.log.lines)
    assert len(on_disk(later, saves)) == 1


def test_a_battle_left_in_the_enemys_turn_goes_on(pilot, saves):
    pilot.press(pygame.K_t, pygame.K_t)
    later = next_evening(pilot, saves)
    later.click_on("Continue")
    for each in (pilot, later):
        each.settle()
    assert save_battle(later.app.screen.session.record()) == save_battle(pilot.app.screen.session.record())


def test_two_people_come_back_to_the_curtain(saves):
    pilot = Pilot.in_battle(LANE, saves=saves, hotseat=True)
    pilot.press(pygame.K_t, pygame.K_t)
    later = next_evening(pilot, saves)
    later.click_on("Continue")
    assert "The board is hidden" in later.text
    later.wait(1)
    later.click_on("Ready")
    later.settle()
    assert (later.seat.side, later.seat.commanding) == ("enemy", True)


def test_a_named_slot_has_a_picture_and_is_not_changed_by_playing_on_from_it(pilot, saves):
    save_as(pilot, "Quiet Été")
    assert "Saved" in pilot.text
    (slot,) = [entry for entry in on_disk(pilot, saves) if not entry.automatic]
    assert (slot.label.name, slot.label.picture[:2]) == ("Quiet Été", b"\xff\xd8")
    saved = slot.path.read_bytes()
    later = next_evening(pilot, saves)
    for words in ("Saves and replays", "Quiet Été", "Open"):
        later.click_on(words)
    assert later.seat.view.units["S"].tile == (2, 0)
    later.press(pygame.K_t, pygame.K_t)
    assert (len(on_disk(later, saves)), slot.path.read_bytes()) == (3, saved)


def test_a_slot_is_replaced_or_deleted_only_after_a_yes(pilot, saves):
    save_as(pilot, "a")
    pilot.press(pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_u)
    save_as(pilot, "a")
    slot = SaveFolder(saves).slot("a")
    assert Battle.load(slot).units["S"].tile == (2, 0)
    pilot.click_on("Replace")
    assert Battle.load(slot).units["S"].tile == (0, 0)
    later = next_evening(pilot, saves)
    for words in ("Saves and replays", "a", "Delete"):
        later.click_on(words)
    assert slot.exists()
    later.click_on("Delete")
    assert not slot.exists()


def test_a_damaged_autosave_is_named_and_kept_and_the_one_before_is_offered(pilot, saves):
    on_disk(pilot, saves)
    (bad := SaveFolder(saves).new_autosave("battle")).write_text('{"format": "highground save"')
    later = next_evening(pilot, saves)
    assert bad.name in later.text
    later.click_on("Saves and replays")
    later.click_on("Does not open")
    assert "it is damaged" in later.text
    later.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    later.click_on("Continue")
    assert later.seat.view.units["S"].tile == (2, 0)
    on_disk(later, saves)
    assert bad.read_text() == '{"format": "highground save"'


def test_a_failing_autosave_is_shown_until_one_succeeds(pilot, saves, monkeypatch):
    def full(path, data):
        raise OSError(28, "No space left on device")

    for write, said in ((full, True), (write_atomically, False)):
        on_disk(pilot, saves)
        monkeypatch.setattr("game.saves.store.write_atomically", write)
        pilot.click_tile((3 + said, 0))
        pilot.settle()
        on_disk(pilot, saves)
        pilot.frame()
        assert ("The autosave failed" in pilot.text) == said
        pilot.press(pygame.K_u)


def test_undo_puts_the_unit_back_on_screen_and_on_disk(pilot, saves):
    pilot.click_on("Undo")
    assert (pilot.seat.view.units["S"].tile, pilot.orders.unit.name) == ((0, 0), "S")
    assert Battle.load(on_disk(pilot, saves)[0].path).units["S"].tile == (0, 0)
    assert "nothing to undo" in pilot.text


def test_undo_in_mid_stride(saves):
    pilot = Pilot.in_battle(LANE)
    pilot.click_tile((3, 0))
    assert pilot.seat.playback.busy
    pilot.press(pygame.K_u)
    pilot.settle()
    assert pilot.seat.view.units["S"].tile == (0, 0)


def test_the_undo_button_says_why_not(pilot):
    pilot.click_tile((7, 0))
    pilot.settle()
    pilot.press(pygame.K_u)
    assert "met a new enemy" in pilot.text
    assert pilot.seat.view.units["S"].tile == (7, 0)


def test_a_dropped_map_is_played(tmp_path):
    write_board(LANE, tmp_path / "my läne.TMX")
    pilot = Pilot()
    pilot.send(pygame.DROPFILE, file=str(tmp_path / "my läne.TMX"))
    assert pilot.seat.view.board.title == "The Lane"


@pytest.mark.parametrize("name", ["torn.tmx", "torn.json", "cat.png"])
def test_a_dropped_file_that_does_not_open_is_named_and_the_battle_goes_on(pilot, tmp_path, name):
    (tmp_path / name).write_text("<map>")
    pilot.send(pygame.DROPFILE, file=str(tmp_path / name))
    pilot.frame()
    assert name in pilot.text.replace(" ", "")
    pilot.click_on("OK")
    assert pilot.seat.view.units["S"].tile == (2, 0)


def test_skirmish_lists_the_players_own_maps_and_names_a_bad_one(home):
    pilot = Pilot()
    pilot.click_on("Skirmish")
    pilot.press(pygame.K_LEFT)
    assert "Put your .tmx maps in" in pilot.text
    write_board(LANE, home / "maps" / "project" / "lane.tmx")
    (home / "maps" / "broken.tmx").write_text("<map>")
    pilot.press(pygame.K_ESCAPE)
    pilot.click_on("Skirmish")
    pilot.press(pygame.K_LEFT, pygame.K_DOWN)
    assert "broken.tmx" in pilot.text.replace(" ", "")
    pilot.press(pygame.K_RIGHT)
    pilot.click_on("Fight")
    assert pilot.seat.view.board.title == "The Lane"


def test_pictures_of_saves_are_not_left_in_memory(pilot, saves):
    def open_buffers():
        on_disk(pilot, saves)
        gc.collect()
        return sum(isinstance(each, BytesIO) for each in gc.get_objects())

    before = open_buffers()
    pilot.press(pygame.K_u)
    assert open_buffers() <= before
