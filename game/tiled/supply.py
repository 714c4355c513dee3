"""Gives a map that is about to be written a folder of our tilesets that will stay with it."""

from collections.abc import Collection, Mapping
from itertools import chain, count
from pathlib import Path

from game.assets import MAPS
from game.tiled.catalogue import TILES_IN_ROW, TILESETS, rows_of
from game.tiled.errors import MapError
from game.tiled.files import Files
from game.tiled.saving import write_atomically
from game.tiled.tilesets import TileRef, Tileset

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
    # The image goes first, so that a tileset is never there without it.
    for file in (f"{name}{suffix}" for name in TILESETS for suffix in (".png", ".tsx")):
        if not (chosen / file).exists():
            write_atomically(chosen / file, (SHIPPED / file).read_bytes())
    return chosen


def _can_serve(folder: Path, needed: Mapping[str, Collection[int]]) -> bool:
    if not folder.is_dir():
        return not folder.exists() and not folder.is_symlink()
    return all(_agrees(folder / f"{name}.tsx", needed.get(name, ())) for name in TILESETS)


def _agrees(file: Path, tile_ids: Collection[int]) -> bool:
    image = file.with_suffix(".png")
    if not file.exists() or not image.exists():
        return all(_is_absent_or_ours(path) for path in (file, image))
    try:
        tileset = Tileset(Files().read(file, "tileset"), file)
    except MapError:
        return False
    # The first tile is asked for too, so that a stranger's tileset is told from ours even when unused.
    return tileset.sheet is not None and all(
        _means_ours(TileRef(tileset, number)) for number in {0, *tile_ids}
    )


def _is_absent_or_ours(path: Path) -> bool:
    return not path.exists() or (path.is_file() and path.read_bytes() == (SHIPPED / path.name).read_bytes())


def _means_ours(tile: TileRef) -> bool:
    number, height = divmod(tile.id, TILES_IN_ROW)
    row = rows_of(tile.tileset.file.stem)[number]
    ours = {name: str(value).lower() for name, value in row.tile_properties(height).items()}
    return tile.properties() == ours and tile.kind == row.kind
