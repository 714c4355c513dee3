"""Battles played by legal orders chosen at random."""

from dataclasses import replace
from random import Random

import msgspec
import pytest
from hypothesis import strategies as st

from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.rules.registry import ruleset
from game.saves.records.board import save_board
from game.terms import RulesName
from tests.packs import EVERYTHING, TINKER, pack_of
from tests.strategies import board_views, furnished, seeds

under_both_rules = pytest.mark.parametrize("rules", list(RulesName))


@st.composite
def battlefields(draw, **limits):
    """Draw a furnished board with the game's own types, or one on which most have every kind of effect."""
    board, rng = draw(furnished(board_views(**limits))), Random(draw(seeds))
    content, kind = draw(st.sampled_from([(None, None), (EVERYTHING, "wizard"), (TINKER, "tinker")]))
    own = sorted(ruleset("squad").content.units)
    spawns = [
        replace(spawn, type=kind if kind and number % 3 < 2 else rng.choice(own))
        for number, spawn in enumerate(board.spawns)
    ]
    return replace(board, spawns=tuple(spawns), pack=content and pack_of(content))


def comparable(state):
    """Boards are compared by identity, and applying the same events twice may give two."""
    board = state.board
    return msgspec.structs.replace(
        state, board=(save_board(board), board.obstacles, board.barricades, board.smoke)
    )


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


def start(board, rules, seed):
    return Referee(board, ruleset(rules, board.pack), SeededDice(seed))


def acting_options(referee):
    return [option for name in referee.state.units for option in referee.options(name)]


def some_options(referee, rng):
    """Return the options of one unit that has any. Those of a whole side would be too slow to list."""
    names = sorted(referee.state.units)
    return next(filter(None, map(referee.options, rng.sample(names, len(names)))), [])


def random_order(options, rng):
    """Choose an action first, or moves would crowd out all the rest. None ends the turn."""
    if not options or rng.random() < 0.12:
        return None
    action = rng.choice(sorted({option.action for option in options}))
    return rng.choice([option for option in options if option.action == action])


def play_randomly(referee, seed, orders=40):
    """Yield after each order or ended turn, until the battle is over or enough have been given."""
    rng = Random(seed)
    for _ in range(orders):
        if referee.state.winner:
            return
        option = random_order(some_options(referee, rng), rng)
        yield referee.do(option) if option else referee.end_turn()
