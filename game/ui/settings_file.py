"""Keeps the player's preferences between runs, in a file that a person can read and edit."""

import filecmp
import json
import re
import shutil
from contextlib import suppress
from copy import deepcopy
from itertools import count
from pathlib import Path

import msgspec

from game.files import write_atomically
from game.text import sentences, tr, trn
from game.ui.preferences import Preferences
from game.ui.settings_fields import Fields, fields_for, is_newer, preferences_of, with_plain_names

FILE_NAME = "settings.json"
MOST_BYTES = 1_000_000
MOST_FAULTS = 3


class SettingsFile:
    """Reads its file at once. Nothing here raises: what goes wrong is left in `troubles`, for the player."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.preferences = Preferences()
        self.troubles: list[str] = []
        self._may_write, self._warned = True, False
        try:
            self.preferences, later, faults = preferences_of(self._read())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError, RecursionError) as error:
            trouble = tr(
                "{path} could not be used: {reason}. The default settings are in use.",
                path=path,
                reason=_reason(error),
            )
            self._set_aside(trouble, {})
        else:
            if faults:
                self._set_aside(_partly_used(path, faults), later)
        self._kept = deepcopy(self.preferences)
        self._written = fields_for(self.preferences)

    def keep(self) -> None:
        """Write the preferences, if they have changed."""
        if self.preferences == self._kept:
            return
        self._kept, ours = deepcopy(self.preferences), fields_for(self.preferences)
        # Another keyboard layout changes the keys in force, but nothing that is stored.
        if ours == self._written:
            return
        fields = ours
        # Another window's changes stand, and so do the fields of a later release.
        with suppress(OSError, ValueError, RecursionError):
            theirs = self._read()
            lessons = [*preferences_of(theirs)[0].lessons_done, *self.preferences.lessons_done]
            changed = {name: value for name, value in ours.items() if value != self._written[name]}
            fields = ours | theirs | changed | {"lessons_done": list(dict.fromkeys(lessons))}
        if self._write(fields):
            self._written = ours

    def _read(self) -> Fields:
        if self._path.stat().st_size > MOST_BYTES:
            raise ValueError(tr("it is far too large"))
        if not self._path.is_file():
            raise ValueError(tr("it is not a file"))
        fields = with_plain_names(_fields_of(self._path.read_bytes()))
        if is_newer(fields):
            self._may_write = False
            raise ValueError(tr("it is from a newer version of Highground"))
        return fields

    def _write(self, fields: Fields) -> bool:
        if not self._may_write:
            return False
        try:
            write_atomically(self._path, msgspec.json.format(msgspec.json.encode(fields)) + b"\n")
        except OSError as error:
            if not self._warned:
                self._warned = True
                self.troubles.append(
                    tr(
                        "The settings could not be written to {path}: {reason}. They hold until you "
                        "quit, and the next change will try again.",
                        path=self._path,
                        reason=_reason(error),
                    )
                )
            return False
        return True

    def _set_aside(self, trouble: str, later: Fields) -> None:
        if self._may_write:
            with suppress(OSError):
                self.troubles.append(
                    tr(
                        "{trouble} A copy is kept beside it, as {name}.",
                        trouble=trouble,
                        name=self._copy().name,
                    )
                )
                self._write(fields_for(self.preferences) | later)
                return
        self._may_write = False
        self.troubles.append(
            tr("{trouble} The file is left as it is, so changes hold only until you quit.", trouble=trouble)
        )

    def _copy(self) -> Path:
        copies = (self._path.with_suffix(f".kept-{number}.json") for number in count(1))
        copy = next(
            each for each in copies if not each.exists() or filecmp.cmp(each, self._path, shallow=False)
        )
        if not copy.exists():
            try:
                shutil.copyfile(self._path, copy)
            except OSError:
                copy.unlink(missing_ok=True)
                raise
        return copy


def _partly_used(path: Path, faults: list[str]) -> str:
    more = len(faults) - MOST_FAULTS
    return sentences(
        *(tr("In {file}, {fault}.", file=path.name, fault=fault) for fault in faults[:MOST_FAULTS]),
        trn("There is {count} more mistake.", "There are {count} more mistakes.", more) if more > 0 else "",
        tr("The rest of {path} is in use.", path=path),
    )


def _fields_of(data: bytes) -> Fields:
    # Windows editors add a byte order mark, or save as UTF-16.
    text = data.decode(json.detect_encoding(data)).encode()
    try:
        return msgspec.json.decode(text, type=Fields)
    except msgspec.MsgspecError as error:
        # An editor shows lines, not bytes.
        by_line = re.sub(
            r"byte (\d+)",
            lambda at: tr("line {line}", line=len(text[: int(at[1]) + 1].splitlines())),
            str(error),
        )
        raise ValueError(by_line) from None
    except RecursionError:
        raise ValueError(tr("its lists are nested too deeply")) from None


def _reason(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower()
    return str(error)[:160].replace("`", "").replace(" - at $.", " for ")
