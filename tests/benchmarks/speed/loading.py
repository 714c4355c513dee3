"""Loading a map beside bare pytmx, and the refusal of input past each limit."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from game.check.checks import check_board
from game.tiled.read.loader import load_board
from game.tiled.read.parse.document import TiledMap
from game.tiled.write.writer import write_board
from tests.benchmarks.speed.rows import Row, against, in_turns, ms, timed
from tests.benchmarks.speed.sitting import hilly
from tests.tiled.oversized_maps import OVERSIZED_MAPS
from tests.tiled.sample_maps import FLAT, draft, layer, objects, tileset

SIDE = 256
RUNS = 9
REFUSE = """
import re, sys, time
from pathlib import Path
from game.tiled.read.loader import MapError, load_board
try:
    load_board(sys.argv[1])
except MapError:
    peak = re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text("utf-8"))
    print(time.process_time(), int(peak[1]) / 1024)
"""
FLOODS = {
    "60 MB of objects": lambda folder: draft(folder, FLAT, objects("<object x='1' y='1'/>" * 2_900_000)),
    "60 MB of cells": lambda folder: draft(folder, tileset(), layer("1," * 30_000_000)),
    "60 MB of XML cells": lambda folder: draft(folder, tileset(), layer("<tile/>" * 8_500_000)),
}


def loading(clock):
    def compared(name, path):
        ours, bare = in_turns(clock, (load_board, TiledMap), [str(path)] * RUNS)
        return against(f"Loading {name}", ours, "bare pytmx", bare, 1.5)

    board = hilly(SIDE)
    cells = ",".join(map(str, np.random.default_rng(1).integers(1, 15, SIDE * SIDE)))
    size = {"width": SIDE, "height": SIDE}
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_board(board, folder / "generated.tmx")
        return [
            compared("a generated 256x256 map", folder / "generated.tmx"),
            compared("256x256 in its own art", draft(folder, tileset(), layer(cells, **size), **size)),
            Row("`check` on the generated map", ms(timed(clock, check_board, board))),
        ]


def refusing(clock):
    """Each in a process of its own, in processor time, Python's start included."""
    writers = [*(write for write, _ in OVERSIZED_MAPS.values()), *FLOODS.values()]
    with TemporaryDirectory() as scratch:
        outputs = [
            subprocess.check_output([sys.executable, "-c", REFUSE, write(Path(scratch))]) for write in writers
        ]
    seconds, megabytes = np.array([output.split() for output in outputs], float).max(axis=0)
    return [
        Row(f"Refusing a map past a limit, worst of {len(writers)}", f"{seconds:.1f} s, {megabytes:.0f} MB")
    ]
