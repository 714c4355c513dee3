"""What must hold through any legal play on any board."""

from collections import Counter
from random import Random

from hypothesis import given, settings

from game.battle.referee.dice import SeededDice
from game.battle.referee.referee import Referee
from game.level.grid import distance_squared, neighbours, squares_apart
from game.rules.dungeon.levels import level
from game.rules.model.events import EscapeSet, TurnBegan
from game.rules.model.units import Meter
from game.rules.registry import ruleset
from tests.strategies import board_views, seeds

RULES = ruleset("dungeon")
ORDERS = 50


def random_play(board, seed):
    """Yield the referee at the start and after each order. Rare kinds of order are as likely as moves."""
    rng, referee = Random(seed), Referee(board, RULES, SeededDice(seed))
    for _ in range(ORDERS):
        if referee.state.winner:
            return
        yield referee
        units = referee.state.of_side(referee.state.acting)
        options = [option for unit in units for option in referee.options(unit.name)]
        if options and rng.random() < 0.85:
            action = rng.choice(sorted({option.action for option in options}))
            referee.do(rng.choice([option for option in options if option.action == action]))
        else:
            referee.end_turn()


def escaped_this_phase(referee):
    escaped = set()
    for event in referee.events:
        if isinstance(event, TurnBegan):
            escaped.clear()
        elif isinstance(event, EscapeSet) and event.tile:
            escaped.add(event.unit)
    return escaped


@settings(max_examples=60)
@given(board_views(max_side=6), seeds)
def test_pins_tiles_meters_and_the_rope_stay_sound(board, seed):
    for referee in random_play(board, seed):
        units = list(referee.state.units.values())
        assert max(Counter(unit.tile for unit in units).values()) == 1
        assert sum("rope" in unit.statuses for unit in units) + len(referee.state.tethers) <= 1
        escaped = escaped_this_phase(referee)
        for unit in units:
            assert board.standable(unit.tile)
            assert min(unit.meters.values()) >= 0
            assert unit.left(Meter.SQUARES) <= RULES.move_of(unit)
            held = not unit.downed and any(
                foe.side is not unit.side
                and squares_apart(foe.tile, unit.tile) == 1
                and distance_squared(foe.tile, unit.tile) <= unit.profile.sight**2
                and level(board, foe.tile) == level(board, unit.tile)
                and foe.statuses.isdisjoint(("prone", "downed"))
                for foe in units
            )
            assert ("pinned" in unit.statuses) == held or (held and unit.name in escaped)


@settings(max_examples=20)
@given(board_views(max_side=6), seeds)
def test_every_option_has_a_button_and_every_neighbour_an_option_or_a_reason(board, seed):
    rng = Random(seed)
    for referee in random_play(board, seed):
        view = referee.state.view(referee.state.acting)
        unit = rng.choice(view.own)
        options = referee.options(unit.name)
        actions = {option.action for option in options}
        buttons = RULES.buttons(view, unit)
        assert actions <= {"move", *(button.action for button in buttons)}
        assert all(button.refusal for button in buttons if button.action not in actions)
        assert all(option.price and 0 < option.chance <= 1 for option in options)
        for tile in neighbours(unit.tile):
            offered = {option.action for option in options if option.tile == tile}
            refused = {refusal.action for refusal in RULES.refusals(view, unit, tile)}
            assert not offered & refused
            assert offered or refused or view.unit_at(tile) in view.own
