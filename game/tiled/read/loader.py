"""Loads a Tiled map as a board."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from os.path import normpath
from pathlib import Path

from game.content.library import Pack
from game.content.load.errors import ContentError
from game.content.packs import find_pack, read_pack
from game.level.board import Board
from game.terms import Biome, BoardKind, Objective, RulesName
from game.text import tr
from game.tiled.errors import MapError, Notice, error_context
from game.tiled.limits import MAX_SIDE_NAME
from game.tiled.property_types import LEDGES
from game.tiled.read.campaign import with_campaign
from game.tiled.read.layering import Layering
from game.tiled.read.leniency import MOST_NOTICES, Leniency
from game.tiled.read.notices import find_notices
from game.tiled.read.objects import read_landmark, read_zones
from game.tiled.read.parse.document import Document, read_document
from game.tiled.read.parse.files import Files
from game.tiled.read.parse.tilesets import Tileset
from game.tiled.read.parse.values import (
    Properties,
    bool_property,
    choice_property,
    enum_property,
    int_property,
    is_unset,
)
from game.tiled.read.placing import populate, read_props
from game.tiled.read.terrain import Terrain, read_terrain
from game.tiled.read.trigger_notices import trigger_notices
from game.tiled.read.triggers import ROUNDS, read_triggers


@dataclass(frozen=True)
class LoadedMap:
    board: Board
    sources: frozenset[Path]
    """The map, its Tiled project, tilesets, templates, tile images and pack's content, missing ones too."""
    warnings: tuple[Notice, ...]


def load_board(path: str | PathLike[str]) -> Board:
    """Read a `.tmx` file. Raises MapError, which says where and why, if it cannot be understood."""
    return read_map(path).board


def load_boards(paths: Iterable[Path]) -> list[Board]:
    """Read several maps, and the tilesets that they share only once."""
    # Maps in different folders may have different projects, which give their tiles different values.
    tilesets: defaultdict[Path, dict[Path, Tileset]] = defaultdict(dict)
    return [_read_map(path, tilesets[path.parent], {}).board for path in paths]


def read_map(path: str | PathLike[str], packs: Mapping[Path, Pack] | None = None) -> LoadedMap:
    """Read a `.tmx` file, and tell what it depends on and what in it looks mistaken.

    `packs` are those that have been read already, by their folders. Their files are not among its sources.
    """
    return _read_map(path, {}, packs or {})


def _read_map(
    path: str | PathLike[str], tilesets: dict[Path, Tileset], packs: Mapping[Path, Pack]
) -> LoadedMap:
    file = Path(path).absolute()
    manifest = find_pack(Path(normpath(file)))
    files = Files(manifest.parent if manifest else None)
    try:
        document = read_document(file, files, tilesets)
        terrain = read_terrain(document)
        pack = (packs.get(manifest.parent) if manifest else None) or _pack(manifest, files.sources)
        leniency = Leniency(in_pack=pack is not None)
        ground = _ground(document, terrain, pack, file.stem.encode(errors="replace").decode(), leniency)
        triggers = read_triggers(document, leniency)
        layering = Layering(document, triggers)
        ground = layering.starting_board(ground, terrain.painted_layers())
        ground = with_campaign(ground, document, file, leniency)
        props = read_props(document, ground, leniency)
        board = populate(document, props, triggers, layering, ground, leniency)
        leniency.notices += islice(trigger_notices(document, props, triggers, board), MOST_NOTICES)
        warnings = find_notices(document, props, terrain, board, leniency.notices, files)
    except MapError as error:
        raise MapError(f"{path}: {error}", frozenset(files.sources), error.cell) from None
    return LoadedMap(board, frozenset(files.sources), warnings)


def _pack(manifest: Path | None, sources: set[Path]) -> Pack | None:
    try:
        return read_pack(manifest, sources) if manifest else None
    except ContentError as error:
        raise MapError(str(error)) from None


def _ground(
    document: Document, terrain: Terrain, pack: Pack | None, file_name: str, leniency: Leniency
) -> Board:
    properties = document.properties
    with error_context(tr("map properties")):
        kind = enum_property(properties, "board", BoardKind)
        biome = enum_property(properties, "biome", Biome) or Biome.STEPPE
        rules = enum_property(properties, "rules", RulesName) or RulesName.SQUAD
        objective = enum_property(properties, "objective", Objective) or Objective.ROUT
        ledges = choice_property(properties, "ledges", LEDGES)
        counts = {}
        for name in ("rounds", "deadline"):
            with leniency.tolerating(tr("map properties")):
                counts[name] = int_property(properties, name, ROUNDS)
        names = {}
        for name in ("player_name", "enemy_name"):
            with leniency.tolerating(tr("map properties")):
                names[name] = _side_name(properties, name)
        explore = None
        with leniency.tolerating(tr("map properties")):
            explore = bool_property(properties, "explore")
    landmark = read_landmark(document, biome)
    return Board(
        heights=terrain.heights,
        ways=terrain.ways,
        covers=terrain.covers,
        blocked=terrain.blocked,
        landmark=landmark,
        rooms=tuple(read_zones(document, "room")),
        goal=frozenset().union(*read_zones(document, "goal")),
        exit=frozenset().union(*read_zones(document, "exit")),
        title=properties.get("title", "").strip() or file_name,
        briefing=properties.get("briefing", "").strip(),
        player_name=names.get("player_name", ""),
        enemy_name=names.get("enemy_name", ""),
        kind=kind or (BoardKind.BIG if landmark else BoardKind.CLASSIC),
        biome=biome,
        rules=rules,
        objective=objective,
        ledges_everywhere=ledges == "everywhere",
        looks=terrain.looks,
        origin=document.origin,
        pack=pack,
        rounds=counts.get("rounds"),
        deadline=counts.get("deadline"),
        explore=bool(explore),
    )


def _side_name(properties: Properties, name: str) -> str:
    text = " ".join(properties.get(name, "").split())
    if len(text) > MAX_SIDE_NAME:
        raise MapError(tr("{name} is longer than {most} letters. Shorten it", name=name, most=MAX_SIDE_NAME))
    return "" if is_unset(text) else text
