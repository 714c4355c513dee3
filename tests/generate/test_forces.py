"""Factions, squads, objectives and waves on generated boards."""

from functools import cache
from itertools import combinations

import pytest

from game.generate.errors import GenerateError
from game.generate.factions import factions
from game.generate.generator import generate, kinds_of
from game.level.grid import distance_squared
from game.rules.objectives import rounds_needed
from game.terms import Biome, Objective
from game.tiled.read.loader import load_board
from game.tiled.write.writer import write_board
from tests.generate.fairness import CONTENT, faults, side

OUTDOORS = [biome for biome in Biome if biome != "dungeon"]
HOMES = {
    "ash_clans": {"steppe", "scrub", "highland"},
    "iron_company": {"canyon", "desert_rim", "alpine", "salt_flat", "parkland"},
    "mirefolk": {"coast", "brine_shore", "marsh", "forest"},
}


@cache
def sample():
    return [generate(biome, "classic", seed) for biome in OUTDOORS for seed in range(4)]


def types_of(spawns):
    return {spawn.type for spawn in spawns}


def members_of(faction):
    return {kind for group in factions()[faction].groups for kind in group}


def test_each_biome_has_its_faction_and_every_ordinary_type_turns_up():
    assert {name: set(faction.biomes) for name, faction in factions().items()} == HOMES
    assert len(set().union(*map(members_of, HOMES))) == 21
    for name, homes in HOMES.items():
        boards = [board for board in sample() if board.biome in homes]
        met = [unit for board in boards for unit in board.all_spawns if unit.side == "enemy"]
        assert types_of(met) == members_of(name)
        assert {unit.name for unit in met} <= set(factions()[name].names)
        assert all(factions()[name].title in board.briefing for board in boards)


def test_every_group_is_led_by_a_ranged_weapon():
    leaders = [group[0] for faction in factions().values() for group in faction.groups]
    assert all(CONTENT.units[leader]["enemy"].ranged for leader in leaders)


def test_drawn_squads_always_have_a_gun_and_a_healer_and_use_ten_types():
    squads = [types_of(side(board, "player")) for board in sample()]
    assert all(squad >= {"marksman", "surgeon"} for squad in squads)
    assert len(set().union(*squads) - {"surveyor"}) == 10


def test_the_ground_and_props_do_not_depend_on_the_faction_or_the_squad():
    squad = ["sapper", "hound", "hound"]
    usual, chosen = (
        generate("forest", seed=1),
        generate("forest", seed=1, faction="iron_company", squad=squad),
    )
    assert (usual.heights == chosen.heights).all()
    for part in ("ways", "covers", "blocked", "looks", "props", "goal", "exit", "title"):
        assert getattr(usual, part) == getattr(chosen, part)
    assert [unit.type for unit in side(chosen, "player")] == squad
    assert types_of(side(chosen, "enemy")) <= members_of("iron_company") | {"old_tusker"}
    assert faults(chosen) == []


def test_seeds_take_every_objective_in_turn():
    assert {generate("steppe", seed=seed, size=40).objective for seed in range(7)} == set(Objective)


@pytest.mark.parametrize(("choice", "complaint"), [
    ({"faction": "pirates"},   "no faction pirates: use ash_clans"),
    ({"squad": ["wizard"]},    "no unit type wizard"),
    ({"squad": []},            "from 1 to 6"),
    ({"squad": ["hound"] * 7}, "from 1 to 6"),
])  # fmt: skip
def test_a_bad_choice_is_refused(choice, complaint):
    with pytest.raises(GenerateError, match=complaint):
        generate("steppe", **choice)


@pytest.mark.parametrize("kind", kinds_of(Biome.DUNGEON))
def test_a_dungeons_party_names_only_roles(kind):
    party = side(generate("dungeon", kind, 3, faction="mirefolk", squad=["sapper", "warden"]), "player")
    assert [(unit.role, unit.type) for unit in party] == [("brute", None), ("fighter", None)]


@pytest.mark.parametrize(
    ("biome", "boss"),
    [
        ("alpine", "cairn_king"),
        ("canyon", "siege_master"),
        ("marsh", "steam_witch"),
        ("forest", "old_tusker"),
    ],
)
def test_the_boss_to_slay_stands_on_its_landmark(biome, boss):
    board = generate(biome, seed=2, objective="slay")
    [target] = [unit for unit in board.spawns if unit.target]
    assert (target.type, target.tile in board.summit, board.goal) == (boss, True, board.summit)
    assert target.name in board.briefing
    assert f"round {board.deadline}." in board.briefing


@pytest.mark.parametrize(
    ("biome", "kind", "prop"), [("coast", "big", "war_totem"), ("scrub", "camp", "powder_store")]
)
def test_where_no_boss_lives_there_are_props_to_destroy(biome, kind, prop):
    board = generate(biome, kind, 2, objective="slay")
    assert [each.type for each in board.props if each.target] == [prop, prop]


def test_a_wave_cuts_a_scout_off_from_the_exit():
    board = generate("highland", objective="scout")
    exit_, summit = min(board.exit), min(board.summit)
    for unit in board.layers[0].spawns:
        assert distance_squared(unit.tile, exit_) < distance_squared(summit, exit_)


def test_pursuers_arrive_behind_an_escape():
    board = generate("highland", objective="escape")
    start, exit_ = board.spawns[0].tile, min(board.exit)
    assert all(distance_squared(unit.tile, start) < 10**2 for unit in board.layers[0].spawns)
    assert all(
        distance_squared(unit.tile, exit_) < distance_squared(start, exit_) for unit in side(board, "enemy")
    )


def test_the_one_to_escort_is_a_surveyor_who_joins_the_squad():
    *squad, escorted = side(generate("scrub", objective="escort", squad=["surveyor", "warden"]), "player")
    assert ([unit.target for unit in squad], escorted.type, escorted.target) == (
        [False] * 2,
        "surveyor",
        True,
    )


def test_those_who_survive_are_attacked_from_several_sides_to_the_end():
    boards = [board for board in sample() if board.objective == "survive"]
    assert len(boards) == len(OUTDOORS)
    for board in boards:
        entries = [layer.spawns[0].tile for layer in board.layers]
        assert max(distance_squared(*pair) for pair in combinations(entries, 2)) >= 8**2
        assert board.triggers[-1].round >= rounds_needed(board) - 2
        assert types_of(board.all_spawns) & {"ashmonger", "mortarman", "harpooner"}


@pytest.mark.parametrize("objective", Objective)
def test_a_written_board_keeps_its_mission(objective, tmp_path):
    board = generate("coast", size=40, objective=objective)
    write_board(board, tmp_path / "board.tmx")
    loaded = load_board(tmp_path / "board.tmx")
    for part in ("spawns", "props", "triggers", "layers", "goal", "exit", "objective", "deadline", "rounds"):
        assert getattr(loaded, part) == getattr(board, part)
