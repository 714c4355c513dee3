"""Finds the faults that lie between two definitions."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from game.content.abilities import Ability, Roll, Target
from game.content.effects import ChangeTerrain, Damage, GiveStatus, Halt, Heal, PlaceProp
from game.content.load.errors import Place
from game.content.props import PropType
from game.terms import RulesName
from game.text import tr

TRAIT_TABLES = ("traits", "statuses", "items", "promotions")
ENDED_BY_DUNGEON = ("prone", "pinned")


def clashes(
    rules: RulesName,
    own: Mapping[str, Mapping[str, Any]],
    merged: Mapping[str, Mapping[str, Any]],
    place_of: Callable[[str, str], Place],
) -> Iterator[tuple[Place, str]]:
    """`own` are a pack's definitions by table, and `merged` those with all beneath them."""
    for table in TRAIT_TABLES:
        for name in own[table]:
            for other in TRAIT_TABLES:
                if other != table and name in merged[other]:
                    yield place_of(table, name), tr("this id is already among the {table}.", table=other)
    for name, status in own["statuses"].items():
        if status.reacts_with and merged["abilities"][status.reacts_with].target is not Target.ENEMY:
            fault = tr("it must be an ability whose target is an enemy.")
            yield place_of("statuses", name).at("reacts_with"), fault
    for name, prop in merged["props"].items():
        for key, fault in _prop_faults(prop, merged):
            # The fault may lie in an ability of the pack's that one of the game's own props uses.
            if name in own["props"]:
                yield place_of("props", name).at(key), fault
            else:
                yield place_of("abilities", getattr(prop, key)), fault
    yield from _effect_faults(rules, own, merged, place_of)


def _effect_faults(
    rules: RulesName,
    own: Mapping[str, Mapping[str, Any]],
    merged: Mapping[str, Mapping[str, Any]],
    place_of: Callable[[str, str], Place],
) -> Iterator[tuple[Place, str]]:
    for name, ability in own["abilities"].items():
        for number, effect in enumerate(ability.effects, 1):
            place = place_of("abilities", name).at(f"effects[{number}]")
            if effect == ChangeTerrain():
                yield place, tr("it changes nothing. Give it a rise, a way or a cover.")
            elif isinstance(effect, GiveStatus) and effect.rounds > 1:
                by_rule = rules is RulesName.DUNGEON and effect.status in ENDED_BY_DUNGEON
                if by_rule or merged["statuses"][effect.status].stance:
                    yield (
                        place.at("rounds"),
                        tr("this status always ends by its bearer's next turn. Remove the key."),
                    )


def _prop_faults(prop: PropType, merged: Mapping[str, Mapping[str, Any]]) -> Iterator[tuple[str, str]]:
    """These keep one prop from setting off another without end."""
    if prop.cover and not prop.health:
        yield "cover", tr("only a prop with health gives cover.")
    for key in ("bursts", "entered", "stood_on"):
        ability: Ability | None = merged["abilities"].get(getattr(prop, key))
        if ability is None:
            continue
        placed = (merged["props"][each.prop] for each in ability.effects if isinstance(each, PlaceProp))
        if ability.roll is not Roll.NONE or not ability.effects:
            yield key, tr("a prop's ability must be made of effects, with no roll.")
        elif key == "bursts" and any(each.bursts for each in placed):
            yield key, tr("a prop that bursts cannot place another that does.")
        elif key != "bursts" and (
            ability.area
            or not all(isinstance(each, Damage | Heal | GiveStatus | Halt) for each in ability.effects)
        ):
            yield key, tr("a trap's ability has no area, and only the effects damage, heal, status and halt.")
