"""How much Dungeon's content holds, and that no two things in it are the same."""

import pytest
from msgspec.structs import asdict

from game.content import effects as do
from game.content.abilities import FIXED_RULES, Roll
from game.content.packs import built_in
from game.terms import RulesName, Side
from tests.content.test_roster import types

DUNGEON = built_in(RulesName.DUNGEON)
WARRIORS, MONSTERS = types(DUNGEON, Side.PLAYER), types(DUNGEON, Side.ENEMY)
PROMOTED = [*WARRIORS, *DUNGEON.promotions.values()]
PRESENTATION = {
    *("id", "title", "hint", "icon", "look", "sound", "log", "animation", "missile", "burst", "tint", "pose"),
    *("refusal", "worth", "price"),
}


def abilities_of(profiles):
    return [DUNGEON.abilities[name] for name in {name for each in profiles for name in each.abilities}]


def test_there_are_twenty_items_that_do_something_and_a_chest_holds_each():
    found = {name for prop in DUNGEON.props.values() for name in prop.loot}
    assert found == set(DUNGEON.items) - set(DUNGEON.starting_items)
    items = [DUNGEON.items[name] for name in found]
    useful = [
        it for it in items if it.abilities or it.modifiers or it.spare_for or it.initiative or it.move > 0
    ]
    assert len(useful) >= 20


def test_there_are_twelve_events():
    assert sum(bool(event.weight and event.hint) for event in DUNGEON.events.values()) >= 12


def test_there_are_sixteen_monsters_and_three_bosses_that_use_levels():
    bosses = [each for each in MONSTERS if each.boss]
    assert len(MONSTERS) - len(bosses) >= 16
    assert len(bosses) == 3
    for boss in bosses:
        effects = [effect for ability in abilities_of([boss]) for effect in ability.effects]
        assert any(getattr(each, "tiles", 0) > 1 or getattr(each, "per_descent", 0) for each in effects)


@pytest.mark.parametrize("profile", WARRIORS, ids=lambda profile: profile.type)
def test_a_warrior_has_two_active_abilities(profile):
    assert len(set(profile.abilities) - {*FIXED_RULES[RulesName.DUNGEON], "shove"}) >= 2


def test_the_mage_has_six_spells_that_spend_power():
    mage = DUNGEON.units["hedge_mage"][Side.PLAYER]
    assert sum(bool(each.power) for each in abilities_of([mage])) >= 6


def test_no_two_items_or_abilities_work_alike():
    holders = [*PROMOTED, *MONSTERS, *DUNGEON.traits.values(), *DUNGEON.items.values()]
    things = [each for each in abilities_of(holders) if each.effects]
    things += [DUNGEON.abilities[event.ability] for event in DUNGEON.events.values()]
    things += DUNGEON.items.values()
    workings = {}
    for each in things:
        working = repr({key: value for key, value in asdict(each).items() if key not in PRESENTATION})
        assert workings.setdefault(working, each.id) == each.id


def test_no_two_figures_play_alike():
    kinds = {(each.role, frozenset(each.abilities), each.traits, each.armour) for each in WARRIORS + MONSTERS}
    assert len(kinds) == len(WARRIORS + MONSTERS)


def listed(trait):
    return {name for modifier in DUNGEON.all_traits[trait].modifiers for name in modifier.abilities}


def missiles(profiles):
    return {"shoot"} | {it.id for it in abilities_of(profiles) if it.roll is Roll.ATTACK and it.range > 1}


def test_what_speaks_of_missiles_or_spells_lists_them_all():
    assert listed("bare_ribs") == listed("falcon_arrows") == missiles(PROMOTED)
    assert listed("shadow_cloak") == missiles(MONSTERS)
    assert listed("rowan_wand") == {it.id for it in abilities_of(PROMOTED) if it.power} - {"levitate"}
    assert listed("warding_charm") == {
        it.id for it in abilities_of(MONSTERS) if it.power and it.has(do.Damage)
    }


def test_no_spell_rolls_to_hit_with_height():
    assert [each.id for each in DUNGEON.abilities.values() if each.power and each.roll is Roll.ATTACK] == []
