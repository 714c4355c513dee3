"""Expeditions that have come to a chosen event or trader."""

from msgspec.structs import replace

from game.campaign.expedition.meeting import Meeting
from game.campaign.expedition.state import BattleStop, EventStop, TraderStop
from game.campaign.expedition.travel import march
from game.campaign.expedition.wayside.events import with_campfire
from game.campaign.expedition.wayside.visits import arrive
from game.campaign.party.state import Death
from game.content.wayside import State
from game.generate.rng import Rng
from game.terms import Side
from tests.campaign.expedition.stages import at_wayside, begun, passed
from tests.campaign.expedition.wayside_policy import met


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


def fitted(state, event, choice):
    """Come to an event with a wounded party that has the members for it, and for one of its choices."""
    members = [replace(each, wounds=1) for each in state.members]
    parts = [who for who in (event.first, event.second, choice.expert or choice.who) if who is not None]
    for place, who in enumerate(parts):
        members[place] = _fitting(state, members[place], who)
    state = replace(state, members=tuple(members))
    # The part of one who returns is cast by an earlier meeting.
    for earlier in event.after[:1]:
        name, taken = earlier.split(".")
        state = state.with_meeting(Meeting(id=name, choice=taken, who=0, over=True))
    state = at_event(state, event.id)
    return state.with_meeting(replace(state.meeting, cast=tuple(range(len(event.cast)))))


def _fitting(state, member, who):
    if who.state is State.FALLEN:
        return replace(member, death=Death(0, 1, ""))
    if who.state is State.SCARRED:
        return replace(member, traits=("limp",))
    if who.traits or who.items or who.promotions:
        return replace(member, traits=who.traits[:1], items=who.items[:1], promotions=who.promotions[:1])
    if who.types:
        return replace(
            member, type=who.types[0], role=state.ruleset.content.units[who.types[0]][Side.PLAYER].role
        )
    return replace(member, role=who.roles[0], type=None) if who.roles else member


def walked(rules, seed):
    """Return an expedition at its end: battles won on paper, and lanes and choices taken at random."""
    state, whim = begun(rules, seed), Rng(f"walk {seed}")
    while not state.over:
        lane = whim.pick(state.lanes_open(state.leg))
        if isinstance(stop := state.road[state.leg][lane], BattleStop):
            state = with_campfire(replace(passed(state, lane), supplies=stop.supplies))
        else:
            state = march(state, lane)
        state = met(state, careless=True)
    return state


def events_met(rules, seed):
    return [meeting.id for meeting in walked(rules, seed).meetings if meeting.choice]


def shared(one, other):
    """Return the share of the shorter run's events that the other met too."""
    return len({*one} & {*other}) / min(len(one), len(other))
