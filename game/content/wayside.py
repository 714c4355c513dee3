"""The definitions of what an expedition meets between battles: road events, and traders."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.appearance import Appearance
from game.content.fields import Icon, ItemId, PromotionId, Prose, Title, TraitId, UnitId
from game.content.traits import Slot
from game.terms import Biome, Role

NAMED = {"placeholders": ("first", "second", "who")}
Passage = Annotated[str, Meta(max_length=600, extra=NAMED)]
Label = Annotated[str, Meta(max_length=80, extra=NAMED)]
Percent = Annotated[int, Meta(ge=1, le=100)]
Small = Annotated[int, Meta(ge=0, le=20)]
Stretches = tuple[Annotated[int, Meta(ge=1, le=9)], ...]
Look = Annotated[str, Meta(extra={"names": "figures"})]
Pieces = Annotated[tuple[Annotated[str, Meta(extra={"names": "pieces"})], ...], Meta(max_length=4)]


class Scene(StrEnum):
    """The land on which a meeting is pictured."""

    ROAD = auto()
    CLIFF = auto()
    KNOLL = auto()
    GORGE = auto()
    WATER = auto()
    CAMP = auto()
    """An event here is met at the fire after a battle, and never at a stop."""


class State(StrEnum):
    ANY = auto()
    WOUNDED = auto()
    SCARRED = auto()
    FALLEN = auto()
    JUNIOR = auto()
    SENIOR = auto()
    RETURNING = auto()
    """The one who had the main part in the event that this one comes `after`."""


class Who(Struct, frozen=True, kw_only=True):
    """A member in the given state who has any one thing from the lists, unless they are all empty."""

    roles: tuple[Role, ...] = ()
    types: tuple[UnitId, ...] = ()
    traits: tuple[TraitId, ...] = ()
    items: tuple[ItemId, ...] = ()
    promotions: tuple[PromotionId, ...] = ()
    state: State = State.ANY


class _Effect(Struct, frozen=True, tag_field="do"):
    pass


class _OnMembers(_Effect, frozen=True, kw_only=True):
    to: Literal["who", "first", "second", "both", "party"] | None = None
    """Left out, it is the choice's `who`, or else the party."""


class Supplies(_Effect, frozen=True, tag="supplies"):
    amount: Annotated[int, Meta(ge=-20, le=20)]


class Wound(_OnMembers, frozen=True, tag="wound"):
    percent: Percent


class Heal(_OnMembers, frozen=True, tag="heal"):
    percent: Percent


class Merit(_OnMembers, frozen=True, tag="merit"):
    amount: Small


class GiveTrait(_OnMembers, frozen=True, tag="trait"):
    trait: TraitId


class Cure(_OnMembers, frozen=True, tag="cure"):
    traits: tuple[TraitId, ...] = ()
    """It takes away one of these or, with none, one scar."""


class GiveItem(_Effect, frozen=True, tag="item"):
    items: tuple[ItemId, ...] = ()
    grade: Literal["common", "fine"] = "common"
    """With no `items`, it is any ware of this grade."""


class Recruit(_Effect, frozen=True, tag="recruit"):
    role: Role
    traits: tuple[TraitId, ...] = ()


class Scout(_Effect, frozen=True, tag="scout"):
    pass


class Enemies(_Effect, frozen=True, tag="enemies"):
    amount: Annotated[int, Meta(ge=-3, le=3)]


MemberEffect = Wound | Heal | Merit | GiveTrait | Cure
Effect = MemberEffect | Supplies | GiveItem | Recruit | Scout | Enemies


class Choice(Struct, frozen=True, kw_only=True):
    label: Label
    who: Who | None = None
    price: Small = 0
    spends: bool = False
    """Whether it uses up the item for which `who` was chosen."""
    chance: Percent = 100
    expert: Who | None = None
    """One who is chosen before any other, and has the `expert_chance`."""
    expert_chance: Percent = 100
    text: Passage
    effects: tuple[Effect, ...] = ()
    failed_text: Passage = ""
    failed_effects: tuple[Effect, ...] = ()
    story_text: Passage = ""
    failed_story_text: Passage = ""
    """A sentence for the ending, which must stand alone. With none, the choice is not told there."""

    @property
    def has_member(self) -> bool:
        return self.who is not None or self.expert is not None

    @property
    def always_open(self) -> bool:
        recruits = any(isinstance(effect, Recruit) for effect in self.effects)
        return not (self.has_member or self.price or recruits) and self.chance == 100


class RoadEvent(Struct, frozen=True, kw_only=True):
    id: str
    title: Title
    hint: Prose = ""
    """What is seen of it from the road."""
    text: Passage
    scene: Scene = Scene.ROAD
    pieces: Pieces = ()
    appearance: Appearance | None = None
    """Of the stranger who is met, if one is."""
    figure: Look = "villager"
    biomes: tuple[Biome, ...] = ()
    stretches: Stretches = ()
    after: tuple[str, ...] = ()
    """Each is `event.choice`. One of them must have been taken, and have gone well."""
    first: Who | None = None
    second: Who | None = None
    choices: Mapping[str, Choice]

    @property
    def cast(self) -> tuple[Who, ...]:
        return tuple(who for who in (self.first, self.second) if who is not None)


class Trader(Struct, frozen=True, kw_only=True):
    id: str
    title: Title
    hint: Prose = ""
    text: Prose = ""
    icon: Icon = "supplies"
    scene: Scene = Scene.ROAD
    pieces: Pieces = ()
    appearance: Appearance
    figure: Look = "villager"
    stock: Annotated[tuple[Slot, ...], Meta(max_length=8)]
    """The slot of each item that is for sale."""
    asks: Annotated[int, Meta(ge=50, le=200)] = 100
    pays: Annotated[int, Meta(ge=0, le=100)] = 50
    """Both are percentages of an item's price."""
