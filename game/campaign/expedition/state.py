"""An expedition's state: facts, which stay true however the game is rebalanced.

A *leg* is a step of the road, a *lane* is one of that step's stops, and a *stretch* is a run of legs
through one region.
"""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.campaign.expedition.meeting import Meeting
from game.campaign.party.state import Count, Ending, Result, Run, Seed
from game.generate.titles import tr_place
from game.terms import LANDMARK_OF, Biome, BoardKind, Objective
from game.text import tr

MOST_MEMBERS = 6
MOST_DANGER = 3
MOST_FOES = 24

Name = Annotated[str, Meta(min_length=1, max_length=80)]


class Prize(StrEnum):
    """What winning at a stop gives, besides its supplies."""

    NOTHING = auto()
    SHELTER = auto()
    LESSONS = auto()
    CAPTIVE = auto()


class SideGoal(StrEnum):
    """What waits on a battle's high ground, for a party that goes out of its way."""

    CHEST = auto()
    CAPTIVE = auto()
    LOOKOUT = auto()


class _Stop(Struct, frozen=True, kw_only=True, tag_field="type"):
    title: Name
    biome: Biome
    seed: Seed
    onward: tuple[Count, ...]
    """The lanes of the next leg that it leads to."""
    stretch: Count = 0
    shut: bool = False
    """Whether the way to it is closed until its stretch has been scouted."""

    @property
    def place(self) -> str:
        """Its title, translated."""
        return tr_place(self.title)


class BattleStop(_Stop, frozen=True, kw_only=True, tag="battle"):
    kind: BoardKind
    objective: Objective
    danger: Annotated[int, Meta(ge=1, le=MOST_DANGER)]
    """Against the other stops of its leg."""
    foes: Annotated[int, Meta(ge=1, le=MOST_FOES)]
    veterans: Count
    """How many of the foes have been promoted."""
    supplies: Count
    prize: Prize
    item: str = ""
    """What winning gives too."""
    side_goal: SideGoal | None = None
    boss: bool = False
    group: Count = 0
    """Which of its enemy's groups it fields."""

    def __post_init__(self) -> None:
        big = self.kind is BoardKind.BIG
        needs_landmark = self.objective is Objective.SCOUT or self.boss
        if (big and self.biome not in LANDMARK_OF) or (needs_landmark and not big):
            raise ValueError(tr("{title} has no landmark", title=self.title))


class EventStop(_Stop, frozen=True, kw_only=True, tag="event"):
    event: str = ""
    """Empty if it is drawn only when the party arrives."""


class TraderStop(_Stop, frozen=True, kw_only=True, tag="trader"):
    trader: str = ""


Stop = BattleStop | EventStop | TraderStop


class Visit(Struct, frozen=True, kw_only=True):
    """What happened at a stop or, while the party is there, what has happened so far."""

    lane: Count
    battle: Result | None = None
    side_goal: bool = False
    """Whether the battle's side goal was reached."""
    retries: Count = 0
    relieved: bool = False
    """Whether the battle went so badly that help came."""
    meeting: Meeting | None = None
    """With the stop's event or trader or, after a battle, at the fire."""


