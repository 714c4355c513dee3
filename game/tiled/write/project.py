"""Makes a folder into a Tiled project that needs nothing outside itself but the game's command."""

import json
from collections.abc import Sequence
from pathlib import Path

from game.assets import MAPS
from game.files import write_atomically
from game.text import tr
from game.tiled.property_types import choices, type_name

PROJECT = "highground.tiled-project"
SESSION = "highground.tiled-session"
OBJECT_TYPES = "objecttypes.xml"
STARTER = "starter.tmx"
STARTER_CRAWL = "starter_crawl.tmx"
COPIED = ("tilesets/**/*.png", "tilesets/*.tsx", "templates/*.tx", "automap/*.tmx", "rules.txt", OBJECT_TYPES)


class ProjectClashError(Exception):
    """The folder holds files of its own under the project's names."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(", ".join(names))
        self.names = names


def create_project(folder: Path, program: Sequence[str], replace: bool = False) -> None:
    """Write the project, or with a clash nothing at all. `program` is the command that starts the game."""
    copied = (path for pattern in COPIED for path in sorted(MAPS.glob(pattern)))
    files = {path.relative_to(MAPS).as_posix(): path.read_bytes() for path in copied}
    # The first map goes last, so that a run which was cut short can be repeated.
    files |= {PROJECT: project_file(program), SESSION: session_file(STARTER)}
    files |= {name: _starter_map(name) for name in (STARTER_CRAWL, STARTER)}
    clashes = [name for name in reversed(files) if _clashes(folder / name, files[name])]
    if clashes and not replace:
        raise ProjectClashError(clashes)
    for name, data in files.items():
        write_atomically(folder / name, data)


def _starter_map(name: str) -> bytes:
    return (MAPS / "templates" / name).read_bytes().replace(b'source="../', b'source="')


def _clashes(path: Path, data: bytes) -> bool:
    return path.exists() and (path.name == STARTER or not path.is_file() or path.read_bytes() != data)


def project_file(program: Sequence[str]) -> bytes:
    lists = [
        {
            "id": number,
            "name": type_name(name),
            "type": "enum",
            "storageType": "string",
            "values": values,
            "valuesAsFlags": False,
        }
        for number, (name, values) in enumerate(choices().items(), start=1)
    ]
    return _json(
        {
            "automappingRulesFile": "rules.txt",
            "commands": [
                _command(tr("Play"), "F5", program, "play %mapfile --reload"),
                _command(tr("Check"), "F6", program, "check %mapfile"),
            ],
            "extensionsPath": "extensions",
            "folders": ["."],
            "objectTypesFile": OBJECT_TYPES,
            "propertyTypes": lists,
        }
    )


def session_file(first_map: str) -> bytes:
    """Tiled 1.8 opens a project from the command line only if a session beside it names the project."""
    view = {"scale": 1, "selectedLayer": 0, "viewCenter": {"x": 512, "y": 240}}
    opened = {"activeFile": first_map, "openFiles": [first_map], "fileStates": {first_map: view}}
    return _json({"project": PROJECT, "expandedProjectPaths": ["."], **opened})


def _command(name: str, shortcut: str, program: Sequence[str], arguments: str) -> dict[str, object]:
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


def _json(record: dict[str, object]) -> bytes:
    return f"{json.dumps(record, indent=4)}\n".encode()
