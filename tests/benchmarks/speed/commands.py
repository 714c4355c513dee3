"""Whole commands, each in a new interpreter with its bytecode already compiled, as after an install."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from game.battle.simulation import usable_cores
from tests.benchmarks.speed.rows import Row, against, timed

STARTS = 5
BATTLES = 100
SIMULATED = "tor"
# It prints when the menu is first on the screen, and a frame later when the board behind it is too.
TITLE = """
import time
from game.cli.main import main
from game.ui.app.loop import Loop
def step(loop, step=Loop.step, frames=[]):
    step(loop)
    print(time.time())
    frames.append(loop)
    loop.app.running = len(frames) < 2
Loop.step = step
main([])
"""


@contextmanager
def python():
    with TemporaryDirectory() as folder:
        environment = {
            **os.environ,
            "PYTHONPYCACHEPREFIX": folder,
            "PYTHONDONTWRITEBYTECODE": "",
            "HIGHGROUND_HOME": folder,
        }

        def run(*arguments, **options):
            command = [sys.executable, *arguments]
            return subprocess.run(command, env=environment, check=True, capture_output=True, **options).stdout

        yield run


def start(clock):
    with python() as run:

        def once():
            bare = timed(time.perf_counter, run, "-c", "import pygame, numpy")
            started = time.time()
            return bare, *((float(moment) - started) * 1000 for moment in run("-c", TITLE).split())

        once()
        bare, menu, board = map(median, zip(*(once() for _ in range(STARTS)), strict=True))
    return [
        against("Start to the title's menu", menu, "`import pygame, numpy`", bare, 5),
        against("Start to the board behind it", board, "the same", bare),
    ]


def simulate(clock):
    work = f"`simulate {SIMULATED}`, {BATTLES} battles on two cores"
    if usable_cores() < 2 or not hasattr(os, "sched_setaffinity"):
        return [Row(work, "needs two cores, on Linux")]
    cores = sorted(os.sched_getaffinity(0))

    def seconds(run, battles, count):
        command = partial(run, preexec_fn=partial(os.sched_setaffinity, 0, cores[:count]))
        return (
            timed(time.perf_counter, command, "-m", "game", "simulate", SIMULATED, f"--battles={battles}")
            / 1000
        )

    with python() as run:
        seconds(run, 1, 1)
        # By turns, since a shared machine's speed drifts over the length of one run.
        pairs = [[seconds(run, BATTLES, count) for count in (1, 2)] for _ in range(3)]
    one, two = map(median, zip(*pairs, strict=True))
    speed = one / two
    return [
        Row(
            work,
            f"{two:.1f} s",
            f"one core: {one:.1f} s",
            f"{speed:.2f}x as fast",
            "at least 1.7x",
            speed >= 1.7,
        )
    ]
