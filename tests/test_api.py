"""The public Python surface, used as a script would use it."""

import os
import re
import subprocess
import sys
from collections.abc import Mapping, Set
from pathlib import Path

import numpy as np
import pytest

from game.api import Battle, MapError, load_board
from game.terms import Objective, RulesName
from game.tiled.write.writer import write_board
from tests.battle.random_crawls import random_crawl
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import STANDARD, option_for, order
from tests.packs import with_ability
from tests.sketch import sketch_board

ROOT = Path(__file__).parent.parent
SKIRMISH = """
    0S  0  0/  1  1-  1T
    0A  0^ 1   1# 3!  3!
    0~  0  0+  .  3!  1!U
"""


@pytest.fixture(scope="module")
def map_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("api") / "skirmish.tmx"
    write_board(sketch_board(SKIRMISH, {"A": "caster", "U": "crawler"}, title="Skirmish"), path)
    return path


@pytest.fixture(scope="module")
def board(map_path):
    return load_board(str(map_path))


def duel(drawing="1S 0 0- 0T", **numbers):
    return Battle(sketch_board(drawing, {"S": STANDARD | numbers, "T": STANDARD}), rules="squad", seed=1)


def run_python(code, *arguments, **environment):
    """Run a script with no display, and without the settings that the tests give SDL."""
    bare = {
        name: value for name, value in os.environ.items() if not re.search("DISPLAY|^SDL_|^PYGAME_", name)
    }
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, env=bare | environment, capture_output=True, text=True, check=False
    )


def test_a_board_has_its_public_attributes(board):
    assert board.heights.tolist() == [[0, 0, 0, 1, 1, 1], [0, 0, 1, 1, 3, 3], [0, 0, 0, -1, 3, 1]]
    assert np.issubdtype(board.heights.dtype, np.signedinteger)
    assert board.ways == {(2, 0): "ramp", (1, 1): "ledge", (3, 1): "ladder"}
    assert board.covers == {(4, 0): "half", (2, 2): "full"}
    assert board.blocked == {(0, 2)}
    assert {(spawn.name, spawn.side, spawn.role, spawn.tile) for spawn in board.spawns} == {
        ("S", "player", "shooter", (0, 0)),
        ("A", "player", "caster", (0, 1)),
        ("T", "enemy", "shooter", (5, 0)),
        ("U", "enemy", "crawler", (5, 2)),
    }
    assert (board.kind, board.biome, board.title) == ("classic", "steppe", "Skirmish")
    assert (board.landmark.kind, board.landmark.tiles) == ("tor", {(4, 1), (5, 1), (4, 2), (5, 2)})


@pytest.mark.parametrize("content", [None, "", "<map>"], ids=["missing", "empty", "cut short"])
def test_a_bad_map_raises_one_line_that_names_the_file(tmp_path, content):
    path = tmp_path / "bad.tmx"
    if content is not None:
        path.write_text(content)
    with pytest.raises(MapError, match=r"\A.*bad\.tmx.*\Z"):
        load_board(path)


CHANGES = {
    "a height": lambda board, battle: board.heights.fill(0),
    "a way": lambda board, battle: board.ways.pop((2, 0)),
    "a piece": lambda board, battle: board.covers.clear(),
    "the blocked tiles": lambda board, battle: board.blocked.clear(),
    "a spawn": lambda board, battle: setattr(board.spawns[0], "tile", (1, 0)),
    "the units": lambda board, battle: battle.units.pop("T"),
    "a unit": lambda board, battle: setattr(battle.units["S"], "health", 99),
    "its statuses": lambda board, battle: battle.units["S"].statuses.add("overwatch"),
    "its sight": lambda board, battle: battle.sight("S").clear(),
    "an option": lambda board, battle: setattr(battle.options("S")[0], "cost", 0),
    "the winner": lambda board, battle: setattr(battle, "winner", "player"),
    "the side": lambda board, battle: setattr(battle, "side", "enemy"),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=list(CHANGES))
def test_nothing_can_be_changed_but_by_an_order(board, change):
    battle = Battle(board)
    with pytest.raises((AttributeError, ValueError)):
        change(board, battle)


