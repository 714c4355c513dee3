"""Range, area, rolls, and what an ability costs."""

import pytest

from game.rules.model.units import Meter
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import HIT, MISS, options_for
from tests.rules.abilities.arena import Arena

HURT = 'effects = [{ do = "damage", amount = 3 }]'

RANGES = {
    "a diagonal neighbour is within 1": ("0S 0\n0 0T", "", ["T"]),
    "two off is not":                   ("0S 0 0T", "", []),
    "a circle":                         ("0S 0 0T\n0 0V 0U", "range = 2", ["T", "V"]),
    "further from above":               ("2S 0 0 0T 0U", "range = 1\nrange_per_level = 1", ["T"]),
    "no shorter from below":            ("0S 0 1T", "range = 2\nrange_per_level = 1", ["T"]),
    "only what the user sees":          ("0S 3 0T\n0 0 0A", "range = 5", []),
    "friends, and itself":              ("0S 0A 0B 0T", 'target = "friend"', ["A", "S"]),
    "itself":                           ("0S 0A 0T", 'target = "self"', [(0, 0)]),
    "ground that it sees":              ("0S 0- . 3 0 0T", 'target = "tile"\nrange = 4',
                                         [(0, 0), (1, 0), (3, 0)]),
    "only from above":                  ("1T 1S 0U", 'requires = ["above"]', ["U"]),
}  # fmt: skip


@under_both_rules
@pytest.mark.parametrize(("drawing", "keys", "aims"), RANGES.values(), ids=list(RANGES))
def test_where_it_may_be_aimed(rules, drawing, keys, aims):
    assert Arena(drawing, f"{keys}\n{HURT}", rules=rules).aims() == aims


@under_both_rules
@pytest.mark.parametrize(("drawing", "damage"), [("2S 0T", 7), ("0S 0T", 3), ("0S 1T", 3)])
def test_damage_gains_for_each_level_above_and_ignores_armour(rules, drawing, damage):
    keys = 'effects = [{ do = "damage", amount = 3, per_level = 2 }]'
    arena = Arena(drawing, keys, rules=rules, T={"toughness": 2, "armour": 1})
    assert arena.forecast("T").prospects["T"].expected == damage
    arena.do("T")
    assert (arena.damage(), "revealed" in arena["S"].statuses) == ({"T": damage}, True)


def test_healing_stops_at_full_health():
    keys = 'target = "friend"\neffects = [{ do = "damage", amount = 3 }, { do = "heal", amount = 9 }]'
    arena = Arena("0S 0A 0T", keys)
    arena.do("A")
    assert arena.damage() == {}


@under_both_rules
def test_an_area_is_a_square_within_a_level_that_takes_both_sides_and_the_unseen(rules):
    arena = Arena(
        "1S 1 0A 1 1W\n1 1 1 1T 3X\n1 1 1 1 2U\n1 1 1 1V 1",
        f"range = 4\narea = 1\n{HURT}",
        rules=rules,
        S={"sight": 4 - (rules == "squad")},
        A={"sight": 0},
    )
    assert "U" not in arena.forecast("T").prospects
    arena.do("T")
    assert arena.damage() == {"T": 3, "A": 3, "W": 3, "U": 3}


def test_an_area_pushes_away_from_its_centre_the_outermost_first():
    keys = 'target = "tile"\nrange = 9\narea = 2\neffects = [{ do = "push" }]'
    arena = Arena("0S 0 0 0A 0T 0U 0V 0", keys)
    arena.do((4, 0))
    assert ([arena[name].tile[0] for name in "ATUV"], arena.damage()) == ([2, 4, 6, 7], {})


def test_an_area_rolls_for_each_unit_and_its_odds_are_the_targets():
    arena = Arena("1S 0 0- 0T 0U", f'range = 9\narea = 1\nroll = "attack"\n{HURT}')
    assert arena.option("T").modifiers == {"aim": 65, "height": 10, "cover": -20}
    arena.do("T", dice=[MISS, HIT])
    assert arena.damage() == {"U": 3}


def test_a_miss_does_none_of_it():
    arena = Arena("0S 0T 0", 'roll = "attack"\neffects = [{ do = "damage", amount = 3 }, { do = "push" }]')
    arena.do("T", dice=[MISS])
    assert (arena.damage(), arena["T"].tile) == ({}, (1, 0))


