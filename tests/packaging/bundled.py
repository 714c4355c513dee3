"""A built bundle, run from an empty folder, with an empty home and nothing on the PATH.

It needs a build, so pytest collects it only by name. BUNDLE is its folder. Wine runs a Windows one.
"""

import json
import os
import shlex
import subprocess
import sys
import time
import tomllib
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageGrab

from game.api import Battle, load_board
from game.assets import MAPS
from game.battle.simulation import BATTLES_PER_WORKER
from game.cli.main import main
from tests.journeys.desktop import PATIENCE_SECONDS, virtual_screen, window_manager
from tests.tools import require

BUNDLE = Path(os.environ["BUNDLE"]).resolve()
WINDOWS = (BUNDLE / "highground.exe").exists()
WINE = [require("wine")] if WINDOWS and sys.platform != "win32" else []
PROGRAM = BUNDLE / ("Highground.app/Contents/MacOS/highground" if sys.platform == "darwin" else "highground")
CONSOLE = [*WINE, PROGRAM.with_suffix(".com") if WINDOWS else PROGRAM]
WINDOWED = [*WINE, PROGRAM.with_suffix(".exe") if WINDOWS else PROGRAM]
needs_x11 = pytest.mark.skipif(sys.platform != "linux", reason="The window is worked through X11")


@pytest.fixture
def bare(tmp_path):
    """Return the options that start a program with nothing to lean on."""
    for name in ("empty", "a home"):
        (tmp_path / name).mkdir()
    environment = {
        name: value for name, value in os.environ.items() if name.startswith(("WINE", "SYSTEMROOT"))
    }
    environment |= {"PATH": str(tmp_path / "empty"), "HOME": str(tmp_path / "a home"), "LANG": "C.UTF-8"}
    environment["HIGHGROUND_HOME"] = "Z:" * bool(WINE) + str(tmp_path / "a home")
    if WINE:
        # Debian's wine is a script, which needs the shell's tools. Windows programs do not get this PATH.
        environment["PATH"] = os.defpath
    return {"cwd": tmp_path / "empty", "env": environment}


