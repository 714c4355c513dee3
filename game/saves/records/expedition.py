"""An expedition as a save holds it. The running type checks that its parts agree."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from game.campaign.expedition.state import Expedition
from game.campaign.expedition.tables.regions import regions
from game.campaign.party.members import with_faces
from game.content.packs import built_in
from game.saves.records.party import DifficultyName, EndingName, OutcomeName, SavedMember
from game.saves.records.units import Record
from game.terms import Biome, BoardKind, Objective, RulesName
from game.text import tr


class _SavedStop(Record, frozen=True, kw_only=True, tag_field="type"):
    title: str
    biome: Biome
    seed: int
    onward: tuple[int, ...]
    stretch: int = 0
    shut: bool = False


class SavedBattleStop(_SavedStop, frozen=True, kw_only=True, tag="battle"):
    kind: BoardKind
    objective: Objective
    danger: int
    foes: int
    veterans: int
    supplies: int
    prize: Literal["nothing", "shelter", "lessons", "captive"]
    item: str = ""
    side_goal: Literal["chest", "captive", "lookout"] | None = None
    boss: bool = False
    group: int = 0


class SavedEventStop(_SavedStop, frozen=True, kw_only=True, tag="event"):
    event: str = ""


class SavedTraderStop(_SavedStop, frozen=True, kw_only=True, tag="trader"):
    trader: str = ""


class SavedResult(Record, frozen=True):
    outcome: OutcomeName
    rounds: int
    kills: int


class SavedChange(Record, frozen=True):
    kind: Literal["supplies", "health", "merit", "item", "trait", "recruit", "scouted", "enemies"]
    amount: int = 1
    member: int | None = None
    id: str = ""


class SavedMeeting(Record, frozen=True):
    id: str
    cast: tuple[int, ...] = ()
    choice: str = ""
    who: int | None = None
    failed: bool = False
    changes: tuple[SavedChange, ...] = ()
    over: bool = False


class SavedVisit(Record, frozen=True):
    lane: int
    battle: SavedResult | None = None
    side_goal: bool = False
    retries: int = 0
    relieved: bool = False
    meeting: SavedMeeting | None = None


class SavedExpedition(Record, frozen=True):
    rules: RulesName
    difficulty: DifficultyName
    seed: int
    road: tuple[tuple[SavedBattleStop | SavedEventStop | SavedTraderStop, ...], ...]
    members: tuple[SavedMember, ...]
    supplies: int
    stash: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    starting_party: str = ""
    may_retry: bool = False
    scouted: tuple[int, ...] = ()
    history: tuple[SavedVisit, ...] = ()
    visiting: SavedVisit | None = None
    extra_foes: int = 0
    ending: EndingName | None = None


def save_expedition(expedition: Expedition) -> SavedExpedition:
    return msgspec.convert(msgspec.to_builtins(expedition), SavedExpedition)


def load_expedition(saved: SavedExpedition) -> Expedition:
    """Raises ValueError unless its parts agree with each other."""
    content = built_in(saved.rules)
    held = {name for member in saved.members for name in member.promotions}
    items = {*saved.stash, *(name for member in saved.members for name in member.items)}
    items.update(
        stop.item for stops in saved.road for stop in stops if isinstance(stop, SavedBattleStop) and stop.item
    )
    if strange := set(saved.regions) - regions().keys():
        raise ValueError(tr("there is no region called {name}", name=repr(min(strange))))
    if unknown := (held - content.promotions.keys()) | (items - content.items.keys()):
        raise ValueError(tr("there is no promotion or item called {name}", name=repr(min(unknown))))
    expedition = msgspec.convert(msgspec.to_builtins(saved), Expedition)
    # Those from version 1 have no faces of their own.
    return replace(expedition, members=tuple(with_faces(expedition.members, expedition.seed)))
