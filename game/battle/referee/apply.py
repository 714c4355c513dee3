"""How an event changes the state of a battle. No rules are run here."""

from collections.abc import Mapping
from dataclasses import replace as with_fields
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from game.battle.referee.state import Knowledge, State, Unknown, known_to
from game.level.board import HOLE, Board
from game.level.layers import relaid
from game.level.rooms import hidden_tiles, unknown_rooms
from game.rules.model import events as ev
from game.rules.model.changes import props_after, tethers_after, units_after
from game.rules.model.props import board_under
from game.rules.model.units import Unit
from game.terms import Side

TRAIL_TURNS = 30

Key = TypeVar("Key")
Value = TypeVar("Value")


def apply(state: State, event: ev.Event) -> State:
    match event:
        case ev.Died():
            return _bury(state, state.units[event.unit])
        case ev.UnitFact():
            hurt = isinstance(event, ev.Hurt) and event.amount > 0
            units = units_after(state.units, event)
            gold = state.gold + (event.gold if isinstance(event, ev.Found) else 0)
            return replace(state, units=units, gold=gold, last_hurt=state.round if hurt else state.last_hurt)
        case ev.Spotted() | ev.Searched() | ev.Surveyed():
            return replace(state, knowledge={**state.knowledge, event.side: _learn(state, event)})
        case ev.Spawned(unit=unit):
            script = state.script
            if (source := script.source_of(unit)) in script.units_away:
                script = replace(script, units_away=_without(script.units_away, source))
            return replace(state, units={**state.units, unit.name: unit}, script=script)
        case ev.TurnBegan():
            knowledge = {**state.knowledge, event.side: _mark_trail(state, event.side)}
            return replace(state, acting=event.side, round=event.round, knowledge=knowledge)
        case ev.BattleEnded():
            return replace(state, winner=event.winner, ending=event.ending)
    return _by_a_trigger(state, event)


def _by_a_trigger(state: State, event: ev.Event) -> State:
    script = state.script
    match event:
        case ev.Fired():
            return replace(state, script=replace(script, fired=script.fired | {event.trigger}))
        case ev.Linked():
            links = {**script.links, event.subject: event.source}
            script = replace(script, links=links, props_away=script.props_away - {event.source})
            return replace(state, script=script)
        case ev.Said():
            return replace(state, dialogue=(*state.dialogue, event))
        case ev.NextChosen():
            return replace(state, next_map=event.map)
        case ev.ObjectiveChanged():
            change = partial(with_fields, state.board, objective=event.objective, rounds=event.rounds)
            return replace(_with_board(state, state.board.successor(event, change)), progress=0)
        case ev.LayersChanged():
            return _with_layers(state, script.off.union(event.hidden).difference(event.shown))
        case ev.Left():
            return _send_away(state, state.units[event.unit])
    return _on_the_board(state, event)


def _with_layers(state: State, off: frozenset[int]) -> State:
    script, source = state.script, state.script.source
    board, absent = relaid(source, state.board, script.off, off), source.absent(off)
    gone = absent - source.absent(script.off)
    leaving = {prop.key for number in gone for prop in source.layers[number].props}
    if leaving:
        # They are unlinked before they are removed, and so are not taken for destroyed.
        links = {subject: key for subject, key in script.links.items() if key not in leaving}
        away = script.props_away | leaving.intersection(script.links.values())
        script = replace(script, links=links, props_away=away)
    return replace(
        state,
        board=board,
        script=replace(script, off=off, awaited=script.awaited & absent),
        unknown=state.unknown if board is state.board else _unknown_on(state, board),
    )


def _unknown_on(state: State, board: Board) -> Unknown | None:
    """Return what is unexplored on a relaid board. Ground that the party knows never becomes unknown."""
    if state.unknown is None:
        return None
    old = state.board
    known = {room for number, room in enumerate(old.rooms) if number not in state.unknown.rooms}
    party = (unit.tile for unit in state.of_side(Side.PLAYER))
    rooms = frozenset(number for number in unknown_rooms(board, party) if board.rooms[number] not in known)
    dug = {
        tile for room in set(board.rooms).difference(old.rooms) for tile in room if not old.is_ground(tile)
    }
    tiles = frozenset(
        tile
        for tile in hidden_tiles(board, rooms)
        if tile in state.unknown.tiles or tile in dug or old.height(tile) == HOLE
    )
    return Unknown(rooms, tiles, board.without(tiles))


def _send_away(state: State, unit: Unit) -> State:
    knowledge = {
        side: replace(before, known=before.known - {unit.name}) for side, before in state.knowledge.items()
    }
    away = {**state.script.units_away, state.script.source_of(unit): unit}
    script = replace(state.script, units_away=away)
    return replace(state, units=_without(state.units, unit.name), knowledge=knowledge, script=script)


def _without(table: Mapping[Key, Value], key: Key) -> dict[Key, Value]:
    return {other: value for other, value in table.items() if other != key}


def _on_the_board(state: State, event: ev.Event) -> State:
    match event:
        case ev.TetherSet():
            return replace(state, tethers=tethers_after(state.tethers, event))
        case ev.TerrainChanged():
            return _with_board(state, state.board.changed(event.tiles))
        case ev.PropPlaced() | ev.PropMoved() | ev.PropHurt() | ev.PropRemoved():
            props, script = props_after(state.props, event), state.script
            if isinstance(event, ev.PropRemoved) and event.prop in script.links:
                # Its id is free for another prop.
                script = replace(script, links=_without(script.links, event.prop))
            return _with_board(
                replace(state, props=props, script=script), board_under(state.board, props.values())
            )
        case ev.Explored() if state.unknown:
            rooms, tiles = (
                state.unknown.rooms.difference(event.rooms),
                state.unknown.tiles.difference(event.tiles),
            )
            return replace(
                state, unknown=Unknown(rooms, tiles, state.board.without(tiles)), last_hurt=state.round
            )
        case ev.Happened():
            return replace(state, happened=state.happened | {event.event})
        case ev.Announced():
            return replace(state, arrivals=event.arrivals)
        case ev.Progressed():
            return replace(state, progress=event.progress)
    return state


def _with_board(state: State, board: Board) -> State:
    unknown = state.unknown and replace(state.unknown, rest=board.without(state.unknown.tiles))
    return replace(state, board=board, unknown=unknown)


def _learn(state: State, event: ev.Spotted | ev.Searched | ev.Surveyed) -> Knowledge:
    before = state.knowledge[event.side]
    if isinstance(event, ev.Surveyed):
        return replace(before, surveying=event.on)
    last_seen = {name: tile for name, tile in before.last_seen.items() if name != event.unit}
    if isinstance(event, ev.Searched):
        return replace(before, last_seen=last_seen)
    if event.known:
        return replace(before, known=before.known | {event.unit}, last_seen=last_seen)
    last_seen[event.unit] = state.units[event.unit].tile
    return replace(before, known=before.known - {event.unit}, last_seen=last_seen)


def _mark_trail(state: State, side: Side) -> Knowledge:
    before = state.knowledge[side]
    stands = tuple(unit.tile for unit in state.standing(side))
    return replace(before, trail=(*before.trail, stands)[-TRAIL_TURNS:])


def _bury(state: State, dead: Unit) -> State:
    knowledge = {
        side: replace(before, known=before.known - {dead.name}, fallen=(*before.fallen, known_to(side, dead)))
        if state.knows(side, dead.name)
        else before
        for side, before in state.knowledge.items()
    }
    units = {name: unit for name, unit in state.units.items() if name != dead.name}
    return replace(state, units=units, knowledge=knowledge)
