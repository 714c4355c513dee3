import pytest
from hypothesis import given, settings

from game.battle.record import record_battle
from game.battle.replay import Replay
from game.battle.session import Session
from game.rules.registry import RULESETS
from game.terms import Side
from tests.battle.referee.random_play import play_randomly, start, under_both_rules
from tests.sketch import sketch_board
from tests.strategies import board_views, seeds


@under_both_rules
@settings(max_examples=30)
@given(board=board_views(), seed=seeds)
def test_a_replay_shows_what_the_side_saw_at_the_time(rules, board, seed):
    referee = start(board, rules, seed)
    states = [referee.state, *(referee.state for _ in play_randomly(referee, seed))]
    replay = Replay(record_battle(referee))
    for side in replay.sides:
        scenes = replay.scenes(side)
        assert [scene.view.units for scene in scenes] == [
            states[scene.order].view(side).units for scene in scenes
        ]
        assert scenes[-1].view.units == referee.state.view(side).units


def test_the_other_sides_view_waits_for_the_end():
    session = Session(sketch_board("0S 0 0T"))
    with pytest.raises(ValueError, match="until the battle is over"):
        Replay(session.record()).scenes(Side.ENEMY)
    while session.view(Side.PLAYER).winner is None:
        session.end_turn()
    assert Replay(session.record()).sides == list(Side)


def test_a_replay_asks_the_rules_nothing(monkeypatch):
    session = Session(sketch_board("0S 0 0T"))
    session.do(session.advice())
    record = session.record()
    monkeypatch.setitem(RULESETS, "squad", object())
    assert Replay(record).scenes(Side.PLAYER)[-1].view.units == session.view(Side.PLAYER).units
