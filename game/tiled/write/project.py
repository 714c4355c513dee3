"""Makes a folder into a Tiled project that needs nothing outside itself but the game's command."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.assets import MAPS
from game.content.library import Pack
from game.content.packs import MANIFEST, content_of
from game.files import write_atomically
from game.terms import RulesName, Side
from game.text import tr
from game.tiled.property_types import CLASSES, MAP_CLASS, Field, choices, type_name
from game.tiled.write.xml_writer import add_properties, xml_bytes

PROJECT = "highground.tiled-project"
SESSION = "highground.tiled-session"
OBJECT_TYPES = "objecttypes.xml"
STARTER = "starter.tmx"
STARTER_CRAWL = "starter_crawl.tmx"
STARTER_PACK = ("content/slinger.toml", "second.tmx", "first.tmx")
TEMPLATES = MAPS / "templates"
COPIED = ("tilesets/**/*.png", "tilesets/*.tsx", "templates/*.tx", "automap/*.tmx", "rules.txt", OBJECT_TYPES)

Record = dict[str, Any]


class ProjectClashError(Exception):
    """The folder holds files of its own under the project's names."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(", ".join(names))
        self.names = names


def create_project(folder: Path, program: Sequence[str], replace: bool = False) -> None:
    """Write the project, or with a clash nothing at all. `program` is the command that starts the game."""
    starters = {name: _starter_map(TEMPLATES / name) for name in (STARTER_CRAWL, STARTER)}
    _write(folder, _project(folder, program, None) | {SESSION: session_file(STARTER)} | starters, replace)


def create_pack(
    folder: Path, program: Sequence[str], sample: Pack, title: str, replace: bool = False
) -> None:
    """Write a project that is also a copy of the sample pack, under another title."""
    files = _project(folder, program, sample) | {SESSION: session_file(sample.start)}
    files |= {name: _starter_map(TEMPLATES / "pack" / name) for name in STARTER_PACK}
    manifest = (TEMPLATES / "pack" / MANIFEST).read_text("utf-8")
    files[MANIFEST] = manifest.replace(f'"{sample.title}"', json.dumps(title, ensure_ascii=False), 1).encode()
    _write(folder, files, replace)


def renew_project(folder: Path, program: Sequence[str], pack: Pack) -> None:
    """Bring the project in a pack's folder up to date, with the pack's own types. The pack is left alone."""
    session = {} if (folder / SESSION).exists() else {SESSION: session_file(pack.start)}
    _write(folder, _project(folder, program, pack) | session, replace=True)


def _project(folder: Path, program: Sequence[str], pack: Pack | None) -> dict[str, bytes]:
    copied = (path for pattern in COPIED for path in sorted(MAPS.glob(pattern)))
    files = {path.relative_to(MAPS).as_posix(): path.read_bytes() for path in copied}
    return files | _unit_templates(pack) | {PROJECT: project_file(program, pack, _read(folder / PROJECT))}


def _write(folder: Path, files: Mapping[str, bytes], replace: bool) -> None:
    # The last file marks a finished project, so that a run which was cut short can be repeated.
    *_, last = files
    clashes = [name for name in reversed(list(files)) if _clashes(folder / name, files[name], name == last)]
    if clashes and not replace:
        raise ProjectClashError(clashes)
    for name, data in files.items():
        write_atomically(folder / name, data)


def _clashes(path: Path, data: bytes, even_if_same: bool) -> bool:
    return path.exists() and (even_if_same or not path.is_file() or path.read_bytes() != data)


def _starter_map(path: Path) -> bytes:
    up = "../" * len(path.parent.relative_to(MAPS).parts)
    return path.read_bytes().replace(f'source="{up}'.encode(), b'source="')


def _unit_templates(pack: Pack | None) -> dict[str, bytes]:
    """Return a template for each unit type: that of its role, with the type filled in."""
    templates = {}
    for rules in RulesName:
        for name, profiles in content_of(rules, pack).units.items():
            # Only the player's types are downed rather than killed.
            side = Side.PLAYER if profiles[Side.PLAYER].downs else Side.ENEMY
            root = ElementTree.parse(TEMPLATES / f"{side}_{profiles[side].role}.tx").getroot()
            tileset, unit = root
            tileset.set("source", f"../{tileset.get('source')}")
            add_properties(unit, {"unit_type": name}, pack)
            templates[f"templates/{rules}/{side}_{name}.tx"] = xml_bytes(root)
    return templates


def project_file(program: Sequence[str], pack: Pack | None = None, earlier: Record | None = None) -> bytes:
    """What an author has added to an `earlier` project is kept."""
    earlier = earlier or {}
    commands = [
        _command(tr("Play"), "F5", program, "play %mapfile --reload"),
        _command(tr("Check"), "F6", program, "check %mapfile"),
    ]
    lists = [_drop_down(name, values) for name, values in choices(pack).items()]
    types = _with_others([*lists, _map_class()], earlier.get("propertyTypes"))
    usual = {"automappingRulesFile": "rules.txt", "extensionsPath": "extensions", "folders": ["."]}
    ours = {
        "commands": _with_others(commands, earlier.get("commands")),
        "objectTypesFile": OBJECT_TYPES,
        "propertyTypes": [each | {"id": number} for each, number in zip(types, count(1))],
    }
    return _json(usual | earlier | ours)


def _read(project: Path) -> Record | None:
    with suppress(OSError, ValueError, RecursionError):
        if project.is_file() and isinstance(record := json.loads(project.read_bytes()), dict):
            return record
    return None


def _with_others(ours: list[Record], earlier: object) -> list[Record]:
    names = [each["name"] for each in ours]
    theirs = [each for each in earlier if isinstance(each, dict)] if isinstance(earlier, list) else []
    return [*ours, *(each for each in theirs if each.get("name") not in names)]


def _drop_down(name: str, values: Sequence[str]) -> Record:
    return {
        "name": type_name(name),
        "type": "enum",
        "storageType": "string",
        "values": values,
        "valuesAsFlags": False,
    }


def _map_class() -> Record:
    """From Tiled 1.9, a map may have a class. Objects' classes are in the file that 1.8 also reads."""

    def member(name: str, field: Field) -> Record:
        listed = {"propertyType": type_name(field.choices)} if field.choices else {}
        return {"name": name, "type": field.type, "value": field.default, **listed}

    members = [member(name, field) for name, field in CLASSES[MAP_CLASS].items()]
    return {"name": MAP_CLASS, "type": "class", "useAs": ["map"], "members": members}


def session_file(first_map: str) -> bytes:
    """Tiled 1.8 opens a project from the command line only if a session beside it names the project."""
    view = {"scale": 1, "selectedLayer": 0, "viewCenter": {"x": 512, "y": 240}}
    opened = {"activeFile": first_map, "openFiles": [first_map], "fileStates": {first_map: view}}
    return _json({"project": PROJECT, "expandedProjectPaths": ["."], **(opened if first_map else {})})


def _command(name: str, shortcut: str, program: Sequence[str], arguments: str) -> Record:
    return {
        "name": name,
        "command": program[0],
        "arguments": " ".join([*program[1:], arguments]),
        "workingDirectory": "%projectpath",
        "shortcut": shortcut,
        "saveBeforeExecute": True,
        "showOutput": True,
        "enabled": True,
    }


def _json(record: Record) -> bytes:
    return f"{json.dumps(record, indent=4, sort_keys=True)}\n".encode()
