"""The whole truth of a battle at one moment, and the view of it that each side has."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.level.board import Board
from game.level.grid import Tile
from game.level.rooms import hidden_tiles, unknown_rooms
from game.rules.model import events as ev
from game.rules.model.props import Prop, board_under
from game.rules.model.units import ASLEEP, Unit
from game.rules.model.view import View
from game.terms import Objective, Side


class Knowledge(Struct, frozen=True):
    """What one side has learned of the other."""

    known: frozenset[str] = frozenset()
    last_seen: Mapping[str, Tile] = {}
    fallen: tuple[Unit, ...] = ()
    surveying: bool = False
    trail: tuple[tuple[Tile, ...], ...] = ()


class Unknown(Struct, frozen=True):
    """What the player's side has yet to explore."""

    rooms: frozenset[int]
    tiles: frozenset[Tile]
    rest: Board
    """The board without those tiles."""


class Script(Struct, frozen=True):
    """How far the map's triggers have got. No view holds any of it."""

    source: Board
    """As its map gave it."""
    off: frozenset[int]
    """The layers that are switched off."""
    awaited: frozenset[int]
    """The layers that have never been present."""
    fired: frozenset[int] = frozenset()
    links: Mapping[str | int, str | int] = {}
    """The key of each prop that has one, by its id, and the map's name for each unit that took another."""
    units_away: Mapping[str, Unit] = {}
    props_away: frozenset[int] = frozenset()
    """What has left with its layer, by the map's name or key."""

    def source_of(self, unit: Unit) -> str:
        """Return the map's name for a unit. One that was called up has none, whatever it is called."""
        return "" if unit.summoned else str(self.links.get(unit.name, unit.name))


class State(Struct, frozen=True):
    board: Board
    script: Script
    units: Mapping[str, Unit]
    knowledge: Mapping[Side, Knowledge]
    acting: Side = Side.PLAYER
    round: int = 1
    tethers: tuple[ev.Tether, ...] = ()
    props: Mapping[int, Prop] = {}
    arrivals: tuple[ev.Arrival, ...] = ()
    progress: int = 0
    last_hurt: int = 0
    """The last round in which anyone was hurt, or a room was found."""
    gold: int = 0
    unknown: Unknown | None = None
    happened: frozenset[str] = frozenset()
    """The random events that have come."""
    dialogue: tuple[ev.Said, ...] = ()
    next_map: str = ""
    """The map that a trigger has chosen, as its author wrote it. Empty for the board's own `next`."""
    winner: ev.Winner | None = None
    ending: ev.Ending | None = None

    @property
    def quiet_rounds(self) -> int:
        return max(0, self.round - 1 - self.last_hurt)

    def of_side(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side is side]

    def standing(self, side: Side) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.side is side and not unit.downed]

    def sole_target(self, side: Side) -> str:
        if self.board.objective is not Objective.SLAY or any(prop.target for prop in self.props.values()):
            return ""
        # Only from what the side knows, so that a target's unseen coming or death changes nothing.
        known = [unit for unit in self.of_side(Side.ENEMY) if self.knows(side, unit.name)]
        starters = [spawn for spawn in self.script.source.spawns if spawn.side is Side.ENEMY]
        names = {spawn.name for spawn in starters if spawn.target}
        names |= {unit.name for unit in known if unit.target}
        names -= {unit.name for unit in self.knowledge[side].fallen}
        return names.pop() if len(names) == 1 else ""

    def knows(self, side: Side, name: str) -> bool:
        unit = self.units.get(name)
        return unit is not None and (unit.side is side or name in self.knowledge[side].known)

    def hidden_from(self, side: Side) -> frozenset[Tile]:
        return self.unknown.tiles if self.unknown and side is Side.PLAYER else frozenset()

    def view(self, side: Side) -> View:
        """Return what a side knows. Only what is listed here gets out."""
        knowledge, hidden, props = self.knowledge[side], self.hidden_from(side), self.props
        return View(
            board=self.unknown.rest if self.unknown and hidden else self.board,
            side=side,
            units={name: known_to(side, unit) for name, unit in self.units.items() if self.knows(side, name)},
            acting=self.acting,
            round=self.round,
            last_seen=knowledge.last_seen,
            trail=knowledge.trail,
            fallen=knowledge.fallen,
            tethers=tuple(tether for tether in self.tethers if tether.side is side),
            props={key: prop for key, prop in props.items() if prop.tile not in hidden} if hidden else props,
            arrivals=tuple(each for each in self.arrivals if each.tile not in hidden),
            surveying=knowledge.surveying,
            sole_target=self.sole_target(side),
            progress=self.progress,
            gold=self.gold if side is Side.PLAYER else 0,
            quiet_rounds=self.quiet_rounds,
            dialogue=self.dialogue,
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


def known_to(side: Side, unit: Unit) -> Unit:
    return replace(unit, behaviour=None) if unit.behaviour and unit.side is not side else unit


def opening_state(board: Board, units: Iterable[Unit], props: Sequence[Prop] = ()) -> State:
    state = State(
        board_under(board.terrain, props),
        Script(board, board.off_at_start, board.absent(board.off_at_start)),
        {unit.name: unit for unit in units},
        dict.fromkeys(Side, Knowledge()),
        props={prop.id: prop for prop in props},
    )
    return _unexplored(state) if board.explore else state


def _unexplored(state: State) -> State:
    """Hide every room but the party's own, and put those in them to sleep."""
    board = state.board
    rooms = unknown_rooms(board, (unit.tile for unit in state.of_side(Side.PLAYER)))
    tiles = hidden_tiles(board, rooms)
    units = {
        name: replace(unit, statuses=unit.statuses | {ASLEEP}) if unit.tile in tiles else unit
        for name, unit in state.units.items()
    }
    return replace(state, units=units, unknown=Unknown(rooms, tiles, board.without(tiles)))
