from functools import reduce
from random import Random

from hypothesis import example, given, settings

from game.api import Battle
from game.battle.referee.apply import apply
from game.rules.forecast import Prospect, after_success, forecast
from game.rules.model.events import (
    FORCED,
    BattleEnded,
    Checked,
    Collided,
    Hurt,
    Interrupted,
    PropFact,
    Rolled,
    Stepped,
    TerrainChanged,
    Trapped,
)
from game.rules.ruleset import options_of
from tests.battle.referee.random_play import (
    assert_sound,
    battlefields,
    comparable,
    play_randomly,
    random_order,
    some_options,
    start,
    under_both_rules,
)
from tests.forcing import of_kind
from tests.rules import oracles
from tests.sketch import sketch_board
from tests.strategies import board_views, boards, seeds

VISIBLE = Stepped | Collided | Trapped | TerrainChanged | PropFact


@under_both_rules
@settings(max_examples=70)
@given(battlefields() | board_views() | boards(max_side=4), seeds)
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
    assert comparable(reduce(apply, told, referee.start)) == comparable(referee.state)
    assert of_kind(told, BattleEnded) == ([told[-1]] if referee.state.winner else [])


@settings(max_examples=40)
@given(battlefields(), seeds)
def test_squad_units_take_only_legal_steps_and_fire_overwatch_at_the_odds_of_that_step(board, seed):
    referee = start(board, "squad", seed)
    list(play_randomly(referee, seed))
    state, step = referee.start, None
    for event in referee.events:
        if isinstance(event, Stepped):
            step = event
            assert step.origin == state.units[step.unit].tile
            assert step.gait in FORCED or oracles.step_cost(state.board, step.origin, step.tile)
        if isinstance(event, Checked) and "overwatch" in event.check.modifiers:
            board, watcher = state.board, state.units[event.unit]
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
    pieces = {**dict.fromkeys(board.barricades, "half"), **board.covers}
    return min(({"half": -20, "full": -40}.get(pieces.get(tile), 0) for tile in level), default=0)


@under_both_rules
@settings(max_examples=50)
@given(board_views(max_side=7), seeds)
def test_the_preview_from_a_tile_equals_the_options_once_there(rules, board, seed):
    referee, rng = start(board, rules, seed), Random(seed)
    for _ in range(20):
        option = random_order(some_options(referee, rng), rng)
        if option is None:
            referee.end_turn()
            continue
        side = referee.state.acting
        preview = after_success(referee.rules, referee.state.view(side), option)
        events = referee.do(option)
        if option.action != "move" or referee.state.winner or of_kind(events, Interrupted | Checked | Hurt):
            continue
        expected = options_of(referee.rules, preview, preview.units[option.unit])
        offered = referee.options(option.unit)
        if referee.state.view(side).units.keys() == preview.units.keys():
            assert offered == expected
            assert referee.state.units[option.unit] == preview.units[option.unit]
        else:
            # An enemy that has come into view may pin or block, but no previewed target is lost.
            assert {each.target for each in expected} - {None} <= referee.state.view(side).units.keys()
            assert rules != "squad" or all(each in offered for each in expected if each.target)


@under_both_rules
@settings(max_examples=10)
@given(board_views(), seeds)
def test_the_same_seed_and_orders_give_the_same_battle(rules, board, seed):
    first, second = (list(play_randomly(start(board, rules, seed), seed)) for _ in range(2))
    assert first == second


@under_both_rules
@settings(max_examples=60)
@given(battlefields(min_side=3, max_side=6), seeds)
def test_with_nobody_hidden_and_no_dice_a_whole_chain_goes_as_it_was_forecast(rules, board, seed):
    referee, rng = start(board, rules, seed), Random(seed)
    for _ in range(25):
        option = random_order(some_options(referee, rng), rng)
        if option is None:
            referee.end_turn()
            continue
        before = referee.state
        foreseen = forecast(referee.rules, before.truth(), option)
        events = referee.do(option)
        if option.path or of_kind(events, Checked | Rolled) or before.progress:
            continue
        assert of_kind([event for event, _ in foreseen.events], VISIBLE) == of_kind(events, VISIBLE)
        for name, unit in before.units.items():
            left, prospect = referee.state.units.get(name), foreseen.prospects.get(name, Prospect())
            assert prospect.expected == abs(unit.health - (left.health if left else 0))
            assert prospect.death == bool(unit.health and not (left and left.health))


@under_both_rules
@settings(max_examples=25)
@given(battlefields(max_side=5), seeds)
def test_a_script_can_trust_every_options_action_and_target(rules, board, seed):
    battle, rng = Battle(board, rules, seed), Random(seed)
    for _ in range(20):
        options = [option for name in battle.units for option in battle.options(name)]
        for option in options:
            unit, target = battle.units[option.unit], option.target and battle.units[option.target]
            assert option.action in ("move", *unit.abilities)
            assert unit.health
            assert not target or target.health or target.side == unit.side
            assert option.action not in ("shoot", "melee") or (target.health and target.side != unit.side)
        option = random_order(options, rng)
        battle.do(option) if option else battle.end_turn()
