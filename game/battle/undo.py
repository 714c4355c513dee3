"""Whether an order may be taken back. It is read from what happened, so no order has to remember to say."""

from collections.abc import Sequence

from game.rules.model import events as ev
from game.terms import Side


def undo_obstacle(events: Sequence[ev.Event], side: Side) -> str | None:
    """Say why a side cannot take back the order that gave some events, or return None if it can."""
    if any(isinstance(event, ev.BattleEnded) for event in events):
        return "The battle is over."
    if not events or any(isinstance(event, ev.TurnBegan) for event in events):
        return "There is nothing to undo: no order has been given yet this turn."
    if any(isinstance(event, ev.Checked | ev.Rolled) for event in events):
        return "The last order rolled dice, so it cannot be undone."
    # An enemy that drops out of sight on the way, and comes back into it, is no news.
    sightings = [event for event in events if isinstance(event, ev.Spotted) and event.side is side]
    first_was_gain = {event.unit: event.known for event in reversed(sightings)}
    if any(first_was_gain.values()) or any(isinstance(event, ev.Interrupted) for event in events):
        return "The last order met a new enemy, so it cannot be undone."
    return None
