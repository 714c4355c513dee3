import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.analysis.exposure import exposure
from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.rules.registry import ruleset
from game.rules.vision import unit_sight
from game.terms import Side
from tests.forcing import option_for, squad_on
from tests.strategies import board_views


def test_sight_from_a_hill_runs_one_way():
    referee = squad_on("2 0#A 0 0 0 0T", {"A": {"sight": 4}, "T": {"sight": 4}})
    climb = option_for(referee, "A", "move", (0, 0))
    there = exposure(referee.rules, referee.state.view(Side.PLAYER), "A", climb)
    assert (there.sees, there.seen_by) == ({"T"}, set())
    assert there.attacks["T"].chance == 0.85


@pytest.mark.parametrize("name", ["squad", "dungeon"])
@settings(max_examples=60)
@given(board_views(least_sight=2), st.data())
def test_the_exposure_is_what_the_unit_finds_on_arrival(name, board, data):
    referee = Referee(board, ruleset(name), SeededDice(0))
    view = referee.state.view(Side.PLAYER)
    mover = view.own[0].name
    moves = [option for option in referee.options(mover) if option.action == "move"]
    assume(moves)
    move = data.draw(st.sampled_from(moves))
    promised = exposure(referee.rules, view, mover, move)
    referee.do(move)
    unit, known = referee.state.units[mover], [foe.name for foe in view.foes_of(view.own[0])]
    assume(unit.tile == move.tile and referee.state.winner is None)
    assume(set(referee.state.view(Side.PLAYER).units) <= set(view.units))

    assert promised.sight == unit_sight(referee.rules, board, unit)
    assert promised.seen_by == {
        foe for foe in known if unit.tile in unit_sight(referee.rules, board, referee.state.units[foe])
    }
    # An attack that has a cooldown is shown only where there is no other.
    odds, abilities = {}, referee.rules.content.abilities
    for option in referee.options(mover):
        if option.target in known and option.action in referee.rules.attacks(unit):
            rank = (not abilities[option.action].limited, option.chance)
            odds[option.target] = max(rank, odds.get(option.target, rank))
    odds = {target: chance for target, (_, chance) in odds.items()}
    assert {target: attack.chance for target, attack in promised.attacks.items()} == odds
