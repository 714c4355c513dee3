"""Random triggers are refused in one line, or else checked, played, saved and watched without a fault."""

from functools import reduce
from random import Random

import pytest

from game.api import Battle
from game.battle.record import record_battle
from game.battle.referee.apply import apply
from game.battle.replay import Replay
from game.check.checks import check_map
from game.render.playback.event_clips import clips_for
from game.rules.model import events as ev
from game.terms import Side
from game.tiled.errors import MapError
from game.tiled.read.loader import read_map
from tests.battle.triggers.random_maps import random_map
from tests.tiled.comparing import contents


def play_at_random(rng, battle):
    for _ in range(40):
        options = [each for name in battle.units for each in battle.options(name)]
        actions = [each for each in options if each.action != "move"]
        if rng.random() < 0.1 and (advice := battle.suggest()):
            battle.do(advice)
        elif options and rng.random() < 0.8:
            battle.do(rng.choice(actions if actions and rng.random() < 0.5 else options))
        else:
            battle.end_turn()
        standing = [unit.tile for unit in battle.units.values()]
        assert len(set(standing)) == len(standing)
        assert all(map(battle.board.standable, standing))


@pytest.mark.parametrize("seed", range(10))
def test_random_triggers(tmp_path, seed):
    rng, refusal = Random(seed), None
    try:
        loaded = read_map(random_map(rng, tmp_path))
    except MapError as error:
        refusal = str(error)
    if refusal:
        assert refusal.startswith(f"{tmp_path / 'draft.tmx'}: object ")
        assert "\n" not in refusal
        return
    assert all("\n" not in each.message for each in check_map(loaded))
    battle = Battle(loaded.board, seed=seed)
    play_at_random(rng, battle)
    referee = battle._referee
    fired = [event.trigger for event in referee.events if isinstance(event, ev.Fired)]
    assert len(set(fired)) == len(fired)
    assert reduce(apply, referee.events, referee.start).script == referee.state.script

    battle.save(tmp_path / "save.json")
    resumed = Battle.load(tmp_path / "save.json")
    assert (resumed.units, resumed.props, resumed.dialogue) == (battle.units, battle.props, battle.dialogue)
    assert contents(resumed.board) == contents(battle.board)
    for side in Side:
        for scene in Replay(record_battle(referee), side).scenes(side):
            assert bool(clips_for(scene.seen_events, referee.rules)) == bool(scene.seen_events)
