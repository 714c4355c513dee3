import os

import pytest

from game.battle.session import Session
from game.saves.errors import SaveError
from game.saves.format import Game
from game.saves.listing import AUTOSAVES_KEPT, SaveFolder
from game.saves.store import write_save
from tests.sketch import sketch_board


@pytest.fixture
def save_folder(tmp_path):
    return SaveFolder(tmp_path / "saves")


def put(path, minute, over=False):
    session = Session(sketch_board("0S 0 0T"))
    while over and session.view("player").winner is None:
        session.end_turn()
    write_save(path, Game(session.record()))
    os.utime(path, (60 * minute, 60 * minute))
    return path


def test_a_folder_that_is_not_there_holds_nothing(save_folder):
    assert (save_folder.entries(), save_folder.latest()) == ([], (None, []))


def test_the_latest_game_is_the_last_unfinished_one_and_bad_files_after_it_are_named(save_folder):
    put(save_folder.new_autosave("battle"), 1)
    wanted = put(save_folder.new_autosave("battle"), 2)
    put(save_folder.new_autosave("battle"), 3, over=True)
    (bad := save_folder.new_autosave("battle")).write_text("{")
    entry, faults = save_folder.latest()
    assert (entry.path, [fault.path for fault in faults]) == (wanted, [bad])
    assert [isinstance(each.label, SaveError) for each in save_folder.entries()] == [
        True,
        False,
        False,
        False,
    ]


def test_tidying_removes_only_the_oldest_good_autosaves_of_a_kind_and_stale_drafts(save_folder):
    kept = [put(save_folder.slot("first"), 0), put(save_folder.new_autosave("expedition"), 0)]
    put(save_folder.new_autosave("battle"), 1)
    put(save_folder.new_autosave("battle"), 12, over=True)
    kept += [put(save_folder.new_autosave("battle"), 10 + minute) for minute in range(AUTOSAVES_KEPT - 1)]
    kept.append(put(save_folder.new_autosave("battle"), 99, over=True))
    bad, stale, fresh = (
        save_folder.new_autosave("battle"),
        save_folder.folder / ".a.part",
        save_folder.folder / ".b.part",
    )
    for path in (bad, stale, fresh):
        path.write_text("{")
    for path in (bad, stale):
        os.utime(path, (0, 0))
    save_folder.tidy()
    assert set(save_folder.folder.iterdir()) == {*kept, bad, fresh}


def test_every_name_has_a_file_of_its_own_inside_the_folder(save_folder):
    names = ["Tor", "tor", "高地", "丘", "../../up", "CON", "a/b", "a\\b", ".", "x" * 40]
    paths = [save_folder.slot(name) for name in names]
    assert len({path.name.lower() for path in paths}) == len(names)
    assert all(path.parent == save_folder.folder and path.name.isascii() for path in paths)
