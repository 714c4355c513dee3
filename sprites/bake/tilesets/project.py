"""Writes what makes maps/ a Tiled project: its drop-down lists, object types, templates and commands."""

from collections.abc import Mapping

from game.assets import MAPS
from game.files import write_atomically
from game.tiled.catalogue import CELL_SIZE, PROPS, ROLES, SIDES, Value, tile_id, unit_row
from game.tiled.property_types import UNSET, choices, type_name
from game.tiled.write.project import OBJECT_TYPES, PROJECT, SESSION, project_file, session_file
from game.tiled.write.xml_writer import add_properties, element, xml_bytes
from sprites.bake.tilesets.frames import frame_of

ZONE_COLOURS = {"landmark": "#f2b13c", "room": "#b48ef0", "goal": "#58d68d", "exit": "#4fc3f7"}
COLOURS = {"unit": "#f5f0e6", **ZONE_COLOURS, "prop": "#ecd077", "trigger": "#f06292"}
ZONE_CELLS = 3


def bake_project() -> None:
    write_atomically(MAPS / PROJECT, project_file(["uv", "run", "highground"]))
    write_atomically(MAPS / SESSION, session_file("tor.tmx"))
    write_atomically(MAPS / OBJECT_TYPES, _object_types())
    for role in ROLES:
        for side in SIDES:
            _write_template(f"{side}_{role}", _tile_template("unit", "units", unit_row(side, role)))
    for prop in PROPS:
        _write_template(f"prop_{prop}", _tile_template("prop", "props", prop))
    _write_template("trigger", _trigger_template())
    for kind in ZONE_COLOURS:
        _write_template(kind, _zone_template(kind))


def _write_template(name: str, data: bytes) -> None:
    write_atomically(MAPS / "templates" / f"{name}.tx", data)


def _object_types() -> bytes:
    # Tiled does not save a default, so these must be the loader's own.
    defaults: Mapping[str, Mapping[str, Value]] = {
        "unit": {"side": "player", "role": "fighter", "unit_type": UNSET, "target": False},
        "prop": {"prop_type": UNSET, "target": False},
        "trigger": {"when": UNSET, "round": 0, "show": ""},
        "landmark": {"kind": UNSET},
    }
    root = element("objecttypes")
    for kind, colour in COLOURS.items():
        node = element("objecttype", root, name=kind, color=colour)
        for name, value in defaults.get(kind, {}).items():
            listed = {"propertytype": type_name(name)} if name in choices() else {}
            stored = {str: "string", int: "int", bool: "bool"}[type(value)]
            element("property", node, name=name, type=stored, **listed, default=str(value).lower())
    return xml_bytes(root)


def _tile_template(kind: str, tileset: str, row: str) -> bytes:
    root, frame = element("template"), frame_of(tileset, 0)
    element("tileset", root, firstgid=1, source=f"../tilesets/{tileset}.tsx")
    gid = 1 + tile_id(tileset, row, 0)
    element("object", root, type=kind, gid=gid, width=frame.width, height=frame.height)
    return xml_bytes(root)


def _trigger_template() -> bytes:
    root = element("template")
    node = element("object", root, name="trigger", type="trigger")
    add_properties(node, {"when": "round", "round": 3, "show": ""})
    element("point", node)
    return xml_bytes(root)


def _zone_template(kind: str) -> bytes:
    root, side = element("template"), ZONE_CELLS * CELL_SIZE[1]
    element("object", root, name=kind, type=kind, width=side, height=side)
    return xml_bytes(root)
