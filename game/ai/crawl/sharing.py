"""Who in the party had best carry each item."""

from collections.abc import Iterator

from game.ai.situation import Situation
from game.content.effects import HandOver
from game.content.traits import Item, Stat
from game.level.grid import squares_apart
from game.rules.abilities.items import carried, why_no_room
from game.rules.model.options import Option
from game.rules.model.units import Unit

DEFENCES = (Stat.BE_HIT, Stat.BE_HURT)


def _gifts(situation: Situation, giver: Unit) -> Iterator[tuple[Item, Unit]]:
    """Yield each item that a friend would make more of, with the nearest of those whom it suits best."""
    content = situation.rules.content
    for item in carried(situation.rules, giver):
        if item.starts or item.used_up:
            continue
        takers = (
            unit for unit in situation.own if not why_no_room(content, unit.name, unit.statuses, item.id)
        )
        taker = max(
            takers,
            key=lambda unit: (_suitability(situation, item, unit), -squares_apart(unit.tile, giver.tile)),
            default=giver,
        )
        if _suitability(situation, item, taker) > _suitability(situation, item, giver):
            yield item, taker


def partners(situation: Situation, unit: Unit) -> list[Unit]:
    """Return those whom a unit has something for, and those who have something for it."""
    pairs = [(giver, taker) for giver in situation.own for _, taker in _gifts(situation, giver)]
    return [taker if giver is unit else giver for giver, taker in pairs if unit in (giver, taker)]


def handing_over(situation: Situation, giver: Unit) -> Option | None:
    abilities = situation.rules.content.abilities
    offers = (
        option
        for item, taker in _gifts(situation, giver)
        if squares_apart(giver.tile, taker.tile) == 1
        for option in situation.actions(giver)
        if option.target == taker.name and HandOver(item.id) in abilities[option.action].effects
    )
    return next(offers, None)


def _suitability(situation: Situation, item: Item, unit: Unit) -> int:
    """Count the reasons for a unit to carry an item. None depends on who has it, so none is handed back."""
    kind, abilities = situation.kind(unit), situation.rules.content.abilities
    # Blades take most of the blows, and have the furthest to walk.
    for_a_blade = any(modifier.to in DEFENCES for modifier in item.modifiers) or any(
        abilities[name].hostile and abilities[name].furthest <= 1 for name in item.abilities
    )
    return (
        sum(kind.usual in modifier.abilities for modifier in item.modifiers if modifier.to not in DEFENCES)
        + (for_a_blade or item.move > 0) * (not kind.reach)
        + (item.move < 0) * unit.profile.move
    )
