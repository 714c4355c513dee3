"""A walk and an ability as one order."""

import pytest

from game.input.approaches import Approach
from game.input.intents import Nudge, Select, Signal
from game.rules.model.options import Refusal
from game.terms import Side
from tests.forcing import HIT, option_for, order, referee_on, squad_on
from tests.input.test_orders import click, orders_of, slot_of
from tests.packs import pack_of
from tests.ui.scenes import CONTENT

FIGHTER = {"A": "fighter"}
OPEN = """
    0  0  0  0  0
    0A 0  0  0T 0
    0  0  0  0  0
"""


def aimed_at(referee, name):
    orders = orders_of(referee)
    orders.handle(Select("A"))
    assert click(orders, referee.state.units[name].tile) is None
    return orders


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_an_enemy_that_a_walk_would_reach_is_offered_and_a_second_click_gives_both(rules):
    orders = aimed_at(referee_on(OPEN, rules, FIGHTER, faces=[3]), "T")
    given = click(orders, (3, 1))
    assert isinstance(given, Approach)
    assert (given.move.tile, given.then.action, given.then.target) == ((2, 1), "melee", "T")


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
@pytest.mark.parametrize("role", ["fighter", "shooter", "lancer", "scout"])
def test_the_odds_from_every_tile_are_those_that_the_referee_offers_there(rules, role):
    drawing = "0A 0  0/ 1  1\n0  0  0- 0T 0\n0B 0  0  0  0"
    referee = referee_on(drawing, rules, {"A": role}, faces=[3])
    found = orders_of(referee).offer.approaches
    target = referee.state.units["T"]
    approaches = [each for action in found.actions_on(target) for each in found.ranked(action, target)]
    assert len({each.move.tile for each in approaches}) > 2
    for move, then, _ in approaches:
        referee.do(move)
        assert option_for(referee, "A", then.action, target="T") == then
        referee.take_back()


# In each, the star marks the best tile.
BEST = {
    "height":       ("fighter", "0A 0/ 1* 0\n0  0  0  0T"),
    "a flank":      ("shooter", "0A 0  0- 0T 0\n0  0  0  0* ."),
    "own cover":    ("shooter", "0A 0  0  .  0T\n0  0* 0- .  0"),
    "not the fire": ("fighter", "0A 0  0w 0T\n0  0  0* ."),
}  # fmt: skip


@pytest.mark.parametrize(("role", "drawing"), BEST.values(), ids=list(BEST))
def test_the_best_tile_comes_first(role, drawing):
    referee = squad_on(drawing, {"A": role})
    orders = aimed_at(referee, "T")
    if orders.approach is None:
        orders.handle(Signal.WAYPOINT)
    assert len(orders.other_approaches) > 1
    assert {orders.approach.move.tile} == referee.board.goal


def test_the_tile_is_changed_by_a_click_by_the_cursor_or_by_the_waypoint_key():
    orders = aimed_at(squad_on(OPEN, FIGHTER), "T")
    assert (click(orders, (3, 0)), orders.approach.move.tile) == (None, (3, 0))
    orders.handle(Nudge(0, 1))
    assert orders.approach.move.tile == (3, 2)
    orders.handle(Nudge(0, 1))
    assert orders.approach.move.tile == (3, 2)
    visited = set()
    for _ in range(8):
        orders.handle(Signal.WAYPOINT)
        visited.add(orders.approach.move.tile)
    assert visited == {(x, y) for x in (2, 3, 4) for y in (0, 1, 2)} - {(3, 1)}
    assert orders.handle(Signal.CONFIRM).move.tile == (3, 2)


def test_an_attack_that_reaches_already_moves_nobody_unless_another_tile_is_asked_for():
    orders = aimed_at(squad_on("0A 0/ 1 0 0T"), "T")
    assert (orders.pending.action, orders.approach) == ("shoot", None)
    orders.handle(Signal.WAYPOINT)
    assert (orders.approach.move.tile, orders.pending.modifiers["height"]) == ((2, 0), 10)


def test_a_dash_leaves_no_attack_so_it_is_not_offered():
    orders = orders_of(squad_on("0A 0 0 0 0 0 0 0 0T", FIGHTER))
    assert isinstance(click(orders, (8, 0)), Refusal)


def test_an_abilitys_key_offers_the_walk_that_it_needs():
    referee = squad_on("0A 0 0 0 0 0 0 0B 0T", {"A": "caster"}, faces=[HIT, 1, 1])
    referee.end_turn()
    order(referee, "T", "shoot", target="B")
    referee.end_turn()
    orders = orders_of(referee)
    slot = slot_of(orders, "heal")
    assert orders.handle(slot) is None
    given = orders.handle(slot)
    assert (given.then.action, given.then.target) == ("heal", "B")


def test_a_downed_friend_is_walked_to_and_revived():
    referee = squad_on("0A 0 0 0B 0 0T", {"B": {"health": 1}}, faces=[HIT, 1, 1])
    referee.end_turn()
    order(referee, "T", "shoot", target="B")
    referee.end_turn()
    approach = aimed_at(referee, "B").approach
    assert (approach.then.action, approach.then.target) == ("revive", "B")


def test_a_hidden_enemy_changes_nothing_that_is_offered():
    def offered(drawing):
        referee = squad_on(drawing, FIGHTER)
        assert set(referee.state.view(Side.PLAYER).units) == {"A", "T"}
        return [each[:2] for each in aimed_at(referee, "T").other_approaches]

    assert offered("0A 0 0 0T 0\n4 4 4 0 0\n0 0 4 0 0\n0 0U 0 0 0") == offered(
        "0A 0 0 0T 0\n4 4 4 0 0\n0 0 4 0 0\n0 0 0 0 0"
    )


@pytest.mark.parametrize("row", [0, 1])
def test_a_walk_goes_round_a_known_trap_only_where_that_costs_no_more(row):
    cells = [["0A", "0", "0", "0"], ["0", "0", "0", "0T"]]
    cells[row][1] = "0x"
    drawing = "\n".join(map(" ".join, cells))
    referee = squad_on(drawing, legend={"x": "spikes"}, pack=pack_of(CONTENT))
    walk = click(orders_of(referee), (2, 1))
    assert walk.path == ((1, 1 - row), (2, 1))
    assert orders_of(referee).offer.at((2, 0))[0].path == ((1, 0), (2, 0))
    referee.do(walk)
    assert referee.state.units["A"].health == 30
