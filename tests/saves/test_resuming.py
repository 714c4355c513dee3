"""A loaded battle is the saved one, and goes on exactly as it would have."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from msgspec.structs import replace as replace_field

from game.ai.difficulty import Difficulty
from game.api import Battle, load_board
from game.assets import MAPS, shipped_maps
from game.battle.record import record_battle, resume_battle
from game.battle.session import Session
from game.generate.generator import generate
from game.level.looks import Looks, TileImage
from game.saves.format import Game, decode, encode
from game.saves.records.battle import save_battle
from game.saves.store import read_save, write_save
from game.terms import Biome, BoardKind, Side
from tests.battle.referee.random_play import play_randomly, start, under_both_rules
from tests.sketch import sketch_board
from tests.strategies import board_views, seeds
from tests.tiled.comparing import contents


def through_bytes(record):
    return decode(Path("memory"), encode(Game(record))).battle


def comparable(state):
    """Boards compare by identity, so each gives way to what it holds."""
    script = replace_field(state.script, source=contents(state.script.source))
    return replace_field(state, board=contents(state.board), script=script)


def course(battle, turns):
    for _ in range(turns):
        battle.play_ai()
        yield dict(battle.units), battle.side, battle.round, battle.winner


@under_both_rules
@settings(max_examples=40)
@given(board=board_views(), seed=seeds)
def test_random_play_goes_on_the_same_after_loading(rules, board, seed):
    original = start(board, rules, seed)
    list(play_randomly(original, seed, orders=seed % 25))
    record = record_battle(original)
    assert save_battle(through_bytes(record)) == save_battle(record)
    assert comparable(through_bytes(record).present) == comparable(record.present)
    loaded = resume_battle(through_bytes(record))
    assert list(play_randomly(loaded, seed, 20)) == list(play_randomly(original, seed, 20))


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("tor", "squad"),
        ("toll_pass", "squad"),
        ("gallery", "dungeon"),
        ("pit", "dungeon"),
        ("mesa", "dungeon"),
    ],
)
def test_the_ai_goes_on_the_same_after_loading(tmp_path, name, rules):
    original = Battle(load_board(shipped_maps()[name]), rules, seed=5)
    list(course(original, 3))
    original.save(tmp_path / "save.json")
    assert list(course(Battle.load(tmp_path / "save.json"), 8)) == list(course(original, 8))


def test_a_save_needs_no_map(tmp_path):
    maps = shutil.copytree(MAPS, tmp_path / "maps")
    original = Battle(load_board(maps / "ford.tmx"), seed=2)
    original.save(str(tmp_path / "save.json"))
    shutil.rmtree(maps)
    assert list(course(Battle.load(str(tmp_path / "save.json")), 4)) == list(course(original, 4))


@pytest.mark.parametrize("seed", [0, -7, 10**40])
def test_any_seed_gives_the_same_dice_after_loading(tmp_path, seed):
    original = Battle(sketch_board("0S 0 0 0T", {"S": {"health": 99}, "T": {"health": 99}}), seed=seed)
    original.save(tmp_path / "save.json")
    assert list(course(Battle.load(tmp_path / "save.json"), 10)) == list(course(original, 10))


@pytest.mark.parametrize("path", shipped_maps().values(), ids=list(shipped_maps()))
def test_a_shipped_board_comes_back_whole(path):
    board = load_board(path)
    assert contents(through_bytes(Session(board).record()).board) == contents(board)


def test_a_generated_board_comes_back_whole():
    board = generate(Biome.COAST, BoardKind.BIG, seed=3)
    assert contents(through_bytes(Session(board).record()).board) == contents(board)


def test_a_strangers_images_and_any_script_come_back_whole(tmp_path):
    image = TileImage(tmp_path / "tuiles é.png", (0, 0, 8, 4), (1, -2), flip_y=True, transparent="ff00ff")
    looks = Looks(
        images={(0, 0): (image,), (2, 0): (image, replace(image, area=None))},
        cell_size=(8, 4),
        level_pixels=32,
    )
    board = sketch_board("0S . 4T", looks=looks, title='高地 <&> "\\', origin=(-16, 32))
    assert contents(through_bytes(Session(board).record()).board) == contents(board)


def test_a_script_keeps_a_windows_difficulty_and_seats_when_it_saves_back(tmp_path):
    session = Session(sketch_board("0S 0 0T"), difficulty=Difficulty.HARD, hotseat=True)
    write_save(tmp_path / "save.json", Game(session.record()))
    Battle.load(tmp_path / "save.json").save(tmp_path / "save.json")
    resumed = Session.resume(read_save(tmp_path / "save.json").battle)
    assert (resumed.difficulty, resumed.hotseat) == (Difficulty.HARD, True)
    assert resumed.view(Side.ENEMY).units == session.view(Side.ENEMY).units
