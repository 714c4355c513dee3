"""What showing and hiding a layer does to the board, and to all that stands on it."""

from dataclasses import replace
from random import Random

import pytest

from game.api import Battle
from game.battle.deployment import Deployment
from game.battle.session import Session
from game.level.board import TileState
from game.level.objects import Spawn
from game.rules.model import events as ev
from game.terms import Role, Side
from tests.scripted_maps import (
    MARKS,
    foe,
    friend,
    group,
    load,
    move,
    next_round,
    order,
    prop,
    said,
    start,
    tiles,
    trigger,
    zone,
)
from tests.tiled.comparing import contents
from tests.tiled.sample_maps import objects, props

WREN, LURKER = friend("Wren", 0, role="shooter", aim=1000), foe("Lurker", 8)
PARTS = ("heights", "ways", "covers", "blocked", "goal", "exit", "rooms", "landmark")


def ground_of(board):
    looks = board.looks
    return (
        {part: contents(board)[part] for part in PARTS},
        looks.grounds,
        looks.pieces,
        looks.stairs,
        looks.images,
    )


def random_tree(rng, depth=0):
    """Return layers as (name, text), and groups as (name, a list of these)."""
    found = []
    for _ in range(rng.randint(2, 3)):
        name, kind = f"layer {rng.randrange(8)}", rng.random()
        if kind < 0.3 and depth < 2:
            found.append((name, random_tree(rng, depth + 1)))
        elif kind < 0.5:
            kinds = rng.choices(("goal", "exit", "room"), k=2)
            found.append((name, objects(*(zone(each, rng.randrange(3), 1, 2) for each in kinds), name=name)))
        else:
            # The first row is left as it is, for the units.
            cells = "...." + "".join(rng.choice([*MARKS, *"......"]) for _ in range(8))
            found.append((name, tiles(cells, name, inside=props(height=rng.choice(("", 1, 2))))))
    return found


def written(tree, off=()):
    kept = [(name, part) for name, part in tree if name not in off]
    return [part if isinstance(part, str) else group(name, *written(part, off)) for name, part in kept]


def names_in(tree):
    return [
        each for name, part in tree for each in (name, *([] if isinstance(part, str) else names_in(part)))
    ]


@pytest.mark.parametrize("seed", range(12))
def test_the_board_is_always_what_the_map_is_with_the_absent_layers_deleted(tmp_path, seed):
    rng = Random(seed)
    tree, ground, units = random_tree(rng), "0000 0.1. 00.0", (friend("Wren", 0), foe("Grub", 3))
    tree.append(("peak", objects(zone("landmark", 0, 1, 2, 2), name="peak")))
    steps = [
        {key: rng.choice(names_in(tree)) for key in rng.sample(("show", "hide"), rng.randint(1, 2))}
        for _ in range(6)
    ]
    triggers = (trigger("round", round=number, **step) for number, step in enumerate(steps, 2))
    battle = start(tmp_path, ground, *written(tree), *units, *triggers)
    off = {step.get("show") for step in steps}
    for step in ({}, *steps):
        if step:
            next_round(battle)
        off = (off | {step.get("hide")}) - {step.get("show")}
        assert ground_of(battle.board) == ground_of(load(tmp_path, ground, *written(tree, off), *units))


def test_the_loaded_board_covers_absent_layers_and_never_changes(tmp_path):
    board = load(tmp_path, "00..", tiles("..11", "pier"), WREN, foe("Grub", 1), trigger("start", show="pier"))
    assert Battle(board).board.heights.tolist() == [[0, 0, 1, 1]]
    assert board.heights.tolist() == [[0, 0, -1, -1]]


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_whoever_loses_its_ground_moves_unhurt_to_the_nearest_free_tile(tmp_path, rules):
    units = friend("Wren", 2), friend("Bo", 3), foe("Crawler", 6, role="crawler")
    layers = tiles("..22.....", "bridge"), tiles("......+..", "slide")
    battle = start(
        tmp_path,
        "22..22220",
        *layers,
        *units,
        trigger("round", round=2, hide="bridge", show="slide"),
        rules=rules,
    )
    health = [unit.health for unit in battle.units.values()]
    next_round(battle)
    assert [unit.tile[0] for unit in battle.units.values()] == [1, 4, 5]
    assert [unit.health for unit in battle.units.values()] == health


