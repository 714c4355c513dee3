"""A map's tilesets: which one owns a gid, and where each tile's picture is."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from pathlib import Path
from xml.etree.ElementTree import Element

from game.level.looks import TileImage
from game.text import tr
from game.tiled.errors import MapError, error_context, printable, quoted
from game.tiled.read.parse.cells import FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_BITS
from game.tiled.read.parse.files import Files
from game.tiled.read.parse.images import ImageFile, clear_colour, embedded
from game.tiled.read.parse.values import class_name, float_attribute, fold, int_attribute, read_properties


class Tileset:
    def __init__(self, node: Element, file: Path, files: Files) -> None:
        self.node = node
        self.file = file
        self.files = files
        self.label = tr("tileset {name}", name=quoted(node.get("name") or file.name))
        self.sheet = node.find("image")
        self.tiles = {int_attribute(tile, "id"): tile for tile in node.iterfind("tile")}
        self._count = int_attribute(node, "tilecount", 0)
        self._is_collection = self.sheet is None and node.find("tile/image") is not None

    def owns(self, tile_id: int) -> bool:
        # An old sheet has no tilecount, a sheet may have grown, and a collection's ids have gaps.
        if tile_id in self.tiles or self._is_collection:
            return tile_id in self.tiles
        return self._count == 0 or tile_id < self._count or tile_id < prod(self._cut or (0, 0))

    def why_lacking(self) -> str:
        """Say why a tile that this tileset should own may be gone, and what to do."""
        if self._sheet_path and (fault := self.files.image(self._sheet_path).fault):
            return tr("The image of {tileset} may hold it, but {fault}", tileset=self.label, fault=fault)
        if self._cut:
            return tr(
                "If the image of {tileset} has shrunk, restore it. Otherwise erase the tile, or restore its "
                "tileset",
                tileset=self.label,
            )
        return tr("Erase it, or restore its tileset")

    def picture(self, tile_id: int) -> TileImage | None:
        """Return where a tile's picture is. Where it should have one and has none, warn."""
        tile = self.tiles.get(tile_id)
        own = None if tile is None else tile.find("image")
        image = self.sheet if own is None else own
        data = self._sheet_data if own is None else embedded(own)
        if image is None or not (data or image.get("source")):
            return None
        path = self.file if data else self.files.locate(self.file, image.get("source", ""))
        found = ImageFile() if data else self.files.image(path)
        if found.fault or (own is None and not self._columns):
            return None
        area = self._place_on_sheet(tile_id) if tile is None or own is None else _part_of_image(tile)
        if area and found.size and not _fits(area, found.size, whole=own is None):
            self._warn_of_lost_tiles(path)
            return None
        return TileImage(path, area, self._offset, transparent=clear_colour(image), data=data)

    @cached_property
    def _sheet_data(self) -> bytes | None:
        return None if self.sheet is None else embedded(self.sheet)

    @cached_property
    def _offset(self) -> tuple[int, int]:
        shift = self.node.find("tileoffset")
        if shift is None:
            return 0, 0
        return round(float_attribute(shift, "x")), round(float_attribute(shift, "y"))

    @cached_property
    def _sheet_path(self) -> Path | None:
        source = None if self.sheet is None else self.sheet.get("source")
        return self.files.locate(self.file, source) if source else None

    @cached_property
    def _grid(self) -> tuple[int, int, int, int]:
        """A tile's width and height, the sheet's margin, and the space between tiles."""
        width, height = (int_attribute(self.node, name, least=1) for name in ("tilewidth", "tileheight"))
        margin, spacing = (int_attribute(self.node, name, 0) for name in ("margin", "spacing"))
        return width, height, margin, spacing

    def _fitting(self, size: tuple[int, int]) -> tuple[int, int]:
        """Return how many columns and rows of whole tiles an image holds."""
        width, height, margin, spacing = self._grid
        columns = (size[0] - margin + spacing) // (width + spacing)
        return max(0, columns), max(0, (size[1] - margin + spacing) // (height + spacing))

    @cached_property
    def _cut(self) -> tuple[int, int] | None:
        """The sheet's columns and rows as its image is now, if that can be measured."""
        size = self.files.image(self._sheet_path).size if self._sheet_path else None
        return self._fitting(size) if size else None

    @cached_property
    def _columns(self) -> int:
        """As in Tiled, the image decides, and not what the tileset remembers of it."""
        width = 0 if self.sheet is None else int_attribute(self.sheet, "width", 0, least=None)
        saved = self._fitting((width, 0))[0]
        if self._cut is None:
            return int_attribute(self.node, "columns", 0) or saved
        columns = self._cut[0]
        if not columns and self._sheet_path:
            self._warn_of_lost_tiles(self._sheet_path)
        elif saved and saved != columns:
            message = tr(
                "the image of {tileset} has changed in width since it was saved, and its columns from "
                "{saved} to {columns}, so its tiles may show each other's pictures. Open the map in Tiled, "
                "agree to adjust the tiles, and save",
                tileset=self.label,
                saved=saved,
                columns=columns,
            )
            self.files.warn("resized-image", message)
        return columns

    def _warn_of_lost_tiles(self, path: Path) -> None:
        message = tr(
            "the image {path} is too small for tiles of {tileset} that the map uses, so they are not drawn. "
            "If it has shrunk, restore it, or paint over them",
            path=printable(str(path)),
            tileset=self.label,
        )
        self.files.warn("resized-image", message)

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
    def class_name(self) -> str:
        node = self.tileset.tiles.get(self.id)
        return "" if node is None else class_name(node)

    @property
    def kind(self) -> str:
        return fold(self.class_name)

    def own_properties(self) -> dict[str, str]:
        node = self.tileset.tiles.get(self.id)
        return {} if node is None else read_properties(node)

    def properties(self) -> dict[str, str]:
        """Return its own, over the defaults of its class."""
        defaults = self.tileset.files.types.defaults(self.class_name, "tile")
        self.tileset.files.budget.spend(len(defaults), 0)
        return {**defaults, **self.own_properties()}

    def width(self) -> float:
        node = self.tileset.tiles.get(self.id)
        image = None if node is None else node.find("image")
        if image is None:
            return float_attribute(self.tileset.node, "tilewidth")
        files, source = self.tileset.files, image.get("source")
        size = files.image(files.locate(self.tileset.file, source)).size if source else None
        own = size[0] if size else float_attribute(image, "width")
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
        advice = tr("Erase it, or restore its tileset")
        if place := bisect_right(self._first_gids, number):
            first_gid = self._first_gids[place - 1]
            tileset = self._by_first_gid[first_gid]
            if tileset.owns(number - first_gid):
                return TileRef(tileset, number - first_gid)
            advice = tileset.why_lacking()
        raise MapError(
            tr("tile number {number} is in none of the tilesets. {advice}", number=number, advice=advice)
        )


def _open(node: Element, file: Path, files: Files, opened: dict[Path, Tileset]) -> Tileset:
    source = node.get("source")
    if not source:
        with error_context(tr("tileset {name}", name=quoted(node.get("name", "")))):
            return Tileset(node, file, files)
    with error_context(tr("tileset {name}", name=printable(source[-200:]))):
        path = files.locate(file, source)
        if path not in opened:
            root = files.read(path, "tileset")
            files.types.apply(root, path)
            opened[path] = Tileset(root, path, files)
    return opened[path]


def _part_of_image(tile: Element) -> tuple[int, int, int, int] | None:
    """Since Tiled 1.9, a tile of a collection may be a part of its image."""
    x, y, width, height = (int_attribute(tile, name, 0) for name in ("x", "y", "width", "height"))
    return (x, y, width, height) if width and height else None


def _fits(area: tuple[int, int, int, int], size: tuple[int, int], whole: bool) -> bool:
    """Whether an image holds the whole of an area, or else any of it."""
    x, y, width, height = area
    return x + width <= size[0] and y + height <= size[1] if whole else x < size[0] and y < size[1]
