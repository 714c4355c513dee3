"""All the definitions that one ruleset plays with."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any

from msgspec import Struct

from game.content.abilities import Ability
from game.content.props import PropType
from game.content.random_events import RandomEvent
from game.content.traits import Branch, Item, Promotion, Status, Trait, UnitTrait
from game.content.units import Profile
from game.content.wayside import RoadEvent, Trader
from game.terms import Role, RulesName, Side

Tables = Mapping[str, Mapping[str, Any]]
"""What a pack says for one ruleset, as TOML gives it: by table, and then by id."""


def hand_over_id(item: str) -> str:
    """Name the ability that hands an item over. The colon keeps it apart from every id in a pack."""
    return f"hand_over:{item}"


class Picture(Struct, frozen=True):
    """An author's own figure."""

    png: bytes
    frames: Mapping[str, tuple[int, int, int, int, int, int]] | None = None
    """None for a single picture."""

    @property
    def look(self) -> str:
        """A name that no other picture has, in this pack or any other."""
        return "own-" + sha256(self.png + repr(self.frames).encode()).hexdigest()[:16]


class Layer(Struct, frozen=True):
    """One pack's part of a ruleset's content. A save holds these, to build the same content again."""

    tables: Tables
    pictures: Mapping[str, Picture] = {}
    """By the `figure` that names each."""


# Compared by identity, so that it can key caches cheaply.
@dataclass(frozen=True, eq=False)
class Content:
    rules: RulesName
    layers: tuple[Layer, ...]
    """What it was built from. A later one's ids replace an earlier one's."""
    units: Mapping[str, Mapping[Side, Profile]]
    """A type that is `like` a role differs by side."""
    defaults: Mapping[Side, Mapping[Role, tuple[str, ...]]]
    """The types that a map's units with no type of their own take, in turn."""
    abilities: Mapping[str, Ability]
    traits: Mapping[str, UnitTrait]
    statuses: Mapping[str, Status]
    items: Mapping[str, Item]
    promotions: Mapping[str, Promotion]
    branches: Mapping[str, Branch]
    props: Mapping[str, PropType]
    events: Mapping[str, RandomEvent]
    road_events: Mapping[str, RoadEvent]
    """Those of the table `events` that are an expedition's, and not a crawl's."""
    traders: Mapping[str, Trader]

    @cached_property
    def all_traits(self) -> Mapping[str, Trait]:
        return {**self.traits, **self.statuses, **self.items, **self.promotions}

    @cached_property
    def starting_items(self) -> Mapping[str, Item]:
        return {name: item for name, item in self.items.items() if item.starts}

    @cached_property
    def pictures(self) -> Mapping[str, Picture]:
        """The authors' own figures, by look."""
        return {picture.look: picture for layer in self.layers for picture in layer.pictures.values()}


@dataclass(frozen=True, eq=False)
class Pack:
    """An author's pack, laid over the built-in one."""

    title: str
    content: Mapping[RulesName, Content]
    """For each ruleset of which it says anything."""
    start: str = ""
    """The first map of its campaign, as its author wrote it. Empty if it has no campaign."""
    author: str = ""
    about: str = ""
