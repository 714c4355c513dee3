from statistics import mean

import pytest
from msgspec.structs import replace

from game.campaign.expedition.state import TraderStop
from game.campaign.expedition.wayside import traders
from game.campaign.expedition.wayside.visits import arrive
from game.content.packs import built_in
from game.content.wayside import GiveItem
from game.rules.builds import wares
from game.saves.records.expedition import load_expedition, save_expedition
from game.terms import RulesName
from tests.campaign.expedition.meetings import at_trader
from tests.campaign.expedition.stages import begun, changed
from tests.campaign.expedition.wayside_policy import careless_trade, sensible_trade


def stops_of(state):
    return [stop for stops in state.road for stop in stops if isinstance(stop, TraderStop)]


@pytest.mark.parametrize("rules", RulesName)
def test_stock_is_dearer_further_along_and_every_item_can_be_had(rules):
    start, content = begun(rules), built_in(rules)
    runs = [replace(start, seed=seed) for seed in range(40)]
    stocks = [[item for run in runs for item in traders.stock_at(run, stop)] for stop in stops_of(start)]
    first, second, third = (mean(item.price for item in stock) for stock in stocks)
    assert first < second < third
    sold = {item.id for stock in stocks for item in stock}
    assert sold == wares(content).keys()
    found = {item for prop in content.props.values() for item in prop.loot}
    effects = [
        it for event in content.road_events.values() for each in event.choices.values() for it in each.effects
    ]
    given = {item for effect in effects if isinstance(effect, GiveItem) for item in effect.items}
    assert content.items.keys() == sold | found | given | content.starting_items.keys()


def test_there_are_thirty_items():
    assert len({name for rules in RulesName for name in built_in(rules).items}) >= 30


def test_a_road_has_no_trader_twice():
    state = begun()
    assert len({traders.trader_at(state, stop).id for stop in stops_of(state)}) == len(stops_of(state)) == 3


def test_what_is_bought_is_paid_for_once_and_stays_sold_in_a_save():
    state = at_trader(begun(supplies=20), "tinker")
    item, *rest = traders.for_sale(state)
    after = arrive(load_expedition(save_expedition(traders.buy(state, item, 1))))
    assert (after.members[1].items, traders.for_sale(after)) == ((item.id,), rest)
    assert after.supplies == 20 - round(item.price / 15)
    with pytest.raises(ValueError, match="cannot be bought"):
        traders.buy(after, item, 2)


def test_an_item_needs_its_price_and_a_slot_or_else_the_stash():
    state = at_trader(changed(begun(supplies=20), 0, items=("breastplate",)), "porter")
    item = next(each for each in traders.for_sale(state) if each.slot == "worn")
    for refused, carrier in ((state, 0), (replace(state, supplies=0), None)):
        with pytest.raises(ValueError, match="cannot be bought"):
            traders.buy(refused, item, carrier)
    assert traders.buy(state, item, None).stash == (item.id,)


def test_treasure_is_sold_once_and_the_rope_never():
    state = at_trader(begun("dungeon", supplies=0), "tinker")
    state = replace(state, stash=("jade_idol",))
    [(idol, carrier)] = traders.sellable(state)
    after = traders.sell(state, idol, carrier)
    assert (after.supplies, after.stash) == (13, ())
    with pytest.raises(ValueError, match="cannot be sold"):
        traders.sell(after, idol, carrier)


@pytest.mark.parametrize("rules", RulesName)
def test_no_trader_pays_more_than_they_ask(rules):
    start = begun(rules)
    for name in built_in(rules).traders:
        state = at_trader(start, name)
        assert len(traders.for_sale(state)) == len(built_in(rules).traders[name].stock)
        for item in wares(built_in(rules)).values():
            assert 1 <= traders.selling_price(state, item) <= traders.asking_price(state, item)


def test_the_sensible_buy_what_they_can_carry_and_the_careless_fill_the_stash():
    state = at_trader(begun(supplies=9), "tinker")
    sensible, careless = sensible_trade(state), careless_trade(state)
    assert (any(each.items for each in sensible.party), sensible.stash, sensible.supplies >= 2) == (
        True,
        (),
        True,
    )
    assert (any(each.items for each in careless.party), bool(careless.stash)) == (False, True)
