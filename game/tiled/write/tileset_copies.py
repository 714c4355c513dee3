"""Copies the game's tilesets beside a map that is being written, so that the map is self-contained."""

from collections.abc import Collection, Mapping
from itertools import chain, count
from pathlib import Path

from game.assets import MAPS
from game.files import write_atomically
from game.tiled.catalogue import TILES_IN_ROW, TILESETS, images_of, rows_of
from game.tiled.errors import MapError
from game.tiled.read.parse.files import Files
from game.tiled.read.parse.tilesets import TileRef, Tileset

SHIPPED = MAPS / "tilesets"


def supply_tilesets(folder: Path, needed: Mapping[str, Collection[int]]) -> Path:
    """Return a folder in which the needed tiles of each tileset mean what ours do, copying what it lacks.

    No file is replaced. Where `tilesets` holds something else under one of our names, another folder is used.
    """
    if folder.resolve().is_relative_to(MAPS):
        return SHIPPED
    numbered = (f"tilesets-{number}" for number in count(2))
    choices = (folder / name for name in chain(["tilesets"], numbered))
    chosen = next(choice for choice in choices if _can_serve(choice, needed))
    # Images go first, so that a tileset is never there without them.
    for file in (file for name in TILESETS for file in (*images_of(name), f"{name}.tsx")):
        if not (chosen / file).exists():
            write_atomically(chosen / file, (SHIPPED / file).read_bytes())
    return chosen


def _can_serve(folder: Path, needed: Mapping[str, Collection[int]]) -> bool:
    if not folder.is_dir():
        return not folder.exists() and not folder.is_symlink()
    return all(_agrees(folder, name, needed.get(name, ())) for name in TILESETS)


def _agrees(folder: Path, name: str, tile_ids: Collection[int]) -> bool:
    files = [f"{name}.tsx", *images_of(name)]
    if not all((folder / file).exists() for file in files):
        return all(_is_free_or_ours(folder, file) for file in files)
    try:
        reader = Files()
        tileset = Tileset(reader.read(folder / files[0], "tileset"), folder / files[0], reader)
    except MapError:
        return False
    # The first tile is asked for too, so that a stranger's tileset is told from ours even when unused.
    return all(_matches_shipped(TileRef(tileset, number)) for number in {0, *tile_ids})


def _is_free_or_ours(folder: Path, file: str) -> bool:
    path = folder / file
    if path.is_file():
        return path.read_bytes() == (SHIPPED / file).read_bytes()
    return not path.exists() and not path.parent.is_file()


def _matches_shipped(tile: TileRef) -> bool:
    number, height = divmod(tile.id, TILES_IN_ROW)
    row = rows_of(tile.tileset.file.stem)[number]
    ours = {name: str(value).lower() for name, value in row.tile_properties(height).items()}
    return tile.properties() == ours and tile.kind == row.kind
