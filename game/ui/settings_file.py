"""Keeps the player's preferences between runs, in a file that a person can read and edit."""

import filecmp
import json
import re
import shutil
from contextlib import suppress
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.files import write_atomically
from game.input.keys import Bindings
from game.text import tr
from game.ui.preferences import LOUDEST, SCALES, Preferences

FILE_NAME = "settings.json"
VERSION = 1
MOST_BYTES = 1_000_000
USUAL = Preferences()

Fields = dict[str, object]
Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]
Scale = Annotated[int, Meta(ge=SCALES[0], le=SCALES[-1])]


class Versioned(msgspec.Struct):
    version: Annotated[int, Meta(ge=1)] = VERSION


class Stored(Versioned):
    """The file's fields. One may be added without a new version, but none renamed or given a new meaning."""

    fullscreen: bool = USUAL.fullscreen
    interface_scale: Scale = USUAL.interface_scale
    animation_speed: Literal["1x", "2x", "Instant"] = "1x"
    reduced_motion: bool = USUAL.reduced_motion
    edge_scrolling: bool = USUAL.edge_scrolling
    effects_volume: Volume = USUAL.effects_volume
    ambience_volume: Volume = USUAL.ambience_volume
    music_volume: Volume = USUAL.music_volume
    tutorial_offered: bool = USUAL.tutorial_offered
    lessons_done: list[str] = msgspec.field(default_factory=list)
    keys: dict[str, list[str]] = msgspec.field(default_factory=dict)


# The fields that a `Preferences` holds under the same name and in the same form.
SHARED = [name for name in Stored.__struct_fields__ if hasattr(USUAL, name)]


class SettingsFile:
    """Reads its file at once. Nothing here raises: what goes wrong is left in `troubles`, for the player."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.preferences = Preferences()
        self.troubles: list[str] = []
        self._may_write, self._warned = True, False
        try:
            self.preferences = _preferences_of(self._read())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError, RecursionError) as error:
            self._set_aside(error)
        self._kept = deepcopy(self.preferences)
        self._written = _fields_for(self.preferences)

    def keep(self) -> None:
        """Write the preferences, if they have changed."""
        if self.preferences == self._kept:
            return
        self._kept, ours = deepcopy(self.preferences), _fields_for(self.preferences)
        fields = ours
        # Another window's changes stand, and so do the fields of a later release.
        with suppress(OSError, ValueError, RecursionError):
            theirs = self._read()
            lessons = [*_preferences_of(theirs).lessons_done, *self.preferences.lessons_done]
            changed = {name: value for name, value in ours.items() if value != self._written[name]}
            fields = ours | theirs | changed | {"lessons_done": list(dict.fromkeys(lessons))}
        if self._write(fields):
            self._written = ours

    def _read(self) -> Fields:
        if self._path.stat().st_size > MOST_BYTES:
            raise ValueError(tr("it is far too large"))
        if not self._path.is_file():
            raise ValueError(tr("it is not a file"))
        fields = _fields_of(self._path.read_bytes())
        if msgspec.convert(fields, Versioned, strict=False).version > VERSION:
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

    def _set_aside(self, error: Exception) -> None:
        trouble = tr(
            "{path} could not be used: {reason}. The default settings are in use.",
            path=self._path,
            reason=_reason(error),
        )
        if self._may_write:
            with suppress(OSError):
                self.troubles.append(
                    tr(
                        "{trouble} A copy is kept beside it, as {name}.",
                        trouble=trouble,
                        name=self._copy().name,
                    )
                )
                self._write(_fields_for(self.preferences))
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


def _preferences_of(fields: Fields) -> Preferences:
    stored = msgspec.convert(fields, Stored, strict=False)
    shared = {name: getattr(stored, name) for name in SHARED}
    return Preferences(speed_name=stored.animation_speed, bindings=Bindings.of(stored.keys), **shared)


def _fields_for(chosen: Preferences) -> Fields:
    fields: Fields = msgspec.to_builtins(Stored(**{name: getattr(chosen, name) for name in SHARED}))
    return fields | {"animation_speed": chosen.speed_name, "keys": deepcopy(chosen.bindings.keys)}


def _fields_of(data: bytes) -> Fields:
    # Windows editors add a byte order mark, or save as UTF-16.
    text = data.decode(json.detect_encoding(data)).encode()
    try:
        return msgspec.json.decode(text, type=Fields)
    except msgspec.DecodeError as error:
        # An editor shows lines, not bytes.
        by_line = re.sub(
            r"byte (\d+)",
            lambda at: tr("line {line}", line=len(text[: int(at[1]) + 1].splitlines())),
            str(error),
        )
        raise ValueError(by_line) from None


def _reason(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower()
    return str(error)[:160].replace("`", "").replace(" - at $.", " for ")
