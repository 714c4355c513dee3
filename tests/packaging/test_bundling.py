"""The parts of a bundle that can be tried without building one. bundled.py tries a real one."""

import subprocess
import sys

import pygame
import pytest
from PIL import Image

from game.assets import SPRITES
from game.cli.main import main
from tools.bundle import launch, licences, pictures

FILES = ["game/text.pyc", "json/decoder.pyc", "pytmx/pytmx.pyc", "bidi/wrapper.pyc", "soundfile.pyc"]


@pytest.fixture
def gather(tmp_path, monkeypatch):
    # PyInstaller is installed only for a build.
    monkeypatch.setattr(licences, "BOOTLOADER", "polib")

    def gather(*files):
        licences.write_licences([*FILES, "PIL/Image.pyc", *files], tmp_path)
        return (tmp_path / "README.txt").read_text("utf-8")

    return gather


@pytest.fixture
def boxes(home, monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, **_: shown.append(text))
    # pytest has its own use for it.
    monkeypatch.setattr(launch.faulthandler, "enable", lambda file: None)
    monkeypatch.setattr(launch.faulthandler, "disable", lambda: None)
    return shown


def without_streams(monkeypatch, game):
    with monkeypatch.context() as windowed:
        windowed.setattr(sys, "stdout", None)
        windowed.setattr(sys, "stderr", None)
        assert launch.is_unwatched()
        return launch.run_unwatched(game)


def test_the_index_names_what_is_bundled_with_its_texts_and_any_source_that_is_owed(gather, tmp_path):
    index = gather("_soundfile_data/libsndfile_x64.dll")
    entries = {entry.splitlines()[0].split()[0]: entry for entry in index.split("\n\n")}
    assert "LGPL" in entries["pytmx"]
    assert "pytmx-3.32.tar.gz" in entries["pytmx"].lower()
    assert all("Source:" in entries[name] for name in ("python-bidi", "libsndfile", "mpg123", "LAME"))
    assert not {"numpy", "FluidSynth"} & set(entries)
    texts = [line.split()[1] for line in index.splitlines() if line.startswith("  Text:")]
    assert {"highground/music.txt", "python/LICENSE.txt", "notices/flac.txt"} <= set(texts)
    assert all((tmp_path / text).stat().st_size > 300 for text in texts)


@pytest.mark.parametrize("file", ["libreadline.so.8", "pillow.libs/libnew-1f.so.2", "NEW.DLL", "stray/a.pyc"])
def test_a_file_with_no_known_licence_stops_the_build(gather, file):
    with pytest.raises(licences.LicenceError, match=f"(?i){file[-5:]}"):
        gather(file)


@pytest.mark.parametrize("before", [{}, {"LD_LIBRARY_PATH": "/opt/lib"}])
def test_other_programs_get_the_library_path_that_the_player_had(before):
    environment = {"LD_LIBRARY_PATH": "/game/_internal"} | {f"{name}_ORIG": before[name] for name in before}
    launch.restore_environment(environment)
    assert {name: value for name, value in environment.items() if name.startswith("LD_")} == before


@pytest.mark.parametrize(("command", "status", "said"), [("play nope", 1, "nope"), ("fly", 2, "'fly'")])
def test_with_no_terminal_a_refusal_is_shown_in_a_box(boxes, monkeypatch, command, status, said):
    for _ in range(2):
        assert without_streams(monkeypatch, lambda: main(command.split())) == status
    assert said in boxes[0]
    assert boxes[1] == boxes[0]


def test_with_no_terminal_a_crash_is_reported_and_shown(boxes, monkeypatch, home):
    assert without_streams(monkeypatch, lambda: 1 // 0) == 1
    [report] = (home / "reports").glob("highground-*")
    assert "ZeroDivisionError" in report.read_text("utf-8")
    assert report.name in boxes[0]


def test_with_no_terminal_success_shows_nothing(boxes, monkeypatch, home):
    assert without_streams(monkeypatch, lambda: main(["--version"])) == 0
    assert boxes == []
    assert (home / "reports" / "log.txt").read_text("utf-8").startswith("highground ")


def test_with_no_terminal_a_crash_in_c_leaves_its_traceback(home):
    script = "import os, tools.bundle.launch as launch; launch.run_unwatched(os.abort)"
    assert subprocess.run([sys.executable, "-c", script], cwd=licences.ROOT).returncode
    assert "run_unwatched" in (home / "reports" / "log.txt").read_text("utf-8")


@pytest.mark.parametrize("folder", pictures.FOLDERS)
def test_a_stored_picture_is_the_same_picture(folder, tmp_path):
    path = min((SPRITES / folder.split("/")[2]).rglob("*.png"), key=lambda path: path.stat().st_size)
    [copy] = pictures.with_stored_pictures({folder + path.name: path}, tmp_path).values()
    with Image.open(path) as before, Image.open(copy) as after:
        assert after == before
        assert copy.stat().st_size > before.width * before.height
