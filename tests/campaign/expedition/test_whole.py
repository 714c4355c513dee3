import msgspec
import pytest

from game.campaign.expedition.state import Expedition
from game.campaign.party.state import Ending
from tests.campaign.expedition.steward import journey

MOST_SEEDS = 12


@pytest.mark.parametrize(("rules", "first_seed"), [("squad", 11), ("dungeon", 1)])
def test_the_ai_plays_whole_expeditions_and_wins_some_and_loses_some(rules, first_seed):
    endings = set()
    for seed in range(first_seed, first_seed + MOST_SEEDS):
        for state in journey(rules, seed):
            assert msgspec.json.decode(msgspec.json.encode(state), type=Expedition) == state
        assert sum(member.kills for member in state.members) <= sum(result.kills for result in state.battles)
        endings.add(state.ending)
        if len(endings) == 2:
            break
    assert endings == {Ending.WON, Ending.LOST}
