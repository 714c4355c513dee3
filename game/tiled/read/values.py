"""Reads attributes and custom properties, refusing what would need a guess."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from enum import StrEnum
from typing import TypeVar
from xml.etree.ElementTree import Element

from game.tiled.errors import MapError, quoted
from game.tiled.limits import MAX_PROPERTIES

Properties = Mapping[str, str]
"""Custom properties as text, by their folded names."""

Term = TypeVar("Term", bound=StrEnum)

WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(\.0*)?")
TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
FARTHEST_PIXEL = 1e12
LONGEST_LIST = 13
REPAIR = "Open the file in Tiled and save it again, or restore an earlier copy"


def fold(text: str) -> str:
    return text.strip().casefold()


def is_unset(value: str) -> bool:
    return fold(value) in ("", "none")


def read_properties(node: Element) -> dict[str, str]:
    found: dict[str, str] = {}
    for entry in node.iterfind("properties/property"):
        name, value = fold(entry.get("name", "")), entry.get("value", entry.text or "")
        if entry.get("type") in ("class", "list"):
            value = f"a {entry.get('type')}"
        earlier = found.get(name, "")
        if is_unset(earlier):
            found[name] = value
        elif not is_unset(value) and fold(value) != fold(earlier):
            # `Height` and `height` disagree. No property accepts this text, so it is refused where it counts.
            found[name] = f"both {earlier[:40]} and {value[:40]}"
    if len(found) > MAX_PROPERTIES:
        raise MapError(f"one <{node.tag}> has more than {MAX_PROPERTIES} properties. Remove some")
    return found


def class_of(node: Element) -> str:
    """Return what Tiled 1.9 saves as `class` and every other version as `type`."""
    return fold(node.get("type", "")) or fold(node.get("class", ""))


def whole_attribute(node: Element, name: str, default: int | None = None, least: int | None = 0) -> int:
    text = node.get(name)
    if text is None:
        if default is None:
            raise MapError(f"<{node.tag}> has no {name}. {REPAIR}")
        return default
    match = WHOLE_NUMBER.fullmatch(text.strip())
    if not match or (least is not None and int(match[1]) < least):
        raise MapError(f"the {name} of <{node.tag}> cannot be {quoted(text)}. {REPAIR}")
    return int(match[1])


def real_attribute(node: Element, name: str) -> float:
    return real_number(node.get(name, "0"), f"the {name} of <{node.tag}>")


def real_number(text: str, meaning: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = float("nan")
    if not abs(number) < FARTHEST_PIXEL:
        raise MapError(f"{meaning} cannot be {quoted(text)}. {REPAIR}")
    return number


def whole_property(properties: Properties, name: str, allowed: range) -> int | None:
    text = properties.get(name, "")
    if is_unset(text):
        return None
    match = WHOLE_NUMBER.fullmatch(text.strip())
    if not match or int(match[1]) not in allowed:
        raise MapError(f"{name} is {quoted(text)}. Use a whole number from {allowed[0]} to {allowed[-1]}")
    return int(match[1])


def truth_property(properties: Properties, name: str) -> bool | None:
    text = properties.get(name, "")
    if is_unset(text):
        return None
    if fold(text) not in TRUTHS:
        raise MapError(f"{name} is {quoted(text)}. Use true or false")
    return TRUTHS[fold(text)]


def word_property(properties: Properties, name: str, allowed: Collection[str]) -> str | None:
    text = properties.get(name, "")
    if is_unset(text):
        return None
    if fold(text) not in allowed:
        raise MapError(f"{name} is {quoted(text)}. Use {_suggest(fold(text), allowed)}")
    return fold(text)


def term_property(properties: Properties, name: str, terms: type[Term]) -> Term | None:
    word = word_property(properties, name, [term.value for term in terms])
    return None if word is None else terms(word)


def _suggest(word: str, allowed: Collection[str]) -> str:
    if len(allowed) <= LONGEST_LIST:
        *others, last = allowed
        return f"{', '.join(others)} or {last}"
    nearest = get_close_matches(word[:40], allowed, n=3, cutoff=0)
    return f"a name from the game's art, such as {', '.join(nearest)}, or remove the property"
