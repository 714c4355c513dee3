"""Draws the random event that a Power roll of 1 brings, and the tile that it falls on."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import TypeVar

from game.battle.referee.dice import Dice
from game.battle.referee.state import State
from game.content.random_events import RandomEvent, Where
from game.level.grid import STRAIGHT, Tile, neighbours, squares_apart
from game.rules.abilities import props
from game.rules.abilities.effects import of_ability
from game.rules.model.events import Happened
from game.rules.model.options import Effects
from game.rules.model.props import Prop
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.rules.vision import unit_sight
from game.terms import Cover, Side

EVENT_ROLL = 1
NEAREST, FURTHEST = 2, 6
"""In squares from the party. Nothing arrives right beside a Warrior, with no chance to prepare."""

Drawn = TypeVar("Drawn")


def pick(dice: Dice, choices: Sequence[Drawn]) -> Drawn:
    return choices[dice.roll(len(choices)) - 1] if len(choices) > 1 else choices[0]


def draw(rules: Ruleset, state: State, dice: Dice) -> Effects:
    """Return one of the events that have a place on the board as it stands, with all that it does."""
    view = state.view(Side.PLAYER)
    taken = {unit.tile for unit in state.units.values()}
    spots = cache(lambda at: _spots(rules, view, at, taken))
    places = {
        name: [tile for tile in spots(event.at) if _is_clear(view, tile, event.clear)]
        for name, event in rules.content.events.items()
        if event.from_round <= state.round
    }
    deck = [rules.content.events[name] for name, tiles in places.items() if tiles]
    deck = [event for event in deck for _ in range(event.weight)]
    if not deck:
        return ()
    event: RandomEvent = pick(dice, deck)
    tile, ability = pick(dice, places[event.id]), rules.content.abilities[event.ability]
    user = props.as_user(Prop(0, "", tile))
    return Happened(event.id, tile), *of_ability(rules, state.truth(), user, ability, tile, None, None)[1]


def _spots(rules: Ruleset, view: View, at: Where, taken: set[Tile]) -> list[Tile]:
    if at is Where.WARRIOR:
        return sorted(unit.tile for unit in view.own)
    return sorted(
        {
            tile
            for unit in view.own
            for tile in unit_sight(rules, view.board, unit) - taken
            if squares_apart(tile, unit.tile) <= FURTHEST
            and view.board.standable(tile)
            and _suits(rules, view, at, unit, tile)
            and all(squares_apart(tile, each.tile) >= NEAREST for each in view.own)
        }
    )


def _suits(rules: Ruleset, view: View, at: Where, unit: Unit, tile: Tile) -> bool:
    board = view.board
    if at is Where.WALL:
        return any(
            board.covers.get(other) is Cover.FULL or board.height(other) > board.height(tile) + 1
            for other in neighbours(tile, STRAIGHT)
        )
    rise = rules.levels_above(board, tile, unit.tile)
    return rise > 0 if at is Where.ABOVE else rise < 0 if at is Where.BELOW else True


def _is_clear(view: View, centre: Tile, reach: int) -> bool:
    board, span = view.board, range(-reach, reach + 1)
    return not reach or all(
        board.standable(tile) and board.height(tile) == board.height(centre) and tile not in board.ways
        for tile in ((centre[0] + dx, centre[1] + dy) for dx, dy in product(span, span))
    )
