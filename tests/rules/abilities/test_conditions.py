"""Conditions, and the keys and effects that turn on where two units stand."""

import pytest

from game.content.abilities import Condition
from game.rules.abilities.conditions import holds_at
from game.rules.vision import unit_sight
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import MISS, option_for, order, squad_on
from tests.rules.abilities.arena import Arena, yard

HURT = 'effects = [{ do = "damage", amount = 3 }]'

# The columns at which an ability that requires the condition may be aimed.
REQUIRES = {
    "above":             ("0 1S 1 2T",                  [0]),
    "below":             ("0 1S 1 2T",                  [3]),
    "not_below":         ("0 1S 1 2T",                  [0, 1, 2]),
    "other_on_ladder":   ("0S 0# 0^ 0f 0T",             [1]),
    "other_empty":       ("0S 0 0o 0T",                 [1, 2]),
    "other_bare":        ("0S 0 0/ 0- 0o 0t 0~ 0s 0T",  [0, 1, 7, 8]),
    "other_off_ways":    ("2S 2 0# 0 0f 2 1^ 1T",       [0, 3, 7]),
    "other_off_ladders": ("2S 2 0# 0 0f 2 1^ 1T",       [0, 3, 6, 7]),
}  # fmt: skip


@pytest.mark.parametrize(("condition", "drawing", "columns"), [(key, *it) for key, it in REQUIRES.items()])
def test_where_a_condition_holds(condition, drawing, columns):
    arena = yard(drawing, f'target = "tile"\nrange = 9\nrequires = "{condition}"\n{HURT}')
    view = arena.referee.state.truth()
    tiles = [(x, 0) for x in range(arena.board.columns)]
    assert [
        x for x, y in tiles if holds_at(arena.rules, view, Condition(condition), arena["S"], (x, y))
    ] == columns
    assert arena.aims() == [
        (x, 0) for x in columns if (x, 0) in unit_sight(arena.rules, arena.board, arena["S"])
    ]


@pytest.mark.parametrize(("affects", "hurt"), [("all", "SATU"), ("friends", "SA"), ("enemies", "TU")])
def test_whom_an_area_affects(affects, hurt):
    arena = yard("0A 0S 0T\n0g 0 0U", f'target = "self"\narea = 1\naffects = "{affects}"\n{HURT}')
    arena.do()
    assert arena.damage() == dict.fromkeys(hurt, 3)
    assert [prop.health for prop in arena.referee.state.props.values()] == [4 if affects == "friends" else 1]


@pytest.mark.parametrize(("attack", "revealed"), [("true", True), ("false", False)])
def test_an_ability_that_harms_nobody_reveals_its_user_if_it_is_called_an_attack(attack, revealed):
    arena = yard(
        "0S 0 0T", f'target = "tile"\nattack = {attack}\neffects = [{{ do = "place", prop = "mark" }}]'
    )
    arena.do((1, 0))
    assert ("revealed" in arena["S"].statuses) is revealed


@under_both_rules
@pytest.mark.parametrize(("given_to", "who"), [("everyone", "SAT"), ("melee", "A"), ("ranged", "ST")])
def test_a_common_ability_belongs_to_units_by_their_weapons(rules, given_to, who):
    arena = Arena(
        "0S 0A 0 0T", f'given_to = "{given_to}"\n{HURT}', rules=rules, users="", A={"role": "fighter"}
    )
    assert "".join(name for name in "SAT" if "it" in arena[name].abilities) == who


@pytest.mark.parametrize(("drawing", "shown"), [("0S 0T", True), ("0S 0 0T", False)])
def test_a_common_ability_has_a_button_only_while_it_has_a_use(drawing, shown):
    arena = Arena(drawing, f'given_to = "everyone"\n{HURT}', users="")
    buttons = arena.rules.buttons(arena.referee.state.view("player"), arena["S"])
    assert ("it" in [button.action for button in buttons]) is shown


@pytest.mark.parametrize(
    ("drawing", "damage"), [("2S 1/ 0/ 0T", 5), ("2S 1/ 1 1T", 3), ("0S 0 0 0T", 1), ("0S 0/ 1 0T", 3)]
)
def test_a_blow_gains_by_each_level_from_where_the_turn_began_or_from_where_it_is_struck(drawing, damage):
    arena = Arena(drawing, 'effects = [{ do = "damage", amount = 1, per_descent = 2 }]')
    arena.do((2, 0), action="move")
    arena.do("T")
    assert arena.damage() == {"T": damage}


