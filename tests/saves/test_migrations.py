"""What version 1 held in other forms comes through whole."""

import json
from pathlib import Path
from random import Random

import pytest

from game.api import Battle, SaveError
from game.rules.model.events import Tether
from game.rules.registry import ruleset
from game.saves.format import VERSION, decode, encode, saved_game
from game.saves.store import read_label, read_save
from tests.content.test_packs import common_abilities
from tests.forcing import options_for, order
from tests.old_saves.freeze import HERE
from tests.rules.oracles import cheapest_costs
from tests.saves.test_bad_files import places, signed

OLD = sorted((HERE / "v1").glob("*.json"))
BATTLES = [path for path in OLD if json.loads(path.read_bytes())["game"]["battle"]]
ABILITIES_OF_VERSION_1 = (
    "shoot", "melee", "overwatch", "hunker", "heal", "rally", "spell",
    "levitate", "jump", "climb", "rope", "collect", "escape",
)  # fmt: skip


def plain(value):
    return json.loads(json.dumps(value))


@pytest.mark.parametrize("path", BATTLES, ids=lambda path: path.stem)
def test_the_present_that_its_events_give_is_the_one_that_it_held(path):
    old, now = json.loads(path.read_bytes())["game"]["battle"]["present"], read_save(path).battle.present
    assert [now.acting, now.round, now.progress, now.last_hurt, now.winner] == [
        old[key] for key in ("acting", "round", "progress", "last_hurt", "winner")
    ]
    assert list(now.units) == list(old["units"])
    for name, unit in now.units.items():
        was = old["units"][name]
        statuses = unit.statuses - {"report"}
        assert plain([unit.tile, unit.health, sorted(statuses), unit.meters, unit.escaped_from]) == [
            was["tile"], was["health"], sorted(was["statuses"]), was["meters"], was["escaped_from"]
        ]  # fmt: skip
        numbers = {key: value for key, value in was["profile"].items() if isinstance(value, int | str)}
        assert numbers.pop("backstab") == ("backstab" in unit.profile.traits)
        assert {key: getattr(unit.profile, key) for key in numbers} == numbers
    for side, knows in now.knowledge.items():
        knew = old["knowledge"][side]
        fallen = [each.name for each in knows.fallen]
        assert plain([sorted(knows.known), knows.last_seen, knows.trail, fallen]) == [
            sorted(knew["known"]), knew["last_seen"], knew["trail"], [each["name"] for each in knew["fallen"]]
        ]  # fmt: skip


@pytest.mark.parametrize("path", BATTLES, ids=lambda path: path.stem)
def test_each_unit_gets_its_type_and_what_every_unit_can_now_do(path):
    record = read_save(path).battle
    for unit in record.start.units.values():
        fresh = ruleset(record.rules.name).new_unit(unit.name, unit.side, unit.type, unit.tile)
        assert (unit.profile.look, unit.profile.downs) == (fresh.profile.look, fresh.profile.downs)
        known = {*ABILITIES_OF_VERSION_1, "shove", *common_abilities(unit)}
        assert unit.abilities == tuple(name for name in fresh.abilities if name in known)


def scouts(tmp_path, scouted):
    """Return the battle on The Tor as it was saved, or as it was a turn before the landmark was scouted."""
    save = json.loads((HERE / "v1" / "squad.json").read_bytes())
    old = save["game"]["battle"]
    if not scouted:
        at = [event["type"] for event in old["events"]].index("Progressed")
        old["orders"] = [first for first in old["orders"] if first <= at]
        old["events"] = old["events"][: old["orders"].pop()]
    # So that they live to walk home.
    for unit in old["start"]["units"].values():
        unit["health"] = unit["profile"]["health"] = unit["health"] + 1000
    (tmp_path / "old.json").write_bytes(signed(save))
    return Battle.load(tmp_path / "old.json")


def walk_home(battle, name):
    costs = cheapest_costs(battle.board, min(battle.board.exit))
    for _ in range(12):
        if moves := options_for(battle, name, "move"):
            battle.do(min(moves, key=lambda it: (it.tile not in battle.board.exit, costs.get(it.tile, 999))))
        battle.end_turn()


def test_once_the_landmark_was_scouted_anyone_still_wins_in_the_exit(tmp_path):
    battle = scouts(tmp_path, scouted=True)
    party = [unit for unit in battle.units.values() if unit.side == "player"]
    walk_home(battle, next(unit.name for unit in party if unit.tile not in battle.board.summit))
    assert battle.winner == "player"


def test_before_it_was_scouted_a_unit_takes_the_report_and_wins_with_it(tmp_path):
    battle = scouts(tmp_path, scouted=False)
    assert not any("report" in unit.statuses for unit in battle.units.values())
    battle.end_turn()
    for enemy in (unit for unit in battle.units.values() if unit.tile in battle.board.summit):
        if leaving := [
            it for it in options_for(battle, enemy.name, "move") if it.tile not in battle.board.summit
        ]:
            battle.do(leaving[0])
    battle.end_turn()
    battle.end_turn()
    (carrier,) = (unit for unit in battle.units.values() if "report" in unit.statuses)
    assert carrier.tile in battle.board.summit
    walk_home(battle, carrier.name)
    assert battle.winner == "player"


def test_a_rope_that_was_left_tied_serves_by_the_present_rule():
    battle = Battle.load(HERE / "v1" / "rope.json")
    assert read_save(HERE / "v1" / "rope.json").battle.present.tethers == (
        Tether("rope", "player", (1, 0), (2, 0), "A", goes_up=True, users=frozenset("AB")),
    )
    for _ in range(4):
        battle.end_turn()
    order(battle, "C", "rope", (2, 1))
    battle.end_turn()
    battle.end_turn()
    assert not options_for(battle, "C", "collect")


@pytest.mark.parametrize("path", OLD, ids=lambda path: path.stem)
def test_saved_again_it_is_the_same_game_with_the_same_label(path, tmp_path):
    game, label = read_save(path), read_label(path)
    (tmp_path / "new.json").write_bytes(encode(game, label.name, label.picture))
    assert json.loads((tmp_path / "new.json").read_bytes())["version"] == VERSION
    assert saved_game(read_save(tmp_path / "new.json")) == saved_game(game)
    # Version 1 saved its sentence, and every stop on its road was a battle.
    assert read_label(tmp_path / "new.json") == label._replace(detail=label.detail.replace("battle", "stop"))


def test_a_forged_old_save_is_refused_or_opens():
    good, rng, refused = (HERE / "v1" / "rope.json").read_bytes(), Random(3), 0
    for _ in range(400):
        save = json.loads(good)
        holder, key = rng.choice(list(places(save["game"])))
        holder[key] = rng.choice((-1, 0, 10**9, "", "T", None, [], {}, [9, 9]))
        try:
            decode(Path("forged"), signed(save))
        except SaveError:
            refused += 1
    assert 0 < refused < 400
