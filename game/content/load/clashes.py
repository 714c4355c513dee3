"""Finds the faults that lie between two definitions."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from game.content.abilities import FIXED_RULES, Ability, Roll, Target
from game.content.effects import ChangeTerrain, Damage, GiveStatus, Halt, Heal, PlaceProp
from game.content.limits import MAX_ABILITIES
from game.content.load.errors import Place
from game.content.props import PropType
from game.content.traits import Change
from game.terms import RulesName
from game.text import tr

TRAIT_TABLES = ("traits", "statuses", "items", "promotions")
ENDED_BY_DUNGEON = ("prone", "pinned")
KEPT_BY_THE_RULES = ("downed", "report", "rallied", "asleep")

Definitions = Mapping[str, Mapping[str, Any]]
PlaceOf = Callable[[str, str], Place]
TrapEffect = Damage | Heal | GiveStatus | Halt | ChangeTerrain


def clashes(
    rules: RulesName, own: Definitions, merged: Definitions, place_of: PlaceOf
) -> Iterator[tuple[Place, str]]:
    """`own` are a pack's definitions by table, and `merged` those with all beneath them."""
    for table in TRAIT_TABLES:
        for name in own[table]:
            for other in TRAIT_TABLES:
                if other != table and name in merged[other]:
                    yield place_of(table, name), tr("this id is already among the {table}.", table=other)
    yield from _status_faults(own, merged, place_of)
    yield from _prop_clashes(own, merged, place_of)
    yield from _item_faults(rules, own, merged, place_of)
    yield from _trait_faults(rules, own, merged, place_of)
    yield from _event_faults(rules, own, merged, place_of)
    yield from _effect_faults(rules, own, merged, place_of)
    if sum(bool(each.given_to) for each in merged["abilities"].values()) > MAX_ABILITIES:
        name = [name for name, each in own["abilities"].items() if each.given_to][-1]
        fault = tr("more abilities have this key than the limit of {most}.", most=MAX_ABILITIES)
        yield place_of("abilities", name).at("given_to"), fault


def _status_faults(own: Definitions, merged: Definitions, place_of: PlaceOf) -> Iterator[tuple[Place, str]]:
    for name, status in own["statuses"].items():
        if status.reacts_with and merged["abilities"][status.reacts_with].target is not Target.ENEMY:
            fault = tr("it must be an ability whose target is an enemy.")
            yield place_of("statuses", name).at("reacts_with"), fault
        for key in ("stance", "reacts_with") if name in KEPT_BY_THE_RULES else ():
            if getattr(status, key):
                fault = tr("only the rules give this status, and end it.")
                yield place_of("statuses", name).at(key), fault


def _item_faults(
    rules: RulesName, own: Definitions, merged: Definitions, place_of: PlaceOf
) -> Iterator[tuple[Place, str]]:
    for name, item in own["items"].items():
        place = place_of("items", name)
        for number, ability in enumerate(item.abilities, 1):
            if ability in FIXED_RULES[rules]:
                yield place.at(f"abilities[{number}]"), tr("no item can give a fixed rule.")
        if item.used_up and not item.abilities:
            yield place.at("used_up"), tr('only an item with "abilities" is used up.')
        if item.spare_for and merged["items"][item.spare_for].spare_for:
            yield place.at("spare_for"), tr("it must name an item that is not a spare itself.")


def _trait_faults(
    rules: RulesName, own: Definitions, merged: Definitions, place_of: PlaceOf
) -> Iterator[tuple[Place, str]]:
    for table, name in ((each, name) for each in TRAIT_TABLES for name in own[each]):
        trait, place = own[table][name], place_of(table, name)
        if table in ("traits", "promotions") and set(trait.abilities) & set(FIXED_RULES[rules]):
            yield place.at("abilities"), tr("only a unit's type can give a fixed rule.")
        for number, change in enumerate(trait.changes, 1):
            key = f"changes[{number}]"
            if fault := _why_no_change(rules, change, merged):
                yield place.at(key), fault
            yield from _faults_of_effects(rules, change.effects, merged, place, f"{key}.effects")


def _why_no_change(rules: RulesName, change: Change, merged: Definitions) -> str | None:
    abilities = [merged["abilities"][name] for name in change.abilities]
    if set(change.abilities) & set(FIXED_RULES[rules]):
        return tr('a fixed rule cannot be changed. Use "modifiers".')
    if change.area and not any(each.area for each in abilities):
        return tr("only an ability that has an area can have it changed.")
    if change.charges and not any(each.charges for each in abilities):
        return tr("only an ability that has charges can have them changed.")
    return None


def _event_faults(
    rules: RulesName, own: Definitions, merged: Definitions, place_of: PlaceOf
) -> Iterator[tuple[Place, str]]:
    for name, event in merged["events"].items():
        if rules is not RulesName.DUNGEON:
            yield (
                place_of("events", name),
                tr('an event with no "choices" comes of the Power roll, which only Dungeon has.'),
            )
        elif not _is_certain(merged["abilities"][event.ability]):
            mine = name in own["events"]
            place = place_of("events", name).at("ability") if mine else place_of("abilities", event.ability)
            yield place, tr("an event's ability must be made of effects, with no roll.")


