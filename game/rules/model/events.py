"""Everything that can happen in a battle. Events are facts: applying them runs no rules."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.level.board import TileState
from game.level.grid import Tile
from game.rules.model.chance import Check, Purpose
from game.rules.model.props import Prop
from game.rules.model.units import DOWNED, Meter, Unit
from game.terms import Side

Winner = Literal["player", "enemy", "draw"]
Ending = Literal["rout", "objective", "deadline", "escort", "stalemate"]


class Gait(StrEnum):
    """How a step is taken."""

    WALK = auto()
    LEDGE = auto()
    LADDER = auto()
    JUMP = auto()
    FALL = auto()
    CLIMB = auto()
    TETHER = auto()
    FLOAT = auto()
    CRAWL = auto()
    PUSHED = auto()
    PUSHED_OFF = auto()
    """Pushed or pulled over an edge."""


FORCED = (Gait.PUSHED, Gait.PUSHED_OFF)


class Tether(Struct, frozen=True):
    """An item that hangs between two tiles, for its side to cross by."""

    item: str
    side: Side
    lower: Tile
    upper: Tile
    carrier: str
    """Who gets it back."""
    goes_up: bool
    """Which way the first to use it went."""
    users: frozenset[str] = frozenset()


class Fact(Struct, frozen=True, tag=True):
    pass


class UnitFact(Fact, frozen=True):
    """A side learns of these only while it knows where the unit is."""

    unit: str


class Stepped(UnitFact, frozen=True):
    origin: Tile
    tile: Tile
    gait: Gait


class Interrupted(UnitFact, frozen=True):
    """An order was cut short by an enemy that the unit's side did not know of."""


class Halted(UnitFact, frozen=True):
    """A reaction or a trap ended a unit's walk."""


class Trapped(UnitFact, frozen=True):
    """A prop on a unit's tile uses its ability on that unit."""

    prop: str
    ability: str


class Collided(UnitFact, frozen=True):
    """A push or a pull drove a unit against whatever is on a tile."""

    tile: Tile
    cliff: bool = False
    """Whether it met rock first, and so never reached what stands there."""


class Dropped(UnitFact, frozen=True):
    """The ground under a unit was lowered."""

    levels: int


class Acted(UnitFact, frozen=True):
    action: str
    tile: Tile
    target: str | None = None
    reaction: bool = False


class AbilitySpent(UnitFact, frozen=True):
    ability: str
    ready: int
    """The round in which it is offered again."""


class Checked(UnitFact, frozen=True):
    check: Check
    face: int
    against: str | None = None
    """Which of the units in an area it is rolled for."""

    @property
    def passed(self) -> bool:
        return self.face >= self.check.needs


class Rolled(Fact, frozen=True):
    """Dice for an amount, made for one unit or for a whole side."""

    side: Side
    unit: str | None
    purpose: Purpose
    sides: int
    faces: tuple[int, ...]
    total: int


class Hurt(UnitFact, frozen=True):
    amount: int
    critical: bool = False
    status: str = ""
    """The status that did it, if one did."""


class Healed(UnitFact, frozen=True):
    amount: int


class Downed(UnitFact, frozen=True):
    until: int
    """The round in which it dies, as its side's turn ends."""


class Died(UnitFact, frozen=True):
    pass


class StatusSet(UnitFact, frozen=True):
    status: str
    on: bool
    until: int | None = None
    """As in `Unit.timers`. It never cuts short a status that the unit has."""


class MeterSet(UnitFact, frozen=True):
    meter: Meter
    value: int


class EscapeSet(UnitFact, frozen=True):
    """A unit breaks out of a pin on a tile or, with None, can be pinned by anyone again."""

    tile: Tile | None


class TetherSet(Fact, frozen=True):
    side: Side
    item: str
    tether: Tether | None
    gone: bool = False
    """The item broke or was lost, rather than taken up."""


class Spawned(Fact, frozen=True):
    unit: Unit


class TerrainChanged(Fact, frozen=True):
    tiles: tuple[TileState, ...]


class PropPlaced(Fact, frozen=True):
    prop: Prop


class PropMoved(Fact, frozen=True):
    prop: int
    path: tuple[Tile, ...]


class PropHurt(Fact, frozen=True):
    prop: int
    amount: int


class PropRemoved(Fact, frozen=True):
    prop: int
    burst: str = ""
    """The ability that it uses as it goes."""


PropFact = PropPlaced | PropMoved | PropHurt | PropRemoved


