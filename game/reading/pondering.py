"""Long work, done a little in each frame."""

from collections.abc import Generator
from typing import Generic, TypeVar

Answer = TypeVar("Answer")
Work = Generator[None, None, Answer]
"""Yields after about every millisecond of work, and returns its answer."""

# Counted rather than timed, so that the same frames always show the same thing.
PAUSES_A_FRAME = 7


class Pondering(Generic[Answer]):
    def __init__(self, work: Work[Answer]) -> None:
        self._work = work
        self.answer: Answer | None = None

    def advance(self) -> Answer | None:
        """Do one frame's share, and return the answer if it is ready."""
        for _ in range(PAUSES_A_FRAME if self.answer is None else 0):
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