def test_of_two_equally_near_tiles_the_one_at_its_old_height_is_taken(tmp_path):
    battle = start(
        tmp_path, "0.22", tiles(".2..", "it"), friend("Wren", 1), foe("Grub", 3), trigger("start", hide="it")
    )
    assert battle.units["Wren"].tile == (2, 0)


def test_nobody_falls_between_a_bridge_and_the_one_that_replaces_it(tmp_path):
    bridges = tiles("0..", "old"), tiles("1..", "new")
    battle = start(tmp_path, ".00", *bridges, WREN, foe("Grub", 2), trigger("start", hide="old", show="new"))
    assert (battle.units["Wren"].tile, battle.board.heights[0, 0]) == ((0, 0), 1)


def test_with_no_ground_left_the_battle_ends(tmp_path):
    battle = start(tmp_path, "00", WREN, foe("Grub", 1), trigger("start", hide="ground"))
    assert (battle.winner, dict(battle.units)) == ("draw", {})


def test_a_solid_prop_moves_off_lost_ground_and_a_door_or_a_flat_prop_is_destroyed_with_it(tmp_path):
    things = prop("keg", "Keg", 2), prop("door", "Door", 3), prop("hot_pool", "Pool", 4)
    deaths = (trigger("death", unit=name, say=name) for name in ("Keg", "Door", "Pool"))
    battle = start(
        tmp_path,
        "00...0000",
        tiles("..000....", "it"),
        WREN,
        LURKER,
        *things,
        *deaths,
        trigger("start", hide="it"),
    )
    assert (dict(battle.props), said(battle)) == ({(1, 0): "keg"}, ["Door", "Pool"])


SCOUTED = zone("landmark", 1), zone("exit", 5), LURKER


def test_a_carrier_who_leaves_drops_the_report_and_a_new_objective_takes_it_away(tmp_path):
    guide = objects(friend("Guide", 1), name="guide")
    triggers = trigger("round", round=2, hide="guide"), trigger("round", round=3, objective="scout")
    battle = start(tmp_path, "000000300", guide, friend("Wren", 4), *SCOUTED, *triggers, objective="scout")
    next_round(battle)
    assert battle.props == {(1, 0): "report"}
    next_round(battle)
    assert (battle.props, battle._referee.state.progress) == ({}, 0)


def test_a_rope_that_loses_an_end_goes_back_to_its_carrier(tmp_path):
    things = friend("Wren", 1, rope=True), friend("Bo", 0), LURKER, trigger("enter", at=(2, 0), hide="ledge")
    battle = start(tmp_path, "00.111300", tiles("..1......", "ledge"), *things, rules="dungeon")
    order(battle, "Wren", "rope", (2, 0))
    wren = battle.units["Wren"]
    assert (wren.tile, "rope" in wren.statuses, battle._referee.state.tethers) == ((3, 0), True, ())


def test_what_the_battle_did_to_the_ground_stays_unless_the_layer_changes_how_that_cell_plays(tmp_path):
    layers = tiles(".---.....", "crates"), tiles("..s+.....", "late")
    battle = start(tmp_path, "000000300", *layers, WREN, LURKER, trigger("round", round=2, show="late"))
    battle._referee._record(ev.TerrainChanged(tuple(TileState((x, 0), 1, None, None) for x in (1, 2, 3))))
    next_round(battle)
    board = battle.board
    assert (board.heights[0, 1:4].tolist(), dict(board.covers)) == ([1, 1, 0], {(3, 0): "full"})
    assert (board.looks.grounds, board.looks.pieces) == ({(2, 0): "sand"}, {(3, 0): "crates"})


