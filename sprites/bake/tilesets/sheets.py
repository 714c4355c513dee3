"""Lays a tileset's pictures out on one image, and writes the `.tsx` that describes it."""

from io import BytesIO
from xml.etree.ElementTree import Element

from PIL import Image

from game.tiled.catalogue import CELL_SIZE, TILES_IN_ROW, rows_of
from game.tiled.saving import FORMAT_VERSION, add_properties, element, write_atomically, xml_bytes
from game.tiled.supply import SHIPPED
from sprites.bake.tilesets.frames import FRAMES
from sprites.bake.tilesets.pictures import picture


def bake_tileset(name: str) -> None:
    frame, rows = FRAMES[name], rows_of(name)
    sheet = Image.new("RGBA", (frame.width * TILES_IN_ROW, frame.height * len(rows)))
    for number, row in enumerate(rows):
        for height in range(TILES_IN_ROW):
            sheet.paste(picture(name, row, height), (height * frame.width, number * frame.height))
    png = BytesIO()
    sheet.save(png, "PNG", optimize=True)
    write_atomically(SHIPPED / f"{name}.png", png.getvalue())
    write_atomically(SHIPPED / f"{name}.tsx", xml_bytes(tileset_node(name)))


def tileset_node(name: str) -> Element:
    frame, rows = FRAMES[name], rows_of(name)
    node = element(
        "tileset",
        version=FORMAT_VERSION,
        name=name,
        tilewidth=frame.width,
        tileheight=frame.height,
        tilecount=len(rows) * TILES_IN_ROW,
        columns=TILES_IN_ROW,
    )
    if name == "units":
        # Tiled stands an object on the middle of its bottom edge. This puts the figure's feet there.
        element("tileoffset", node, x=0, y=frame.below)
    else:
        element("tileoffset", node, x=(CELL_SIZE[0] - frame.width) // 2, y=frame.below - CELL_SIZE[1] // 2)
    element("grid", node, orientation="isometric", width=CELL_SIZE[0], height=CELL_SIZE[1])
    element(
        "image", node, source=f"{name}.png", width=frame.width * TILES_IN_ROW, height=frame.height * len(rows)
    )
    for number, row in enumerate(rows):
        for height in range(TILES_IN_ROW):
            tile = element("tile", node, id=number * TILES_IN_ROW + height)
            if row.kind:
                tile.set("type", row.kind)
            add_properties(tile, row.tile_properties(height))
    return node
