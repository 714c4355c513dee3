"""A battle as a save holds it: its start and its events, from which the present follows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from game.ai.difficulty import Difficulty
from game.battle.record import BattleRecord
from game.battle.referee.apply import apply
from game.battle.referee.state import State, opening_state
from game.content.effects import SpawnUnit
from game.content.library import Content, Layer, Pack, Picture
from game.content.load.errors import ContentError
from game.content.packs import rebuild
from game.content.units import Profile
from game.level.board import Board
from game.rules.model import events as ev
from game.rules.model.props import Prop
from game.rules.model.units import DOWNED, Unit
from game.rules.registry import ruleset_with
from game.saves.records.board import SavedBoard, load_board, save_board
from game.saves.records.events import SavedEvent, load_event, save_event
from game.saves.records.units import Count, Record, SavedProp, SavedUnit
from game.terms import RulesName
from game.text import tr


class SavedPicture(Record, frozen=True):
    png: bytes
    frames: dict[str, tuple[int, int, int, int, int, int]] | None = None


class SavedPack(Record, frozen=True):
    tables: dict[str, dict[str, Any]]
    """One ruleset's tables, in the format of a pack's files."""
    pictures: dict[str, SavedPicture] = {}


class SavedBattle(Record, frozen=True, kw_only=True):
    rules: RulesName
    difficulty: Literal["easy", "normal", "hard"]
    hotseat: bool
    seed: Annotated[str, Meta(pattern=r"^-?[0-9]+\Z")]
    """As text, because a seed may be longer than JSON's numbers."""
    rolled: Count
    board: SavedBoard
    content: Annotated[tuple[SavedPack, ...], Meta(max_length=64)]
    """The built-in pack as it was, and then any author's."""
    pack: str | None = None
    """The title of the author's."""
    units: tuple[SavedUnit, ...]
    props: tuple[SavedProp, ...] = ()
    """Both are as they started."""
    events: tuple[SavedEvent, ...]
    orders: tuple[Count, ...]


def save_battle(record: BattleRecord) -> SavedBattle:
    content = record.rules.content
    profiles = [
        *(unit.profile for unit in record.start.units.values()),
        *_later_profiles(record.board, content),
    ]
    looks = {look for profile in profiles for look in (profile.look, profile.portrait) if look}
    looks |= {kind.figure for kind in content.props.values()}
    return SavedBattle(
        rules=content.rules,
        difficulty=record.difficulty.value,  # type: ignore[arg-type]
        hotseat=record.hotseat,
        seed=str(record.seed),
        rolled=record.rolled,
        board=save_board(record.board),
        content=tuple(save_layer(layer, looks) for layer in content.layers),
        pack=record.board.pack.title if record.board.pack else None,
        units=tuple(
            msgspec.convert(msgspec.to_builtins(unit), SavedUnit) for unit in record.start.units.values()
        ),
        props=msgspec.convert(list(record.start.props.values()), tuple[SavedProp, ...], from_attributes=True),
        events=tuple(map(save_event, record.events)),
        orders=record.orders,
    )


def _later_profiles(board: Board, content: Content) -> Iterator[Profile]:
    """Yield those of the units that may yet arrive or be called up."""
    for spawn in board.late_spawns:
        for name in [spawn.type] if spawn.type in content.units else content.defaults[spawn.side][spawn.role]:
            yield content.units[name or ""][spawn.side]
    for ability in content.abilities.values():
        for effect in ability.effects:
            if isinstance(effect, SpawnUnit):
                yield from content.units[effect.unit].values()


def save_layer(layer: Layer, looks: set[str]) -> SavedPack:
    """Pictures are large, so only those that the battle may show are kept."""
    pictures = {
        figure: SavedPicture(picture.png, picture.frames and dict(picture.frames))  # type: ignore[arg-type]
        for figure, picture in layer.pictures.items()
        if picture.look in looks
    }
    return SavedPack({name: dict(table) for name, table in layer.tables.items()}, pictures)


def load_content(rules: RulesName, packs: Sequence[SavedPack]) -> Content:
    """Raises ValueError."""
    layers = [
        Layer(each.tables, {figure: Picture(it.png, it.frames) for figure, it in each.pictures.items()})
        for each in packs
    ]
    try:
        return rebuild(rules, layers)
    except ContentError as error:
        raise ValueError(str(error)) from None


