"""Those who would take the places of a campaign's fallen.

They ask for nothing, since a party with no supplies and one member could neither win nor go back.
"""

from collections.abc import Collection
from itertools import chain, count

from msgspec.structs import replace

from game.campaign.party.camp import Offer
from game.campaign.party.members import NAMES
from game.campaign.party.people import newcomers, renamed, same_name
from game.campaign.party.state import Member
from game.campaign.story.state import Campaign
from game.generate.rng import Rng
from game.terms import Role

VOLUNTEERS = 3
# With a second name, a volunteer is never taken for one of the cast whom a later map brings in.
SECOND_NAMES = (
    "Ash",
    "Birch",
    "Crag",
    "Dale",
    "Fell",
    "Glen",
    "Heath",
    "Moor",
    "Rigg",
    "Stone",
    "Shaw",
    "Thorn",
)


def vacancies(campaign: Campaign) -> int:
    return max(0, campaign.strength - len(campaign.party))


def volunteers(campaign: Campaign) -> list[Member]:
    """The roles that the party has lost come first. Those met further on have seen more fighting."""
    rng = Rng(f"volunteers {campaign.seed} {len(campaign.members)}")
    # A first name that nobody has had, for as long as there is one.
    had = {member.name.partition(" ")[0] for member in campaign.members}
    names = [f"{name} {rng.pick(SECOND_NAMES)}" for name in sorted(rng.shuffled(NAMES), key=had.__contains__)]
    names = [name for name in names if all(name != member.name for member in campaign.members)]
    known, present = ({member.role for member in some} for some in (campaign.members, campaign.party))
    roles = sorted(rng.shuffled(Role), key=lambda role: (role not in known, role in present))[:VOLUNTEERS]
    found = [
        Member(name, role, merit=campaign.leg, unscripted=True)
        for name, role in zip(names, roles, strict=False)
    ]
    return newcomers(campaign, found)


def apart_from(campaign: Campaign, cast: Collection[str]) -> Campaign:
    """Give a second name to anyone whom the player has named as the next map names someone else."""
    for name in [each.name for each in campaign.members if each.unscripted]:
        if any(same_name(name, other) for other in cast):
            taken = [*cast, *(each.name for each in campaign.members)]
            longer = (f"{name} {second}" for second in chain(SECOND_NAMES, count(2)))
            free = next(each for each in longer if not any(same_name(each, other) for other in taken))
            campaign = renamed(campaign, name, free)
    return campaign


def hire(campaign: Campaign, volunteer: Member) -> Offer[Campaign]:
    return Offer(
        0, replace(campaign, members=(*campaign.members, volunteer)) if vacancies(campaign) else None
    )
