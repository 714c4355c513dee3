"""Notices when a map, or anything that it depends on, is saved."""

from collections.abc import Iterable
from contextlib import suppress
from os.path import normpath
from pathlib import Path

from game.content.load.errors import ContentError
from game.content.load.files import content_files
from game.content.packs import find_pack
from game.tiled.errors import MapError
from game.tiled.read.loader import LoadedMap, read_map

LOOK_SECONDS = 0.2

Stamp = tuple[int, int, int] | None


class MapWatcher:
    # A map has a handful of files, so looking at each is simpler than a library of file-system events.
    def __init__(self, path: Path, loaded: LoadedMap) -> None:
        self._path = path
        self._stamps = _stamps([path, *loaded.sources, *_pack_files(path)])
        self._wait = 0.0
        self.error: str | None = None
        """Why the latest save did not load."""

    def poll(self, seconds: float) -> LoadedMap | None:
        """Let time pass, and return the map if it has been saved and is good."""
        self._wait -= seconds
        if self._wait > 0:
            return None
        self._wait = LOOK_SECONDS
        stamps = _stamps([*self._stamps, *_pack_files(self._path)])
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


def _pack_files(map_file: Path) -> list[Path]:
    """Return the pack's manifest and content as they are now, since a new file is a change too."""
    manifest = find_pack(Path(normpath(map_file.absolute())))
    with suppress(ContentError, OSError):
        return [manifest, *content_files(manifest.parent)] if manifest else []
    return []


def _stamps(paths: Iterable[Path]) -> dict[Path, Stamp]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
