"""The AI uses an ability from its definition alone."""

import pytest

from game.api import Battle
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import order
from tests.packs import EVERYTHING, SLINGER, pack_of, with_ability
from tests.sketch import sketch_board


def turn_of(battle, side, difficulty="normal"):
    """Play one side's turn by the AI, and return its orders."""
    if battle.side != side:
        battle.end_turn()
    orders = []
    while chosen := battle.suggest(difficulty):
        orders.append(chosen)
        battle.do(chosen)
    return orders


def swapped(drawing):
    return drawing.translate(str.maketrans("STAU", "TSUA"))


def duel(side, drawing, rules="squad", pack=None, **units):
    """S is the AI's unit and A its friend, whichever side they are on."""
    if side == "enemy":
        drawing, units = swapped(drawing), {swapped(name): unit for name, unit in units.items()}
    return Battle(sketch_board(drawing, units, pack=pack), rules)


either_side = pytest.mark.parametrize("side", ["player", "enemy"])


@either_side
@pytest.mark.parametrize("difficulty", ["normal", "hard"])
def test_it_walks_round_to_shove_an_enemy_off_a_cliff(side, difficulty):
    battle = duel(side, "2 2  2 2S\n2 2T 2 2\n2 0  2 2", S="fighter", T={"health": 4})
    orders = turn_of(battle, side, difficulty)
    assert [(order.action, order.tile) for order in orders] == [("move", (1, 0)), ("shove", (1, 1))]
    assert battle.winner == side


@either_side
def test_it_strikes_where_a_shove_would_do_nothing(side):
    assert turn_of(duel(side, "0S 0T 0 0", S="fighter"), side)[-1].action == "melee"


@either_side
def test_a_slinger_throws_its_stone_and_shoots_while_it_cools(side):
    units = {"S": {"type": "slinger", "health": 99}, "T": {"health": 99, "move": 0}}
    # A marksman has better than a stone to throw.
    pack = pack_of(SLINGER.replace('like = "shooter"', 'like = "deadeye"'))
    battle, used = duel(side, "2S 2 0 0T 0 0 0 0", pack=pack, **units), []
    for _ in range(3):
        used += [order.action for order in turn_of(battle, side) if order.action != "move"]
        battle.end_turn()
    assert used == ["heavy_stone", "shoot", "heavy_stone"]


def using(keys, more=""):
    return with_ability(keys, more, like="crawler")


FAR = {"role": "shooter", "move": 0}
USES = {
    "walks into range": (
        "0S 0 0 0 0 0 0 . . 0T",
        'range = 3\ncharges = 1\neffects = [{ do = "damage", amount = 3 }]',
        "",
    ),
    "pulls off a height": ("0S 0 0 3T", 'range = 4\neffects = [{ do = "pull" }]', ""),
    "hinders": (
        "0S . 0T",
        'range = 4\neffects = [{ do = "status", status = "odd", rounds = 2 }]',
        "[RULES.statuses.odd]\nmove = -2\ndamage = 1",
    ),
    "calls help": ("0S 0 . 0T", 'target = "tile"\neffects = [{ do = "spawn", unit = "user" }]', ""),
    "takes the ground away": (
        "3S . 3T",
        'target = "tile"\nrange = 3\neffects = [{ do = "terrain", rise = -2 }]',
        "",
    ),
    "whirls": ("0S 0 0 0 . 0T", 'target = "self"\narea = 2\neffects = [{ do = "damage", amount = 2 }]', ""),
}


@either_side
@under_both_rules
@pytest.mark.parametrize(("drawing", "keys", "more"), USES.values(), ids=list(USES))
def test_it_finds_the_use_of_each_effect(side, rules, drawing, keys, more):
    units = {"S": {"type": "user", "health": 99, "sight": 12}, "T": FAR}
    battle = duel(side, drawing, rules, using(keys, more), **units)
    assert "it" in [order.action for order in turn_of(battle, side)]


@either_side
def test_it_aims_an_area_to_catch_two_enemies_and_no_friend(side):
    keys = 'target = "tile"\nrange = 9\narea = 1\neffects = [{ do = "damage", amount = 3 }]'
    units = {"S": {"type": "user", "move": 0}, "A": {"role": "crawler", "move": 0}, "T": FAR, "U": FAR}
    battle = duel(side, "0S . 0A 0 0T 0 0U", pack=using(keys), **units)
    assert [order.tile for order in turn_of(battle, side) if order.action == "it"] == [(5, 0)]


@either_side
def test_it_uses_what_leaves_its_turn_open_before_it_attacks(side):
    keys = 'ends_turn = false\ncooldown = 1\neffects = [{ do = "damage", amount = 1 }]'
    pack = pack_of(f'[squad.units.user]\nlike = "reaver"\nabilities = ["it"]\n[squad.abilities.it]\n{keys}')
    battle = duel(side, "0S 0T", pack=pack, S={"type": "user"}, T={"health": 30})
    assert [order.action for order in turn_of(battle, side)] == ["it", "melee"]


@under_both_rules
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_wizards_with_every_effect_fight_to_an_end(rules, difficulty):
    drawing = "0S 0 0/ 1 1 0\n0A 0- 0 1 2 0\n0 0 0 0/ 1 0U\n0 0 0+ 0 0 0T"
    board = sketch_board(drawing, {name: {"type": "wizard"} for name in "SATU"}, pack=pack_of(EVERYTHING))
    battle, used = Battle(board, rules, seed=2), set()
    while battle.winner is None:
        used.update(order.action for order in turn_of(battle, battle.side, difficulty))
        battle.end_turn()
    assert len(used - {"move", "melee"}) >= 3
    assert battle.round < 60


def test_hard_does_not_revive_its_enemy_with_an_area():
    pack = with_ability('target = "self"\narea = 3\neffects = [{ do = "revive", amount = 2 }]')
    units = {"S": {"health": 1}, "T": {"type": "user", "move": 0}, "U": "fighter"}
    battle = Battle(sketch_board("1U 1S 0 0T 0 0 0 0A", units, pack=pack), "squad")
    battle.end_turn()
    order(battle, "U", "shove")
    assert battle.units["S"].downed
    assert "it" not in [each.action for each in turn_of(battle, "enemy", "hard")]
