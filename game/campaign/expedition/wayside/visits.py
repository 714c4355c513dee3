"""Beginning a meeting at a stop, and ending any meeting."""

from msgspec.structs import replace

from game.campaign.expedition.meeting import Meeting
from game.campaign.expedition.state import Expedition, TraderStop
from game.campaign.expedition.travel import leave
from game.campaign.expedition.wayside.events import event_of, waiting_at
from game.campaign.expedition.wayside.traders import trader_at


def arrive(expedition: Expedition) -> Expedition:
    """Begin the meeting at the stop that the party has marched to, or carry on with the one under way.

    If there is nothing to meet, or a save names what the game no longer has, the party moves on.
    """
    stop, meeting = expedition.here, expedition.meeting
    if isinstance(stop, TraderStop):
        return expedition.with_meeting(meeting or Meeting(id=trader_at(expedition, stop).id))
    if expedition.visiting and not meeting:
        meeting = waiting_at(expedition, expedition.visiting.lane)
    event = meeting and event_of(expedition, meeting)
    if meeting and event and len(meeting.cast) == len(event.cast) and meeting.choice in ("", *event.choices):
        return expedition.with_meeting(meeting)
    return move_on(expedition)


def move_on(expedition: Expedition) -> Expedition:
    if meeting := expedition.meeting:
        expedition = expedition.with_meeting(replace(meeting, over=True))
    return leave(expedition) if expedition.visiting else expedition
