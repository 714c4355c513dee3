"""A real window on a virtual screen, worked by real clicks and keys."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path

import pygame

from game.input.action_bar import SPELLS
from tests.tools import require

PATIENCE_SECONDS = 90
# Around a tile's middle, which a figure or a column in front may hide.
SEARCH = [(0, 0), (0, -8), (-20, 0), (20, 0), (0, 10), (-30, 0), (30, 0), (0, -15), (0, -30)]


@contextmanager
def desktop(folder, *arguments, script="reporter.py", managed=False, depth=24):
    """Start `highground` with some arguments on a screen of its own, bare or with a window manager."""
    require("xdotool")
    with virtual_screen(depth) as display:
        environment = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        environment |= {"SDL_FRAMEBUFFER_ACCELERATION": "0", "HIGHGROUND_HOME": str(folder)}
        report = folder / "report.json"
        command = [sys.executable, Path(__file__).with_name(script), report, *arguments]
        report.unlink(missing_ok=True)
        with (
            window_manager(environment, folder) if managed else nullcontext(),
            subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as game,
        ):
            try:
                yield Window(game, environment, report)
            finally:
                game.kill()


@contextmanager
def virtual_screen(depth=24):
    command = [require("Xvfb"), "-displayfd", "1", "-screen", "0", f"1920x1080x{depth}", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def window_manager(environment, folder):
    # Openbox runs its start-up command once it is ready to manage windows.
    command = [require("openbox"), "--sm-disable", "--startup", "echo ready"]
    environment = environment | {"XDG_CACHE_HOME": str(folder)}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as manager:
        try:
            assert b"ready\n" in manager.stdout, "the window manager did not start"
            yield
        finally:
            manager.terminate()


class Window:
    def __init__(self, game, environment, report):
        self.game = game
        self.environment = environment
        self._report = report
        self.until(lambda: report.exists(), "the first frame")
        self.id = self.xdotool("search", "--pid", game.pid).split()[-1]
        self.xdotool("windowfocus", self.id)

    @property
    def shown(self):
        return json.loads(self._report.read_text("utf-8"))

    @property
    def battle(self):
        return self.shown["battle"]

    @property
    def text(self):
        return " ".join(text for text, _ in self.shown["lines"])

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, check=True, capture_output=True, text=True
        ).stdout

    def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            # The game may have done what was awaited, and ended, since the condition was asked.
            if self.game.poll() is not None:
                assert condition(), f"the game ended before {what}: {self.game.stderr.read()}"
                return
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(0.01)

    def next_frames(self, count=4):
        frame = self.shown["frame"]
        self.until(lambda: self.game.poll() == 0 or self.shown["frame"] >= frame + count, "the next frame")

    def settle(self):
        """Wait until an order or a choice is wanted, and the camera is at rest."""

        def at_rest():
            before = self.battle
            self.next_frames()
            now = self.battle
            return now is None or bool(before and now["commanding"] and now["camera"] == before["camera"])

        self.until(at_rest, "the player's turn")

    def press(self, *keys):
        for key in keys:
            self.xdotool("key", key)
            self.next_frames()

    def point(self, pixel):
        self.xdotool("mousemove", "--window", self.id, *pixel)
        self.next_frames()

    def click(self, pixel):
        self.xdotool("mousemove", "--window", self.id, *pixel, "click", 1)
        self.next_frames()

    def click_on(self, words):
        places = [place for text, place in self.shown["lines"] if text == words]
        assert places, f"{words!r} is not on screen: {self.text}"
        self.click(places[-1])

    def find_tile(self, tile):
        """Point at a tile with the mouse, and return the pixel; None if it cannot be seen from here."""
        shown = self.shown
        x, y = shown["battle"]["pixels"].get("{},{}".format(*tile), (-99, -99))
        for dx, dy in SEARCH:
            pixel = (x + dx, y + dy)
            if pygame.Rect((0, 0), shown["size"]).collidepoint(pixel):
                self.point(pixel)
                if self.battle["cursor"] == list(tile):
                    return pixel
        return None

    def walk_cursor_to(self, tile):
        """Bring the cursor to a tile by the keys, which the unturned camera maps straight to the grid."""
        battle = self.battle
        x, y = battle["cursor"] or battle["units"][battle["selected"]]["tile"]
        keys = ["d" if tile[0] > x else "a"] * abs(tile[0] - x) + ["s" if tile[1] > y else "w"] * abs(
            tile[1] - y
        )
        if keys:
            self.xdotool("key", *keys)
        self.until(lambda: self.battle["cursor"] == list(tile), "the cursor to arrive")

    def select(self, name):
        if self.battle["selected"] != name:
            self.click(next(place for text, place in self.shown["lines"] if text == name))
            self.settle()

    def give(self, order, before_confirming=lambda: None):
        """Give an order as a player would, and wait for it to play out."""
        self.select(order["unit"])
        if order["action"] == "move":
            pixel = self.find_tile(order["tile"])
            if pixel is None:
                self.walk_cursor_to(order["tile"])
            before_confirming()
            self.click(pixel) if pixel else self.press("Return")
            if self.battle and self.battle["pending"]:
                self.click_on("Confirm")
        else:
            for button in [SPELLS] * (order["action"] not in self.battle["abilities"]) + [order["action"]]:
                self.press(str(self.battle["abilities"].index(button) + 1))
            wanted = (order["tile"], order["target"])
            for _ in self.battle["options"]:
                if (self.battle["pending"]["tile"], self.battle["pending"]["target"]) == wanted:
                    break
                self.press("Tab")
            self.settle()
            before_confirming()
            self.click_on("Confirm")
        self.settle()

    def end_turn(self):
        self.press("t")
        if "can still act" in self.text:
            self.press("Return")
        self.settle()

    def quit(self):
        """Leave by the menu, and return the exit status and what was printed as errors."""
        if self.battle:
            self.press("Escape")
        self.click_on("Quit")
        return self.game.wait(PATIENCE_SECONDS), self.game.stderr.read()