def _prop_clashes(own: Definitions, merged: Definitions, place_of: PlaceOf) -> Iterator[tuple[Place, str]]:
    """One of the game's own props may be made faulty by what a pack has replaced, which is then blamed."""
    for name, prop in merged["props"].items():
        for key, fault in _prop_faults(prop, merged):
            if name in own["props"]:
                yield place_of("props", name).at(key), fault
            elif key == "leaves":
                yield place_of("props", prop.leaves), fault
            elif (ability := getattr(prop, key)) in own["abilities"]:
                yield place_of("abilities", ability), fault
            else:
                placed = _bursting_props_placed(merged["abilities"][ability], merged)
                yield place_of("props", placed[0]).at("bursts"), fault


def _effect_faults(
    rules: RulesName, own: Definitions, merged: Definitions, place_of: PlaceOf
) -> Iterator[tuple[Place, str]]:
    for name, ability in own["abilities"].items():
        yield from _faults_of_effects(rules, ability.effects, merged, place_of("abilities", name), "effects")


def _faults_of_effects(
    rules: RulesName, effects: Iterable[object], merged: Definitions, owner: Place, key: str
) -> Iterator[tuple[Place, str]]:
    for number, effect in enumerate(effects, 1):
        place = owner.at(f"{key}[{number}]")
        if effect == ChangeTerrain():
            yield place, tr("it changes nothing. Give it a rise, a way or a cover.")
        elif isinstance(effect, GiveStatus) and effect.status in KEPT_BY_THE_RULES:
            yield place.at("status"), tr("only the rules give this status, and end it.")
        elif isinstance(effect, GiveStatus) and effect.rounds > 1:
            by_rule = rules is RulesName.DUNGEON and effect.status in ENDED_BY_DUNGEON
            if by_rule or merged["statuses"][effect.status].stance:
                yield (
                    place.at("rounds"),
                    tr("this status always ends by its bearer's next turn. Remove the key."),
                )


def _prop_faults(prop: PropType, merged: Definitions) -> Iterator[tuple[str, str]]:
    if prop.cover and not prop.health:
        yield "cover", tr("only a prop with health gives cover.")
    if prop.once and not (prop.entered or prop.stood_on):
        yield "once", tr('only a prop with "entered" or "stood_on" is used up.')
    yield from _opening_faults(prop, merged)
    if prop.bursts and prop.health is None and prop.rounds is None:
        yield "bursts", tr("it would never burst. Give it health or rounds.")
    for key in ("bursts", "entered", "stood_on"):
        ability: Ability | None = merged["abilities"].get(getattr(prop, key))
        if ability and (fault := _why_unfit(prop, ability, key == "bursts", merged)):
            yield key, fault


def _opening_faults(prop: PropType, merged: Definitions) -> Iterator[tuple[str, str]]:
    for key in ("leaves", "gold", "loot", "opened"):
        if getattr(prop, key) and not prop.opens:
            yield key, tr('only a prop that opens has this. Add "opens = true".')
    for key in ("health", "rolls", "entered", "stood_on"):
        if getattr(prop, key) and prop.opens:
            yield key, tr("a prop that opens is never broken, pushed or stood on. Remove the key.")
    if prop.leaves and merged["props"][prop.leaves].solid:
        yield "leaves", tr("what a prop leaves must lie flat: it neither has health nor opens.")
    if prop.opened and not _is_certain(merged["abilities"][prop.opened]):
        yield "opened", tr("a prop's ability must be made of effects, with no roll.")


def _is_certain(ability: Ability) -> bool:
    return ability.roll is Roll.NONE and bool(ability.effects)


def _why_unfit(prop: PropType, ability: Ability, bursts: bool, merged: Definitions) -> str | None:
    """These keep one prop from setting off another without end."""
    if not _is_certain(ability):
        return tr("a prop's ability must be made of effects, with no roll.")
    if bursts:
        endless = _bursting_props_placed(ability, merged)
        return tr("a prop that bursts cannot place another that does.") if endless else None
    if prop.health:
        return tr("nobody can stand on a prop with health.")
    if ability.area or not all(isinstance(each, TrapEffect) for each in ability.effects):
        return tr(
            "a trap's ability has no area, and only the effects damage, heal, status, halt and terrain."
        )
    if any(isinstance(each, ChangeTerrain) and each.cover for each in ability.effects):
        return tr("a trap cannot change cover.")
    return None


def _bursting_props_placed(ability: Ability, merged: Definitions) -> list[str]:
    placed = (each.prop for each in ability.effects if isinstance(each, PlaceProp))
    return [name for name in placed if merged["props"][name].bursts]
