"""An expedition as a save holds it. The running type checks that its parts agree."""

from typing import Literal

import msgspec

from game.campaign.expedition.state import Expedition
from game.content.packs import built_in
from game.saves.records.units import Record
from game.terms import Biome, BoardKind, Objective, Role, RulesName
from game.text import tr


class SavedStop(Record, frozen=True):
    title: str
    biome: Biome
    kind: BoardKind
    objective: Objective
    seed: int
    danger: int
    foes: int
    veterans: int
    supplies: int
    prize: Literal["nothing", "shelter", "lessons", "captive"]
    onward: tuple[int, ...]


class SavedDeath(Record, frozen=True):
    leg: int
    round: int
    killer: str


class SavedMember(Record, frozen=True):
    name: str
    role: Role
    wounds: int = 0
    merit: int = 0
    promotions: tuple[str, ...] = ()
    battles: int = 0
    kills: int = 0
    death: SavedDeath | None = None


class SavedResult(Record, frozen=True):
    lane: int
    outcome: Literal["won", "drawn", "retreated", "lost"]
    rounds: int
    kills: int


class SavedExpedition(Record, frozen=True):
    rules: RulesName
    difficulty: Literal["easy", "normal", "hard"]
    seed: int
    road: tuple[tuple[SavedStop, ...], ...]
    members: tuple[SavedMember, ...]
    supplies: int
    carriers: dict[str, str] = {}
    scouted: bool = False
    battles: tuple[SavedResult, ...] = ()
    fighting: int | None = None
    ending: Literal["won", "lost", "abandoned"] | None = None


def save_expedition(expedition: Expedition) -> SavedExpedition:
    return msgspec.convert(msgspec.to_builtins(expedition), SavedExpedition)


def load_expedition(saved: SavedExpedition) -> Expedition:
    """Raises ValueError unless its parts agree with each other."""
    content = built_in(saved.rules)
    held = {name for member in saved.members for name in member.promotions}
    if unknown := (held - content.promotions.keys()) | (saved.carriers.keys() - content.items.keys()):
        raise ValueError(tr("there is no promotion or item called {name}", name=repr(min(unknown))))
    return msgspec.convert(saved, Expedition, from_attributes=True)
