"""Nothing that a side is given tells it of an enemy that it has not found."""

import json
from dataclasses import replace
from itertools import accumulate, chain, pairwise
from random import Random

import msgspec
from hypothesis import assume, given, settings

from game.battle.referee.apply import apply
from game.battle.referee.fog import witnesses
from game.battle.session import Session
from game.rules.forecast import forecast
from game.rules.model.events import Searched
from game.rules.vision import side_sight
from game.saves.records.view import encode_view
from game.terms import Side
from tests.battle.referee.random_play import (
    acting_options,
    assert_sound,
    battlefields,
    play_randomly,
    start,
    under_both_rules,
)
from tests.forcing import option_for
from tests.packs import with_ability
from tests.rules import oracles
from tests.sketch import sketch_board
from tests.strategies import board_views, furnished, seeds


@under_both_rules
@settings(max_examples=50)
@given(battlefields(min_side=5), seeds)
def test_moving_hidden_enemies_and_changing_the_seed_changes_no_view_and_no_option(rules, board, seed):
    one = start(board, rules, seed)
    view = one.state.view(Side.PLAYER)
    hidden = [spawn.name for spawn in board.spawns if spawn.name not in view.units]
    assume(hidden)
    unseen = sorted(set(view.board.standable_tiles()) - side_sight(one.rules, view))
    moved = dict(zip(hidden, Random(seed).sample(unseen, len(hidden)), strict=True))
    spawns = tuple(replace(spawn, tile=moved.get(spawn.name, spawn.tile)) for spawn in board.spawns)
    # Dungeon opens with a Power roll, which the player is meant to see.
    other_seed = next(s for s in range(seed + 1, seed + 999) if start(board, rules, s).events == one.events)
    other = start(replace(board, spawns=spawns), rules, other_seed)
    assert encode_view(other.state.view(Side.PLAYER)) == encode_view(view)
    assert acting_options(other) == acting_options(one)


@under_both_rules
@settings(max_examples=60)
@given(battlefields(min_side=4), seeds)
def test_a_side_witnesses_all_that_changes_its_view_and_nothing_about_a_hidden_unit(rules, board, seed):
    referee = start(board, rules, seed)
    list(play_randomly(referee, seed))
    states = list(accumulate(referee.events, apply, initial=referee.start))
    for side in Side:
        enemies = {name for state in states for name, unit in state.units.items() if unit.side is not side}
        views = pairwise(state.view(side) for state in states)
        for event, state, (before, after) in zip(referee.events, states, views, strict=False):
            if witnesses(state, side, event):
                known = before.last_seen if isinstance(event, Searched) else {*before.units, *after.units}
                assert names_in(event) & enemies <= set(known)
            else:
                # The count towards a draw is public, even when a Monster falls unseen.
                assert msgspec.structs.replace(after, quiet_rounds=before.quiet_rounds) == before, event


@under_both_rules
@settings(max_examples=30)
@given(furnished(board_views(min_side=4)), seeds)
def test_a_side_knows_just_the_enemies_that_are_seen_or_revealed(rules, board, seed):
    referee = start(board, rules, seed)
    for _ in play_randomly(referee, seed, orders=25):
        for side in Side:
            view = referee.state.view(side)
            for enemy in referee.state.of_side(side.opponent):
                seen = any(sees(view.board, rules, unit, enemy.tile) for unit in view.own)
                assert (enemy.name in view.units) == (seen or view.surveying or "revealed" in enemy.statuses)


def names_in(event):
    unit = getattr(event, "unit", None)
    return {getattr(unit, "name", unit), getattr(event, "target", None), getattr(event, "against", None)}


@under_both_rules
@settings(max_examples=40)
@given(battlefields(min_side=5), seeds)
def test_in_mid_battle_no_view_or_forecast_holds_a_hidden_enemy(rules, board, seed):
    referee = start(board, rules, seed)
    for _ in chain([()], play_randomly(referee, seed, orders=12)):
        state, side = referee.state, referee.state.acting
        view = state.view(side)
        sent = json.loads(encode_view(view))
        assert (sent["board"]["spawns"], view.board.spawns, view.board.pack) == ([], (), None)
        assert (sent["board"].get("triggers"), view.board.triggers, view.board.props) == (None, (), ())
        assert (len(sent["props"]), len(sent["arrivals"])) == (len(state.props), len(state.arrivals))
        hidden = state.units.keys() - view.units.keys()
        assert hidden.isdisjoint([*sent["units"], *(unit["name"] for unit in sent["fallen"])])
        assert_sound(state)
    without = msgspec.structs.replace(state, units=view.units)
    assert encode_view(without.view(side)) == encode_view(view)
    options = acting_options(referee)
    for option in Random(seed).sample(options, min(len(options), 60)):
        foreseen = forecast(referee.rules, view, option)
        assert hidden.isdisjoint(foreseen.prospects)


def sees(board, rules, unit, tile):
    bonus = min(board.height(unit.tile), 3) if rules == "squad" else 0
    return oracles.sees(board, unit.tile, tile, unit.profile.sight + bonus)


def test_an_area_tells_its_user_nothing_of_whoever_unseen_was_in_it():
    effects = '{ do = "damage", amount = "1d2" }, { do = "push" }, { do = "terrain", way = "ramp" }'
    pack = with_ability(f'target = "tile"\nrange = 2\narea = 1\nroll = "attack"\neffects = [{effects}]')

    def played(drawing):
        session = Session(sketch_board(drawing, {"S": {"type": "user", "sight": 2, "aim": 100}}, pack=pack))
        session.news(Side.PLAYER)
        session.do(option_for(session._referee, "S", "it", (2, 0)))
        told = [seen.event for seen in session.news(Side.PLAYER)], session.undo_obstacle
        return told, session.view(Side.ENEMY).units["T"]

    (caught, victim), (clear, bystander) = played("0S 0 0 0T 0 0"), played("0S 0 0 0 0 0T")
    assert victim.health < bystander.health
    assert caught == clear
