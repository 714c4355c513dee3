"""Unit types: as a pack writes them, and as they are once `like` has been followed."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.content.appearance import Appearance
from game.content.dice import Amount
from game.content.fields import AbilityId, BranchId, Count, Prose, Title, TraitId
from game.terms import Role

Face = Annotated[int, Meta(ge=2, le=6)]


class WeaponKind(StrEnum):
    BLADE = auto()
    SPEAR = auto()
    GUN = auto()
    BOW = auto()


class Weapon(Struct, frozen=True):
    title: Title
    kind: WeaponKind
    damage: Amount
    range: Annotated[int, Meta(ge=1, le=128)] | None = None
    """Of a ranged weapon; None where it reaches as far as its owner sees."""
    critical: Annotated[int, Meta(ge=0, le=100)] = 0
    """The percentage of hits that are critical, against a target with no cover."""


class UnitType(Struct, frozen=True, kw_only=True):
    """A key that is left out is inherited."""

    id: str
    like: str | None = None
    role: Role | None = None
    title: Title | None = None
    blurb: Prose | None = None
    figure: str | None = None
    portrait: str | None = None
    appearance: Appearance | None = None
    health: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    move: Annotated[int, Meta(ge=0, le=99)] | None = None
    sight: Annotated[int, Meta(ge=0, le=128)] | None = None
    aim: Count | None = None
    initiative: Count | None = None
    power: Count | None = None
    skill: Count | None = None
    strength: Count | None = None
    toughness: Count | None = None
    armour: Count | None = None
    shoots_on: Face | None = None
    escapes_on: Face | None = None
    downs: bool | None = None
    boss: bool | None = None
    melee: Weapon | None = None
    ranged: Weapon | None = None
    abilities: tuple[AbilityId, ...] = ()
    traits: tuple[TraitId, ...] = ()
    branches: tuple[BranchId, ...] | None = None


class Profile(Struct, frozen=True, kw_only=True, cache_hash=True):
    """All that lasts about a unit: its type's numbers, with a map's overrides and any promotions."""

    type: str
    role: Role
    title: str
    look: str
    """The name of its figure's sheet."""
    health: int
    move: int
    sight: int
    blurb: str = ""
    appearance: Appearance | None = None
    """None for one that looks as its figure was made."""
    portrait: str | None = None
    """The look whose picture is its portrait, if that is not its own."""
    aim: int = 0
    initiative: int = 0
    power: int = 0
    skill: int = 0
    """How good a fighter it is, which counts against its opponent's skill."""
    strength: int = 0
    toughness: int = 0
    armour: int = 0
    shoots_on: int = 4
    escapes_on: int = 4
    """What a d6 must show to hit with a missile, and to escape a pin."""
    downs: bool = False
    """Whether it is downed at 0 health, the first time, rather than killed."""
    boss: bool = False
    melee: Weapon | None = None
    ranged: Weapon | None = None
    abilities: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    branches: tuple[str, ...] = ()
    promotions: frozenset[str] = frozenset()
