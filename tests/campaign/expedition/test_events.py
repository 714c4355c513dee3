"""Road events: which one comes, who can do what, and what follows."""

from functools import cache
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.campaign.expedition import travel
from game.campaign.expedition.battles import foes_at
from game.campaign.expedition.meeting import Change, Kind, Meeting
from game.campaign.expedition.state import MOST_MEMBERS, BattleStop, EventStop
from game.campaign.expedition.tables.regions import regions
from game.campaign.expedition.tables.road import road_plan
from game.campaign.expedition.wayside import events
from game.campaign.expedition.wayside.events import Bar
from game.campaign.expedition.wayside.participants import stranger_in
from game.campaign.expedition.wayside.visits import arrive, move_on
from game.campaign.party.members import unit_of
from game.campaign.party.people import renamed
from game.campaign.party.state import Death, Member
from game.content.packs import built_in
from game.content.wayside import Scene
from game.level.scenery import scenery
from game.saves.records.expedition import load_expedition, save_expedition
from game.terms import Biome, Role, RulesName, Side
from tests.campaign.expedition.meetings import at_event, events_met, fitted, shared, with_traits
from tests.campaign.expedition.stages import advanced, begun, changed, passed
from tests.campaign.expedition.wayside_policy import careless_choice, met, sensible_choice

EVENTS = {rules: built_in(rules).road_events for rules in RulesName}


@cache
def plain(rules="squad"):
    """A party with no traits, one battle along."""
    return with_traits(advanced(begun(rules, supplies=6), 1))


def option(state, name):
    return next(each for each in events.options(state) if each.id == name)


@pytest.mark.parametrize("rules", RulesName)
def test_there_are_forty_on_the_road_and_more_at_the_fire_and_they_turn_on_the_party(rules):
    scenes = [event.scene for event in EVENTS[rules].values()]
    assert len(scenes) - scenes.count(Scene.CAMP) >= 40
    assert scenes.count(Scene.CAMP) >= 15
    for event in EVENTS[rules].values():
        assert event.cast or any(choice.has_member for choice in event.choices.values()), event.id
        assert bool(event.hint) == (event.scene is not Scene.CAMP), event.id
        assert set(event.pieces) <= scenery().pieces.keys(), event.id


@pytest.mark.parametrize("rules", RulesName)
def test_every_choice_of_every_event_can_be_taken_and_saved(rules):
    for event in EVENTS[rules].values():
        for name, choice in event.choices.items():
            state = fitted(plain(rules), event, choice)
            assert state.meeting.id == event.id
            offer = option(state, name)
            assert offer.bar is None, (event.id, name)
            assert offer.chance == (choice.expert_chance if choice.expert else choice.chance), (
                event.id,
                name,
            )
            assert offer.success.changes or not choice.effects, (event.id, name)
            assert bool(offer.failure and offer.failure.changes) >= bool(choice.failed_effects), (
                event.id,
                name,
            )
            after = events.choose(state, name)
            shown = offer.failure if after.meeting.failed else offer.success
            assert after == shown.expedition.with_meeting(after.meeting)
            assert after.meeting.changes == tuple(shown.changes)
        assert load_expedition(save_expedition(after)).visiting == after.visiting


@pytest.mark.parametrize("rules", RulesName)
def test_every_event_has_a_stop_in_its_country(rules):
    places = {
        (number, biome)
        for number, stretch in enumerate(road_plan().stretches, 1)
        for region in stretch.regions
        for step, biomes in zip(stretch.steps, regions()[region].biomes, strict=False)
        for biome in biomes
        if "event" in step.stops
    }
    for event in EVENTS[rules].values():
        assert any(
            number in (event.stretches or [number]) and biome in (event.biomes or [biome])
            for number, biome in places
        ), event.id


@pytest.mark.parametrize("rules", RulesName)
@pytest.mark.parametrize("member", [Member("Rat", Role.CRAWLER, wounds=6), Member("Una", Role.CASTER)])
def test_a_lone_penniless_survivor_always_has_a_choice(rules, member):
    state = replace(plain(rules), members=(member,), supplies=0, stash=())
    for name in EVENTS[rules]:
        after = careless_choice(at_event(state, name))
        assert unit_of(after, after.party[0]).health >= 1


def test_no_event_comes_twice_and_two_runs_share_under_half():
    runs = [events_met("squad", seed) for seed in range(10)]
    assert all(len(run) == len(set(run)) >= 6 for run in runs)
    shares = [shared(*pair) for pair in combinations(runs, 2)]
    assert sum(shares) / len(shares) < 0.25


def test_each_lane_has_its_own_event_and_it_is_the_one_on_its_sign():
    lanes = [lane for lane, stop in enumerate(plain().road[1]) if isinstance(stop, EventStop)]
    signs = [events.waiting_at(plain(), lane).id for lane in lanes]
    assert len(set(signs)) == len(lanes) == 2
    anywhere = replace(
        plain(), road=((replace(plain().road[0][0], onward=(0, 1, 2)),) * 2, *plain().road[1:])
    )
    assert [arrive(travel.march(anywhere, lane)).meeting.id for lane in lanes] == signs


def test_an_expert_goes_in_place_of_anyone_and_has_better_odds():
    assert option(at_event(plain(), "wreck"), "mast").chance == 50
    offer = option(at_event(with_traits(plain(), None, None, "cat_footed"), "wreck"), "mast")
    assert (offer.fit, offer.chance) == ((2, "cat_footed"), 85)


def test_the_odds_that_are_shown_are_the_odds_that_are_rolled():
    state = at_event(plain(), "tide_road")
    failures = sum(events.choose(replace(state, seed=seed), "run").meeting.failed for seed in range(300))
    assert option(state, "run").chance == 55
    assert failures / 300 == pytest.approx(0.45, abs=0.07)


