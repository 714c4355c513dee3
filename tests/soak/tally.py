"""What the soaks share: their arguments, and counting what a run reached against what there is."""

from argparse import ArgumentParser
from itertools import groupby


def arguments(description, unit, default):
    parser = ArgumentParser(description=description)
    parser.add_argument("size", metavar=unit, type=int, nargs="?", default=default)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    return parser.parse_args()


def report(wanted, counts):
    """Print how many things under each heading were reached, and the rarest. Return those that were not."""
    for heading, things in groupby(sorted(wanted), key=lambda thing: thing[0]):
        times = sorted((counts[thing], thing[1]) for thing in things)
        reached = sum(count > 0 for count, _ in times)
        print(f"{heading}: {reached} of {len(times)}. The rarest is {times[0][1]}, at {times[0][0]}")
    missed = [f"{heading}: {name}" for heading, name in sorted(wanted) if not counts[heading, name]]
    print(*(f"Never reached, in {each}\n" for each in missed), sep="", end="")
    return missed
