"""Dialogue in the window: when it is shown, how it is read and skipped, and where it is kept."""

from dataclasses import replace

import pygame
import pytest

from game.input.gamepad import LEFT
from game.render.ground import standing_spot
from game.render.playback.playback import INSTANT
from game.terms import Side
from game.ui.screens.replay import ReplayScreen
from game.ui.toolkit.canvas import Canvas
from tests import scripted_maps as maps
from tests.pilot import Pilot
from tests.ui.dialogues import CAST, OPENING, YARD, line_of, opened, trigger, until_spoken
from tests.ui.scenes import log_of, unread
from tests.ui.screens.test_saving import next_evening
from tests.ui.test_layout import assert_legible

SPEECH = " ".join(f"word{number}" for number in range(120))
NEXT_AND_SKIP = {
    "mouse": (lambda pilot: pilot.click((400, 300)), lambda pilot: pilot.click_on("Skip all")),
    "keys": (lambda pilot: pilot.press(pygame.K_RETURN), lambda pilot: pilot.press(pygame.K_ESCAPE)),
    "pad": (lambda pilot: pilot.pad("A"), lambda pilot: pilot.pad("B")),
}


def words_on_screen(pilot):
    return [word for word in pilot.text.split() if word.startswith("word")]


def walk(pilot, tile):
    pilot.app.screen.carry_out(next(each for each in pilot.orders.options if each.path and each.tile == tile))


@pytest.fixture
def portraits(monkeypatch):
    """The profiles whose portraits have been drawn."""
    drawn = []
    monkeypatch.setattr(Canvas, "portrait", lambda canvas, subject, *rest, **named: drawn.append(subject))
    return drawn


@pytest.mark.parametrize("device", NEXT_AND_SKIP)
def test_the_opening_lines_are_read_or_skipped_before_any_order(tmp_path, device):
    pilot = opened(tmp_path, trigger("start", OPENING), briefing="Take the gate.")
    go_on, skip = NEXT_AND_SKIP[device]
    pilot.press(pygame.K_t, pygame.K_1)
    pilot.wait(5)
    assert unread(pilot, "The gate is shut.", "Take the gate.") == ["Take the gate."]
    go_on(pilot)
    assert "Wren Look up." in pilot.text
    skip(pilot)
    go_on(pilot)
    pilot.wait(1)
    assert pilot.seat.commanding
    assert not pilot.app.screen.session.under_way
    assert "Take the gate." in pilot.text
    assert "\n".join(log_of(pilot)).count(OPENING) == 1


def test_a_hidden_speaker_has_a_portrait_and_is_not_given_away(tmp_path, portraits):
    def picture(row):
        cast = *CAST[:2], maps.foe("Grub", 8, row)
        pilot = opened(tmp_path, trigger("start", "Grub: Halt."), cast=cast)
        pilot.wait(2)
        assert portraits[-1] == pilot.app.screen.session.view(Side.ENEMY).units["Grub"].profile
        return pygame.image.tobytes(pilot.surface, "RGB")

    assert picture(0) == picture(2)


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_the_camera_goes_to_an_enemy_who_speaks_in_sight(tmp_path, rules):
    cast = CAST[0], maps.foe("Grub", 5, 0)
    pilot = opened(tmp_path, trigger("start", "grub: Halt."), cast=cast, rules=rules, size=(640, 360))
    pilot.wait(2)
    assert pilot.seat.camera_controller.camera.focus == standing_spot(pilot.seat.view.board, (5, 0))


def test_only_units_have_portraits_even_those_yet_to_come(tmp_path, portraits):
    late = maps.group("late", maps.objects(maps.foe("Snag", 8, 0, role="brute")))
    lines = trigger("start", "Night falls.\nOld woman: Go home.\nSnag: Soon.")
    pilot = opened(tmp_path, late, lines, trigger("round", round=5, show="late"))
    pilot.press(pygame.K_RETURN)
    assert ("Old woman Go home." in pilot.text, portraits) == (True, [])
    pilot.press(pygame.K_RETURN)
    assert [each.role for each in portraits] == ["brute"]


def test_last_words_in_the_enemys_turn_are_not_skipped_with_it(tmp_path, portraits):
    cast = maps.friend("Wren", 5, 1, health=1), maps.friend("Bram", 0, 1), maps.foe("Grub", 6, 1, aim=100)
    pilot = opened(tmp_path, trigger("death", "Wren: Go on.", unit="Wren"), cast=cast)
    wren, screen = pilot.seat.view.units["Wren"], pilot.app.screen
    for _ in range(6):
        screen.carry_out(None)
        while screen.session.acting is Side.ENEMY and not screen.session.view(Side.ENEMY).winner:
            screen.carry_out(screen.session.advice())
        pilot.seat.advance(0, INSTANT)
        if pilot.seat.dialogue:
            break
    assert until_spoken(pilot) == ("Wren", "Go on.")
    assert [each.name for each in pilot.seat.view.fallen] == ["Wren"]
    pilot.wait(2)
    assert portraits[-1].look == wren.profile.look
    assert pilot.seat.camera_controller.camera.focus == standing_spot(pilot.seat.view.board, wren.tile)


def test_one_who_hammers_to_skip_does_not_lose_the_first_line(tmp_path):
    pilot = opened(tmp_path, trigger("enter", "Wren: One.\nWren: Two.", at=(4, 1)))
    walk(pilot, (4, 1))
    pilot.press(pygame.K_RETURN, pygame.K_RETURN, pygame.K_RETURN)
    assert line_of(pilot.seat) == ("Wren", "One.")