def test_a_choice_is_made_once_and_a_save_gives_the_same_dice():
    state = at_event(plain(), "tide_road")
    after = events.choose(state, "run")
    assert events.choose(load_expedition(save_expedition(state)), "run") == after == arrive(after)
    with pytest.raises(ValueError, match="cannot be chosen"):
        events.choose(after, "round")


def test_what_cannot_be_chosen_has_its_reason():
    full = (*plain().members, Member("Sixth", Role.SCOUT))
    assert len(full) == MOST_MEMBERS
    for state, name, bar in (
        (at_event(plain(), "rope_bridge"), "face", Bar.NOBODY),
        (at_event(replace(plain(), supplies=2), "deserter"), "enlist", Bar.PRICE),
        (at_event(replace(plain(), members=full), "deserter"), "enlist", Bar.NO_ROOM),
        (at_event(travel.scout(plain()), "pillar_hermit"), "news", Bar.POINTLESS),
    ):
        assert option(state, name).bar is bar
        with pytest.raises(ValueError, match="cannot be chosen"):
            events.choose(state, name)


def test_of_two_who_carry_an_item_it_is_the_one_who_acts_who_spends_it():
    state = plain()
    for place in (1, 3):
        state = changed(state, place, items=("caltrop_bag",))
    # The first is too badly hurt to be sent.
    state = changed(state, 1, wounds=unit_of(state, state.members[1]).profile.health - 1)
    after = events.choose(at_event(state, "sleeping_picket"), "caltrops")
    assert (after.meeting.who, after.members[1].items, after.members[3].items) == (3, ("caltrop_bag",), ())


def test_an_item_is_spent_from_the_stash_before_a_pack():
    state = changed(replace(plain(), stash=("caltrop_bag",)), 3, items=("caltrop_bag",))
    after = events.choose(at_event(state, "sleeping_picket"), "caltrops")
    assert (after.meeting.who, after.stash, after.members[3].items) == (3, (), ("caltrop_bag",))
    assert events.choose(at_event(after, "sleeping_picket"), "caltrops").members[3].items == ()


def test_enemies_are_taken_from_the_next_battle():
    after = move_on(events.choose(at_event(plain(), "ferry"), "pay"))
    stop = next(each for each in after.road[after.leg] if isinstance(each, BattleStop))
    assert (after.supplies, foes_at(after, stop)) == (4, stop.foes - 1)


def test_a_trait_drives_out_its_opposite():
    state = at_event(with_traits(plain(), "vertigo"), "rope_bridge")
    assert events.choose(state, "face").members[0].traits == ("head_for_heights",)


def test_the_stranger_who_joins_keeps_their_face():
    state = at_event(plain(), "deserter")
    joined = events.choose(state, "enlist").party[-1]
    face = stranger_in(state, EVENTS["squad"]["deserter"]).appearance
    assert (joined.role, joined.traits, joined.appearance) == (Role.BRUTE, ("skittish",), face)
    assert unit_of(state, joined).side is Side.PLAYER


def test_a_sequel_waits_for_its_choice_and_finds_its_member_under_any_name():
    def fires(choice):
        state = move_on(events.choose(at_event(plain(), "snared"), choice))
        who = state.history[-1].meeting.who
        state = renamed(state, state.members[who or 0].name, "Changed")
        while not state.history[-1].battle or state.visited(state.leg - 1).biome is Biome.DUNGEON:
            state = passed(state)
        drawn = [events.with_campfire(replace(state, seed=seed)).meeting for seed in range(12)]
        return {each.cast for each in drawn if each.id == "gift_at_dawn"}, who

    casts, who = fires("cut")
    assert casts == {(who,)}
    assert fires("line")[0] == set()


def test_the_dead_are_mourned_only_once_there_are_any():
    assert at_event(plain(), "spare_bowl").meeting.id != "spare_bowl"
    meeting = at_event(changed(plain(), 2, death=Death(0, 1, "")), "spare_bowl").meeting
    assert (meeting.id, meeting.cast[0]) == ("spare_bowl", 2)


def test_a_scene_at_the_fire_comes_once_after_the_first_battle_and_not_on_a_road_from_version_1():
    lit = events.with_campfire(plain())
    assert EVENTS["squad"][lit.meeting.id].scene is Scene.CAMP
    done = met(lit)
    assert (done.meeting, done.leg, events.with_campfire(done)) == (None, 1, done)
    assert events.with_campfire(passed(done)).meeting is None
    road = tuple(tuple(replace(stop, stretch=0) for stop in stops) for stops in plain().road)
    assert events.with_campfire(replace(plain(), regions=(), road=road)).meeting is None


@pytest.mark.parametrize(
    "meeting", [Meeting(id="gone"), Meeting(id="ferry", choice="gone"), Meeting(id="dice")]
)
def test_a_saved_event_that_the_game_no_longer_has_is_passed(meeting):
    after = arrive(at_event(plain(), "ferry").with_meeting(meeting))
    assert (after.leg, after.meeting, after.members) == (2, None, plain().members)


def test_a_save_that_names_nobody_is_refused():
    with pytest.raises(ValueError, match="does not fit"):
        at_event(plain(), "ferry").with_meeting(Meeting(id="ferry", changes=(Change(Kind.MERIT, 1, 9),)))


def test_the_sensible_policy_takes_a_good_gamble_and_leaves_a_bad_one():
    assert sensible_choice(at_event(plain(), "eyrie")).meeting.choice != "climb"
    assert (
        sensible_choice(at_event(with_traits(plain(), "head_for_heights"), "eyrie")).meeting.choice == "climb"
    )