@under_both_rules
def test_a_new_battle(board, rules):
    battle = Battle(board, rules=str(rules), seed=1)
    assert (battle.side, battle.round, battle.winner) == ("player", 1, None)
    assert isinstance(battle.units, Mapping)
    for spawn in board.spawns:
        unit = battle.units[spawn.name]
        assert (unit.name, unit.side, unit.role, unit.tile) == (
            spawn.name,
            spawn.side,
            spawn.role,
            spawn.tile,
        )
        assert unit.health > 0
        assert isinstance(unit.statuses, Set)
        assert unit.tile in battle.sight(unit.name)
        assert bool(battle.options(unit.name)) is (unit.side == "player")
    tiles = [*battle.sight("S"), *(option.tile for option in battle.options("S"))]
    assert {type(number) for tile in tiles for number in tile} == {int}


def test_the_maps_rules_are_the_default():
    board = sketch_board("0S 0T", rules=RulesName.DUNGEON)
    assert "pinned" in Battle(board).units["S"].statuses
    assert "pinned" not in Battle(board, "squad").units["S"].statuses


def test_the_fields_of_each_kind_of_option():
    battle = duel("1S 0/ 0- 0T")
    assert {
        (o.unit, o.action, o.tile, o.target, o.cost, o.chance, *o.modifiers.items())
        for o in battle.options("S")
        if o.action in ("move", "shoot", "overwatch", "hunker")
    } == {
        ("S", "move", (1, 0), None, 1, 1),
        ("S", "shoot", (3, 0), "T", 0, 0.55, ("aim", 65), ("height", 10), ("cover", -20)),
        ("S", "overwatch", (0, 0), None, 0, 1),
        ("S", "hunker", (0, 0), None, 0, 1),
    }


def test_units_lists_a_hidden_enemy_but_options_ignore_it():
    battle = duel("0S 0 0 0T", sight=1)
    assert battle.sight("S") == {(0, 0), (1, 0)}
    assert option_for(battle, "S", "move", battle.units["T"].tile)
    assert not option_for(battle, "S", "shoot")


def test_an_order_returns_events_and_never_ends_the_sides_turn():
    battle = duel()
    assert order(battle, "S", "hunker")
    assert (battle.side, battle.options("S"), battle.units["S"].statuses) == ("player", [], {"hunkered"})
    battle.end_turn()
    assert (battle.side, battle.round) == ("enemy", 1)


@pytest.mark.parametrize("meanwhile", [
    lambda battle: battle.end_turn(),
    lambda battle: order(battle, "S", "hunker"),
    lambda battle: order(battle, "S", "move", (1, 0)),
], ids=["the turn ended", "the unit is spent", "the odds or the tile changed"])  # fmt: skip
@pytest.mark.parametrize("action", ["move", "shoot"])
def test_a_stale_option_is_refused_and_changes_nothing(meanwhile, action):
    battle = duel("1S 0/ 0- 0T")
    option = option_for(battle, "S", action)
    meanwhile(battle)
    before = dict(battle.units)
    with pytest.raises(ValueError, match="no longer legal"):
        battle.do(option)
    assert battle.units == before


def test_an_option_stays_good_through_orders_that_do_not_bear_on_it(board):
    battle = Battle(board)
    kept = option_for(battle, "S", "move", (1, 0))
    order(battle, "A", "hunker")
    battle.do(kept)
    assert battle.units["S"].tile == (1, 0)


def test_better_odds_cannot_be_brought_from_another_battle():
    with pytest.raises(ValueError, match="no longer legal"):
        duel().do(option_for(duel(aim=99), "S", "shoot"))


def test_wrong_arguments_say_what_was_wrong(board):
    with pytest.raises(ValueError, match=r"'chess'.*squad or dungeon"):
        Battle(board, rules="chess")
    with pytest.raises(TypeError, match="load_board"):
        Battle("maps/tor.tmx")
    with pytest.raises(TypeError, match="integer"):
        Battle(board, seed=1.0)
    with pytest.raises(TypeError, match="options"):
        Battle(board).do("move")


