"""Writes a pack's zip, and unpacks a stranger's."""

import json
import stat
import struct
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BufferedReader, BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.content.packs import MANIFEST
from game.packs.errors import PackError
from game.packs.listing import GIMP_DOCUMENT, files_in, is_clutter, is_shared
from game.packs.names import Parts, require_portable, split_name
from game.text import tr
from game.tiled.errors import quoted
from game.tiled.read.parse.references import is_file

MOST_FILES = 5000
"""With their folders."""
MOST_MB = 256
MOST_INDEX_MB = 8
MOST_PROJECT_MB = 4
BLOCK = 2**20
ENCRYPTED, NAMED_IN_UTF8 = 0x1, 0x800
UNIX = 3
DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, NotImplementedError)


def shared_files(root: Path, used: Iterable[Path]) -> tuple[dict[Parts, Path], list[Path]]:
    """Return the files that go into a pack's zip, by their names there, and those that are not data."""
    shared, left_out = [], []
    needed = {str(path).casefold() for path in used}
    for path in files_in(root):
        is_draft = path.suffix.casefold() == GIMP_DOCUMENT and str(path).casefold() not in needed
        if (
            is_shared(path.name)
            and not is_draft
            and is_file(path)
            and path.resolve().is_relative_to(root.resolve())
        ):
            shared.append(path)
        else:
            left_out.append(path)
    return {path.relative_to(root).parts: path for path in shared}, left_out


def zipped(files: Mapping[Parts, Path]) -> bytes:
    """The same files give the same bytes, whatever their dates and permissions. Raises PackError, OSError."""
    _require_few(files)
    require_portable(files)
    _require_small(sum(path.stat().st_size for path in files.values()))
    output = BytesIO()
    with ZipFile(output, "w") as archive:
        for parts in sorted(files):
            entry = ZipInfo("/".join(parts))
            entry.create_system, entry.external_attr = UNIX, (stat.S_IFREG | 0o644) << 16
            data = files[parts].read_bytes()
            archive.writestr(
                entry, _without_commands(entry.filename, data) if _is_project(parts) else data, ZIP_DEFLATED
            )
    return output.getvalue()


def unpack(zip_file: Path, folder: Path) -> None:
    """Write the pack in a zip into an empty folder. Raises PackError, and may then have written a part."""
    with _opened(zip_file) as archive:
        entries = _pack_entries(archive)
        written = 0
        try:
            # Not with `parents`: if another window has swept the folder away, this must fail.
            for parts in sorted(_folders(entries)):
                folder.joinpath(*parts).mkdir()
            for parts, entry in entries.items():
                with folder.joinpath(*parts).open("xb") as file:
                    for block in _blocks(archive, entry, _is_project(parts)):
                        # The sizes that a zip states are only its word.
                        written += len(block)
                        _require_small(written)
                        file.write(block)
        except OSError as error:
            raise PackError(tr("it cannot be unpacked: {reason}", reason=error.strerror)) from None


@contextmanager
def unpacked(zip_file: Path) -> Iterator[Path]:
    """Yield a folder that holds a zip's pack for the time being."""
    with TemporaryDirectory(prefix="highground-") as folder:
        unpack(zip_file, Path(folder))
        yield Path(folder)


