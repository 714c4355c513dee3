import pytest

from game.api import Battle
from game.level.objects import PropSpawn
from game.tiled.errors import MapError
from game.tiled.read.loader import load_board, read_map
from tests.packs import MANIFEST
from tests.tiled.comparing import contents
from tests.tiled.sample_maps import FLAT, draft, layer, objects, props, thing, tileset


def unit(column=0, name=None, **given):
    return thing("unit", 16 + 32 * column, inside=props(**given), name=name)


def prop(kind, column=0, **given):
    return thing("prop", 16 + 32 * column, inside=props(prop_type=kind, **given))


def trigger(show="late", round=2, when="round", **given):
    return thing("trigger", inside=props(when=when, round=round, show=show, **given), name="Horn")


def group(name, *parts):
    return f"<group name='{name}'>{''.join(parts)}</group>"


def make_a_pack(folder, content=""):
    (folder / "pack.toml").write_text(MANIFEST)
    (folder / "content").mkdir()
    (folder / "content" / "mine.toml").write_text(content)


def arrivals(board):
    """Return the round in which each latecomer arrives in a battle in which nobody moves."""
    battle, rounds = Battle(board, "squad"), {}
    for _ in range(20):
        rounds = {
            spawn.name: battle.round for spawn in board.late_spawns if spawn.name in battle.units
        } | rounds
        battle.end_turn()
    return rounds


LATE = objects(unit(2, "Late", side="enemy"), name="late")


def test_props_targets_and_counts_are_read_in_any_letter_case(tmp_path):
    things = objects(unit(Target="TRUE"), prop(" Keg ", 1, TARGET="yes"), prop("hot_pool"))
    loaded = read_map(draft(tmp_path, props(Rounds=" 5", DEADLINE="9.0", objective="Slay"), FLAT, things))
    board = loaded.board
    assert board.props == (PropSpawn("keg", (1, 0), target=True), PropSpawn("hot_pool", (0, 0)))
    assert (board.spawns[0].target, board.rounds, board.deadline, board.objective) == (True, 5, 9, "slay")
    assert loaded.warnings == ()


def test_a_pack_has_prop_types_of_its_own(tmp_path):
    make_a_pack(tmp_path, "[dungeon.props.urn]\nhealth = 2\ntitle = 'Urn'")
    assert load_board(draft(tmp_path, FLAT, objects(prop("urn")))).props == (PropSpawn("urn", (0, 0)),)


MISPLACED = {
    "off the board": (FLAT + objects(prop("keg", 3)), (3, 0)),
    "over a hole": (tileset() + layer("1,0,1") + objects(prop("hot_pool", 1)), (1, 0)),
    "on a cover piece": (tileset({"cover": "half"}) + layer("2,1,2") + objects(prop("keg", 1)), (1, 0)),
    "on a blocked tile": (tileset({"blocked": "true"}) + layer("2,1,2") + objects(prop("keg", 1)), (1, 0)),
    'same cell as object "Ann"': (FLAT + objects(prop("keg", 2), unit(2, "Ann")), (2, 0)),
    "same cell as an object": (FLAT + objects(prop("keg", 2), prop("boulder", 2)), (2, 0)),
    "Use true or false": (FLAT + objects(prop("keg", target="maybe")), (0, 0)),
}


@pytest.mark.parametrize("words", MISPLACED)
def test_a_prop_that_the_game_knows_must_be_right(tmp_path, words):
    body, cell = MISPLACED[words]
    with pytest.raises(MapError, match=words) as refusal:
        load_board(draft(tmp_path, body))
    assert refusal.value.cell == cell
    assert str(cell) in str(refusal.value)


def test_a_shown_layer_is_absent_until_its_round(tmp_path):
    late = objects(unit(0, "Ann", side="enemy"), prop("keg", 1), name=" Second WAVE")
    start = objects(unit(0, "Ann"), unit(1, "Bo", side="enemy", move=0, aim=0), trigger("second wave"))
    board = load_board(draft(tmp_path, tileset(), layer("1,1,1,1,1"), late, start, width=5))
    assert ([spawn.name for spawn in board.spawns], board.props) == (["Ann", "Bo"], ())
    assert arrivals(board) == {"Ann 2": 2}
    battle = Battle(board, "squad", seed=1)
    assert ("Ann 2" in battle.units, battle.props) == (False, {})
    battle.end_turn()
    battle.end_turn()
    assert ("Ann 2" in battle.units, list(battle.props.values())) == (True, ["keg"])


WIDE = tileset() + layer("1,1,1,1,1,1") + objects(unit(4, "Ann"), unit(5, "Bo", side="enemy"))


