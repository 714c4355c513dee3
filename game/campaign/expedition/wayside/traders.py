"""Who trades at a stop, what they have, and buying and selling for supplies."""

from msgspec.structs import replace

from game.campaign.expedition.meeting import Kind
from game.campaign.expedition.state import Expedition, TraderStop
from game.campaign.expedition.wayside.effects import Ledger
from game.campaign.party.items import known_items, why_not_carried
from game.content.traits import Item
from game.content.wayside import Trader
from game.generate.rng import Rng
from game.rules.builds import wares

GOLD_PER_SUPPLY = 15
STOCK_PRICES = ((0, 70), (20, 90), (25, 1000))
"""In gold: the cheapest and the dearest that is stocked in each stretch."""


def trader_at(expedition: Expedition, stop: TraderStop) -> Trader:
    """A road has no trader twice, unless it has more stops than there are traders."""
    traders = expedition.ruleset.content.traders
    stops = [each for leg in expedition.road for each in leg if isinstance(each, TraderStop)]
    order = Rng(f"traders {expedition.seed}").shuffled(traders.values())
    return traders.get(stop.trader) or order[stops.index(stop) % len(order)]


def stock_at(expedition: Expedition, stop: TraderStop) -> list[Item]:
    """Return all that a trader brings, the dearest first."""
    least, most = STOCK_PRICES[min(stop.stretch, len(STOCK_PRICES) - 1)]
    rng, stock = Rng(f"stock {expedition.seed} {stop.seed}"), list[Item]()
    goods = rng.shuffled(wares(expedition.ruleset.content).values())
    # Further along, the dearer things come to the top of the pile.
    goods.sort(
        key=lambda item: (not least <= item.price <= most, rng.fraction() - stop.stretch * item.price / 200)
    )
    for slot in trader_at(expedition, stop).stock:
        stock += [item for item in goods if item.slot is slot and item not in stock][:1]
    return sorted(stock, key=lambda item: -item.price)


def for_sale(expedition: Expedition) -> list[Item]:
    """Return what is left of the stock of the trader who is being visited."""
    assert expedition.meeting is not None
    bought = {each.id for each in expedition.meeting.changes if each.kind is Kind.ITEM and each.amount > 0}
    return [item for item in stock_at(expedition, _stop(expedition)) if item.id not in bought]


def sellable(expedition: Expedition) -> list[tuple[Item, int | None]]:
    """Return each of the party's items with its carrier, those in the stash first."""
    held: list[tuple[Item, int | None]] = [(item, None) for item in known_items(expedition, expedition.stash)]
    for place, member in enumerate(expedition.members):
        held += ((item, place) for item in known_items(expedition, member.items) if not member.death)
    return [(item, place) for item, place in held if item.price and not item.starts]


def asking_price(expedition: Expedition, item: Item) -> int:
    asks = trader_at(expedition, _stop(expedition)).asks
    return max(1, (item.price * asks // 100 + GOLD_PER_SUPPLY // 2) // GOLD_PER_SUPPLY)


def selling_price(expedition: Expedition, item: Item) -> int:
    """It is never more than the asking price, so nothing is gained by selling what has just been bought."""
    pays = trader_at(expedition, _stop(expedition)).pays
    return min(max(1, item.price * pays // 100 // GOLD_PER_SUPPLY), asking_price(expedition, item))


def buy(expedition: Expedition, item: Item, carrier: int | None) -> Expedition:
    """With no carrier it goes to the stash. Raises ValueError if it cannot be done."""
    price, member = asking_price(expedition, item), None if carrier is None else expedition.members[carrier]
    no_room = member and (member.death or why_not_carried(expedition, member, item.id))
    if item not in for_sale(expedition) or price > expedition.supplies or no_room:
        raise ValueError(f"{item.id} cannot be bought")
    ledger = Ledger(expedition)
    ledger.add_supplies(-price)
    ledger.add_item(item.id, carrier)
    return _recorded(ledger)


def sell(expedition: Expedition, item: Item, carrier: int | None) -> Expedition:
    """Raises ValueError unless that member, or with None the stash, has it to sell."""
    if (item, carrier) not in sellable(expedition):
        raise ValueError(f"{item.id} cannot be sold")
    ledger = Ledger(expedition)
    ledger.take_item(item.id, carrier)
    ledger.add_supplies(selling_price(expedition, item))
    return _recorded(ledger)


def _recorded(ledger: Ledger) -> Expedition:
    meeting = ledger.expedition.meeting
    assert meeting is not None
    return ledger.expedition.with_meeting(replace(meeting, changes=(*meeting.changes, *ledger.changes)))


def _stop(expedition: Expedition) -> TraderStop:
    assert isinstance(expedition.here, TraderStop)
    return expedition.here
