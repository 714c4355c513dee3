"""The whole truth of a battle at one moment, and how an event changes it."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.level.board import Board
from game.level.grid import Tile
from game.rules.model import events as ev
from game.rules.model.props import Prop, board_under
from game.rules.model.units import Unit
from game.rules.model.view import View
from game.terms import Side

TRAIL_TURNS = 30


class Knowledge(Struct, frozen=True):
    """What one side has learned of the other."""

    known: frozenset[str] = frozenset()
    last_seen: Mapping[str, Tile] = {}
    fallen: tuple[Unit, ...] = ()
    surveying: bool = False
    trail: tuple[tuple[Tile, ...], ...] = ()


class State(Struct, frozen=True):
    board: Board
    units: Mapping[str, Unit]
    knowledge: Mapping[Side, Knowledge]
    acting: Side = Side.PLAYER
    round: int = 1
    tethers: tuple[ev.Tether, ...] = ()
    props: Mapping[int, Prop] = {}
    arrivals: tuple[ev.Arrival, ...] = ()
    progress: int = 0
    last_hurt: int = 0
    """The last round in which anyone was hurt."""
    winner: ev.Winner | None = None
    ending: ev.Ending | None = None

    def of_side(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side is side]

    def standing(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side is side and not unit.downed]

    def knows(self, side: Side, name: str) -> bool:
        unit = self.units.get(name)
        return unit is not None and (unit.side is side or name in self.knowledge[side].known)

    def view(self, side: Side) -> View:
        """Return what a side knows. Only what is listed here gets out."""
        knowledge = self.knowledge[side]
        return View(
            board=self.board,
            side=side,
            units={name: unit for name, unit in self.units.items() if self.knows(side, name)},
            acting=self.acting,
            round=self.round,
            last_seen=knowledge.last_seen,
            trail=knowledge.trail,
            fallen=knowledge.fallen,
            tethers=tuple(tether for tether in self.tethers if tether.side is side),
            props=self.props,
            arrivals=self.arrivals,
            surveying=knowledge.surveying,
            progress=self.progress,
            quiet_rounds=max(0, self.round - 1 - self.last_hurt),
            winner=self.winner,
            ending=self.ending,
        )

    def truth(self) -> View:
        """Return the acting side's view with nothing hidden, for refereeing alone."""
        return View(
            board=self.board,
            side=self.acting,
            units=self.units,
            acting=self.acting,
            round=self.round,
            fallen=self.knowledge[Side.PLAYER].fallen + self.knowledge[Side.ENEMY].fallen,
            tethers=self.tethers,
            props=self.props,
        )


def opening_state(board: Board, units: Iterable[Unit], props: Sequence[Prop] = ()) -> State:
    return State(
        board_under(board.terrain, props),
        {unit.name: unit for unit in units},
        dict.fromkeys(Side, Knowledge()),
        props={prop.id: prop for prop in props},
    )


def apply(state: State, event: ev.Event) -> State:
    match event:
        case ev.Died():
            return _bury(state, state.units[event.unit])
        case ev.UnitFact():
            hurt = isinstance(event, ev.Hurt) and event.amount > 0
            units = ev.units_after(state.units, event)
            return replace(state, units=units, last_hurt=state.round if hurt else state.last_hurt)
        case ev.Spotted() | ev.Searched() | ev.Surveyed():
            return replace(state, knowledge={**state.knowledge, event.side: _learn(state, event)})
        case ev.Spawned():
            return replace(state, units={**state.units, event.unit.name: event.unit})
        case ev.TurnBegan():
            knowledge = {**state.knowledge, event.side: _mark_trail(state, event.side)}
            return replace(state, acting=event.side, round=event.round, knowledge=knowledge)
        case ev.BattleEnded():
            return replace(state, winner=event.winner, ending=event.ending)
    return _on_the_board(state, event)


def _on_the_board(state: State, event: ev.Event) -> State:
    match event:
        case ev.TetherSet():
            return replace(state, tethers=ev.tethers_after(state.tethers, event))
        case ev.TerrainChanged():
            return replace(state, board=state.board.changed(event.tiles))
        case ev.PropPlaced() | ev.PropMoved() | ev.PropHurt() | ev.PropRemoved():
            props = ev.props_after(state.props, event)
            return replace(state, props=props, board=board_under(state.board, props.values()))
        case ev.Announced():
            return replace(state, arrivals=event.arrivals)
        case ev.Progressed():
            return replace(state, progress=event.progress)
    return state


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
        side: replace(before, known=before.known - {dead.name}, fallen=(*before.fallen, dead))
        if state.knows(side, dead.name)
        else before
        for side, before in state.knowledge.items()
    }
    units = {name: unit for name, unit in state.units.items() if name != dead.name}
    return replace(state, units=units, knowledge=knowledge)