class Expedition(Run, frozen=True, kw_only=True):
    road: Annotated[
        tuple[Annotated[tuple[Stop, ...], Meta(min_length=1, max_length=4)], ...],
        Meta(min_length=1, max_length=30),
    ]
    regions: tuple[str, ...] = ()
    """The id of each stretch's region. A road from version 1 is one stretch, with no region."""
    starting_party: str = ""
    may_retry: bool = False
    scouted: tuple[Count, ...] = ()
    """The stretches that have been scouted."""
    history: tuple[Visit, ...] = ()
    """One for each leg that is behind it."""
    visiting: Visit | None = None
    """The stop that the party has come to, and has not finished with."""
    extra_foes: Annotated[int, Meta(ge=-MOST_FOES, le=MOST_FOES)] = 0
    """How many enemies more, or fewer, the next battle has for what happened on the road."""
    # One rank more than a campaign has, so that the last stretch still has something to earn.
    merit_for_rank: ClassVar[tuple[int, ...]] = (*Run.merit_for_rank, 20)

    def __post_init__(self) -> None:
        self._check_road()
        self._check_history()
        super().__post_init__()
        if len(self.party) > MOST_MEMBERS or not (self.party or self.over) or not self.members:
            raise ValueError(tr("a party of {count} cannot march", count=len(self.party)))

    @property
    def leg(self) -> int:
        """The leg that the party is on, or that is next."""
        return len(self.history)

    @property
    def stretch(self) -> int:
        """The stretch of that leg or, at the end of the road, the last."""
        return self.road[min(self.leg, len(self.road) - 1)][0].stretch

    @property
    def here(self) -> Stop | None:
        """The stop that is being visited."""
        return self.road[self.leg][self.visiting.lane] if self.visiting else None

    @property
    def battles(self) -> tuple[Result, ...]:
        return tuple(visit.battle for visit in self.history if visit.battle)

    def legs_of(self, stretch: int) -> list[int]:
        return [leg for leg, stops in enumerate(self.road) if stops[0].stretch == stretch]

    @property
    def meetings(self) -> tuple[Meeting, ...]:
        return tuple(visit.meeting for visit in (*self.history, self.visiting) if visit and visit.meeting)

    @property
    def meeting(self) -> Meeting | None:
        """The one that is under way."""
        visit = self.visiting or (self.history[-1] if self.history and not self.over else None)
        return visit.meeting if visit and visit.meeting and not visit.meeting.over else None

    def with_meeting(self, meeting: Meeting) -> "Expedition":
        if self.visiting:
            return replace(self, visiting=replace(self.visiting, meeting=meeting))
        return replace(self, history=(*self.history[:-1], replace(self.history[-1], meeting=meeting)))

    def lanes_open(self, leg: int) -> tuple[int, ...]:
        """Return the lanes that could be taken on a leg that the party has come to."""
        lanes = self.visited(leg - 1).onward if leg else range(len(self.road[0]))
        return tuple(lane for lane in lanes if not self.is_shut(self.road[leg][lane]))

    def is_shut(self, stop: Stop) -> bool:
        return stop.shut and stop.stretch not in self.scouted

    def visited(self, leg: int) -> Stop:
        return self.road[leg][self.history[leg].lane]

    def title_of(self, leg: int) -> str:
        stop = self.visited(leg) if leg < self.leg else self.here
        return stop.place if stop else ""

    def _check_road(self) -> None:
        for stops, following in zip(self.road, (*self.road[1:], ()), strict=True):
            for stop in stops:
                astray = any(lane >= len(following) for lane in stop.onward)
                if astray or (following and all(following[lane].shut for lane in stop.onward)):
                    raise ValueError(tr("the road from {title} leads nowhere", title=stop.title))
        stretches = [stop.stretch for stops in self.road for stop in stops]
        if stretches != sorted(stretches) or set(stretches) != set(range(len(self.regions) or 1)):
            raise ValueError(tr("the road's stretches are out of order"))
        if any(not isinstance(stop, BattleStop) or stop.kind is not BoardKind.BIG for stop in self.road[-1]):
            raise ValueError(tr("the road does not end at a landmark"))

    def _check_history(self) -> None:
        if self.ending is Ending.WON and self.leg < len(self.road):
            raise ValueError(tr("the expedition is won before its end"))
        if self.leg + (not self.over) > len(self.road) or (self.over and self.visiting):
            raise ValueError(tr("the expedition goes on past its end"))
        for leg, visit in enumerate((*self.history, *filter(None, [self.visiting]))):
            if visit.lane not in self.lanes_open(leg):
                raise ValueError(tr("the party has left the road"))
            stop = self.road[leg][visit.lane]
            strangers = visit.meeting and max(visit.meeting.members, default=0) >= len(self.members)
            if strangers or bool(visit.battle) != (isinstance(stop, BattleStop) and leg < self.leg):
                raise ValueError(tr("the record of {title} does not fit the road", title=stop.title))
