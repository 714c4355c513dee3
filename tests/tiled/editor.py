"""Runs the real Tiled, apart from the user's own settings and with its news and update checks off."""

import os
import subprocess
import time
from contextlib import contextmanager

from tests.tools import require

SETTINGS = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"
PATIENCE_SECONDS = 60


def environment(home, **extra):
    settings = home / "config" / "mapeditor.org" / "tiled.conf"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(SETTINGS)
    folders = {"HOME": home, "XDG_CONFIG_HOME": home / "config", "XDG_DATA_HOME": home / "data"}
    return {**os.environ, **{name: str(path) for name, path in folders.items()}, **extra}


def export(source, target, *options):
    """Have Tiled open a map and save it again."""
    command = [require("tiled"), "--export-map", "tmx", *options, source, target]
    offscreen = environment(target.parent / "home", QT_QPA_PLATFORM="offscreen")
    subprocess.run(command, env=offscreen, check=True, capture_output=True, timeout=PATIENCE_SECONDS)


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def editing(project, home):
    """Open a project in a window, and yield a function that presses keys until something is true."""
    tiled, xvfb, xdotool = require("tiled"), require("Xvfb"), require("xdotool")
    with running([xvfb, "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as screen:
        desktop = environment(home, DISPLAY=f":{screen.stdout.readline().strip()}", QT_QPA_PLATFORM="xcb")

        def send(*words):
            done = subprocess.run(
                [xdotool, *words], env=desktop, capture_output=True, timeout=PATIENCE_SECONDS
            )
            return done.stdout.split()

        def press_until(keys, is_done):
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not is_done():
                assert time.monotonic() < deadline, f"{keys} had no effect in Tiled"
                for window in send("search", "--onlyvisible", "--name", r"\.tmx"):
                    send("windowfocus", window, "key", *keys)
                time.sleep(0.5)

        with running([tiled, "--new-instance", project], env=desktop):
            yield press_until
