"""What an expedition can do between battles, besides what any party can."""

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.campaign.expedition.party import FIRST_PARTY, first_party
from game.campaign.expedition.road import lay_road
from game.campaign.expedition.starting_parties import starting_party
from game.campaign.expedition.state import Expedition
from game.campaign.expedition.tables.road import road_plan
from game.campaign.party.camp import FIRST_SUPPLIES, Offer, bought
from game.campaign.party.items import carrier_of, given, repacked
from game.campaign.party.state import Member
from game.content.traits import Item
from game.rules.registry import ruleset
from game.terms import RulesName
from game.text import tr

ITEM_PRICE = 1
HIRE_PRICE = 3


def begin(
    rules: RulesName, difficulty: Difficulty, seed: int, party: str = "", may_retry: bool = False
) -> Expedition:
    chosen = starting_party(party)
    regions, road = lay_road(road_plan(), rules, difficulty, seed)
    expedition = Expedition(
        rules=rules,
        difficulty=difficulty,
        seed=seed,
        road=road,
        regions=regions,
        members=tuple(first_party(seed, rules, chosen)),
        starting_party=chosen.id,
        may_retry=may_retry,
        supplies=FIRST_SUPPLIES + chosen.supplies + road_plan().difficulties[rules][difficulty].supplies,
        stash=tuple(ruleset(rules).content.starting_items),
    )
    return repacked(expedition)


def lost_items(expedition: Expedition) -> list[Item]:
    """Return the items that the party started with, and has no longer."""
    items = expedition.ruleset.content.starting_items.values()
    return [item for item in items if carrier_of(expedition, item.id) is None]


def make_item(expedition: Expedition, member: Member, item: Item) -> Offer[Expedition]:
    """Replace one of the lost items."""
    return bought(given(expedition, member, item.id), ITEM_PRICE)


def vacancies(expedition: Expedition) -> int:
    return max(0, len(FIRST_PARTY) - len(expedition.party))


def hire(expedition: Expedition, volunteer: Member) -> Offer[Expedition]:
    if not vacancies(expedition):
        return Offer(HIRE_PRICE, None, tr("The party is at full strength."))
    return bought(replace(expedition, members=(*expedition.members, volunteer)), HIRE_PRICE)
