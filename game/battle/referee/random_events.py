"""Draws the random event that a Power roll of 1 brings, and the tile that it falls on."""

from collections.abc import Iterator
from itertools import product

from game.battle.referee.dice import Dice, pick
from game.battle.referee.state import State
from game.content.abilities import Ability
from game.content.effects import ChangeTerrain, PlaceProp, SpawnUnit
from game.content.random_events import RandomEvent, Where
from game.level.grid import STRAIGHT, Tile, neighbours, squares_apart
from game.rules.abilities import props
from game.rules.abilities.effects import ground_changes, of_ability
from game.rules.abilities.spawning import is_full, nearest_free
from game.rules.geometry.paths import squeezes
from game.rules.geometry.search import dijkstra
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
LONGEST_WAY = 14
"""In steps, from a Warrior to anything that arrives."""


def draw(rules: Ruleset, state: State, dice: Dice) -> Effects:
    """Return one of the events that have a place on the board as it stands, with all that it does."""
    places = _Places(rules, state)
    deck = [
        event
        for event in rules.content.events.values()
        if event.from_round <= state.round
        and not (event.once and event.id in state.happened)
        and any(places.of(event))
        for _ in range(event.weight)
    ]
    if not deck:
        return ()
    event: RandomEvent = pick(dice, deck)
    tile, ability = pick(dice, list(places.of(event))), rules.content.abilities[event.ability]
    user = props.as_user(Prop(0, "", tile))
    return Happened(event.id, tile), *of_ability(rules, state.truth(), user, ability, tile, None, None)[1]


class _Places:
    """Where events may fall, as the party now stands."""

    def __init__(self, rules: Ruleset, state: State) -> None:
        self._rules, self._view = rules, state.view(Side.PLAYER)
        self._full = {side for side in Side if is_full(state.truth(), side)}
        self._taken = {unit.tile for unit in state.units.values()}
        self._open = {
            tile
            for tile in _within_reach(rules, self._view) - self._taken
            if all(squares_apart(tile, unit.tile) >= NEAREST for unit in self._view.own)
        }

    def of(self, event: RandomEvent) -> Iterator[Tile]:
        ability = self._rules.content.abilities[event.ability]
        return (
            tile
            for tile in self._spots(event.at)
            if _is_clear(self._view, tile, event.clear) and self._has_room(ability, tile)
        )

    def _spots(self, at: Where) -> list[Tile]:
        rules, view = self._rules, self._view
        if at is Where.WARRIOR:
            return sorted(unit.tile for unit in view.own)
        return sorted(
            {
                tile
                for unit in view.own
                for tile in unit_sight(rules, view.board, unit) & self._open
                if squares_apart(tile, unit.tile) <= FURTHEST and _suits(rules, view, at, unit, tile)
            }
        )

    def _has_room(self, ability: Ability, tile: Tile) -> bool:
        """Say whether the ground there can change as an ability asks, and hold all that it brings."""
        rules, view, taken = self._rules, self._view, set(self._taken)
        for effect in ability.effects:
            if isinstance(effect, SpawnUnit) and (effect.side or Side.ENEMY) in self._full:
                return False
            if isinstance(effect, ChangeTerrain):
                if not ground_changes(rules, view, effect, tile, tile, ability.area):
                    return False
            elif isinstance(effect, SpawnUnit) or (
                isinstance(effect, PlaceProp) and rules.content.props[effect.prop].solid
            ):
                spot = nearest_free(view.board, tile, taken)
                # What falls on a Warrior can only arrive beside one.
                if spot is None or (spot not in self._open and tile in self._open):
                    return False
                taken.add(spot)
        return True


def _within_reach(rules: Ruleset, view: View) -> set[Tile]:
    """Return the ground near the party that any Warrior could get to and back from, with no Rope or caster.

    A Monster or a stranger who arrived anywhere else might leave the battle with no way to end.
    """
    board, steps = view.board, rules.walking(view.board)

    def onward(squares: int, here: Tile, _: None) -> Iterator[tuple[int, Tile, None]]:
        for tile in neighbours(here) if squares < LONGEST_WAY else ():
            scaled = abs(rules.levels_above(board, here, tile)) == 1 and not squeezes(board, here, tile)
            if board.standable(tile) and (scaled or steps.halves(here, tile)):
                yield squares + 1, tile, None

    return {tile for unit in view.own for _, tile, _ in dijkstra((0, unit.tile, None), onward)}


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
