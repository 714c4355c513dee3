"""Road events share the table `events` with a crawl's, and have one-line faults like any other content."""

import pytest

from game.content.load.errors import ContentError
from game.content.packs import built_in
from game.terms import RulesName
from tests.packs import pack_of

EVENT = """
[both.events.kite]
text = "A kite is stuck."
[both.events.kite.choices.climb]
label = "Send {who} up"
who = { traits = "wary" }
text = "It is fetched."
effects = [{ do = "merit", amount = 1 }]
[both.events.kite.choices.leave]
label = "Walk on"
text = "It stays."
"""
STUCK, FETCHED, STAYS = 'text = "A kite is stuck."', 'text = "It is fetched."', 'text = "It stays."'
FAULTS = [
    ("kite.choices.", "kite.choises.", 'choises: there is no such key. Did you mean "choices"?'),
    ('"wary"', '"wery"', 'choices.climb.who.traits: "wery" is not among the traits. Did you mean "wary"?'),
    ('traits = "wary"', 'items = "rope"', 'choices.climb.who.items: "rope" is not among the items.'),
    ('"merit"', '"merrit"', 'choices.climb.effects[1].do: "merrit" is not one of'),
    ("{who}", "{whom}", 'choices.climb.label: "whom" is not filled in here. Did you mean "who"?'),
    ("Walk on", "Walk {who} on", 'choices.leave.label: nobody has the part "who" here.'),
    ("A kite", "{first}", 'text: nobody has the part "first" here.'),
    ("amount = 1", 'amount = 1, to = "second"', 'choices.climb.effects: nobody has the part "second" here.'),
    (STAYS, f"{STAYS}\nprice = 1", "choices: one must be open to any party"),
    (EVENT[EVENT.index("[both.events.kite.choices.leave") :], "", "choices: there must be from 2 to 4."),
    (FETCHED, f"{FETCHED}\nchance = 50", "choices.climb.failed_text: this key is missing."),
    (FETCHED, f'{FETCHED}\nfailed_text = "No."', "choices.climb.chance: this key is missing."),
    (FETCHED, f"{FETCHED}\nspends = true", 'choices.climb.spends: only a choice whose "who" lists items'),
    (STUCK, f"{STUCK}\nsecond = {{}}", "first: this key is missing."),
    (STUCK, f'{STUCK}\nfirst = {{ state = "returning" }}', "after: this key is missing."),
    (STUCK, f'{STUCK}\nafter = "ferry.tak"', 'after: "ferry.tak" is not an event and one of its choices.'),
    (STUCK, f'{STUCK}\npieces = "hutt"', 'pieces: "hutt" is not among the pieces. Did you mean "hut"?'),
]  # fmt: skip


@pytest.mark.parametrize(("old", "new", "fault"), FAULTS, ids=[fault[:40] for *_, fault in FAULTS])
def test_a_fault_names_its_place(old, new, fault):
    with pytest.raises(ContentError) as caught:
        pack_of(EVENT.replace(old, new))
    assert f"[both.events.kite] {fault}" in str(caught.value)


def test_each_ruleset_has_it_apart_from_the_crawls_events_in_any_letter_case():
    typed = (
        EVENT.replace("both", "Both")
        .replace("choices", "Choices")
        .replace("climb", "CLIMB")
        .replace("{who}", "{Who}")
    )
    for rules in RulesName:
        content = pack_of(typed).content[rules]
        assert content.road_events["kite"] == pack_of(EVENT).content[rules].road_events["kite"]
        assert content.events == built_in(rules).events


def test_a_definition_for_both_clashes_with_one_for_either():
    with pytest.raises(ContentError, match="also defined in"):
        pack_of("[both.statuses.damp]\n[squad.statuses.damp]")


@pytest.mark.parametrize("rules", RulesName)
def test_a_saved_battle_holds_none_of_the_road(rules):
    tables = built_in(rules).layers[0].tables
    assert ("traders" in tables, set(tables.get("events", ()))) == (False, set(built_in(rules).events))
