"""Puts a map's units and props on the board, or with the layer that brings them on."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from itertools import count
from typing import Generic, TypeVar

from game.content.faces import appearance_from_name
from game.level.board import HOLE, Board
from game.level.grid import Tile
from game.level.objects import PropSpawn, Spawn, Trigger
from game.terms import Role, Side
from game.text import tr, tr_noop
from game.tiled.errors import MapError, error_context, tiled_coordinates
from game.tiled.limits import MAX_PROPS
from game.tiled.read.behaviours import Behaviours
from game.tiled.read.content_types import (
    id_meant,
    item_properties,
    items,
    prop_type_fault,
    prop_types,
    unit_type,
    unit_type_fault,
)
from game.tiled.read.layering import Layering
from game.tiled.read.leniency import Leniency
from game.tiled.read.objects import object_tile
from game.tiled.read.parse.document import Document, MapObject, parse_objects
from game.tiled.read.parse.values import Properties, bool_property, enum_property, fold, int_property
from game.tiled.read.parse.vocabulary import OVERRIDES
from game.tiled.read.triggers import MapTrigger, Names, linked_triggers

Thing = TypeVar("Thing", Spawn, PropSpawn)

MISPLACED = {
    "unit": {
        "off": tr_noop("the unit is off the board. Move it to free ground"),
        "hole": tr_noop("the unit is over a hole. Move it to free ground"),
        "piece": tr_noop("the unit is on a cover piece. Move it to free ground"),
        "blocked": tr_noop("the unit is on a blocked tile. Move it to free ground"),
        "taken": tr_noop("the unit is on the same cell as {other}. Move it to free ground"),
    },
    "prop": {
        "off": tr_noop("the prop is off the board. Move it to free ground"),
        "hole": tr_noop("the prop is over a hole. Move it to free ground"),
        "piece": tr_noop("the prop is on a cover piece. Move it to free ground"),
        "blocked": tr_noop("the prop is on a blocked tile. Move it to free ground"),
        "taken": tr_noop("the prop is on the same cell as {other}. Move it to free ground"),
    },
}


@dataclass
class _Placed(Generic[Thing]):
    thing: Thing
    object: MapObject
    layer: int | None
    is_late: bool

    @property
    def id(self) -> str:
        return self.object.source.node.get("id", "")


def _admit(map_object: MapObject, tile: Tile, ground: Board, is_late: bool, filled: dict[Tile, str]) -> None:
    """`filled` has the cells of those that come on to the board with it."""
    # Ground that triggers change may be there by the time that it arrives.
    is_fixed = not (is_late and tile in ground.stacks)
    faults = {
        "off": not ground.contains(tile),
        "hole": is_fixed and ground.height(tile) == HOLE,
        "piece": is_fixed and tile in ground.covers,
        "blocked": is_fixed and tile in ground.blocked,
        "taken": tile in filled,
    }
    if fault := next(filter(faults.get, faults), None):
        raise MapError(tr(MISPLACED[map_object.source.kind][fault], other=filled.get(tile, "")))
    filled[tile] = map_object.source.label


def read_props(document: Document, ground: Board, leniency: Leniency) -> list[MapObject]:
    """Return the objects that are props of a type that the game, or the map's pack, defines."""
    known, found = prop_types(ground.pack), []
    for source, properties in document.objects_with("prop", "prop_type"):
        if id_meant(properties["prop_type"], known):
            found.append(source)
        elif not leniency.is_full:
            with error_context(source.label):
                leniency.reject("unknown-prop-type", source.label, prop_type_fault(properties, known))
    if len(found) > MAX_PROPS:
        raise MapError(tr("it has more than {most} props. Remove some", most=MAX_PROPS))
    return parse_objects(found)


def populate(
    document: Document,
    props: Sequence[MapObject],
    triggers: Sequence[MapTrigger],
    layering: Layering,
    ground: Board,
    leniency: Leniency,
) -> Board:
    """`ground` is the board as it starts, and has the layers and the triggers, but nothing on them."""
    absent, is_solid = ground.absent(ground.off_at_start), prop_types(ground.pack)
    filled: defaultdict[int | None, dict[Tile, str]] = defaultdict(dict)
    behaviours = Behaviours(document, ground)
    units: list[_Placed[Spawn]] = []
    others: list[_Placed[PropSpawn]] = []
    for map_object in (*(each for each in document.objects if each.source.kind == "unit"), *props):
        layer, tile = layering.number_of[map_object.source.layer.node], object_tile(map_object, document)
        is_late, solid = layer in absent, True
        with _located(map_object, tile, document) as label:
            if map_object.source.kind == "unit":
                spawn = _spawn(map_object, label, tile, ground, leniency, behaviours)
                units.append(_Placed(spawn, map_object, layer, is_late))
            else:
                prop = _prop(map_object, tile, is_solid)
                others.append(_Placed(prop, map_object, layer, is_late))
                solid = is_solid[prop.type]
            _admit(map_object, tile, ground, is_late, filled[layer if is_late else None] if solid else {})
    # A unit that starts keeps its name.
    units.sort(key=lambda each: each.is_late)
    for each, spawn in zip(units, _with_unique_names([each.thing for each in units]), strict=True):
        each.thing = spawn
    linked = _linked(triggers, document, ground, units, others)
    layers = [
        replace(
            layer,
            spawns=tuple(each.thing for each in units if each.layer == number),
            props=tuple(each.thing for each in others if each.layer == number),
        )
        for number, layer in enumerate(ground.layers)
    ]
    return replace(
        ground,
        spawns=tuple(each.thing for each in units if not each.is_late),
        props=tuple(each.thing for each in others if not each.is_late),
        triggers=linked,
        layers=tuple(layers),
    )


