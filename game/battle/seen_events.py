"""A battle's events as one side saw them."""

from collections.abc import Iterable
from typing import NamedTuple

from game.battle.referee.apply import apply
from game.battle.referee.fog import as_seen, witnesses
from game.battle.referee.state import State
from game.rules.model.events import Event
from game.rules.model.view import View
from game.terms import Side


class SeenEvent(NamedTuple):
    """An event that a side saw, with that side's view before and after it."""

    event: Event
    before: View
    after: View


def witnessed(state: State, events: Iterable[Event], side: Side) -> tuple[list[SeenEvent], State]:
    """Return what a side sees of some events, and the state that they lead to."""
    seen_events = []
    for event in events:
        before, state = state, apply(state, event)
        if witnesses(before, side, event):
            seen_events.append(SeenEvent(as_seen(before, side, event), before.view(side), state.view(side)))
    return seen_events, state
