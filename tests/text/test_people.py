"""Records, cairns, the ending and the hall go through translation, and have room for it."""

import string
from pathlib import Path

import pytest

from game.campaign.party.state import Ending
from game.saves.hall import FOLDER
from game.text import tr, tr_name, trn
from tests.campaign.storied import storied
from tests.screenshots.expedition import opened
from tests.screenshots.people import clicked, in_hall, stocked


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_the_record_a_cairn_the_ending_and_the_hall(proofreader, tmp_path, rules):
    pilot = opened(state := storied(rules))
    clicked(pilot, tr("Record and name"), tr("Done"), tr_name(state.fallen[0].name), tr("Record"))
    in_hall(tmp_path)
    clicked(in_hall(stocked(tmp_path, storied(rules, ending=Ending.WON))), tr("The party"))
    proofreader.approve()


def test_a_lost_expedition_and_trouble_in_the_hall(proofreader, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saves = stocked(Path("0"), storied(ending=Ending.LOST))
    (torn := saves / FOLDER / "1.json").touch()
    proofreader.allow(str(torn))
    clicked(in_hall(saves), trn("{count} file was passed over", "{count} files were passed over", 1))
    proofreader.approve()


def test_renaming(proofreader):
    state = storied("squad")
    pilot = opened(state)
    clicked(pilot, tr("Record and name"), tr("Rename"))
    # The grid's letters are the same in every language.
    proofreader.drawn -= set(string.ascii_letters)
    proofreader.approve()
