"""The built wheel, installed and run away from the checkout."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest

from tests.tools import require

ROOT = Path(__file__).resolve().parents[2]
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
# Runs the window's real loop for a few frames, then asks it to close.
OPEN_AND_CLOSE = """
import sys, pygame, game.cli.main
frames = iter([[], [], [pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN)], [], [pygame.Event(pygame.QUIT)]])
pygame.event.get = lambda: next(frames)
print(game.__file__)
sys.exit(game.cli.main.main([]))
"""


def run(*command, cwd):
    environment = {
        name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")
    }
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def away(tmp_path_factory):
    folder, uv = tmp_path_factory.mktemp("fär away"), require("uv")
    run(uv, "build", "--quiet", "--wheel", "--out-dir", folder, cwd=ROOT)
    run(uv, "venv", "--quiet", "--python", sys.executable, folder / "venv", cwd=folder)
    run(uv, "pip", "install", "--quiet", "--python", folder / "venv", next(folder.glob("*.whl")), cwd=folder)
    return folder


def test_the_wheel_holds_the_assets_and_not_the_baker(away):
    names = zipfile.ZipFile(next(away.glob("*.whl"))).namelist()
    assert {"game/maps/tor.tmx", "game/sprites/ui/icons.png", "game/content/builtin/pack.toml"} <= set(names)
    assert {"game/sprites/effects/missiles.png", "game/sprites/effects/bursts.json"} <= set(names)
    assert {"game/sprites/music/title.ogg", "game/sprites/music/LICENSE.txt"} <= set(names)
    assert [name for name in names if "/bake/" in name] == []
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"game"}


def test_the_installed_command_draws_a_shipped_map(away):
    run(away / "venv" / SCRIPTS / "highground", "shot", "tor", "-o", "tor.png", "--size", "640x360", cwd=away)
    picture = pygame.image.load(away / "tor.png")
    assert picture.size == (640, 360)
    assert len({tuple(picture.get_at((x, 180))) for x in range(640)}) > 100


def test_the_installed_campaign_is_whole(away):
    pack = ROOT / "maps" / "campaign"
    files = {f"game/{path.relative_to(ROOT).as_posix()}" for path in pack.rglob("*.*")}
    assert files <= set(zipfile.ZipFile(next(away.glob("*.whl"))).namelist())
    # This map names the game's tilesets, and the pack's own content and art.
    [tor] = (away / "venv").rglob("10_the_tor.tmx")
    assert run(away / "venv" / SCRIPTS / "highground", "check", tor, cwd=away) == ""


def test_the_installed_game_opens_the_title_and_a_battle(away):
    printed = run(away / "venv" / SCRIPTS / "python", "-X", "utf8", "-c", OPEN_AND_CLOSE, cwd=away)
    assert str(away) in printed
