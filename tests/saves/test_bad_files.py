"""A bad save is named with the reason, and is never overwritten."""

import json
import os
import pickle
from contextlib import suppress
from hashlib import sha256
from random import Random

import msgspec
import pytest

from game.api import Battle, SaveError
from game.battle.record import record_battle
from game.battle.replay import Replay
from game.saves.format import VERSION, saved_game
from game.saves.store import MAX_BYTES, read_save
from tests.forcing import order
from tests.sketch import sketch_board


@pytest.fixture
def battle():
    battle = Battle(
        sketch_board("1S 1/ 0 0- 0T\n0A 0 0 0 0U", {"S": {"health": 30}, "T": {"health": 30}}), seed=1
    )
    battle.play_ai()
    battle.play_ai()
    return battle


@pytest.fixture
def path(tmp_path, battle):
    battle.save(tmp_path / "evening.json")
    return tmp_path / "evening.json"


def signed(save):
    """Return a save's bytes with a checksum that fits whatever has been done to it."""
    return msgspec.json.encode(save | {"sha256": sha256(msgspec.json.encode(save["game"])).hexdigest()})


def edited(change):
    def spoil(data):
        save = json.loads(data)
        change(save["game"]["battle"])
        return signed(save)

    return spoil


def with_version(version):
    return lambda data: json.dumps(json.loads(data) | {"version": version, "game": 7}).encode()


