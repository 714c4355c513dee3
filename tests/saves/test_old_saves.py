"""Every released version of the format opens whole, and plays on."""

import json

import pytest

from game.api import Battle
from game.battle.replay import Replay
from game.battle.session import Session
from game.campaign.expedition import travel
from game.saves.format import VERSION
from game.saves.store import read_label, read_save
from game.terms import Side
from game.ui.screens.opening import open_save
from tests.campaign.expedition import steward
from tests.old_saves.freeze import HERE, facts, shape
from tests.pilot import Pilot

FROZEN = sorted(HERE.glob("v*/*.json"))
each_frozen = pytest.mark.parametrize("path", FROZEN, ids=lambda path: f"{path.parent.name}/{path.stem}")


def test_every_version_has_frozen_saves():
    assert {path.parent.name for path in FROZEN} == {f"v{number + 1}" for number in range(VERSION)}


def test_the_format_changes_only_with_its_version():
    pytest.importorskip("msgspec", "0.23", reason="msgspec writes its schemas otherwise before 0.23")
    assert shape() == json.loads((HERE / f"v{VERSION}" / "shape.txt").read_text("utf-8")), (
        "see docs/developers/saves.md"
    )


@each_frozen
def test_it_opens_whole(path):
    game, expected = read_save(path), json.loads(path.with_name("facts.txt").read_text("utf-8"))[path.stem]
    if path.parent.name == "v1" and game.battle and game.battle.board.objective == "scout":
        # It was saved after the landmark was scouted, when anyone could bring word.
        party = {unit.name for unit in game.battle.present.of_side(Side.PLAYER)}
        for name, _, _, statuses, _ in expected["units"]:
            statuses[:] = sorted([*statuses, "report"] if name in party else statuses)
    assert facts(game) == expected


@each_frozen
def test_it_opens_in_the_window(path):
    assert "does not open" not in Pilot(lambda context: open_save(context, None, path), (640, 360)).text


@pytest.mark.parametrize(
    "path", [path for path in FROZEN if read_save(path).battle], ids=lambda path: path.stem
)
def test_its_battle_replays_and_plays_to_an_end(path):
    record, battle = read_save(path).battle, Battle.load(path)
    side = Replay(record).sides[0]
    assert Replay(record).scenes(side)[-1].view.units == Session.resume(record).view(Side(side)).units
    for _ in range(200):
        battle.play_ai()
    assert battle.winner is not None


@pytest.mark.parametrize("folder", sorted(HERE.glob("v*/")), ids=lambda path: path.name)
def test_its_expeditions_go_on_and_its_slot_keeps_its_name_and_picture(folder):
    rested = steward.rested(read_save(folder / "expedition_camp.json").expedition)
    assert steward.session_of(travel.march(rested, steward.chosen_lane(rested))).advice() is not None
    fighting = read_save(folder / "expedition_battle.json")
    after = steward.counted(fighting.expedition, steward.fought(Session.resume(fighting.battle)))
    assert after.leg == fighting.expedition.leg + 1
    label = read_label(folder / "named.json")
    assert (label.name, label.picture[:2]) == ("Été 高地", b"\xff\xd8")
