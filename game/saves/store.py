"""Reads and writes one save file."""

from pathlib import Path

from game.battle.record import BattleRecord
from game.files import write_atomically
from game.saves.errors import SaveError
from game.saves.format import Game, decode, encode, open_envelope
from game.saves.labels import Label
from game.text import tr

MAX_FILE_MB = 64
MAX_BYTES = MAX_FILE_MB * 2**20


def read_save(path: Path) -> Game:
    return decode(path, _read(path))


def read_battle(path: Path) -> tuple[Game, BattleRecord]:
    game = read_save(path)
    if game.battle is None:
        if game.campaign:
            raise SaveError(path, tr("it holds a campaign between battles, and no battle"))
        raise SaveError(path, tr("it holds an expedition between battles, and no battle"))
    return game, game.battle


def read_label(path: Path) -> Label:
    return open_envelope(path, _read(path))[1]


def write_save(path: Path, game: Game, name: str = "", picture: bytes = b"", ours: bool = False) -> bytes:
    """Write all of a save or none of it, and return its bytes.

    A file that is not a good save is never replaced. One that is known to be `ours` is not read again.
    """
    try:
        data = encode(game, name, picture)
        if len(data) > MAX_BYTES:
            raise ValueError(tr("the game is larger than the limit of {most} MB", most=MAX_FILE_MB))
        # An empty file is what a program that asks for a temporary one is given.
        if not ours and path.exists() and (not path.is_file() or path.stat().st_size):
            read_save(path)
        write_atomically(path, data)
    except SaveError as error:
        raise SaveError(path, tr("not overwritten, because {reason}", reason=error.reason)) from None
    except (OSError, ValueError) as error:
        raise SaveError(path, tr("it cannot be written: {reason}", reason=_cause(error))) from None
    return data


def _read(path: Path) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if path.exists() and not path.is_file():
            raise SaveError(path, tr("it is not a file"))
        if path.stat().st_size > MAX_BYTES:
            raise SaveError(path, tr("it is too large for a save: the limit is {most} MB", most=MAX_FILE_MB))
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise SaveError(path, tr("it cannot be read: {reason}", reason=_cause(error))) from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)
