import json

import msgspec
import pytest

from game.campaign.expedition import travel
from game.campaign.expedition.state import Expedition
from game.saves.format import Game, standing_of
from game.saves.records.expedition import SavedExpedition, load_expedition, save_expedition
from tests.campaign.expedition.stages import begun, seasoned, victorious


@pytest.mark.parametrize(("state", "summary"), [
    (begun(), "Squad rules, camped before stop 1 of 15"),
    (travel.march(seasoned("dungeon"), 1), "Dungeon rules, stop 3 of 15"),
    (travel.abandon(seasoned()), "Squad rules, abandoned after 2 of 15 stops"),
    (victorious(), "Squad rules, won after 15 of 15 stops"),
])  # fmt: skip
def test_an_expedition_comes_back_from_json_and_sums_itself_up(state, summary):
    assert msgspec.json.decode(msgspec.json.encode(state), type=Expedition) == state
    assert standing_of(Game(expedition=state)).detail == summary


DAMAGE = {
    "supplies in debt":      (["supplies"], -1, ">= 0"),
    "no road":               (["road"], [], "length >= 1"),
    "a dead end":            (["road", 3, 0, "onward"], [], "leads nowhere"),
    "a road to nothing":     (["road", 3, 0, "onward"], [7], "leads nowhere"),
    "no beacon":             (["road", 14, 0, "kind"], "camp", "no landmark"),
    "a beacon underground":  (["road", 14, 0, "biome"], "dungeon", "no landmark"),
    "an army":               (["road", 2, 0, "foes"], 500, "<= 24"),
    "a battle off the road": (["history", 0, "lane"], 9, "left the road"),
    "a march off the road":  (["visiting"], {"lane": 9}, "left the road"),
    "an early win":          (["ending"], "won", "before its end"),
    "twins":                 (["members", 1, "name"], seasoned().members[0].name, "share a name"),
    "an unknown item":       (["stash"], ["wand"], "wand"),
    "an unknown reward":     (["road", 0, 0, "item"], "wand", "wand"),
    "an unknown region":     (["regions", 1], "moon", "moon"),
    "a made-up number":      (["members", 0, "overrides"], {"title": 1}, "no map could give"),
    "a death foretold":      (["members", 2, "death", "leg"], 4, "not been fought"),
    "an unknown promotion":       (["members", 0, "promotions"], ["flight"], "flight"),
}  # fmt: skip


@pytest.mark.parametrize(("path", "value", "reason"), DAMAGE.values(), ids=list(DAMAGE))
def test_a_damaged_expedition_is_refused_with_the_reason(path, value, reason):
    part = whole = json.loads(msgspec.json.encode(save_expedition(seasoned("dungeon"))))
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    with pytest.raises((ValueError, msgspec.ValidationError), match=reason):
        load_expedition(msgspec.json.decode(json.dumps(whole), type=SavedExpedition))
