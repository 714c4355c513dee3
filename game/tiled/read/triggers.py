"""Reads triggers, and finds the layers, units, props and other triggers that they name."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from game.level.board import Board
from game.level.objects import Trigger
from game.terms import Objective, Side, When
from game.text import tr, tr_noop
from game.tiled.errors import MapError, error_context, quoted
from game.tiled.limits import MAX_ROUND, MAX_TRIGGERS
from game.tiled.read.dialogue import read_lines
from game.tiled.read.leniency import Leniency
from game.tiled.read.objects import zone_span
from game.tiled.read.parse.document import Document, parse_objects
from game.tiled.read.parse.layers import Layer
from game.tiled.read.parse.templates import MergedObject
from game.tiled.read.parse.values import (
    Properties,
    enum_property,
    fold,
    int_property,
    is_unset,
    nearest_name,
)

Thing = TypeVar("Thing")

ROUNDS = range(1, MAX_ROUND + 1)
EFFECTS = ("say", "show", "hide", "objective", "end", "next")
ABOUT_A_UNIT = (When.SEEN, When.DEATH, When.OPEN)
NO_MATCH = {
    "layer": tr_noop("{key} is {name}, and no layer or group has that name"),
    "unit": tr_noop("{key} is {name}, and no unit or prop has that name"),
    "trigger": tr_noop("{key} is {name}, and no trigger has that name"),
}


@dataclass(frozen=True, eq=False)
class MapTrigger:
    source: MergedObject
    properties: Properties
    trigger: Trigger
    """Without all that refers to something else."""
    show: tuple[Layer, ...]
    hide: tuple[Layer, ...]
    """Every layer and group of the name that it gives."""


class Names(Generic[Thing]):
    """Finds things by their names in any letter case, or by Tiled's references to their objects."""

    def __init__(self, kind: str, things: Iterable[tuple[str, str, Thing]]) -> None:
        """Each thing comes after its name and its object's id."""
        self._kind = kind
        self._names: list[str] = []
        self._by_name: defaultdict[str, list[Thing]] = defaultdict(list)
        self._by_id: dict[str, Thing] = {}
        for name, number, thing in things:
            if name.strip():
                self._names.append(name)
                self._by_name[fold(name)].append(thing)
            self._by_id.setdefault(number.strip(), thing)

    def find(self, key: str, name: str, is_reference: bool = False) -> tuple[Thing, ...]:
        """Return all that a property names, which is nothing if it is unset."""
        if not is_reference and (found := self._by_name.get(fold(name))):
            return tuple(dict.fromkeys(found)) if self._kind != "layer" else tuple(found)
        if is_unset(name) or (self._kind != "layer" and fold(name) == "0"):
            return ()
        if name.strip() in self._by_id:
            return (self._by_id[name.strip()],)
        if is_reference:
            fault = tr(
                "{key} refers to object {number}, which is deleted or of the wrong kind. Pick another",
                key=key,
                number=quoted(name),
            )
            raise MapError(fault)
        fault = tr(NO_MATCH[self._kind], key=key, name=quoted(name))
        if not self._names:
            raise MapError(tr("{fault}. Give that name to the one that you mean", fault=fault))
        nearest = quoted(nearest_name(name, self._names))
        raise MapError(tr("{fault}. Did you mean {nearest}?", fault=fault, nearest=nearest))


def trigger_name(board: Board, number: int) -> str:
    name = board.triggers[number].name
    if name:
        return tr("the trigger {name}", name=quoted(name))
    return tr("the map's trigger number {number}", number=number + 1)


def read_triggers(document: Document, leniency: Leniency) -> list[MapTrigger]:
    layers = Names("layer", ((layer.name, "", layer) for layer in document.layers))
    triggers = []
    for source, properties in document.objects_with("trigger", "when"):
        with error_context(source.label):
            trigger = None
            with leniency.tolerating(source.label):
                trigger = _recognised(source, properties)
            if trigger:
                show, hide = (layers.find(key, properties.get(key, "")) for key in ("show", "hide"))
                triggers.append(MapTrigger(source, properties, _own_values(trigger, properties), show, hide))
        if len(triggers) > MAX_TRIGGERS:
            raise MapError(tr("it has more than {most} triggers. Remove some", most=MAX_TRIGGERS))
    return _with_areas(triggers, document)


