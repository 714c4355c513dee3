"""What changes a unit for as long as it has it: a trait of its type, a status, an item or a promotion."""

from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.abilities import Ability, Condition
from game.content.appearance import Appearance
from game.content.dice import Amount
from game.content.effects import ChangeTerrain, PlaceProp, StepBack, UnitEffect
from game.content.fields import (
    AbilityId,
    Icon,
    ItemId,
    LogLine,
    PromotionId,
    Prose,
    Rise,
    Signed,
    Sound,
    Title,
)
from game.content.limits import MAX_AREA, MAX_EFFECTS, MAX_RANGE
from game.terms import Role, Side, Way

Gold = Annotated[int, Meta(ge=0, le=100_000)]
Shift = Annotated[int, Meta(ge=-32, le=32)]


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


class Change(Struct, frozen=True):
    """How some abilities differ for the bearer. Its numbers are added to theirs."""

    abilities: tuple[AbilityId, ...]
    range: Shift = 0
    range_per_level: Shift = 0
    area: Shift = 0
    cooldown: Shift = 0
    charges: Shift = 0
    ends_turn: bool | None = None
    effects: tuple[UnitEffect | PlaceProp | ChangeTerrain | StepBack, ...] = ()
    """They follow its own."""

    def applied_to(self, ability: Ability) -> Ability:
        """One with no area or no limit on its charges stays so, and one with either keeps at least 1."""
        return replace(
            ability,
            range=min(max(ability.range + self.range, min(ability.range, 1)), MAX_RANGE),
            range_per_level=min(max(ability.range_per_level + self.range_per_level, 0), MAX_AREA),
            area=ability.area and min(max(ability.area + self.area, 1), MAX_AREA),
            cooldown=max(ability.cooldown + self.cooldown, 0),
            charges=ability.charges and max(ability.charges + self.charges, 1),
            ends_turn=ability.ends_turn if self.ends_turn is None else self.ends_turn,
            effects=(*ability.effects, *self.effects)[:MAX_EFFECTS],
        )


class Trait(Struct, frozen=True, kw_only=True):
    id: str
    title: Title
    hint: Prose = ""
    icon: Icon = "status"
    move: Annotated[int, Meta(ge=-99, le=99)] = 0
    aim: Signed = 0
    sight: Annotated[int, Meta(ge=-128, le=128)] = 0
    initiative: Annotated[int, Meta(ge=-6, le=6)] = 0
    fall: Signed = 0
    """Added to the damage of being pushed or dropped off a height."""
    footing: Shift = 0
    """How many tiles fewer a push or a pull moves it."""
    modifiers: tuple[Modifier, ...] = ()
    steps: tuple[ExtraStep, ...] = ()
    changes: tuple[Change, ...] = ()


class TraitKind(StrEnum):
    TYPE = auto()
    PERSONAL = auto()
    SCAR = auto()


class UnitTrait(Trait, frozen=True, kw_only=True):
    """An entry of the table `traits`."""

    kind: TraitKind = TraitKind.TYPE
    group: Title = ""
    """Traits of one group contradict each other, so nobody is given two."""
    from_falls: bool = False
    """Of a scar: whether it is one that a fall leaves."""
    appearance: Appearance | None = None
    """Of a scar: what it changes in the looks of whoever gets it."""
    story_text: Prose = ""
    """Of a scar: its sentence in the party's story, with `{name}` for its bearer."""
    abilities: tuple[AbilityId, ...] = ()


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


class Slot(StrEnum):
    WEAPON = auto()
    WORN = auto()
    PACK = auto()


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
    slot: Slot = Slot.PACK
    price: Gold = 0
    """What a trader asks for it. With none, it is never for sale."""
    worth: Gold = 0
    """In gold, at the end of a battle."""
    look: Literal["rope"] | None = None
    """How it is drawn while it hangs between two tiles."""
    sound: Sound = ""

    @property
    def changes_numbers(self) -> bool:
        """Whether carrying it changes anything but which abilities its carrier has."""
        numbers = (self.move, self.aim, self.sight, self.initiative, self.fall, self.footing)
        return any((*numbers, self.modifiers, self.steps, self.changes))

    @property
    def useful(self) -> bool:
        """Whether it is more than treasure, which may be a burden as well."""
        return bool(self.abilities or self.spare_for) or replace(self, move=max(self.move, 0)).changes_numbers


class Promotion(Trait, frozen=True, kw_only=True):
    brief: Title = ""
    """A word or two, for a unit's card."""
    abilities: tuple[AbilityId, ...] = ()
    for_abilities: tuple[AbilityId, ...] = ()
    for_roles: tuple[Role, ...] = ()
    for_sides: tuple[Side, ...] = ()
    """It is offered to a unit that has any one from each of these lists that is not empty."""


class Branch(Struct, frozen=True, kw_only=True):
    """One way for a unit type to develop."""

    id: str
    title: Title
    hint: Prose = ""
    icon: Icon = "height"
    promotions: tuple[tuple[PromotionId, ...], ...]
    """In tiers. Each promotion that a unit takes from the branch opens one more."""

    @property
    def all_promotions(self) -> frozenset[str]:
        return frozenset(name for tier in self.promotions for name in tier)
