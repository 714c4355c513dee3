"""Reads attributes and custom properties, refusing what would need a guess."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from enum import StrEnum
from typing import TypeVar
from xml.etree.ElementTree import Element

from game.text import comma_list, or_list, tr, trn
from game.tiled.errors import MapError, quoted
from game.tiled.limits import MAX_PROPERTIES

Properties = Mapping[str, str]
"""Custom properties as text, by their folded names."""

Term = TypeVar("Term", bound=StrEnum)

WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(\.0*)?")
LINE_BREAK = re.compile("\r\n?|[\u2028\u2029]")
BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
FARTHEST_PIXEL = 1e12
LONGEST_LIST = 13
LONGEST_COMPARED = 60


class Default(str):
    """A value that a thing has only from its class."""

    __slots__ = ()


def damaged(fault: str) -> MapError:
    """Return the error for a fault that Tiled itself would not have written."""
    return MapError(
        tr("{fault}. Open the file in Tiled and save it again, or restore an earlier copy", fault=fault)
    )


def fold(text: str) -> str:
    return text.strip().casefold()


def is_unset(value: str) -> bool:
    return fold(value) in ("", "none")


def read_properties(node: Element) -> dict[str, str]:
    found: dict[str, str] = {}
    for entry in node.iterfind("properties/property"):
        name, value = fold(entry.get("name", "")), _text_of(entry)
        earlier = found.get(name, "")
        if is_unset(earlier):
            found[name] = value
        elif not is_unset(value) and fold(value) != fold(earlier):
            # `Height` and `height` disagree. No property accepts this text, so it is refused where it counts.
            found[name] = tr("both {one} and {another}", one=earlier[:40], another=value[:40])
    if len(found) > MAX_PROPERTIES:
        raise MapError(
            trn(
                "one <{tag}> has more than {count} property. Remove some",
                "one <{tag}> has more than {count} properties. Remove some",
                MAX_PROPERTIES,
                tag=node.tag,
            )
        )
    return found


def _text_of(entry: Element) -> str:
    if entry.get("type") == "class":
        return tr("a class")
    if entry.get("type") == "list":
        return "\n".join(map(_text_of, entry.iterfind("item")))
    # Text of several lines is saved inside the element.
    text = entry.get("value", "")
    text = entry.text if entry.text and not text else text
    return LINE_BREAK.sub("\n", text) if LINE_BREAK.search(text) else text


def class_name(node: Element) -> str:
    """Return what Tiled 1.9 saves as `class` and every other version as `type`, as it was typed."""
    return node.get("type", "") if node.get("type", "").strip() else node.get("class", "")


def int_attribute(node: Element, name: str, default: int | None = None, least: int | None = 0) -> int:
    text = node.get(name)
    if text is None:
        if default is None:
            raise damaged(tr("<{tag}> has no {name}", tag=node.tag, name=name))
        return default
    match = WHOLE_NUMBER.fullmatch(text.strip())
    if not match or (least is not None and int(match[1]) < least):
        raise damaged(
            tr("the {name} of <{tag}> cannot be {text}", name=name, tag=node.tag, text=quoted(text))
        )
    return int(match[1])


def float_attribute(node: Element, name: str) -> float:
    text = node.get(name, "0")
    if (number := parse_float(text)) is None:
        raise damaged(
            tr("the {name} of <{tag}> cannot be {text}", name=name, tag=node.tag, text=quoted(text))
        )
    return number


def parse_float(text: str) -> float | None:
    """Return None unless the text is a number of pixels that a map could hold."""
    try:
        number = float(text)
    except ValueError:
        return None
    return number if abs(number) < FARTHEST_PIXEL else None


def int_property(properties: Properties, name: str, allowed: range) -> int | None:
    text = properties.get(name, "")
    if is_unset(text):
        return None
    match = WHOLE_NUMBER.fullmatch(text.strip())
    if not match or int(match[1]) not in allowed:
        raise MapError(
            tr(
                "{name} is {text}. Use a whole number from {least} to {most}",
                name=name,
                text=quoted(text),
                least=allowed[0],
                most=allowed[-1],
            )
        )
    return int(match[1])


def bool_property(properties: Properties, name: str) -> bool | None:
    text = properties.get(name, "")
    if is_unset(text):
        return None
    if fold(text) not in BOOLEANS:
        raise MapError(tr("{name} is {text}. Use true or false", name=name, text=quoted(text)))
    return BOOLEANS[fold(text)]


def choice_property(properties: Properties, name: str, allowed: Collection[str]) -> str | None:
    text = properties.get(name, "")
    if is_unset(text):
        return None
    if fold(text) not in allowed:
        raise MapError(_unknown_word(name, text, allowed))
    return fold(text)


def enum_property(properties: Properties, name: str, terms: type[Term]) -> Term | None:
    word = choice_property(properties, name, [term.value for term in terms])
    return None if word is None else terms(word)


def nearest_name(name: str, known: Collection[str]) -> str:
    by_folded = {fold(each)[:LONGEST_COMPARED]: each for each in known}
    [nearest] = get_close_matches(fold(name)[:LONGEST_COMPARED], by_folded, n=1, cutoff=0)
    return by_folded[nearest]


def _unknown_word(name: str, text: str, allowed: Collection[str]) -> str:
    if len(allowed) <= LONGEST_LIST:
        return tr("{name} is {text}. Use {words}", name=name, text=quoted(text), words=or_list(allowed))
    nearest = get_close_matches(fold(text)[:40], allowed, n=3, cutoff=0)
    return tr(
        "{name} is {text}. Use a name from the game's art, such as {words}, or remove the property",
        name=name,
        text=quoted(text),
        words=comma_list(nearest),
    )