SPOILERS = {
    "cut short": (lambda data: data[: len(data) // 2], "damaged"),
    "one digit changed": (lambda data: data.replace(b'"rolled":', b'"rolled":1'), "checksum"),
    "zeroed": (lambda data: bytes(len(data)), "not a Highground save"),
    "not UTF-8": (lambda data: data.replace(b"Marksman", b"\xff\xfe"), "damaged"),
    "other JSON": (lambda data: b'{"format": "gif", "version": 1}', "not a Highground save"),
    "a pickle": (lambda data: pickle.dumps({"format": "highground save"}), "damaged"),
    "nested for ever": (lambda data: b'{"format":"highground save","x":' + b"[" * 10**6, "damaged"),
    "newer": (with_version(VERSION + 1), "newer Highground"),
    "version zero": (with_version(0), "no format 0"),
    "height 5": (edited(lambda it: it["board"].update(heights=["51000", "00000"])), "heights"),
    "ragged board": (edited(lambda it: it["board"].update(heights=["11000", "0"])), "differ in length"),
    "goal off the board": (edited(lambda it: it["board"].update(goal=[10])), "off the board"),
    "unknown rules": (edited(lambda it: it.update(rules="chess")), "chess"),
    "unit off the board": (edited(lambda it: it["units"][0].update(tile=[-1, 0])), "out of place"),
    "shared tile": (edited(lambda it: it["units"][0].update(tile=[0, 1])), "share a tile"),
    "bad content": (
        edited(lambda it: it["content"][0]["tables"]["abilities"]["shove"].update(rnge=1)),
        '"range"',
    ),
    "a stranger dies": (edited(lambda it: it["events"].append({"type": "died", "unit": "Z"})), "'Z'"),
    "unknown ability": (
        edited(lambda it: it["units"][0]["profile"]["abilities"].append("fly")),
        "not define",
    ),
    "orders backwards": (edited(lambda it: it["orders"].reverse()), "out of order"),
}


@pytest.mark.parametrize(("spoil", "reason"), SPOILERS.values(), ids=list(SPOILERS))
def test_a_bad_save_is_named_with_the_reason_and_left_alone(battle, path, spoil, reason):
    path.write_bytes(spoiled := spoil(path.read_bytes()))
    with pytest.raises(SaveError, match=r"evening\.json: ") as refusal:
        Battle.load(path)
    assert reason in str(refusal.value)
    assert "\n" not in str(refusal.value)
    with pytest.raises(SaveError, match="not overwritten"):
        battle.save(path)
    assert path.read_bytes() == spoiled


def test_an_oversized_file_is_refused_unread(battle, path):
    os.truncate(path, MAX_BYTES + 1)
    with pytest.raises(SaveError, match="too large"):
        Battle.load(path)
    with pytest.raises(SaveError, match="not overwritten"):
        battle.save(path)
    assert path.stat().st_size == MAX_BYTES + 1


@pytest.mark.parametrize(
    ("name", "reason"), [("gone.json", "cannot be read"), ("", "not a file"), ("a\0", "cannot be read")]
)
def test_a_path_that_is_no_file(tmp_path, name, reason):
    with pytest.raises(SaveError, match=reason):
        Battle.load(tmp_path / name)


def test_an_empty_file_does_not_load_and_may_be_saved_over(tmp_path, battle):
    (tmp_path / "new.json").touch()
    with pytest.raises(SaveError, match="empty"):
        Battle.load(tmp_path / "new.json")
    battle.save(tmp_path / "new.json")
    assert Battle.load(tmp_path / "new.json").units == battle.units


def test_a_save_survives_an_editor_that_indents_it(path, battle):
    pretty = msgspec.json.format(path.read_bytes(), indent=2).replace(b"\n", b"\r\n")
    path.write_bytes(b"\xef\xbb\xbf" + pretty)
    assert Battle.load(path).units == battle.units


def test_a_save_error_crosses_between_processes(tmp_path):
    error = SaveError(tmp_path / "a.json", "it is empty")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_any_changed_byte_is_refused_or_harmless(path):
    good, original, rng = path.read_bytes(), saved_game(read_save(path)), Random(1)
    for _ in range(400):
        at = rng.randrange(len(good))
        path.write_bytes(good[:at] + bytes([rng.choice(b'0123456789-",:[]{}ex\xff')]) + good[at + 1 :])
        with suppress(SaveError):
            assert saved_game(read_save(path)) == original


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def test_a_forged_save_is_refused_or_plays_on(path):
    good, rng, loaded = path.read_bytes(), Random(2), 0
    save = json.loads(good)
    everywhere = list(places(save["game"]))
    for _ in range(600):
        holder, key = rng.choice(everywhere)
        true, holder[key] = holder[key], rng.choice((-1, 0, 3, 10**9, "", "T", None, [], {}, [9, 9]))
        path.write_bytes(signed(save))
        holder[key] = true
        try:
            battle = Battle.load(path)
        except SaveError:
            continue
        loaded += 1
        assert Replay(record_battle(battle._referee)).scenes("player")
        battle.play_ai()
    assert 0 < loaded < 600


def test_a_forged_save_with_props_arrivals_and_the_downed_is_refused_or_plays_on(tmp_path):
    drawing = "2S 2o 0 0k 0 0T 0 0U@3\n0Aw 0 0 0B 0 0 0 0k@3"
    battle = Battle(sketch_board(drawing, {"A": {"health": 1}, "B": {"health": 30}, "T": {"health": 30}}))
    order(battle, "S", "heave")
    battle.end_turn()
    battle.end_turn()
    battle.save(path := tmp_path / "save.json")
    good, rng, loaded = path.read_bytes(), Random(2), 0
    assert {"prop_moved", "prop_removed", "trapped", "downed", "announced"} <= {
        event["type"] for event in json.loads(good)["game"]["battle"]["events"]
    }
    for _ in range(300):
        save = json.loads(good)
        saved = save["game"]["battle"]
        new = [event for event in saved["events"] if event["type"] not in ("meter", "spotted", "turn")]
        holder, key = rng.choice(
            list(places([saved["props"], saved["board"]["triggers"], saved["board"]["layers"], new]))
        )
        holder[key] = rng.choice((-1, 0, 3, 10**9, "", "T", "keg", True, None, [], {}, [9, 9], [0, 0]))
        path.write_bytes(signed(save))
        try:
            battle = Battle.load(path)
        except SaveError:
            continue
        loaded += 1
        for _ in range(3):
            battle.play_ai()
        assert Replay(read_save(path).battle).scenes("player")
    assert 0 < loaded < 300
