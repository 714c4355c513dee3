"""A save holds every definition that its battle uses or may come to use."""

import json
import shutil

from hypothesis import given, settings

from game.api import Battle, load_board
from game.battle.record import record_battle, resume_battle
from game.battle.replay import Replay
from game.saves.records.view import encode_view
from game.saves.store import read_save
from game.terms import Side
from tests.battle.referee.random_play import battlefields, play_randomly, start, under_both_rules
from tests.content.test_packs import map_in
from tests.forcing import order
from tests.packs import SLINGER, write_pack
from tests.saves.test_bad_files import signed
from tests.saves.test_resuming import course, through_bytes
from tests.strategies import seeds

CALLER = """
[squad.units.caller]
abilities = ["call"]
[squad.abilities.call]
target = "self"
effects = [{ do = "spawn", unit = "slinger" }]
"""


def test_it_opens_and_goes_on_the_same_with_its_pack_gone(tmp_path):
    write_pack(tmp_path / "pack", SLINGER + CALLER)
    original = Battle(load_board(map_in(tmp_path / "pack", S={"type": "caller"})), seed=4)
    original.save(tmp_path / "save.json")
    shutil.rmtree(tmp_path / "pack")
    loaded = Battle.load(tmp_path / "save.json")
    assert order(loaded, "S", "call") == order(original, "S", "call")
    assert (
        loaded.units["Slinger 1"].profile.look
        in read_save(tmp_path / "save.json").battle.rules.content.pictures
    )
    assert list(course(loaded, 8)) == list(course(original, 8))


def test_it_leaves_out_a_picture_that_its_battle_cannot_show(tmp_path):
    write_pack(tmp_path, SLINGER)
    Battle(load_board(map_in(tmp_path))).save(tmp_path / "save.json")
    assert read_save(tmp_path / "save.json").battle.rules.content.pictures == {}


def test_it_plays_by_the_built_in_content_that_it_was_begun_with(tmp_path):
    Battle(load_board(map_in(tmp_path, S={"role": "fighter"}))).save(tmp_path / "save.json")
    save = json.loads((tmp_path / "save.json").read_bytes())
    save["game"]["battle"]["content"][0]["tables"]["abilities"]["shove"]["range"] = 3
    (tmp_path / "save.json").write_bytes(signed(save))
    assert "shove" in {option.action for option in Battle.load(tmp_path / "save.json").options("S")}


@under_both_rules
@settings(max_examples=25)
@given(board=battlefields(), seed=seeds)
def test_every_effect_comes_back_and_plays_on_the_same(rules, board, seed):
    original = start(board, rules, seed)
    list(play_randomly(original, seed, 25))
    loaded = resume_battle(through_bytes(record_battle(original)))
    assert (loaded.events, loaded.state.units) == (original.events, original.state.units)
    assert [encode_view(loaded.state.view(side)) for side in Side] == [
        encode_view(original.state.view(side)) for side in Side
    ]
    assert loaded.state.board.obstacles == original.state.board.obstacles
    last = Replay(record_battle(loaded)).scenes(Side.PLAYER)[-1].view
    assert encode_view(last) == encode_view(original.state.view(Side.PLAYER))
    assert list(play_randomly(loaded, seed, 15)) == list(play_randomly(original, seed, 15))