def _recognised(source: MergedObject, properties: Properties) -> Trigger:
    """Other people's triggers have a `when` too. One that is incomplete and does nothing is not ours."""
    when = enum_property(properties, "when", When)
    assert when is not None
    if not has_effect(properties):
        _check_complete(source, properties, when)
    return Trigger(source.node.get("name", "").strip(), when=when)


def has_effect(properties: Properties) -> bool:
    return any(not is_unset(properties.get(name, "")) for name in EFFECTS)


def _check_complete(source: MergedObject, properties: Properties, when: When) -> None:
    if when is When.ROUND and is_unset(properties.get("round", "")):
        raise MapError(tr('it has no "round". Set that to the number of the round in which it fires'))
    if when in ABOUT_A_UNIT and fold(properties.get("unit", "")) in ("", "none", "0"):
        raise MapError(tr('it has no "unit". Set that to the name of the unit or prop that it waits for'))
    if when is When.ENTER and (source.outline is not None or source.tile):
        raise MapError(tr("it fires on enter, but is no rectangle. Draw it again with Insert Rectangle"))


def _own_values(trigger: Trigger, properties: Properties) -> Trigger:
    round_ = int_property(properties, "round", ROUNDS) if trigger.when is When.ROUND else None
    side = enum_property(properties, "side", Side) if trigger.when is When.ENTER else None
    link = properties.get("next", "").strip()
    return replace(
        trigger,
        round=round_ or 0,
        side=side or Side.PLAYER,
        objective=enum_property(properties, "objective", Objective),
        end=enum_property(properties, "end", Side),
        next="" if is_unset(link) else link,
    )


def _with_areas(triggers: list[MapTrigger], document: Document) -> list[MapTrigger]:
    for each in triggers:
        with error_context(each.source.label):
            _check_complete(each.source, each.properties, each.trigger.when)
    entered = [number for number, each in enumerate(triggers) if each.trigger.when is When.ENTER]
    shapes = parse_objects([triggers[number].source for number in entered]) if entered else []
    for number, shape in zip(entered, shapes, strict=True):
        columns, rows = zone_span(shape, document)
        area = (columns[0], rows[0], len(columns), len(rows)) if columns and rows else (0, 0, 0, 0)
        triggers[number] = replace(triggers[number], trigger=replace(triggers[number].trigger, area=area))
    return triggers


def linked_triggers(
    triggers: Sequence[MapTrigger],
    unlinked: Sequence[Trigger],
    document: Document,
    subjects: Names[str | int],
    speakers: Mapping[str, str],
) -> tuple[Trigger, ...]:
    """Return the triggers with their subjects, their lines, and the triggers that they come after."""
    others = Names(
        "trigger",
        ((each.trigger.name, each.source.node.get("id", ""), number) for number, each in enumerate(triggers)),
    )
    references, linked = _references(document) if triggers else set(), []
    for each, plain in zip(triggers, unlinked, strict=True):
        own_id, when = each.source.node.get("id"), each.trigger.when
        unit, after, say = (each.properties.get(key, "") for key in ("unit", "after", "say"))
        with error_context(each.source.label):
            watches = when in (*ABOUT_A_UNIT, When.ENTER)
            trigger = replace(
                plain,
                subjects=subjects.find("unit", unit, (own_id, "unit", unit) in references) if watches else (),
                after=others.find("after", after, (own_id, "after", after) in references),
                say=() if is_unset(say) else tuple(read_lines(say, speakers)),
            )
        linked.append(trigger)
    return tuple(linked)


def _references(document: Document) -> set[tuple[str | None, str, str]]:
    """Return the object's id, the name and the value of each property that refers to an object.

    A reference is saved as a number, which could also be a name.
    """
    return {
        (node.get("id"), fold(entry.get("name", "")), entry.get("value", ""))
        for layer in document.layers
        for node in layer.node.iterfind("object")
        for entry in node.iterfind("properties/property")
        if entry.get("type") == "object"
    }
