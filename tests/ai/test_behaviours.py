"""A map's `ai` property: guards keep their posts, patrols walk their lines, and rushers charge."""

import pytest

from game.battle.session import Session
from game.level.behaviour import Behaviour
from game.saves.records.battle import load_battle, save_battle
from game.terms import BehaviourKind, Side
from tests.ai.turns import actions, battle, play_side, tile_of
from tests.sketch import sketch_board

both_rulesets = pytest.mark.parametrize("rules", ["squad", "dungeon"])


def told(kind, *tiles, role="fighter", **more):
    return {"role": role, "behaviour": Behaviour(BehaviourKind(kind), tiles), **more}


def lane(length, **units):
    """Draw three rows of flat ground, with units at these columns of the middle one."""
    letters = {column: letter for letter, column in units.items()}
    middle = " ".join("0" + letters.get(column, "") for column in range(length))
    return "\n".join(["0 " * length, middle, "0 " * length])


@both_rulesets
def test_a_guard_stays_where_a_plain_unit_would_come(rules):
    drawing = lane(12, S=0, T=9)
    plain, guarded = (battle(drawing, rules, {"T": each}) for each in ("fighter", told("guard", (9, 1))))
    for referee in (plain, guarded):
        play_side(referee, Side.ENEMY, turns=3)
    assert tile_of(plain, "T")[0] < 5
    assert tile_of(guarded, "T") == (9, 1)


@both_rulesets
def test_a_guard_steps_out_to_attack(rules):
    referee = battle(lane(8, S=2, T=6), rules, {"T": told("guard", (6, 1))})
    assert "melee" in actions(play_side(referee, Side.ENEMY))


@both_rulesets
def test_a_guard_goes_back_to_its_post(rules):
    referee = battle(lane(30, S=0, T=20), rules, {"T": told("guard", (28, 0))})
    play_side(referee, Side.ENEMY, turns=4)
    assert tile_of(referee, "T") == (28, 0)


@both_rulesets
def test_a_patrol_walks_its_line_and_back_again(rules):
    referee = battle(lane(40, S=0, T=26), rules, {"T": told("patrol", (38, 1), (26, 1), move=4)})
    columns = []
    for _ in range(7):
        play_side(referee, Side.ENEMY)
        columns.append(tile_of(referee, "T")[0])
    assert columns == [30, 34, 38, 34, 30, 26, 30]


@both_rulesets
def test_a_patrol_leaves_its_line_for_an_enemy_in_sight(rules):
    referee = battle(lane(20, S=0, T=7), rules, {"T": told("patrol", (19, 1), (7, 1))})
    assert "melee" in actions(play_side(referee, Side.ENEMY, turns=3))


def test_a_patrol_passes_over_a_corner_that_it_cannot_reach():
    referee = battle("0S . " + "0 " * 20 + "0T 0 0 0 . 0", units={"T": told("patrol", (27, 0), (25, 0))})
    play_side(referee, Side.ENEMY)
    assert tile_of(referee, "T") == (25, 0)


@both_rulesets
def test_a_rusher_comes_from_far_out_of_sight(rules):
    drawing = lane(40, S=0, T=39)
    plain, rushed = (battle(drawing, rules, {"T": each}) for each in ("fighter", told("rush", (0, 1))))
    for referee in (plain, rushed):
        play_side(referee, Side.ENEMY, turns=3)
    assert tile_of(rushed, "T")[0] < tile_of(plain, "T")[0]
    assert tile_of(rushed, "T")[0] <= 39 - 3 * rushed.state.units["T"].profile.move
    assert "melee" in actions(play_side(rushed, Side.ENEMY, turns=8))


def test_a_patrols_next_corner_is_saved_and_only_its_side_knows_it():
    session = Session(sketch_board(lane(30, S=0, T=24), {"T": told("patrol", (27, 1), (24, 1))}))
    session.end_turn()
    session.do(session.advice())
    loaded = Session.resume(load_battle(save_battle(session.record())))
    assert loaded.view(Side.ENEMY).units["T"].behaviour.tiles == ((24, 1), (27, 1))
    near = Session(sketch_board("0S 0 0T", {"T": told("guard", (2, 0))}))
    assert near.view(Side.PLAYER).units["T"].behaviour is None
