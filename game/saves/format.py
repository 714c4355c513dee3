"""What a save holds, and its bytes.

Every type that `Envelope` and `Game` reach is part of the format. docs/saves.md says how to change one.
"""

from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct

from game.battle.record import BattleRecord, check_battle
from game.campaign.expedition.state import Expedition
from game.rules.registry import ruleset
from game.saves.errors import SaveError

FORMAT = "highground save"
VERSION = 1
BYTE_ORDER_MARK = b"\xef\xbb\xbf"
OUTCOMES = {"player": "won", "enemy": "lost", "draw": "drawn"}

Decoded = TypeVar("Decoded")


class Game(Struct, frozen=True):
    """A battle, an expedition at its camp, or an expedition in a battle."""

    battle: BattleRecord | None = None
    expedition: Expedition | None = None

    def __post_init__(self) -> None:
        if self.battle is None and self.expedition is None:
            raise ValueError("it holds neither a battle nor an expedition")


class Label(Struct, frozen=True):
    """What a list of saves shows, without reading the game."""

    title: str
    detail: str
    over: bool
    name: str = ""
    """The player's own name for it."""
    picture: bytes = b""
    """A small JPEG."""


class Stamp(Struct):
    """The part that every version of the format shares."""

    format: str
    version: int


class Envelope(Stamp):
    label: Label
    sha256: str
    """Of `game` without its white space, so that a changed digit is noticed too."""
    game: Raw


def encode(game: Game, name: str = "", picture: bytes = b"") -> bytes:
    body = msgspec.json.encode(game)
    label = Label(*describe(game), name, picture)
    return msgspec.json.encode(Envelope(FORMAT, VERSION, label, sha256(body).hexdigest(), Raw(body)))


def open_envelope(path: Path, data: bytes) -> Envelope:
    data = data.removeprefix(BYTE_ORDER_MARK)
    stamp = _decoded(path, data, Stamp) if FORMAT.encode() in data else None
    if stamp is None or stamp.format != FORMAT:
        raise SaveError(path, "it is not a Highground save" if data else "it is empty")
    if stamp.version > VERSION:
        formats = f"format {stamp.version}; this one reads up to {VERSION}"
        raise SaveError(path, f"it is from a newer Highground ({formats}). Upgrade to open it")
    if stamp.version < 1:
        raise _damaged(path, f"there is no format {stamp.version}")
    envelope = _decoded(path, data, Envelope)
    if sha256(msgspec.json.format(envelope.game, indent=-1)).hexdigest() != envelope.sha256:
        raise _damaged(path, "its contents do not match its checksum")
    label = envelope.label
    if "\0" in label.title + label.detail + label.name:
        raise _damaged(path, "its label is not text")
    return envelope


def decode(path: Path, data: bytes) -> Game:
    game = _decoded(path, open_envelope(path, data).game, Game)
    try:
        if game.battle:
            check_battle(game.battle)
    except ValueError as error:
        raise _damaged(path, error) from None
    return game


def _decoded(path: Path, data: bytes | Raw, kind: type[Decoded]) -> Decoded:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _damaged(path, error) from None


def _damaged(path: Path, how: object) -> SaveError:
    return SaveError(path, f"it is damaged: {how}")


def describe(game: Game) -> tuple[str, str, bool]:
    """Return a game's title, how it stands, and whether it is over."""
    battle = game.battle
    if game.expedition:
        fighting = f", in round {battle.present.round}" if battle and not battle.present.winner else ""
        return "Expedition", game.expedition.summary + fighting, game.expedition.over
    assert battle is not None
    present = battle.present
    stage = f"{OUTCOMES[present.winner]} in round" if present.winner else "round"
    players = ", two players" if battle.hotseat else ""
    detail = f"{ruleset(battle.rules).wording.title} rules{players}, {stage} {present.round}"
    return battle.board.title or "A battle", detail, present.winner is not None
