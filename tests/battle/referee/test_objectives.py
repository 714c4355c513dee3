"""The report, the objectives beyond rout and hold, deadlines, and units that arrive later."""

import pytest

from game.battle.referee.fog import witnesses
from game.rules.model.events import Announced, Arrival, Spawned
from game.rules.objectives import objective_tiles
from game.terms import Objective, Side
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import of_kind
from tests.rules.abilities.arena import yard

FELL = 'target = "tile"\nrange = 20\nends_turn = false\neffects = [{ do = "damage", amount = 99 }]'


def battle(drawing, objective="rout", **given):
    """Return an arena in which S and T can each fell whatever is on a tile."""
    users = "".join(name for name in "ST" if name in drawing)
    return yard(drawing, FELL, users=users, objective=Objective(objective), **given)


def result(arena):
    state = arena.referee.state
    return state.winner and (state.winner, state.ending, state.round)


def played_out(arena):
    while not result(arena):
        arena.end_turn()
    return result(arena)


def carriers(arena):
    return [name for name, unit in arena.referee.state.units.items() if "report" in unit.statuses]


def fell(arena, name):
    """Have T fell a unit in the enemy's turn."""
    arena.end_turn()
    arena.do(arena[name].tile, "T")
    arena.end_turn()


def wanted(arena):
    return sorted(objective_tiles(arena.referee.state.view(Side.PLAYER)))


@under_both_rules
@pytest.mark.parametrize(
    ("drawing", "taken_by"),
    [("0! 1!A 1! 0T", ["A"]), ("0! 1!A 1!T", []), ("0!T 1!A 1!", ["A"]), ("0!A 1! 1! 0T", [])],
    ids=["alone", "with an enemy", "an enemy below", "not at the top"],
)
def test_the_report_is_taken_by_ending_a_turn_on_a_summit_with_no_enemy_on_it(rules, drawing, taken_by):
    arena = battle(drawing, "scout", rules=rules)
    arena.end_turn()
    assert carriers(arena) == taken_by


def test_there_is_only_one_report():
    arena = battle("0! 1!A 1!B 0T", "scout", B={"move": 7})
    arena.next_round()
    arena.next_round()
    assert carriers(arena) == ["B"]


@under_both_rules
@pytest.mark.parametrize("downs", [True, False])
def test_a_friend_takes_the_report_from_beside_a_fallen_carrier_and_wins_with_it(rules, downs):
    arena = battle("0>B 0 0! 1!A 0 1T", "scout", rules=rules, A={"downs": downs})
    fell(arena, "A")
    assert (carriers(arena), arena.props(), wanted(arena)) == ([], {(3, 0): "report"}, [(3, 0)])
    arena.do((2, 0), "B", "move")
    assert (carriers(arena), arena.props(), wanted(arena)) == (["B"], {}, [(0, 0)])
    arena.do((0, 0), "B", "move")
    assert result(arena) == ("player", "objective", 2)


def test_the_report_is_out_of_reach_from_two_levels_below():
    arena = battle("0> 0!B 2!A 2 2T", "scout")
    fell(arena, "A")
    assert carriers(arena) == []


def test_the_report_passes_through_any_number_of_hands_and_is_never_doubled():
    arena = battle("0> 0C 0B 0! 1!A 0 2T", "scout", A={"downs": False}, B={"downs": False})
    fell(arena, "A")
    arena.do((3, 0), "B", "move")
    fell(arena, "B")
    assert arena.props() == {(3, 0): "report"}
    arena.do((2, 0), "C", "move")
    arena.next_round()
    assert (carriers(arena), arena.props()) == (["C"], {})


@under_both_rules
@pytest.mark.parametrize(
    ("objective", "rounds", "last"),
    [("survive", None, 8), ("survive", 2, 2), ("hold", None, 3), ("hold", 5, 5)],
)
def test_to_survive_or_to_hold_takes_the_maps_rounds(rules, objective, rounds, last):
    arena = battle("0*A 0 0T", objective, rules=rules, rounds=rounds)
    assert (*played_out(arena), arena.referee.state.acting) == ("player", "objective", last, "enemy")


def test_the_downed_hold_nothing():
    arena = battle("0B 0*A 0 0T", "hold", rounds=2)
    arena.next_round()
    fell(arena, "A")
    assert (result(arena), arena.referee.state.progress) == (None, 0)


@under_both_rules
def test_to_slay_is_to_destroy_every_target_unit_and_prop(rules):
    arena = battle("0S 0 0g? 0U? 0g 0T", "slay", rules=rules)
    assert wanted(arena) == [(2, 0), (3, 0)]
    arena.do((3, 0))
    arena.next_round()
    assert not result(arena)
    arena.do((2, 0))
    assert result(arena) == ("player", "objective", 2)


