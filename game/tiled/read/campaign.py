"""Reads a map's place in a campaign: its `deploy` zone, and the maps that follow it."""

from dataclasses import replace
from itertools import product
from os.path import normpath
from pathlib import Path

from game.content.links import resolve_link
from game.content.load.errors import ContentError, Place
from game.content.packs import MANIFEST, find_pack
from game.level.board import Board
from game.level.grid import Tile
from game.text import tr
from game.tiled.errors import MapError, error_context
from game.tiled.limits import MAX_ZONES
from game.tiled.read.leniency import Leniency
from game.tiled.read.objects import zone_span
from game.tiled.read.parse.document import Document, parse_objects
from game.tiled.read.parse.values import is_unset


def with_campaign(board: Board, document: Document, file: Path, leniency: Leniency) -> Board:
    deploy = _deploy_zone(document, board, leniency)
    onward, if_lost = (document.properties.get(name, "").strip() for name in ("next", "next_if_lost"))
    return replace(
        board,
        deploy=deploy,
        awaits_party=bool(deploy) and board.pack is not None and not _is_start(board.pack.start, file),
        next="" if is_unset(onward) else onward,
        next_if_lost="" if is_unset(if_lost) else if_lost,
    )


def _deploy_zone(document: Document, board: Board, leniency: Leniency) -> frozenset[Tile]:
    # Other people's maps have objects of this kind too, in any shape.
    tiles: set[Tile] = set()
    for number, source in enumerate(each for each in document.other_objects if each.kind == "deploy"):
        if number == MAX_ZONES:
            fault = tr("the map has more than {most} deploy rectangles. Remove some", most=MAX_ZONES)
            leniency.reject("ignored-value", source.label, fault)
            break
        with leniency.tolerating(tr("the deploy zone")):
            cells = set(product(*zone_span(parse_objects([source])[0], document)))
            with error_context(source.label):
                if not any(map(board.is_ground, cells)):
                    raise MapError(tr("it holds no cell that a unit can stand on. Stretch it over some"))
            tiles |= cells
    return frozenset(tiles)


def _is_start(start: str, file: Path) -> bool:
    file = Path(normpath(file))
    manifest = find_pack(file)
    try:
        return manifest is not None and file.samefile(
            resolve_link(manifest.parent, manifest.parent, start, Place(MANIFEST))
        )
    except (ContentError, OSError):
        return False
