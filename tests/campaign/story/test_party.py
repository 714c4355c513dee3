"""What a party carries from map to map, and who stands where."""

import pytest
from msgspec.structs import replace

from game.battle.deployment import Deployment
from game.battle.session import Session
from game.campaign.party.camp import promote
from game.campaign.party.members import promotions_offered, unit_of
from game.campaign.party.state import Death
from game.campaign.story.progress import conclude
from game.rules.model.events import Died, Found, Handed, Hurt, Left, StatusSet
from game.rules.ruleset import options_of
from game.saves.format import Game, decode, encode
from game.terms import Side
from tests.campaign.policy import fought
from tests.campaign.story.tales import (
    FOE,
    after,
    begun,
    camped,
    changed,
    marched,
    member,
    tale,
    trigger,
    unit,
    write_map,
    zone,
)


def second(folder, *things, events=(), **properties):
    """Return the campaign at its camp before the second map."""
    return after(begun(tale(folder, *things, **properties)), *events)


def players(campaign):
    return {each.name: each for each in marched(campaign)[1].record().start.of_side(Side.PLAYER)}


def test_the_survivors_deploy_as_they_are_and_the_maps_own_units_join(tmp_path):
    campaign = second(tmp_path, zone(), unit("Odo", 5, 5, role="caster"), events=[Hurt("Bram", 7)])
    campaign = changed(campaign, "Wren", merit=2, promotions=("mountaineer",))
    wren, bram, odo = players(campaign).values()
    assert (wren.type, wren.profile.promotions, wren.health) == ("slinger", {"mountaineer"}, 7)
    assert wren.profile.appearance == member(campaign, "Wren").appearance is not None
    assert (bram.health, bram.profile.health, odo.tile) == (13, 20, (5, 5))
    assert max(*wren.tile, *bram.tile) < 3
    assert [each.name for each in after(campaign).party] == ["Wren", "Bram", "Odo"]


@pytest.mark.parametrize("name", ["Bram", "BRAM"])
def test_a_unit_with_a_members_name_is_that_member(tmp_path, name):
    campaign = second(tmp_path, zone(), unit(name, 5, 5, role="scout", health=3), events=[Hurt("Bram", 7)])
    units = players(campaign)
    assert list(units) == ["Wren", "Bram"]
    assert (units["Bram"].tile, units["Bram"].role, units["Bram"].health) == ((5, 5), "fighter", 13)


def test_a_member_whom_a_trigger_brings_on_arrives_then_and_as_they_are(tmp_path):
    wave = trigger(when="round", round=2, show="later")
    campaign = second(tmp_path, zone(), wave, later=[unit("Bram", 5, 5)], events=[Hurt("Bram", 7)])
    _, session = marched(campaign)
    assert [each.name for each in session.view(Side.PLAYER).own] == ["Wren"]
    session.end_turn()
    session.end_turn()
    assert session.view(Side.PLAYER).units["Bram"].health == 13


def test_nameless_units_and_enemies_are_never_taken_for_members(tmp_path):
    tale(tmp_path, zone(), unit("", 5, 5), unit("Wren", 9, 5, side="enemy"))
    write_map(tmp_path, "one.tmx", unit("", 0, 0), unit("Wren", 1, 0), FOE, next="deep/two")
    campaign = after(begun(tmp_path))
    assert list(players(campaign)) == ["Fighter", "Wren", "Fighter 2"]
    assert [each.name for each in after(campaign, Died("Wren 2")).party] == ["Fighter", "Wren", "Fighter 2"]


def test_one_who_is_named_after_their_own_type_is_the_same_person_on_each_map(tmp_path):
    tale(tmp_path, zone(), unit("Slinger", 5, 5, unit_type="slinger"))
    write_map(tmp_path, "one.tmx", unit("Slinger", 0, 0, unit_type="slinger"), FOE, next="deep/two")
    assert list(players(after(begun(tmp_path)))) == ["Slinger"]


def test_the_dead_stay_away_unless_they_are_to_be_escorted(tmp_path):
    assert list(players(second(tmp_path, zone(), unit("Bram", 5, 5), events=[Died("Bram")]))) == ["Wren"]
    campaign = second(tmp_path, zone(), unit("Bram", 5, 5, target="true"), events=[Died("Bram")])
    assert players(campaign)["Bram"].target
    assert member(after(campaign), "Bram") == member(campaign, "Bram")


def test_the_living_take_the_places_of_the_dead_on_a_map_that_would_have_nobody(tmp_path):
    units = players(second(tmp_path, unit("Bram", 5, 5), events=[Died("Bram")]))
    assert {name: each.tile for name, each in units.items()} == {"Wren": (5, 5)}


def test_a_party_that_outgrows_the_zone_starts_beside_it(tmp_path):
    tiles = [each.tile for each in players(second(tmp_path, zone(1, 1))).values()]
    assert tiles == [(0, 0), (0, 1)]


def test_with_no_zone_the_party_waits_and_is_not_lost(tmp_path):
    campaign = second(tmp_path, unit("Odo", 5, 5), unit("Wren", 4, 5), events=[Hurt("Bram", 7)])
    assert list(players(campaign)) == ["Odo", "Wren"]
    later = after(campaign)
    assert [(each.name, each.battles) for each in later.party] == [("Wren", 2), ("Bram", 1), ("Odo", 1)]
    assert member(later, "Bram").wounds == 7


