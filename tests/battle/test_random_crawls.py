"""Random play on dungeons that are explored: it keeps their secrets, and survives undo, saves and replays."""

from dataclasses import replace
from functools import reduce
from itertools import accumulate, cycle
from random import Random

import pytest
from msgspec.structs import replace as replace_field

from game.battle.record import record_battle, resume_battle
from game.battle.referee.apply import apply
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.battle.replay import Replay
from game.battle.seen_events import witnessed
from game.battle.undo import undo_obstacle
from game.content.packs import built_in
from game.rules.forecast import forecast
from game.rules.model import events as ev
from game.rules.registry import ruleset_with
from game.saves.records.view import encode_view
from game.terms import RulesName, Side
from tests.battle.random_crawls import ROOMS, SIDE, pressing_on, random_crawl
from tests.battle.referee.random_play import assert_sound, start, under_both_rules
from tests.content.test_roster import types
from tests.forcing import of_kind
from tests.saves.test_resuming import through_bytes


def give(referee, order):
    return referee.do(order) if order else referee.end_turn()


def told(referee, events, before):
    """Return the player's account of an order: what it saw, what it knows now, and whether it can undo."""
    view = referee.state.view(Side.PLAYER)
    seen = [each.event for each in witnessed(before, events, Side.PLAYER)[0]]
    ours = before.acting is Side.PLAYER
    return seen, encode_view(view), ours and undo_obstacle(events, view, referee.rules.content)


def answers(referee, seed):
    """Return all that the rules tell the player about one of its units."""
    rules, view, rng = referee.rules, referee.state.view(Side.PLAYER), Random(seed)
    if not view.own:
        return None
    unit = rng.choice(view.own)
    options = referee.options(unit.name)
    tiles = [(rng.randrange(view.board.columns), rng.randrange(view.board.rows)) for _ in range(2)]
    foreseen = [forecast(rules, view, option) for option in rng.sample(options, min(len(options), 3))]
    return (
        options,
        [(each.events, each.prospects) for each in foreseen],
        [rules.refusals(view, unit, tile) for tile in tiles],
        rules.buttons(view, unit),
    )


def orders_alike(rules, seed):
    """Play two battles that differ only in their last room, and count the orders until either finds it."""
    twins = [start(random_crawl(rules, seed, last_room_seed=2 * seed + n), rules, seed) for n in range(2)]
    one, two = twins
    assert one.board.spawns != two.board.spawns
    rng, accounts = Random(seed), [told(each, each.events, each.start) for each in twins]
    for count in range(50):
        if any(2 not in each.state.unknown.rooms for each in twins):
            break
        assert accounts[0] == accounts[1]
        if one.state.acting is Side.PLAYER:
            assert answers(one, count) == answers(two, count)
        order, states = pressing_on(one, rng), [each.state for each in twins]
        # The Monsters know their own dungeon, so one that aims into that room has no twin to its order.
        if order and one.state.acting is Side.ENEMY and not ROOMS[2].isdisjoint([order.tile, *order.path]):
            continue
        accounts = [told(each, give(each, order), state) for each, state in zip(twins, states, strict=True)]
    return count


@under_both_rules
def test_two_battles_that_differ_in_an_unknown_room_are_the_same_until_it_is_found(rules):
    # Some battles find the room at once, so play on until enough orders have been compared.
    totals = accumulate(orders_alike(rules, seed) for seed in range(30))
    assert any(total > 200 for total in totals)


def known(state):
    """Return all that either side knows."""
    return [encode_view(state.view(side)) for side in Side]


@under_both_rules
@pytest.mark.parametrize("seed", range(2))
def test_a_crawl_holds_through_undo_a_save_and_its_replay(rules, seed):
    referee, rng = start(random_crawl(rules, seed), rules, seed), Random(seed)
    states = [referee.state]
    for _ in range(80):
        before, order = referee.state, pressing_on(referee, rng)
        if before.winner:
            break
        events = give(referee, order)
        assert_sound(referee.state)
        if undo_obstacle(events, referee.state.view(before.acting), referee.rules.content) is None:
            assert referee.state.hidden_from(Side.PLAYER) == before.hidden_from(Side.PLAYER)
            assert not of_kind(events, ev.Found | ev.Opened | ev.Happened)
            if rng.random() < 0.15:
                referee.take_back()
                assert known(referee.state) == known(before)
                assert give(referee, order) == events
        states.append(referee.state)
    assert known(reduce(apply, referee.events, referee.start)) == known(referee.state)

    record = through_bytes(record_battle(referee, hotseat=True))
    for scene in Replay(record, Side.PLAYER).scenes(Side.PLAYER):
        assert encode_view(scene.view) == encode_view(states[scene.order].view(Side.PLAYER))
    loaded = resume_battle(record)
    assert known(loaded.state) == known(referee.state)
    for _ in range(15):
        order = pressing_on(referee, rng)
        assert give(loaded, order) == give(referee, order)


class UnluckyDice(SeededDice):
    """Shows a 1 half the time, so that events come often."""

    def roll(self, sides):
        return max(1, super().roll(2 * sides) - sides)


def test_random_play_with_every_event_item_and_monster_stays_sound():
    content = built_in(RulesName.DUNGEON)
    monsters = cycle(each.type for each in types(content, Side.ENEMY))
    items, to_come = cycle(content.items), dict(content.events)
    for seed in range(3 * len(to_come)):
        name = next(iter(to_come))
        only = replace(content, events={name: replace_field(to_come[name], from_round=1)})
        board = random_crawl("dungeon", seed)
        spawns = tuple(
            replace(spawn, type=next(monsters))
            if spawn.side is Side.ENEMY
            else replace(spawn, items={next(items): True})
            for spawn in board.spawns
        )
        # An event changes only ground that is level and bare, and cannot sink the lowest.
        heights = board.heights + 1
        if to_come[name].clear:
            heights[:, :SIDE], board = 1, replace(board, ways={})
        board = replace(board, heights=heights, spawns=spawns)
        referee = Referee(board, ruleset_with(only), UnluckyDice(seed))
        rng = Random(seed)
        for _ in range(24):
            give(referee, pressing_on(referee, rng))
            assert_sound(referee.state)
        if referee.state.happened:
            del to_come[name]
        if not to_come:
            break
    assert list(to_come) == []
