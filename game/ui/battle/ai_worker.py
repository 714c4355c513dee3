"""Lets the computer think on a thread, so that the window stays smooth meanwhile."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.rules.model.options import Option

Thought = Future[Option | None]

# The thread also runs between frames, so a frame need only wait for the quickest thoughts.
PATIENCE_SECONDS = 0.002


class AiWorker:
    def __init__(self, patience: float | None = None) -> None:
        """`patience` is how long a frame waits for a thought. With None, no frame depends on the clock."""
        self._patience = patience
        self._thread = ThreadPoolExecutor(1, "ai")

    def begin(self, think: Callable[[], Option | None]) -> Thought:
        return self._thread.submit(think)

    def finished(self, thought: Thought) -> bool:
        return bool(wait([thought], self._patience).done)
