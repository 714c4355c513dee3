from string import Formatter

import pytest
from msgspec.structs import replace

from game.campaign.expedition.travel import abandon
from game.campaign.party.state import Cause, Death, Deed, DeedKind, Ending
from game.campaign.tale import phrases
from game.campaign.tale.fates import how_fell
from game.campaign.tale.of_campaign import campaign_tale
from game.campaign.tale.of_expedition import expedition_tale
from game.rules.model.events import Died
from tests.campaign.expedition.stages import begun, changed
from tests.campaign.storied import battle_legs, storied
from tests.campaign.story import tales


def told(state):
    return " ".join(chapter.text for chapter in expedition_tale(state))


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
    assert len([chapter for chapter in expedition_tale(state) if chapter.heading]) == 3


def test_the_same_deeds_are_told_in_other_words_on_another_run():
    state = storied(ending=Ending.WON)
    assert len({told(replace(state, seed=seed)) for seed in range(10)}) == 10


def test_it_stays_short_however_much_happened():
    state = storied(ending=Ending.WON)
    rescues = [Deed(DeedKind.RESCUED, leg, state.members[4].name) for leg in battle_legs(state)]
    assert len(told(changed(state, 1, deeds=tuple(rescues * 5))).split()) < len(told(state).split()) + 100


def test_a_party_that_never_left_has_only_an_opening():
    assert len(expedition_tale(abandon(begun()))) == 1


def test_a_campaign_has_a_tale_too(tmp_path):
    campaign = tales.after(tales.after(tales.begun(tales.tale(tmp_path))), Died("Bram"))
    opening, battles, closing = (chapter.text for chapter in campaign_tale(campaign))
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