def test_a_layer_waits_for_its_first_trigger_and_for_the_groups_around_it(tmp_path):
    layers = [objects(unit(0, name), name=name) for name in ("plain", "sooner", "later")]
    waves = group("waves", group("inner", layers[0]), layers[1].replace('x="16"', 'x="48"'), layers[2])
    triggers = objects(trigger("waves", 6), trigger("waves", 4), trigger("sooner", 2), trigger("later", 9))
    board = load_board(draft(tmp_path, WIDE, waves, triggers, width=6))
    assert arrivals(board) == {"plain": 4, "sooner": 4, "later": 9}


def test_every_layer_of_the_name_is_shown(tmp_path):
    twin = objects(unit(1, "Twin"), name="LATE")
    board = load_board(draft(tmp_path, WIDE, LATE, twin, objects(trigger()), width=6))
    assert arrivals(board) == {"Late": 2, "Twin": 2}


WRONG_TRIGGERS = {
    'Did you mean "late"': trigger("lat"),
    'no "round"': trigger(round=""),
    "from 1 to 1000": trigger(round=0),
}


@pytest.mark.parametrize("words", WRONG_TRIGGERS)
def test_a_trigger_that_the_game_knows_must_be_right(tmp_path, words):
    with pytest.raises(MapError, match=f'object "Horn": .*{words}'):
        load_board(draft(tmp_path, FLAT, LATE, objects(WRONG_TRIGGERS[words])))


SHOWN = objects(trigger())
# Each is a map, the map that it plays as, the warning's code, and words of both the warning and the error.
UNUSABLE = {
    "rounds": (props(rounds="many"), "", "ignored-value", "from 1 to 1000"),
    "deadline": (props(deadline=0), "", "ignored-value", "from 1 to 1000"),
    "target": (objects(unit(target="door")), objects(unit()), "ignored-value", "true or false"),
    "prop_type": (objects(prop("bolder", 9)), "", "unknown-prop-type", '"boulder"'),
    "when": (LATE + objects(trigger("nowhere", when="touch")), LATE, "ignored-value", "Use start, round"),
    "no round and no effect": (objects(trigger("", round="")), "", "ignored-value", 'no "round"'),
    "no unit and no effect": (objects(trigger("", when="death")), "", "ignored-value", 'no "unit"'),
}


@pytest.mark.parametrize(("body", "plain", "code", "words"), UNUSABLE.values(), ids=list(UNUSABLE))
def test_what_the_game_cannot_use_is_a_warning_but_in_a_pack_an_error(tmp_path, body, plain, code, words):
    expected = contents(load_board(draft(tmp_path, FLAT, plain)))
    loaded = read_map(draft(tmp_path, FLAT, body))
    assert contents(loaded.board) == expected
    assert [(each.code, words in each.message) for each in loaded.warnings] == [(code, True)]
    make_a_pack(tmp_path)
    with pytest.raises(MapError, match=words):
        load_board(draft(tmp_path, FLAT, body))


@pytest.mark.parametrize("in_pack", [False, True])
def test_other_peoples_props_and_triggers_are_ignored_in_silence(tmp_path, in_pack):
    if in_pack:
        make_a_pack(tmp_path)
    theirs = (
        thing("prop", "far")
        + thing("trigger", inside=props(script="open", target=7))
        + thing(None, name="prop")
    )
    loaded = read_map(draft(tmp_path, props(sounds="on"), FLAT, objects(theirs * 600)))
    assert (loaded.board.props, loaded.board.triggers, loaded.warnings) == ((), (), ())


def test_other_peoples_prop_types_count_against_no_limit(tmp_path):
    assert load_board(draft(tmp_path, FLAT, objects(prop("lamp") * 600))).props == ()


SLIPS = {
    "near-miss": [
        objects(thing("prop", inside=props(proptype="keg"))),
        objects(thing(None, inside=props(prop_type="keg"))),
        objects(prop("keg", traget="true")),
        LATE + objects(trigger(when="")),
        LATE + objects(thing("triger", inside=props(when="round", round=2, show="late"))),
        props(dealine=4),
    ],
    "idle-trigger": [objects(trigger("")), objects(name="late") + SHOWN],
    "prop-on-layer": [tileset({"type": "prop", "prop_type": "keg"}, firstgid=20) + layer("0,20,0")],
}


@pytest.mark.parametrize(("code", "body"), [(code, body) for code in SLIPS for body in SLIPS[code]])
def test_a_slip_is_pointed_out(tmp_path, code, body):
    assert [each.code for each in read_map(draft(tmp_path, FLAT, body)).warnings] == [code]