def test_an_unknown_name_has_no_options_and_no_sight(board):
    assert Battle(board).options("Nobody") == []
    with pytest.raises(KeyError, match="Nobody"):
        Battle(board).sight("Nobody")


@under_both_rules
def test_the_ai_plays_either_side_to_the_end_and_then_nothing_more_happens(board, rules):
    battle = Battle(board, rules, seed=1)
    option = battle.options("S")[0]
    battle.play_ai()
    assert battle.side == "enemy"
    while battle.winner is None:
        battle.play_ai()
    end = (battle.winner, battle.side, battle.round, dict(battle.units))
    assert battle.winner in ("player", "enemy", "draw")
    assert [battle.options(name) for name in battle.units] == [[]] * len(battle.units)
    with pytest.raises(ValueError, match="no longer legal"):
        battle.do(option)
    battle.end_turn()
    battle.play_ai()
    assert (battle.winner, battle.side, battle.round, battle.units) == end


def test_battles_on_one_board_do_not_touch_each_other(board):
    idle, played = Battle(board, seed=1), Battle(board, seed=1)
    before = (dict(idle.units), idle.options("S"))
    played.play_ai()
    played.play_ai()
    assert played.units != before[0]
    assert (idle.units, idle.options("S")) == before


TRANSCRIPT = """
import sys
from game.api import Battle, load_board

board = load_board(sys.argv[1])
for rules in ("squad", "dungeon"):
    for seed in (1, 2):
        battle, story = Battle(board, rules, seed), []
        while battle.winner is None:
            story += [battle.options(name) for name in battle.units]
            story += [(unit.tile, unit.health) for unit in battle.units.values()]
            while option := battle.suggest():
                story += [option, [getattr(event, "face", 0) for event in battle.do(option)]]
            battle.end_turn()
        print(battle.winner, story, file=sys.stderr)
assert "pygame" not in sys.modules or not sys.modules["pygame"].display.get_init()
"""


def test_a_seed_gives_the_same_battle_in_every_process_with_no_display_and_no_output(map_path):
    first, second = (run_python(TRANSCRIPT, map_path, PYTHONHASHSEED=value) for value in ("1", "2"))
    assert (first.returncode, first.stdout) == (0, ""), first.stderr
    assert first.stderr == second.stderr
    assert len(set(first.stderr.splitlines())) == 4


def test_the_examples_in_the_manual_run(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})
        assert capsys.readouterr().out


def test_difficulty_sets_the_enemys_health_and_survives_a_save(tmp_path):
    board = sketch_board("0S 0 0T", {"S": {"health": 10}, "T": {"health": 10}})
    battles = [Battle(board, difficulty=name) for name in ("easy", "normal", "hard")]
    assert [[unit.health for unit in each.units.values()] for each in battles] == [
        [10, 8],
        [10, 10],
        [10, 12],
    ]
    battles[2].save(tmp_path / "hard.json")
    assert Battle.load(tmp_path / "hard.json").units == battles[2].units
    for bad in (lambda: Battle(board, difficulty="brutal"), lambda: battles[0].suggest("brutal")):
        with pytest.raises(ValueError, match="easy, normal, hard"):
            bad()


@pytest.mark.parametrize("difficulty", ["normal", "hard"])
def test_following_suggestions_is_the_ais_own_game_and_asking_changes_nothing(difficulty):
    board = load_board(ROOT / "maps" / "ford.tmx")
    advised, played = (Battle(board, seed=3, difficulty=difficulty) for _ in range(2))
    for _ in range(6):
        skill = difficulty if advised.side == "enemy" else "normal"
        while option := advised.suggest(skill):
            assert option == advised.suggest(skill)
            advised.do(option)
        advised.end_turn()
        played.play_ai()
        assert advised.units == played.units


def test_a_battles_board_changes_and_the_loaded_one_does_not():
    pack = with_ability('target = "tile"\neffects = [{ do = "terrain", rise = 1, way = "ladder" }]')
    board = sketch_board("0S 0 3T", {"S": {"type": "user"}}, pack=pack)
    battle = Battle(board)
    assert battle.board is board
    option = next(each for each in battle.options("S") if (each.action, each.tile) == ("it", (1, 0)))
    battle.do(option)
    assert (option.target, battle.board.heights.tolist(), dict(battle.board.ways)) == (
        None,
        [[0, 1, 3]],
        {(1, 0): "ladder"},
    )
    assert (board.heights.tolist(), battle.board.spawns) == ([[0, 0, 3]], board.spawns)


