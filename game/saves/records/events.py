"""Events as a save holds them. Each has the fields of the running event that `RUNNING` pairs it with."""

from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.level.grid import Tile
from game.rules.model import events as ev
from game.saves.records.units import Count, MeterName, Number, Record, SavedProp, SavedUnit
from game.terms import Cover, Objective, Side, Way

Purpose = Literal["hit", "critical", "ability", "damage", "healing", "power", "gold"]
Gait = Literal[
    "walk", "ledge", "ladder", "jump", "fall", "climb", "tether", "float", "crawl", "pushed", "pushed_off"
]
Sides = Annotated[int, Meta(ge=1, le=240)]


class SavedCheck(Record, frozen=True):
    purpose: Purpose
    sides: Sides
    needs: Number
    modifiers: dict[str, Number] = {}
    difficulty: Number | None = None
    ability: str = ""


class SavedTether(Record, frozen=True):
    item: str
    side: Side
    lower: Tile
    upper: Tile
    carrier: str
    goes_up: bool
    users: frozenset[str] = frozenset()


class Stepped(Record, frozen=True, tag="stepped"):
    unit: str
    origin: Tile
    tile: Tile
    gait: Gait


class Interrupted(Record, frozen=True, tag="interrupted"):
    unit: str


class Collided(Record, frozen=True, tag="collided"):
    unit: str
    tile: Tile
    cliff: bool = False


class Dropped(Record, frozen=True, tag="dropped"):
    unit: str
    levels: Count


class Acted(Record, frozen=True, tag="acted"):
    unit: str
    action: str
    tile: Tile
    target: str | None = None
    reaction: bool = False


class AbilitySpent(Record, frozen=True, tag="spent"):
    unit: str
    ability: str
    ready: Count


class Checked(Record, frozen=True, tag="checked"):
    unit: str
    check: SavedCheck
    face: Sides
    against: str | None = None


class Rolled(Record, frozen=True, tag="rolled"):
    side: Side
    unit: str | None
    purpose: Purpose
    sides: Sides
    faces: tuple[Sides, ...]
    total: Count


class Hurt(Record, frozen=True, tag="hurt"):
    unit: str
    amount: Count
    critical: bool = False
    status: str = ""


class Healed(Record, frozen=True, tag="healed"):
    unit: str
    amount: Count


class Died(Record, frozen=True, tag="died"):
    unit: str


class StatusSet(Record, frozen=True, tag="status"):
    unit: str
    status: str
    on: bool
    until: Count | None = None


class MeterSet(Record, frozen=True, tag="meter"):
    unit: str
    meter: MeterName
    value: Count


class EscapeSet(Record, frozen=True, tag="escape"):
    unit: str
    tile: Tile | None


class TetherSet(Record, frozen=True, tag="tether"):
    side: Side
    item: str
    tether: SavedTether | None
    gone: bool = False


class Spawned(Record, frozen=True, tag="spawned"):
    unit: SavedUnit


class TerrainChanged(Record, frozen=True, tag="terrain"):
    tiles: tuple[tuple[Tile, Annotated[int, Meta(ge=0, le=4)], Way | None, Cover | None], ...]
    """Each is a tile, and then its height, way and cover."""


class Halted(Record, frozen=True, tag="halted"):
    unit: str


class Trapped(Record, frozen=True, tag="trapped"):
    unit: str
    prop: str
    ability: str


class Downed(Record, frozen=True, tag="downed"):
    unit: str
    until: Count


class PropPlaced(Record, frozen=True, tag="prop_placed"):
    prop: SavedProp


class PropMoved(Record, frozen=True, tag="prop_moved"):
    prop: Count
    path: Annotated[tuple[Tile, ...], Meta(min_length=1)]


class PropHurt(Record, frozen=True, tag="prop_hurt"):
    prop: Count
    amount: Count


class PropRemoved(Record, frozen=True, tag="prop_removed"):
    prop: Count
    burst: str = ""


class SavedArrival(Record, frozen=True):
    side: Side
    tile: Tile


class Announced(Record, frozen=True, tag="announced"):
    arrivals: tuple[SavedArrival, ...]
    revised: bool = False


class Granted(Record, frozen=True, tag="granted"):
    unit: str
    abilities: tuple[str, ...]


class Opened(Record, frozen=True, tag="opened"):
    unit: str
    prop: Count


class Found(Record, frozen=True, tag="found"):
    unit: str
    gold: Count
    item: str = ""