def test_those_to_escort_and_those_that_leave_do_not_join(tmp_path):
    cast = unit("Mule", 5, 5, target="true"), unit("Guide", 4, 5), unit("Bram", 3, 5, target="true")
    later = after(second(tmp_path, zone(), *cast), Left("Guide"), Left("Wren"))
    assert [each.name for each in later.party] == ["Wren", "Bram"]


def test_only_those_in_the_zone_can_be_placed_and_only_in_it(tmp_path):
    campaign = second(tmp_path, zone(), unit("Odo", 5, 5), unit("Lurker", 2, 2, side="enemy"))
    deployment = Deployment(marched(campaign)[1].board)
    assert list(deployment.places) == ["Wren", "Bram"]
    assert deployment.zone == {(x, y) for x in range(3) for y in range(3)} - {(2, 2)}


def test_what_is_found_or_handed_over_is_kept_and_what_is_used_is_gone(tmp_path):
    finds = [Found("Bram", 30, item) for item in ("oil_flask", "quicksilver", "giants_brew", "runed_blade")]
    events = *finds, Found("Bram", 0, "smelling_salts"), Handed("Bram", "runed_blade", "Wren")
    campaign = second(tmp_path, rules="dungeon", next="two.tmx")
    later = after(campaign, *events, StatusSet("Bram", "giants_brew", on=False))
    assert [each.items for each in later.party] == [("rope", "runed_blade"), ("oil_flask", "quicksilver")]
    assert (later.stash, later.supplies - campaign.supplies) == (("smelling_salts",), 8)
    assert "throw_oil" in players(later)["Bram"].abilities
    bereft = after(later, Died("Wren"))
    assert (bereft.stash, member(bereft, "Bram").items[-1]) == (("smelling_salts", "runed_blade"), "rope")


def test_a_party_goes_underground_and_comes_back_the_same(tmp_path):
    tale(tmp_path, rules="dungeon", next="../three.tmx")
    write_map(tmp_path, "three.tmx", zone(), FOE)
    above = changed(
        after(begun(tmp_path)), "Wren", merit=6, promotions=("plunging_shot", "lookout"), wounds=4
    )
    assert unit_of(above, member(above, "Wren")).profile.health == 8
    below = camped(above)
    wren = unit_of(below, member(below, "Wren"))
    assert (wren.type, wren.profile.promotions) == ("archer", {"plunging_shot"})
    assert wren.health == pytest.approx(wren.profile.health / 2, abs=0.5)
    below = promote(
        below, member(below, "Wren"), next(iter(promotions_offered(below, member(below, "Wren"))))
    )
    below = changed(below, "Wren", items=("rope", "oil_flask"))
    back = camped(after(below))
    wren = players(back)["Wren"]
    assert (wren.type, wren.profile.promotions, wren.health) == ("slinger", {"plunging_shot", "lookout"}, 4)
    assert member(back, "Wren").items == ("rope", "oil_flask")
    assert not promotions_offered(back, member(back, "Wren"))


def test_with_nobody_alive_a_new_force_takes_up_the_story(tmp_path):
    campaign = second(tmp_path)
    fallen = [replace(each, death=Death(0, 1, "")) for each in campaign.members]
    campaign = replace(campaign, members=(fallen[0], replace(fallen[1], name="Maren")))
    assert list(players(campaign)) == ["Alder", "Oswin", "Tilda", "Corin"]
    assert len(after(campaign).party) == 4


def test_a_trigger_follows_its_unit_when_the_party_changes_its_name(tmp_path):
    greeting = trigger(when="seen", unit="BRAM", say="There he is.")
    _, session = marched(second(tmp_path, zone(), unit("BRAM", 5, 5), greeting))
    assert [line.text for line in session.view(Side.PLAYER).dialogue] == ["There he is."]


def test_triggers_follow_a_member_however_the_name_is_spelt_and_the_dead_do_not_speak(tmp_path):
    talk = trigger(when="enter", unit="WREN", say="WREN: Look up.\nBram: Why?\nA stone falls.")
    cast = unit("WREN", 1, 1), unit("Bram", 5, 5)
    mourning = trigger(when="death", unit="Bram", end="enemy")
    campaign, session = marched(second(tmp_path, zone(), *cast, talk, mourning, events=[Died("Bram")]))
    session = Session.resume(decode(tmp_path, encode(Game(session.record(), campaign=campaign))).battle)
    view = session.view(Side.PLAYER)
    moves = options_of(session.rules, view, view.units["Wren"])
    session.do(next(each for each in moves if each.action == "move" and each.tile == (0, 0)))
    said = [(each.speaker, each.text) for each in session.view(Side.PLAYER).dialogue]
    assert said == [("Wren", "Look up."), ("", "A stone falls.")]


def test_a_member_who_leaves_with_a_layer_stays_in_the_party(tmp_path):
    parting = trigger(when="round", round=2, hide="later")
    campaign, session = marched(
        second(tmp_path, zone(), parting, later=[unit("bram", 5, 5), unit("Guide", 4, 5)])
    )
    session.end_turn()
    session.end_turn()
    assert [each.name for each in session.view(Side.PLAYER).own] == ["Wren"]
    assert [each.name for each in conclude(campaign, fought(session).record()).party] == ["Wren", "Bram"]