@under_both_rules
def test_props_are_listed_by_tile_without_fog_and_attacking_one_is_another_action(rules):
    battle = Battle(sketch_board("0S 0 0 0wk 3 0w 0 0ow 0T"), rules)
    assert battle.props == {(3, 0): "keg", (5, 0): "hot_pool", (7, 0): "boulder"}
    (option,) = (each for each in battle.options("S") if each.action == "potshot")
    assert (option.tile, option.target, option_for(battle, "S", "shoot")) == ((3, 0), None, None)
    battle.do(option)
    assert battle.props[3, 0] == "hot_pool"
    with pytest.raises(TypeError):
        battle.props[0, 0] = "keg"


@under_both_rules
def test_a_downed_unit_stays_among_the_units_and_through_a_save(rules, tmp_path):
    battle = Battle(sketch_board("0S 0 0 0Aw 0 0T", {"A": {"health": 1, "rope": False}}), rules)
    battle.end_turn()
    battle.save(tmp_path / "save.json")
    for each in (battle, Battle.load(tmp_path / "save.json")):
        assert (each.units["A"].health, each.units["A"].statuses, each.sight("A")) == (0, {"downed"}, set())
        assert {option.target for option in each.options("T")} == {None, "S"}


def test_a_unit_names_its_type_and_abilities_and_a_board_its_zones():
    board = sketch_board("0*S 1! 2! 0>T", {"S": "fighter", "T": "caster"}, objective=Objective.HOLD)
    assert (board.objective, board.summit, board.goal, board.exit) == ("hold", {(2, 0)}, {(0, 0)}, {(3, 0)})
    fighter, caster = Battle(board).units.values()
    assert [fighter.type, fighter.role, caster.type, caster.role] == [
        "sabreur",
        "fighter",
        "ashmonger",
        "caster",
    ]
    assert {"melee", "shove", "hunker", "revive"} <= set(fighter.abilities)
    assert {"shoot", "heal", "rally", "hunker"} <= set(caster.abilities)
    assert {"shoot", "move"}.isdisjoint(fighter.abilities)


@under_both_rules
@pytest.mark.parametrize("seed", range(2))
def test_a_bot_that_knows_nothing_of_crawls_plays_one_to_its_end_with_the_sides_in_turn(rules, seed):
    battle = Battle(random_crawl(rules, seed), rules, seed)
    while battle.winner is None:
        side = battle.side
        for name in battle.units:
            for wanted in (["move"], ["melee", "shoot"]):
                if options := [each for each in battle.options(name) if each.action in wanted]:
                    assert all(each.target is None or each.target in battle.units for each in options)
                    battle.do(max(options, key=lambda each: (each.chance, each.cost)))
        battle.end_turn()
        assert battle.winner or battle.side != side


def test_a_script_opens_a_door_and_a_chest_and_hands_over_what_it_finds():
    rooms = (frozenset((x, 0) for x in range(3)), frozenset({(4, 0)}))
    board = sketch_board("0c 0A 0S 0d 0T", legend={"c": "chest", "d": "door"}, rooms=rooms, explore=True)
    battle = Battle(board, "dungeon")
    assert (battle.props, battle.units["T"].statuses) == ({(0, 0): "chest", (3, 0): "door"}, {"asleep"})
    assert battle.sight("T") == set()
    had = battle.units["A"].statuses
    order(battle, "A", "open", (0, 0))
    [item] = battle.units["A"].statuses - had
    assert f"hand_over:{item}" in battle.units["A"].abilities
    order(battle, "A", f"hand_over:{item}", target="S")
    order(battle, "S", "open", (3, 0))
    assert battle.props == {(0, 0): "open_chest", (3, 0): "open_door"}
    assert (battle.units["S"].statuses, battle.units["T"].statuses) == ({item}, set())
