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
        _give_memory_back()


def _give_memory_back() -> None:
    """The GNU allocator keeps freed sprites' memory, so the game would stay at its largest ever."""
    if sys.platform == "linux":
        # Some builds of Python have no ctypes, and other allocators no such function.
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).malloc_trim(ctypes.c_size_t(0))
