from functools import reduce
from random import Random

from hypothesis import example, given, settings

from game.battle.referee.state import apply
from game.rules.forecast import after_success
from game.rules.model.events import FORCED, BattleEnded, Checked, Interrupted, Stepped
from game.rules.ruleset import options_of
from tests.battle.referee.random_play import (
    SEES_NEIGHBOURS,
    acting_options,
    play_randomly,
    random_order,
    start,
    under_both_rules,
)
from tests.forcing import of_kind
from tests.rules import oracles
from tests.sketch import sketch_board
from tests.strategies import board_views, boards, seeds


def assert_sound(state):
    units = state.units.values()
    assert len({unit.tile for unit in units}) == len(units)
    for unit in units:
        assert state.board.standable(unit.tile)
        assert 0 <= unit.health <= unit.profile.health
        assert unit.downed == (not unit.health)
        assert min(unit.meters.values()) >= 0
    solid = [prop.tile for prop in state.props.values() if prop.solid]
    assert sorted(solid) == sorted(state.board.obstacles)
    assert all(map(state.board.is_ground, solid))
    assert all(prop.health for prop in state.props.values())


@under_both_rules
@settings(max_examples=70)
@given(board_views() | boards(max_side=4), seeds)
@example(sketch_board("4"), 0)
@example(sketch_board("."), 0)
@example(sketch_board("4S 0T"), 0)
def test_random_play_keeps_the_battle_sound_and_its_events_tell_all(rules, board, seed):
    referee = start(board, rules, seed)
    told = list(referee.events)
    for events in play_randomly(referee, seed):
        assert events
        told += events
        assert_sound(referee.state)
    assert reduce(apply, told, referee.start) == referee.state
    assert of_kind(told, BattleEnded) == ([told[-1]] if referee.state.winner else [])


@settings(max_examples=30)
@given(board_views(), seeds)
def test_squad_units_take_only_legal_steps_and_fire_overwatch_at_the_odds_of_that_step(board, seed):
    referee = start(board, "squad", seed)
    list(play_randomly(referee, seed))
    state, step = referee.start, None
    for event in referee.events:
        if isinstance(event, Stepped):
            step = event
            assert step.origin == state.units[step.unit].tile
            assert step.gait in FORCED or oracles.step_cost(board, step.origin, step.tile)
        if isinstance(event, Checked) and "overwatch" in event.check.modifiers:
            watcher = state.units[event.unit]
            above = board.height(watcher.tile) - board.height(step.tile)
            assert event.check.modifiers.get("height", 0) == 10 * min(max(above, 0), 2)
            assert event.check.modifiers.get("cover", 0) == cover_on_arrival(board, step, watcher.tile)
        state = apply(state, event)


def cover_on_arrival(board, step, shooter):
    x, y = step.tile
    if board.ways.get(step.tile) == "ladder" or abs(board.height(step.origin) - board.height(step.tile)) == 2:
        return 0
    facing = [(x + (shooter[0] > x) - (shooter[0] < x), y), (x, y + (shooter[1] > y) - (shooter[1] < y))]
    level = [tile for tile in facing if board.height(tile) == board.height(step.tile)]
    return min(({"half": -20, "full": -40}.get(board.covers.get(tile), 0) for tile in level), default=0)


@under_both_rules
@settings(max_examples=50)
@given(board_views(max_side=7, least_sight=SEES_NEIGHBOURS), seeds)
def test_the_preview_from_a_tile_equals_the_options_once_there(rules, board, seed):
    referee, rng = start(board, rules, seed), Random(seed)
    for _ in range(20):
        option = random_order(acting_options(referee), rng)
        if option is None:
            referee.end_turn()
            continue
        side = referee.state.acting
        preview = after_success(referee.rules, referee.state.view(side), option)
        events = referee.do(option)
        if option.action != "move" or referee.state.winner or of_kind(events, Interrupted | Checked):
            continue
        expected = options_of(referee.rules, preview, preview.units[option.unit])
        offered = referee.options(option.unit)
        if referee.state.view(side).units.keys() == preview.units.keys():
            assert offered == expected
            assert referee.state.units[option.unit] == preview.units[option.unit]
        else:
            # An enemy that has come into view may pin or block, but no previewed target is lost.
            assert {each.target for each in expected} - {None} <= referee.state.view(side).units.keys()
            assert rules != "squad" or all(each in offered for each in expected if not each.path)


@under_both_rules
@settings(max_examples=10)
@given(board_views(), seeds)
def test_the_same_seed_and_orders_give_the_same_battle(rules, board, seed):
    first, second = (list(play_randomly(start(board, rules, seed), seed)) for _ in range(2))
    assert first == second
