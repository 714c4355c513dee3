"""Writes a tileset's images, and the `.tsx` that describes them."""

from io import BytesIO
from xml.etree.ElementTree import Element

from PIL import Image

from game.files import write_atomically
from game.level.board import MAX_HEIGHT
from game.tiled.catalogue import CELL_SIZE, OBJECT_TILESETS, TILES_IN_ROW, images_of, rows_of
from game.tiled.write.tileset_copies import SHIPPED
from game.tiled.write.xml_writer import FORMAT_VERSION, add_properties, element, xml_bytes
from sprites.bake.tilesets.frames import frame_of
from sprites.bake.tilesets.pictures import picture


def bake_tileset(name: str) -> None:
    tiles = [(row, height) for row in rows_of(name) for height in range(TILES_IN_ROW)]
    pictures = [picture(name, row, height) for row, height in tiles]
    files = images_of(name)
    is_sheet = len(files) == 1

    node = _tileset_node(name, len(tiles))
    if is_sheet:
        _save(_sheet(pictures), files[0], node)
    for number, (row, height) in enumerate(tiles):
        tile = element("tile", node, id=number)
        if row.kind:
            tile.set("type", row.kind)
        add_properties(tile, row.tile_properties(height))
        if not is_sheet:
            _save(pictures[number], files[number], tile)
    write_atomically(SHIPPED / f"{name}.tsx", xml_bytes(node))


def _tileset_node(name: str, count: int) -> Element:
    frame = frame_of(name, MAX_HEIGHT)
    size = {"tilewidth": frame.width, "tileheight": frame.height}
    node = element(
        "tileset", version=FORMAT_VERSION, name=name, **size, tilecount=count, columns=TILES_IN_ROW
    )
    if name in OBJECT_TILESETS:
        # Tiled stands an object on the middle of its bottom edge. This puts the figure's feet there.
        element("tileoffset", node, x=0, y=frame.below)
    else:
        element("tileoffset", node, x=(CELL_SIZE[0] - frame.width) // 2, y=frame.below - CELL_SIZE[1] // 2)
    element("grid", node, orientation="isometric", width=CELL_SIZE[0], height=CELL_SIZE[1])
    return node


def _sheet(pictures: list[Image.Image]) -> Image.Image:
    width, height = pictures[0].size
    sheet = Image.new("RGBA", (width * TILES_IN_ROW, height * len(pictures) // TILES_IN_ROW))
    for number, each in enumerate(pictures):
        row, column = divmod(number, TILES_IN_ROW)
        sheet.paste(each, (column * width, row * height))
    return sheet


def _save(image: Image.Image, file: str, owner: Element) -> None:
    png = BytesIO()
    image.save(png, "PNG", optimize=True)
    write_atomically(SHIPPED / file, png.getvalue())
    element("image", owner, source=file, width=image.width, height=image.height)
