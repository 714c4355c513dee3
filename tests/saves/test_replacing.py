"""Writing over a file that is there already."""

from dataclasses import replace
from pathlib import Path

import pytest
from msgspec.structs import replace as evolve

from game.ai.difficulty import Difficulty
from game.api import Battle, SaveError, load_board
from game.assets import shipped_maps
from game.battle.session import Session
from game.level.looks import Looks, TileImage
from game.saves.format import Game
from game.saves.records.battle import save_battle
from game.saves.store import read_label, read_save, write_save
from tests.sketch import sketch_board
from tests.tools import symlink

BOARD = sketch_board("0S 0 0T")


@pytest.fixture
def path(tmp_path):
    Battle(BOARD).save(tmp_path / "save.json")
    return tmp_path / "save.json"


def test_a_read_only_save_is_not_replaced(path):
    path.chmod(0o444)
    with pytest.raises(SaveError, match="read-only"):
        Battle(BOARD, seed=1).save(path)
    assert (read_save(path).battle.seed, list(path.parent.iterdir())) == (0, [path])


def test_a_game_that_the_format_cannot_hold_is_refused_and_the_old_save_stays(path):
    record, before = read_save(path).battle, path.read_bytes()
    units = {name: evolve(unit, health=10**9) for name, unit in record.start.units.items()}
    with pytest.raises(SaveError, match="cannot be written"):
        write_save(path, Game(evolve(record, start=evolve(record.start, units=units))))
    assert path.read_bytes() == before


def test_a_file_that_another_program_holds_for_a_moment_is_waited_for(path, monkeypatch):
    rename, refusals = Path.replace, [PermissionError(13, "Access is denied")] * 2

    def as_on_windows(draft, target):
        if refusals:
            raise refusals.pop()
        return rename(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    Battle(BOARD, seed=1).save(path)
    assert read_save(path).battle.seed == 1


def test_a_link_stays_a_link_and_a_loop_of_links_is_refused(path):
    symlink(link := path.with_name("link.json"), path)
    Battle(BOARD, seed=1).save(link)
    assert (link.is_symlink(), read_save(path).battle.seed) == (True, 1)
    symlink(loop := path.with_name("loop.json"), loop.name)
    with pytest.raises(SaveError, match="cannot be written"):
        Battle(BOARD).save(loop)


def test_a_script_keeps_a_slots_name_and_picture_when_it_saves_back(path):
    write_save(path, read_save(path), "Before the ford", b"picture")
    Battle.load(path).save(path)
    assert (read_label(path).name, read_label(path).picture) == ("Before the ford", b"picture")


def test_a_script_meets_the_opponent_that_the_window_saved(path):
    session = Session(load_board(shipped_maps()["ford"]), seed=1, difficulty=Difficulty.EASY)
    write_save(path, Game(session.record()))
    battle = Battle.load(path)
    for _ in range(5):
        battle.end_turn()
        battle.play_ai()
        session.end_turn()
        while order := session.advice():
            session.do(order)
        session.end_turn()
    battle.save(path)
    assert save_battle(read_save(path).battle) == save_battle(session.record())


def test_a_tileset_in_a_folder_whose_name_is_not_utf8_does_not_stop_a_save(path):
    board = replace(BOARD, looks=Looks(images={(0, 0): (TileImage(path.parent / "caf\udce9" / "a.png"),)}))
    Battle(board, seed=1).save(path)
    assert read_save(path).battle.seed == 1


def test_a_drive_that_has_no_permissions_still_takes_a_save(path, monkeypatch):
    def unsupported(*_, **__):
        raise OSError(95, "Operation not supported")

    monkeypatch.setattr("os.chmod", unsupported)
    Battle(BOARD, seed=1).save(path)
    assert read_save(path).battle.seed == 1
