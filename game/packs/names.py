"""The names that a zip's files may have: those that are safe, and mean the same, on every system."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import PureWindowsPath

from game.packs.errors import PackError
from game.text import tr
from game.tiled.errors import quoted

LONGEST_PATH = 180
"""In bytes. With the player's own folder before it, it must fit in the 260 letters that Windows allows."""
FORBIDDEN = re.compile(r'[<>:"|?*\\\x00-\x1f\x7f-\x9f\ud800-\udfff]|[. ]$')
DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)

Parts = tuple[str, ...]


def split_name(name: str) -> Parts:
    """Return a path's folders and file, with either kind of slash. Raises PackError if it leads out."""
    path = PureWindowsPath(unicodedata.normalize("NFC", name))
    if path.anchor or ".." in path.parts:
        raise PackError(tr("{name} would be written outside the pack's folder", name=quoted(name)))
    return path.parts


def require_portable(files: Iterable[Parts]) -> None:
    """Raises PackError unless all these files can be side by side under Windows, macOS and Linux."""
    taken: dict[str, tuple[str, bool]] = {}
    for parts in files:
        if any(FORBIDDEN.search(part) or DEVICE.match(part) for part in parts):
            fault = tr(
                "{name} is a name that Windows does not allow. Rename it", name=quoted("/".join(parts))
            )
            raise PackError(fault)
        if len("/".join(parts).encode()) > LONGEST_PATH:
            fault = tr(
                "the path {name} is longer than the limit of {most} bytes. Shorten it",
                name=quoted("/".join(parts)),
                most=LONGEST_PATH,
            )
            raise PackError(fault)
        for depth in range(1, len(parts) + 1):
            name, is_file = "/".join(parts[:depth]), depth == len(parts)
            key = unicodedata.normalize("NFC", name).upper().casefold()
            if key in taken and (is_file or taken[key] != (name, False)):
                fault = tr(
                    "{first} and {second} are the same name to Windows and macOS. Rename one",
                    first=quoted(taken[key][0]),
                    second=quoted(name),
                )
                raise PackError(fault)
            taken[key] = name, is_file