def test_a_descent_is_forgotten_by_the_next_turn():
    arena = Arena("2S 1/ 0/ 0T", 'effects = [{ do = "damage", amount = 1, per_descent = 2 }]')
    arena.do((2, 0), action="move")
    arena.next_round()
    arena.do("T")
    assert arena.damage() == {"T": 1}


STEPS_BACK = {
    "its full distance":   ("0 0 0 0S 0T",   1),
    "up a ramp":           ("1 1 0/ 0S 0T",  1),
    "not up a ledge":      ("1 1 0^ 0S 0T",  2),
    "nor off a cliff":     ("0 0 1 1S 1T",   2),
    "nor through a unit":  ("0 0 0A 0S 0T",  3),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "column"), STEPS_BACK.values(), ids=list(STEPS_BACK))
def test_a_step_back_goes_only_where_a_walk_is_easy_and_hurts_nobody(drawing, column):
    arena = Arena(drawing, 'effects = [{ do = "step_back", tiles = 2 }]')
    arena.do("T")
    assert (arena["S"].tile[0], arena.damage()) == (column, {})


@pytest.mark.parametrize("given", [{"rules": "dungeon"}, {"S": {"move": 0}}], ids=["pinned", "held fast"])
def test_one_who_cannot_walk_cannot_step_back(given):
    arena = Arena("0 0S 0T", 'effects = [{ do = "step_back" }]', **given)
    arena.do("T")
    assert arena["S"].tile == (1, 0)


def test_a_drag_brings_an_enemy_off_the_level_above():
    arena = Arena("0 0 0S 1T", 'effects = [{ do = "step_back", tiles = 2 }, { do = "pull", tiles = 2 }]')
    arena.do("T")
    assert (arena["S"].tile, arena["T"].tile, arena.damage()) == ((0, 0), (2, 0), {"T": 2})


TENDER = '[RULES.statuses.tender]\nstance = true\nmodifiers = [{ to = "be_hurt", by = 2 }]'
TENDERISE = '{ do = "status", status = "tender" }'


@pytest.mark.parametrize(("between", "damage"), [("", 5), ('{ do = "push" },', 3)])
def test_the_forecast_follows_a_status_from_one_effect_to_the_next(between, damage):
    arena = Arena("0S 0T 0", f'effects = [{TENDERISE}, {between} {{ do = "damage", amount = 3 }}]', TENDER)
    foreseen = arena.forecast("T").prospects["T"].expected
    arena.do("T")
    assert arena.damage()["T"] == foreseen == damage


def test_armour_is_no_help_against_a_blast():
    plated = (
        '[RULES.units.knight]\ntraits = "mail"\n[RULES.traits.mail]\nmodifiers = { to = "be_hurt", by = -2 }'
    )
    arena = yard(
        "0S 0 0k 0T 0", f'target = "tile"\nrange = 3\narea = 1\n{HURT}', plated, T={"type": "knight"}
    )
    arena.do((3, 0))
    assert arena.damage() == {"T": 1 + 4}


# The pavisier steps west from column 3 to 2, and so faces that way.
PAVISE = {
    "from the front": ("0S 0 0 0T 0 \n 0 0 0 0 0",   True),
    "at a slant":     ("0 0 0 0T 0 \n 0 0S 0 0 0",   True),
    "from below":     ("0S 0 1 1T 0 \n 0 0 0 0 0",   True),
    "from above":     ("1S 0 0 0T 0 \n 0 0 0 0 0",   False),
    "from the flank": ("0 0 0 0T 0 \n 0 0 0S 0 0",   False),
    "from behind":    ("0 0 0 0T 0S \n 0 0 0 0 0",   False),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "stopped"), PAVISE.values(), ids=list(PAVISE))
def test_a_pavise_stops_shots_from_the_front_unless_they_come_from_above(drawing, stopped):
    referee = squad_on(drawing, {"T": {"type": "pavisier"}})
    referee.end_turn()
    order(referee, "T", "move", (2, 0))
    referee.end_turn()
    assert (option_for(referee, "S", "shoot").modifiers.get("pavise", 0) < 0) is stopped


def test_a_pavise_faces_every_way_at_first_then_whoever_it_strikes_and_never_stops_a_blade():
    referee = squad_on("0S 0 0T 0A", {"T": {"type": "pavisier"}, "A": "fighter"}, [MISS])
    assert "pavise" in option_for(referee, "S", "shoot").modifiers
    referee.end_turn()
    order(referee, "T", "melee")
    referee.end_turn()
    assert (
        "pavise"
        not in option_for(referee, "S", "shoot").modifiers | option_for(referee, "A", "melee").modifiers
    )