def _linked(
    triggers: Sequence[MapTrigger],
    document: Document,
    ground: Board,
    units: Sequence[_Placed[Spawn]],
    props: Sequence[_Placed[PropSpawn]],
) -> tuple[Trigger, ...]:
    """Return the triggers with all that they name, and give a key to each prop that needs one."""
    # A unit answers to the name that it was given, and to the one that it has once repeats are numbered.
    named: list[tuple[str, str, str | int]] = [
        (name, each.id, each.thing.name) for each in units for name in (each.thing.name, each.object.name)
    ]
    named += [(each.object.name, each.id, key) for key, each in enumerate(props, start=1)]
    speakers = {fold(each.thing.name): each.thing.name for each in reversed(units)}
    linked = linked_triggers(triggers, ground.triggers, document, Names("unit", named), speakers)
    watched = {subject for trigger in linked for subject in trigger.subjects}
    can_leave = ground.absent({number for trigger in linked for number in trigger.hide})
    for key, each in enumerate(props, start=1):
        if key in watched or each.layer in can_leave:
            each.thing = replace(each.thing, key=key)
    return linked


@contextmanager
def _located(map_object: MapObject, tile: Tile, document: Document) -> Iterator[str]:
    cell = tiled_coordinates(tile, document.origin)
    label = tr("{label}, cell {cell}", label=map_object.source.label, cell=cell)
    with error_context(label, cell):
        yield label


def _spawn(
    map_object: MapObject, label: str, tile: Tile, ground: Board, leniency: Leniency, behaviours: Behaviours
) -> Spawn:
    properties = map_object.properties
    numbers = {name: int_property(properties, name, allowed) for name, allowed in OVERRIDES.items()}
    side = enum_property(properties, "side", Side) or Side.PLAYER
    role = enum_property(properties, "role", Role) or Role.FIGHTER
    profile = unit_type(properties, side, ground)
    if ground.pack and (fault := unit_type_fault(properties, ground)):
        raise MapError(fault)
    target = behaviour = None
    with leniency.tolerating(label, tile):
        behaviour = behaviours.read(properties, side, tile)
    with leniency.tolerating(label, tile):
        target = bool_property(properties, "target")
    is_cast = ground.pack and side is Side.PLAYER and map_object.name
    return Spawn(
        name=map_object.name,
        side=side,
        role=profile.role if profile else role,
        tile=tile,
        overrides={name: number for name, number in numbers.items() if number is not None},
        items=_carried(properties, label, tile, ground, leniency),
        type=profile.type if profile else None,
        target=bool(target),
        behaviour=behaviour,
        appearance=appearance_from_name(map_object.name) if is_cast else None,
    )


def _carried(
    properties: Properties, label: str, tile: Tile, ground: Board, leniency: Leniency
) -> dict[str, bool]:
    carried: dict[str, bool] = {}
    for name, item in item_properties(properties, items(ground.pack)).items():
        # The party's own items are as old as the format, so no map has another use for their names.
        with nullcontext() if item.starts else leniency.tolerating(label, tile):
            has = bool_property(properties, name)
            if has is not None and carried.setdefault(item.id, has) is not has:
                raise MapError(tr("{name} is set both true and false. Remove one", name=item.id))
    return carried


def _prop(map_object: MapObject, tile: Tile, known: Collection[str]) -> PropSpawn:
    properties = map_object.properties
    kind = id_meant(properties["prop_type"], known)
    assert kind is not None
    return PropSpawn(kind, tile, bool(bool_property(properties, "target")))


def _with_unique_names(spawns: Sequence[Spawn]) -> Iterator[Spawn]:
    """Number the repeats. A made-up name never takes one that the author gave to a later unit."""
    given = {spawn.name for spawn in spawns}
    taken: set[str] = set()
    for spawn in spawns:
        name = spawn.name
        if not name or name in taken:
            stem = name or (spawn.type or spawn.role).replace("_", " ").capitalize()
            names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
            name = next(free for free in names if free not in given and free not in taken)
        taken.add(name)
        yield replace(spawn, name=name, nameless=not spawn.name)
