from collections import Counter

import pytest

from game.battle.referee.referee import Referee
from game.terms import When
from tests.soak.battles import battle, soak
from tests.soak.boards import SHARES
from tests.soak.usage import everything, used_in


@pytest.mark.parametrize("kind", SHARES)
def test_random_play_ends_and_is_saved_on_each_kind_of_board(kind):
    used = Counter()
    for seed in range(SHARES[kind] // 2 + 1):
        used.update(heading for heading, _ in used_in(battle(seed, kind)[1]))
    assert used["endings"] == seed + 1
    assert used["squad abilities"] + used["dungeon abilities"]


def test_a_run_that_leaves_something_unused_fails_and_names_it(capsys):
    assert not soak(battles=1, first_seed=1)
    printed = capsys.readouterr().out
    assert "Faults: []" in printed
    assert "Never reached, in squad abilities: " in printed
    assert {("trigger conditions", when) for when in When} < everything()


def test_a_fault_is_told_with_its_seed_and_the_run_goes_on(capsys, monkeypatch):
    monkeypatch.setattr(Referee, "do", None)
    assert not soak(battles=2, first_seed=1)
    assert "Faults: [1, 2]" in capsys.readouterr().out
