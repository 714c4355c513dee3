"""A generated dungeon is a crawl: rooms behind doors, a loop, a final chamber, and ways without stairs."""

from dataclasses import replace
from functools import cache

import pytest

from game.generate.dungeon.monsters import threat_of
from game.generate.dungeon.settings import settings
from game.generate.errors import GenerateError
from game.generate.generator import GREATEST_SIZE, LEAST_SIZE, generate, kinds_of
from game.level.grid import STRAIGHT, neighbours
from game.level.objects import PropSpawn
from game.rules.geometry.paths import UNREACHABLE
from game.rules.geometry.search import dijkstra
from game.rules.geometry.sight import tiles_seen
from game.rules.registry import ruleset
from tests.generate.fairness import faults, props_of, side, with_doors_open

RULES = ruleset("dungeon")
SEEDS = range(20)
LONGEST_SIGHT = 11


@cache
def dungeon(seed):
    return generate("dungeon", seed=seed)


def boss_of(board):
    (boss,) = [spawn for spawn in board.spawns if spawn.target]
    return boss


def room_at(board, tile):
    (room,) = [room for room in board.rooms if tile in room]
    return room


def groups(board):
    """Return the Monsters of each room that has any."""
    monsters = side(board, "enemy")
    return [group for room in board.rooms if (group := [each for each in monsters if each.tile in room])]


def walks_from_the_start(board, barred=()):
    return RULES.walking(with_doors_open(board)).reach(board.spawns[0].tile, UNREACHABLE, barred)


def is_balcony(board, room):
    """Every other room or passage has a door."""
    return all(room.isdisjoint(neighbours(door)) for door in props_of(board, "door"))


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_a_dungeon_is_fair_and_passes_the_check(seed):
    assert faults(dungeon(seed)) == []


@pytest.mark.parametrize(("kind", "objective"), [("classic", "rout"), ("place", "hold"), ("camp", "slay")])
def test_each_kind_and_objective_is_fair(kind, objective):
    board = generate("dungeon", kind, 2, 24, objective)
    assert (board.kind, board.objective, faults(board)) == (kind, objective, [])


@pytest.mark.parametrize("kind", kinds_of("dungeon"))
def test_every_tight_size_gives_a_dungeon(kind):
    for seed, size in enumerate((*range(LEAST_SIZE[kind], 28), 34, 50)):
        board = generate("dungeon", kind, seed, size)
        assert board.heights.shape == (size, size)
        assert boss_of(board).tile in walks_from_the_start(board)


def test_the_greatest_size_gives_a_dungeon():
    assert len(groups(generate("dungeon", size=GREATEST_SIZE))) > len(groups(dungeon(0)))


def test_a_loop_gives_a_second_way_to_the_boss():
    for board in map(dungeon, SEEDS):
        boss = boss_of(board)
        for group in (group for group in groups(board) if boss not in group):
            assert boss.tile in walks_from_the_start(board, room_at(board, group[0].tile))


def test_every_way_to_the_boss_is_through_two_guarded_rooms():
    for board in map(dungeon, SEEDS):
        boss = boss_of(board)
        guarded = [room_at(board, group[0].tile) for group in groups(board) if boss not in group]
        assert len(guarded) == 4
        for room in guarded:
            others = frozenset().union(*guarded) - room
            assert boss.tile not in walks_from_the_start(board, others)


def test_the_way_without_stairs_is_shorter():
    saved = []
    for board in map(dungeon, SEEDS):
        field, boss = with_doors_open(board), boss_of(board).tile
        steps = RULES.walking(field)

        def onward(squares, tile, _, field=field, steps=steps):
            for other in filter(field.standable, neighbours(tile)):
                scaled = other in neighbours(tile, STRAIGHT) and RULES.levels_above(field, other, tile) <= 1
                if scaled or steps.halves(tile, other):
                    yield squares + 1, other, None

        short = next(
            far for far, tile, _ in dijkstra((0, board.spawns[0].tile, None), onward) if tile == boss
        )
        saved.append(walks_from_the_start(board)[boss].halves // 2 - short)
    assert sum(squares >= 4 for squares in saved) >= 0.75 * len(saved)


def test_only_a_balcony_shows_a_sleeper_early_and_then_from_above():
    overlooked = 0
    for board in map(dungeon, SEEDS):
        doors = frozenset(props_of(board, "door"))
        shut = board.with_props(doors, frozenset(), frozenset(), doors)
        has_balcony = any(is_balcony(board, room) for room in board.rooms)
        for monster in side(board, "enemy"):
            inside = room_at(board, monster.tile).union(RULES.walking(shut).connected(monster.tile))
            seen_from = tiles_seen(shut, monster.tile, LONGEST_SIGHT) - inside
            for tile in filter(shut.standable, seen_from):
                assert has_balcony
                assert RULES.levels_above(board, tile, monster.tile) > 0
                overlooked += 1
    assert overlooked


def test_every_room_holds_about_its_budget():
    for group in (group for seed in SEEDS for group in groups(dungeon(seed))):
        budget = settings().final_threat if group[0].target else settings().room_threat
        assert sum(map(threat_of, group)) == pytest.approx(budget, rel=0.15)


def test_dungeons_differ_and_meet_every_boss():
    boards = list(map(dungeon, SEEDS))
    assert len({board.heights.tobytes() for board in boards}) == len(boards)
    assert {boss_of(board).type for board in boards} == set(settings().boss_threat)
    assert len({monster.type for board in boards for monster in side(board, "enemy")}) >= 19


@pytest.mark.parametrize(("foes", "rooms"), [(1, 1), (4, 2), (7, 2), (9, 3), (60, 5)])
def test_a_few_foes_get_a_small_dungeon(foes, rooms):
    board = generate("dungeon", seed=foes, objective="rout", foes=foes)
    assert (len(side(board, "enemy")), len(groups(board))) == (foes, rooms)


def test_more_foes_than_fit_are_refused():
    with pytest.raises(GenerateError, match="no room for 500 Monsters"):
        generate("dungeon", foes=500)


DAMAGE = {
    "nobody reaches": lambda board: {"ways": {}},
    "walks or jumps back": lambda board: {"ways": {}},
    "stairs lead to the great chest": lambda board: {
        "props": (*board.props, PropSpawn("great_chest", boss_of(board).tile))
    },
    "sees the start": lambda board: {
        "spawns": (*board.spawns, replace(boss_of(board), tile=board.spawns[0].tile))
    },
}


@pytest.mark.parametrize("complaint", DAMAGE)
def test_the_checks_notice_a_damaged_dungeon(complaint):
    assert complaint in " ".join(faults(replace(dungeon(1), **DAMAGE[complaint](dungeon(1)))))
