"""Writes what makes maps/ a Tiled project: its drop-down lists, object types, templates and commands."""

from collections.abc import Mapping

from game.assets import MAPS
from game.files import write_atomically
from game.tiled.catalogue import CELL_SIZE, ROLES, SIDES, tile_id, unit_row
from game.tiled.property_types import UNSET, type_name
from game.tiled.write.project import OBJECT_TYPES, PROJECT, SESSION, project_file, session_file
from game.tiled.write.xml_writer import element, xml_bytes
from sprites.bake.tilesets.frames import frame_of

ZONE_COLOURS = {"landmark": "#f2b13c", "room": "#b48ef0", "goal": "#58d68d", "exit": "#4fc3f7"}
UNIT_COLOUR = "#f5f0e6"
ZONE_CELLS = 3


def bake_project() -> None:
    write_atomically(MAPS / PROJECT, project_file(["uv", "run", "highground"]))
    write_atomically(MAPS / SESSION, session_file("tor.tmx"))
    write_atomically(MAPS / OBJECT_TYPES, _object_types())
    for role in ROLES:
        for side in SIDES:
            write_atomically(MAPS / "templates" / f"{side}_{role}.tx", _unit_template(side, role))
    for kind in ZONE_COLOURS:
        write_atomically(MAPS / "templates" / f"{kind}.tx", _zone_template(kind))


def _object_types() -> bytes:
    # Tiled does not save a default, so these must be the loader's own.
    defaults: Mapping[str, Mapping[str, str]] = {
        "unit": {"side": "player", "role": "fighter"},
        "landmark": {"kind": UNSET},
    }
    root = element("objecttypes")
    for kind, colour in {"unit": UNIT_COLOUR, **ZONE_COLOURS}.items():
        node = element("objecttype", root, name=kind, color=colour)
        for name, value in defaults.get(kind, {}).items():
            element("property", node, name=name, type="string", propertytype=type_name(name), default=value)
    return xml_bytes(root)


def _unit_template(side: str, role: str) -> bytes:
    root, frame = element("template"), frame_of("units", 0)
    element("tileset", root, firstgid=1, source="../tilesets/units.tsx")
    gid = 1 + tile_id("units", unit_row(side, role), 0)
    element("object", root, type="unit", gid=gid, width=frame.width, height=frame.height)
    return xml_bytes(root)


def _zone_template(kind: str) -> bytes:
    root, side = element("template"), ZONE_CELLS * CELL_SIZE[1]
    element("object", root, name=kind, type=kind, width=side, height=side)
    return xml_bytes(root)
