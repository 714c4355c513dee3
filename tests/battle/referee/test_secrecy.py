"""Nothing that a side is given tells it of an enemy that it has not found."""

from dataclasses import replace
from itertools import accumulate, pairwise
from random import Random

import msgspec
from hypothesis import assume, given, settings

from game.battle.referee.fog import witnesses
from game.battle.referee.state import apply
from game.rules.model.events import Searched
from game.rules.vision import side_sight
from game.saves.records.view import encode_view
from game.terms import Side
from tests.battle.referee.random_play import (
    SEES_NEIGHBOURS,
    acting_options,
    play_randomly,
    start,
    under_both_rules,
)
from tests.rules import oracles
from tests.strategies import board_views, seeds


@under_both_rules
@settings(max_examples=50)
@given(board_views(min_side=5, least_sight=SEES_NEIGHBOURS), seeds)
def test_moving_hidden_enemies_and_changing_the_seed_changes_no_view_and_no_option(rules, board, seed):
    one = start(board, rules, seed)
    view = one.state.view(Side.PLAYER)
    hidden = [spawn.name for spawn in board.spawns if spawn.name not in view.units]
    assume(hidden)
    unseen = sorted(set(board.standable_tiles()) - side_sight(one.rules, view))
    moved = dict(zip(hidden, Random(seed).sample(unseen, len(hidden)), strict=True))
    spawns = tuple(replace(spawn, tile=moved.get(spawn.name, spawn.tile)) for spawn in board.spawns)
    # Dungeon opens with a Power roll, which the player is meant to see.
    other_seed = next(s for s in range(seed + 1, seed + 999) if start(board, rules, s).events == one.events)
    other = start(replace(board, spawns=spawns), rules, other_seed)
    assert encode_view(other.state.view(Side.PLAYER)) == encode_view(view)
    assert acting_options(other) == acting_options(one)


@under_both_rules
@settings(max_examples=40)
@given(board_views(min_side=4), seeds)
def test_a_side_witnesses_all_that_changes_its_view_and_nothing_about_a_hidden_unit(rules, board, seed):
    referee = start(board, rules, seed)
    list(play_randomly(referee, seed))
    states = list(accumulate(referee.events, apply, initial=referee.start))
    for side in Side:
        enemies = {spawn.name for spawn in board.spawns if spawn.side is not side}
        views = pairwise(state.view(side) for state in states)
        for event, state, (before, after) in zip(referee.events, states, views, strict=False):
            if witnesses(state, side, event):
                known = before.last_seen if isinstance(event, Searched) else {*before.units, *after.units}
                assert {name for name in enemies if repr(name) in repr(event)} <= set(known)
            else:
                # The count towards a draw is public, even when a Monster falls unseen.
                assert msgspec.structs.replace(after, quiet_rounds=before.quiet_rounds) == before


@under_both_rules
@settings(max_examples=30)
@given(board_views(min_side=4), seeds)
def test_a_side_knows_just_the_enemies_that_are_seen_or_revealed(rules, board, seed):
    referee = start(board, rules, seed)
    for _ in play_randomly(referee, seed, orders=25):
        for side in Side:
            view = referee.state.view(side)
            for enemy in referee.state.of_side(side.opponent):
                seen = any(sees(board, rules, unit, enemy.tile) for unit in view.own)
                assert (enemy.name in view.units) == (seen or view.surveying or "revealed" in enemy.statuses)


def sees(board, rules, unit, tile):
    bonus = min(board.height(unit.tile), 3) if rules == "squad" else 0
    return oracles.sees(board, unit.tile, tile, unit.profile.sight + bonus)
