"""A member of a party, as a save holds it."""

from typing import Annotated, Literal

from msgspec import Meta

from game.saves.records.units import Record, SavedAppearance
from game.terms import Role
from game.text import tr
from game.tiled.read.parse.vocabulary import OVERRIDES

DifficultyName = Literal["easy", "normal", "hard"]
OutcomeName = Literal["won", "drawn", "retreated", "lost"]
EndingName = Literal["won", "lost", "abandoned"]


class SavedDeath(Record, frozen=True):
    leg: int
    round: int
    killer: str
    cause: Literal["attack", "fall", "blast", "crush", "hazard", "affliction", "stranded"] = "attack"
    levels: int = 0
    boss: bool = False
    unaided: bool = False


class SavedDeed(Record, frozen=True):
    kind: Literal["rescued", "slew", "threw", "scarred"]
    leg: int
    whom: str
    levels: int = 0
    boss: bool = False


class SavedMember(Record, frozen=True):
    name: str
    role: Role
    wounds: int = 0
    merit: int = 0
    promotions: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    battles: int = 0
    kills: int = 0
    death: SavedDeath | None = None
    type: str | None = None
    overrides: dict[str, int] = {}
    other_promotions: Annotated[tuple[str, ...], Meta(max_length=100)] = ()
    traits: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    appearance: SavedAppearance | None = None
    joined: int = 0
    deeds: tuple[SavedDeed, ...] = ()
    unscripted: bool = False
    typed: bool = False

    def __post_init__(self) -> None:
        if any(number not in OVERRIDES.get(name, ()) for name, number in self.overrides.items()):
            raise ValueError(tr("{name} has a number that no map could give", name=repr(self.name)))
