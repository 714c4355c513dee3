"""Everything that can happen in a battle. Events are facts: applying them runs no rules."""

from enum import StrEnum, auto
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.level.grid import Tile
from game.rules.model.actions import Action
from game.rules.model.chance import Check, Purpose
from game.rules.model.units import Meter, Status, Unit
from game.terms import Side

Winner = Literal["player", "enemy", "draw"]


class Gait(StrEnum):
    """How a step is taken."""

    WALK = auto()
    LEDGE = auto()
    LADDER = auto()
    JUMP = auto()
    FALL = auto()
    CLIMB = auto()
    ROPE = auto()
    FLOAT = auto()
    CRAWL = auto()


class Rope(Struct, frozen=True):
    """The Rope while it is tied."""

    lower: Tile
    upper: Tile
    side: Side
    carrier: str
    used: bool = True
    """Whether anyone has used it in this phase."""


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


class Acted(UnitFact, frozen=True):
    action: Action
    tile: Tile
    target: str | None = None
    reaction: bool = False


class Checked(UnitFact, frozen=True):
    check: Check
    face: int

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


class Healed(UnitFact, frozen=True):
    amount: int


class Died(UnitFact, frozen=True):
    pass


class StatusSet(UnitFact, frozen=True):
    status: Status
    on: bool


class MeterSet(UnitFact, frozen=True):
    meter: Meter
    value: int


class EscapeSet(UnitFact, frozen=True):
    """A unit breaks out of a pin on a tile or, with None, can be pinned by anyone again."""

    tile: Tile | None


class RopeSet(Fact, frozen=True):
    side: Side
    rope: Rope | None
    gone: bool = False
    """The Rope broke or was lost, rather than collected."""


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


Event = (
    Stepped | Interrupted | Acted | Checked | Rolled | Hurt | Healed | Died | StatusSet | MeterSet
    | EscapeSet | RopeSet | Spotted | Searched | Surveyed | Progressed | TurnBegan | BattleEnded
)  # fmt: skip


def changed_by(unit: Unit, event: UnitFact) -> Unit:
    """Return a unit as an event about it leaves it."""
    match event:
        case Stepped(tile=tile):
            return replace(unit, tile=tile)
        case Hurt(amount=amount):
            return replace(unit, health=max(0, unit.health - amount))
        case Healed(amount=amount):
            return replace(unit, health=unit.health + amount)
        case StatusSet(status=status, on=on):
            return replace(unit, statuses=unit.statuses | {status} if on else unit.statuses - {status})
        case MeterSet(meter=meter, value=value):
            return replace(unit, meters={**unit.meters, meter: value})
        case EscapeSet(tile=tile):
            return replace(unit, escaped_from=tile)
    return unit
