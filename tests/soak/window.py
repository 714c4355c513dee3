"""Lets a monkey loose on the whole game."""

import gc
import os
import sys
import tempfile
import traceback
from itertools import cycle
from pathlib import Path
from statistics import median

from tests.soak.places import everywhere
from tests.soak.roaming import find_the_title, loose_monkey, megabytes, visit, ways_in
from tests.soak.tally import arguments, report

MOST_GROWTH = 1.1


def memory():
    gc.collect()
    return megabytes(), len(gc.get_objects()) + gc.get_freeze_count()


def is_steady(samples):
    # At the default size, the first fifth fills the caches, all of which are bounded.
    fifth, steady = max(len(samples) // 5, 1), True
    for index, unit in enumerate(("MB", "objects")):
        early, late = (
            median(each[index] for each in part) for part in (samples[fifth : 2 * fifth], samples[-fifth:])
        )
        print(f"{early:.0f} {unit} in the second fifth, and {late:.0f} in the last")
        steady &= late <= early * MOST_GROWTH
    return steady


def soak(events, seed):
    """Print what was reached, and return whether that was everything, with no fault."""
    samples, faults = [], 0
    with tempfile.TemporaryDirectory() as home, loose_monkey(Path(home), seed) as monkey:
        for way_in in cycle(monkey.rng.sample(ways_in(), len(ways_in()))):
            try:
                visit(monkey, way_in, monkey.rng.choice((50, 100, 300)))
                find_the_title(monkey)
            except KeyboardInterrupt:
                break
            except Exception:
                faults += 1
                print(f"After {monkey.events} events, by way of {way_in}:\n{traceback.format_exc()}")
                monkey.relaunch()
            samples.append(memory())
            print(f"{monkey.events} events: {way_in}, {samples[-1][0]:.0f} MB", file=sys.stderr)
            if monkey.events >= events:
                break
    print(f"{monkey.events} events, {len(samples)} visits, {faults} faults")
    print(f"Frames by screen: {dict(monkey.screens.most_common())}")
    print(f"{megabytes('VmHWM'):.0f} MB at the most")
    return all([is_steady(samples), not report(everywhere(), monkey.places), not faults])


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    # Or SDL would turn a request to stop into an event, and the monkey would start the game again.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    asked = arguments(__doc__, "events", 500_000)
    sys.exit(not soak(asked.size, asked.seed))
