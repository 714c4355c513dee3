"""Lets a monkey loose on the whole game. Usage: python -m tests.soak.window [EVENTS] [SEED]"""

import gc
import os
import sys
import tempfile
from pathlib import Path
from statistics import median

from tests.soak.roaming import find_the_title, loose_monkey, megabytes, menu_of, visit

MOST_GROWTH = 1.1


def memory():
    gc.collect()
    return megabytes(), len(gc.get_objects())


def soak(events, seed):
    samples = []
    with tempfile.TemporaryDirectory() as home, loose_monkey(Path(home), seed) as monkey:
        while monkey.events < events:
            find_the_title(monkey)
            samples.append(memory())
            print(
                f"{monkey.events} events: {samples[-1][0]:.0f} MB, {samples[-1][1]} objects", file=sys.stderr
            )
            # Restored keys let the habits that give orders keep working.
            monkey.app.context.preferences.bindings.reset()
            visit(
                monkey,
                [monkey.rng.choice(menu_of(monkey.app.screen)[0])],
                monkey.rng.choice((100, 1000)),
            )
    print(f"{monkey.events} events. Frames by screen: {dict(monkey.screens.most_common())}")
    print(f"{megabytes('VmHWM'):.0f} MB at the most")
    # The first fifth fills the caches, all of which are bounded.
    fifth = max(len(samples) // 5, 1)
    for index, unit in enumerate(("MB", "objects")):
        early, late = (
            median(each[index] for each in part) for part in (samples[fifth : 2 * fifth], samples[-fifth:])
        )
        print(f"{early:.0f} {unit} in the second fifth, and {late:.0f} in the last")
        assert late <= early * MOST_GROWTH, "memory grows"


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    # Or SDL would turn a request to stop into an event, and the monkey would start the game again.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    soak(*map(int, sys.argv[1:]), *(500_000, 1)[len(sys.argv) - 1 :])
