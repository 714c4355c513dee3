"""A map's tilesets: which one owns a gid, and where each tile's picture is."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from game.level.looks import TileImage
from game.text import tr
from game.tiled.errors import MapError, error_context, printable, quoted
from game.tiled.read.parse.cells import FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_BITS
from game.tiled.read.parse.files import Files, is_file, resolve_reference
from game.tiled.read.parse.values import class_of, float_attribute, int_attribute, read_properties

PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


class Tileset:
    def __init__(self, node: Element, file: Path) -> None:
        self.node = node
        self.file = file
        self.label = tr("tileset {name}", name=quoted(node.get("name") or file.name))
        self.sheet = node.find("image")
        self.tiles = {int_attribute(tile, "id"): tile for tile in node.iterfind("tile")}
        self._count = int_attribute(node, "tilecount", 0)
        self._is_collection = self.sheet is None and node.find("tile/image") is not None

    def owns(self, tile_id: int) -> bool:
        # An old sheet has no tilecount, and a collection's ids have gaps.
        in_range = not self._is_collection and (self._count == 0 or tile_id < self._count)
        return in_range or tile_id in self.tiles

    def picture(self, tile_id: int) -> TileImage | None:
        """Return where a tile's picture should be, whether or not that file exists."""
        tile = self.tiles.get(tile_id)
        own = None if tile is None else tile.find("image")
        image = self.sheet if own is None else own
        if image is None or not image.get("source"):
            return None
        if tile is not None and own is not None:
            path, area = resolve_reference(self.file, own.get("source", "")), _part_of_image(tile)
        elif self._columns:
            path, area = self._sheet_path, self._place_on_sheet(tile_id)
        elif is_file(self._sheet_path):
            return None
        else:
            path, area = self._sheet_path, None
        clear = re.fullmatch(r"#?([0-9a-f]{6})", image.get("trans", "").lower())
        return TileImage(path, area, self._offset, transparent=clear[1] if clear else None)

    @cached_property
    def _offset(self) -> tuple[int, int]:
        shift = self.node.find("tileoffset")
        if shift is None:
            return 0, 0
        return round(float_attribute(shift, "x")), round(float_attribute(shift, "y"))

    @cached_property
    def _sheet_path(self) -> Path:
        return resolve_reference(self.file, "" if self.sheet is None else self.sheet.get("source", ""))

    @cached_property
    def _grid(self) -> tuple[int, int, int, int]:
        """A tile's width and height, the sheet's margin, and the space between tiles."""
        width, height = (int_attribute(self.node, name, least=1) for name in ("tilewidth", "tileheight"))
        margin, spacing = (int_attribute(self.node, name, 0) for name in ("margin", "spacing"))
        return width, height, margin, spacing

    @cached_property
    def _columns(self) -> int:
        if self.sheet is None:
            return 0
        width, _, margin, spacing = self._grid
        sheet_width = int_attribute(self.sheet, "width", 0, least=None)
        if sheet_width <= 0:
            sheet_width = _png_width(self._sheet_path)
        fitting = max(0, (sheet_width - margin + spacing) // (width + spacing))
        return int_attribute(self.node, "columns", 0) or fitting

    def _place_on_sheet(self, tile_id: int) -> tuple[int, int, int, int]:
        width, height, margin, spacing = self._grid
        row, column = divmod(tile_id, self._columns)
        return margin + column * (width + spacing), margin + row * (height + spacing), width, height


@dataclass(frozen=True)
class TileRef:
    """One tile of one tileset."""

    tileset: Tileset
    id: int

    @property
    def label(self) -> str:
        return tr("tile {id} of {tileset}", id=self.id, tileset=self.tileset.label)

    @property
    def kind(self) -> str:
        node = self.tileset.tiles.get(self.id)
        return "" if node is None else class_of(node)

    def properties(self) -> dict[str, str]:
        node = self.tileset.tiles.get(self.id)
        return {} if node is None else read_properties(node)

    def width(self) -> float:
        node = self.tileset.tiles.get(self.id)
        image = None if node is None else node.find("image")
        own = 0 if image is None else float_attribute(image, "width")
        return own or float_attribute(self.tileset.node, "tilewidth")

    def picture(self, gid: int) -> TileImage | None:
        """Return the tile's picture, flipped as a gid's flags say."""
        with error_context(self.tileset.label):
            image = self.tileset.picture(self.id)
        if image is None or gid <= GID_BITS:
            return image
        flip_x, flip_y, flip_diagonal = (bool(gid & flag) for flag in (FLIP_X, FLIP_Y, FLIP_DIAGONAL))
        return replace(image, flip_x=flip_x, flip_y=flip_y, flip_diagonal=flip_diagonal)


class Tilesets:
    """The tilesets that a map or a template names, by their first gids."""

    def __init__(self, root: Element, file: Path, files: Files, opened: dict[Path, Tileset]) -> None:
        self._by_first_gid: dict[int, Tileset] = {}
        for node in root.iterfind("tileset"):
            first_gid = int_attribute(node, "firstgid", least=1)
            # An empty tileset shares its first gid with the next, and the later one owns it.
            self._by_first_gid[first_gid] = _open(node, file, files, opened)
        self._first_gids = sorted(self._by_first_gid)

    def tile(self, gid: int) -> TileRef:
        number = gid & GID_BITS
        if place := bisect_right(self._first_gids, number):
            first_gid = self._first_gids[place - 1]
            if self._by_first_gid[first_gid].owns(number - first_gid):
                return TileRef(self._by_first_gid[first_gid], number - first_gid)
        raise MapError(
            tr(
                "tile number {number} is in none of the tilesets. Erase it, or restore its tileset",
                number=number,
            )
        )


def _open(node: Element, file: Path, files: Files, opened: dict[Path, Tileset]) -> Tileset:
    source = node.get("source")
    if not source:
        with error_context(tr("tileset {name}", name=quoted(node.get("name", "")))):
            return Tileset(node, file)
    path = resolve_reference(file, source)
    if path not in opened:
        with error_context(tr("tileset {name}", name=printable(source[-200:]))):
            opened[path] = Tileset(files.read(path, "tileset"), path)
    return opened[path]


def _part_of_image(tile: Element) -> tuple[int, int, int, int] | None:
    """Since Tiled 1.9, a tile of a collection may be a part of its image."""
    x, y, width, height = (int_attribute(tile, name, 0) for name in ("x", "y", "width", "height"))
    return (x, y, width, height) if width and height else None


def _png_width(path: Path) -> int:
    if not is_file(path):
        return 0
    try:
        with path.open("rb") as file:
            header = file.read(20)
    except OSError:
        return 0
    return int.from_bytes(header[16:]) if header.startswith(PNG_SIGNATURE) else 0
