"""What the opponent does about a player who never moves."""

from collections import Counter
from dataclasses import replace

import pytest

from game.ai.commander import choose_order
from game.assets import shipped_maps
from game.level.grid import distance_squared
from game.rules.model.events import Acted
from game.rules.registry import ruleset
from game.terms import Side
from game.tiled.read.loader import load_board
from tests.ai.bots import camper, fight, rusher
from tests.ai.turns import actions, battle, play_side, tile_of
from tests.forcing import of_kind, order
from tests.sketch import sketch_board

PERCH = """
    0 0 0  0  0 0 0 0 0 0  0 0 0 0T
    0 2S 0# 0 0 0 0 0 0 0- 0 0 0 0U
    0 0 0  0  0 0 0 0 0+ 0 0 0 0 0V
"""
BOARDS = {name: load_board(path) for name, path in shipped_maps().items()}
DUNGEONS = [name for name, board in BOARDS.items() if board.rules == "dungeon" and not board.explore]
CRAWLS = [name for name, board in BOARDS.items() if board.explore]


def idler(rules, view):
    return None


def battles_against(player, board, rules, count):
    return [fight(board, ruleset(rules), seed, player, choose_order) for seed in range(count)]


def test_a_camper_on_a_perch_does_not_win_for_free():
    battles = battles_against(camper, sketch_board(PERCH, {"T": "fighter"}), "squad", 20)
    for each in battles:
        assert any(act.target == "S" for act in of_kind(each.events, Acted))
    assert sum(each.state.winner == "enemy" for each in battles) >= 15


def test_a_blade_that_cannot_reach_the_perch_draws_fire_from_the_shooters():
    referee = battle(PERCH, units={"S": {"health": 60}, "T": "fighter"})
    play_side(referee, "enemy", 2)
    odds = {each.target: each.chance for each in referee.options("S") if each.action == "shoot"}
    assert odds["T"] > max(odds["U"], odds["V"])


def test_a_blade_does_not_queue_under_a_plugged_ladder():
    referee = battle("2S 0# 0 0 0 0 0T 0 0 0 0 0 0 0 0 0", units={"T": "fighter"})
    play_side(referee, "enemy", 3)
    assert distance_squared(tile_of(referee, "T"), (0, 0)) > 6**2


def test_the_last_blade_does_not_keep_looking_out_at_a_watched_perch():
    referee = battle(PERCH.replace("U", "").replace("V", ""), units={"T": "fighter"})
    order(referee, "S", "hunker")
    play_side(referee, "enemy", 3)
    assert referee.state.view(Side.ENEMY).last_seen
    assert "move" not in actions(play_side(referee, "enemy", 12))


@pytest.mark.parametrize("name", DUNGEONS)
def test_monsters_find_and_kill_a_party_that_only_ends_its_turns(name):
    battles = battles_against(idler, BOARDS[name], "dungeon", 3)
    assert [each.state.winner for each in battles] == ["enemy"] * 3


@pytest.mark.parametrize("name", DUNGEONS)
def test_monsters_come_for_a_party_that_only_attacks_and_it_seldom_wins(name):
    battles = battles_against(camper, BOARDS[name], "dungeon", 10)
    for each in battles:
        party = {unit.name for unit in each.start.of_side(Side.PLAYER)}
        assert any(act.target in party and act.unit not in party for act in of_kind(each.events, Acted))
    winners = Counter(each.state.winner for each in battles)
    assert winners["player"] <= 3
    assert not winners["draw"]


@pytest.mark.parametrize("name", CRAWLS)
def test_a_party_that_never_opens_a_door_loses_a_crawl(name):
    battles = battles_against(camper, BOARDS[name], "dungeon", 3)
    assert [each.state.winner for each in battles] == ["enemy"] * 3


def test_monsters_cross_the_pit_to_a_camper_with_no_deadline_to_end_the_battle():
    [battle] = battles_against(camper, replace(BOARDS["pit"], deadline=None), "dungeon", 1)
    assert battle.state.winner != "draw"


def test_the_rusher_that_strength_is_measured_against_finds_an_enemy_that_it_cannot_see():
    board = sketch_board(" ".join(["0S", *["0"] * 30, "0T"]))
    battle = fight(board, ruleset("squad"), 0, rusher(board.spawns), camper)
    assert any(act.action == "shoot" for act in of_kind(battle.events, Acted))
