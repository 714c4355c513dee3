"""Builds a ruleset's content from a pack's tables, over the content of the pack beneath."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from game.content import effects as do
from game.content.abilities import FIXED_RULES, Ability, Animation, Condition, Target
from game.content.fields import UnitId
from game.content.library import Content, Layer, Picture, Tables, hand_over_id
from game.content.load.clashes import TRAIT_TABLES, clashes
from game.content.load.errors import Place, quoted
from game.content.load.inheritance import Inheritance
from game.content.load.road_events import faults, for_battles, is_road_event
from game.content.load.values import Reader, only_keys, table_of
from game.content.props import PropType
from game.content.random_events import RandomEvent
from game.content.traits import Branch, Item, Promotion, Status, UnitTrait
from game.content.units import Profile, UnitType
from game.content.wayside import RoadEvent, Trader
from game.terms import Role, RulesName, Side
from game.text import note_title, tr, tr_noop

KINDS: Mapping[str, type] = {
    "units": UnitType,
    "abilities": Ability,
    "traits": UnitTrait,
    "statuses": Status,
    "items": Item,
    "promotions": Promotion,
    "branches": Branch,
    "props": PropType,
    "events": RandomEvent,
    "traders": Trader,
}
TABLES = (*KINDS, "defaults")
RESERVED = {"abilities": ("move",), **dict.fromkeys(TRAIT_TABLES, ("aim", "height", "cover", "initiative"))}
"""The rules use these as an action, and as the names of modifiers."""
UNIT_PROPERTIES = ("side", "role", "unit_type", "health", "move", "sight", "power", "target")
"""An item's id is a property of a map's units, and so cannot be one of these."""
FIXED_RULE_KEYS = {"title", "hint", "icon", "animation", "sound", "log", "power", "refusal"}
ID = re.compile(r"[\w][\w '-]{0,59}")
ICONS = {
    do.Damage: "blast",
    do.Heal: "heal",
    do.Revive: "revive",
    do.Push: "push",
    do.Pull: "pull",
    do.GiveStatus: "status",
    do.GiveAction: "rally",
    do.SpawnUnit: "summon",
    do.ChangeTerrain: "terrain",
}
Figured = TypeVar("Figured", UnitType, PropType)


class Origin:
    """What the tables do not say: which file each came from, and what art they may name."""

    def place_of(self, rules: RulesName, table: str, name: str) -> Place:
        return Place("", f"{rules}.{table}.{name[:60]}")

    def art(self, kind: str) -> list[str] | None:
        """Return the names of the icons or the sounds, or None to trust any."""
        return None

    def picture(self, figure: str, place: Place) -> Picture | None:
        """Return the author's own picture that a `figure` names, or None if it is a built-in look."""
        return None


def build(rules: RulesName, tables: Tables, beneath: Content | None, origin: Origin) -> Content:
    """Raises ContentError. The names of tables and ids must be in lower case."""

    def place_of(table: str, name: str) -> Place:
        return origin.place_of(rules, table, name)

    only_keys(tables, TABLES, Place("", rules))
    reader = Reader()
    own: dict[str, dict[str, Any]] = {
        table: {
            name: _definition(reader, rules, beneath, table, name, value, place_of(table, name))
            for name, value in tables.get(table, {}).items()
        }
        for table in KINDS
    }
    own["road_events"] = {name: each for name, each in own["events"].items() if isinstance(each, RoadEvent)}
    own["events"] = {name: each for name, each in own["events"].items() if name not in own["road_events"]}
    merged = {table: {**(getattr(beneath, table) if beneath else {}), **own[table]} for table in own}
    defaults = _defaults(reader, tables.get("defaults", {}), beneath, place_of)
    for place, names, word in reader.references:
        valid = merged[names] if names in merged else origin.art(names)
        if valid is not None and word not in valid:
            fault = tr("{value} is not among the {table}.", value=quoted(word), table=names)
            raise place.unknown(fault, word, valid)
    for place, fault in clashes(rules, own, merged, place_of):
        raise place.error(fault)
    for name, event in own["road_events"].items():
        for error in faults(event, merged["road_events"], place_of("events", name)):
            raise error

    types, pictures = _with_looks(own["units"], origin, lambda name: place_of("units", name))
    props, prop_pictures = _with_looks(own["props"], origin, lambda name: place_of("props", name))
    merged["props"] |= props
    merged["abilities"] |= {hand_over_id(name): _hand_over(item) for name, item in own["items"].items()}
    earlier = beneath.units if beneath else {}
    # A pack's new default is most often `like` the role that it takes over, so that means the old one.
    old_defaults = beneath.defaults if beneath else defaults
    merged["units"] = dict(
        Inheritance(types, earlier, old_defaults, lambda it: place_of("units", it)).profiles()
    )
    for side in map(Side, tables.get("defaults", {})):
        for role, name in ((role, name) for role, names in defaults[side].items() for name in names):
            if merged["units"][name][side].role is not role:
                raise (
                    place_of("defaults", side)
                    .at(role)
                    .error(tr("{value} has another role.", value=quoted(name)))
                )
    layers = (*(beneath.layers if beneath else ()), Layer(for_battles(tables), pictures | prop_pictures))
    _note_titles(each for sides in merged["units"].values() for each in sides.values())
    return Content(rules, layers, defaults=defaults, **merged)


def _note_titles(profiles: Iterable[Profile]) -> None:
    for each in profiles:
        note_title(each.role.capitalize(), each.role.capitalize())
        note_title(each.type.replace("_", " ").capitalize(), each.title)
        note_title(each.title, each.title)


def _hand_over(item: Item) -> Ability:
    return Ability(
        id=hand_over_id(item.id),
        title=tr_noop("Hand over"),
        target=Target.FRIEND,
        requires=(Condition.OTHER_JOINED,),
        ends_turn=False,
        effects=(do.HandOver(item.id),),
        icon=item.icon,
        animation=Animation.POINT,
        log="",
    )


def _with_looks(
    units: Mapping[str, Figured], origin: Origin, place_of: Callable[[str], Place]
) -> tuple[dict[str, Figured], dict[str, Picture]]:
    """Return the types with each `figure` and `portrait` turned into a look, and the pictures they name."""
    types, pictures = dict(units), {}
    for name, unit in units.items():
        for key in ("figure", "portrait"):
            if (named := getattr(unit, key, None)) is not None:
                if picture := origin.picture(named, place_of(name).at(key)):
                    pictures[named] = picture
                types[name] = replace(types[name], **{key: picture.look if picture else named.lower()})
    return types, pictures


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
    if name in RESERVED.get(table, ()) or (table == "items" and name in UNIT_PROPERTIES):
        raise place.error(tr("the rules keep this id for themselves. Choose another."))
    given = {"id": name} if table == "units" else {"id": name, "title": name.replace("_", " ").capitalize()}
    fixed = table == "abilities" and name in FIXED_RULES[rules]
    if fixed and beneath:
        given = asdict(beneath.abilities[name])
    kind = RoadEvent if table == "events" and is_road_event(value) else KINDS[table]
    made: Any = reader.definition(kind, value, place, **given)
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
            found = reader.value(tuple[UnitId, ...], types, place.at(role))
            if not found:
                raise place.at(role).error(tr("it must name at least one unit type."))
            defaults[Side(side)][Role(role)] = found
    return defaults