class Arrival(Struct, frozen=True):
    side: Side
    tile: Tile


class Announced(Fact, frozen=True):
    """Where units will arrive as the next round begins."""

    arrivals: tuple[Arrival, ...]


class Spotted(Fact, frozen=True):
    """A side comes to know where an enemy is, or ceases to."""

    side: Side
    unit: str
    known: bool


class Searched(Fact, frozen=True):
    """A side looks at where it last saw an enemy, and finds it gone."""

    side: Side
    unit: str


class Surveyed(Fact, frozen=True):
    """A side gains or loses the view from the landmark, which shows every enemy."""

    side: Side
    on: bool


class Progressed(Fact, frozen=True):
    """The player's objective: 1 once the landmark is scouted, or the rounds the goal has been held."""

    progress: int


class TurnBegan(Fact, frozen=True):
    side: Side
    round: int


class BattleEnded(Fact, frozen=True):
    winner: Winner
    ending: Ending | None = None
    """Saves from before there were deadlines do not say."""


Event = (
    Stepped | Interrupted | Collided | Dropped | Acted | AbilitySpent | Checked | Rolled | Hurt | Healed
    | Died | StatusSet | MeterSet | EscapeSet | TetherSet | Spawned | TerrainChanged
    | Halted | Trapped | Downed | PropFact | Announced
    | Spotted | Searched | Surveyed | Progressed | TurnBegan | BattleEnded
)  # fmt: skip


def changed_by(unit: Unit, event: UnitFact) -> Unit:
    """Return a unit as an event about it leaves it."""
    match event:
        case MeterSet(meter=meter, value=value):
            return replace(unit, meters={**unit.meters, meter: value})
        case Stepped(origin=(x, y), tile=tile, gait=gait):
            # One who is pushed goes backwards.
            sign = -1 if gait in FORCED else 1
            return replace(unit, tile=tile, facing=(sign * (tile[0] - x), sign * (tile[1] - y)))
        case Acted(tile=tile) if tile != unit.tile:
            return replace(unit, facing=(tile[0] - unit.tile[0], tile[1] - unit.tile[1]))
        case Downed(until=until):
            meters = {**unit.meters, Meter.ACTIONS: 0, Meter.SQUARES: 0, Meter.ESCAPES: 0}
            down = changed_by(unit, StatusSet(unit.name, DOWNED, True, until))
            return replace(down, meters=meters, was_downed=True)
        case StatusSet(status=status, on=on, until=until):
            timers = {name: last for name, last in unit.timers.items() if name != status}
            until = until and max(until, unit.timers.get(status, 0))
            statuses = unit.statuses | {status} if on else unit.statuses - {status}
            return replace(unit, statuses=statuses, timers=timers | {status: until} if until else timers)
        case Hurt(amount=amount):
            return replace(unit, health=max(0, unit.health - amount))
        case Healed(amount=amount):
            return replace(unit, health=unit.health + amount)
        case EscapeSet(tile=tile):
            return replace(unit, escaped_from=tile)
        case AbilitySpent(ability=ability, ready=ready):
            uses = {**unit.uses, ability: unit.uses.get(ability, 0) + 1}
            return replace(unit, cooldowns={**unit.cooldowns, ability: ready}, uses=uses)
    return unit


def units_after(units: Mapping[str, Unit], event: UnitFact) -> Mapping[str, Unit]:
    unit = units[event.unit]
    helped = units.get(event.target or "") if isinstance(event, Acted) else None
    # Turning towards a friend would show the other side where that one is hidden.
    if helped and helped.side is unit.side:
        return units
    return {**units, unit.name: changed_by(unit, event)}


def tethers_after(tethers: tuple[Tether, ...], event: TetherSet) -> tuple[Tether, ...]:
    others = tuple(each for each in tethers if (each.side, each.item) != (event.side, event.item))
    return (*others, event.tether) if event.tether else others


def props_after(props: Mapping[int, Prop], event: PropFact) -> Mapping[int, Prop]:
    if isinstance(event, PropPlaced):
        return {**props, event.prop.id: event.prop}
    prop = props[event.prop]
    if isinstance(event, PropMoved):
        return {**props, prop.id: replace(prop, tile=event.path[-1])}
    if isinstance(event, PropHurt):
        return {**props, prop.id: replace(prop, health=max(0, prop.health - event.amount))}
    return {number: each for number, each in props.items() if each is not prop}
