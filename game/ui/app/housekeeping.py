"""Frees what the game has finished with, at moments when a pause will not be noticed."""

import gc
import sys
from contextlib import suppress

from game.render.sheets import Sheets

# A full collection of garbage takes several frames. These count the lesser ones since the last.
COLLECTIONS_WAITING = 40
COLLECTIONS_AT_MOST = 5000
# With the usual ten, a lesser one takes half a frame.
YOUNGEST_COLLECTIONS = 1
M_ARENA_MAX = -8


class Housekeeper:
    def __init__(self, sheets: Sheets) -> None:
        self._sheets = sheets
        self._boards = sheets.boards
        gc.set_threshold(gc.get_threshold()[0], YOUNGEST_COLLECTIONS, COLLECTIONS_AT_MOST)

    def between_screens(self) -> None:
        """Opening a board stalls in any case, and the last one's menus hold it in a cycle."""
        if self._sheets.boards != self._boards:
            self._tidy()

    def while_waiting(self) -> None:
        if gc.get_count()[2] > COLLECTIONS_WAITING:
            self._tidy()

    def _tidy(self) -> None:
        self._boards = self._sheets.boards
        gc.collect()
        # The GNU allocator keeps freed sprites' memory, so the game would stay at its largest ever.
        _tell_allocator("malloc_trim", 0)


def share_one_heap() -> None:
    """Call before any thread starts. With a heap each, one could not reuse the sprites that another freed."""
    _tell_allocator("mallopt", M_ARENA_MAX, 1)


def _tell_allocator(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        # Some builds of Python have no ctypes, and other allocators no such functions.
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            getattr(ctypes.CDLL(None), function)(*map(ctypes.c_long, arguments))
