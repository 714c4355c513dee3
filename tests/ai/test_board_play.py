"""The opponent uses the board's props, edges and ways, and fears them."""

import pytest
from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.ai.planning.tile_scores import TileScores
from game.ai.situation import Situation
from game.ai.values.prop_values import way_removed
from game.level.board import TileState
from game.rules.model.units import ASLEEP, DOWNED
from game.terms import Objective, Side
from tests.ai.turns import actions, battle, height_of, play_side, play_turn, tile_of, wound
from tests.forcing import order
from tests.packs import with_ability

STILL = {"role": "fighter", "move": 0}
BLADE = {"role": "fighter"}


def test_it_walks_behind_a_boulder_to_roll_it_on_to_an_enemy_below():
    referee = battle("2S 2 2  2 0 0\n2  2 2o 2 0 0T\n2  2 2  2 0 0", units={"S": BLADE, "T": STILL})
    assert actions(play_turn(referee)) == ["move", "heave"]
    assert referee.state.winner == "player"


@pytest.mark.parametrize(
    ("difficulty", "health", "heaves"), [("normal", None, False), ("normal", 5, True), ("hard", None, True)]
)
def test_only_a_hard_enemy_crushes_an_unhurt_unit_outright(difficulty, health, heaves):
    referee = battle("3T 3o 0 0S", units={"S": {"health": 6}, "T": STILL})
    if health:
        wound(referee, "S", health)
    assert ("heave" in actions(play_side(referee, Side.ENEMY, difficulty=Difficulty(difficulty)))) is heaves


def test_it_shoots_a_keg_between_two_enemies_rather_than_either():
    referee = battle("0S 0 0 0 0  0T\n0  0 0 0 0k 0U", units={"T": STILL, "U": STILL})
    assert actions(play_turn(referee))[-1] == "potshot"


def test_it_leaves_a_keg_alone_that_would_catch_only_a_friend():
    referee = battle("0S 0 0 0k 0A . 0T", units={"A": STILL, "T": STILL})
    assert "potshot" not in actions(play_turn(referee))


@pytest.mark.parametrize("difficulty", Difficulty)
def test_it_steps_out_from_under_a_mortars_mark(difficulty):
    drawing = "0 0 0  0 0 . 0\n0 0 0S 0 0 . 0T\n0 0 0  0 0 . 0"
    referee = battle(drawing, units={"T": {"type": "mortarman", "health": 99, "move": 0}})
    referee.end_turn()
    order(referee, "T", "mortar", (2, 1))
    referee.end_turn()
    health = referee.state.units["S"].health
    play_turn(referee, difficulty)
    assert referee.state.units["S"].health == health
    assert not referee.state.props


def test_a_mortar_marks_the_tile_that_catches_most():
    drawing = "0S 0 0A 0 0 0 0 . 0T\n0  0 0  0 0 0 0 . 0"
    referee = battle(drawing, units={"T": {"type": "mortarman"}, "S": STILL, "A": STILL})
    [shell] = [each for each in play_side(referee, Side.ENEMY) if each.action == "mortar"]
    assert shell.tile[0] == 1


def test_it_shoves_an_enemy_under_its_own_sides_mark():
    drawing = "0 0  0  0 0 . 0\n0 0S 0U 0 0 . 0T\n0 0  0  0 0 . 0"
    units = {
        "S": {"role": "fighter", "aim": 5},
        "U": STILL | {"health": 5},
        "T": {"type": "mortarman", "move": 0},
    }
    referee = battle(drawing, units=units)
    referee.end_turn()
    order(referee, "T", "mortar", (4, 1))
    referee.end_turn()
    play_turn(referee)
    assert "U" not in referee.state.units


def test_it_does_not_idle_at_a_cliffs_edge_beside_a_brute():
    # Every tile is as near the brute as any other, but only the last column is a drop.
    drawing = "3 3  3  0\n3 3T 3S 0\n3 3  3  0"
    referee = battle(
        drawing, units={"S": BLADE | {"health": 30}, "T": {"role": "brute", "health": 99, "aim": 5}}
    )
    play_turn(referee)
    assert tile_of(referee, "S")[0] < 2


def test_it_does_not_end_its_turn_in_scalding_water():
    referee = battle("0 0wS 0 . 0T", units={"T": STILL | {"health": 99}})
    play_turn(referee)
    assert referee.state.units["S"].health == referee.state.units["S"].profile.health


