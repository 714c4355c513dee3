"""Whether an order may be taken back. It is read from what happened, so no order has to remember to say."""

from collections.abc import Sequence

from game.content.library import Content
from game.rules.model import events as ev
from game.rules.model.view import View
from game.text import tr


def undo_obstacle(events: Sequence[ev.Event], view: View, content: Content) -> str | None:
    """Say why a side cannot take back the order that gave some events, or return None if it can."""
    if any(isinstance(event, ev.BattleEnded) for event in events):
        return tr("The battle is over.")
    if not events or any(isinstance(event, ev.TurnBegan) for event in events):
        return tr("There is nothing to undo: no order has been given yet this turn.")
    if any(isinstance(event, ev.Fired) for event in events):
        return tr("The last order set something in motion, so it cannot be undone.")
    # Whatever came of it, or the answer would tell whether anyone unseen was in the area.
    used = [event.action for event in events if isinstance(event, ev.Acted)]
    used += [event.burst for event in events if isinstance(event, ev.PropRemoved) and event.burst]
    if any(content.abilities[name].area for name in used):
        return tr("The last order covered an area, so it cannot be undone.")
    if any(isinstance(event, ev.Checked | ev.Rolled) for event in events):
        return tr("The last order rolled dice, so it cannot be undone.")
    if any(isinstance(event, ev.Opened | ev.Explored) for event in events):
        return tr("The last order found something new, so it cannot be undone.")
    # An enemy that drops out of sight on the way, and comes back into it, is no news.
    sightings = [event for event in events if isinstance(event, ev.Spotted) and event.side is view.side]
    first_was_gain = {event.unit: event.known for event in reversed(sightings)}
    known = {*view.units, *first_was_gain, *(unit.name for unit in view.fallen)}
    bumped = any(isinstance(event, ev.Hurt) and event.unit not in known for event in events)
    if bumped or any(first_was_gain.values()) or any(isinstance(event, ev.Interrupted) for event in events):
        return tr("The last order met a new enemy, so it cannot be undone.")
    return None
