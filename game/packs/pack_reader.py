"""Reads a whole pack: its content, its maps, and the links that make them a campaign."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from game.content.library import Pack
from game.content.links import resolve_link
from game.content.load.errors import ContentError, Place, quoted
from game.content.packs import MANIFEST, Manifest, read_manifest, read_pack
from game.level.board import Board
from game.packs.errors import PackError
from game.packs.listing import manifest_in, maps_of_pack
from game.text import tr
from game.tiled.errors import MapError, printable
from game.tiled.read.loader import LoadedMap, read_map
from game.tiled.read.parse.references import is_file, is_shipped
from game.tiled.read.triggers import trigger_name
from game.tiled.write.xml_writer import relative_reference


class Link(NamedTuple):
    target: Path | None
    """None if it is broken."""
    fault: str = ""
    after_defeat: bool = False


def open_pack(root: Path, sources: set[Path] | None = None) -> Pack:
    """Read a pack's manifest and content. Raises PackError."""
    try:
        return read_pack(manifest_in(root), set() if sources is None else sources)
    except ContentError as error:
        raise PackError(str(error)) from None


def manifest_of(root: Path) -> Manifest | None:
    """Return what a pack says of itself, without reading its content. None if even that is faulty."""
    try:
        return read_manifest(manifest_in(root))
    except (ContentError, PackError):
        return None


def first_map(root: Path, pack: Pack) -> Path:
    """Return a campaign's start or, with no campaign, any map. Raises PackError if there is none."""
    if start := _start_of(root, pack):
        if start.target is None:
            raise PackError(f"{MANIFEST}: {start.fault}")
        _require_loaded(root, start.target, _read(root, start.target, pack))
        return start.target
    if maps := maps_of_pack(root):
        return maps[0]
    raise PackError(no_maps())


def no_maps() -> str:
    return tr("the pack has no maps. Save a .tmx file in its folder")


def reason(error: MapError, path: Path) -> str:
    """Return why a map was refused, without its name."""
    return str(error).removeprefix(printable(f"{path}: "))


def within(root: Path, message: str) -> str:
    """Name a message's files from the pack's own folder, which for a zip is a temporary one."""
    return message.replace(printable(f"{root}{os.sep}"), "")


def links_of(root: Path, path: Path, board: Board) -> Iterator[Link]:
    if board.next:
        yield _link(root, path.parent, board.next, Place("", key="next"))
    if board.next_if_lost:
        link = _link(root, path.parent, board.next_if_lost, Place("", key="next_if_lost"))
        yield link._replace(after_defeat=True)
    for number, trigger in enumerate(board.triggers):
        if trigger.next:
            yield _link(root, path.parent, trigger.next, Place(trigger_name(board, number), key="next"))


def reached_from(starts: Iterable[Path], steps: Callable[[Path], Iterable[Path]]) -> list[Path]:
    """Return the maps that some steps lead to, the nearest first."""
    found = list(starts)
    seen = set(found)
    for path in found:
        fresh = [each for each in dict.fromkeys(steps(path)) if each not in seen]
        seen.update(fresh)
        found += fresh
    return found


class PackReader:
    """Each map is read once, when it is first asked for."""

    def __init__(self, root: Path) -> None:
        """Raises PackError if the manifest or the content is faulty, since no map would then load."""
        self.root = Path(os.path.abspath(root))  # noqa: PTH100 (`resolve` would follow links)
        self.sources: set[Path] = set()
        """The files that what has been read so far depends on."""
        self.pack = open_pack(self.root, self.sources)
        self.start = _start_of(self.root, self.pack)
        self._maps: dict[Path, LoadedMap | MapError] = {}
        self._links: dict[Path, list[Link]] = {}

    @cached_property
    def campaign(self) -> list[Path]:
        """The maps that the campaign can come to, the earliest first."""
        return reached_from([self.start.target] if self.start and self.start.target else [], self.following)

    @cached_property
    def maps(self) -> list[Path]:
        return list(dict.fromkeys([*self.campaign, *maps_of_pack(self.root)]))

    def read(self, path: Path) -> LoadedMap | MapError:
        if path not in self._maps:
            self._maps[path] = _read(self.root, path, self.pack)
            self.sources |= self._maps[path].sources
        return self._maps[path]

    def board(self, path: Path) -> Board | None:
        return loaded.board if isinstance(loaded := self.read(path), LoadedMap) else None

    def links(self, path: Path) -> list[Link]:
        if path not in self._links:
            board = self.board(path)
            self._links[path] = list(links_of(self.root, path, board)) if board else []
        return self._links[path]

    def following(self, path: Path) -> list[Path]:
        return [link.target for link in self.links(path) if link.target]

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def require_playable(self) -> None:
        """Raises PackError if the campaign could come to a dead stop, or if there is nothing to play."""
        if self.start and self.start.fault:
            raise PackError(f"{MANIFEST}: {self.start.fault}")
        if not self.maps:
            raise PackError(no_maps())
        if not any(map(self.board, self.maps)):
            _require_loaded(self.root, self.maps[0], self.read(self.maps[0]))
        for path in self.campaign:
            _require_loaded(self.root, path, self.read(path))
            for link in self.links(path):
                if link.fault:
                    raise PackError(f"{self.name(path)}: {link.fault}")

    def require_among(self, files: Iterable[Path]) -> None:
        """Raises PackError if what has been read needs a file that is not one of these."""
        names = {str(path).casefold() for path in files}
        for path in sorted(self.sources):
            if str(path).casefold() not in names and is_file(path) and not is_shipped(path):
                fault = tr(
                    "{name} is needed, and a zip cannot take it: it is outside the pack, hidden, linked or "
                    "not a pack's data. Copy it in, or rename it",
                    name=quoted(relative_reference(path, self.root)),
                )
                raise PackError(fault)


def _start_of(root: Path, pack: Pack) -> Link | None:
    return _link(root, root, pack.start, Place("", key="start")) if pack.start else None


def _link(root: Path, folder: Path, link: str, place: Place) -> Link:
    try:
        return Link(resolve_link(root, folder, link, place))
    except ContentError as error:
        return Link(None, printable(str(error)))


def _read(root: Path, path: Path, pack: Pack) -> LoadedMap | MapError:
    try:
        return read_map(path, {root: pack})
    except MapError as error:
        return error


def _require_loaded(root: Path, path: Path, read: LoadedMap | MapError) -> None:
    if isinstance(read, MapError):
        raise PackError(within(root, str(read)))
