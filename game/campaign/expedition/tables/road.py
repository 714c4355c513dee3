"""Reads road.toml: the shape of every road, the strength of its enemies, and its rewards."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from game.ai.difficulty import Difficulty
from game.campaign.expedition.state import SideGoal
from game.generate.encounter.missions import Mission
from game.terms import BoardKind, Objective, RulesName

StopWord = Literal["battle", "landmark", "boss", "event", "trader", "dungeon", "lair"]


class _Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The fields are explained in road.toml."""


class Step(_Table, frozen=True):
    stops: tuple[StopWord, ...]
    shut: StopWord | None = None
    foes: int = 0
    veterans: int = 0
    supplies: int = 0
    objectives: tuple[Objective, ...] = tuple(Objective)
    side_goals: tuple[SideGoal, ...] = ()
    opening: bool = False


class Stretch(_Table, frozen=True):
    regions: tuple[str, ...]
    steps: tuple[Step, ...]


class Handicap(_Table, frozen=True):
    strength: tuple[float, ...]
    veterans: tuple[int, ...]
    supplies: int


class RoadPlan(_Table, frozen=True):
    sizes: Mapping[BoardKind, int]
    dungeon_size: int
    supplies_per_danger: int
    supplies_for_no_prize: int
    item_prices: tuple[tuple[int, int], ...]
    gold_per_supply: int
    veteran_traits: Mapping[RulesName, tuple[str, ...]]
    difficulties: Mapping[RulesName, Mapping[Difficulty, Handicap]]
    stretches: tuple[Stretch, ...]
    missions: tuple[Mission, ...]

    def mission(self, kind: BoardKind, objective: Objective) -> Mission | None:
        suited = (each for each in self.missions if kind in each.kinds and each.objective is objective)
        return next(suited, None)


@cache
def road_plan() -> RoadPlan:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=RoadPlan)
