"""An expedition's state: facts, which stay true however the game is rebalanced."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from game.campaign.party.state import Count, Ending, Result, Run, Seed
from game.terms import LANDMARK_OF, Biome, BoardKind, Objective
from game.text import tr

MOST_MEMBERS = 6
MOST_DANGER = 3

Name = Annotated[str, Meta(min_length=1, max_length=80)]


class Prize(StrEnum):
    """What winning at a stop gives, besides its supplies."""

    NOTHING = auto()
    SHELTER = auto()
    LESSONS = auto()
    CAPTIVE = auto()


class Stop(Struct, frozen=True, kw_only=True):
    """A battle on the road. A *leg* is a step of the road, and a *lane* is one of its stops."""

    title: Name
    biome: Biome
    kind: BoardKind
    objective: Objective
    seed: Seed
    danger: Annotated[int, Meta(ge=1, le=MOST_DANGER)]
    """Against the other stops of its leg."""
    foes: Annotated[int, Meta(ge=1, le=24)]
    veterans: Count
    """How many of the foes have been promoted."""
    supplies: Count
    prize: Prize
    onward: tuple[Count, ...]
    """The lanes of the next leg that it leads to."""

    def __post_init__(self) -> None:
        big = self.kind is BoardKind.BIG
        if (big and self.biome not in LANDMARK_OF) or (self.objective is Objective.SCOUT and not big):
            raise ValueError(tr("{title} has no landmark", title=self.title))


class BattleResult(Result, frozen=True, kw_only=True):
    lane: Count


class Expedition(Run, frozen=True, kw_only=True):
    road: Annotated[
        tuple[Annotated[tuple[Stop, ...], Meta(min_length=1, max_length=4)], ...],
        Meta(min_length=1, max_length=12),
    ]
    scouted: bool = False
    battles: tuple[BattleResult, ...] = ()
    """One for each leg that is behind it."""
    fighting: Count | None = None
    """The lane of a battle that has begun and has not been counted."""

    def __post_init__(self) -> None:
        self._check_road()
        super().__post_init__()
        if len(self.party) > MOST_MEMBERS or not (self.party or self.over) or not self.members:
            raise ValueError(tr("a party of {count} cannot march", count=len(self.party)))

    @property
    def leg(self) -> int:
        """The leg that is being fought, or is next."""
        return len(self.battles)

    def lanes_open(self, leg: int) -> tuple[int, ...]:
        """Return the lanes that could be taken on a leg that the party has come to."""
        return self.visited(leg - 1).onward if leg else tuple(range(len(self.road[0])))

    def visited(self, leg: int) -> Stop:
        return self.road[leg][self.battles[leg].lane]

    def _check_road(self) -> None:
        for stops, following in zip(self.road, (*self.road[1:], ()), strict=True):
            for stop in stops:
                if any(lane >= len(following) for lane in stop.onward) or (following and not stop.onward):
                    raise ValueError(tr("the road from {title} leads nowhere", title=stop.title))
        if any(stop.kind is not BoardKind.BIG for stop in self.road[-1]):
            raise ValueError(tr("the road does not end at a landmark"))
        if self.ending is Ending.WON and self.leg < len(self.road):
            raise ValueError(tr("the expedition is won before its end"))
        if self.leg + (not self.over) > len(self.road) or (self.over and self.fighting is not None):
            raise ValueError(tr("the expedition goes on past its end"))
        lanes = [result.lane for result in self.battles] + ([] if self.fighting is None else [self.fighting])
        if any(lane not in self.lanes_open(leg) for leg, lane in enumerate(lanes)):
            raise ValueError(tr("the party has left the road"))
