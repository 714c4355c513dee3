"""What the shipped crawls promise."""

from dataclasses import replace
from functools import cache

import pytest

from game.api import Battle, load_board
from game.assets import shipped_maps
from game.cli.main import main
from game.level.grid import neighbours
from game.rules.registry import ruleset
from game.terms import Side
from game.tiled.write.writer import write_board

RULES = ruleset("dungeon")
each_crawl = pytest.mark.parametrize("name", ["spinners_deep", "aqueduct"])


@cache
def board_of(name):
    return load_board(shipped_maps()[name])


def start_and_boss(board):
    units = RULES.recruit(board.spawns)
    (boss,) = [unit for unit in units if unit.profile.boss]
    return next(unit.tile for unit in units if unit.side is Side.PLAYER), boss


def doors_to_the_boss(board, levels):
    """Return the fewest doors on the way, for a party that can get up or down a wall of so many levels."""
    start, boss = start_and_boss(board)
    steps, doors = RULES.walking(board), {prop.tile for prop in board.props if prop.type == "door"}
    reached, frontier = {start}, [start]
    for opened in range(len(doors) + 1):
        beyond = []
        for tile in frontier:
            for other in filter(board.standable, set(neighbours(tile)) - reached):
                if steps.halves(tile, other) or 0 < abs(board.height(tile) - board.height(other)) <= levels:
                    reached.add(other)
                    (beyond if other in doors else frontier).append(other)
        if boss.tile in reached:
            return opened
        frontier = beyond
    return None


@each_crawl
def test_the_party_starts_in_one_room_of_seven_with_a_boss_to_slay(name):
    board = board_of(name)
    start, boss = start_and_boss(board)
    assert (board.explore, board.objective, len(board.rooms)) == (True, "slay", 7)
    assert [spawn.name for spawn in board.spawns if spawn.target] == [boss.name]
    assert sum(start in room for room in board.rooms) == 1


@each_crawl
def test_stairs_go_all_the_way_but_the_rope_leaves_out_two_doors(name):
    board = board_of(name)
    assert doors_to_the_boss(board, levels=0) - doors_to_the_boss(board, levels=1) == 2


@each_crawl
def test_no_stairs_go_to_a_great_chest(name):
    board = board_of(name)
    great = [prop.tile for prop in board.props if prop.type == "great_chest"]
    # Those that only the boss's own room leads to come too late.
    start, boss = start_and_boss(board)
    (lair,) = [room for room in board.rooms if boss.tile in room]
    on_foot = RULES.walking(replace(board, blocked=board.blocked | lair)).connected(start)
    assert len(great) >= 3
    assert set(great).isdisjoint(on_foot)


@each_crawl
def test_the_computer_plays_it_to_a_decision(name):
    battle = Battle(board_of(name), seed=1)
    while battle.winner is None and battle.round <= 80:
        battle.play_ai()
    assert battle.winner in ("player", "enemy")


def test_a_shot_shows_an_author_the_rooms_that_the_party_has_yet_to_find(tmp_path):
    crawl = load_board(shipped_maps()["aqueduct"].parent / "lessons" / "crawl.tmx")
    pictures = set()
    for explore in (True, False):
        write_board(replace(crawl, explore=explore), tmp_path / "a.tmx")
        assert (
            main(["shot", str(tmp_path / "a.tmx"), "-o", str(tmp_path / "a.png"), "--size", "240x160"]) == 0
        )
        pictures.add((tmp_path / "a.png").read_bytes())
    assert len(pictures) == 1
