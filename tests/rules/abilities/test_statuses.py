import pytest

from game.rules.vision import unit_sight
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import option_for, options_for, order
from tests.rules.abilities.arena import Arena


def giving(drawing, status, rounds=1, keys="range = 9", **given):
    effects = f'effects = [{{ do = "status", status = "odd", rounds = {rounds} }}]'
    return Arena(drawing, f"{keys}\n{effects}", f"[RULES.statuses.odd]\n{status}", **given)


@under_both_rules
@pytest.mark.parametrize("rounds", [1, 3])
@pytest.mark.parametrize(("user", "bearer"), [("S", "T"), ("T", "S"), ("S", "A"), ("S", "S"), ("T", "T")])
def test_it_lasts_through_so_many_of_its_bearers_turns_and_hurts_as_each_starts(rules, rounds, user, bearer):
    target = "enemy" if (user == "T") != (bearer == "T") else "friend"
    arena = giving(
        "0A 0S 0 0T", "damage = 2", rounds, f'range = 9\ntarget = "{target}"', rules=rules, users=user
    )
    if user == "T":
        arena.end_turn()
    arena.do(bearer, user)
    held = []
    for _ in range(10):
        arena.end_turn()
        if arena.referee.state.acting is arena[bearer].side:
            held.append("odd" in arena[bearer].statuses)
    assert held == [True] * rounds + [False] * (5 - rounds)
    assert arena.damage() == {bearer: 2 * rounds}


def test_it_is_gone_as_its_last_turn_ends():
    arena = giving("0S 0T", "")
    arena.do("T")
    arena.next_round()
    assert (arena["T"].statuses, arena["T"].timers) == (set(), {})


def test_given_again_it_neither_stacks_nor_is_cut_short():
    more = "[RULES.statuses.odd]\ndamage = 1"
    effects = '{ do = "status", status = "odd", rounds = 3 }, { do = "status", status = "odd", rounds = 1 }'
    arena = Arena("0S 0T", f"effects = [{effects}]", more)
    arena.do("T")
    for _ in range(5):
        arena.next_round()
    assert arena.damage() == {"T": 3}


@under_both_rules
@pytest.mark.parametrize(("change", "squares"), [(-2, 4), (1, 7), (-99, 0)])
def test_move(rules, change, squares):
    arena = giving("0S 0 0T" + " 0" * 20, f"move = {change}", rules=rules)
    arena.do("T")
    arena.end_turn()
    furthest = max((option.tile[0] - 2 for option in options_for(arena.referee, "T", "move")), default=0)
    assert furthest == squares * (2 if rules == "squad" else 1)


def test_in_dungeon_more_move_counts_in_the_phase_that_it_is_given():
    keys = 'target = "self"\nends_turn = false'
    arena = giving("0T . 0S" + " 0" * 20, "move = 2", keys=keys, rules="dungeon")
    arena.do()
    assert max(option.cost for option in options_for(arena.referee, "S", "move")) == 8


def test_aim_is_named_among_the_modifiers():
    arena = giving("0S 0 0T", "aim = -15")
    arena.do("T")
    arena.end_turn()
    shot = option_for(arena.referee, "T", "shoot")
    assert (shot.modifiers, shot.chance) == ({"aim": 65, "odd": -15}, 0.5)


@under_both_rules
def test_sight_changes_what_its_side_knows_at_once(rules):
    arena = giving("0S 0 0T 0 0 0A", "sight = -8", rules=rules)
    arena.do("T")
    assert unit_sight(arena.rules, arena.board, arena["T"]) == {(x, 0) for x in range(5)}
    assert "A" not in arena.referee.state.view(arena["T"].side).units


@under_both_rules
def test_its_damage_can_end_the_battle(rules):
    arena = giving("0S 0 0T", "damage = 99", rules=rules)
    arena.do("T")
    arena.end_turn()
    assert arena.referee.state.winner == "player"


@under_both_rules
def test_a_reaction_that_pushes_stops_the_walk_and_is_spent(rules):
    more = """
        [RULES.statuses.odd]
        stance = true
        reacts_with = "repel"
        [RULES.abilities.repel]
        range = 2
        effects = [{ do = "push", tiles = 2 }]
    """
    keys = 'target = "self"\neffects = [{ do = "status", status = "odd" }]'
    arena = Arena("0S 0 0 0 0 0T", keys, more, rules)
    arena.do()
    arena.end_turn()
    order(arena.referee, "T", "move", (1, 0))
    assert (arena["T"].tile, "odd" in arena["S"].statuses) == ((4, 0), False)


def braced(drawing, reaction, rules="squad", **given):
    more = f'[RULES.statuses.odd]\nstance = true\nreacts_with = "react"\n[RULES.abilities.react]\n{reaction}'
    keys = 'target = "self"\neffects = [{ do = "status", status = "odd" }]'
    arena = Arena(drawing, keys, more, rules, users="T", **given)
    arena.end_turn()
    arena.do(name="T")
    arena.end_turn()
    return arena


AMBUSH = "0S 0 0 0 0U 0\n. 0T . . . ."


def test_one_who_is_stopped_by_a_reaction_does_not_find_the_hidden_enemy_further_on():
    arena = braced(AMBUSH, 'effects = [{ do = "terrain", rise = 1 }]', S={"sight": 1})
    order(arena.referee, "S", "move", (5, 0))
    assert (arena["S"].tile, arena["U"].statuses) == ((1, 0), set())


def test_a_reaction_may_kill_the_hidden_enemy_that_would_have_stopped_a_walk():
    reaction = 'area = 3\neffects = [{ do = "damage", amount = 1 }]'
    arena = braced(AMBUSH, reaction, S={"sight": 1}, U={"health": 1})
    order(arena.referee, "S", "move", (5, 0))
    assert (arena["S"].tile, "U" in arena.referee.state.units) == ((3, 0), False)


def test_two_changes_of_move_add_up_in_mid_phase():
    effects = '{ do = "status", status = "one" }, { do = "status", status = "two" }'
    more = "[RULES.statuses]\none = { move = 1 }\ntwo = { move = 2 }"
    arena = Arena("0S . 0T", f'target = "self"\nends_turn = false\neffects = [{effects}]', more, "dungeon")
    arena.do()
    assert arena["S"].meters["squares"] == 9
