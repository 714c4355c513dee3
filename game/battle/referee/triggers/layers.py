"""What becomes of units and props when a layer is shown or hidden."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace as with_fields
from itertools import count

from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.battle.handicap import handicapped
from game.battle.referee.state import State
from game.level.board import HOLE, Board, TileState
from game.level.grid import Tile
from game.level.objects import Layer, PropSpawn, Spawn
from game.rules.abilities.props import set_out
from game.rules.abilities.spawning import nearest_free
from game.rules.model import events as ev
from game.rules.model.units import REPORT, Unit
from game.rules.ruleset import Ruleset
from game.terms import Cover


def links(spawns: Iterable[PropSpawn], placed: Sequence[ev.PropPlaced]) -> Iterator[ev.Linked]:
    """Pair some props with the spawns that they were set out from, of which some may have been left out."""
    unpaired = iter(spawns)
    for prop in (each.prop for each in placed):
        if key := next(spawn.key for spawn in unpaired if spawn.type == prop.type):
            yield ev.Linked(prop.id, key)


def departures(rules: Ruleset, before: State, gone: Sequence[Layer]) -> Iterator[ev.Event]:
    """Take the units and props of some layers off the board, wherever they have got to."""
    names = {spawn.name for layer in gone for spawn in layer.spawns}
    keys = {prop.key for layer in gone for prop in layer.props}
    for subject, key in before.script.links.items() if keys else ():
        if isinstance(subject, int) and key in keys:
            yield ev.PropRemoved(subject)
    for unit in before.units.values() if names else ():
        if before.script.source_of(unit) in names:
            yield from _departure(rules, before, unit)


def _departure(rules: Ruleset, state: State, unit: Unit) -> Iterator[ev.Event]:
    if REPORT in unit.statuses:
        yield ev.StatusSet(unit.name, REPORT, on=False)
        yield from set_out(rules, state.truth(), [PropSpawn(REPORT, unit.tile)])
    yield ev.Left(unit.name)


def displaced_units(state: State, old: Board) -> Iterator[ev.Event]:
    """Move each unit that has lost its ground. With nowhere left to stand, it leaves the battle."""
    taken = {unit.tile for unit in state.units.values()}
    for unit in state.units.values():
        if state.board.is_ground(unit.tile):
            continue
        if tile := _refuge(state.board, old, unit.tile, taken):
            taken.add(tile)
            yield ev.Stepped(unit.name, unit.tile, tile, ev.Gait.PUSHED)
        else:
            yield ev.Left(unit.name)


def displaced_props(state: State, old: Board) -> Iterator[ev.Event]:
    """Move the solid props, and the report, that have lost their ground. Doors and flat props go with it."""
    taken = {unit.tile for unit in state.units.values()}
    for prop in state.props.values():
        if state.board.is_ground(prop.tile) or (
            not old.is_ground(prop.tile) and state.board.height(prop.tile) != HOLE
        ):
            continue
        moves = (prop.solid and not prop.opaque) or prop.type == REPORT
        if moves and (tile := _refuge(state.board, old, prop.tile, taken)):
            taken.add(tile)
            yield ev.PropMoved(prop.id, (tile,))
        else:
            yield ev.PropRemoved(prop.id)


def _refuge(board: Board, old: Board, tile: Tile, taken: Iterable[Tile]) -> Tile | None:
    """Of tiles that are equally near, take the nearest to the height that the lost ground had."""
    return nearest_free(board.changed((TileState(tile, old.height(tile), None, Cover.FULL),)), tile, taken)


def loosened_tethers(state: State, old: Board) -> Iterator[ev.Event]:
    """Give back each rope that has lost the ground at either end."""
    board = state.board
    for tether in state.tethers:
        ends = tether.lower, tether.upper
        if all(board.is_ground(end) and board.height(end) == old.height(end) for end in ends):
            continue
        keeper = state.units.get(tether.carrier) or next(iter(state.standing(tether.side)), None)
        yield ev.TetherSet(tether.side, tether.item, None, gone=keeper is None)
        if keeper:
            yield ev.StatusSet(keeper.name, tether.item, on=True)


def unit_arrival(rules: Ruleset, difficulty: Difficulty, state: State, spawn: Spawn) -> Iterator[ev.Event]:
    """Put a unit on its tile or the nearest free one, if there is any. One that left returns as it was."""
    tile = nearest_free(state.board, spawn.tile, (unit.tile for unit in state.units.values()))
    if tile is None:
        return
    # A unit that an ability has called up, or one of a campaign's party, may have taken its name.
    taken = {*state.units, *(unit.name for unit in state.truth().fallen)}
    taken.update(unit.name for source, unit in state.script.units_away.items() if source != spawn.name)
    names = (spawn.name if number == 1 else f"{spawn.name} {number}" for number in count(1))
    name = next(name for name in names if name not in taken)
    if name != spawn.name and spawn.name not in state.script.links:
        yield ev.Linked(spawn.name, "")
    if state.script.links.get(name, name) != spawn.name:
        yield ev.Linked(name, spawn.name)
    if unit := state.script.units_away.get(spawn.name):
        yield ev.Spawned(replace(unit, name=name, tile=tile))
        return
    # The party has its starting items already.
    items = {**spawn.items, **dict.fromkeys(rules.content.starting_items, False)}
    [unit] = rules.recruit([with_fields(spawn, name=name, tile=tile, items=items)])
    yield ev.Spawned(handicapped(unit, difficulty))


def prop_arrivals(rules: Ruleset, state: State, spawns: Iterable[PropSpawn]) -> Iterator[ev.Event]:
    board = state.board
    grounded = [
        with_fields(spawn, tile=tile)
        for spawn in spawns
        if (tile := spawn.tile if board.is_ground(spawn.tile) else nearest_free(board, spawn.tile, ()))
    ]
    placed = set_out(rules, state.truth(), grounded)
    yield from placed
    yield from links(grounded, placed)
