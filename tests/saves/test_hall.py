from pathlib import Path
from shutil import copy

import pytest

from game.campaign.expedition.travel import abandon
from game.campaign.party.state import Ending
from game.saves.format import Game
from game.saves.listing import AUTOSAVES_KEPT, SaveFolder
from game.saves.store import read_save, write_save
from game.ui.save_writer import SaveWriter
from tests.campaign.expedition.stages import begun
from tests.campaign.storied import storied

WON = storied(ending=Ending.WON)


def play(folder, *states):
    writer = SaveWriter(folder)
    for state in states:
        writer.start()
        writer.keep(Game(expedition=state))
        writer.keep(Game(expedition=state))
        writer.flush()
    return writer


def test_a_run_is_kept_once_however_often_its_ending_is_opened(tmp_path):
    play(tmp_path, storied(), abandon(begun()), WON, WON, turned_back := abandon(storied()))
    copy(next((tmp_path / "hall").iterdir()), tmp_path / "hall" / "a copy.json")
    past = play(tmp_path, WON).past_runs()
    assert (sorted(past.runs, key=lambda run: run.ending), past.wins, past.faults) == (
        [turned_back, WON],
        1,
        (),
    )


@pytest.mark.parametrize("later_games", [0, AUTOSAVES_KEPT + 2])
def test_a_kill_between_the_last_autosave_and_the_hall_loses_nothing(tmp_path, later_games):
    write_save(autosave := SaveFolder(tmp_path).new_autosave("expedition"), Game(expedition=WON))
    writer = play(tmp_path, *[begun()] * later_games)
    assert (writer.past_runs().runs, autosave.exists()) == ((WON,), not later_games)


def test_a_run_enters_the_hall_only_once_its_ending_is_saved(tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError

    monkeypatch.setattr("game.saves.autosave.Autosave.write", full_disk)
    assert play(tmp_path, WON).past_runs().runs == ()


@pytest.mark.parametrize(
    "damage", [lambda data: data[:200], lambda data: b"", lambda data: data.replace(b"Tuck", b"Tock")]
)
def test_a_damaged_file_is_named_and_left_alone_and_the_rest_are_read(tmp_path, damage):
    play(tmp_path, WON)
    [path] = (tmp_path / "hall").iterdir()
    path.write_bytes(damaged := damage(path.read_bytes()))
    past = play(tmp_path, WON, other := abandon(storied())).past_runs()
    assert (past.runs, [fault.path for fault in past.faults], path.read_bytes()) == (
        (other,),
        [path],
        damaged,
    )
    path.unlink()
    assert SaveWriter(tmp_path).past_runs().wins == 1


def test_a_hall_that_cannot_be_written_says_so_and_the_autosave_is_kept(tmp_path):
    (tmp_path / "hall").write_text("in the way")
    writer = play(tmp_path, WON)
    assert "cannot be written" in writer.trouble
    assert (read_save(writer.autosave).expedition, len(writer.past_runs().faults)) == (WON, 1)


def test_an_expedition_that_ended_under_version_1_is_taken_in(tmp_path):
    old = Path(__file__).parents[1] / "old_saves/v1/expedition_ending.json"
    copy(old, SaveFolder(tmp_path).new_autosave("expedition"))
    assert SaveWriter(tmp_path).past_runs().runs == (read_save(old).expedition,)
