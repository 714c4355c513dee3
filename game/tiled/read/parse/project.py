"""Finds and reads the Tiled project that a map belongs to."""

from collections.abc import Callable, Iterator
from os.path import normpath
from pathlib import Path
from xml.etree.ElementTree import Element

from game.assets import MAPS
from game.text import tr
from game.tiled.errors import MapError, error_context, printable
from game.tiled.read.parse.custom_types import CustomTypes, Definition
from game.tiled.read.parse.files import Files
from game.tiled.read.parse.json_to_xml import from_object_types_json, from_project_json
from game.tiled.read.parse.references import is_file
from game.tiled.read.parse.values import damaged

SUFFIX = ".tiled-project"
OBJECT_TYPES = ("objecttypes.xml", "objecttypes.json")
"""Before Tiled had projects, its preferences named such a file."""
MOST_PROJECTS = 16


def read_project(map_file: Path, files: Files) -> CustomTypes:
    """Return the types of the nearest projects. Outside a pack, one that cannot be read is only warned of."""
    folder, pack_folder = Path(normpath(map_file)).parent, files.references.pack_folder
    types = CustomTypes(files.budget, map_file.parent, in_pack=pack_folder is not None)
    paths = next(filter(None, (_projects_in(each, files) for each in (folder, *folder.parents))), [])
    if paths and pack_folder and not paths[0].is_relative_to(pack_folder):
        _warn_of_outsider(paths[0], files)
        paths = []
    if not paths:
        names = files.references.names_in(folder)
        for name in [names[name] for name in OBJECT_TYPES if name in names][:1]:
            _define(types, _object_types(folder / name, files))
    projects = [(path, _read(path, "project", from_project_json, files)) for path in paths]
    listing = [(path, root) for path, root in projects if _lists(root, path, folder)]
    for path, root in listing or projects:
        _define(types, _project_types(root, path, files))
    return types


def _projects_in(folder: Path, files: Files) -> list[Path]:
    names = files.references.names_in(folder)
    paths = [folder / names[name] for name in sorted(filter(_is_project, names))]
    return [path for path in paths if is_file(path)][:MOST_PROJECTS]


def _is_project(name: str) -> bool:
    # macOS leaves a `._` file beside each real one in a zip.
    return name.endswith(SUFFIX) and not name.startswith("._")


def _warn_of_outsider(path: Path, files: Files) -> None:
    # The game's own project gives no value that differs from leaving it out.
    if path.parent.resolve() != MAPS:
        message = tr(
            "the Tiled project {path} is outside the pack, so its classes and enums are not read. Move it "
            "into the pack's folder",
            path=printable(str(path)),
        )
        files.warn("unread-project", message)


def _lists(project: Element, path: Path, map_folder: Path) -> bool:
    """Whether the map is in one of the folders that a project shows."""
    folders = (path.parent / each.get("path", "").replace("\\", "/") for each in project.iterfind("folder"))
    return any(map_folder.is_relative_to(normpath(folder)) for folder in folders)


def _define(types: CustomTypes, found: Iterator[tuple[str, Definition]]) -> None:
    """Within one project, the first type of a name and use hides the rest."""
    first: dict[tuple[str, str], Definition] = {}
    for use, definition in found:
        first.setdefault((definition.node.get("name", ""), use), definition)
    for (name, use), definition in first.items():
        types.define(name, use, definition)


def _project_types(project: Element, path: Path, files: Files) -> Iterator[tuple[str, Definition]]:
    # Tiled 1.9 imports the object types over the classes of the same names.
    if reference := project.get("objecttypes"):
        with error_context(tr("object types {name}", name=printable(reference[-200:]))):
            located = files.locate(path, reference)
        yield from _object_types(located, files)
    for node in project.iterfind("class"):
        yield from ((use, Definition(node, path)) for use in node.get("uses", "").split() if use != "enum")
    yield from (("enum", Definition(node, path)) for node in project.iterfind("enum"))


def _object_types(path: Path, files: Files) -> Iterator[tuple[str, Definition]]:
    for node in _read(path, "objecttypes", from_object_types_json, files).iterfind("objecttype"):
        yield from ((use, Definition(node, path)) for use in ("object", "tile"))


def _read(path: Path, tag: str, from_json: Callable[[object], Element], files: Files) -> Element:
    try:
        root = files.parse(path, tag, from_json)
        if root.tag != tag:
            raise damaged(tr("it is not laid out as Tiled writes it"))
    except MapError as error:
        name = printable((files.references.absolute_reference(path) or str(path))[-200:])
        if files.references.pack_folder:
            raise MapError(f"{name}: {error}") from None
        message = tr("the classes and enums of {path} are not read: {fault}", path=name, fault=error)
        files.warn("unread-project", message)
        return Element(tag)
    return root
