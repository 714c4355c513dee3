"""Painting that is done a little at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from time import perf_counter

from game.render.kit import Kit

STEP_SECONDS = 0.003
"""The first sprites at a zoom take several times this, for the parts that the rest then share."""


class Backlog:
    """Sprites to paint, by their codes. Each step of the iteration paints one, or some parts of one."""

    def __init__(self, kit: Kit, paint: Callable[[int], None], codes: Iterable[int]) -> None:
        self._kit, self._paint, self._codes = kit, paint, deque(dict.fromkeys(codes))
        self._tries = 0

    def __len__(self) -> int:
        return len(self._codes)

    def __iter__(self) -> "Backlog":
        return self

    def __next__(self) -> None:
        if not self._codes:
            raise StopIteration
        # Each try is longer, so that one succeeds even if the kit has no room to keep the parts.
        self._tries += 1
        if self._kit.finishes(partial(self._paint, self._codes[0]), STEP_SECONDS * self._tries):
            self._codes.popleft()
            self._tries = 0


def paint_for(seconds: float, work: Iterator[None]) -> bool:
    """Do some of the work, and always a little, however slow the machine. Say if more may be left."""
    deadline = perf_counter() + seconds
    return any(perf_counter() >= deadline for _ in work)