def test_in_dungeon_a_roll_from_afar_is_a_missiles_which_a_pin_stops():
    keys = f'range = 5\nroll = "attack"\n{HURT}'
    option = Arena("1S 0 0T", keys, rules="dungeon", S={"shoots_on": 5}).option("T")
    assert (option.modifiers, option.chance) == ({"height": 1}, 0.5)
    assert Arena("0S 0T", keys, rules="dungeon").aims() == []
    assert Arena("0S 0T", f'roll = "attack"\n{HURT}', rules="dungeon").aims() == ["T"]


def rounds_offered(keys, rules):
    arena, found = Arena("0S 0T", f"{keys}\n{HURT}", rules=rules), []
    for _ in range(6):
        while arena.option("T"):
            found.append(arena.referee.state.round)
            arena.do("T")
        arena.next_round()
    return found


LIMITS = {
    "none":          ("", [1, 2, 3, 4, 5, 6]),
    "cooldown 1":    ("cooldown = 1", [1, 2, 3, 4, 5, 6]),
    "cooldown 2":    ("cooldown = 2", [1, 3, 5]),
    "charges":       ("charges = 2", [1, 2]),
    "both":          ("charges = 2\ncooldown = 3", [1, 4]),
    "free, cooling": ("ends_turn = false\ncooldown = 2", [1, 3, 5]),
}  # fmt: skip


@under_both_rules
@pytest.mark.parametrize(("keys", "rounds"), LIMITS.values(), ids=list(LIMITS))
def test_cooldowns_and_charges(rules, keys, rounds):
    assert rounds_offered(keys, rules) == rounds


@pytest.mark.parametrize(("rules", "rounds"), [("squad", [1, 1, 2]), ("dungeon", [1, 2, 3])])
def test_one_that_does_not_end_the_turn_costs_an_action_or_is_offered_once_a_phase(rules, rounds):
    assert rounds_offered("ends_turn = false\ncharges = 3", rules) == rounds
    arena = Arena("0S 0T", f"ends_turn = false\n{HURT}", rules=rules)
    before = arena["S"].left(Meter.SQUARES)
    arena.do("T")
    assert options_for(arena.referee, "S", "melee")
    assert (arena["S"].left(Meter.ACTIONS), arena["S"].left(Meter.SQUARES)) == (1, before)


def test_two_cannot_give_each_other_actions_for_ever():
    keys = 'target = "friend"\nends_turn = false\neffects = [{ do = "action" }]'
    arena, given = Arena("0S 0A 0 0T", keys, users="SA"), 0
    while options := [option for name in "SA" for option in options_for(arena.referee, name, "it")]:
        arena.referee.do(options[0])
        given += 1
    assert given == 2


def test_each_effect_finds_the_board_as_the_last_left_it():
    arena = Arena("2S 2T 0", 'effects = [{ do = "push" }, { do = "damage", amount = 1, per_level = 1 }]')
    assert arena.forecast("T").prospects["T"].expected == 7
    arena.do("T")
    assert arena.damage() == {"T": 7}


def test_an_area_that_kills_its_user_still_reaches_the_rest():
    arena = Arena("0A . 0S 0T", f'target = "self"\narea = 1\n{HURT}', S={"health": 1, "downs": False})
    arena.do()
    assert arena.damage() == {"T": 3}


def test_harm_and_healing_are_forecast_as_their_sum():
    keys = 'effects = [{ do = "damage", amount = 2 }, { do = "heal", amount = 5 }]'
    prospect = Arena("0S 0T", keys).forecast("T").prospects["T"]
    assert (prospect.least, prospect.most, prospect.expected) == (0, 0, 0)


def test_a_roll_that_cannot_pass_is_not_offered():
    clumsy = '[RULES.traits.clumsy]\nmodifiers = [{ to = "roll", by = -1 }]'
    for needs, aims in ((5, ["T"]), (6, [])):
        arena = Arena("0S 0T", f'roll = "die"\nneeds = {needs}\n{HURT}', clumsy, S={"traits": ("clumsy",)})
        assert arena.aims() == aims
