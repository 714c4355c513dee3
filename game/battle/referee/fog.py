"""Who knows of whom, and which events each side gets to see."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.battle.referee.apply import apply
from game.battle.referee.state import State
from game.level.board import HOLE
from game.level.grid import Tile
from game.rules.model import events as ev
from game.rules.model.units import REVEALED
from game.rules.ruleset import Ruleset
from game.rules.vision import side_sees
from game.terms import Side


def sightings(rules: Ruleset, state: State, side: Side) -> Iterator[ev.Event]:
    """Yield the events that bring a side's knowledge up to date."""
    knowledge = state.knowledge[side]
    seen = side_sees(rules, state.board, state.units.values(), side)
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
        case ev.Acted(target=str(target)) | ev.Checked(against=str(target)) | ev.Handed(to=target):
            return state.knows(side, event.unit) and state.knows(side, target)
        case ev.Fired() | ev.Linked() | ev.NextChosen():
            return False
        case ev.UnitFact() | ev.Left():
            return state.knows(side, event.unit)
        case ev.Spawned():
            return event.unit.side is side
        case ev.Rolled(unit=str(unit)):
            return state.knows(side, unit)
        case ev.Rolled() | ev.TetherSet() | ev.Spotted() | ev.Searched() | ev.Surveyed():
            return event.side is side
        case ev.Explored():
            return side is Side.PLAYER
        case ev.Happened(tile=tile):
            # One that falls on a unit would show where that unit is.
            return all(state.knows(side, name) for name, unit in state.units.items() if unit.tile == tile)
    return _is_on_known_ground(state, side, event)


def _is_on_known_ground(state: State, side: Side, event: ev.Event) -> bool:
    if isinstance(event, ev.LayersChanged):
        return bool(_tiles_seen_to_change(state, side, event))
    hidden = state.hidden_from(side)
    match event if hidden else None:
        case ev.PropPlaced(prop=placed):
            return placed.tile not in hidden
        case ev.PropMoved(prop=prop) | ev.PropHurt(prop=prop) | ev.PropRemoved(prop=prop):
            return state.props[prop].tile not in hidden
        case ev.TerrainChanged(tiles=tiles):
            return not hidden.issuperset(each.tile for each in tiles)
    return True


def _tiles_seen_to_change(state: State, side: Side, event: ev.LayersChanged) -> tuple[Tile, ...]:
    if not event.tiles or not state.unknown or side is not Side.PLAYER:
        return event.tiles
    # A tile that is unknown, or a hole, looks the same to the player.
    boards = state.view(side).board, apply(state, event).view(side).board
    return tuple(tile for tile in event.tiles if any(board.height(tile) != HOLE for board in boards))


def as_seen(state: State, side: Side, event: ev.Event) -> ev.Event:
    """Return an event that a side witnesses, without the part that lies in rooms it has not found."""
    hidden = state.hidden_from(side)
    if isinstance(event, ev.LayersChanged):
        return ev.LayersChanged(_tiles_seen_to_change(state, side, event))
    if hidden and isinstance(event, ev.TerrainChanged):
        return replace(event, tiles=tuple(each for each in event.tiles if each.tile not in hidden))
    if hidden and isinstance(event, ev.Announced):
        return replace(event, arrivals=tuple(each for each in event.arrivals if each.tile not in hidden))
    if state.unknown and isinstance(event, ev.Explored):
        # The map's own numbers would tell how many rooms come before these.
        known = len(state.board.rooms) - len(state.unknown.rooms)
        return replace(event, rooms=tuple(range(known, known + len(event.rooms))))
    return event
