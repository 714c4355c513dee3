"""What the codex has pages about, and which of them name each other."""

from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from typing import NamedTuple

from game.content import effects as do
from game.content.abilities import Ability
from game.content.library import Content, hand_over_id
from game.content.props import PropType
from game.content.random_events import RandomEvent
from game.content.traits import Item, Promotion, Status, Trait, UnitTrait
from game.content.units import Profile
from game.terms import Side
from game.text import tr_noop

Definition = Profile | Ability | Trait | PropType | RandomEvent


class Kind(StrEnum):
    UNIT = auto()
    ABILITY = auto()
    STATUS = auto()
    TRAIT = auto()
    ITEM = auto()
    PROP = auto()
    PROMOTION = auto()
    EVENT = auto()


KIND_NAMES = {
    Kind.UNIT: tr_noop("Units"),
    Kind.ABILITY: tr_noop("Abilities"),
    Kind.STATUS: tr_noop("Statuses"),
    Kind.TRAIT: tr_noop("Traits"),
    Kind.ITEM: tr_noop("Items"),
    Kind.PROP: tr_noop("Props"),
    Kind.PROMOTION: tr_noop("Promotions"),
    Kind.EVENT: tr_noop("Events"),
}


class Topic(NamedTuple):
    kind: Kind
    id: str


def definitions(content: Content) -> dict[Topic, Definition]:
    """Return all that has a page. Handing an item over is told on the item's."""
    handing = set(map(hand_over_id, content.items))
    tables: Mapping[Kind, Mapping[str, Definition]] = {
        Kind.UNIT: {name: sides[usual_side(content, name)] for name, sides in content.units.items()},
        Kind.ABILITY: {name: each for name, each in content.abilities.items() if name not in handing},
        Kind.STATUS: content.statuses,
        Kind.TRAIT: content.traits,
        Kind.ITEM: content.items,
        Kind.PROP: content.props,
        Kind.PROMOTION: content.promotions,
        Kind.EVENT: content.events,
    }
    return {Topic(kind, name): each for kind, table in tables.items() for name, each in table.items()}


def page_about(content: Content, topic: Topic) -> Topic:
    """Return the topic whose page explains another: itself, unless it is the handing over of an item."""
    handed = (name for name in content.items if topic == (Kind.ABILITY, hand_over_id(name)))
    return next((Topic(Kind.ITEM, name) for name in handed), topic)


def usual_side(content: Content, unit_type: str) -> Side:
    return Side.PLAYER if content.units[unit_type][Side.PLAYER].downs else Side.ENEMY


def named_by(definition: Definition) -> list[Topic]:
    """Return what a definition has, uses or brings about."""
    return [topic for topic in dict.fromkeys(_names(definition)) if topic.id]


def _names(definition: Definition) -> Iterator[Topic]:
    for change in definition.changes if isinstance(definition, Trait) else ():
        yield from filter(None, map(_brought_about, change.effects))
    match definition:
        case Profile():
            yield from (Topic(Kind.ABILITY, name) for name in definition.abilities)
            yield from (Topic(Kind.TRAIT, name) for name in definition.traits)
        case Ability():
            yield from filter(None, map(_brought_about, definition.effects))
        case Status():
            yield Topic(Kind.ABILITY, definition.reacts_with)
        case Promotion() | UnitTrait():
            yield from (Topic(Kind.ABILITY, name) for name in definition.abilities)
        case Item():
            yield from (Topic(Kind.ABILITY, name) for name in definition.abilities)
            yield Topic(Kind.ITEM, definition.spare_for)
        case PropType():
            used = (definition.bursts, definition.entered, definition.stood_on, definition.opened)
            yield from (Topic(Kind.ABILITY, name) for name in used)
            yield Topic(Kind.PROP, definition.leaves)
            yield from (Topic(Kind.ITEM, name) for name in definition.loot)
        case RandomEvent():
            yield Topic(Kind.ABILITY, definition.ability)


def _brought_about(effect: do.UnitEffect | do.TileEffect) -> Topic | None:
    match effect:
        case do.GiveStatus():
            return Topic(Kind.STATUS, effect.status)
        case do.SpawnUnit():
            return Topic(Kind.UNIT, effect.unit)
        case do.PlaceProp():
            return Topic(Kind.PROP, effect.prop)
        case do.HandOver():
            return Topic(Kind.ITEM, effect.item)
    return None
