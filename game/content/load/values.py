"""Turns TOML's values into definitions, by the definitions' own type annotations.

msgspec could convert them, but it minds letter case, and cannot name the nearest valid word.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

from msgspec import inspect

from game.content.dice import Amount
from game.content.limits import MAX_DICE, MAX_DICE_TOTAL, MAX_LIST
from game.content.load.errors import LONGEST_QUOTE, Place, quoted
from game.text import comma_list, tr

Definition = TypeVar("Definition")
DICE = re.compile(r"(?:(\d{0,3})d(\d{1,3})([+-]\d{1,6})?|\+?(\d{1,7}))", re.ASCII)
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Reference(NamedTuple):
    """A word that must name something, which can be checked only once every file is read."""

    place: Place
    names: str
    word: str


def folded(word: str) -> str:
    return word.strip().casefold()


def entries(value: object, place: Place) -> list[tuple[str, Any]]:
    """Return a table's keys, in lower case, with their values."""
    if not isinstance(value, Mapping):
        raise place.error(tr("it must be a table of keys, not {value}.", value=quoted(value)))
    return [(folded(key), each) for key, each in value.items()]


def table_of(value: object, place: Place) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, each in entries(value, place):
        if key in table:
            raise place.at(key).error(tr("it is given twice, in different letter case. Remove one."))
        table[key] = each
    return table


def only_keys(keys: Iterable[str], valid: Iterable[str], place: Place) -> None:
    valid = set(valid)
    for key in keys:
        if key not in valid:
            raise place.at(key[:LONGEST_QUOTE]).unknown(tr("there is no such key."), key, valid)


class Reader:
    def __init__(self) -> None:
        self.references: list[Reference] = []

    def definition(self, kind: type[Definition], value: object, place: Place, **given: object) -> Definition:
        """`given` are values for keys that the table leaves out. It may not set `id`."""
        made: Definition = self._struct(_struct_info(cast(Any, kind)), table_of(value, place), place, given)
        return made

    def value(self, kind: object, value: object, place: Place) -> Any:
        return self._read(inspect.type_info(kind), value, place)

    def _read(self, kind: inspect.Type, value: object, place: Place) -> Any:
        match kind:
            case inspect.Metadata():
                return self._marked(kind, value, place)
            case inspect.UnionType():
                members = [each for each in kind.types if not isinstance(each, inspect.NoneType)]
                if len(members) == 1:
                    return self._read(members[0], value, place)
                return self._tagged(members, table_of(value, place), place)
            case inspect.StructType():
                if kind.cls is Amount:
                    return _amount(value, place)
                return self._struct(kind, table_of(value, place), place, {})
            case inspect.VarTupleType():
                return self._list(kind, value, place)
            case inspect.DictType():
                table = table_of(value, place)
                return {key: self._read(kind.value_type, each, place.at(key)) for key, each in table.items()}
        return _plain(kind, value, place)

    def _struct(
        self, kind: inspect.StructType, table: Mapping[str, object], place: Place, given: Mapping[str, object]
    ) -> Any:
        fields = {field.name: field for field in kind.fields if field.name != "id"}
        only_keys(table, fields, place)
        # A blank title would be a blank button, so it counts as none.
        table = {key: value for key, value in table.items() if key != "title" or str(value).strip()}
        for name, field in fields.items():
            if field.required and name not in table and name not in given:
                raise place.at(name).error(tr("this key is missing."))
        values = {key: self._read(fields[key].type, value, place.at(key)) for key, value in table.items()}
        return kind.cls(**{**given, **values})

    def _tagged(self, members: list[Any], table: dict[str, Any], place: Place) -> Any:
        kinds, key = {each.tag: each for each in members}, members[0].tag_field
        if key not in table:
            only_keys(table, [key, *(field.name for each in members for field in each.fields)], place)
            raise place.at(key).error(tr("this key is missing."))
        return self._struct(kinds[_word(table.pop(key), kinds, place.at(key))], table, place, {})

    def _list(self, kind: inspect.VarTupleType, value: object, place: Place) -> tuple[Any, ...]:
        if not isinstance(value, list):
            return (self._read(kind.item_type, value, place),)
        if len(value) > (most := kind.max_length or MAX_LIST):
            raise place.error(tr("the list is longer than the limit of {most}.", most=most))
        return tuple(
            self._read(kind.item_type, each, place._replace(key=f"{place.key}[{number}]"))
            for number, each in enumerate(value, 1)
        )

    def _marked(self, kind: inspect.Metadata, value: object, place: Place) -> str:
        text: str = self._read(kind.type, value, place)
        extra = kind.extra or {}
        if "names" in extra:
            self.references.append(Reference(place, extra["names"], folded(text)))
            return folded(text)
        text = PLACEHOLDER.sub(lambda match: f"{{{folded(match[1])}}}", text)
        for name in PLACEHOLDER.findall(text):
            if name not in extra["placeholders"]:
                fault = tr("{value} is not filled in here.", value=quoted(name))
                raise place.unknown(fault, name, extra["placeholders"])
        return text


@cache
def _struct_info(kind: Any) -> inspect.StructType:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return info


def _plain(kind: inspect.Type, value: object, place: Place) -> object:
    match kind:
        case inspect.IntType():
            return _whole(kind, value, place)
        case inspect.BoolType():
            return _word(str(value), ("true", "false"), place) == "true"
        case inspect.EnumType():
            return kind.cls(_word(value, [each.value for each in kind.cls], place))
        case inspect.LiteralType():
            return _word(value, map(str, kind.values), place)
    assert isinstance(kind, inspect.StrType)
    if not isinstance(value, str):
        raise place.error(tr("it must be text in quotation marks, not {value}.", value=quoted(value)))
    if len(value) > (most := kind.max_length or 255):
        raise place.error(tr("it is longer than the limit of {most} letters.", most=most))
    text = " ".join(value.split())
    if text and min(text) < " ":
        raise place.error(tr("it holds a control character. Remove it."))
    return text


def _word(value: object, valid: Iterable[str], place: Place) -> str:
    word, valid = folded(str(value)), list(valid)
    if word not in valid:
        fault = tr("{value} is not one of {words}.", value=quoted(value), words=comma_list(valid))
        raise place.unknown(fault, word, valid)
    return word


def _whole(kind: inspect.IntType, value: object, place: Place) -> int:
    assert kind.ge is not None
    assert kind.le is not None
    with suppress(ValueError):
        number = float(str(value))
        if number.is_integer() and kind.ge <= number <= kind.le:
            return int(number)
    fault = tr(
        "it must be a whole number from {least} to {most}, not {value}.",
        least=kind.ge,
        most=kind.le,
        value=quoted(value),
    )
    raise place.error(fault)


def _amount(value: object, place: Place) -> Amount:
    match = DICE.fullmatch("".join(str(value).lower().split()).removesuffix(".0"))
    if match is None:
        raise place.error(
            tr('it must be a number, or dice such as "2d4+1", not {value}.', value=quoted(value))
        )
    dice, sides, bonus, number = match.groups()
    if number:
        return Amount.exactly(int(number))
    amount = Amount(int(dice or 1), int(sides), int(bonus or 0))
    if not 0 < amount.dice * amount.sides <= MAX_DICE_TOTAL or amount.dice > MAX_DICE:
        fault = tr(
            "{value} is past the limits: 1 to {dice} dice, whose sides add up to no more than {total}.",
            value=quoted(value),
            dice=MAX_DICE,
            total=MAX_DICE_TOTAL,
        )
        raise place.error(fault)
    return amount
