"""A unit: its numbers, which last, and its condition, which changes."""

from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec import Struct

from game.level.grid import Tile
from game.rules.model.chance import Amount
from game.rules.model.perks import Perk
from game.terms import Role, Side


class Status(StrEnum):
    REVEALED = auto()
    OVERWATCH = auto()
    HUNKERED = auto()
    PINNED = auto()
    PRONE = auto()
    ROPE = auto()


class Meter(StrEnum):
    """What a unit spends."""

    ACTIONS = auto()
    RESERVE = auto()
    SQUARES = auto()
    POWER = auto()
    ESCAPES = auto()


class WeaponKind(StrEnum):
    BLADE = auto()
    SPEAR = auto()
    GUN = auto()
    BOW = auto()

    @property
    def ranged(self) -> bool:
        return self in (WeaponKind.GUN, WeaponKind.BOW)


class Weapon(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    kind: WeaponKind
    damage: Amount
    range: int | None = None
    """Of a ranged weapon; None where it reaches as far as its owner sees."""
    critical: int = 0
    """The percentage of hits that are critical, against a target with no cover."""


class Profile(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """What a ruleset makes of a side and a role."""

    title: str
    look: str
    blurb: str
    health: int
    move: int
    sight: int
    aim: int = 0
    initiative: int = 0
    power: int = 0
    skill: int = 0
    """How good a fighter it is, which counts against its opponent's skill."""
    strength: int = 0
    toughness: int = 0
    armour: int = 0
    shoots_on: int = 0
    escapes_on: int = 0
    """What a d6 must show to hit with a missile, and to escape a pin."""
    backstab: int = 0
    """Further dice for a blow at an enemy that a friend has pinned."""
    melee: Weapon | None = None
    ranged: Weapon | None = None
    perks: frozenset[Perk] = frozenset()


class Unit(Struct, frozen=True):
    name: str
    side: Side
    role: Role
    profile: Profile
    tile: Tile
    health: int
    statuses: frozenset[Status] = frozenset()
    meters: Mapping[Meter, int] = {}
    escaped_from: Tile | None = None
    """Where it broke out of a pin in this turn."""

    def left(self, meter: Meter) -> int:
        return self.meters.get(meter, 0)

    def has(self, perk: Perk) -> bool:
        return perk in self.profile.perks
