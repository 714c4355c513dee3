"""Keeps the chatter of C libraries off the player's terminal."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

STDERR = 2


@contextmanager
def quiet_terminal() -> Iterator[None]:
    """Discard what C libraries write to standard error: ALSA and Wayland complain of what is missing."""
    with ExitStack() as undo:
        # A program started without a terminal may have no standard error to save.
        with suppress(OSError):
            saved = os.dup(STDERR)
            undo.callback(os.close, saved)
            undo.callback(os.dup2, saved, STDERR)
            os.dup2(undo.enter_context(Path(os.devnull).open("wb")).fileno(), STDERR)
        yield
