"""The rows of the table, and the timing that they share."""

from statistics import median
from typing import NamedTuple

HEADER = "| Work | Measured | Baseline | Result | Target | |\n|---|---|---|---|---|---|"


class Row(NamedTuple):
    work: str
    measured: str
    baseline: str = ""
    result: str = ""
    target: str = ""
    held: bool | None = None

    def __str__(self):
        verdict = "" if self.held is None else "held" if self.held else "**missed**"
        return f"| {' | '.join((*self[:-1], verdict))} |"


def ms(milliseconds):
    places = sum(milliseconds < limit for limit in (20, 2, 0.1))
    return f"{milliseconds:.{places}f} ms"


def against(work, ours, name, theirs, most=None):
    """Compare two times in milliseconds."""
    ratio = ours / theirs
    verdict = () if most is None else (f"at most {most:g}x", ratio <= most)
    return Row(work, ms(ours), f"{name}: {ms(theirs)}", f"{ratio:.{1 if ratio >= 10 else 2}f}x", *verdict)


def timed(clock, work, *arguments):
    started = clock()
    work(*arguments)
    return (clock() - started) * 1000


def in_turns(clock, works, cases):
    """Return each work's median over some cases. They take turns, so that a busy spell slows all alike."""
    return map(median, zip(*([timed(clock, work, case) for work in works] for case in cases), strict=True))
