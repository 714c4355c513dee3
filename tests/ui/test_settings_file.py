import errno
import json
import os
import shutil
from dataclasses import fields
from pathlib import Path

import pygame
import pytest

from game.ui.app.app import App
from game.ui.preferences import SPEEDS, Preferences
from game.ui.screen import Context
from game.ui.screens.dialog import Dialog
from game.ui.settings_file import SettingsFile
from tests.pilot import SHEETS, Pilot

FROZEN = Path(__file__).parents[1] / "old_saves" / "settings_v1.json"
BROKEN = {
    "empty": (b"", "truncated"),
    "cut short": (b'{"version": 1, "fullscreen": tr', "truncated"),
    "a stray comma": (b'{\n"fullscreen": true,,\n}', "line 2"),
    "not text": (b"\x89PNG\xff\xfe\xfd", "decode"),
    "a list": (b"[]", "Expected object"),
    "wrong type": (b'{"fullscreen": "yes"}', "fullscreen"),
    "out of range": (
        b'{"effects_volume": 900}',
        "effects_volume is 900, but must be a whole number from 0 to 100",
    ),
    "no such speed": (b'{"animation_speed": "3x"}', "must be 1x, 2x or Instant"),
    "no such command": (b'{"keys": {"end_trun": ["P"]}}', 'The nearest is "end_turn"'),
    "no such setting": (b'{"fulscreen": true}', 'The nearest is "fullscreen"'),
    "no such button": (b'{"buttons": {"undo": ["Z"]}}', "A, B, X, Y, LB"),
    "keys in a list": (b'{"keys": ["P"]}', "a table of commands"),
    "the menus' key taken": (b'{"keys": {"undo": ["Esc"]}}', "the menus need it"),
    "no such key": (b'{"keys": {"undo": ["Banana"]}}', 'no key called "Banana"'),
    "locked out": (b'{"keys": {"confirm": []}}', "the menus need it"),
    "endless": (b'{"a":' + b"[" * 200_000, "nested too deeply"),
    "huge": (b" " * 2_000_000 + b"{}", "too large"),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def in_battle(path):
    """Open a battle with the settings in a file, as the window does."""
    pilot, settings = Pilot.in_battle("0A 0 0T"), SettingsFile(path)
    context = Context(pilot.surface.size, SHEETS, preferences=settings.preferences)
    battle = pilot.app.screen
    pilot.app = App(context, lambda context: type(battle)(context, battle.session, battle._mode), settings)
    pilot.frame()
    return pilot


def test_a_key_that_was_bound_before_the_codex_came_keeps_its_meaning(path):
    released = json.loads(FROZEN.read_text("utf-8"))
    released["keys"]["end_turn"] = ["K"]
    path.write_text(json.dumps(released), "utf-8")
    settings = SettingsFile(path)
    keys = settings.preferences.bindings.keys
    assert (settings.troubles, keys["end_turn"], keys["codex"]) == ([], ["K"], [])


def test_the_first_versions_file_opens_whole(path):
    shutil.copy(FROZEN, path)
    settings, keys = SettingsFile(path), json.loads(FROZEN.read_text("utf-8"))["keys"]
    assert settings.troubles == []
    assert {name: settings.preferences.bindings.keys[name] for name in keys} == keys
    assert settings.preferences == Preferences(
        speed_name="2x",
        fullscreen=True,
        effects_volume=30,
        ambience_volume=0,
        interface_scale=125,
        reduced_motion=True,
        edge_scrolling=True,
        tutorial_offered=True,
        lessons_done=["first_steps", "ways_up"],
        bindings=settings.preferences.bindings,
    )


@pytest.mark.parametrize("speed", SPEEDS)
def test_every_preference_is_kept(path, speed):
    shutil.copy(FROZEN, path.with_name("frozen.json"))
    chosen, settings = SettingsFile(path.with_name("frozen.json")).preferences, SettingsFile(path)
    chosen.music_volume, chosen.language = 20, "ru"  # The frozen file is older than these three.
    chosen.buttons.bind("undo", 0, "Y")
    for field in fields(Preferences):
        assert getattr(chosen, field.name) != getattr(Preferences(), field.name)
        setattr(settings.preferences, field.name, getattr(chosen, field.name))
    chosen.speed_name = settings.preferences.speed_name = speed
    settings.keep()
    assert SettingsFile(path).preferences == chosen
    assert json.loads(path.read_bytes())["keys"] == json.loads(FROZEN.read_bytes())["keys"]


def test_nothing_is_written_until_something_changes(path):
    pilot = in_battle(path)
    pilot.press(pygame.K_v)
    assert list(path.parent.iterdir()) == []
    pilot.press(pygame.K_F11, pygame.K_x)
    assert SettingsFile(path).preferences == Preferences(speed_name="2x", fullscreen=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_edited_on_windows_opens_and_keeps_what_is_unknown(path, encoding):
    path.write_bytes('{\r\n "effects_volume": 25.0,\r\n "later": "é"\r\n}\r\n'.encode(encoding))
    settings = SettingsFile(path)
    assert (settings.preferences, settings.troubles) == (Preferences(effects_volume=25), [])
    settings.preferences.fullscreen = True
    settings.keep()
    assert json.loads(path.read_bytes())["later"] == "é"


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_file_is_named_once_and_kept(path, fault):
    data, reason = BROKEN[fault]
    path.write_bytes(data)
    settings = SettingsFile(path)
    assert settings.preferences == Preferences()
    [trouble] = settings.troubles
    assert reason in trouble
    assert "settings.kept-1.json" in trouble
    assert path.with_name("settings.kept-1.json").read_bytes() == data
    assert SettingsFile(path).troubles == []


@pytest.mark.parametrize(
    "bad",
    [
        {"effects_volume": "loud"},
        {"edge_scrolling": None},
        {"version": "one"},
        {"version": 0},
        {"version": None},
        {"buttons": 3},
        {"keys": {"undo": ["P", "Banana"]}},
        {"keys": {"undo": ["P"], "log": ["p"]}},
        {"keys": {"undo": ["P", {}], "confirm": [], "jump": ["J"]}},
    ],
)
def test_a_bad_value_costs_only_itself(path, bad):
    good = {"animation_speed": "2x", "lessons_done": ["cover"], "keys": {"undo": ["P"]}, "later": 1}
    path.write_text(json.dumps(good))
    expected = SettingsFile(path).preferences
    path.write_text(json.dumps(good | bad))
    settings = SettingsFile(path)
    assert (settings.preferences, len(settings.troubles)) == (expected, 1)
    assert (SettingsFile(path).preferences, json.loads(path.read_bytes())["later"]) == (expected, 1)


def test_case_and_spaces_do_not_matter(path):
    typed = {" Animation Speed": " INSTANT ", "FULLSCREEN": "True ", "music-volume": " 20"}
    typed |= {"Lessons_Done": ["Cover "], "Keys": {"UNDO": " p"}, "buttons": {"undo": ["lt + left"]}}
    path.write_text(json.dumps(typed))
    settings = SettingsFile(path)
    expected = Preferences("Instant", True, music_volume=20, lessons_done=["cover"])
    expected.bindings.load({"undo": ["P"]})
    expected.buttons.load({"undo": ["LT+←"]})
    assert (settings.preferences, settings.troubles) == (expected, [])
    settings.preferences.fullscreen = False
    settings.keep()
    assert not SettingsFile(path).preferences.fullscreen


def test_one_kept_copy_never_replaces_another(path):
    for data in ("first", "second", "first"):
        path.write_text(data)
        SettingsFile(path)
    assert [each.read_text() for each in sorted(path.parent.glob("*kept*"))] == ["first", "second"]


@pytest.mark.parametrize("version", [2, 1.5, " 2 ", "2.1", 10**30])
def test_a_newer_file_is_never_replaced(path, version):
    path.write_text(newer := json.dumps({"version": version, "fullscreen": "on the left screen"}))
    settings = SettingsFile(path)
    assert "newer version" in settings.troubles[0]
    settings.preferences.tutorial_offered = True
    settings.keep()
    assert (path.read_text(), list(path.parent.iterdir())) == (newer, [path])


def test_a_file_that_cannot_be_copied_is_never_replaced(path, monkeypatch):
    def full_disk(source, copy):
        copy.write_text("bro")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", full_disk)
    path.write_text("broken")
    settings = SettingsFile(path)
    settings.preferences.fullscreen = True
    settings.keep()
    assert [each.read_text() for each in path.parent.iterdir()] == ["broken"]
    assert "left as it is" in settings.troubles[0]


def test_a_folder_in_the_files_place_is_named(path):
    path.mkdir()
    assert "not a file" in SettingsFile(path).troubles[0]


def test_the_player_is_told_on_whichever_screen_opens(path):
    path.write_text("{")
    pilot = in_battle(path)
    assert "The default settings are in use." in pilot.text
    pilot.press(pygame.K_RETURN)
    assert pilot.app.screen.seat.commanding


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_refuses_gets_one_message_and_another_try(path, monkeypatch, code):
    def refuse(descriptor):
        raise OSError(code, os.strerror(code))

    path.write_text('{"ambience_volume": 10}')
    pilot = in_battle(path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        pilot.press(pygame.K_x)
        assert os.strerror(code).lower() in pilot.text
        pilot.press(pygame.K_RETURN, pygame.K_x)
        assert not isinstance(pilot.app.screen, Dialog)
        assert SettingsFile(path).preferences == Preferences(ambience_volume=10)
    pilot.press(pygame.K_F11)
    assert SettingsFile(path).preferences == Preferences("Instant", True, ambience_volume=10)


def test_two_windows_keep_each_others_changes(path):
    first, second = SettingsFile(path), SettingsFile(path)
    first.preferences.effects_volume = 10
    first.preferences.lessons_done.append("cover")
    first.keep()
    second.preferences.fullscreen = True
    second.preferences.lessons_done.append("rope")
    second.keep()
    both = Preferences(fullscreen=True, effects_volume=10, lessons_done=["cover", "rope"])
    assert SettingsFile(path).preferences == both
