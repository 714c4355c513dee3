"""A party's state: facts, which stay true however the game is rebalanced."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated, ClassVar, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.ai.difficulty import Difficulty
from game.content.appearance import Appearance
from game.rules.registry import ruleset
from game.rules.ruleset import Ruleset
from game.terms import Role, RulesName
from game.text import tr

LARGEST_SEED = 999_999_999

Count = Annotated[int, Meta(ge=0, le=100_000_000)]
Seed = Annotated[int, Meta(ge=0, le=LARGEST_SEED)]


class Outcome(StrEnum):
    WON = auto()
    DRAWN = auto()
    RETREATED = auto()
    LOST = auto()


class Ending(StrEnum):
    WON = auto()
    LOST = auto()
    ABANDONED = auto()


class Cause(StrEnum):
    ATTACK = auto()
    FALL = auto()
    BLAST = auto()
    CRUSH = auto()
    HAZARD = auto()
    """A trap, bad ground or a random event."""
    AFFLICTION = auto()
    """A status, such as poison."""
    STRANDED = auto()
    """Left behind in a retreat."""


class Death(Struct, frozen=True):
    leg: Count
    """How many legs came before it."""
    round: Count
    killer: str
    """The title of the enemy; empty if no enemy caused it."""
    cause: Cause = Cause.ATTACK
    levels: Count = 0
    """Of a fall; 0 if that is not known."""
    boss: bool = False
    """Whether the killer was one."""
    unaided: bool = False
    """Whether it lay downed, and nobody got it up."""


class DeedKind(StrEnum):
    RESCUED = auto()
    SLEW = auto()
    THREW = auto()
    SCARRED = auto()


class Deed(Struct, frozen=True):
    """Something that a member did or suffered, for the party's story."""

    kind: DeedKind
    leg: Count
    whom: str
    """By its kind: the friend's name, the boss's title, the enemy's title, or the scar's id."""
    levels: Count = 0
    """How far the enemy fell."""
    boss: bool = False


class Member(Struct, frozen=True):
    """A type, trait or item that the present ruleset lacks is kept, and does nothing."""

    name: Annotated[str, Meta(min_length=1)]
    role: Role
    wounds: Count = 0
    merit: Count = 0
    promotions: tuple[str, ...] = ()
    """Under the present ruleset, in the order of their choosing."""
    battles: Count = 0
    kills: Count = 0
    death: Death | None = None
    type: str | None = None
    """None for its role's default."""
    overrides: Mapping[str, int] = {}
    """The numbers that its first map gave it."""
    other_promotions: tuple[str, ...] = ()
    """Those that it chose under the other ruleset."""
    traits: tuple[str, ...] = ()
    """Its personal traits and its scars."""
    items: tuple[str, ...] = ()
    appearance: Appearance | None = None
    joined: Count = 0
    """How many legs were behind the party, counting the stop at which it joined."""
    deeds: tuple[Deed, ...] = ()
    unscripted: bool = False
    """In a campaign: whether it is nobody that the maps know by name, and so may take another."""
    typed: bool = False
    """Whether the player typed its name, which is then never translated."""


class Result(Struct, frozen=True, kw_only=True):
    """How a battle went."""

    outcome: Outcome
    rounds: Count
    kills: Count


class Run(Struct, frozen=True, kw_only=True):
    """A party on its way through a series of battles: an expedition, or a pack's campaign."""

    rules: RulesName
    difficulty: Difficulty
    seed: Seed
    members: tuple[Member, ...]
    """All who have ever marched with it, the fallen included."""
    supplies: Count
    stash: tuple[str, ...] = ()
    """The items that nobody carries."""
    ending: Ending | None = None
    merit_for_rank: ClassVar[tuple[int, ...]] = (2, 6, 11)

    def __post_init__(self) -> None:
        if len({member.name for member in self.members}) < len(self.members):
            raise ValueError(tr("two of the party share a name"))
        if any(member.death and member.death.leg >= self.leg for member in self.members):
            raise ValueError(tr("someone fell in a battle that has not been fought"))
        if any(deed.leg > self.leg for member in self.members for deed in member.deeds):
            raise ValueError(tr("someone is known for a battle that has not been fought"))

    @property
    def leg(self) -> int:
        """How many battles are behind it."""
        raise NotImplementedError

    def title_of(self, leg: int) -> str:
        """Return the name of the place where the party was on a leg."""
        raise NotImplementedError

    @property
    def party(self) -> tuple[Member, ...]:
        return tuple(member for member in self.members if member.death is None)

    @property
    def fallen(self) -> list[Member]:
        """In the order in which they fell."""
        dead = [(member.death.leg, member.death.round, member) for member in self.members if member.death]
        return [each[2] for each in sorted(dead, key=lambda each: each[:2])]

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def ruleset(self) -> Ruleset:
        return self.ruleset_called(self.rules)

    def ruleset_called(self, name: RulesName) -> Ruleset:
        return ruleset(name)

    def place_of(self, member: Member) -> int:
        """Return a number that stays a member's whatever its name: how many joined before it."""
        names = [each.name for each in self.members]
        return names.index(member.name) if member.name in names else len(names)

    def with_member(self, changed: Member) -> Self:
        members = tuple(changed if member.name == changed.name else member for member in self.members)
        return replace(self, members=members)


AnyRun = TypeVar("AnyRun", bound=Run)
