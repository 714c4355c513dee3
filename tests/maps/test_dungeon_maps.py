"""What the three authored dungeon maps promise."""

from dataclasses import replace as remake
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.ai.commander import choose_order
from game.api import Battle, load_board
from game.rules.dungeon.levels import is_wallcrawler, room_has_stairway
from game.rules.model.events import Gait, Stepped
from game.rules.model.units import Meter
from game.rules.model.view import View
from game.rules.registry import ruleset
from game.terms import Side
from tests.ai.bots import fight

RULES = ruleset("dungeon")
each_map = pytest.mark.parametrize("name", ["throne_room", "pit", "gallery"])


@cache
def board_of(name):
    return load_board(Path(__file__).parents[2] / "maps" / f"{name}.tmx")


def figures(board, side):
    return [unit for unit in RULES.recruit(board.spawns) if unit.side is side]


def ground_open_to(board, unit, on_foot=False):
    """Return every tile that a lone figure with no Rope and no Power can get to, given time."""
    fresh = replace(unit, statuses=frozenset(), meters={Meter.SQUARES: unit.profile.move, Meter.ACTIONS: 1})
    steps = RULES.steps(board, unit)
    found = steps.connected(unit.tile)
    for tile in () if on_foot else found:
        here = replace(fresh, tile=tile)
        for option in RULES.actions(View(board=board, side=unit.side, units={unit.name: here}), here):
            if option.tile not in found:
                found += steps.connected(option.tile)
    return set(found)


@each_map
def test_it_is_a_briefed_dungeon_of_several_levels_for_four_distinct_warriors(name):
    board = board_of(name)
    assert (board.biome, board.rules) == ("dungeon", "dungeon")
    assert board.briefing
    assert board.heights.max() <= 3
    assert len({board.height(tile) for tile in board.standable_tiles()}) >= 3
    assert sorted(unit.role for unit in figures(board, Side.PLAYER)) == [
        "caster",
        "fighter",
        "scout",
        "shooter",
    ]
    assert len({unit.role for unit in figures(board, Side.ENEMY)}) >= 3


@each_map
def test_every_warrior_can_get_everywhere_if_the_rope_breaks_and_the_caster_dies(name):
    board = board_of(name)
    for warrior in figures(board, Side.PLAYER):
        assert ground_open_to(board, warrior) == set(board.standable_tiles())


@each_map
def test_there_is_no_perch_that_monsters_cannot_get_to_and_some_of_them_shoot(name):
    board = board_of(name)
    monsters = figures(board, Side.ENEMY)
    assert any(monster.profile.ranged for monster in monsters)
    ground = set(board.standable_tiles())
    for monster in monsters:
        out_of_reach = ground - ground_open_to(board, monster)
        assert not out_of_reach, f"{monster.name} cannot get to {sorted(out_of_reach)}"


@each_map
def test_squad_units_can_walk_everywhere(name):
    board, squad = board_of(name), ruleset("squad")
    unit = squad.recruit(board.spawns)[0]
    assert set(squad.steps(board, unit).connected(unit.tile)) == set(board.standable_tiles())


@each_map
@pytest.mark.parametrize("rules", ["dungeon", "squad"])
def test_it_plays_to_a_result_with_no_rope(name, rules):
    board = board_of(name)
    battle = Battle(
        remake(board, spawns=tuple(remake(spawn, items={"rope": False}) for spawn in board.spawns)), rules, 1
    )
    while battle.winner is None:
        battle.play_ai()
    assert battle.winner != "draw"


def test_the_throne_rooms_dais_has_two_stairs_and_archers_above_it():
    board = board_of("throne_room")
    assert len(board.looks.stairs) == 2
    dais = max(map(board.height, board.goal))
    archers = [unit for unit in figures(board, Side.ENEMY) if unit.profile.ranged]
    assert archers
    assert all(board.height(archer.tile) > dais for archer in archers)
    assert all(room_has_stairway(board, tile) for tile in board.goal)
    without_stairs = remake(board, ways={})
    assert not board.goal & ground_open_to(without_stairs, figures(board, Side.PLAYER)[0], on_foot=True)


def test_the_pit_has_no_stairway_and_lies_between_the_party_and_its_goal():
    board = board_of("pit")
    assert set(board.ways.values()) == {"ledge"}
    filled = remake(
        board, blocked=frozenset(tile for tile in board.standable_tiles() if not board.height(tile))
    )
    assert not board.goal & ground_open_to(filled, figures(board, Side.PLAYER)[0])


def test_the_gallerys_wallcrawlers_come_over_its_walls():
    board = board_of("gallery")
    assert len(board.rooms) >= 3
    assert {
        unit.profile.title for unit in figures(board, Side.ENEMY) if is_wallcrawler(unit.role, unit.side)
    } == {
        "Giant Spider",
        "Giant Rat",
    }
    events = fight(board, RULES, 1, choose_order, choose_order).events
    assert any(isinstance(event, Stepped) and event.gait is Gait.CRAWL for event in events)
