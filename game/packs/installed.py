"""The packs that the player has installed: a folder each, under `packs` in the player's own folder.

A pack is unpacked and tried under a hidden name, and then renamed, so that it is there whole or not at all.
"""

import filecmp
import re
import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count
from os.path import abspath
from pathlib import Path

from game.assets import shipped_campaign
from game.content.library import Pack
from game.content.packs import Manifest
from game.files import data_folder, rename
from game.packs.errors import PackError
from game.packs.listing import files_in
from game.packs.names import DEVICE
from game.packs.pack_reader import PackReader, first_map, manifest_of, open_pack
from game.packs.zips import unpack
from game.text import tr
from game.tiled.errors import printable

TEMPORARY = ".temporary-"
"""Starts the name of a folder that is on its way in or out."""
REPLACED = ".replaced-"
"""Comes before a pack's name while a newer copy is taking its place."""
LONGEST_NAME = 24


@dataclass(frozen=True)
class Listed:
    folder: Path
    manifest: Manifest | None
    """None if it cannot be read."""
    first_map: Path | None = None
    fault: str = ""
    """Why it cannot be played."""

    @property
    def title(self) -> str:
        return self.manifest.title if self.manifest else printable(self.folder.name)

    @property
    def shipped(self) -> bool:
        return self.folder == shipped_campaign()


class NamesakeError(Exception):
    """A pack of the same title and author is installed. Only the player knows if this is a newer copy."""

    def __init__(self, installed: Listed) -> None:
        super().__init__(installed.title)
        self.installed = installed


def pack_key(title: str, author: str) -> tuple[str, str]:
    """Return what stays the same when a pack is moved, edited or installed again."""
    return title.strip().casefold(), author.strip().casefold()


def packs_folder() -> Path:
    return Path(abspath(data_folder() / "packs"))  # noqa: PTH100


def installed_folders() -> list[Path]:
    tidy()
    with suppress(OSError):
        return sorted(path for path in packs_folder().iterdir() if path.name[0] != "." and path.is_dir())
    return []


def listed(folder: Path) -> Listed:
    folder = Path(abspath(folder))  # noqa: PTH100 (`resolve` would follow links)
    try:
        return Listed(folder, manifest_of(folder), first_map(folder, open_pack(folder)))
    except PackError as error:
        return Listed(folder, manifest_of(folder), fault=str(error))


def all_packs() -> list[Listed]:
    """Return the game's own campaign, and then the installed packs by title, broken ones too."""
    installed = sorted(map(listed, installed_folders()), key=lambda each: each.title.casefold())
    return [listed(shipped), *installed] if (shipped := shipped_campaign()) else installed


def use_text_of(title: str) -> None:
    """Bring in the translations of a pack that a save knows only by its title, if it is installed."""
    for folder in filter(None, [shipped_campaign(), *installed_folders()]):
        # Reading a manifest puts its pack's translations ahead of all others, so this stops at the right one.
        if (manifest := manifest_of(folder)) and manifest.title == title:
            return


def install(zip_file: Path, replacing: Path | None = None, keep_both: bool = False) -> Path:
    """Return the folder of a zip's pack. Raises PackError or NamesakeError, having changed nothing."""
    others, incoming = installed_folders(), _temporary_folder()
    try:
        incoming.mkdir(parents=True)
        unpack(zip_file, incoming)
        reader = PackReader(incoming)
        reader.require_playable()
        if replacing:
            _replace(replacing, incoming)
            return replacing
        namesakes = [] if keep_both else [each for each in others if _is_namesake(each, reader.pack)]
        if not namesakes:
            folder = _free_folder(reader.pack.title)
            rename(incoming, folder)
            return folder
        likest = min(namesakes, key=lambda each: _differences(each, incoming))
        if _differences(likest, incoming):
            raise NamesakeError(listed(likest))
        return likest
    except OSError as error:
        raise PackError(tr("it cannot be installed: {reason}", reason=error.strerror)) from None
    finally:
        shutil.rmtree(incoming, ignore_errors=True)


def remove(folder: Path) -> None:
    """Delete an installed pack. One that is only a link to an author's folder loses just the link."""
    if folder.parent != packs_folder():
        raise PackError(tr("only an installed pack can be removed"))
    try:
        _discard(folder)
    except FileNotFoundError:
        return
    except OSError as error:
        raise PackError(tr("it cannot be removed: {reason}", reason=error.strerror)) from None


def tidy() -> None:
    """Undo what an install or a removal that was killed has left half done."""
    for path in list(packs_folder().glob(".*")):
        former = path.parent / path.name.removeprefix(REPLACED)
        with suppress(OSError):
            if path.name.startswith(REPLACED) and not former.exists():
                rename(path, former)
            elif path.name.startswith((REPLACED, TEMPORARY)):
                _discard(path)


def _temporary_folder() -> Path:
    return packs_folder() / f"{TEMPORARY}{secrets.token_hex(4)}"


def _discard(folder: Path) -> None:
    if folder.is_symlink():
        folder.unlink()
    else:
        rename(folder, hidden := _temporary_folder())
        shutil.rmtree(hidden, ignore_errors=True)


def _replace(folder: Path, incoming: Path) -> None:
    try:
        with suppress(FileNotFoundError):
            rename(folder, folder.with_name(REPLACED + folder.name))
        rename(incoming, folder)
    finally:
        tidy()


def _is_namesake(folder: Path, pack: Pack) -> bool:
    # A pack whose manifest can no longer be read is known only by its folder.
    if (other := manifest_of(folder)) is None:
        return folder.name == _slug(pack.title)
    return pack_key(other.title, other.author) == pack_key(pack.title, pack.author)


def _differences(one: Path, other: Path) -> int:
    names = {path.relative_to(folder) for folder in (one, other) for path in files_in(folder)}
    same, _, _ = filecmp.cmpfiles(one, other, map(str, names), shallow=False)
    return len(names) - len(same)


def _slug(title: str) -> str:
    slug = re.sub(r"[^a-z0-9]+", "-", title.lower())[:LONGEST_NAME].strip("-")
    return slug if slug and not DEVICE.match(slug) else "pack"


def _free_folder(title: str) -> Path:
    slug = _slug(title)
    names = chain([slug], (f"{slug}-{number}" for number in count(2)))
    taken = {path.name.casefold() for path in packs_folder().iterdir()}
    return packs_folder() / next(name for name in names if name not in taken)
