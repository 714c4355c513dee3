"""`highground simulate`, and the simulation behind it."""

import json
import subprocess
import sys
from collections import Counter

import pygame
import pytest

from game.api import Battle
from game.battle.simulation import LONGEST_BATTLE, Record, battle_seeds, play_out, simulate
from game.battle.simulation_totals import Totals
from game.cli.main import main
from game.render.ground import fit_camera, standing_spot
from game.render.heatmap import CAPTION_HEIGHT, PANEL, draw_heatmap
from game.render.playback.resting import SIDE_COLOURS
from game.terms import Side
from game.tiled.write.writer import write_board
from tests.packs import SLINGER, pack_of
from tests.sketch import sketch_board

DUEL = """
    0S 0  0- 0 0  0/ 1  1
    0A 0  0  0 0- 0  1T 1U
"""
DUELLIST = """
[squad.units.duellist]
role = "fighter"
title = "Duellist"
figure = "squad_player_fighter"
health = 1
move = 0
sight = 5
aim = 40
melee = { title = "Sabre", kind = "blade", damage = 1 }
"""


@pytest.fixture
def duel(tmp_path):
    write_board(sketch_board(DUEL, title="Duel"), tmp_path / "duel.tmx")
    return str(tmp_path / "duel.tmx")


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_a_simulated_battle_is_the_one_that_a_script_would_play(rules):
    board = sketch_board(DUEL)
    battle = Battle(board, rules, seed=3)
    while battle.winner is None:
        battle.play_ai()
    record = play_out(board, rules, 3)
    assert (record.winner, record.rounds) == (battle.winner, battle.round)
    assert record.fell.total() == len(board.spawns) - len(battle.units)


def test_a_record_says_where_units_stood_and_fell():
    board = sketch_board("0S 0 0T", {"S": {"move": 0, "aim": 100}, "T": {"health": 1}})
    record = play_out(board, "squad", 0)
    assert record == Record("player", 1, {(Side.PLAYER, (0, 0)): 1}, {(Side.ENEMY, (2, 0)): 1}, {"shoot": 1})


def test_a_battle_that_would_not_end_is_called_a_draw():
    board = sketch_board("0S 0T", {name: {"health": 10_000} for name in "ST"})
    assert play_out(board, "squad", 0)[:2] == ("draw", LONGEST_BATTLE)


def test_the_number_of_cores_changes_nothing():
    # The first hit wins, and the dice say whose it is.
    pack = pack_of(DUELLIST)
    board = sketch_board("0S 0T", {name: {"type": "duellist"} for name in "ST"}, pack=pack)
    seeds = list(battle_seeds(5, 12))
    alone = list(simulate(board, "squad", seeds, cores=1))
    assert list(simulate(board, "squad", seeds, cores=3)) == alone
    assert len({record.winner for record in alone}) > 1


def test_neighbouring_seeds_share_no_battle():
    assert len({*battle_seeds(1, 100), *battle_seeds(2, 100)}) == 200


@pytest.mark.parametrize(("wins", "interval"), [(0, (0, 0.0370)), (50, (0.4038, 0.5962)), (100, (0.9630, 1))])
def test_margins_are_wilson_intervals(wins, interval):
    winners = ["player"] * wins + ["enemy"] * (100 - wins)
    totals = Totals.of(Record(winner, 5, Counter(), Counter(), Counter()) for winner in winners)
    assert totals.interval("player") == pytest.approx(interval, abs=1e-4)


def test_json_is_alone_on_standard_output_and_progress_is_on_standard_error(duel):
    command = [sys.executable, "-m", "game", "simulate", duel, "--battles", "8", "--seed", "2", "--json"]
    done = subprocess.run([*command, "--rules", "dungeon"], capture_output=True, text=True, check=True)
    result = json.loads(done.stdout)
    assert result["battles"] == result["player"] + result["enemy"] + result["draw"] == 8
    assert (result["rules"], result["seed"]) == ("dungeon", 2)
    low, high = result["intervals"]["player"]
    assert low <= result["rates"]["player"] == result["player"] / 8 <= high
    assert "/8" in done.stderr


def test_the_summary_gives_rates_margins_and_length(duel, capsys):
    assert main(["simulate", duel, "--battles", "3"]) == 0
    title, *lines = capsys.readouterr().out.splitlines()
    assert title == "Duel, squad rules, seed 0"
    assert [line.split()[0] for line in lines] == ["battles", "player", "enemy", "draw", "rounds"]
    assert "95% interval" in lines[1]


def test_a_heat_map_is_written(duel, tmp_path):
    assert main(["simulate", duel, "--battles", "2", "--heatmap", str(tmp_path / "heat.png")]) == 0
    assert pygame.image.load(tmp_path / "heat.png").width == PANEL[0]


def test_a_heat_map_marks_each_tile_in_its_own_panel():
    board = sketch_board(DUEL)
    picture = draw_heatmap(board, {(Side.PLAYER, (0, 0)): 3}, {(Side.ENEMY, (7, 1)): 1}, 1)

    def marks(tile):
        x, y = fit_camera(board, PANEL).to_screen(standing_spot(board, tile))
        colours = [picture.get_at((x, top + CAPTION_HEIGHT + y))[:3] for top in (0, picture.height // 2)]
        return [next((side for side in Side if SIDE_COLOURS[side] == colour), None) for colour in colours]

    assert marks((0, 0)) == [Side.PLAYER, None]
    assert marks((7, 1)) == [None, Side.ENEMY]
    assert marks((3, 0)) == [None, None]


@pytest.mark.parametrize("name", ["duel.tmx", "missing/heat.png"])
def test_a_bad_heat_map_name_is_refused_before_any_battle(duel, tmp_path, capsys, name):
    before = (tmp_path / "duel.tmx").read_bytes()
    assert main(["simulate", duel, "--heatmap", str(tmp_path / name)]) == 1
    printed = capsys.readouterr()
    assert (printed.out, len(printed.err.splitlines())) == ("", 1)
    assert (tmp_path / "duel.tmx").read_bytes() == before


@pytest.mark.parametrize("battles", ["0", "-3", "many", "1000000"])
def test_a_bad_count_is_a_wrong_call(duel, battles):
    with pytest.raises(SystemExit) as stop:
        main(["simulate", duel, "--battles", battles])
    assert stop.value.code == 2


def test_a_missing_map_gets_one_line(capsys):
    assert main(["simulate", "nowhere.tmx"]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_difficulty_is_the_enemys_and_the_json_counts_every_order(duel, capsys):
    assert main(["simulate", duel, "--battles", "3", "--difficulty", "Hard", "--json"]) == 0
    ordered = Counter()
    for seed in battle_seeds(0, 3):
        battle = Battle(sketch_board(DUEL), seed=seed, difficulty="hard")
        while battle.winner is None:
            while order := battle.suggest("hard" if battle.side == "enemy" else "normal"):
                ordered[order.action] += 1
                battle.do(order)
            battle.end_turn()
    assert json.loads(capsys.readouterr().out)["actions"] == ordered


def test_workers_play_by_a_maps_pack():
    board = sketch_board(DUEL, {"S": {"type": "slinger"}}, pack=pack_of(SLINGER))
    assert Totals.of(simulate(board, "squad", range(8), cores=2)).actions["heavy_stone"]
