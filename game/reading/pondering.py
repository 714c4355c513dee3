"""Long work, done a little in each frame."""

from collections.abc import Generator, Iterator
from itertools import repeat
from time import perf_counter
from typing import Generic, TypeVar

Answer = TypeVar("Answer")
Work = Generator[None, None, Answer]
"""Yields after about every millisecond of work, and returns its answer."""

PAUSES_A_FRAME = 7


class Pondering(Generic[Answer]):
    def __init__(self, work: Work[Answer]) -> None:
        self._work = work
        self.answer: Answer | None = None

    def advance(self, seconds: float | None = None) -> Answer | None:
        """Do one frame's share, and return the answer if it is ready.

        Without `seconds` the share is counted, not timed, so that the same frames always show the same thing.
        """
        for _ in _share(seconds) if self.answer is None else ():
            try:
                next(self._work)
            except StopIteration as done:
                self.answer = done.value
                break
        return self.answer

    def finish(self) -> Answer:
        while (answer := self.advance()) is None:
            pass
        return answer


def _share(seconds: float | None) -> Iterator[None]:
    if seconds is None:
        yield from repeat(None, PAUSES_A_FRAME)
        return
    deadline = perf_counter() + seconds
    yield
    while perf_counter() < deadline:
        yield
