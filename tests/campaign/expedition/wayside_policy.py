"""Sensible and careless choices at events and traders, for the steward."""

from game.campaign.expedition.meeting import Kind
from game.campaign.expedition.state import TraderStop
from game.campaign.expedition.wayside import events, traders
from game.campaign.expedition.wayside.visits import arrive, move_on
from game.campaign.party.items import why_not_carried
from game.campaign.party.members import unit_of
from game.content.traits import TraitKind
from game.generate.rng import Rng

# In supplies.
WORTH = {Kind.SUPPLIES: 1, Kind.MERIT: 0.8, Kind.RECRUIT: 6, Kind.SCOUTED: 2, Kind.ENEMIES: -3}
FULL_HEALTH, PERSONAL_TRAIT, SCAR = 2.5, 1, -2.5
KEPT = 2


def met(expedition, careless=False):
    """Play out the event or the trader that the party has marched to, or a scene at its fire, and move on."""
    if not (expedition.visiting or expedition.meeting) or not (expedition := arrive(expedition)).meeting:
        return expedition
    if isinstance(expedition.here, TraderStop):
        return move_on((careless_trade if careless else sensible_trade)(expedition))
    return move_on((careless_choice if careless else sensible_choice)(expedition))


def sensible_choice(expedition):
    """Take the choice whose consequences, as the screen shows them, are worth most on average."""

    def expected(option):
        odds = option.chance / 100
        return odds * worth(option.success) + (1 - odds) * (worth(option.failure) if option.failure else 0)

    return events.choose(expedition, max(_open(expedition), key=expected).id)


def careless_choice(expedition):
    return events.choose(expedition, _whim(expedition).pick(_open(expedition)).id)


def sensible_trade(expedition):
    """Sell treasure and what nobody has room for, and buy the best gear that leaves enough to tend wounds."""
    for item, carrier in traders.sellable(expedition):
        if not item.useful or (carrier is None and not _with_room(expedition, item)):
            expedition = traders.sell(expedition, item, carrier)
    kept = max(KEPT, sum(member.wounds > 1 for member in expedition.party))
    for item in traders.for_sale(expedition):
        takers = _with_room(expedition, item)
        if takers and expedition.supplies - traders.asking_price(expedition, item) >= kept:
            expedition = traders.buy(expedition, item, takers[0])
    return expedition


def careless_trade(expedition):
    """Buy at random until the supplies are gone, and leave it all in the stash."""
    for item in _whim(expedition).shuffled(traders.for_sale(expedition)):
        if traders.asking_price(expedition, item) <= expedition.supplies:
            expedition = traders.buy(expedition, item, None)
    return expedition


def worth(ledger):
    run, content = ledger.expedition, ledger.expedition.ruleset.content

    def each(change):
        match change.kind:
            case Kind.HEALTH:
                return FULL_HEALTH / unit_of(run, run.members[change.member]).profile.health
            case Kind.ITEM:
                return content.items[change.id].price / traders.GOLD_PER_SUPPLY * 0.8
            case Kind.TRAIT:
                return SCAR if content.traits[change.id].kind is TraitKind.SCAR else PERSONAL_TRAIT
        return WORTH[change.kind]

    return sum(change.amount * each(change) for change in ledger.changes)


def _open(expedition):
    return [option for option in events.options(expedition) if not option.bar]


def _with_room(expedition, item):
    able = [member for member in expedition.party if not why_not_carried(expedition, member, item.id)]
    return [expedition.members.index(member) for member in sorted(able, key=lambda each: len(each.items))]


def _whim(expedition):
    return Rng(f"careless {expedition.seed} {expedition.leg}")
