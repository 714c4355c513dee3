"""Downed, not dead: each line of the rule, under both rulesets."""

import pytest

from game.battle.undo import undo_obstacle
from game.rules.forecast import forecast
from game.rules.model.events import Checked, Died, Downed
from game.terms import Side
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import HIT, MISS, of_kind, options_for
from tests.rules.abilities.arena import yard
from tests.rules.dungeon.delve import Delve

FELL = 'range = 9\nends_turn = false\neffects = [{ do = "damage", amount = 99 }]'


def downed(drawing, rules="squad", **given):
    """Return an arena in which T has downed A in round 1, and the player's turn in round 2 has begun."""
    arena = yard(drawing, FELL, rules=rules, users="T", **given)
    arena.end_turn()
    arena.do("A", "T")
    arena.end_turn()
    return arena


def revive(arena, name="S"):
    return arena.do("A", name, "revive")


@under_both_rules
def test_it_keeps_its_tile_with_no_health_and_cannot_act(rules):
    arena = downed("0S 0A 0 0 0T", rules)
    assert (arena["A"].health, arena["A"].statuses - {"rope"}, arena["A"].tile) == (0, {"downed"}, (1, 0))
    assert arena.referee.options("A") == []
    assert (1, 0) not in arena.aims("S", "move")


@under_both_rules
def test_an_enemy_simply_dies(rules):
    arena = yard("0S 0T 0U", FELL, rules=rules)
    assert of_kind(arena.do("T"), Died | Downed) == [Died("T")]


@under_both_rules
def test_it_sees_nothing(rules):
    arena = downed("0S 3 0A 0 0T 0U", rules)
    assert "U" not in arena.referee.state.view(Side.PLAYER).units


@under_both_rules
def test_it_is_no_target_and_says_so(rules):
    arena = downed("0S 3 0A 0T 0U 0V", rules, U={"role": "lancer"}, V={"role": "caster"})
    arena.end_turn()
    assert [option for name in "TUV" for option in options_for(arena.referee, name, target="A")] == []
    (refusal,) = arena.rules.refusals(arena.referee.state.view(Side.ENEMY), arena["T"], (2, 0))
    assert "downed" in refusal.reason


@under_both_rules
def test_friends_can_only_revive_it(rules):
    arena = downed("0S 0A 1 1 1T", rules, S={"role": "caster"})
    assert {option.action for option in options_for(arena.referee, "S", target="A")} == {"revive"}


@under_both_rules
def test_no_blast_boulder_pool_or_collision_touches_it(rules):
    arena = downed("0S 0o 0A 0 0 0T\n0 0 0k 0 0 0\n0 0 0 0 0 0\n0B 0 0 0 0 0", rules)
    arena.do((1, 0), action="heave")
    arena.do((2, 1), "B", "potshot")
    assert (arena["A"].tile, arena["A"].downed) == ((2, 0), True)
    arena = downed("0A 0S 0U 0T", rules, U={"role": "brute"})
    arena.end_turn()
    arena.do("S", "U", "shove")
    assert (arena["A"].downed, arena["S"].tile, arena.damage()["S"]) == (True, (1, 0), 1)
    arena = downed("0S 0Aw 0 0T", rules)
    arena.end_turn()
    assert arena["A"].downed


@pytest.mark.parametrize(("rules", "passes"), [("squad", True), ("dungeon", False)])
def test_friends_pass_it_as_they_pass_anyone_and_enemies_never_do(rules, passes):
    arena = downed("0 0S 0A 0 0 0T", rules)
    assert ((3, 0) in arena.aims("S", "move")) is passes
    arena.do((0, 0), action="move")
    arena.end_turn()
    assert min(arena.aims("T", "move")) == (3, 0)


@under_both_rules
@pytest.mark.parametrize(
    ("drawing", "offered"),
    [("0S 0A", True), ("1S 0A", True), ("0S 1A", True), ("2S 0A", False), ("0S 0 0A", False)],
)
def test_a_friend_beside_it_within_one_level_can_revive_it(rules, drawing, offered):
    assert bool(downed(f"{drawing} 0 1T", rules).aims("S", "revive")) is offered


@under_both_rules
def test_revived_it_has_a_little_health_sees_again_and_acts_from_the_next_turn(rules):
    arena = downed("0S 0A 0 0 0T 0U", rules, S={"sight": 1})
    foreseen = forecast(
        arena.rules, arena.referee.state.view(Side.PLAYER), arena.option("A", action="revive")
    )
    revive(arena)
    assert 0 < arena["A"].health == foreseen.prospects["A"].expected < 10
    assert (arena["A"].downed, arena.referee.state.knows(Side.PLAYER, "U")) == (False, True)
    assert not arena.aims("A", "move")
    for _ in range(4):
        arena.next_round()
    assert arena.aims("A", "move")


