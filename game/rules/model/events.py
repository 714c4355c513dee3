"""Everything that can happen in a battle. Events are facts: applying them runs no rules."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct

from game.level.board import TileState
from game.level.grid import Tile
from game.rules.model.chance import Check, Purpose
from game.rules.model.props import Prop
from game.rules.model.units import Meter, Unit
from game.terms import Objective, Side

Winner = Literal["player", "enemy", "draw"]
Ending = Literal["rout", "objective", "deadline", "escort", "stalemate", "trigger"]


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
    """The base of every event."""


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
    """A unit uses an ability. Its rolls and results are the events that follow."""

    action: str
    tile: Tile
    target: str | None = None
    reaction: bool = False


class AbilitySpent(UnitFact, frozen=True):
    ability: str
    ready: int
    """The round in which it is offered again."""


class Checked(UnitFact, frozen=True):
    """A roll to hit, or for an ability to work."""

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
    """What it really regains, which is 0 if it was unhurt."""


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


class Granted(UnitFact, frozen=True):
    """The abilities that a unit now has from its items."""

    abilities: tuple[str, ...]


class Opened(UnitFact, frozen=True):
    prop: int


class Found(UnitFact, frozen=True):
    """What was in a prop that a unit has opened."""

    gold: int
    item: str = ""


class Handed(UnitFact, frozen=True):
    item: str
    to: str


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
    revised: bool = False
    """Whether a trigger has changed them in mid-round. If not, those announced before have just arrived."""


class Explored(Fact, frozen=True):
    """The player's side comes to know some rooms, and the tiles that they kept hidden."""

    rooms: tuple[int, ...]
    tiles: tuple[Tile, ...]


class Happened(Fact, frozen=True):
    """A random event falls on a tile."""

    event: str
    tile: Tile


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


class Fired(Fact, frozen=True):
    """One of the map's triggers fires. Neither side learns of this, only of what it does."""

    trigger: int


class Linked(Fact, frozen=True):
    """Which of the map's units or props one in the battle is. Neither side learns of this."""

    subject: str | int
    """A unit's name or a prop's id."""
    source: str | int
    """The name that the map gave the unit, or the prop's key."""


class Said(Fact, frozen=True):
    """A line of dialogue, which both sides hear. The speaker need not be on the board, or in sight."""

    speaker: str
    """Empty for narration."""
    text: str


class LayersChanged(Fact, frozen=True):
    """A trigger shows and hides some of the map's layers. A side learns only of the tiles."""

    tiles: tuple[Tile, ...]
    """Those whose ground, look or zones change. Any may become a hole, or cease to be one."""
    shown: tuple[int, ...] = ()
    hidden: tuple[int, ...] = ()


class Left(Fact, frozen=True):
    """A unit goes off the board alive, with its layer."""

    unit: str


class ObjectiveChanged(Fact, frozen=True):
    """The player has a new objective, with no progress made."""

    objective: Objective
    rounds: int | None = None
    """As in `Board.rounds`."""


class NextChosen(Fact, frozen=True):
    """The campaign will go on to this map, in place of the map's own `next`."""

    map: str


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
    | Granted | Opened | Found | Handed | Explored | Happened
    | Fired | Linked | Said | LayersChanged | Left | ObjectiveChanged | NextChosen
    | Spotted | Searched | Surveyed | Progressed | TurnBegan | BattleEnded
)  # fmt: skip