def run(bare, *arguments, program=CONSOLE, status=0):
    done = subprocess.run([*program, *arguments], **bare, input="", capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def until(game, condition, what, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE_SECONDS * (3 if WINE else 1)
    while not condition():
        assert game.poll() is None, f"the game ended before {what}: {game.stderr.read()}"
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        meanwhile()
        time.sleep(0.5)


@contextmanager
def window(bare, command, **settings):
    """Yield the game and a way to run X11's tools, then close the window. Its sound goes to `sound.raw`."""
    home = bare["cwd"].with_name("a home")
    (home / "settings.json").write_text(json.dumps({"version": 1, "ambience_volume": 0, **settings}))
    with virtual_screen() as display, window_manager(os.environ | {"DISPLAY": display}, home.parent):

        def x11(tool, *arguments):
            options = {"env": {"DISPLAY": display}, "capture_output": True, "text": True}
            return subprocess.run([require(tool), *arguments], **options).stdout

        bare["env"] |= {"DISPLAY": display, "SDL_AUDIODRIVER": "disk", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        bare["env"]["SDL_DISKAUDIOFILE"] = "Z:" * bool(WINE) + str(home / "sound.raw")
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen(command, **bare, **streams, text=True) as game:
            try:
                until(game, lambda: "Highground" in x11("wmctrl", "-l"), "the window")
                yield game, x11
                x11("wmctrl", "-F", "-c", "Highground")
                assert game.wait(PATIENCE_SECONDS) == 0, game.stderr.read()
            finally:
                game.kill()
                if WINE:
                    # Wine's desktop would go on using this screen.
                    subprocess.run([require("wineserver"), "--kill"])


def is_heard(tmp_path):
    sound = tmp_path / "a home" / "sound.raw"
    return sound.exists() and np.fromfile(sound, np.uint8).any()


def tileds_command(bare, name):
    """Make a project, and return what Tiled would run for its starter map."""
    run(bare, "new", "my maps")
    bare["cwd"] = bare["cwd"].joinpath("my maps").rename(bare["cwd"].with_name("my maps"))
    commands = json.loads((bare["cwd"] / "highground.tiled-project").read_text("utf-8"))["commands"]
    [command] = (each for each in commands if each["name"] == name)
    path = "Z:" * bool(WINE) + (bare["cwd"] / "starter.tmx").as_posix()
    line = command["arguments"].replace("\\", "\\\\").replace('"""', '\\"').replace("%mapfile", f'"{path}"')
    return [*WINE, "cmd" if WINDOWS else f"/bin/{command['command']}", *shlex.split(line)]


def test_it_has_the_projects_version(bare):
    project = tomllib.loads((MAPS.parent / "pyproject.toml").read_text("utf-8"))["project"]
    assert run(bare, "--version") == f"highground {project['version']}\n"
    assert BUNDLE.name.startswith(f"highground-{project['version']}-")


def test_it_draws_what_the_source_draws(bare, tmp_path):
    run(bare, "shot", "tor", "--size", "640x360", "-o", "tor.png")
    main(["shot", "tor", "--size", "640x360", "-o", str(tmp_path / "tor.png")])
    with Image.open(bare["cwd"] / "tor.png") as bundled, Image.open(tmp_path / "tor.png") as source:
        assert np.array_equal(bundled, source)


def test_simulate_has_its_workers_play(bare):
    run(bare, "new", ".")
    result = json.loads(run(bare, "simulate", "starter.tmx", f"--battles={2 * BATTLES_PER_WORKER}", "--json"))
    assert result["player"] + result["enemy"] + result["draw"] == 2 * BATTLES_PER_WORKER
    assert result["actions"]["move"] > 0


def test_it_makes_translates_and_zips_a_pack_with_its_own_art(bare):
    run(bare, "new", "pack", "--pack")
    run(bare, "translate", "pack", "de")
    run(bare, "pack", "pack", "-o", "pack.zip")
    assert run(bare, "check", "pack.zip") == ""


def test_tileds_f6_checks_a_map(bare):
    command = tileds_command(bare, "Check")
    assert run(bare, program=command) == ""
    (bare["cwd"] / "starter.tmx").write_text("<map")
    assert "starter.tmx: error: " in run(bare, program=command, status=1)


@needs_x11
def test_tileds_f5_plays_a_map(bare, tmp_path):
    with window(bare, tileds_command(bare, "Play")) as (game, _):
        until(game, lambda: is_heard(tmp_path), "the battle's music")


@needs_x11
def test_the_title_plays_its_music(bare, tmp_path):
    with window(bare, WINDOWED, effects_volume=0, language="ru") as (game, _):
        until(game, lambda: is_heard(tmp_path), "the music")


@needs_x11
def test_a_move(bare, tmp_path):
    start = Battle(load_board(MAPS / "ford.tmx"), seed=1)
    keys = cycle(["s", "Return", "Return", "d", "Return", "Return"])

    def autosaves():
        return list(tmp_path.glob("a home/saves/*.json"))

    def thumbnail():
        """The game takes a new one whenever it has shown an order, and waits for the next."""
        return next((json.loads(path.read_bytes())["label"].get("picture") for path in autosaves()), None)

    def moves():
        units = Battle.load(autosaves()[0]).units.values()
        return [(unit.name, unit.tile) for unit in units if unit.tile != start.units[unit.name].tile]

    with window(bare, [*WINDOWED, "play", "ford", "--seed", "1"], music_volume=0) as (game, x11):
        until(game, thumbnail, "the player's turn")
        before = thumbnail()
        assert moves() == []
        until(game, moves, "a move", meanwhile=lambda: x11("xdotool", "key", next(keys)))
        until(game, lambda: thumbnail() != before, "the move to be shown")
        until(game, lambda: is_heard(tmp_path), "a sound")
        picture = ImageGrab.grab(xdisplay=bare["env"]["DISPLAY"])
        picture.save(tmp_path / "window.png")
    name, tile = moves()[0]
    assert tile in [option.tile for option in start.options(name) if option.action == "move"]
    assert len(picture.getcolors(1 << 24)) > 10_000
