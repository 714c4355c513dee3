"""Expeditions that have come to a chosen event or trader."""

from msgspec.structs import replace

from game.campaign.expedition.state import EventStop, TraderStop
from game.campaign.expedition.wayside.visits import arrive
from tests.campaign.expedition.stages import at_wayside, passed


def at_event(state, event, **fields):
    return arrive(at_wayside(state, EventStop, event=event, **fields))


def at_trader(state, trader="", **fields):
    return arrive(at_wayside(state, TraderStop, trader=trader, **fields))


def at_fire(state, event):
    """Pass the next stop, and stage a scene at the camp after it."""
    state = passed(state)
    return state.with_meeting(at_event(state, event).meeting)


def with_traits(state, *traits):
    """Give the members these traits, one each, and no others."""
    members = zip(state.members, (*traits, *[None] * len(state.members)), strict=False)
    return replace(
        state, members=tuple(replace(each, traits=(trait,) if trait else ()) for each, trait in members)
    )
