"""The fields of the settings file, and their reading. A bad value costs only itself."""

from collections.abc import Iterator
from copy import deepcopy
from difflib import get_close_matches
from math import nan
from typing import Annotated

import msgspec
from msgspec import Meta

from game.input.bindings import LONGEST_QUOTE, BindingTable, plain_name
from game.text import or_list, tr
from game.ui.language import CHOICES
from game.ui.preferences import LOUDEST, SCALES, SPEEDS, Preferences

VERSION = 1
NEAR_MISS = 0.85

Fields = dict[str, object]

# A field may be added without a new version, but none renamed or given a new meaning.
SWITCHES = ("fullscreen", "reduced_motion", "edge_scrolling", "tutorial_offered")
NUMBERS = {
    "interface_scale": (SCALES[0], SCALES[-1]),
    "effects_volume": (0, LOUDEST),
    "ambience_volume": (0, LOUDEST),
    "music_volume": (0, LOUDEST),
}
WORDS = {"animation_speed": ("speed_name", tuple(SPEEDS)), "language": ("language", CHOICES)}
"""The preference that each sets, and its words."""


def fields_for(chosen: Preferences) -> Fields:
    return deepcopy(
        {
            "version": VERSION,
            **{name: getattr(chosen, name) for name in (*SWITCHES, *NUMBERS)},
            **{name: getattr(chosen, preference) for name, (preference, _) in WORDS.items()},
            "lessons_done": chosen.lessons_done,
            "keys": chosen.bindings.chosen,
            "buttons": chosen.buttons.chosen,
        }
    )


KNOWN = tuple(fields_for(Preferences()))


def with_plain_names(fields: Fields) -> Fields:
    """Respell the fields that are ours, and leave those of a later release as they are."""
    return {plain_name(name) if plain_name(name) in KNOWN else name: value for name, value in fields.items()}


def is_newer(fields: Fields) -> bool:
    """Say whether a later release wrote them. A version that is no number is only a bad value."""
    return _number(fields.get("version")) > VERSION


def _number(value: object) -> float:
    try:
        return float(str(value))
    except ValueError:
        return nan


def preferences_of(fields: Fields) -> tuple[Preferences, Fields, list[str]]:
    """Return the preferences, the fields of a later release, and what was wrong."""
    chosen, later, faults = Preferences(), {}, list[str]()
    for name, value in fields.items():
        if name in KNOWN:
            faults += _read(chosen, name, value)
        elif nearest := get_close_matches(name[: 2 * LONGEST_QUOTE], KNOWN, n=1, cutoff=NEAR_MISS):
            faults.append(
                tr(
                    'there is no setting called "{name}". The nearest is "{nearest}"',
                    name=name,
                    nearest=nearest[0],
                )
            )
        else:
            later[name] = value
    return chosen, later, faults


def _read(chosen: Preferences, name: str, value: object) -> Iterator[str]:
    word = "".join(value.casefold().split()) if isinstance(value, str) else value
    if name in SWITCHES:
        if not _set(chosen, name, word, bool):
            yield _must_be(name, value, or_list(["true", "false"]))
    elif name in NUMBERS:
        least, most = NUMBERS[name]
        if not _set(chosen, name, word, Annotated[int, Meta(ge=least, le=most)]):
            yield _must_be(name, value, tr("a whole number from {least} to {most}", least=least, most=most))
    elif name in WORDS:
        preference, words = WORDS[name]
        if matching := [each for each in words if each.casefold() == word]:
            setattr(chosen, preference, matching[0])
        else:
            yield _must_be(name, value, or_list(words))
    elif name == "lessons_done":
        names, whole = _names(value)
        chosen.lessons_done = [each.strip().casefold() for each in names]
        if not whole:
            yield _must_be(name, value, tr("a list of names"))
    elif name in ("keys", "buttons"):
        yield from _read_bindings(chosen.bindings if name == "keys" else chosen.buttons, name, value)
    elif name == "version" and _number(value) != VERSION:
        yield _must_be(name, value, str(VERSION))


def _read_bindings(bindings: BindingTable, name: str, value: object) -> Iterator[str]:
    if not isinstance(value, dict):
        yield _must_be(name, value, tr("a table of commands"))
        return
    table = {}
    for command, keys in value.items():
        names, whole = _names(keys)
        if names or whole:
            table[command] = names
        if not whole:
            yield _must_be(command[:LONGEST_QUOTE], keys, tr("a list of names"))
    yield from bindings.load(table)


def _names(value: object) -> tuple[list[str], bool]:
    """Return the names in a list, and whether it holds nothing else. People leave out brackets and quotes."""
    listed = value if isinstance(value, list) else [value]
    names = [str(each) for each in listed if type(each) in (str, int)]
    return names, len(names) == len(listed)


def _set(chosen: Preferences, name: str, value: object, kind: object) -> bool:
    try:
        setattr(chosen, name, msgspec.convert(value, kind, strict=False))
    except msgspec.ValidationError:
        return False
    return True


def _must_be(name: str, value: object, valid: str) -> str:
    written = msgspec.json.encode(value).decode()[:LONGEST_QUOTE]
    return tr("{name} is {value}, but must be {valid}", name=name, value=written, valid=valid)
