"""Who knows of whom, and which events each side gets to see."""

from collections.abc import Iterator

from game.battle.referee.state import State
from game.level.grid import Tile
from game.rules.geometry.sight import tiles_seen
from game.rules.model import events as ev
from game.rules.model.units import REVEALED
from game.rules.ruleset import Ruleset
from game.terms import Side


def sightings(rules: Ruleset, state: State, side: Side) -> Iterator[ev.Event]:
    """Yield the events that bring a side's knowledge up to date."""
    knowledge = state.knowledge[side]
    eyes = [(watcher.tile, rules.sight_range(state.board, watcher)) for watcher in state.standing(side)]

    def seen(tile: Tile) -> bool:
        x, y = tile
        # Most pairs on a board are out of range, and need no lines drawn.
        return any(
            tile in tiles_seen(state.board, eye, reach)
            for eye, reach in eyes
            if (eye[0] - x) ** 2 + (eye[1] - y) ** 2 <= reach * reach
        )

    for name, tile in knowledge.last_seen.items():
        if knowledge.surveying or seen(tile):
            yield ev.Searched(side, name)
    for enemy in state.of_side(side.opponent):
        known = knowledge.surveying or REVEALED in enemy.statuses or seen(enemy.tile)
        if known != (enemy.name in knowledge.known):
            yield ev.Spotted(side, enemy.name, known)


def witnesses(state: State, side: Side, event: ev.Event) -> bool:
    """Say whether a side learns of an event, given the state just before it."""
    match event:
        case ev.Acted(target=str(target)) | ev.Checked(against=str(target)):
            return state.knows(side, event.unit) and state.knows(side, target)
        case ev.UnitFact():
            return state.knows(side, event.unit)
        case ev.Spawned():
            return event.unit.side is side
        case ev.Rolled(unit=str(unit)):
            return state.knows(side, unit)
        case ev.Rolled() | ev.TetherSet() | ev.Spotted() | ev.Searched() | ev.Surveyed():
            return event.side is side
    return True
