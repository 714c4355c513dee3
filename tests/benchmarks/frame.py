"""Times the board renderer at 1080p beside its baselines: python -m tests.benchmarks.frame [--cpu]"""

import argparse
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

import numpy as np
import pygame

from game.generate.generator import generate
from game.level.grid import distance_squared
from game.level.terms import Biome, Role, Side
from game.render.board_renderer import BoardRenderer
from game.render.camera import Camera, Spot
from game.render.ground import standing_spot
from game.render.sheets import Sheets
from game.render.stage import Figure, Fog, Region, Stage

SIZE = (1920, 1080)
FRAMES = 600
FIGURES = 40
PAN = 8
"""Pixels a frame."""


def stage_on(board, middle):
    """Forty figures near the middle, with fog beyond their sight and two ranges around one of them."""
    tiles = [tile for tile in board.standable_tiles() if distance_squared(tile, middle) <= 18**2]
    chosen = [tiles[n] for n in np.random.default_rng(0).choice(len(tiles), FIGURES, replace=False)]
    figures = []
    for n, tile in enumerate(chosen):
        side, role = list(Side)[n % 2], list(Role)[n % len(Role)]
        figures.append(
            Figure(str(n), f"squad_{side}_{role}", side, standing_spot(board, tile), ring=(104, 190, 255))
        )
    move, dash = (frozenset(t for t in tiles if distance_squared(t, middle) <= reach**2) for reach in (6, 11))
    lit = frozenset(tile for tile in tiles if any(distance_squared(tile, eye) <= 64 for eye in chosen[:6]))
    return Stage(tuple(figures), (Region(dash, (255, 214, 110), 0), Region(move, (104, 190, 255))), Fog(lit))


def at_frame(stage, number):
    figures = tuple(
        replace(figure, phase=(number / 100 + n / 7) % 1) for n, figure in enumerate(stage.figures)
    )
    return replace(stage, figures=figures, time=number / 60)


def measure(side, clock):
    screen = pygame.Surface(SIZE, 0, 32)

    def timed(work, *arguments):
        started = clock()
        result = work(*arguments)
        return (clock() - started) * 1000, result

    def plain_loop(drawn):
        plain = [(surface, drawn.rect(n)) for n, surface in enumerate(drawn.surfaces)]
        return timed(lambda: [screen.blit(*each) for each in plain])[0]

    board = generate(Biome.HIGHLAND, seed=1, size=side)
    middle = min(board.summit)
    stage, wall = stage_on(board, middle), screen.copy()
    started = clock()
    renderer = BoardRenderer(board, Sheets())
    renderer.prepare()
    rows = {"laying out four rotations": (clock() - started) * 1000}
    camera = start = Camera(SIZE, Spot(*middle, 2)).panned(0, -PAN * FRAMES / np.pi / 4)
    rows["first frame"] = timed(renderer.draw, screen, camera, stage)[0]
    frames, blits, loops = [], [], []
    for number in range(FRAMES):
        angle = number / FRAMES * 2 * np.pi
        camera = camera.panned(PAN * np.cos(angle), PAN * np.sin(angle) / 2)
        took, frame = timed(renderer.draw, screen, camera, at_frame(stage, number))
        frames.append(took)
        if number % 60 == 59:
            loops.append(plain_loop(frame.drawn))
            blits += [timed(screen.blit, wall, (0, 0))[0] for _ in range(12)][2:]
    rows |= {
        "one opaque full-screen blit": np.median(blits),
        "panning, median": np.median(frames),
        "panning, p99": np.percentile(frames, 99),
        "a plain blit loop, blits alone": np.median(loops),
    }
    changes = {
        "a rotation": {"rotation": 1},
        "a zoom step": {"zoom": 0.625},
        "zooming right out": {"zoom": 0.25},
        "easing a zoom": {"zoom": 0.7},
    }
    for name, change in changes.items():
        cameras = [replace(start, **change).panned(PAN * n, 0) for n in range(24)]
        took = [timed(renderer.draw, screen, each, at_frame(stage, n))[0] for n, each in enumerate(cameras)]
        rows |= {f"{name}, first frame": took[0], f"{name}, then panning": np.median(took[1:])}
    started = clock()
    renderer.draw(screen, camera, stage)
    while renderer.warm(camera, stage, 0.004):
        renderer.draw(screen, camera, stage)
    rows["warming, in all"] = (clock() - started) * 1000
    for name, change in list(changes.items())[:2]:
        rows[f"{name}, first once warm"] = timed(renderer.draw, screen, replace(camera, **change), stage)[0]
    renderer.draw(screen, camera, stage)
    rows["at rest, median"] = np.median(
        [timed(renderer.draw, screen, camera, at_frame(stage, n))[0] for n in range(120)]
    )
    return rows, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a busy machine")
    clock = time.thread_time if parser.parse_args().cpu else time.perf_counter
    # A process for each board, so that neither inherits the other's memory.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        (small, small_memory), (large, large_memory) = pool.map(measure, (64, 256), (clock, clock))
    print(f"{'ms (times one blit)':34}{'64x64':>18}{'256x256':>18}")
    for name in small:
        cells = (
            f"{rows[name]:9.2f} ({rows[name] / rows['one opaque full-screen blit']:6.1f})"
            for rows in (small, large)
        )
        print(f"{name:34}{''.join(cells)}")
    print(f"256x256 against 64x64: {large['panning, median'] / small['panning, median']:.2f}")
    print(f"peak memory: {small_memory} and {large_memory} MB")


if __name__ == "__main__":
    main()
