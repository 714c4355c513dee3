import numpy as np
import pytest
from hypothesis import given, settings

from game.battle.referee.referee import Referee
from game.rules.registry import ruleset
from game.terms import Side
from tests.forcing import ForcedDice, order, squad_on
from tests.strategies import board_views

# The player points S, a unit of the given role, at the tile marked *.
REFUSALS = {
    "a hole":              ("0S .* 0T",            "shooter", "no ground"),
    "a piece":             ("0S 0-* 0T",           "shooter", "Stop beside it"),
    "a blocked tile":      ("0S 0~* 0T",           "shooter", "Nobody can stand"),
    "a step of 1":         ("0S 1* 0T",            "shooter", "needs a ramp, or a ledge"),
    "a step of 2":         ("0S 2* 0T",            "shooter", "needs a ladder"),
    "a step of 3":         ("0S 3* 0T",            "shooter", "cliff of 3"),
    "a squeeze":           ("0/S 0- 0T \n 0- 1* 0", "shooter", "between two obstacles"),
    "an island":           ("0S . 0* 0T",          "shooter", "No way leads there"),
    "too far":             ("0T 0S" + " 0" * 12 + " 0*",       "shooter", "costs 13, and S has 12"),
    "a blocked line":      ("0S 2 0T* 0A",         "shooter", "is blocked"),
    "beyond sight":        ("0S" + " 0" * 10 + " 0T* 0A",      "shooter", "sees 10 tiles"),
    "beyond a blade":      ("0S 0 0T*",            "fighter", "move next to"),
    "beyond a spear":      ("0S 0 0 0T*",          "lancer",  "straight line"),
    "too high to strike":  ("0S 2T*",              "fighter", "2 levels apart"),
}  # fmt: skip


def reasons(referee, name, tile):
    view = referee.state.view(Side.PLAYER)
    return [refusal.reason for refusal in referee.rules.refusals(view, view.units[name], tile)]


@pytest.mark.parametrize(("drawing", "role", "words"), REFUSALS.values(), ids=list(REFUSALS))
def test_a_refused_order_says_why(drawing, role, words):
    referee = squad_on(drawing, {"S": role})
    (reason,) = reasons(referee, "S", *referee.state.board.goal)
    assert words in reason


def test_a_ledge_that_costs_too_much_is_not_called_missing():
    (reason,) = reasons(squad_on("0^S 1 . 0T", {"S": {"move": 1}}), "S", (1, 0))
    assert "costs 3, and S has 2" in reason


@pytest.mark.parametrize("tile", [(1, 0), (2, 0)])
def test_a_spent_unit_says_so(tile):
    referee = squad_on("0S 0 0T")
    order(referee, "S", "hunker")
    assert reasons(referee, "S", tile) == ["S has no actions left."]


@settings(max_examples=25)
@given(board_views(max_side=6))
def test_every_tile_without_a_friend_has_an_order_or_a_reason_and_no_order_has_both(board):
    referee = Referee(board, ruleset("squad"), ForcedDice())
    own = referee.state.view(Side.PLAYER).own
    view, unit = referee.state.view(Side.PLAYER), own[0]
    # An ability that is aimed at the ground is no reason to leave a refused move unexplained.
    offered = {(each.action, each.tile) for each in referee.options(unit.name) if each.path or each.target}
    for tile in set(np.ndindex(board.columns + 1, board.rows + 1)) - {each.tile for each in own}:
        refused = {(each.action, tile) for each in referee.rules.refusals(view, unit, tile)}
        assert refused.isdisjoint(offered)
        assert refused or any(tile == where for _, where in offered)
