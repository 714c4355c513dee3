"""Reads missions.toml: the squad, the props, and each objective's forces."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from game.terms import BoardKind, Objective

Place = Literal["objective", "flanks", "road", "exit"]
Troops = Literal["groups", "siege", "hunters"]


class _Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The fields are explained in missions.toml."""


class Wave(_Table, frozen=True):
    round: int
    size: int
    troops: Troops
    at: Literal["objective", "start", "behind", "road"]
    away: int = 10


class Mission(_Table, frozen=True):
    objective: Objective
    kinds: tuple[BoardKind, ...]
    guards: Mapping[Place, int]
    waves: tuple[Wave, ...] = ()
    rounds: int | None = None
    spare: int | None = None


class SquadTable(_Table, frozen=True):
    size: Mapping[Literal["big", "small"], int]
    core: tuple[tuple[str, ...], ...]
    pool: tuple[str, ...]
    escorted: str
    escorted_numbers: Mapping[str, int]
    names: Mapping[str, str]
    spare_names: tuple[str, ...]


class PropTable(_Table, frozen=True):
    rolling: tuple[str, ...]
    rolling_per_ten: int
    explosive: str
    cover: str
    pool: str
    targets: Mapping[BoardKind, str]


class Tables(_Table, frozen=True):
    squad: SquadTable
    props: PropTable
    missions: tuple[Mission, ...]


@cache
def tables() -> Tables:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=Tables)


def missions_for(kind: BoardKind) -> dict[Objective, Mission]:
    return {mission.objective: mission for mission in tables().missions if kind in mission.kinds}
