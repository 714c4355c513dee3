"""Builds a ruleset's content from a pack's tables, over the content of the pack beneath."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.content.abilities import FIXED_RULES, Ability, Animation, Target
from game.content.effects import ChangeTerrain, Damage, GiveAction, GiveStatus, Heal, Pull, Push, SpawnUnit
from game.content.fields import UnitId
from game.content.library import Content, Layer, Picture, Tables
from game.content.load.errors import Place, quoted
from game.content.load.inheritance import Inheritance
from game.content.load.values import Reader, only_keys, table_of
from game.content.traits import Item, Promotion, Status, Trait
from game.content.units import UnitType
from game.terms import Role, RulesName, Side
from game.text import tr

KINDS: Mapping[str, type] = {
    "units": UnitType,
    "abilities": Ability,
    "traits": Trait,
    "statuses": Status,
    "items": Item,
    "promotions": Promotion,
}
TABLES = (*KINDS, "defaults")
TRAIT_TABLES = ("traits", "statuses", "items", "promotions")
RESERVED = {"abilities": ("move",), **dict.fromkeys(TRAIT_TABLES, ("aim", "height", "cover", "initiative"))}
"""The rules use these as an action, and as the names of modifiers."""
FIXED_RULE_KEYS = {"title", "hint", "icon", "animation", "sound", "log", "power", "refusal"}
ID = re.compile(r"[\w][\w '-]{0,59}")
ICONS = {
    Damage: "blast",
    Heal: "heal",
    Push: "push",
    Pull: "pull",
    GiveStatus: "status",
    GiveAction: "rally",
    SpawnUnit: "summon",
    ChangeTerrain: "terrain",
}


class _Defaults(Struct):
    types: tuple[UnitId, ...]


class Origin:
    """What the tables do not say: which file each came from, and what art they may name."""

    def file_of(self, table: str, name: str) -> str:
        return ""

    def art(self, kind: str) -> list[str] | None:
        """Return the names of the icons or the sounds, or None to trust any."""
        return None

    def picture(self, figure: str, place: Place) -> Picture | None:
        """Return the author's own picture that a `figure` names, or None if it is a built-in look."""
        return None


def build(rules: RulesName, tables: Tables, beneath: Content | None, origin: Origin) -> Content:
    """Raises ContentError. The names of tables and ids must be in lower case."""

    def place_of(table: str, name: str) -> Place:
        return Place(origin.file_of(table, name), f"{rules}.{table}.{name[:60]}")

    only_keys(tables, TABLES, Place("", rules))
    reader = Reader()
    own: dict[str, dict[str, Any]] = {
        table: {
            name: _definition(reader, rules, beneath, table, name, value, place_of(table, name))
            for name, value in tables.get(table, {}).items()
        }
        for table in KINDS
    }
    merged = {table: {**(getattr(beneath, table) if beneath else {}), **own[table]} for table in KINDS}
    defaults = _defaults(reader, tables.get("defaults", {}), beneath, place_of)
    for place, names, word in reader.references:
        valid = merged[names] if names in merged else origin.art(names)
        if valid is not None and word not in valid:
            fault = tr("{value} is not among the {table}.", value=quoted(word), table=names)
            raise place.unknown(fault, word, valid)
    for place, fault in _clashes(own, merged, place_of):
        raise place.error(fault)

    pictures, types = {}, {}
    for name, unit in own["units"].items():
        picture = unit.figure and origin.picture(unit.figure, place_of("units", name).at("figure"))
        if picture:
            pictures[unit.figure] = picture
        types[name] = replace(unit, figure=picture.look if picture else unit.figure and unit.figure.lower())
    earlier = beneath.units if beneath else {}
    merged["units"] = dict(Inheritance(types, earlier, defaults, lambda it: place_of("units", it)).profiles())
    layers = (*(beneath.layers if beneath else ()), Layer(tables, pictures))
    return Content(rules, layers, defaults=defaults, **merged)


def _definition(
    reader: Reader,
    rules: RulesName,
    beneath: Content | None,
    table: str,
    name: str,
    value: object,
    place: Place,
) -> Any:
    if not ID.fullmatch(name):
        raise place.error(tr("an id is up to 60 letters, digits and underscores."))
    if name in RESERVED.get(table, ()):
        raise place.error(tr("the rules keep this id for themselves. Choose another."))
    given = {"id": name} if table == "units" else {"id": name, "title": name.replace("_", " ").capitalize()}
    fixed = table == "abilities" and name in FIXED_RULES[rules]
    if fixed and beneath:
        given = asdict(beneath.abilities[name])
    made: Any = reader.definition(KINDS[table], value, place, **given)
    if table != "abilities":
        return made
    if fixed:
        for key in table_of(value, place):
            if key not in FIXED_RULE_KEYS and not key.endswith("_text"):
                fault = tr("this ability is a fixed rule: only its text and art can change. Use a new id.")
                raise place.at(key).error(fault)
    elif not made.effects:
        raise place.at("effects").error(tr("an ability needs at least one effect."))
    return _with_default_art(made)


def _with_default_art(ability: Ability) -> Ability:
    animation = Animation.CAST
    if ability.hostile and ability.target is not Target.SELF:
        animation = Animation.STRIKE if ability.reach(1) <= 1 else Animation.THROW
    icon = ICONS.get(type(ability.effects[0]), "ability") if ability.effects else "ability"
    return replace(ability, icon=ability.icon or icon, animation=ability.animation or animation)


def _defaults(
    reader: Reader, tables: Mapping[str, Any], beneath: Content | None, place_of: Callable[[str, str], Place]
) -> dict[Side, dict[Role, tuple[str, ...]]]:
    defaults = {side: dict(beneath.defaults[side]) if beneath else {} for side in Side}
    for side, roles in tables.items():
        place = place_of("defaults", side)
        only_keys([side], Side, place)
        only_keys(roles := table_of(roles, place), Role, place)
        for role, types in roles.items():
            found = reader.definition(_Defaults, {"types": types}, place.at(role)).types
            if not found:
                raise place.at(role).error(tr("it must name at least one unit type."))
            defaults[Side(side)][Role(role)] = found
    return defaults


def _clashes(
    own: Mapping[str, Mapping[str, Any]],
    merged: Mapping[str, Mapping[str, Any]],
    place_of: Callable[[str, str], Place],
) -> Iterator[tuple[Place, str]]:
    """Yield the faults that lie between two definitions."""
    for table in TRAIT_TABLES:
        for name in own[table]:
            for other in TRAIT_TABLES:
                if other != table and name in merged[other]:
                    yield place_of(table, name), tr("this id is already among the {table}.", table=other)
    for name, status in own["statuses"].items():
        if status.reacts_with and merged["abilities"][status.reacts_with].target is not Target.ENEMY:
            fault = tr("it must be an ability whose target is an enemy.")
            yield place_of("statuses", name).at("reacts_with"), fault
