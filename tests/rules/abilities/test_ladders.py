"""Ladders that are kicked away, raised and set, and cliffs that are breached. No route is lost for good."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from game.content.limits import MAX_PLACED_PROPS
from game.level.objects import PropSpawn, Spawn
from game.rules.abilities.ways import restorable_ways
from game.rules.registry import ruleset
from game.terms import Role, Side, Way
from tests.battle.referee.random_play import start, under_both_rules
from tests.forcing import HighDice, options_for, order, referee_on, squad_on
from tests.rules.abilities.arena import yard
from tests.strategies import boards, seeds

FOOT, HEAD = (1, 0), (2, 0)


def aims(referee, name, action):
    return [option.tile for option in options_for(referee, name, action)]


def next_round(referee):
    referee.end_turn()
    referee.end_turn()


def battle(drawing, rules):
    referee = referee_on(drawing, rules, faces=[1], legend={"f": "fallen_ladder"})
    referee.dice = HighDice()
    return referee


@under_both_rules
def test_a_ladder_is_kicked_away_from_above_alone(rules):
    referee = battle("0A 0#B 2S . 0T", rules)
    assert [aims(referee, name, "kick_ladder") for name in "ABS"] == [[], [], [FOOT]]
    order(referee, "S", "kick_ladder")
    assert (referee.state.board.ways, [prop.tile for prop in referee.state.props.values()]) == ({}, [FOOT])


@under_both_rules
@pytest.mark.parametrize("drawing", ["0A 0f 2", "0 0fA 2", "0 0f 2A"], ids=["beside", "foot", "head"])
def test_a_fallen_ladder_is_raised_from_either_end(rules, drawing):
    referee = battle(f"{drawing} . 0T", rules)
    order(referee, "A", "raise_ladder", FOOT)
    assert (referee.state.board.ways, referee.state.props) == ({FOOT: "ladder"}, {})


@under_both_rules
def test_the_enemy_raises_what_the_player_kicked_and_climbs_it(rules):
    referee = battle("0T 0# 2 2 2A\n. . 2S . .", rules)
    order(referee, "S", "kick_ladder")
    referee.end_turn()
    assert HEAD not in aims(referee, "T", "move")
    order(referee, "T", "raise_ladder")
    next_round(referee)
    assert HEAD in aims(referee, "T", "move")


def test_a_kicked_ladder_is_left_lying_even_past_the_limit_on_props():
    strew = 'target = "self"\narea = 8\nends_turn = false\neffects = [{ do = "place", prop = "mark" }]'
    rows = ["2 " * 17] * 8
    arena = yard("\n".join([*rows, "2 " * 8 + "2S 0# " + "2 " * 6 + "2T", *rows]), strew)
    arena.do()
    arena.do((9, 8), action="kick_ladder")
    assert (len(arena.props()), arena.props()[9, 8]) == (MAX_PLACED_PROPS + 1, "fallen_ladder")


SET = {
    "a cliff of 2": ("0S 0 2", "ladder"),
    "a cliff of 1": ("0S 0 1", "ledge"),
    "from its top": ("2S 0 0", "ladder"),
    "a cliff of 3": ("0S 0 3", None),
    "level ground": ("0S 0 0", None),
    "over a ramp":  ("0S 0/ 2", None),
    "a sea stack":  ("2S 2 4~", None),
}  # fmt: skip


@pytest.mark.parametrize(("drawing", "way"), SET.values(), ids=list(SET))
def test_a_carried_ladder_makes_the_way_that_the_fixed_rules_allow(drawing, way):
    referee = squad_on(f"{drawing} . 0T", {"S": {"type": "pathfinder"}})
    assert (FOOT in aims(referee, "S", "set_ladder")) is bool(way)
    if way:
        order(referee, "S", "set_ladder", FOOT)
        assert referee.state.board.ways == {FOOT: way}


@pytest.mark.parametrize(
    ("drawing", "heights"), [("0S 1 1", [0, 0, 1]), ("0S 2 2", [0, 1, 2]), ("1S 3- 3", [1, 2, 3])]
)
def test_a_breach_makes_a_way_to_walk_up(drawing, heights):
    referee = squad_on(f"{drawing} . 0T", {"S": {"type": "sapper"}})
    order(referee, "S", "breach", FOOT)
    next_round(referee)
    assert referee.state.board.heights[0, :3].tolist() == heights
    assert HEAD in aims(referee, "S", "move")


@pytest.mark.parametrize("action", ["breach", "build_gabion", "set_keg"])
@pytest.mark.parametrize("mark", "#f")
def test_nothing_is_built_on_either_end_of_a_ladder_standing_or_fallen(action, mark):
    kind = {"type": "grenadier" if action == "set_keg" else "sapper"}
    drawing = f"0S 1{mark} 3 3A\n1B 1 1C 3 \n . . . 0T"
    referee = squad_on(drawing, dict.fromkeys("SABC", kind), legend={"f": "fallen_ladder"})
    offered = {tile for name in "SABC" for tile in aims(referee, name, action)}
    assert offered
    assert offered.isdisjoint({FOOT, HEAD})


def test_a_breach_from_a_fallen_ladders_foot_builds_no_ramp_for_it_to_replace():
    referee = squad_on("2 0fS 2\n. 0 2\n0T . .", {"S": {"type": "sapper"}}, legend={"f": "fallen_ladder"})
    order(referee, "S", "breach", (2, 1))
    assert FOOT not in referee.state.board.ways


def test_where_every_tile_is_a_ledge_a_breach_spares_those_that_lead_up():
    referee = squad_on("1 0S 1 2 . 0T", {"S": {"type": "sapper"}}, ledges_everywhere=True)
    assert aims(referee, "S", "breach") == [(0, 0)]


def steps_once_cleared(referee):
    """Return the steps that there would be with the fallen ladders raised and the props broken."""
    view = referee.state.truth()
    ways = {**view.board.ways, **restorable_ways(referee.rules, view)}
    return referee.rules.walking(replace(view.board, ways=ways, obstacles=frozenset()))


@settings(max_examples=40)
@given(boards(min_side=4, max_side=5), seeds)
def test_no_run_of_the_games_own_abilities_cuts_a_route_for_good(board, seed):
    rng, ground = Random(seed), list(board.standable_tiles())
    ladders = {tile: Way.LADDER for tile in ground if rng.random() < 0.3}
    board = replace(board, ways={**board.ways, **ladders})
    walking = ruleset("squad").walking(board)
    level = [
        tile
        for tile in ground
        if all(board.height(it) == board.height(tile) for it in walking.steps_from(tile))
    ]
    rocks = rng.sample(level, min(len(level), 2))
    free = [tile for tile in ground if tile not in rocks]
    kinds = ["sapper", "ladderman", "grenadier", "pathfinder", "sapper", "old_tusker"]
    spawns = [
        Spawn(f"{kind} {number}", list(Side)[number % 2], Role.BRUTE, tile, {"health": 500}, type=kind)
        for number, (kind, tile) in enumerate(zip(kinds, rng.sample(free, len(free)), strict=False))
    ]
    props = tuple(PropSpawn("boulder", tile) for tile in rocks)
    referee = start(replace(board, spawns=tuple(spawns), props=props), "squad", seed)
    idle = ("hunker", "shoot", "melee", "smoke_pot")
    after = steps_once_cleared(referee)
    for _ in range(30):
        filled, units = referee.state.board.obstacles, referee.state.standing(referee.state.acting)
        options = [it for unit in units for it in referee.options(unit.name) if it.action not in idle]
        if not options:
            referee.end_turn()
            continue
        action = rng.choice(sorted({option.action for option in options}))
        referee.do(rng.choice([option for option in options if option.action == action]))
        before, after, now = after, steps_once_cleared(referee), referee.state.board
        for tile in ground:
            lost = before.steps_from(tile).keys() - after.steps_from(tile).keys()
            assert not lost or lost <= set(after.connected(tile)), action
        # A blade can clear a prop from every tile that leads to it.
        for tile in now.obstacles - filled:
            assert all(abs(now.height(it) - now.height(tile)) <= 1 for it in after.steps_from(tile)), action
