"""The way in to content: the built-in pack, an author's pack, and the content that a save holds."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct

from game.assets import SPRITES
from game.content.fields import Count, Prose, Title
from game.content.language.choice import add_pack
from game.content.library import Content, Layer, Pack, Picture
from game.content.limits import MAX_PICTURES_MB
from game.content.load.build import Origin, build
from game.content.load.errors import Place, quoted
from game.content.load.files import BOTH, PackTables, child, content_files, read_toml
from game.content.load.pictures import read_picture
from game.content.load.values import Reader, table_of
from game.terms import RulesName
from game.text import tr

FORMAT = 1
MANIFEST = "pack.toml"
BUILT_IN = Path(__file__).with_name("builtin")


class Manifest(Struct):
    format: Count
    title: Title
    author: Title = ""
    about: Prose = ""
    start: str = ""


@cache
def built_in(rules: RulesName) -> Content:
    # Only the ruleset that is asked for is read, so that the game starts sooner.
    folders = (BUILT_IN / "content" / name for name in (rules, BOTH))
    files = PackTables(BUILT_IN, [path for folder in folders for path in sorted(folder.glob("*.toml"))])
    return build(rules, files.tables[rules], None, _Files(files))


def content_of(rules: RulesName, pack: Pack | None) -> Content:
    return pack.content[rules] if pack and rules in pack.content else built_in(rules)


def find_pack(map_file: Path) -> Path | None:
    """Return the manifest of the pack that a map belongs to: the nearest above it."""
    return next(filter(None, (child(folder, MANIFEST) for folder in map_file.parents)), None)


def read_manifest(manifest_file: Path) -> Manifest:
    """Raises ContentError. The pack's translations come into use, since its text may now be shown."""
    place = Place(manifest_file.name)
    table = table_of(read_toml(manifest_file.parent, manifest_file), place)
    if isinstance(table.get("format"), int) and table["format"] > FORMAT:
        raise place.at("format").error(tr("the pack is for a newer Highground. Upgrade to open it."))
    manifest = Reader().definition(Manifest, table, place)
    if manifest.format != FORMAT:
        raise place.at("format").error(tr("it must be {format}.", format=FORMAT))
    add_pack(manifest_file.parent)
    return manifest


def read_pack(manifest_file: Path, sources: set[Path]) -> Pack:
    """Raises ContentError. The files that it reads, or looks for in vain, are added to `sources`."""
    sources.add(manifest_file)
    root, manifest = manifest_file.parent, read_manifest(manifest_file)
    paths = content_files(root)
    sources.update(paths)
    files, pictures = PackTables(root, paths), dict[str, Picture]()
    return Pack(
        manifest.title,
        {
            rules: build(rules, tables, built_in(rules), _PackFiles(files, root, sources, pictures))
            for rules, tables in files.tables.items()
            if tables
        },
        manifest.start.strip(),
        manifest.author,
        manifest.about,
    )


def rebuild(rules: RulesName, layers: Sequence[Layer]) -> Content:
    """Return the content that a save's layers describe, over today's own. Raises ContentError."""
    content = built_in(rules)
    for layer in layers:
        if layer != content.layers[-1]:
            content = build(rules, layer.tables, content, _Saved(layer))
    return content


class _Files(Origin):
    def __init__(self, files: PackTables) -> None:
        self._files = files

    def place_of(self, rules: RulesName, table: str, name: str) -> Place:
        written = BOTH if (table, name) in self._files.shared else rules
        return Place(self._files.files[rules, table, name], f"{written}.{table}.{name[:60]}")


class _PackFiles(_Files):
    def __init__(
        self,
        files: PackTables,
        root: Path,
        sources: set[Path],
        pictures: dict[str, Picture],
    ) -> None:
        super().__init__(files)
        self._root, self._sources, self._pictures = root, sources, pictures

    def art(self, kind: str) -> list[str]:
        return art_names(kind)

    def picture(self, figure: str, place: Place) -> Picture | None:
        if figure.lower() in art_names("figures"):
            return None
        if not set(figure) & set("./\\") and child(self._root, f"{figure}.png") is None:
            fault = tr("{value} is neither a built-in look nor a picture in the pack.", value=quoted(figure))
            raise place.unknown(fault, figure, art_names("figures"))
        if figure not in self._pictures:
            self._pictures[figure] = read_picture(self._root, figure, place, self._sources)
        if sum(len(each.png) for each in self._pictures.values()) > MAX_PICTURES_MB * 2**20:
            raise place.error(
                tr("the figures add up to more than the limit of {most} MB.", most=MAX_PICTURES_MB)
            )
        return self._pictures[figure]


class _Saved(Origin):
    def __init__(self, layer: Layer) -> None:
        self._layer = layer

    def picture(self, figure: str, place: Place) -> Picture | None:
        return self._layer.pictures.get(figure)


@cache
def art_names(kind: str) -> list[str]:
    """Return the names of the game's icons, sounds, missiles, bursts, pieces, figures or people."""
    if kind in ("missiles", "bursts"):
        frames = json.loads((SPRITES / "effects" / f"{kind}.json").read_bytes())["frames"]
        return sorted({name.partition("/")[0] for name in frames})
    if kind == "pieces":
        return sorted(path.stem for path in SPRITES.glob("pieces/*.png") if path.stem != "scatter")
    if kind == "icons":
        return list(json.loads((SPRITES / "ui" / "icons.json").read_bytes())["frames"])
    if kind == "sounds":
        # Each has several takes, numbered from the last underscore.
        return sorted({path.stem.rpartition("_")[0] for path in SPRITES.glob("sounds/effects/*.ogg")})
    folder = "people/figures" if kind == "people" else "figures"
    return sorted(path.stem for path in SPRITES.glob(f"{folder}/*.json"))