class Handed(Record, frozen=True, tag="handed"):
    unit: str
    item: str
    to: str


class Explored(Record, frozen=True, tag="explored"):
    rooms: tuple[Count, ...]
    tiles: tuple[Tile, ...]


class Happened(Record, frozen=True, tag="happened"):
    event: str
    tile: Tile


class Spotted(Record, frozen=True, tag="spotted"):
    side: Side
    unit: str
    known: bool


class Searched(Record, frozen=True, tag="searched"):
    side: Side
    unit: str


class Surveyed(Record, frozen=True, tag="surveyed"):
    side: Side
    on: bool


class Progressed(Record, frozen=True, tag="progressed"):
    progress: Count


class Fired(Record, frozen=True, tag="fired"):
    trigger: Count


class Linked(Record, frozen=True, tag="linked"):
    subject: str | Count
    source: str | Count


class Said(Record, frozen=True, tag="said"):
    speaker: str
    text: str


class LayersChanged(Record, frozen=True, tag="layers"):
    tiles: tuple[Tile, ...]
    shown: tuple[Count, ...] = ()
    hidden: tuple[Count, ...] = ()


class Left(Record, frozen=True, tag="left"):
    unit: str


class ObjectiveChanged(Record, frozen=True, tag="objective"):
    objective: Objective
    rounds: Count | None = None


class NextChosen(Record, frozen=True, tag="next"):
    map: str


class TurnBegan(Record, frozen=True, tag="turn"):
    side: Side
    round: Count


class BattleEnded(Record, frozen=True, tag="ended"):
    winner: Literal["player", "enemy", "draw"]
    ending: Literal["rout", "objective", "deadline", "escort", "stalemate", "trigger"] | None = None


SavedEvent = (
    Stepped | Interrupted | Collided | Dropped | Acted | AbilitySpent | Checked | Rolled | Hurt | Healed
    | Died | StatusSet | MeterSet | EscapeSet | TetherSet | Spawned | TerrainChanged
    | Halted | Trapped | Downed | PropPlaced | PropMoved | PropHurt | PropRemoved | Announced
    | Granted | Opened | Found | Handed | Explored | Happened
    | Fired | Linked | Said | LayersChanged | Left | ObjectiveChanged | NextChosen
    | Spotted | Searched | Surveyed | Progressed | TurnBegan | BattleEnded
)  # fmt: skip

RUNNING: Mapping[type[SavedEvent], type[ev.Event]] = {
    Stepped: ev.Stepped, Interrupted: ev.Interrupted, Collided: ev.Collided, Dropped: ev.Dropped,
    Acted: ev.Acted, AbilitySpent: ev.AbilitySpent, Checked: ev.Checked, Rolled: ev.Rolled, Hurt: ev.Hurt,
    Healed: ev.Healed, Died: ev.Died, StatusSet: ev.StatusSet, MeterSet: ev.MeterSet, EscapeSet: ev.EscapeSet,
    TetherSet: ev.TetherSet, Spawned: ev.Spawned, TerrainChanged: ev.TerrainChanged, Spotted: ev.Spotted,
    Searched: ev.Searched, Surveyed: ev.Surveyed, Progressed: ev.Progressed, TurnBegan: ev.TurnBegan,
    BattleEnded: ev.BattleEnded, Halted: ev.Halted, Trapped: ev.Trapped, Downed: ev.Downed,
    PropPlaced: ev.PropPlaced, PropMoved: ev.PropMoved, PropHurt: ev.PropHurt, PropRemoved: ev.PropRemoved,
    Announced: ev.Announced, Granted: ev.Granted, Opened: ev.Opened, Found: ev.Found, Handed: ev.Handed,
    Explored: ev.Explored, Happened: ev.Happened, Fired: ev.Fired, Said: ev.Said,
    LayersChanged: ev.LayersChanged, Left: ev.Left, ObjectiveChanged: ev.ObjectiveChanged,
    NextChosen: ev.NextChosen, Linked: ev.Linked,
}  # fmt: skip
_SAVED = {running: saved for saved, running in RUNNING.items()}


def save_event(event: ev.Event) -> SavedEvent:
    return msgspec.convert(msgspec.to_builtins(msgspec.structs.asdict(event)), _SAVED[type(event)])


def load_event(saved: SavedEvent) -> ev.Event:
    return msgspec.convert(saved, RUNNING[type(saved)], from_attributes=True)
