"""An expedition as a save holds it. The running type checks that its parts agree."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from game.campaign.expedition.state import Expedition
from game.campaign.party.members import with_faces
from game.content.packs import built_in
from game.saves.records.party import DifficultyName, EndingName, OutcomeName, SavedMember
from game.saves.records.units import Record
from game.terms import Biome, BoardKind, Objective, RulesName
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


class SavedResult(Record, frozen=True):
    lane: int
    outcome: OutcomeName
    rounds: int
    kills: int


class SavedExpedition(Record, frozen=True):
    rules: RulesName
    difficulty: DifficultyName
    seed: int
    road: tuple[tuple[SavedStop, ...], ...]
    members: tuple[SavedMember, ...]
    supplies: int
    stash: tuple[str, ...] = ()
    scouted: bool = False
    battles: tuple[SavedResult, ...] = ()
    fighting: int | None = None
    ending: EndingName | None = None


def save_expedition(expedition: Expedition) -> SavedExpedition:
    return msgspec.convert(msgspec.to_builtins(expedition), SavedExpedition)


def load_expedition(saved: SavedExpedition) -> Expedition:
    """Raises ValueError unless its parts agree with each other."""
    content = built_in(saved.rules)
    held = {name for member in saved.members for name in member.promotions}
    items = {*saved.stash, *(name for member in saved.members for name in member.items)}
    if unknown := (held - content.promotions.keys()) | (items - content.items.keys()):
        raise ValueError(tr("there is no promotion or item called {name}", name=repr(min(unknown))))
    expedition = msgspec.convert(saved, Expedition, from_attributes=True)
    # Those from version 1 have no faces of their own.
    return replace(expedition, members=tuple(with_faces(expedition.members, expedition.seed)))
