"""Writes what makes maps/ a Tiled project: its drop-down lists, object types, templates and commands."""

from game.assets import MAPS
from game.files import write_atomically
from game.terms import When
from game.tiled.catalogue import CELL_SIZE, PROPS, ROLES, SIDES, tile_id, unit_row
from game.tiled.property_types import CLASSES, Field, type_name
from game.tiled.write.project import OBJECT_TYPES, PROJECT, SESSION, project_file, session_file
from game.tiled.write.xml_writer import add_properties, element, xml_bytes
from sprites.bake.tilesets.frames import frame_of

ZONE_COLOURS = {
    "landmark": "#f2b13c",
    "room": "#b48ef0",
    "goal": "#58d68d",
    "exit": "#4fc3f7",
    "deploy": "#5c8dff",
}
COLOURS = {"unit": "#f5f0e6", **ZONE_COLOURS, "prop": "#ecd077", "trigger": "#f06292", "patrol": "#ff8a50"}
ZONE_CELLS = 3
FIRST_WAVE = 3


def bake_project() -> None:
    write_atomically(MAPS / PROJECT, project_file(["uv", "run", "highground"]))
    write_atomically(MAPS / SESSION, session_file("tor.tmx"))
    write_atomically(MAPS / OBJECT_TYPES, _object_types())
    for role in ROLES:
        for side in SIDES:
            _write_template(f"{side}_{role}", _tile_template("unit", "units", unit_row(side, role)))
    for prop in PROPS:
        _write_template(f"prop_{prop}", _tile_template("prop", "props", prop))
    for when in When:
        _write_template(f"trigger_{when}", _trigger_template(when))
    _write_template("patrol", _patrol_template())
    for kind in ZONE_COLOURS:
        _write_template(kind, _zone_template(kind))


def _write_template(name: str, data: bytes) -> None:
    write_atomically(MAPS / "templates" / f"{name}.tx", data)


def _object_types() -> bytes:
    root = element("objecttypes")
    for kind, colour in COLOURS.items():
        node = element("objecttype", root, name=kind, color=colour)
        for name, field in CLASSES.get(kind, {}).items():
            element("property", node, name=name, **_typed(field), default=str(field.default).lower())
    return xml_bytes(root)


def _typed(field: Field) -> dict[str, str]:
    return {"type": field.type} | ({"propertytype": type_name(field.choices)} if field.choices else {})


def _tile_template(kind: str, tileset: str, row: str) -> bytes:
    root, frame = element("template"), frame_of(tileset, 0)
    element("tileset", root, firstgid=1, source=f"../tilesets/{tileset}.tsx")
    gid = 1 + tile_id(tileset, row, 0)
    element("object", root, type=kind, gid=gid, width=frame.width, height=frame.height)
    return xml_bytes(root)


def _trigger_template(when: str) -> bytes:
    root, side = element("template"), ZONE_CELLS * CELL_SIZE[1]
    size = {"width": side, "height": side} if when == "enter" else {}
    node = element("object", root, name=when, type="trigger", **size)
    add_properties(node, {"when": when, "round": FIRST_WAVE} if when == "round" else {"when": when})
    if not size:
        element("point", node)
    return xml_bytes(root)


def _patrol_template() -> bytes:
    root, side = element("template"), ZONE_CELLS * CELL_SIZE[1]
    node = element("object", root, name="patrol", type="patrol")
    element("polyline", node, points=f"0,0 {side},0 {side},{side}")
    return xml_bytes(root)


def _zone_template(kind: str) -> bytes:
    root, side = element("template"), ZONE_CELLS * CELL_SIZE[1]
    element("object", root, name=kind, type=kind, width=side, height=side)
    return xml_bytes(root)
