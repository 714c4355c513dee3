"""Notices when a map, or anything that it depends on, is saved."""

from collections.abc import Iterable
from pathlib import Path

from game.tiled.errors import MapError
from game.tiled.read.loader import LoadedMap, read_map

LOOK_SECONDS = 0.2

Stamp = tuple[int, int, int] | None


class MapWatcher:
    # A map has a handful of files, so looking at each is simpler than a library of file-system events.
    def __init__(self, path: Path, loaded: LoadedMap) -> None:
        self._path = path
        self._stamps = _stamps([path, *loaded.sources])
        self._wait = 0.0
        self.error: str | None = None
        """Why the latest save did not load."""

    def poll(self, seconds: float) -> LoadedMap | None:
        """Let time pass, and return the map if it has been saved and is good."""
        self._wait -= seconds
        if self._wait > 0:
            return None
        self._wait = LOOK_SECONDS
        stamps = _stamps(self._stamps)
        if stamps == self._stamps:
            return None
        # The stamps from before the reading are kept, so that a save during it is noticed next time.
        try:
            loaded = read_map(self._path)
        except MapError as error:
            self.error, self._stamps = str(error), _stamps(error.sources) | stamps
            return None
        self.error, self._stamps = None, _stamps(loaded.sources) | stamps
        return loaded


def _stamps(paths: Iterable[Path]) -> dict[Path, Stamp]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
