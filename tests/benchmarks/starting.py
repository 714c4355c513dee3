"""Times programs by turns, from their start to the title's first frame, each with an empty home. Linux only.

python -m tests.benchmarks.starting dist/highground-*/highground "$(which highground)"
"""

import mmap
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

RUNS = 5
# The middle of the screen's file is the middle of the window, which is black until it is drawn.
SAMPLE_BYTES = 1920 * 4


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting for the screen"
        time.sleep(0.01)


def start(command, display, is_drawn):
    wait_until(lambda: not is_drawn())
    with TemporaryDirectory() as home:
        environment = os.environ | {"DISPLAY": display, "HIGHGROUND_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        environment |= {"SDL_FRAMEBUFFER_ACCELERATION": "0", "PYTHONDONTWRITEBYTECODE": ""}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        began = time.monotonic()
        with subprocess.Popen(shlex.split(command), env=environment, cwd=home, **streams) as game:
            try:
                wait_until(is_drawn)
                return time.monotonic() - began, processor_seconds(game.pid)
            finally:
                game.kill()


def measure(commands, folder):
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-fbdir", folder, "-noreset"]
    with subprocess.Popen([*server, "-nocursor"], stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            display = f":{xvfb.stdout.readline().strip()}"
            with Path(folder, "Xvfb_screen0").open("rb") as file:
                screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            middle = slice(len(screen) // 2, len(screen) // 2 + SAMPLE_BYTES)
            rounds = [
                [start(each, display, lambda: len(set(screen[middle])) > 4) for each in commands]
                for _ in range(RUNS + 1)
            ]
        finally:
            xvfb.terminate()
    # The first round fills the disk's cache, and compiles an installed game.
    return zip(*rounds[1:], strict=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for name, runs in zip(sys.argv[1:], measure(sys.argv[1:], scratch), strict=True):
            wall, processor = (median(each) for each in zip(*runs, strict=True))
            print(f"{wall:.2f} s by the clock, {processor:.2f} s of processor time: {name}")
    print(f"Medians of {RUNS} runs, at a load average of {os.getloadavg()[0]:.1f}")
