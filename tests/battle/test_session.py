from dataclasses import replace

import pytest

from game.battle.session import Session
from game.rules.model.events import Acted, BattleEnded, Spotted, Stepped, TurnBegan
from game.rules.ruleset import options_of
from game.terms import RulesName, Side
from tests.battle.referee.random_play import under_both_rules
from tests.forcing import STANDARD, of_kind
from tests.sketch import sketch_board

NUMBERS = {"S": STANDARD | {"sight": 2}, "T": STANDARD}


def give(session, name, action, tile=None):
    view = session.view(session.acting)
    options = options_of(session.rules, view, view.units[name])
    session.do(next(option for option in options if option.action == action and tile in (None, option.tile)))


def events(session, side):
    return [seen.event for seen in session.news(side)]


def enemys_turn(drawing):
    session = Session(sketch_board(drawing, NUMBERS))
    session.end_turn()
    session.news(Side.PLAYER)
    return session


def test_the_maps_rules_apply_unless_others_are_named():
    board = sketch_board("0S 0 0T", rules=RulesName.DUNGEON)
    assert (Session(board).rules.name, Session(board, "squad").rules.name) == ("dungeon", "squad")


def test_each_side_is_told_its_news_once():
    session = Session(sketch_board("0S 0 0T"))
    assert TurnBegan(Side.PLAYER, 1) in events(session, Side.PLAYER)
    assert session.news(Side.PLAYER) == []
    assert TurnBegan(Side.PLAYER, 1) in events(session, Side.ENEMY)


def test_a_beat_holds_the_view_on_each_side_of_its_event():
    session = Session(sketch_board("0S 0 0 0T"))
    give(session, "S", "move", (2, 0))
    steps = [seen for seen in session.news(Side.PLAYER) if isinstance(seen.event, Stepped)]
    assert [(seen.before.units["S"].tile[0], seen.after.units["S"].tile[0]) for seen in steps] == [
        (0, 1),
        (1, 2),
    ]


def test_what_a_hidden_enemy_does_is_no_news():
    session = enemys_turn("0S 0 0 0 0 0T")
    give(session, "T", "move", (3, 0))
    give(session, "T", "overwatch")
    assert session.news(Side.PLAYER) == []


def test_an_enemy_that_walks_into_sight_is_followed_only_from_there():
    session = enemys_turn("0S 0 0 0 0 0T")
    give(session, "T", "move", (1, 0))
    spotted, step = events(session, Side.PLAYER)
    assert (spotted, step.origin, step.tile) == (Spotted(Side.PLAYER, "T", True), (2, 0), (1, 0))


def test_a_hidden_attacker_appears_before_its_shot():
    session = enemys_turn("0S 0 0 0 0 0T")
    give(session, "T", "shoot")
    assert [type(event) for event in of_kind(events(session, Side.PLAYER), Spotted | Acted)] == [
        Spotted,
        Acted,
    ]


def test_a_refused_order_changes_nothing():
    session = Session(sketch_board("0S 0 0T"))
    advice = session.advice()
    session.end_turn()
    session.news(Side.PLAYER)
    with pytest.raises(ValueError, match="no longer legal"):
        session.do(advice)
    assert session.news(Side.PLAYER) == []


@under_both_rules
def test_advice_plays_a_battle_to_its_end_and_the_news_keeps_up_with_the_view(rules):
    board = sketch_board(
        "0S 0 0/ 1 1- 1 1 \n 0A 0 0 2 0 0^ 1T \n 0 0+ 0 0 0 0 0U", {"A": "fighter", "U": "lancer"}
    )
    session, last = Session(replace(board, rules=rules), seed=3), {}
    for _ in range(1000):
        if advice := session.advice():
            session.do(advice)
        else:
            session.end_turn()
        for side in Side:
            for seen in session.news(side):
                last[side] = seen
            assert last[side].after.units == session.view(side).units
        if session.view(Side.PLAYER).winner:
            break
    assert all(isinstance(seen.event, BattleEnded) for seen in last.values())
    assert session.advice() is None
