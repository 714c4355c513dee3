"""When the player's side finds a room, and when those who sleep in it wake."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from game.battle.referee.state import State
from game.level.grid import Tile, neighbours
from game.level.rooms import hidden_tiles, rooms_at
from game.rules.model import events as ev
from game.rules.model.units import ASLEEP, REVEALED
from game.rules.model.view import View
from game.rules.ruleset import Ruleset
from game.rules.vision import unit_sees, unit_sight
from game.terms import Side


def in_sight(rules: Ruleset, state: State) -> ev.Explored | None:
    """Find the rooms whose floor the party sees or stands beside, and those of enemies who are given away."""
    hidden = state.hidden_from(Side.PLAYER)
    if not hidden:
        return None
    tiles: set[Tile] = set()
    for unit in state.standing(Side.PLAYER):
        tiles |= hidden & unit_sight(rules, state.board, unit) | hidden.intersection(neighbours(unit.tile))
    surveying = state.knowledge[Side.PLAYER].surveying
    tiles |= {unit.tile for unit in state.of_side(Side.ENEMY) if surveying or REVEALED in unit.statuses}
    return _found(state, filter(state.board.is_floor, tiles))


def before(state: State, event: ev.Event) -> ev.Explored | None:
    """Find the rooms that an event shows, so that nothing is seen to happen on unknown ground."""
    hidden = state.hidden_from(Side.PLAYER)
    match event if hidden else None:
        case ev.Stepped(unit=unit, tile=tile) if state.knows(Side.PLAYER, unit):
            return _found(state, [tile])
        case ev.Spawned(unit=arriving) if arriving.side is Side.PLAYER:
            return _found(state, [arriving.tile])
        case ev.PropMoved(prop=prop, path=path) if not hidden.issuperset(
            way := (state.props[prop].tile, *path)
        ):
            return _found(state, way)
    return None


def behind(state: State, door: Tile) -> ev.Explored | None:
    """Find the rooms that a door, which has just gone, led to."""
    return _found(state, filter(state.board.is_floor, neighbours(door)), walls_changed=True)


def in_play(state: State) -> View:
    """Return the truth without the sleepers and props of unknown rooms, which no area reaches.

    The dice that it rolled for them, and the count towards a draw, would tell that they were there.
    """
    truth, hidden = state.truth(), state.hidden_from(Side.PLAYER)
    if not hidden:
        return truth
    return replace(
        truth,
        units={
            name: unit
            for name, unit in truth.units.items()
            if unit.tile not in hidden or ASLEEP not in unit.statuses
        },
        props={number: prop for number, prop in truth.props.items() if prop.tile not in hidden},
    )


def _found(state: State, tiles: Iterable[Tile], walls_changed: bool = False) -> ev.Explored | None:
    unknown = state.unknown
    seen = state.hidden_from(Side.PLAYER).intersection(tiles)
    if unknown is None or not (seen or walls_changed):
        return None
    rooms = rooms_at(state.board, seen) & unknown.rooms
    shown = unknown.tiles - hidden_tiles(state.board, unknown.rooms - rooms) | seen
    return ev.Explored(tuple(sorted(rooms)), tuple(sorted(shown))) if shown else None


def waking(
    rules: Ruleset, state: State, events: Sequence[ev.Event], doors: Iterable[Tile]
) -> Iterator[ev.Event]:
    """Wake every room that some events have disturbed. Sleepers do not look up, so a balcony is safe."""
    sleepers = [unit for unit in state.units.values() if ASLEEP in unit.statuses]
    if not sleepers:
        return
    board, party, hidden = state.board, state.standing(Side.PLAYER), state.hidden_from(Side.PLAYER)
    touched = {event.unit for event in events if isinstance(event, ev.Hurt | ev.Stepped | ev.StatusSet)}
    touched |= {event.target or "" for event in events if isinstance(event, ev.Acted)}
    # One who dies of the first blow has still made a noise.
    dead = [unit for unit in state.truth().fallen if ASLEEP in unit.statuses and unit.name in touched]
    roused = [
        unit
        for unit in sleepers
        if unit.tile not in hidden
        and (
            unit.name in touched
            or any(
                rules.levels_above(board, each.tile, unit.tile) <= 0
                and unit_sees(rules, board, each, unit.tile)
                for each in party
            )
        )
    ]
    noises = {unit.tile for unit in (*party, *roused, *dead)}
    noises |= {tile for door in doors for tile in neighbours(door) if board.is_floor(tile)}
    loud = noises.union(*(board.rooms[number] for number in rooms_at(board, noises))) - hidden
    yield from (ev.StatusSet(unit.name, ASLEEP, on=False) for unit in sleepers if unit.tile in loud)
