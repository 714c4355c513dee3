"""Times the real window loop's frames, HUD and all, beside one opaque full-screen blit.

    uv run python -m tests.benchmarks.window

It uses the display if there is one. With SDL_VIDEODRIVER=dummy it leaves out only the copy to the screen.
"""

import time
from dataclasses import replace
from itertools import cycle

import numpy as np
import pygame

from game.generate.generator import generate
from game.level.board import Spawn
from game.level.grid import distance_squared
from game.level.terms import Biome, Role, Side
from game.play.scenario import Scenario
from game.ui.app import App
from game.ui.screen import Context
from game.ui.screens.battle import BattleScreen

SIZE = (1920, 1080)
UNITS = 40
FRAMES = 600


def crowded(side):
    """A generated hilly board, with two forces facing each other near its landmark."""
    board = generate(Biome.HIGHLAND, seed=1, size=side)
    top = min(board.summit)
    tiles = sorted(board.standable_tiles(), key=lambda tile: distance_squared(tile, top))[: UNITS * 12 : 12]
    roles = cycle(Role)
    spawns = [
        Spawn(f"Unit {number}", list(Side)[2 * number // UNITS], next(roles), tile)
        for number, tile in enumerate(sorted(tiles))
    ]
    return replace(board, spawns=tuple(spawns))


class Loop:
    def __init__(self, window, board):
        self.window = window
        self.app = App(Context(SIZE), lambda context: BattleScreen(context, Scenario(board, seed=1)))

    def send(self, kind, **details):
        self.app.handle(pygame.Event(kind, details))

    def press(self, key):
        self.send(pygame.KEYDOWN, key=key)
        self.send(pygame.KEYUP, key=key)

    def times(self, each_frame, frames=FRAMES):
        taken = []
        for number in range(frames):
            start = time.perf_counter()
            each_frame(number)
            self.app.update(1 / 60)
            self.app.draw(self.window.get_surface())
            self.window.flip()
            taken.append(time.perf_counter() - start)
        return np.array(taken) * 1000

    def pan(self, number):
        self.app.screen.seat.rig.pan(8 * np.cos(number / 40), 4 * np.sin(number / 40))

    def hover(self, number):
        pixel = (round(960 + 400 * np.cos(number / 50)), round(540 + 250 * np.sin(number / 31)))
        self.send(pygame.MOUSEMOTION, pos=pixel)

    def every(self, frames, *keys):
        return lambda number: number % frames or self.press(keys[number // frames % len(keys)])


def blit_time(window):
    surface = window.get_surface()
    picture, taken = surface.copy(), []
    for _ in range(300):
        start = time.perf_counter()
        surface.blit(picture)
        taken.append(time.perf_counter() - start)
    return np.median(taken) * 1000


def main():
    pygame.display.init()
    window = pygame.Window("Highground benchmark", SIZE)
    blit = blit_time(window)
    print(f"One opaque blit: {blit:.2f} ms, on the {pygame.display.get_driver()} driver\n")
    print("| Work | Median ms | Times the blit | p99 ms | Worst ms |\n|---|---|---|---|---|")

    def report(work, taken):
        median, p99 = np.percentile(taken, [50, 99])
        print(f"| {work} | {median:.1f} | {median / blit:.1f} | {p99:.1f} | {taken.max():.0f} |")

    for side in (256, 64):
        loop = Loop(window, crowded(side))
        loop.times(lambda number: None, 10)
        report(f"Panning {side}x{side}", loop.times(loop.pan))
    report("Rotating", loop.times(loop.every(60, pygame.K_e), 480))
    report("Zooming", loop.times(loop.every(30, *[pygame.K_MINUS] * 4, *[pygame.K_PLUS] * 4), 480))
    loop.press(pygame.K_v)
    report("Hovering with the threat map on", loop.times(loop.hover))
    loop.press(pygame.K_v)
    loop.app.screen.carry_out(None)
    report("The enemy's turn", loop.times(lambda number: None))


if __name__ == "__main__":
    main()
