from random import Random

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from game.battle.session import Session
from game.rules.model.events import Hurt, Interrupted, PropRemoved
from game.rules.ruleset import options_of
from game.terms import Side
from tests.battle.referee.random_play import comparable, random_order, under_both_rules
from tests.forcing import of_kind
from tests.sketch import sketch_board
from tests.strategies import board_views, furnished, seeds

SHORT_SIGHT = {"S": {"sight": 3}, "T": {"sight": 3}}


def offered(session):
    view = session.view(session.acting)
    return [option for unit in view.own for option in options_of(session.rules, view, unit)]


def give(session, action, tile=None):
    session.do(next(each for each in offered(session) if each.action == action and tile in (None, each.tile)))


def test_moves_are_taken_back_one_by_one_to_the_start_of_the_turn():
    session = Session(sketch_board("0S 0 0 0 0 0 0 0 0T", SHORT_SIGHT))
    start = session.record()
    give(session, "move", (1, 0))
    give(session, "move", (2, 0))
    assert (session.undo(), session.view(Side.PLAYER).units["S"].tile) == ("S", (1, 0))
    session.undo()
    assert session.record() == start
    with pytest.raises(ValueError, match="nothing to undo"):
        session.undo()


def test_not_past_dice():
    session = Session(sketch_board("0S 0 0T", {"T": {"health": 50}}))
    give(session, "shoot")
    assert "rolled dice" in session.undo_obstacle


def test_not_past_an_enemys_overwatch():
    session = Session(sketch_board("0S 0 0 0T", {"S": {"health": 50}}))
    session.end_turn()
    give(session, "overwatch")
    session.end_turn()
    give(session, "move", (1, 0))
    assert "rolled dice" in session.undo_obstacle


def test_not_past_a_new_enemy():
    session = Session(sketch_board("0S 0 0 0 0 0T", SHORT_SIGHT))
    give(session, "move", (2, 0))
    assert "new enemy" in session.undo_obstacle


def test_being_seen_by_a_hidden_enemy_does_not_show_in_the_button():
    session = Session(sketch_board("0S 0 0 0 0 0 0T", {"S": {"sight": 2}, "T": {"sight": 4}}))
    give(session, "move", (2, 0))
    assert "S" in session.view(Side.ENEMY).units
    assert session.undo_obstacle is None


def test_not_into_the_last_turn():
    session = Session(sketch_board("0S 0 0 0 0 0 0 0 0T", SHORT_SIGHT))
    give(session, "move", (1, 0))
    session.end_turn()
    session.end_turn()
    assert "nothing to undo" in session.undo_obstacle


def test_a_loaded_battle_can_still_undo():
    session = Session(sketch_board("0S 0 0 0 0 0 0 0 0T", SHORT_SIGHT))
    start = session.record()
    give(session, "move", (1, 0))
    loaded = Session.resume(session.record())
    loaded.undo()
    assert loaded.record() == start


@under_both_rules
@settings(max_examples=40)
@given(board=furnished(board_views()), seed=seeds)
def test_undo_restores_everything_and_never_follows_dice_or_news_of_an_enemy(rules, board, seed):
    session, rng = Session(board, rules, seed), Random(seed)
    for _ in range(25):
        order, side, before = random_order(offered(session), rng), session.acting, session.record()
        if order is None:
            session.end_turn()
            continue
        known = set(session.view(side).units)
        session.news(side)
        session.do(order)
        news = session.news(side)
        met = any(isinstance(seen.event, Interrupted) or set(seen.after.units) - known for seen in news)
        free = session.record().rolled == before.rolled and not met and not session.view(side).winner
        events = session.record().events[len(before.events) :]
        area = session.rules.content.abilities[order.action].area if order.action != "move" else 0
        burst = any(event.burst for event in of_kind(events, PropRemoved))
        free = free and not (area or burst) and all(hurt.unit in known for hurt in of_kind(events, Hurt))
        assert (session.undo_obstacle is None) == free
        if free:
            session.undo()
            now = session.record()
            assert comparable(now.present) == comparable(before.present)
            assert (replace(now, present=before.present), session.news(side)) == (before, [])
            session.do(order)
