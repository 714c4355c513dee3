"""Who knows of whom, and which events each side gets to see."""

from collections.abc import Iterator

from game.level.grid import Tile
from game.level.terms import Side
from game.referee.state import State
from game.rules import events as ev
from game.rules.ruleset import Ruleset
from game.rules.units import Status
from game.rules.vision import unit_sees


def sightings(rules: Ruleset, state: State, side: Side) -> Iterator[ev.Event]:
    """Yield the events that bring a side's knowledge up to date."""
    knowledge = state.knowledge[side]
    watchers = state.of_side(side)

    def seen(tile: Tile) -> bool:
        return any(unit_sees(rules, state.board, watcher, tile) for watcher in watchers)

    for name, tile in knowledge.last_seen.items():
        if knowledge.surveying or seen(tile):
            yield ev.Searched(side, name)
    for enemy in state.of_side(side.opponent):
        known = knowledge.surveying or Status.REVEALED in enemy.statuses or seen(enemy.tile)
        if known != (enemy.name in knowledge.known):
            yield ev.Spotted(side, enemy.name, known)


def witnesses(state: State, side: Side, event: ev.Event) -> bool:
    """Say whether a side learns of an event, given the state just before it."""
    match event:
        case ev.Acted(target=str(target)):
            return state.knows(side, event.unit) and state.knows(side, target)
        case ev.UnitFact():
            return state.knows(side, event.unit)
        case ev.Rolled(unit=str(unit)):
            return state.knows(side, unit)
        case ev.Rolled() | ev.RopeSet() | ev.Spotted() | ev.Searched() | ev.Surveyed():
            return event.side is side
    return True
