"""Finds the members who fit an event's parts."""

from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from game.campaign.expedition.state import Expedition
from game.campaign.party.members import unit_of
from game.campaign.party.state import Member
from game.content.faces import draw_appearance
from game.content.traits import TraitKind
from game.content.units import Profile
from game.content.wayside import RoadEvent, State, Trader, Who
from game.generate.rng import Rng
from game.terms import Role


class Fit(NamedTuple):
    member: int
    by: str = ""
    """The id of the trait, item or promotion that makes it fit, if it is one of those."""


def scars_of(expedition: Expedition, member: Member) -> list[str]:
    traits = expedition.ruleset.content.traits
    return [name for name in member.traits if name in traits and traits[name].kind is TraitKind.SCAR]


def stranger_in(expedition: Expedition, met: RoadEvent | Trader) -> Profile | None:
    """Return how the one who is met looks, which is the same in a sequel that describes them alike."""
    if (given := met.appearance) is None:
        return None
    face = draw_appearance(f"stranger {expedition.seed} {given.gender} {given.hair}", given=given)
    return Profile(
        type="", role=Role.FIGHTER, title="", look=met.figure, health=1, move=0, sight=0, appearance=face
    )


def cast_of(expedition: Expedition, event: RoadEvent) -> tuple[int, ...] | None:
    """Return a different member for each of an event's parts, or None if the party has not got them."""
    parts = [[fit.member for fit in fits(expedition, event, who)] for who in event.cast]
    return next((cast for cast in product(*parts) if len(set(cast)) == len(cast)), None)


def fits(expedition: Expedition, event: RoadEvent, who: Who, busy: Collection[int] = ()) -> list[Fit]:
    """Return all who fit, the best first."""
    members = expedition.members
    places = Rng(f"cast {expedition.seed} {event.id}").shuffled(range(len(members)))
    found = [
        fit
        for place in places
        if place not in busy and _in_state(expedition, event, who.state, place)
        if (fit := _fit(expedition, who, place))
    ]

    def order(fit: Fit) -> tuple[bool, float]:
        member = members[fit.member]
        hurt = member.wounds / unit_of(expedition, member).profile.health if member.wounds else 0
        by_state = {
            State.WOUNDED: -hurt,
            State.JUNIOR: member.merit,
            State.SENIOR: -member.merit,
            State.FALLEN: -member.death.leg if member.death else 0,
        }
        # Nobody badly hurt is sent while another would do.
        return _is_borrowed(member, who, fit), by_state.get(who.state, hurt >= 0.5)

    return sorted(found, key=order)


def _is_borrowed(member: Member, who: Who, fit: Fit) -> bool:
    return fit.by in who.items and fit.by not in member.items


def _fit(expedition: Expedition, who: Who, place: int) -> Fit | None:
    member = expedition.members[place]
    if member.role in who.roles or (who.types and unit_of(expedition, member).profile.type in who.types):
        return Fit(place)
    # An animal has a part only where one is asked for.
    if member.role is Role.CRAWLER:
        return None
    wanted = (*who.traits, *who.promotions, *who.items)
    if not (wanted or who.roles or who.types):
        return Fit(place)
    # What is in the stash, or on an animal's back, is anyone's to use.
    shared = [item for each in expedition.party if each.role is Role.CRAWLER for item in each.items]
    held = {*member.traits, *member.promotions, *member.items, *expedition.stash, *shared}
    return next((Fit(place, name) for name in wanted if name in held), None)


def _in_state(expedition: Expedition, event: RoadEvent, state: State, place: int) -> bool:
    member = expedition.members[place]
    if (member.death is not None) != (state is State.FALLEN):
        return False
    match state:
        case State.WOUNDED:
            return member.wounds > 0
        case State.SCARRED:
            return bool(scars_of(expedition, member))
        case State.RETURNING:
            return place in leads_before(expedition, event)
    return True


def leads_before(expedition: Expedition, event: RoadEvent) -> list[int | None]:
    """Return who had the main part, if anyone did, in each earlier choice that an event follows from."""
    wanted = {each.casefold() for each in event.after}
    return [
        next(iter(each.cast), None) if each.who is None else each.who
        for each in expedition.meetings
        if f"{each.id}.{each.choice}" in wanted and not each.failed
    ]
