"""What the party can do between battles. Each choice is an offer: its price, and what it leads to."""

from typing import NamedTuple

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.campaign.expedition.party import (
    FIRST_PARTY,
    first_party,
    merit_for_next_rank,
    party_items,
    promotions_offered,
    unit_of,
    with_member,
)
from game.campaign.expedition.road import lay_road
from game.campaign.expedition.state import Ending, Expedition, Member
from game.rules.registry import ruleset
from game.terms import RulesName
from game.text import tr

FIRST_SUPPLIES = 4
TEND_PRICE = 1
DRILL_PRICE = 2
DRILL_MERIT = 2
ITEM_PRICE = 1
HIRE_PRICE = 3


class Offer(NamedTuple):
    price: int
    after: Expedition | None
    """None if it cannot be had."""
    refusal: str = ""


def begin(rules: RulesName, difficulty: Difficulty, seed: int) -> Expedition:
    party = first_party(seed)
    return Expedition(
        rules=rules,
        difficulty=difficulty,
        seed=seed,
        road=lay_road(seed, ruleset(rules).horde),
        members=party,
        supplies=FIRST_SUPPLIES,
        carriers=dict.fromkeys(party_items(rules), party[0].name),
    )


def healing(expedition: Expedition, member: Member) -> int:
    """Return what one tending would restore: up to half of the member's full health."""
    return min(member.wounds, (unit_of(expedition, member).profile.health + 1) // 2)


def tend(expedition: Expedition, member: Member) -> Offer:
    if not member.wounds:
        return Offer(TEND_PRICE, None, tr("{target} is unhurt.", target=member.name))
    tended = replace(member, wounds=member.wounds - healing(expedition, member))
    return _bought(with_member(expedition, tended), TEND_PRICE)


def drill(expedition: Expedition, member: Member) -> Offer:
    if merit_for_next_rank(member) is None:
        return Offer(DRILL_PRICE, None, tr("{unit} has nothing left to learn.", unit=member.name))
    return _bought(with_member(expedition, replace(member, merit=member.merit + DRILL_MERIT)), DRILL_PRICE)


def give_item(expedition: Expedition, member: Member, item: str) -> Offer:
    """Hand one of the party's items over, or make a new one if it is gone."""
    if item not in party_items(expedition.rules):
        return Offer(0, None, tr("These rules have no such item."))
    carrier = expedition.carriers.get(item)
    if carrier == member.name:
        title = tr(party_items(expedition.rules)[item].title)
        return Offer(0, None, tr("{unit} carries the {item}.", unit=member.name, item=title))
    handed = replace(expedition, carriers={**expedition.carriers, item: member.name})
    return _bought(handed, 0 if carrier else ITEM_PRICE)


def vacancies(expedition: Expedition) -> int:
    return max(0, len(FIRST_PARTY) - len(expedition.party))


def hire(expedition: Expedition, volunteer: Member) -> Offer:
    if not vacancies(expedition):
        return Offer(HIRE_PRICE, None, tr("The party is at full strength."))
    return _bought(replace(expedition, members=(*expedition.members, volunteer)), HIRE_PRICE)


def promote(expedition: Expedition, member: Member, promotion: str) -> Expedition:
    if promotion not in promotions_offered(expedition, member):
        raise ValueError(f"{member.name} is not offered {promotion}")
    return with_member(expedition, replace(member, promotions=(*member.promotions, promotion)))


def march(expedition: Expedition, lane: int) -> Expedition:
    return replace(expedition, fighting=lane)


def abandon(expedition: Expedition) -> Expedition:
    return replace(expedition, fighting=None, ending=expedition.ending or Ending.ABANDONED)


def _bought(changed: Expedition, price: int) -> Offer:
    if changed.supplies < price:
        return Offer(price, None, tr("There are not enough supplies."))
    return Offer(price, replace(changed, supplies=changed.supplies - price))
