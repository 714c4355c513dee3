"""A unit: its profile, which lasts, and its condition, which changes."""

from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec import Struct

from game.content.units import Profile
from game.level.behaviour import Behaviour
from game.level.grid import Tile
from game.terms import Role, Side

# The statuses that the rules give by themselves. Content defines the rest, and how all of them look.
REVEALED = "revealed"
RALLIED = "rallied"
PINNED = "pinned"
PRONE = "prone"
DOWNED = "downed"
ASLEEP = "asleep"
REPORT = "report"
"""Also the prop that a fallen carrier leaves."""


class Meter(StrEnum):
    """What a unit spends."""

    ACTIONS = auto()
    RESERVE = auto()
    SQUARES = auto()
    POWER = auto()
    ESCAPES = auto()
    HEIGHT = auto()
    """Where it began its turn. Only a unit that gains by coming down has this."""


class Unit(Struct, frozen=True):
    name: str
    side: Side
    profile: Profile
    tile: Tile
    health: int
    statuses: frozenset[str] = frozenset()
    """The ids of its statuses, and of the items that it carries."""
    meters: Mapping[Meter, int] = {}
    escaped_from: Tile | None = None
    """Where it broke out of a pin in this turn."""
    timers: Mapping[str, int] = {}
    """For each timed status, the round in which the unit's turn is the last that it lasts through."""
    cooldowns: Mapping[str, int] = {}
    """The round in which each ability that it has used is offered again."""
    uses: Mapping[str, int] = {}
    """How often it has used each ability that has a cooldown or charges."""
    summoned: bool = False
    target: bool = False
    """Whether it is one to slay or, on the player's side, to escort."""
    facing: Tile = (0, 0)
    """The way that it last stepped, or acted on anything but a friend. Until then it faces every way."""
    was_downed: bool = False
    granted: tuple[str, ...] = ()
    """The abilities that it has from its items."""
    behaviour: Behaviour | None = None
    """Its own side alone knows this."""

    @property
    def downed(self) -> bool:
        return DOWNED in self.statuses

    @property
    def active(self) -> bool:
        """Whether it sees and takes turns."""
        return DOWNED not in self.statuses and ASLEEP not in self.statuses

    @property
    def can_be_downed(self) -> bool:
        """Whether 0 health would leave it downed, rather than dead."""
        return self.profile.downs and not self.was_downed

    @property
    def role(self) -> Role:
        return self.profile.role

    @property
    def type(self) -> str:
        return self.profile.type

    @property
    def abilities(self) -> tuple[str, ...]:
        return self.profile.abilities + self.granted

    def left(self, meter: Meter) -> int:
        return self.meters.get(meter, 0)
