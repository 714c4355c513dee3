"""Finds the map that a campaign's `start`, `next` or `next_if_lost` names."""

import os
import posixpath
from pathlib import Path, PureWindowsPath

from game.content.load.errors import Place, quoted
from game.content.load.files import child
from game.text import tr

SUFFIX = ".tmx"


def resolve_link(root: Path, folder: Path, link: str, place: Place) -> Path:
    """Return the map that a link names from a folder of the pack at `root`. Raises ContentError.

    The answer is spelt as it is on disk, and starts with `root`. Letter case, the kind of slash and a
    missing suffix do not matter. `place` is where the link was written.
    """
    given = PureWindowsPath(link.strip())
    leaves = place.error(tr("{value} leaves the pack. Name a map inside its folder.", value=quoted(link)))
    if given.anchor:
        raise leaves
    parts = list(folder.relative_to(root).parts)
    for part in given.parts:
        if part != "..":
            parts.append(part)
        elif parts:
            parts.pop()
        else:
            raise leaves
    path = root
    for part in parts[:-1]:
        path = child(path, part) or path / part
    names = (parts[-1], parts[-1] + SUFFIX) if parts and "\0" not in link else ()
    found = next((each for name in names if (each := child(path, name)) and os.path.isfile(each)), None)  # noqa: PTH113
    if found is None:
        fault = tr("the pack has no map {value}.", value=quoted(link))
        raise place.unknown(fault, given.as_posix(), _maps_near(root, folder))
    if not found.resolve().is_relative_to(root.resolve()):
        raise leaves
    return found


def names_itself(origin: str, link: str) -> bool:
    """Say whether a link leads back to the map that it is on. No file is read, as the pack may be away."""
    path = posixpath.join(posixpath.dirname(origin), PureWindowsPath(link.strip()).as_posix())
    path = posixpath.normpath(path).casefold()
    return origin.casefold() in (path, path + SUFFIX)


def _maps_near(root: Path, folder: Path) -> list[str]:
    """Return the pack's maps, as a link from a folder would name them."""
    return [
        Path(os.path.relpath(Path(parent, name), folder)).as_posix()
        for parent, _, names in os.walk(root)
        for name in names
        if name.lower().endswith(SUFFIX)
    ]
