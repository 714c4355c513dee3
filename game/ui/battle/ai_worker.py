"""Lets the computer think on a thread, so that the window stays smooth meanwhile."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from game.rules.model.options import Option

FutureOrder = Future[Option | None]

# The thread also runs between frames, so a frame need only wait for the quickest orders.
PATIENCE_SECONDS = 0.002


class AiWorker:
    def __init__(self, patience: float | None = None) -> None:
        """`patience` is how long a frame waits for an order. With None, no frame depends on the clock."""
        self._patience = patience
        self._thread = ThreadPoolExecutor(1, "ai")

    def begin(self, think: Callable[[], Option | None]) -> FutureOrder:
        return self._thread.submit(think)

    def finished(self, order: FutureOrder) -> bool:
        return bool(wait([order], self._patience).done)
