"""The record of a meeting with an event or a trader. Members are known by their places in `Run.members`."""

from enum import StrEnum, auto

from msgspec import Struct

from game.campaign.party.state import Count


class Kind(StrEnum):
    SUPPLIES = auto()
    HEALTH = auto()
    MERIT = auto()
    ITEM = auto()
    TRAIT = auto()
    RECRUIT = auto()
    SCOUTED = auto()
    ENEMIES = auto()


class Change(Struct, frozen=True):
    """One thing that came of a meeting."""

    kind: Kind
    amount: int = 1
    """Negative for what was lost."""
    member: Count | None = None
    id: str = ""
    """Of the item or the trait."""


class Meeting(Struct, frozen=True, kw_only=True):
    id: str
    cast: tuple[Count, ...] = ()
    """Those who play an event's `first` and `second`."""
    choice: str = ""
    who: Count | None = None
    failed: bool = False
    changes: tuple[Change, ...] = ()
    over: bool = False
    """Whether the party has moved on."""

    @property
    def members(self) -> set[int]:
        named = (*self.cast, self.who, *(change.member for change in self.changes))
        return {each for each in named if each is not None}
