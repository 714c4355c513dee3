from string import Formatter

import pytest
from msgspec.structs import replace

from game.campaign.epilogue import phrases
from game.campaign.epilogue.fates import how_fell
from game.campaign.epilogue.of_campaign import campaign_epilogue
from game.campaign.epilogue.of_expedition import expedition_epilogue
from game.campaign.expedition.meeting import Meeting
from game.campaign.expedition.travel import abandon
from game.campaign.party.people import renamed
from game.campaign.party.state import Cause, Death, Deed, DeedKind, Ending
from game.rules.model.events import Died
from tests.campaign.expedition.stages import begun, changed
from tests.campaign.storied import battle_legs, storied
from tests.campaign.story import tales


def told(state):
    return " ".join(chapter.text for chapter in expedition_epilogue(state))


def test_it_tells_what_happened_in_order_and_where():
    state = storied(ending=Ending.WON)
    hero, _, friend, last, *_ = (each.name for each in state.members)
    places = [state.title_of(leg) for leg in battle_legs(state)]
    scar = state.ruleset.content.traits[state.members[0].traits[-1]]
    rest = told(state)
    for words in (
        hero, places[0], f"{hero} sent a Deadeye over a drop of 3 levels", places[1], friend,
        scar.story_text.format(name=hero), places[2], f"{friend} was thrown down 2 levels by a Deadeye",
        f"{hero}, who owed a life to {friend}", "Tuck", places[3], places[-1],
        f"{last} was struck down by the Cairn King", "the Cairn King", f"{friend} and {last}",
    ):  # fmt: skip
        assert words in rest
        rest = rest.partition(words)[2]
    assert len([chapter for chapter in expedition_epilogue(state) if chapter.heading]) == 3


def test_the_same_deeds_are_told_in_other_words_on_another_run():
    state = storied(ending=Ending.WON)
    assert len({told(replace(state, seed=seed)) for seed in range(10)}) == 10


def test_it_stays_short_however_much_happened():
    state = storied(ending=Ending.WON)
    rescues = [Deed(DeedKind.RESCUED, leg, state.members[4].name) for leg in battle_legs(state)]
    assert len(told(changed(state, 1, deeds=tuple(rescues * 5))).split()) < len(told(state).split()) + 100


def test_nobody_is_said_to_be_saved_in_the_battle_that_killed_them():
    state = storied(ending=Ending.WON)
    lost = state.fallen[-1]
    assert told(changed(state, 1, deeds=(Deed(DeedKind.RESCUED, lost.death.leg, lost.name),))) == told(state)


def test_a_party_that_never_left_has_only_an_opening():
    assert len(expedition_epilogue(abandon(begun()))) == 1


def test_a_campaign_has_a_tale_too(tmp_path):
    campaign = tales.after(tales.after(tales.begun(tales.tale(tmp_path))), Died("Bram"))
    opening, battles, closing = (chapter.text for chapter in campaign_epilogue(campaign))
    assert "Wren and Bram" in opening
    assert battles.index("The Ford") < battles.index("The Tor") < battles.index("Bram")
    assert "Bram" in closing


@pytest.mark.parametrize("killer", ["", "Ogre"])
def test_each_cause_of_death_has_its_own_sentence(killer):
    said = {how_fell("Una", Death(0, 1, killer, cause)) for cause in Cause}
    assert len(said) == len(Cause)
    assert all(each.startswith("Una ") and " a Ogre" not in each for each in said)


def test_ways_of_saying_one_thing_take_the_same_placeholders():
    groups = [*(each for each in vars(phrases).values() if isinstance(each, tuple)), *phrases.FOUGHT.values()]
    for ways in groups:
        assert len({frozenset(name for _, name, *_ in Formatter().parse(way) if name) for way in ways}) == 1


def met(state, leg, **meeting):
    history = list(state.history)
    history[leg] = replace(history[leg], meeting=Meeting(over=True, **meeting))
    return replace(state, history=tuple(history))


def test_choices_are_told_as_they_went_and_a_sequel_never_without_its_beginning():
    state = met(storied(ending=Ending.WON), 0, id="bees", choice="climb", who=1, failed=True)
    state = met(state, 1, id="no_longer_in_the_game", choice="any")
    assert "Zed fell out of a tree" in told(renamed(state, state.members[1].name, "Zed"))
    for leg in range(2, 12):
        state = met(state, leg, id="wedding", choice="dance")
    state = met(met(state, 4, id="ferry", choice="take"), 12, id="ferryman_again", choice="repay")
    for seed in range(5):
        tale = told(replace(state, seed=seed))
        assert tale.index("stole a ferryman's boat") < tale.index("met the ferryman again")
        assert tale.count("wedding") <= 4


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_whatever_leads_to_a_sequel_has_a_sentence(rules):
    events = begun(rules).ruleset.content.road_events
    leads = [lead.split(".") for event in events.values() for lead in event.after]
    assert [lead for lead in leads if not events[lead[0]].choices[lead[1]].story_text] == []
