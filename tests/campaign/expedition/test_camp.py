import pytest
from msgspec.structs import replace

from game.campaign.expedition import camp
from game.campaign.expedition.party import volunteers
from game.campaign.party.camp import drill, promote, tend
from game.campaign.party.items import carrier_of, moved
from game.campaign.party.members import promotions_offered, unit_of
from game.terms import Role
from tests.campaign.expedition.stages import begun, changed, seasoned


@pytest.mark.parametrize(("wounds", "left"), [(1, 0), (5, 0), (9, 4)])
def test_tending_restores_up_to_half_for_one_supply(wounds, left):
    state = changed(begun(), 0, wounds=wounds)
    assert unit_of(state, state.party[0]).profile.health == 10
    after = tend(state, state.party[0]).after
    assert (after.party[0].wounds, after.supplies) == (left, state.supplies - 1)


def test_nothing_is_bought_without_supplies_or_to_no_purpose():
    poor = changed(replace(seasoned("dungeon"), supplies=0), 0, items=())
    offers = [camp_action(poor, poor.party[0]) for camp_action in (tend, drill)]
    offers.append(camp.make_item(poor, poor.party[0], *camp.lost_items(poor)))
    offers.append(camp.hire(poor, volunteers(poor)[0]))
    assert {(offer.after, offer.refusal) for offer in offers} == {(None, "There are not enough supplies.")}
    rich = changed(begun(supplies=50), 0, merit=99)
    offers = [camp_action(rich, rich.party[0]) for camp_action in (tend, drill)]
    assert [offer.after for offer in (*offers, camp.hire(rich, volunteers(rich)[0]))] == [None] * 3
    assert not camp.lost_items(rich)


def test_the_rope_changes_hands_for_nothing_and_a_new_one_costs():
    state = begun("dungeon")
    handed = moved(state, "rope", state.party[0], state.party[3])
    lost = changed(state, 0, items=())
    made = camp.make_item(lost, lost.party[3], *camp.lost_items(lost)).after
    assert handed.members == made.members
    assert carrier_of(made, "rope").name == state.party[3].name
    assert (handed.supplies, made.supplies) == (state.supplies, state.supplies - camp.ITEM_PRICE)


def test_the_first_volunteer_has_the_trade_that_was_lost_and_a_new_name():
    state = seasoned()
    after = camp.hire(state, volunteers(state)[0]).after
    assert (after.party[-1].role, len(after.party)) == (Role.SCOUT, 5)
    assert after.supplies == state.supplies - camp.HIRE_PRICE
    assert not {each.name for each in volunteers(after)} & {each.name for each in after.members}


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
@pytest.mark.parametrize(("merit", "promotions"), [(1, 0), (2, 1), (6, 2), (11, 3), (20, 4), (99, 4)])
def test_merit_earns_a_choice_of_new_perks_each_with_more_health(rules, merit, promotions):
    state = changed(begun(rules), 1, merit=merit)
    healths = [unit_of(state, state.party[1]).health]
    while offered := promotions_offered(state, state.party[1]):
        assert len(set(offered) - set(state.party[1].promotions)) == (2, 3, 3, 2)[len(healths) - 1]
        state = promote(state, state.party[1], next(iter(offered)))
        healths.append(unit_of(state, state.party[1]).health)
    assert len(unit_of(state, state.party[1]).profile.promotions) == promotions == len(set(healths)) - 1
    with pytest.raises(ValueError, match="not offered"):
        promote(state, state.party[1], "mountaineer")


def test_drilling_brings_a_promotion_nearer():
    state = begun()
    after = drill(state, state.party[0]).after
    assert not promotions_offered(state, state.party[0])
    assert promotions_offered(after, after.party[0])


def test_wounds_from_a_release_with_more_health_never_kill():
    state = changed(begun(), 0, wounds=500)
    assert unit_of(state, state.party[0]).health == 1
