"""Measures the game's speed beside its baselines, and prints a table. See docs/developers/speed.md."""

import argparse
import os
import platform
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.battle.simulation import usable_cores
from tests.benchmarks.speed import (
    answers,
    commands,
    loading,
    packs,
    painting,
    panning,
    searches,
    stalls,
    triggers,
)
from tests.benchmarks.speed.rows import HEADER
from tests.benchmarks.speed.sitting import driver, screen

MEASURES = {
    "painting": painting.painting,
    "panning": panning.panning,
    "preview": painting.preview,
    "threat-map": answers.threat_map,
    "far-route": answers.far_route,
    "threat": stalls.threat,
    "far-click": stalls.far_click,
    "autosaving": stalls.autosaving,
    "thinking": stalls.thinking,
    "waiting": stalls.waiting,
    "waiting-by-water": stalls.waiting_by_water,
    "reach": searches.reach,
    "sight": searches.sight,
    "start": commands.start,
    "loading": loading.loading,
    "refusing": loading.refusing,
    "triggers": triggers.triggers,
    "packs": packs.packs,
    "simulate": commands.simulate,
}
CLOCKS = {"wall": time.perf_counter, "cpu": time.process_time}


def processor():
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text("utf-8").splitlines()
        return next(line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return platform.processor()


def apart(work, *arguments):
    """Run in a process of its own, so that no row inherits another's caches."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.speed", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(MEASURES)}")
    parser.add_argument(
        "--clock", choices=CLOCKS, default="wall", help="cpu leaves out other work, and waits"
    )
    given = parser.parse_args()
    if unknown := [name for name in given.rows if name not in MEASURES]:
        parser.error(f"there is no row {unknown[0]!r}")
    with TemporaryDirectory() as home, screen() as server:
        os.environ["HIGHGROUND_HOME"] = home
        load = f", load average {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
        print(f"{processor()}, {usable_cores()} cores{load}; Python {platform.python_version()},", end=" ")
        print(f"{apart(driver)}{server}; {given.clock} clock.\n\n{HEADER}")
        for name in given.rows or MEASURES:
            print(*apart(MEASURES[name], CLOCKS[given.clock]), sep="\n", flush=True)


if __name__ == "__main__":
    main()