def test_an_area_may_revive_and_then_heal():
    wake = 'target = "self"\narea = 1\neffects = [{ do = "revive", amount = 1 }, { do = "heal", amount = 2 }]'
    more = f'[RULES.units.killer]\nabilities = "fell"\n[RULES.abilities.fell]\n{FELL}'
    arena = yard("0S 0A 0 0T", wake, more, T={"type": "killer"})
    arena.end_turn()
    arena.do("A", "T", "fell")
    arena.end_turn()
    foreseen = arena.forecast(None).prospects["A"].expected
    arena.do()
    assert arena["A"].health == foreseen == 3


@under_both_rules
def test_it_dies_as_the_third_of_its_sides_turns_ends(rules):
    arena = downed("0S 0A 0 0T", rules)
    arena.next_round()
    arena.next_round()
    assert arena.aims("S", "revive") == ["A"]
    assert of_kind(arena.end_turn(), Died) == [Died("A")]


def test_the_turn_in_which_it_falls_is_not_one_of_the_three():
    arena = yard("0S 0A 0x 0 . 0T", A={"health": 1})
    arena.do((3, 0), "A", "move")
    for _ in range(3):
        arena.next_round()
    assert arena["A"].tile == (2, 0)
    assert of_kind(arena.end_turn(), Died) == [Died("A")]


@under_both_rules
def test_the_second_time_it_dies(rules):
    arena = downed("0S 0A 0 0T", rules)
    revive(arena)
    arena.end_turn()
    assert of_kind(arena.do("A", "T"), Died | Downed) == [Died("A")]


@under_both_rules
def test_a_side_whose_units_are_all_downed_has_lost(rules):
    arena = downed("0S 0A 0 0T", rules)
    arena.end_turn()
    arena.do("S", "T")
    assert (arena.referee.state.winner, arena.referee.state.ending) == ("enemy", "rout")


def test_a_win_leaves_it_alive():
    arena = downed("0S 0A 0 0T", T={"health": 1})
    arena.do("T", action="shoot", dice=[HIT, MISS, 1])
    assert (arena.referee.state.winner, arena["A"].downed) == ("player", True)


def test_it_loses_its_stance():
    arena = yard("0S 3 0A 0 0 0T", FELL, users="T")
    arena.do(name="A", action="overwatch")
    arena.end_turn()
    arena.do("A", "T")
    assert not of_kind(arena.do((4, 0), "T", "move"), Checked)
    assert arena["A"].statuses == {"downed"}


def test_downed_while_it_passes_a_friend_it_lies_on_its_own_path_and_draws_no_more_fire():
    arena = yard("0A 0S 0 0 0T 0U\n3 3 3 3 3 3", A={"health": 1})
    arena.end_turn()
    for name in "TU":
        arena.do(name=name, action="overwatch")
    arena.end_turn()
    arena.do((2, 0), "A", "move", dice=[HIT, MISS, 1])
    assert (arena["A"].tile, arena["A"].downed, "overwatch" in arena["U"].statuses) == ((0, 0), True, True)


def test_a_revival_can_be_taken_back():
    arena = downed("0S 0A 0 0T")
    referee, before = arena.referee, arena.referee.state
    assert undo_obstacle(revive(arena), referee.state.view(Side.PLAYER), arena.rules.content) is None
    referee.take_back()
    assert referee.state == before


def test_it_pins_nobody_and_is_not_pinned():
    arena = downed("0S 3 0A 0T 0", "dungeon")
    assert "pinned" not in arena["A"].statuses | arena["T"].statuses
    arena.end_turn()
    assert arena.aims("T", "move") == [(4, 0)]


def test_revived_beside_a_monster_it_pins_at_once():
    arena = downed("0S 0A 0T", "dungeon")
    revive(arena)
    assert "pinned" in arena["A"].statuses & arena["T"].statuses


def test_a_failed_jump_downs_it():
    delve = Delve("0B 2A 0 . 0T", A={"health": 1})
    delve.do("A", "jump", (2, 0), dice=[1, 1])
    assert (delve["A"].downed, delve["A"].tile) == (True, (2, 0))


def test_the_rope_does_not_wait_for_it():
    delve = Delve("0T 0A 0B 1 1", A={"health": 1}, B={"rope": True})
    delve.do("B", "rope", (3, 0))
    delve.end_phase()
    delve.do("T", "melee", target="A", dice=[6, 6])
    delve.end_phase([1])
    assert delve.rope
    delve.end_phase([3])
    assert (delve.rope, "rope" in delve["B"].statuses) == (None, True)


def test_a_downed_carrier_is_not_dead_and_so_gets_the_rope_back():
    delve = Delve("0B 0A 1 2T", A={"rope": True, "health": 1})
    delve.do("A", "rope", (2, 0))
    delve.do("B", "move", (1, 0))
    delve.end_phase()
    delve.do("T", "melee", target="A", dice=[6, 6])
    delve.end_phase([1])
    delve.do("B", "collect", dice=[3])
    assert "rope" in delve["A"].statuses
