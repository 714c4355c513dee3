"""Who sets out on an expedition, and who might join it."""

from msgspec.structs import replace

from game.campaign.expedition.starting_parties import StartingParty
from game.campaign.expedition.state import Expedition
from game.campaign.party.members import NAMES
from game.campaign.party.people import characters, newcomers
from game.campaign.party.state import Member
from game.generate.rng import Rng
from game.rules.registry import ruleset
from game.terms import Role, RulesName, Side

FIRST_PARTY = (Role.FIGHTER, Role.SHOOTER, Role.SCOUT, Role.CASTER, Role.LANCER)
VOLUNTEERS = 3


def first_party(seed: int, rules: RulesName, party: StartingParty) -> list[Member]:
    names, units = Rng(f"party {seed}").shuffled(NAMES), ruleset(rules).content.units
    members = (
        Member(name, units[kind][Side.PLAYER].role, type=kind)
        for name, kind in zip(names, party.types(rules), strict=False)
    )
    return characters(members, ruleset(rules).content, seed)


def volunteers(expedition: Expedition) -> list[Member]:
    """Return who would join at this camp. Those met further on have seen more fighting."""
    rng = Rng(f"volunteers {expedition.seed} {expedition.leg}")
    taken = {member.name.casefold() for member in expedition.members}
    names = [name for name in rng.shuffled(NAMES) if name.casefold() not in taken]
    # The trades that the party lacks come first, so that the loss of its only healer can be made good.
    trades = {member.role for member in expedition.party}
    roles = sorted(rng.shuffled(Role), key=lambda role: role in trades or role not in FIRST_PARTY)
    found = [
        Member(name, role, merit=len(expedition.battles)) for name, role in zip(names, roles, strict=False)
    ]
    return newcomers(expedition, found[:VOLUNTEERS])


def captive_at(expedition: Expedition) -> Member:
    """Return who is held at the stop that the party has come to, who has more merit than a volunteer."""
    found = volunteers(expedition)[0]
    return replace(found, merit=found.merit + expedition.merit_for_rank[0])
