"""Long work, done a little in each frame."""

from collections.abc import Generator
from time import perf_counter
from typing import Any, Generic, TypeVar

Answer = TypeVar("Answer")
Work = Generator[None, None, Answer]
"""Yields after about every millisecond of work, and returns its answer."""

PAUSES_A_FRAME = 7


class BackgroundTask(Generic[Answer]):
    def __init__(self, work: Work[Answer]) -> None:
        self._work = work
        self.answer: Answer | None = None

    def advance(self, pauses: int) -> Answer | None:
        """Work up to so many pauses on, and return the answer if it is ready."""
        try:
            for _ in range(pauses if self.answer is None else 0):
                next(self._work)
        except StopIteration as done:
            self.answer = done.value
        return self.answer


class TaskQueue:
    """Gives each frame's questions their share of it."""

    def __init__(self, timed: bool = False) -> None:
        """Unless `timed`, a share is counted and given at once, so that no frame depends on the clock."""
        self._timed = timed
        self._asked: list[BackgroundTask[Any]] = []

    def ask(self, question: BackgroundTask[Answer]) -> Answer | None:
        """Return the answer if it is ready. Only what is asked again in the next frame is worked on then."""
        if not self._timed:
            return question.advance(PAUSES_A_FRAME)
        if question.answer is None and question not in self._asked:
            self._asked.append(question)
        return question.answer

    def work(self, seconds: float) -> bool:
        """Spend spare time, and always a little, on this frame's questions. Say whether there were any."""
        deadline = perf_counter() + seconds
        asked, self._asked = self._asked, []
        unanswered = list(asked)
        while unanswered:
            question = unanswered.pop(0)
            if question.advance(1) is None:
                unanswered.append(question)
            if perf_counter() >= deadline:
                break
        return bool(asked)
