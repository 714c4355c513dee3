"""Chooses the clips of the events that only a crawl has, or that it plays in its own way."""

from collections.abc import Iterable

from game.battle.seen_events import SeenEvent
from game.render.playback.clip import Clip
from game.render.playback.crawl import random_events, rooms, treasure
from game.render.playback.crawl.opening import opening
from game.rules.model import events as ev
from game.rules.model.units import ASLEEP, Unit
from game.rules.ruleset import Ruleset

CAUSES = ev.Opened | ev.Explored | ev.Happened | ev.Acted | ev.Stepped | ev.TurnBegan
"""The latest of these says how the events after it are played."""


def crawl_clips(rules: Ruleset, seen: SeenEvent, cause: SeenEvent) -> Iterable[Clip] | None:
    """Return None for an event that is played as in any battle."""
    view, content = seen.after, rules.content
    match seen.event, cause.event:
        case ev.PropRemoved(prop=prop), ev.Opened(prop=opened) if prop == opened:
            return opening(content, seen, prop)
        case ev.Explored() as explored, _:
            return rooms.laying_out(seen, explored)
        case ev.Spotted(unit=name, known=True), ev.Explored(tiles=tiles) if view.units[name].tile in tiles:
            return [rooms.set_down(view, view.units[name])]
        case ev.StatusSet(unit=name, status=status, on=False), _ if status == ASLEEP:
            return [rooms.waking(view, view.units[name])]
        case ev.Found() as found, ev.Opened(prop=prop):
            return treasure.found(content, view, found, cause.before.props[prop].tile)
        case ev.Found() as found, _:
            return treasure.found(content, view, found, view.units[found.unit].tile)
        case ev.Handed() as handed, _:
            return treasure.handed(content, view, handed)
        case ev.Happened() as happened, _:
            return random_events.happened(rules, view, happened)
        case (
            ev.Spotted(unit=name, known=True) | ev.Spawned(unit=Unit(name=name)),
            ev.Happened(event=kind),
        ) if view.units[name].summoned:
            return random_events.arriving(view, view.units[name], content.events[kind].at)
    return None
