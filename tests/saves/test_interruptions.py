"""Whatever interrupts a save, the last good one loads."""

import os
import subprocess
import sys

import pytest

from game.api import Battle, SaveError, load_board
from game.assets import shipped_maps

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and resource limits")

# Forked from a process of its own: quicker than starting Python 200 times, and clear of pytest's threads.
KILLER = """
import os, random, signal, sys, time
from pathlib import Path
from game.api import Battle, load_board

path, board, rng = Path(sys.argv[1]), load_board(sys.argv[2]), random.Random(1)
first, second = Battle(board, seed=1), Battle(board, seed=1)
second.play_ai()
first.save(path)

def frozen_while_writing(child):
    time.sleep(rng.random() / 2000)
    os.kill(child, signal.SIGSTOP)
    os.waitpid(child, os.WUNTRACED)
    return any(path.parent.glob(".*.part"))

for kills in range(1, 201):
    child = os.fork()
    while child == 0:
        rng.choice((first, second)).save(path)
    while not frozen_while_writing(child):
        os.kill(child, signal.SIGCONT)
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    assert Battle.load(path).units in (first.units, second.units)
    (draft,) = path.parent.glob(".*.part")
    draft.unlink()
print(kills)
"""


def test_a_process_killed_200_times_in_mid_save(tmp_path):
    command = [sys.executable, "-c", KILLER, tmp_path / "save.json", shipped_maps()["pit"]]
    result = subprocess.run(command, capture_output=True, text=True, timeout=500)
    assert (result.stdout, result.stderr) == ("200\n", "")


@pytest.mark.parametrize("room", [0, 1, 4096])
def test_a_disk_that_fills_in_mid_save(tmp_path, room):
    resource = pytest.importorskip("resource")
    battle, path = Battle(load_board(shipped_maps()["pit"])), tmp_path / "save.json"
    battle.save(path)
    good = path.read_bytes()
    battle.play_ai()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    # To one file, a limit on its size is a full disk: the write stops part of the way.
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        with pytest.raises(SaveError, match=r"save\.json: it cannot be written"):
            battle.save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], good)
