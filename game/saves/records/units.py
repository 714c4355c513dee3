"""A unit as a save holds it. It carries its own numbers, so that no later roster changes its past."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content import appearance as words
from game.level.grid import Tile
from game.terms import BehaviourKind, Role, Side
from game.text import tr

Count = Annotated[int, Meta(ge=0, le=100_000_000)]
Number = Annotated[int, Meta(ge=-100_000_000, le=100_000_000)]
MeterName = Literal["actions", "reserve", "squares", "power", "escapes", "height"]


class Record(Struct, frozen=True, omit_defaults=True):
    """A key that is left out has its default, so a default is as much a part of the format as a name."""


class SavedAmount(Record, frozen=True):
    dice: Annotated[int, Meta(ge=0, le=20)]
    sides: Annotated[int, Meta(ge=0, le=240)]
    bonus: Number = 0
    least: Count = 0

    def __post_init__(self) -> None:
        if self.dice and not self.sides:
            raise ValueError(tr("a die has no sides"))


class SavedWeapon(Record, frozen=True):
    title: str
    kind: Literal["blade", "spear", "gun", "bow"]
    damage: SavedAmount
    range: Count | None = None
    critical: Count = 0


class SavedAppearance(Record, frozen=True, kw_only=True):
    gender: words.Gender | None = None
    skin: words.Skin | None = None
    hair: words.Hair | None = None
    hair_style: words.HairStyle | None = None
    beard: words.Beard | None = None
    face: words.FaceShape | None = None
    eyes: words.Eyes | None = None
    expression: words.Expression | None = None
    feature: words.Feature | None = None
    scar: words.Scar | None = None
    cloth: words.Cloth | None = None


class SavedProfile(Record, frozen=True, kw_only=True):
    type: str
    role: Role
    title: str
    look: str
    health: Annotated[int, Meta(ge=1, le=100_000_000)]
    move: Annotated[int, Meta(ge=0, le=99)]
    sight: Annotated[int, Meta(ge=0, le=128)]
    blurb: str = ""
    appearance: SavedAppearance | None = None
    portrait: str | None = None
    aim: Count = 0
    initiative: Count = 0
    power: Count = 0
    skill: Count = 0
    strength: Count = 0
    toughness: Count = 0
    armour: Count = 0
    shoots_on: Count = 4
    escapes_on: Count = 4
    downs: bool = False
    boss: bool = False
    melee: SavedWeapon | None = None
    ranged: SavedWeapon | None = None
    abilities: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    branches: tuple[str, ...] = ()
    promotions: frozenset[str] = frozenset()


class SavedBehaviour(Record, frozen=True):
    kind: BehaviourKind
    tiles: tuple[Tile, ...]


class SavedUnit(Record, frozen=True):
    name: str
    side: Side
    profile: SavedProfile
    tile: Tile
    health: Count
    statuses: frozenset[str] = frozenset()
    meters: dict[MeterName, Count] = {}
    escaped_from: Tile | None = None
    timers: dict[str, Count] = {}
    cooldowns: dict[str, Count] = {}
    uses: dict[str, Count] = {}
    summoned: bool = False
    target: bool = False
    facing: Tile = (0, 0)
    was_downed: bool = False
    granted: tuple[str, ...] = ()
    behaviour: SavedBehaviour | None = None


class SavedProp(Record, frozen=True):
    id: Count
    type: str
    tile: Tile
    health: Count = 1
    solid: bool = False
    cover: bool = False
    smoke: bool = False
    side: Side | None = None
    until: Count | None = None
    target: bool = False
    shut: bool = False
    opaque: bool = False
