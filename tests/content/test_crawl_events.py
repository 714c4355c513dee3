"""Each of the game's random events does what its text says, and waiting for them does not pay."""

import dataclasses

import pytest
from msgspec.structs import replace

from game.battle.referee.referee import Referee
from game.content import effects as do
from game.content.packs import built_in
from game.rules.model import events as ev
from game.rules.registry import ruleset_with
from game.terms import RulesName, Side
from tests.content.scenes import changes
from tests.forcing import ForcedDice, HighDice, of_kind
from tests.sketch import sketch_board

DUNGEON = built_in(RulesName.DUNGEON)
HALL = """
2 1 1 1  1 1 1 1 0 0+ 0
2 1 1 1S 1 1 1 1 0 0+ 0T
2 1 1 1  1 1 1 1 0 0+ 0
"""
ROOMS = (frozenset((x, y) for x in range(9) for y in range(3)), frozenset((10, y) for y in range(3)))


class OneThenHigh(HighDice):
    def __init__(self):
        self.first = ForcedDice([1])

    def roll(self, sides):
        return self.first.roll(sides) if self.first.faces else sides


def after(event):
    """Return a battle that began with a Power roll of 1, and had only one event to draw."""
    content = dataclasses.replace(DUNGEON, events={event: replace(DUNGEON.events[event], from_round=1)})
    board = sketch_board(HALL, {"S": "fighter"}, rooms=ROOMS, explore=True)
    return Referee(board, ruleset_with(content), OneThenHigh())


# Each gives the height of the tile that it falls on, and what it changes. S stands at height 1.
EVENTS = {
    "high_ambush":      (2, "new enemy goblin_archer, new enemy hook_goblin"),
    "wall_spiders":     (0, "new enemy giant_spider, new enemy giant_spider"),
    "rat_tide":         (0, "new enemy giant_rat, new enemy giant_rat"),
    "goblin_straggler": (0, "new enemy goblin"),
    "lurker_above":     (2, "new enemy ceiling_lurker"),
    "old_webs":         (0, "new enemy web_spinner, new web"),
    "cave_in":          (1, "ground +1"),
    "floor_drop":       (1, "S -6, ground -1"),
    "roof_groans":      (1, "new loose_roof"),
    "poison_needle":    (1, "S -2 poisoned"),
    "foul_air":         (1, "S choking"),
    "cold_draught":     (1, "S benighted"),
    "fleeing_captive":  (0, "new player captive, new enemy skulker"),
    "hidden_cache":     (1, "new enemy cave_slime, new chest"),
    "restless_dead":    (0, "new enemy bone_guard, new enemy bone_archer"),
    "ghoul_pack":       (0, "new enemy ghoul, new enemy ghoul, new enemy ghoul"),
    "ogre_hunt":        (0, "new enemy ogre, new enemy ogre, new enemy goblin_archer"),
}  # fmt: skip


@pytest.mark.parametrize("event", DUNGEON.events)
def test_it_does_what_its_text_says(event):
    referee = after(event)
    [happened] = of_kind(referee.events, ev.Happened)
    summary = ", ".join(changes(referee.start, referee.state))
    assert (referee.board.height(happened.tile), summary) == EVENTS[event]


def test_the_roof_comes_down_after_the_warriors_phase_of_the_next_round():
    referee = after("roof_groans")
    assert not of_kind([*referee.end_turn(), *referee.end_turn()], ev.Hurt)
    assert of_kind(referee.end_turn(), ev.Hurt) == [ev.Hurt("S", 8)]


@pytest.mark.parametrize(
    ("event", "status", "damage"),
    [("poison_needle", "poisoned", 1 + 4), ("foul_air", "choking", 0), ("cold_draught", "benighted", 0)],
)
def test_a_status_from_an_event_lasts_four_phases(event, status, damage):
    referee = after(event)
    while status in referee.state.units["S"].statuses:
        referee.end_turn()
    assert (referee.state.round, sum(each.amount for each in of_kind(referee.events, ev.Hurt))) == (4, damage)


def test_a_stranger_takes_orders_at_once():
    referee = after("fleeing_captive")
    assert [unit.name.isalpha() for unit in referee.state.units.values() if unit.type == "captive"] == [True]
    [stranger] = [unit for unit in referee.state.of_side(Side.PLAYER) if unit.type == "captive"]
    assert referee.options(stranger.name)


def test_all_that_waiting_can_give_runs_out_and_what_it_costs_does_not():
    def is_gift(effect):
        friend = isinstance(effect, do.SpawnUnit) and effect.side is Side.PLAYER
        return friend or (isinstance(effect, do.PlaceProp) and DUNGEON.props[effect.prop].opens)

    for event in DUNGEON.events.values():
        effects = DUNGEON.abilities[event.ability].effects
        assert event.once == any(map(is_gift, effects)), event.id
        assert not all(map(is_gift, effects)), event.id
    used_up = {name for item in DUNGEON.items.values() if item.used_up for name in item.abilities}
    healing = [each for each in DUNGEON.abilities.values() if each.has(do.Heal)]
    assert [each.id for each in healing if not each.charges and each.id not in used_up] == []


def test_the_longer_a_crawl_takes_the_more_monsters_an_event_brings():
    def health_brought(round_):
        deck = [each for each in DUNGEON.events.values() if each.from_round <= round_]
        return sum(
            each.weight * DUNGEON.units[effect.unit][Side.ENEMY].health
            for each in deck
            for effect in DUNGEON.abilities[each.ability].effects
            if isinstance(effect, do.SpawnUnit) and effect.side is None
        ) / sum(each.weight for each in deck)

    brought = [health_brought(round_) for round_ in (2, 10, 20, 35, 45)]
    assert brought == sorted(set(brought))
