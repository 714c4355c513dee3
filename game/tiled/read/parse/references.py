"""Finds the file that another one refers to, on whichever system that was saved."""

import os
import unicodedata
from pathlib import Path, PureWindowsPath

from game.assets import MAPS
from game.text import tr
from game.tiled.errors import MapError, Notice, printable, quoted

SHIPPED_FOLDERS = (MAPS / "tilesets", MAPS / "templates")
LONGEST_PATH = 4096


def is_file(path: Path) -> bool:
    # Unlike Path.is_file, this does not raise for a name that is too long.
    return os.path.isfile(path)  # noqa: PTH113


def is_shipped(path: Path) -> bool:
    """Whether a file is one of the game's own tilesets, their images or its templates."""
    return any(path.is_relative_to(folder) for folder in SHIPPED_FOLDERS)


def is_absolute(reference: str) -> bool:
    """Whether any system would take it so, or for an address such as `file:///a.png`."""
    return bool(PureWindowsPath(reference[:LONGEST_PATH]).anchor) or ":/" in reference


class References:
    """Follows the references in one map's files. Those of a pack's map cannot leave the pack."""

    def __init__(self, pack_folder: Path | None = None) -> None:
        self.pack_folder = pack_folder
        self.notices: list[Notice] = []
        self._found: dict[tuple[Path, str], Path] = {}
        self._absolute: dict[Path, str] = {}
        self._listings: dict[Path, dict[str, str]] = {}

    def locate(self, file: Path, reference: str) -> Path:
        """Return where the file should be, whether or not it exists."""
        key = file.parent, reference
        if key not in self._found:
            self._found[key] = self._locate(file, reference.replace("\\", "/").replace("\0", "\ufffd"))
        return self._found[key]

    def absolute_reference(self, path: Path) -> str | None:
        """Return the absolute path by which a located file was named, if it was."""
        return self._absolute.get(path)

    def check_inside(self, path: Path) -> None:
        """Raise MapError if a link leads from the pack's folder to a file outside it."""
        if self.pack_folder is None or is_shipped(path) or not os.path.lexists(path):
            return
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self.pack_folder)):
            raise MapError(tr("it links to a file outside the pack. Copy the file in"))

    def names_in(self, folder: Path) -> dict[str, str]:
        """Return what a folder holds, by names that ignore what Windows and macOS ignore."""
        if folder not in self._listings:
            try:
                names = sorted(os.listdir(folder), reverse=True)  # noqa: PTH208
            except OSError:
                names = []
            self._listings[folder] = {_loosely(name): name for name in names}
        return self._listings[folder]

    def _locate(self, file: Path, reference: str) -> Path:
        literal = file.parent / reference
        # Tiled cancels `..` against the name before it, even where that is a link. Other tools do not.
        path = Path(os.path.normpath(literal))
        if self.pack_folder and not is_shipped(file):
            return self._in_pack(path, reference, self.pack_folder)
        if is_absolute(reference):
            self._absolute[path] = reference
        return literal if not is_file(path) and is_file(literal) else self._respelt(path, reference)

    def _in_pack(self, path: Path, reference: str, pack_folder: Path) -> Path:
        if is_absolute(reference):
            raise MapError(
                tr(
                    "its path is absolute, and a pack names no file outside its folder. Copy the file into "
                    "the pack, and locate it there in Tiled"
                )
            )
        if path.is_relative_to(pack_folder):
            path = self._respelt(path, reference)
            self.check_inside(path)
            return path
        if shipped := _shipped_copy(path):
            return shipped
        raise MapError(
            tr("it is outside the pack. Copy the file into the pack, and locate it there in Tiled")
        )

    def _respelt(self, path: Path, reference: str) -> Path:
        """Return the file whose name differs only in letter case or in how its accents are encoded."""
        if len(str(path)) > LONGEST_PATH or os.path.lexists(path):
            return path
        found = Path(path.anchor)
        for part in path.parts[1:]:
            name = part if os.path.lexists(found / part) else self.names_in(found).get(_loosely(part))
            if name is None:
                return path
            found /= name
        if _composed(str(found)) == _composed(str(path)):
            message = tr(
                "the accents in {reference} are encoded in another way in the file's own name, so Tiled may "
                "not find it. Locate {path} in Tiled, and save",
                reference=quoted(reference),
                path=printable(str(found)),
            )
        else:
            message = tr(
                "{reference} differs in letter case from {path}, so Tiled on Linux will not find it. Rename "
                "the file or folder to match",
                reference=quoted(reference),
                path=printable(str(found)),
            )
        self.notices.append(Notice("file-name", message))
        return found


def _shipped_copy(path: Path) -> Path | None:
    """Return the game's own file of that name, unless the one named is a different file."""
    ours = MAPS / path.parent.name / path.name
    if ours.parent not in SHIPPED_FOLDERS or ours.suffix not in (".tsx", ".tx", ".png") or not is_file(ours):
        return None
    try:
        is_edited = (
            path != ours
            and is_file(path)
            and (path.stat().st_size != ours.stat().st_size or path.read_bytes() != ours.read_bytes())
        )
    except OSError:
        return None
    return None if is_edited else ours


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _loosely(name: str) -> str:
    return _composed(name).casefold()