def load_battle(saved: SavedBattle) -> BattleRecord:
    """Raises ValueError unless the battle's parts agree with each other."""
    content = load_content(saved.rules, saved.content)
    board = load_board(saved.board)
    if saved.pack is not None:
        board = replace(board, pack=Pack(saved.pack, {saved.rules: content}))
    units = msgspec.convert(saved.units, list[Unit], from_attributes=True)
    props = msgspec.convert(saved.props, list[Prop], from_attributes=True)
    for prop in props:
        _check_prop(board, prop, content)
    start = opening_state(board, units, props)
    events = tuple(map(load_event, saved.events))
    if list(saved.orders) != sorted(saved.orders) or max(saved.orders, default=0) > len(events):
        raise ValueError(tr("its orders are out of order"))
    return BattleRecord(
        rules=ruleset_with(content),
        difficulty=Difficulty(saved.difficulty),
        hotseat=saved.hotseat,
        seed=int(saved.seed),
        rolled=saved.rolled,
        board=board,
        start=start,
        events=events,
        orders=saved.orders,
        present=_present(start, events, content),
    )


def _present(state: State, events: tuple[ev.Event, ...], content: Content) -> State:
    _check_units(state, content)
    try:
        for event in events:
            _check_event(state, event, content)
            state = apply(state, event)
    except KeyError as error:
        raise ValueError(tr("an event names {error}, which is not there", error=error)) from None
    _check_units(state, content)
    return state


def _check_event(state: State, event: ev.Event, content: Content) -> None:
    """Raises KeyError for a name that the battle does not have."""
    match event:
        case ev.Stepped() if not state.board.standable(event.tile):
            raise ValueError(tr("a unit steps where nobody can stand"))
        case ev.TerrainChanged() if not all(state.board.contains(each.tile) for each in event.tiles):
            raise ValueError(tr("the ground changes off the board"))
        case ev.LayersChanged():
            _check_layers(state.script.source, event)
        case ev.Acted():
            content.abilities[event.action]
        case ev.Checked() if event.check.ability:
            content.abilities[event.check.ability]
        case ev.TetherSet() | ev.Handed() | ev.Found() if event.item:
            content.items[event.item]
        case ev.Granted():
            [content.abilities[name] for name in event.abilities]
        case ev.Opened(prop=prop) | ev.Linked(subject=int(prop)):
            state.props[prop]
        case _:
            _check_on_the_board(state.board, event, content)


def _check_layers(source: Board, event: ev.LayersChanged) -> None:
    if max((*event.shown, *event.hidden), default=-1) >= len(source.layers):
        raise ValueError(tr("its triggers and layers do not agree"))
    if not all(map(source.contains, event.tiles)):
        raise ValueError(tr("the ground changes off the board"))


def _check_on_the_board(board: Board, event: ev.Event, content: Content) -> None:
    match event:
        case ev.PropPlaced():
            _check_prop(board, event.prop, content)
        case ev.PropMoved() if not all(map(board.contains, event.path)):
            raise ValueError(tr("something lies off the board"))
        case ev.Announced() if not all(board.contains(each.tile) for each in event.arrivals):
            raise ValueError(tr("something lies off the board"))
        case ev.PropRemoved() if event.burst:
            content.abilities[event.burst]
        case ev.Explored() if not all(map(board.contains, event.tiles)):
            raise ValueError(tr("something lies off the board"))
        case ev.Happened():
            content.events[event.event]
            if not board.contains(event.tile):
                raise ValueError(tr("something lies off the board"))
        case ev.Trapped():
            content.props[event.prop], content.abilities[event.ability]


def _check_prop(board: Board, prop: Prop, content: Content) -> None:
    if prop.type not in content.props or not board.contains(prop.tile):
        raise ValueError(tr("{name} is out of place", name=repr(prop.type)))


def _check_units(state: State, content: Content) -> None:
    if len({unit.tile for unit in state.units.values()}) < len(state.units):
        raise ValueError(tr("two units share a tile"))
    for name, unit in state.units.items():
        sound = unit.downed == (not unit.health) == (DOWNED in unit.timers)
        if not sound or not state.board.standable(unit.tile):
            raise ValueError(tr("{name} is out of place", name=repr(name)))
        if not (
            {*unit.abilities} <= content.abilities.keys() and {*unit.profile.traits} <= content.traits.keys()
        ):
            raise ValueError(
                tr("{name} has an ability or a trait that the save does not define", name=repr(name))
            )
