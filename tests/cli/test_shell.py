"""The commands as a shell uses them: into a closed pipe, and under a signal."""

import os
import subprocess
import sys

import pytest

from game.battle.simulation import usable_cores

HIGHGROUND = [sys.executable, "-m", "game"]


@pytest.mark.parametrize("arguments", ["check nope --json", "check ford", "--help"])
def test_a_closed_pipe_ends_a_command_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*HIGHGROUND, *arguments.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert done.stderr == b""


@pytest.mark.skipif(usable_cores() < 2, reason="One core needs no workers")
@pytest.mark.parametrize("ending", ["terminate", "kill"])
def test_no_worker_outlives_simulate(tmp_path, ending):
    (tmp_path / "sitecustomize.py").write_text(
        "import sys\nif '--multiprocessing-fork' in sys.argv:\n    print('worker', flush=True)\n"
    )
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    with subprocess.Popen(
        [*HIGHGROUND, "simulate", "ford", "--battles", "1000"],
        env=os.environ | {"PYTHONPATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as command:
        assert [command.stdout.readline() for _ in range(2)] == ["worker\n"] * 2
        getattr(command, ending)()
        # The workers hold the pipes too, so this returns only once they have all gone.
        _, errors = command.communicate(timeout=120)
    # On Windows, Python's own start of a worker fails aloud if the parent has gone by then.
    assert "Traceback" not in errors or os.name == "nt"
