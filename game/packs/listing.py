"""Finds the files in a folder: which are maps to play, and which belong in a pack's zip."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from game.content.load.files import child
from game.content.packs import MANIFEST
from game.packs.errors import PackError
from game.text import tr
from game.tiled.read.parse.references import is_file

MOST_LOOKED_AT = 50_000
"""Files and folders. It keeps a link to a whole drive from freezing the game."""
MOST_RULES_BYTES = 2**16
CLUTTER = frozenset({"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r"})
CLUTTER_ENDINGS = ("~", "#", ".bak", ".orig", ".tmp", ".swp", ".tiled-session", ".zip")
NOT_FOR_PLAY = frozenset({"templates", "automap"})
GIMP_DOCUMENT = ".xcf"
"""A map can draw one, but most are an artist's working files."""
SHARED_SUFFIXES = frozenset(
    {
        *("", ".toml", ".txt", ".md", ".json", ".xml", ".po"),
        *(".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".world", ".tiled-project"),
        *(".png", ".jpg", ".jpeg", ".jfif", ".gif", ".bmp", ".webp", ".tga", ".tif", ".tiff", ".svg"),
        *(".qoi", ".pcx", ".ico", ".ppm", ".pgm", ".pbm", ".pnm", ".xpm", ".lbm", ".iff", GIMP_DOCUMENT),
    }
)
"""Only data is shared. That leaves out programs, shortcuts, and the scripts that Tiled runs as extensions."""


def is_clutter(name: str) -> bool:
    """Say whether a file or folder is of the kind that editors and systems leave behind."""
    name = name.casefold()
    return name.startswith(".") or name in CLUTTER or name.endswith(CLUTTER_ENDINGS)


def is_shared(name: str) -> bool:
    return PurePosixPath(name).suffix.casefold() in SHARED_SUFFIXES


def manifest_in(folder: Path) -> Path:
    """Raises PackError."""
    manifest = child(folder, MANIFEST)
    if manifest is None:
        raise PackError(tr("it has no pack.toml, so it is not a pack. `highground new --pack` makes one"))
    return manifest


def files_in(folder: Path, follow_links: bool = False) -> Iterator[Path]:
    """Yield the files at any depth, less the clutter, in the same order on every system."""
    seen, count = set(), 0
    for parent, folders, names in os.walk(folder, followlinks=follow_links):
        count += len(folders) + len(names)
        real = os.path.realpath(parent)
        if real in seen or count > MOST_LOOKED_AT:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not is_clutter(name))
        yield from (Path(parent, name) for name in sorted(names) if not is_clutter(name))


def maps_in(folder: Path, follow_links: bool = False) -> list[Path]:
    """Return the maps that are meant to be played, which a project's templates and AutoMap rules are not."""
    files = list(files_in(folder, follow_links))
    rules = {rule for path in files if path.name.casefold() == "rules.txt" for rule in _automap_rules(path)}
    return [
        path
        for path in files
        if path.suffix.casefold() == ".tmx"
        and NOT_FOR_PLAY.isdisjoint(part.casefold() for part in path.relative_to(folder).parts)
        and os.path.normpath(path).casefold() not in rules
    ]


def maps_of_pack(root: Path) -> list[Path]:
    """Return a pack's maps, less those of any pack inside it."""
    inner = {path.parent for path in files_in(root) if path.name.casefold() == MANIFEST} - {root}
    return [path for path in maps_in(root) if inner.isdisjoint(path.parents)]


def _automap_rules(rules_file: Path) -> list[str]:
    lines = []
    if is_file(rules_file):
        with suppress(OSError), rules_file.open(encoding="utf-8-sig", errors="replace") as file:
            lines = file.read(MOST_RULES_BYTES).replace("\\", "/").splitlines()
    return [os.path.normpath(rules_file.parent / line.strip()).casefold() for line in lines]
