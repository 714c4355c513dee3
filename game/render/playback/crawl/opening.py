"""Doors and chests as they open."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from game.battle.seen_events import SeenEvent
from game.content.library import Content
from game.render.playback.clip import DUST, GOLD, Clip, Motion, over, raised
from game.render.playback.effects import Sparks
from game.render.playback.prop_clips import shaking
from game.render.stage import PropFigure
from game.rules.model import events as ev
from game.rules.model.props import Prop
from game.rules.model.view import View


def with_no_gap(content: Content, seen_events: Sequence[SeenEvent]) -> list[SeenEvent]:
    """Show what an opened prop leaves from the moment that it goes, though a room is found between."""
    shown = list(seen_events)
    for first, (event, before, _) in enumerate(seen_events):
        if not isinstance(event, ev.Opened):
            continue
        shut = before.props[event.prop]
        left = (content.props[shut.type].leaves, shut.tile)
        for last, (later, _, _) in enumerate(seen_events[first:], first):
            if isinstance(later, ev.PropPlaced) and (later.prop.type, later.prop.tile) == left:
                for index in range(first + 1, last + 1):
                    each = shown[index]
                    views = (_with_prop(view, later.prop, shut) for view in (each.before, each.after))
                    shown[index] = SeenEvent(each.event, *views)
                break
    return shown


def _with_prop(view: View, left: Prop, shut: Prop) -> View:
    if view.props.get(shut.id) == shut:
        return view
    return structs.replace(view, props={**view.props, left.id: left})


def opening(content: Content, seen: SeenEvent, number: int) -> Iterator[Clip]:
    """Yield the clips of a shut prop that goes: it rattles, and fades from over what it leaves."""
    prop, view = seen.before.props[number], seen.after
    at, kind = over(view, prop.tile), content.props[prop.type]
    yield Clip(seen.before, 0.1, props={number: Motion(shaking, True)}, focus=(at,), cue=kind.sound or None)
    both = structs.replace(view, props={**view.props, number: prop})
    puff = Sparks(at, DUST, 48, 14) if prop.opaque else Sparks(raised(at, 0.8), GOLD, 30, 50, seconds=0.6)
    yield Clip(both, 0.12, props={number: Motion(_fading)}, effects=(puff,))


def _fading(prop: PropFigure, t: float) -> PropFigure:
    return replace(prop, opacity=1 - t)
