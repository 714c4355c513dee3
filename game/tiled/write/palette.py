"""Lists the tilesets of a map that is being written, and numbers their tiles."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from game.level.looks import TileImage
from game.tiled.catalogue import PIECES, TILES_IN_ROW, TILESETS
from game.tiled.read.parse.cells import FLIP_DIAGONAL, FLIP_X, FLIP_Y
from game.tiled.read.parse.files import Files
from game.tiled.write.tile_choice import ORNAMENTS, LayerTile, ShippedTile
from game.tiled.write.tileset_copies import supply_tilesets
from game.tiled.write.xml_writer import add_properties, element, relative_reference

# Room for each tileset to grow, so that a map's gids stay right when one gains a row.
GIDS_PER_TILESET = 1000


class Palette:
    def __init__(self, strokes: Iterable[LayerTile], folder: Path) -> None:
        used = dict.fromkeys(strokes)
        ours = [layer_tile for layer_tile in used if isinstance(layer_tile, ShippedTile)]
        ornaments = sorted(layer_tile.id for layer_tile in ours if layer_tile.tileset == ORNAMENTS)
        needed = {
            name: [layer_tile.id for layer_tile in ours if layer_tile.tileset == name] for name in TILESETS
        }
        needed["pieces"] += ornaments

        self.nodes: list[Element] = []
        self._folder = folder
        self._tileset_folder = supply_tilesets(folder, needed)
        self._next_gid = 1
        first_gids = {name: self._add_shipped(name) for name in TILESETS}
        if ornaments:
            first_gids[ORNAMENTS] = self._add_ornaments(ornaments)
        self.gids: dict[LayerTile, int] = {
            layer_tile: first_gids[layer_tile.tileset] + layer_tile.id for layer_tile in ours
        }
        self._add_images([layer_tile for layer_tile in used if isinstance(layer_tile, TileImage)])

    def _add(self, node: Element, size: int) -> int:
        first_gid = self._next_gid
        node.attrib = {"firstgid": str(first_gid), **node.attrib}
        self.nodes.append(node)
        self._next_gid += size
        return first_gid

    def _add_shipped(self, name: str) -> int:
        source = relative_reference(self._tileset_folder / f"{name}.tsx", self._folder)
        return self._add(element("tileset", source=source), GIDS_PER_TILESET)

    def _add_ornaments(self, tile_ids: list[int]) -> int:
        node = Files().read(self._tileset_folder / "pieces.tsx", "tileset")
        node.set("name", ORNAMENTS)
        node[:] = [child for child in node if child.tag in ("tileoffset", "image")]
        for image in node.iterfind("image"):
            image.set(
                "source", relative_reference(self._tileset_folder / image.get("source", ""), self._folder)
            )
        for tile_id in tile_ids:
            add_properties(element("tile", node, id=tile_id), {"piece": PIECES[tile_id // TILES_IN_ROW]})
        return self._add(node, GIDS_PER_TILESET)

    def _add_images(self, images: list[TileImage]) -> None:
        """Add a collection of pictures for each drawing offset, as that belongs to a whole tileset."""
        plain = {image: replace(image, flip_x=False, flip_y=False, flip_diagonal=False) for image in images}
        gids: dict[TileImage, int] = {}
        for x, y in dict.fromkeys(image.offset for image in images):
            members = [image for image in dict.fromkeys(plain.values()) if image.offset == (x, y)]
            node = element(
                "tileset", name="art", tilewidth=1, tileheight=1, tilecount=len(members), columns=0
            )
            element("tileoffset", node, x=x, y=y)
            first_gid = self._add(node, len(members))
            for tile_id, image in enumerate(members):
                node.append(self._picture(tile_id, image))
                gids[image] = first_gid + tile_id
        for image in images:
            flags = image.flip_x * FLIP_X | image.flip_y * FLIP_Y | image.flip_diagonal * FLIP_DIAGONAL
            self.gids[image] = gids[plain[image]] | flags

    def _picture(self, tile_id: int, image: TileImage) -> Element:
        area = dict(zip(("x", "y", "width", "height"), image.area, strict=True)) if image.area else {}
        tile = element("tile", id=tile_id, **area)
        clear = {"trans": image.transparent} if image.transparent else {}
        element("image", tile, source=relative_reference(image.path, self._folder), **clear)
        return tile
