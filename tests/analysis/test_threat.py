from copy import copy
from dataclasses import replace

import pytest
from hypothesis import given, settings

from game.analysis.threat.threat_map import ThreatMap
from game.battle.referee.referee import Referee
from game.rules.forecast import forecast
from game.rules.model.events import Stepped
from game.rules.registry import ruleset
from game.terms import Side
from tests.forcing import HighDice, referee_on, squad_on
from tests.strategies import board_views


def threats(referee, name="A", view=None):
    view = view or referee.state.view(Side.PLAYER)
    return ThreatMap(referee.rules, view, view.units[name]).chance


def test_a_rooted_shooter_threatens_at_its_own_odds():
    referee = squad_on("0A 0- 0 4 0 0\n0 0 0 4 0 0\n0 0 0 0 0 2T", {"T": {"move": 0}, "A": {"move": 0}})
    chances = threats(referee, view=referee.state.truth())
    assert chances[2, 0] == pytest.approx(0.85)
    assert chances[0, 2] == 0


def test_two_enemies_are_two_chances():
    referee = squad_on("0U 0 0A 0 0T", {"T": {"move": 0}, "U": {"move": 0}})
    assert threats(referee)[0, 2] == pytest.approx(1 - 0.35**2)


def test_a_blade_threatens_as_far_as_one_move_and_a_step():
    referee = squad_on("0A 0 0 0 0 0T", {"T": {"role": "fighter", "move": 2}})
    assert (threats(referee)[0] > 0).tolist() == [False, False, True, True, True, False]


def test_a_hidden_enemy_threatens_nothing():
    assert not threats(squad_on("0A 0 4 0 0T")).any()


def test_a_wallcrawler_threatens_a_perch_and_a_climber_only_if_it_passes_its_check():
    def on_the_perch(monster):
        referee = referee_on("2A 1 0T", "dungeon", {"A": "fighter", "T": monster}, faces=[1])
        return threats(referee)[0, 0]

    sure, unsure = (on_the_perch({"role": "fighter", "initiative": number}) for number in (7, 3))
    assert unsure == pytest.approx(sure / 5)
    assert on_the_perch({"role": "fighter", "initiative": 2}) == 0
    assert on_the_perch("crawler") > 0


def strikes(referee, option):
    """Say whether an order does damage of its own to the player's unit, or sends it over an edge."""
    found, (victim,) = (
        forecast(referee.rules, referee.state.truth(), option),
        referee.state.of_side(Side.PLAYER),
    )
    if option.action in referee.rules.attacks(referee.state.units[option.unit]):
        return victim.name in found.prospects
    return any(isinstance(event, Stepped) and event.gait == "pushed_off" for event, _ in found.events)


def best_real_attack(referee, foe, chance=1.0, may_walk=True):
    """Try every order through the referee, and return the likeliest way to land a hit."""
    best = 0.0
    for option in referee.options(foe):
        walks = option.action == "move"
        if option.attack and strikes(referee, option):
            best = max(best, chance * option.chance)
        elif (may_walk or not walks) and (option.mover == foe or option.action == "escape"):
            branch = copy(referee)
            branch.events = []
            branch.do(option)
            best = max(best, best_real_attack(branch, foe, chance * option.chance, not walks))
    return best


@pytest.mark.parametrize("name", ["squad", "dungeon"])
@settings(max_examples=25)
@given(board_views(max_side=5, max_units=1, least_sight=3))
def test_no_enemy_does_better_than_the_map_said_and_in_squad_it_does_as_well(name, board):
    board = replace(board, landmark=None, objective="rout")
    player, enemy = board.spawns
    planning = Referee(board, ruleset(name), HighDice())
    chances = threats(planning, player.name, planning.state.truth())
    for tile in set(board.standable_tiles()) - {enemy.tile}:
        there = replace(board, spawns=(replace(player, tile=tile), enemy))
        referee = Referee(there, ruleset(name), HighDice())
        referee.end_turn()
        real = best_real_attack(referee, enemy.name)
        assert real <= chances[tile[1], tile[0]] + 1e-9
        # It can be less only where the unit itself would bar or pin the enemy on its way.
        move_limits = referee.rules.move_limits(referee.state.truth(), referee.state.units[enemy.name])
        if (
            name == "squad"
            and tile not in move_limits._replace(barred=(), halves=move_limits.halves // 2).routes()
        ):
            assert real == pytest.approx(chances[tile[1], tile[0]])


def test_the_chance_of_going_down_adds_up_every_enemys_damage():
    units = {"A": {"role": "fighter", "health": 7}, "T": {"move": 0}, "U": {"move": 0}}
    referee = squad_on("0U 0 0A 0 0T", units)
    view = referee.state.view(Side.PLAYER)
    found = ThreatMap(referee.rules, view, view.units["A"])
    first, second = (blow.left for blow in found.odds_at((2, 0)).values())
    both = sum(p * q for left, p in first for other, q in second if (7 - left) + (7 - other) >= 7)
    assert 0 < both < 0.65**2
    assert found.downed[0, 2] == pytest.approx(both)
    assert found.most[0, 2] == 14 - first[0][0] - second[0][0]


def test_a_spear_threatens_two_tiles_along_an_axis_and_not_aslant():
    referee = squad_on("0T 0 0\n0 0 0\n0 0 0A", {"T": {"role": "lancer", "move": 0}})
    assert (threats(referee) > 0).tolist() == [[0, 1, 1], [1, 1, 0], [1, 0, 0]]
