"""Traits, scars, deeds and names."""

import pytest
from msgspec.structs import replace

from game.campaign.expedition.party import volunteers
from game.campaign.party.battle_tally import BattleTally, party_after
from game.campaign.party.members import promotions_offered, unit_of
from game.campaign.party.people import renamed, tidy_name, traits_of, why_not_named, with_scar
from game.campaign.party.state import Cause, Death, Deed, DeedKind, Member
from game.campaign.story import volunteers as story_volunteers
from game.content.traits import TraitKind
from game.rules.model.events import BattleEnded, Died
from game.terms import Role, RulesName
from tests.campaign.expedition.stages import advanced, begun, changed
from tests.campaign.storied import storied
from tests.campaign.story import tales
from tests.forcing import HIT, MISS, order, squad_on

PAIR = (Member("S", Role.SHOOTER), Member("A", Role.FIGHTER))


def counted(referee):
    tally = BattleTally(
        referee.start.units, [*referee.events, BattleEnded("player")], board=referee.start.board
    )
    return party_after(advanced(begun(members=PAIR), 1), tally, 0).members


@pytest.mark.parametrize("rules", RulesName)
def test_everyone_has_one_or_two_traits_and_a_face_that_nobody_has_had(rules):
    seen = set()
    for seed in range(8):
        state = storied(rules, seed)
        people = [*state.members, *volunteers(state)]
        assert len({each.appearance for each in people}) == len(people)
        for member in people:
            own = [each for each in traits_of(state, member) if each.kind is TraitKind.PERSONAL]
            groups = [each.group for each in traits_of(state, member) if each.group]
            assert len(own) in (1, 2)
            assert len(groups) == len(set(groups))
            seen |= {each.id for each in own}
    assert len(seen) >= 12


def test_whoever_is_got_up_is_scarred_and_the_helper_is_remembered():
    referee = squad_on("0S 0A 0 0T", {"A": {"health": 2}}, [HIT, MISS, 1])
    referee.end_turn()
    order(referee, "T", "shoot", target="A")
    referee.end_turn()
    order(referee, "S", "revive", target="A")
    helper, helped = counted(referee)
    [scar] = traits_of(begun(), helped)
    assert (helper.traits, helper.deeds) == ((), (Deed(DeedKind.RESCUED, 0, "A"),))
    assert (scar.kind, scar.from_falls, helped.deeds) == (
        "scar",
        False,
        (Deed(DeedKind.SCARRED, 0, scar.id),),
    )


def test_a_fall_is_measured_for_whoever_caused_it_and_for_the_cairn():
    referee = squad_on("0S 3A 3T 0 0U", {"A": {"type": "sabreur"}}, [1])
    order(referee, "A", "shove", target="T")
    title = referee.start.units["T"].profile.title
    assert counted(referee)[1].deeds == (Deed(DeedKind.THREW, 0, title, 3),)

    referee = squad_on("0S 0 3A 3T", {"A": {"health": 1}, "T": {"type": "sabreur"}}, [1])
    referee.end_turn()
    order(referee, "T", "shove", target="A")
    assert traits_of(begun(), counted(referee)[1])[0].from_falls
    referee.events.append(Died("A"))
    assert counted(referee)[1].death == Death(0, 1, "Sabreur", Cause.FALL, 3, unaided=True)


def test_scars_show_and_run_out_without_repeating():
    state = advanced(begun(), 1)
    member = state.members[0]
    for _ in range(10):
        member = with_scar(state, member, 0)
    face = unit_of(state, member).profile.appearance
    assert len(member.traits) == len(set(member.traits)) == len(state.members[0].traits) + len(member.deeds)
    assert (face.scar, face.feature, face.hair) == ("eye", "eyepatch", state.members[0].appearance.hair)


@pytest.mark.parametrize(("typed", "refusal"), [
    ("  Åsa   Þórs ", None), ("李小龍", None), ("{name}%s", None), ("SABIN", None),
    ("", "at least one"), (" \u200d. ", "at least one"), ("x" * 19, "at most 18"),
    ("emrys", "already"), ("\uff25mrys\u200d", "already"),
    ("Oswin", "under a cairn"), ("vane", "Someone else"),
])  # fmt: skip
def test_a_name_is_anything_legible_that_is_nobody_elses(typed, refusal):
    state = storied()
    reason = why_not_named(state, state.members[0], tidy_name(typed), reserved=["Vane"])
    assert refusal in reason if refusal else reason is None


def test_a_new_name_changes_the_history_and_nothing_else():
    state = changed(storied(), 0, merit=11)
    for name in ("Zed", "Zoë", "Ясень"):
        after = renamed(state, state.members[0].name, name)
        assert after.members[0] == replace(state.members[0], name=name, typed=True)
        assert after.members[2].deeds[0].whom == name
        assert promotions_offered(after, after.members[0]) == promotions_offered(state, state.members[0])


def test_a_volunteer_who_was_given_the_name_of_a_later_arrival_makes_way(tmp_path):
    tales.tale(tmp_path, tales.zone(), tales.unit("Yara", 5, 5, role="caster"))
    campaign = tales.after(tales.begun(tmp_path), Died("Bram"))
    volunteer = story_volunteers.volunteers(campaign)[0]
    campaign = renamed(story_volunteers.hire(campaign, volunteer).after, volunteer.name, "yara")
    party = tales.after(campaign).party
    assert [(each.name, each.role, each.unscripted) for each in party[1:]] == [
        ("yara Ash", volunteer.role, True),
        ("Yara", Role.CASTER, False),
    ]
    assert party[1].traits == volunteer.traits != ()