@pytest.mark.parametrize("later", ["0V?@3", "0g?@3"])
def test_a_target_that_is_yet_to_arrive_must_be_slain_too(later):
    arena = battle(f"0S 0 0U? {later} 0T", "slay")
    arena.do((2, 0))
    arena.next_round()
    arena.next_round()
    assert not result(arena)
    arena.do((3, 0))
    assert result(arena) == ("player", "objective", 3)


@pytest.mark.parametrize("objective", ["scout", "hold", "slay", "escape", "escort"])
def test_an_objective_that_its_map_does_not_furnish_is_never_won_for_nothing(objective):
    assert played_out(battle("0S 0 0T", objective)) == ("draw", "stalemate", 20)


@under_both_rules
def test_to_escape_takes_everyone_who_is_not_downed(rules):
    arena = battle("0>S 0> 0B 0A 0 0T", "escape", rules=rules)
    arena.do((1, 0), "B", "move")
    assert not result(arena)
    arena.end_turn()
    arena.do((3, 0), "T")
    assert result(arena) == ("player", "objective", 1)


@under_both_rules
def test_an_escort_is_won_when_all_its_charges_are_in_the_exit(rules):
    arena = battle("0>A? 0> 0B? 0S 0 0T", "escort", rules=rules)
    assert not result(arena)
    arena.do((1, 0), "B", "move")
    assert result(arena) == ("player", "objective", 1)


@under_both_rules
def test_an_escort_is_lost_when_a_charge_dies_and_not_while_it_is_downed(rules):
    arena = battle("0> 0S 0A? 0 0T", "escort", rules=rules)
    fell(arena, "A")
    assert not result(arena)
    assert played_out(arena) == ("enemy", "escort", 4)


def test_a_charge_that_is_yet_to_arrive_is_waited_for():
    assert played_out(battle("0>A? 0>B?@3 0 0T", "escort")) == ("player", "objective", 3)


@under_both_rules
@pytest.mark.parametrize("objective", Objective)
def test_a_deadline_loses_as_its_round_ends(rules, objective):
    arena = battle("0S 0 0T", objective, rules=rules, deadline=2)
    assert (*played_out(arena), arena.referee.state.acting) == ("enemy", "deadline", 2, "enemy")


@pytest.mark.parametrize("objective", ["hold", "survive"])
def test_an_objective_that_is_met_in_the_deadlines_round_wins(objective):
    assert played_out(battle("0*S 0 0T", objective, rounds=2, deadline=2)) == ("player", "objective", 2)


@under_both_rules
def test_arrivals_are_announced_a_round_ahead_and_act_in_the_round_that_they_come(rules):
    arena = battle("0S 0A@3 0 0k@3 0 0U@3 0 0T", rules=rules)
    warnings = []
    for _ in range(2):
        warnings.append(arena.referee.state.view(Side.PLAYER).arrivals)
        assert (set(arena.referee.state.units), arena.props()) == ({"S", "T"}, {})
        arena.next_round()
    assert warnings == [(), (Arrival("player", (1, 0)), Arrival("enemy", (5, 0)))]
    assert (arena.referee.state.arrivals, arena.props()) == ((), {(3, 0): "keg"})
    assert arena.aims("A", "move")
    arena.end_turn()
    assert arena.aims("U", "move")


def test_those_of_round_1_are_there_from_the_start_and_those_of_round_2_are_announced():
    arena = battle("0S 0 0U@1 0V@2")
    assert set(arena.referee.state.units) == {"S", "U"}
    assert of_kind(arena.referee.events, Announced) == [Announced((Arrival("enemy", (3, 0)),))]


def test_an_arrival_whose_tile_is_taken_comes_to_the_nearest_free_one():
    arena = battle("0S 0U@2 0 0 0T")
    arena.do((1, 0), action="move")
    arena.next_round()
    assert arena["U"].tile in ((0, 0), (2, 0))


def test_an_enemy_that_arrives_unseen_stays_hidden():
    arena = battle("0S 3 0U@2 0T")
    arena.end_turn()
    state = arena.referee.state
    (spawned,) = of_kind(arena.end_turn(), Spawned)
    assert not witnesses(state, Side.PLAYER, spawned)
    assert set(arena.referee.state.view(Side.PLAYER).units) == {"S"}


@under_both_rules
def test_an_enemy_with_only_arrivals_due_has_not_lost(rules):
    arena = battle("0S 0 0U 0V@3", rules=rules)
    arena.do((2, 0))
    arena.next_round()
    arena.next_round()
    assert not result(arena)
    arena.do((3, 0))
    assert result(arena) == ("player", "rout", 3)


@under_both_rules
def test_a_player_with_only_arrivals_due_has_not_lost_and_they_can_revive_the_downed(rules):
    arena = battle("0B@3 0A 0 0T", rules=rules)
    fell(arena, "A")
    arena.next_round()
    assert (result(arena), arena.aims("B", "revive")) == (None, ["A"])


def test_a_map_whose_enemies_all_come_later_gets_no_default_force():
    assert set(battle("0S 0 0 0 0 0 0U@2").referee.state.units) == {"S"}
