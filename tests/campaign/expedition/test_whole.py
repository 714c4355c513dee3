import pytest

from game.saves.format import Game, decode, encode
from game.saves.store import read_save
from tests.campaign.expedition.steward import journey, onward
from tests.old_saves.freeze import HERE


@pytest.mark.parametrize("rules", ["squad", "dungeon"])
def test_the_ai_plays_a_whole_expedition_which_can_be_saved_at_every_stop(rules, tmp_path):
    for state in journey(rules, seed=1):
        assert decode(tmp_path, encode(Game(expedition=state))).expedition == state
    assert state.over
    assert 0 < sum(member.kills for member in state.members) <= sum(result.kills for result in state.battles)


def test_an_expedition_from_version_1_is_finished_on_the_road_that_it_had():
    saved = read_save(HERE / "v1" / "expedition_camp.json").expedition
    *_, last = onward(saved)
    assert (len(saved.road), last.road, last.over) == (6, saved.road, True)
    assert len(last.battles) == last.leg > saved.leg
