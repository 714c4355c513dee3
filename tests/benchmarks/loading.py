"""Times loading beside bare pytmx, and the refusal of input past each limit.

python -m tests.benchmarks.loading
"""

import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from game.audit.audit import audit_board
from game.generate.generator import generate
from game.tiled.document import TiledMap
from game.tiled.loader import load_board
from game.tiled.writer import write_board
from tests.tiled.drafts import FLAT, draft, layer, objects, tileset
from tests.tiled.excesses import EXCESSES

SIDE = 256
RUNS = 9
REFUSE = """
import re, sys, time
from pathlib import Path
from game.tiled.loader import MapError, load_board
try:
    load_board(sys.argv[1])
except MapError:
    peak = re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())
    print(time.process_time(), int(peak[1]) / 1024)
"""
FLOODS = {
    "60 MB of objects": lambda folder: draft(folder, FLAT, objects("<object x='1' y='1'/>" * 2_900_000)),
    "60 MB of cells": lambda folder: draft(folder, tileset(), layer("1," * 30_000_000)),
    "60 MB of XML cells": lambda folder: draft(folder, tileset(), layer("<tile/>" * 8_500_000)),
}


def milliseconds(work):
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * median(times)


def compare(name, path):
    ours, bare = milliseconds(partial(load_board, path)), milliseconds(partial(TiledMap, str(path)))
    print(f"{name:32} {ours:6.0f} ms   bare pytmx {bare:6.0f} ms   ratio {ours / bare:.2f}")


def main(folder):
    board = generate("highland", "big", 1, SIDE)
    write_board(board, folder / "generated.tmx")
    compare(f"generated, {SIDE}x{SIDE}", folder / "generated.tmx")
    cells = ",".join(map(str, np.random.default_rng(1).integers(1, 15, SIDE * SIDE)))
    size = {"width": SIDE, "height": SIDE}
    compare("one layer in its own art", draft(folder, tileset(), layer(cells, **size), **size))
    print(f"{'checking the generated board':32} {milliseconds(partial(audit_board, board)):6.0f} ms")

    print("Refusals, in a process of their own, Python's start included:")
    for name, write in ({name: write for name, (write, _) in EXCESSES.items()} | FLOODS).items():
        output = subprocess.check_output([sys.executable, "-c", REFUSE, write(folder)])
        seconds, megabytes = map(float, output.split())
        print(f"{name:32} {seconds:6.2f} s  {megabytes:4.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
