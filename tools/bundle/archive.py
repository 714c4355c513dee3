"""Packs a bundle's folder in the strongest format that its system opens with no other program."""

import lzma
import sys
import tarfile
import zipfile
from pathlib import Path


def write_archive(folder: Path) -> Path:
    # Files of one kind compress better side by side.
    paths = sorted(folder.rglob("*"), key=lambda path: (path.suffix if path.is_file() else "", path))
    names = {path: path.relative_to(folder.parent).as_posix() for path in [folder, *paths]}
    if sys.platform == "win32":
        return _zip(names, folder.with_name(f"{folder.name}.zip"))
    return _tar(names, folder.with_name(f"{folder.name}.tar.xz"))


def _zip(names: dict[Path, str], target: Path) -> Path:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as file:
        for path, name in names.items():
            file.write(path, name)
    return target


def _tar(names: dict[Path, str], target: Path) -> Path:
    with lzma.open(target, "wb", preset=9) as packed, tarfile.open(fileobj=packed, mode="w") as file:
        for path, name in names.items():
            file.add(path, name, recursive=False, filter=_without_owner)
    return target


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname, entry.mtime = 0, 0, "", "", int(entry.mtime)
    return entry
