"""What changes a unit for as long as it has it: a trait of its type, a status, an item or a promotion."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.abilities import Condition
from game.content.dice import Amount
from game.content.fields import AbilityId, Icon, ItemId, LogLine, Prose, Rise, Signed, Sound, Title
from game.terms import Role, Side, Way


class Stat(StrEnum):
    """What a modifier can change."""

    HIT = auto()
    BE_HIT = auto()
    DAMAGE = auto()
    BE_HURT = auto()
    COVER_IGNORED = auto()
    COVER_MULTIPLIER = auto()
    LEVELS = auto()
    ROLL = auto()
    NO_ROLL = auto()
    POWER_COST = auto()
    SQUARES_COST = auto()
    KEEP_REACTION = auto()


class Modifier(Struct, frozen=True):
    to: Stat
    by: Signed = 1
    dice: Annotated[int, Meta(ge=0, le=4)] = 0
    """More dice of damage, in place of `by`."""
    per: Literal["height"] | None = None
    """Multiplies `by` by the attacker's own height modifier."""
    abilities: tuple[AbilityId, ...] = ()
    """Those that it applies to; all, if there are none."""
    when: tuple[Condition, ...] = ()


class ExtraStep(Struct, frozen=True):
    """A straight step that a Squad unit may take for 1 point."""

    rises: tuple[Rise, ...]
    way: Way | None = None


class Trait(Struct, frozen=True, kw_only=True):
    id: str
    title: Title
    hint: Prose = ""
    icon: Icon = "status"
    move: Annotated[int, Meta(ge=-99, le=99)] = 0
    aim: Signed = 0
    sight: Annotated[int, Meta(ge=-128, le=128)] = 0
    initiative: Annotated[int, Meta(ge=-6, le=6)] = 0
    modifiers: tuple[Modifier, ...] = ()
    steps: tuple[ExtraStep, ...] = ()


class Status(Trait, frozen=True, kw_only=True):
    damage: Amount | None = None
    """Taken as each of the bearer's turns starts."""
    stance: bool = False
    """A stance ends as its bearer's next turn starts, or when the bearer is pushed or pulled."""
    reacts_with: AbilityId = ""
    """Used, at no cost, on the first enemy that steps into its reach. That ends the status."""
    reacts_to_leaving: bool = False
    """Whether a step out of that reach sets it off too."""
    pose: Literal["crouch", "prone"] | None = None
    shown: bool = True
    label_text: Title = ""
    """Its name among the modifiers of a roll, if that is not its title."""
    log: LogLine | None = None


class Item(Trait, frozen=True, kw_only=True):
    """Something that a unit carries, one at most. A map's unit property with its id says who has it."""

    starts: bool = False
    """Whether the player's party begins every battle with one. Such an item is never handed over."""
    abilities: tuple[AbilityId, ...] = ()
    """Its carrier has these."""
    used_up: bool = False
    """Whether using one of those uses it up."""
    spare_for: ItemId = ""
    """It turns into that item whenever the party has none."""
    worth: Annotated[int, Meta(ge=0, le=100_000)] = 0
    """In gold, at the end of a battle."""
    look: Literal["rope"] | None = None
    """How it is drawn while it hangs between two tiles."""
    sound: Sound = ""


class Promotion(Trait, frozen=True, kw_only=True):
    brief: Title = ""
    """A word or two, for a unit's card."""
    for_abilities: tuple[AbilityId, ...] = ()
    for_roles: tuple[Role, ...] = ()
    for_sides: tuple[Side, ...] = ()
    """It is offered to a unit that has any one from each of these lists that is not empty."""