def test_a_hidden_layers_units_and_props_leave_without_dying_and_return_as_they_were(tmp_path):
    camp = objects(foe("Grub", 2, health=1), foe("Chief", 3, health=99), prop("keg", "Keg", 5), name="camp")
    triggers = (
        trigger("start", show="camp"),
        trigger("round", round=3, hide="camp"),
        trigger("round", round=4, show="camp"),
        *(trigger("death", unit=name, say=name) for name in ("Grub", "Chief", "Keg")),
    )
    battle = start(tmp_path, "000000300", camp, WREN, LURKER, *triggers)
    for column in (2, 3):
        order(battle, "Wren", "shoot", (column, 0))
        wounded = battle.units["Chief"].health
        next_round(battle)
    assert (set(battle.units), dict(battle.props)) == ({"Wren", "Lurker"}, {})
    battle.save(tmp_path / "save.json")
    battle = Battle.load(tmp_path / "save.json")
    next_round(battle)
    assert (set(battle.units), dict(battle.props)) == ({"Wren", "Lurker", "Chief"}, {(5, 0): "keg"})
    assert (battle.units["Chief"].health == wounded < 99, said(battle)) == (True, ["Grub"])


def test_a_latecomer_may_stand_on_ground_that_another_layer_brings(tmp_path):
    layers = tiles("..00", "pier"), objects(foe("Late", 3), prop("hot_pool", "Pool", 2), name="late")
    for first, expected in (("pier", (3, 0)), ("", (1, 0))):
        triggers = (
            trigger("start", show=first),
            trigger("start", show="late"),
            trigger("round", round=9, show="pier"),
        )
        battle = start(tmp_path, "00..", *layers, WREN, *triggers)
        assert battle.units["Late"].tile == expected
        assert [battle.board.heights[y, x] for x, y in battle.props] == [0]


def test_a_latecomer_whose_name_is_taken_still_answers_to_its_triggers(tmp_path):
    late = objects(foe("Scout", 3, health=1), name="late")
    triggers = trigger("start", show="late"), trigger("death", unit="Scout", say="Got him.", hide="late")
    board = load(tmp_path, "000000300", late, WREN, LURKER, *triggers)
    battle = Battle(replace(board, spawns=(*board.spawns, Spawn("Scout", Side.PLAYER, Role.SCOUT, (1, 0)))))
    order(battle, "Wren", "shoot", (3, 0))
    assert (said(battle), set(battle.units)) == (["Got him."], {"Wren", "Lurker", "Scout"})


def test_nobody_is_deployed_on_ground_that_is_not_there_yet(tmp_path):
    board = load(
        tmp_path, "00.000300", tiles("..0......", "plank"), WREN, LURKER, trigger("start", show="plank")
    )
    assert {(1, 0), (2, 0), (3, 0)} & Deployment(board).zone == {(1, 0), (3, 0)}


CRAWL = "0000000... 0000000... 0000000..."
WALL = tiles("...+...... ...+...... ...+......", "wall")
ROOMS = zone("room", 0, 0, 3, 3), zone("room", 4, 0, 3, 3), friend("Wren", 0), foe("Sleeper", 6, 2)


def test_in_a_crawl_what_is_shown_in_the_unknown_stays_unknown(tmp_path):
    vault = (
        tiles(".......000 .......000 ....+..000", "vault"),
        objects(zone("room", 7, 0, 3, 3), name="vault"),
    )
    board = load(
        tmp_path, CRAWL, WALL, *vault, *ROOMS, trigger("start", show="vault"), explore=True, rules="dungeon"
    )
    session = Session(board)
    assert (session.view(Side.PLAYER).board.heights[:, 4:] == -1).all()
    assert (session.view(Side.ENEMY).board.heights == 0).all()
    assert not any(isinstance(each.event, ev.LayersChanged) for each in session.news(Side.PLAYER))


def test_in_a_crawl_a_wall_that_is_hidden_shows_the_room_behind_it_and_wakes_it(tmp_path):
    battle = start(
        tmp_path, CRAWL, WALL, *ROOMS, trigger("enter", at=(1, 0), hide="wall"), explore=True, rules="dungeon"
    )
    assert "asleep" in battle.units["Sleeper"].statuses
    move(battle, "Wren", 1)
    assert "asleep" not in battle._referee.state.view(Side.PLAYER).units["Sleeper"].statuses
