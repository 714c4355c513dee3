"""Finds a campaign's pack, which may have moved or changed, and the next map in it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from os.path import abspath
from pathlib import Path
from typing import NamedTuple

from game.campaign.story.state import Campaign, Link
from game.content.library import Pack
from game.content.links import resolve_link
from game.content.load.errors import ContentError, Place
from game.content.load.files import child
from game.content.packs import MANIFEST, read_pack
from game.level.board import Board
from game.packs.installed import pack_key
from game.text import tr
from game.tiled.errors import MapError, printable
from game.tiled.read.loader import load_board


class NextMap(NamedTuple):
    folder: Path
    """Of its pack."""
    path: str
    """From that folder."""
    board: Board


def pack_in(folder: Path) -> Pack:
    """Raises MapError."""
    manifest = child(folder, MANIFEST)
    if manifest is None:
        raise MapError(tr("There is no pack in {folder}.", folder=printable(str(folder))))
    try:
        return read_pack(manifest, set())
    except ContentError as error:
        raise MapError(str(error)) from None


def _holds_pack(folder: Path, key: tuple[str, str]) -> bool:
    with suppress(MapError):
        pack = pack_in(folder)
        return pack_key(pack.title, pack.author) == key
    return False


def next_map(campaign: Campaign, elsewhere: Iterable[Path] = ()) -> NextMap:
    """Load the map ahead, from where the pack was or from a copy in another folder. Raises MapError."""
    faults = []
    for folder in _folders(campaign, elsewhere):
        try:
            return _follow(Path(abspath(folder)), campaign.ahead)  # noqa: PTH100
        except MapError as error:
            faults.append(error)
    raise faults[0]


def _folders(campaign: Campaign, elsewhere: Iterable[Path]) -> Iterator[Path]:
    """The pack's last folder comes last if what is there has another title now, or does not load."""
    key, last = pack_key(campaign.pack.title, campaign.pack.author), campaign.folder
    if is_there := _holds_pack(last, key):
        yield last
    yield from (folder for folder in elsewhere if folder != last and _holds_pack(folder, key))
    if not is_there:
        yield last


def _follow(folder: Path, link: Link) -> NextMap:
    pack = pack_in(folder)
    try:
        path = _resolve(folder, link)
    except MapError:
        # The author may have mended the link since, or renamed the map.
        mended = _as_it_is_now(folder, pack, link)
        if not mended:
            raise
        path = _resolve(folder, Link(link.key, mended, link.origin))
    # A map in a pack within the pack plays with that one's content, and is still part of this campaign.
    board = load_board(path)
    own = replace(pack, content=board.pack.content) if board.pack else pack
    return NextMap(folder, path.relative_to(folder).as_posix(), replace(board, pack=own))


def _resolve(folder: Path, link: Link) -> Path:
    place = Place(link.origin or MANIFEST).at("next" if link.key == "trigger" else link.key)
    try:
        return resolve_link(folder, folder / Path(link.origin).parent, link.text, place)
    except ContentError as error:
        raise MapError(printable(str(error))) from None


def _as_it_is_now(folder: Path, pack: Pack, link: Link) -> str:
    if link.key == "start":
        return pack.start
    with suppress(MapError):
        board = load_board(_resolve(folder, Link("start", link.origin)))
        return {"next": board.next, "next_if_lost": board.next_if_lost}.get(link.key, "")
    return ""
