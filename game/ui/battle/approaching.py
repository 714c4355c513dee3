"""Decides whether the second half of a walk and an ability may follow the first unasked."""

from collections.abc import Iterable

from game.battle.seen_events import SeenEvent
from game.input.approaches import Approach
from game.rules.model import events as ev

_BOOKKEEPING = ev.MeterSet | ev.EscapeSet | ev.Granted | ev.Searched | ev.TetherSet


def went_as_foreseen(approach: Approach, seen_events: Iterable[SeenEvent]) -> bool:
    return all(_was_foreseen(approach, seen.event) for seen in seen_events)


def _was_foreseen(approach: Approach, event: ev.Event) -> bool:
    """Whatever is not listed here makes the ability wait, so a new kind of event errs on the safe side."""
    units = approach.view.units
    match event:
        case ev.Stepped():
            return event.unit == approach.move.unit and event.gait not in ev.FORCED
        case ev.StatusSet():
            return event.unit in units and (event.status in units[event.unit].statuses) == event.on
        case ev.Spotted():
            return event.unit in units
    return isinstance(event, _BOOKKEEPING)
