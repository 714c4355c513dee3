"""What `highground` says when it cannot open a battle."""

import os
import subprocess
import sys

import pytest


def highground(*arguments, **environment):
    hidden = (
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "XDG_RUNTIME_DIR",
        "SDL_VIDEODRIVER",
        "PYGAME_HIDE_SUPPORT_PROMPT",
    )
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    return subprocess.run(command, env=kept | environment, capture_output=True, text=True, timeout=120)


def assert_one_line(result, *words):
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result.stderr
    assert all(word in result.stderr for word in words), result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
@pytest.mark.parametrize("arguments", [(), ("play", "tor")], ids=["title", "play"])
def test_no_display(arguments):
    assert_one_line(highground(*arguments), "display", "highground shot")


def test_a_video_driver_that_does_not_exist():
    assert_one_line(highground(SDL_VIDEODRIVER="abacus"), "cannot open a window")


def test_a_damaged_map(tmp_path):
    (tmp_path / "torn.tmx").write_text("<map><layer>")
    assert_one_line(highground("play", tmp_path / "torn.tmx"), "torn.tmx")


def test_a_name_that_is_no_map_lists_those_that_are():
    assert_one_line(highground("play", "torr"), "torr", "tor")


@pytest.mark.parametrize(
    "wrong", [("--window", "big"), ("--window", "0x0"), ("--rules", "chess"), ("--seed", "x")]
)
def test_a_wrong_call(wrong):
    result = highground("play", "tor", *wrong)
    assert result.returncode == 2
    assert wrong[0] in result.stderr


def test_a_replay_of_a_file_that_is_no_save(tmp_path):
    (tmp_path / "notes.json").write_text("[]")
    assert_one_line(highground("replay", tmp_path / "notes.json"), "notes.json", "not a Highground save")


@pytest.mark.parametrize("command", [("new",), ("generate", "--biome", "steppe", "-o")], ids=lambda it: it[0])
def test_a_name_that_the_console_cannot_show(tmp_path, command):
    result = highground(*command, tmp_path / "高地.tmx", PYTHONIOENCODING="cp1252")
    assert (result.returncode, "\\u9ad8\\u5730" in result.stdout) == (0, True), result.stderr