class _ShortReads(BufferedReader):
    """`zipfile` reads a whole index at once, and makes an object of each entry before they can be counted."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > MOST_INDEX_MB * 2**20:
            raise _too_many()
        return super().read(size)


@contextmanager
def _opened(zip_file: Path) -> Iterator[ZipFile]:
    # Opening a pipe or a device could wait for ever.
    if not is_file(zip_file):
        raise PackError(tr("there is no such file. Check its name"))
    try:
        file = _ShortReads(zip_file.open("rb", buffering=0))
    except OSError as error:
        raise PackError(
            tr("it cannot be opened ({reason}). Check its name and permissions", reason=error.strerror)
        ) from None
    with file:
        try:
            archive = ZipFile(file)
        except (*DAMAGE, OSError):
            raise PackError(tr("it is not a zip, or it is damaged or cut short. Get a new copy")) from None
        with archive:
            yield archive


def _pack_entries(archive: ZipFile) -> dict[Parts, ZipInfo]:
    """Return the entries to unpack, by their paths from the pack's own folder."""
    files = []
    for entry in archive.infolist():
        name = _name_of(entry)
        parts, kind = split_name(name), stat.S_IFMT(entry.external_attr >> 16)
        if not parts or name.endswith(("/", "\\")) or kind == stat.S_IFDIR or any(map(is_clutter, parts)):
            continue
        if kind == stat.S_IFLNK:
            raise PackError(tr("{name} is a link, and a pack may hold only files", name=quoted(name)))
        files.append((parts, entry))
    root = _root_among([parts for parts, _ in files])
    files = [(parts[len(root) :], entry) for parts, entry in files if parts[:-1][: len(root)] == root]
    files = [(parts, entry) for parts, entry in files if is_shared(parts[-1])]
    require_portable(parts for parts, _ in files)
    entries = dict(files)
    _require_few(entries)
    _require_small(sum(entry.file_size for entry in entries.values()))
    return entries


def _name_of(entry: ZipInfo) -> str:
    if not entry.flag_bits & NAMED_IN_UTF8:
        # macOS and many other zip programs write UTF-8 without saying so.
        with suppress(UnicodeError):
            return entry.orig_filename.encode("cp437").decode()
    return entry.orig_filename


def _root_among(files: list[Parts]) -> Parts:
    """Return the pack's folder, since people zip the folder as often as what is in it."""
    roots = sorted({parts[:-1] for parts in files if parts[-1].casefold() == MANIFEST}, key=len)
    if not roots:
        raise PackError(tr("it has no pack.toml, so it is not a pack"))
    if any(root[: len(roots[0])] != roots[0] for root in roots):
        raise PackError(tr("it holds more than one pack. Zip each by itself"))
    return roots[0]


def _blocks(archive: ZipFile, entry: ZipInfo, is_project: bool) -> Iterator[bytes]:
    if entry.flag_bits & ENCRYPTED:
        raise PackError(tr("it is locked with a password. Zip it again without one"))
    # `zipfile` expands the other kinds with no bound on the memory that they take.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise PackError(tr("it is compressed in an unusual way. Zip it again with the usual one, Deflate"))
    try:
        with archive.open(entry) as file:
            if is_project:
                yield _without_commands(_name_of(entry), file.read(MOST_PROJECT_MB * 2**20))
            else:
                yield from iter(lambda: file.read(BLOCK), b"")
    except (*DAMAGE, OSError):
        raise PackError(tr("{name} is damaged. Get a new copy", name=quoted(_name_of(entry)))) from None


def _is_project(parts: Parts) -> bool:
    return parts[-1].casefold().endswith(".tiled-project")


def _without_commands(name: str, project: bytes) -> bytes:
    """A project's types decide how its maps read, but its commands and extensions would run programs."""
    with suppress(ValueError, RecursionError):
        if isinstance(record := json.loads(project), dict):
            kept = {key: value for key, value in record.items() if key not in ("commands", "extensionsPath")}
            # With no indentation, which would multiply the size of a deeply nested file.
            return json.dumps(kept).encode()
    raise PackError(tr("the Tiled project {name} cannot be read. Save it again in Tiled", name=quoted(name)))


def _folders(files: Mapping[Parts, object]) -> set[Parts]:
    return {parts[:depth] for parts in files for depth in range(1, len(parts))}


def _require_few(files: Mapping[Parts, object]) -> None:
    if len(files) > MOST_FILES or len(files) + len(_folders(files)) > MOST_FILES:
        raise _too_many()


def _too_many() -> PackError:
    return PackError(tr("it holds more files and folders than the limit of {most}", most=MOST_FILES))


def _require_small(size: int) -> None:
    if size > MOST_MB * 2**20:
        raise PackError(tr("its files add up to more than the limit of {most} MB", most=MOST_MB))
