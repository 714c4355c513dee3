"""Reads triggers, and works out which of them brings on each layer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from game.text import tr
from game.tiled.errors import MapError, error_context, quoted
from game.tiled.limits import MAX_ROUND, MAX_TRIGGERS
from game.tiled.property_types import WHENS
from game.tiled.read.leniency import Leniency
from game.tiled.read.parse.document import ZONE_KINDS, Document
from game.tiled.read.parse.layers import Layer
from game.tiled.read.parse.templates import MergedObject
from game.tiled.read.parse.values import (
    Properties,
    choice_property,
    fold,
    int_property,
    is_unset,
    nearest_name,
)

ROUNDS = range(1, MAX_ROUND + 1)
UNSUPPORTED = ("say", "hide", "objective", "end", "next", "after")
"""Names that the format keeps for triggers, but that do nothing yet."""


@dataclass(frozen=True, eq=False)
class MapTrigger:
    source: MergedObject
    round: int
    shows: tuple[Layer, ...]
    """Every layer and group of the name that it gives."""

    @property
    def name(self) -> str:
        return self.source.node.get("name", "").strip()


ShownBy = Mapping[Element, MapTrigger]
"""The trigger that each absent layer waits for, by the layer's node."""


def read_triggers(document: Document, leniency: Leniency) -> list[MapTrigger]:
    triggers = []
    for source, properties in document.objects_with("trigger", "when"):
        with error_context(source.label):
            when = None
            with leniency.tolerating(source.label):
                when = choice_property(properties, "when", WHENS)
            if when:
                triggers.append(_trigger(source, properties, document, leniency))
        if len(triggers) > MAX_TRIGGERS:
            raise MapError(tr("it has more than {most} triggers. Remove some", most=MAX_TRIGGERS))
    return triggers


def _trigger(
    source: MergedObject, properties: Properties, document: Document, leniency: Leniency
) -> MapTrigger:
    round_ = int_property(properties, "round", ROUNDS)
    if round_ is None:
        raise MapError(tr('it has no "round". Set that to the number of the round in which it fires'))
    shows = _layers_called(properties.get("show", ""), document.layers)
    for name in UNSUPPORTED:
        if not is_unset(properties.get(name, "")):
            fault = tr(
                '"{name}" is not supported: a trigger has only "when", "round" and "show". Remove it',
                name=name,
            )
            leniency.reject("unsupported-trigger", source.label, fault)
    for fault in _unshowable(shows, document):
        leniency.reject("unsupported-trigger", source.label, fault)
    return MapTrigger(source, round_, shows)


def _layers_called(name: str, layers: Sequence[Layer]) -> tuple[Layer, ...]:
    found = tuple(layer for layer in layers if fold(layer.name) == fold(name) != "")
    if not found and not is_unset(name):
        raise MapError(
            tr(
                "show is {name}, and no layer or group has that name. Did you mean {nearest}?",
                name=quoted(name),
                nearest=quoted(nearest_name(name, [layer.name for layer in layers])),
            )
        )
    return found


def _unshowable(shows: Sequence[Layer], document: Document) -> Iterator[str]:
    inside = {node for shown in shows for node in _layer_nodes(shown.node)}
    for layer in (each.cell_grid.layer for each in document.tile_layers):
        if layer.node in inside:
            yield tr(
                "showing the tiles of {layer} is not supported: a trigger shows only units and props. "
                "Leave that layer out of what it shows",
                layer=layer.label,
            )
    for zone in (each.source for each in document.objects):
        if zone.kind in ZONE_KINDS and zone.layer.node in inside:
            yield tr(
                "showing the {kind} on {layer} is not supported: a trigger shows only units and props. "
                "Move it to another layer",
                kind=zone.kind,
                layer=zone.layer.label,
            )


def _layer_nodes(node: Element) -> Iterator[Element]:
    yield node
    if node.tag == "group":
        for child in node:
            yield from _layer_nodes(child)


def shown_by(triggers: Sequence[MapTrigger]) -> ShownBy:
    """A layer is shown by the first trigger that names it, but not before the groups around it are."""
    first: dict[Element, MapTrigger] = {}
    for trigger in sorted(triggers, key=lambda each: each.round):
        for layer in trigger.shows:
            first.setdefault(layer.node, trigger)
    waiting = dict(first)
    for shown, trigger in first.items():
        for node in _layer_nodes(shown):
            if node not in waiting or waiting[node].round < trigger.round:
                waiting[node] = trigger
    return waiting