def test_it_goes_round_a_shield_or_above_it():
    drawing = "0 0 0 0  0 0 0\n0 0 0 0T 0 0 0S\n0 0 0 0  0 0 0"
    referee = battle(drawing, units={"T": {"type": "pavisier", "move": 1}, "S": {"move": 7}})
    referee.end_turn()
    order(referee, "T", "move", (4, 1))
    referee.end_turn()
    assert play_turn(referee)[-1].chance > 0.5


def test_a_sapper_brings_a_ladder_to_a_perch():
    referee = battle("2S 2 0 0 0 0T", units={"S": STILL | {"health": 99}, "T": {"type": "ladderman"}})
    done = actions(play_side(referee, Side.ENEMY, turns=4))
    assert {"set_ladder", "breach"} & set(done)
    assert "melee" in done


def test_it_raises_a_fallen_ladder_to_get_at_its_enemy():
    referee = battle("2 2S 0# 0 0 0T", units={"S": BLADE | {"health": 99}, "T": BLADE})
    order(referee, "S", "kick_ladder", (2, 0))
    order(referee, "S", "move", (0, 0))
    assert "raise_ladder" in actions(play_side(referee, Side.ENEMY, turns=3))
    assert height_of(referee, "T") == 2


def test_a_pike_braces_against_a_blade_that_it_cannot_reach():
    referee = battle("1S 0^ 0 0 0 0 0T", units={"S": {"type": "pikeman", "move": 0}, "T": BLADE})
    assert actions(play_turn(referee)) == ["brace"]


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_it_goes_to_revive_a_friend(rules):
    drawing = "0wA 0 0 0 0 0 0 0 0 0S 0+ . 0T"
    referee = battle(drawing, rules, {"A": STILL | {"health": 1}, "S": BLADE, "T": STILL})
    referee.end_turn()
    assert referee.state.units["A"].downed
    assert "revive" in actions(play_side(referee, Side.PLAYER, turns=3))


OBJECTIVES = {
    "escape": "0S 0A 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0> 0> . 0T",
    "escort": "0S? 0A 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0> 0 . 0T",
    "slay": "0S 0A 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0t? 0 . 0T",
    "scout": "0> 0S 0A 0 0 0 0 0 0 0/ 1! 1 . . . . . . . 0T",
}


@pytest.mark.parametrize(("objective", "drawing"), OBJECTIVES.items(), ids=list(OBJECTIVES))
def test_it_meets_each_objective_before_the_deadline(objective, drawing):
    units = {"S": BLADE, "A": BLADE, "T": STILL}
    referee = battle(
        drawing, units=units, legend={"t": "war_totem"}, objective=Objective(objective), deadline=6
    )
    play_side(referee, Side.PLAYER, turns=6)
    assert (referee.state.winner, referee.state.ending) == ("player", "objective")


def test_a_hard_enemy_that_began_with_nobody_on_the_board_still_makes_for_high_ground():
    referee = battle("0S 4 0T@2 0/ 1", units={"T": "shooter"})
    referee.end_turn()
    play_side(referee, Side.ENEMY, turns=2, difficulty=Difficulty.HARD)
    assert height_of(referee, "T") == 1


def changed(view, name, **changes):
    return replace(view, units={**view.units, name: replace(view.units[name], **changes)})


def reading(referee, view):
    return Situation(referee.rules, view, Difficulty.NORMAL.skill)


def test_it_does_not_fear_an_ability_whose_charges_are_spent():
    pack = with_ability(
        'target = "enemy"\nrange = 5\ncharges = 2\neffects = [{ do = "push" }]', like="crawler"
    )
    referee = battle("3T 3 3 3S 0", units={"T": {"type": "user", "move": 0}}, pack=pack)
    view = referee.state.view(Side.PLAYER)

    def danger(uses):
        situation = reading(referee, changed(view, "T", uses={"it": uses}))
        return TileScores(situation, view.units["S"]).danger([situation.arrays.cell((3, 0))]).item()

    assert danger(0) == danger(1) > danger(2)


@pytest.mark.parametrize("status", [DOWNED, ASLEEP])
def test_kicking_a_ladder_delays_no_enemy_who_lies_still(status):
    referee = battle("2 2S 0# 0 0T", units={"S": BLADE, "T": BLADE})
    view = referee.state.view(Side.PLAYER)
    still, foot = changed(view, "T", statuses=frozenset({status})), TileState((2, 0), 0, None, None)
    assert way_removed(reading(referee, view), view, foot) > 0
    assert way_removed(reading(referee, still), still, foot) == 0
