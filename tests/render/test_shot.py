import os
import subprocess
import sys

import pygame
import pytest

from game.cli.main import main


def test_a_shot_needs_no_display(tmp_path):
    bare = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "SDL_VIDEODRIVER")}
    command = [sys.executable, "-m", "game", "shot", "pit", "-o", tmp_path / "a.png", "--size", "320x200"]
    done = subprocess.run(command, env=bare, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert pygame.image.load(tmp_path / "a.png").size == (320, 200)


def test_rotation_and_rules_change_the_picture(tmp_path):
    pictures = set()
    for options in ([], ["--rotate", "1"], ["--rules", "squad"]):
        assert main(["shot", "pit", "-o", str(tmp_path / "a.png"), "--size", "200x120", *options]) == 0
        pictures.add((tmp_path / "a.png").read_bytes())
    assert len(pictures) == 3


@pytest.mark.parametrize("output", ["no/such/folder.png", "map.tmx"])
def test_a_bad_output_gets_one_line_and_writes_nothing(output, tmp_path, capsys):
    assert main(["shot", "pit", "-o", str(tmp_path / output), "--size", "1x1"]) == 1
    assert capsys.readouterr().err.count("\n") == 1
    assert not list(tmp_path.iterdir())