def test_skipping_one_conversation_leaves_the_next(tmp_path):
    lines = trigger("start", OPENING), trigger("round", "Bram: Dawn.", round=2)
    pilot = opened(tmp_path, *lines)
    pilot.press(pygame.K_ESCAPE)
    pilot.wait(1)
    pilot.press(pygame.K_t, pygame.K_t)
    assert until_spoken(pilot) == ("Bram", "Dawn.")


@pytest.mark.parametrize("size", [(1366, 768), (3840, 2160)], ids=str)
def test_a_long_line_is_read_whole_a_page_at_a_time(tmp_path, size):
    pilot, pages = opened(tmp_path, trigger("start", f"Wren: {SPEECH}"), size=size), []
    while pilot.seat.dialogue:
        assert_legible(pilot)
        pages.append(words_on_screen(pilot))
        pilot.press(pygame.K_SPACE)
    assert len(pages) > 1
    assert " ".join(word for page in pages for word in page) == SPEECH


def test_a_line_that_ends_the_battle_is_read_before_the_result(tmp_path):
    pilot = opened(tmp_path, trigger("enter", "Wren: We are through.", at=(2, 1), end="player"))
    walk(pilot, (2, 1))
    pilot.wait(10)
    assert unread(pilot, "We are through.", "Victory") == ["Victory"]
    pilot.press(pygame.K_RETURN)
    pilot.settle()
    assert not unread(pilot, "Victory", "The battle is won.")


@pytest.mark.parametrize(
    ("hotseat", "reason"), [(False, "The battle is lost."), (True, "The battle is won.")]
)
def test_the_reason_for_a_triggers_ending_agrees_with_the_title(tmp_path, hotseat, reason):
    pilot = opened(tmp_path, trigger("enter", at=(2, 1), end="enemy"), hotseat=hotseat)
    walk(pilot, (2, 1))
    pilot.settle()
    assert pilot.app.screen.rows[0].text == reason


def test_a_loaded_save_says_nothing_again_and_its_log_has_it_all(tmp_path):
    pilot = opened(tmp_path, trigger("start", OPENING), saves=tmp_path / "saves")
    pilot.settle()
    later = next_evening(pilot, tmp_path / "saves")
    later.click_on("Continue")
    assert later.seat.commanding
    assert log_of(later) == log_of(pilot)


def test_the_log_holds_every_word_however_long_ago(tmp_path):
    pilot = opened(tmp_path, trigger("start", f"Wren: {SPEECH}\n" + "Bram: Aye.\n" * 250))
    pilot.settle()
    pilot.pad("LT+R3", "LT+R3", "RB", *[LEFT] * 14)
    assert " ".join(words_on_screen(pilot)) == SPEECH
    assert "Round 1" not in pilot.text
    assert_legible(pilot)
    pilot.pad("LT+R3")
    assert pilot.seat.commanding
    assert not pilot.seat.log.expanded


def test_an_authors_text_stays_text(tmp_path):
    board = maps.load(tmp_path, YARD, *CAST, trigger("start", "Wren: Hello."))
    text = "{0} {line} {unit.__class__} %s %(a)d <b>x</b> \\n"
    lines = ("{name} %d", text), ("a\0b", "c\0d\x1b[0m\x07\x9b\te\udce9"), ("N" * 5000, "\u200b")
    pilot = Pilot.in_battle(replace(board, triggers=(replace(board.triggers[0], say=lines),)))
    assert f"{{name}} %d {text}" in pilot.text
    pilot.press(pygame.K_l)
    assert f"{{name}} %d: {text}" in pilot.text
    pilot.press(pygame.K_l, pygame.K_RETURN, pygame.K_RETURN)
    assert_legible(pilot, whole=False)
    pilot.press(pygame.K_RETURN, pygame.K_l, pygame.K_l)
    assert "Dialogue" in pilot.text


def test_each_of_two_players_reads_it_in_their_own_turn(tmp_path):
    pilot = opened(tmp_path, trigger("start", "Wren: Look up."), hotseat=True)
    pilot.settle()
    pilot.press(pygame.K_t, pygame.K_t)
    pilot.wait(3)
    assert "Look up." not in pilot.text
    pilot.click_on("Ready")
    focus = pilot.seat.camera_controller.camera.focus
    pilot.wait(2)
    assert (pilot.seat.side, line_of(pilot.seat)) == (Side.ENEMY, ("Wren", "Look up."))
    assert pilot.seat.camera_controller.camera.focus == focus


def test_a_replay_turns_the_pages_itself_and_a_seek_drops_them(tmp_path):
    pilot = opened(tmp_path, trigger("start", OPENING), trigger("enter", "Wren: Here.", at=(2, 1)))
    pilot.settle()
    walk(pilot, (2, 1))
    pilot.settle()
    screen = pilot.app.screen
    replay = pilot.app.screen = ReplayScreen(pilot.app.context, screen.session.record(), screen)
    heard = []
    while ("Wren", "Here.") not in heard and len(heard) < 300:
        heard.append(line_of(replay.spectator))
        pilot.app.update(0.1)
    assert [line[1] for line in dict.fromkeys(heard) if line] == [
        "The gate is shut.",
        "Look up.",
        "Who goes there?",
        "Here.",
    ]
    assert replay.spectator.log.lines == screen.seat.log.lines
    pilot.press(pygame.K_a)
    assert (replay.spectator.dialogue, replay.position, replay.spectator.playback.busy) == (None, 0, False)
