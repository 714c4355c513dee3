"""Warns of triggers that do nothing, and of layers that look as if a trigger should show them."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from game.level.board import Board
from game.text import tr
from game.tiled.errors import Notice
from game.tiled.read.parse.document import Document, MapObject
from game.tiled.read.parse.layers import Layer
from game.tiled.read.parse.values import fold, is_unset
from game.tiled.read.triggers import MapTrigger, has_effect


def trigger_notices(
    document: Document, props: Sequence[MapObject], triggers: Sequence[MapTrigger], board: Board
) -> Iterator[Notice]:
    awaited = {number for trigger in board.triggers for number in trigger.after}
    for number, each in enumerate(triggers):
        if not has_effect(each.properties) and number not in awaited:
            message = tr(
                '{label} does nothing. Give it a "say", "show", "hide", "objective", "end" or "next"',
                label=each.source.label,
            )
            yield Notice("idle-trigger", message)
    filled = {each.cell_grid.layer.node for each in document.tile_layers}
    filled |= {
        each.layer.node for each in (*(each.source for each in document.objects), *document.other_objects)
    }
    for each in triggers:
        named = (*each.show, *each.hide)
        inside = (node for layer in named for node in _with_contents(layer.node))
        if named and not any(node in filled or node.tag == "imagelayer" for node in inside):
            message = tr(
                "{label} shows or hides {layer}, which is empty. Put something on it",
                label=each.source.label,
                layer=named[0].label,
            )
            yield Notice("idle-trigger", message)
    # Other people's maps hide layers for reasons of their own.
    if triggers or board.pack:
        for layer in _hidden_and_never_switched(document, props, triggers):
            message = tr(
                "{label} is hidden in Tiled, but no trigger shows it, so it is there from the start. Name it "
                'in a trigger\'s "show", or make it visible',
                label=layer.label,
            )
            yield Notice("layer-never-shown", message)


def _hidden_and_never_switched(
    document: Document, props: Sequence[MapObject], triggers: Sequence[MapTrigger]
) -> Iterator[Layer]:
    """A hidden layer that only marks heights or blocks cells, or that holds only zones, is ordinary."""
    telling = {
        each.source.layer.node for each in (*document.objects, *props) if each.source.kind in ("unit", "prop")
    }
    telling |= {
        layer.cell_grid.layer.node
        for layer in document.tile_layers
        for used in layer.used_tiles.values()
        if not all(is_unset(used.properties.get(name, "")) for name in ("ground", "piece"))
    }
    switched = {layer.node for each in triggers for layer in (*each.show, *each.hide)}
    for node in list(switched):
        switched.update(_with_contents(node))
    telling -= switched
    for layer in document.layers:
        is_hidden = fold(layer.node.get("visible", "1")) in ("0", "false")
        if is_hidden and not telling.isdisjoint(inside := list(_with_contents(layer.node))):
            telling.difference_update(inside)
            yield layer


def _with_contents(node: Element) -> Iterator[Element]:
    yield node
    for child in node if node.tag == "group" else ():
        yield from _with_contents(child)
