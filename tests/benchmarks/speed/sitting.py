"""A crowded battle in a real window, run by the game's own loop."""

import os
import pickle
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import numpy as np
import pygame

from game.battle.scenario import Scenario
from game.generate.generator import generate
from game.level.grid import distance_squared
from game.level.objects import Spawn
from game.terms import Biome, Role, Side
from game.ui.app.app import App
from game.ui.app.loop import Loop
from game.ui.app.window import open_window, real_context
from game.ui.screens.skirmish import start_skirmish
from tests.benchmarks.speed.rows import timed

SIZE = (1920, 1080)
UNITS = 40


@contextmanager
def screen():
    """Use the display if there is one, or else Xvfb. Yield words for which."""
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"} & os.environ.keys():
        yield ""
        return
    if not shutil.which("Xvfb"):
        sys.exit("There is no display. Install Xvfb, or set SDL_VIDEODRIVER=dummy.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2200x1300x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", SDL_VIDEODRIVER="x11")
            os.environ.update(SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="dummy")
            yield " under Xvfb"
        finally:
            server.terminate()


def driver():
    pygame.display.init()
    return f"pygame-ce {pygame.version.ver}, the {pygame.display.get_driver()} video driver"


def hilly(side=64):
    """The largest takes longer to generate than to measure, so a run's processes share it."""
    kept = Path(os.environ["HIGHGROUND_HOME"], f"hilly_{side}.pickle")
    if not kept.exists():
        kept.write_bytes(pickle.dumps(generate(Biome.HIGHLAND, seed=1, size=side)))
    return pickle.loads(kept.read_bytes())


def crowded(side):
    """A hilly board, with two forces facing each other near its landmark."""
    board = hilly(side)
    top = min(board.summit)
    tiles = sorted(board.standable_tiles(), key=lambda tile: distance_squared(tile, top))[: UNITS * 12 : 12]
    roles = cycle(Role)
    spawns = [
        Spawn(f"Unit {number}", list(Side)[2 * number // UNITS], next(roles), tile)
        for number, tile in enumerate(sorted(tiles))
    ]
    return replace(board, spawns=tuple(spawns))


class Sitting:
    def __init__(self, clock, side=64, board=None):
        self.clock = clock
        self.window = open_window(SIZE)
        scenario = Scenario(board or crowded(side), seed=1)
        context, settings = real_context(self.window)
        started = clock()
        self.app = App(context, lambda context: start_skirmish(context, scenario), settings)
        self.battle = self.app.screen
        self.seat, self.field = self.battle.seat, self.battle._board_view
        self.loop = Loop(self.window, self.app)
        self.loop.step()
        self.opening = (clock() - started) * 1000
        self.loop.rest()
        # The window may have opened under the pointer, which is no part of any row.
        pygame.event.clear(pygame.MOUSEMOTION)
        self.drawn = 0

    def step(self):
        """Return the milliseconds of all that one turn of the loop does, apart from sleeping."""
        last = self.app.canvas
        taken = timed(self.clock, self.loop.step)
        self.drawn += self.app.canvas is not last
        self.loop.rest()
        return taken

    def steps(self, count, before=lambda number: None):
        self.drawn = 0
        taken = []
        for number in range(count):
            before(number)
            taken.append(self.step())
        return np.array(taken)

    def until(self, done, most=1200):
        taken = [self.step()]
        while not done():
            assert len(taken) < most, "the game never got there"
            taken.append(self.step())
        return np.array(taken)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def press(self, key):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=key, mod=0)

    def every(self, count, *keys):
        return lambda number: number % count or self.press(keys[number // count % len(keys)])

    def circle(self, pixels, lap):
        """Pan round an ellipse, at up to so many pixels a frame."""

        def pan(number):
            angle = number / lap * 2 * np.pi
            self.seat.camera_controller.pan(pixels * np.cos(angle), pixels * np.sin(angle) / 2)

        return pan
