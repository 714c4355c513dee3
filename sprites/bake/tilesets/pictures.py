"""Draws one tile of a tileset."""

from PIL import Image, ImageDraw

from game.tiled.catalogue import Row
from sprites.bake.tilesets.frames import FRAMES


def picture(tileset: str, row: Row, height: int) -> Image.Image:
    frame = FRAMES[tileset]
    image = Image.new("RGBA", (frame.width, frame.height))
    draw = ImageDraw.Draw(image)
    x, y = frame.spot(0 if tileset == "numbers" else height)
    if tileset == "columns":
        foot = frame.height - 16
        draw.polygon([(x - 32, y), (x, y), (x, foot + 16), (x - 32, foot)], "#9a8f7c")
        draw.polygon([(x + 32, y), (x, y), (x, foot + 16), (x + 32, foot)], "#62646e")
    if row.sets_height:
        draw.polygon([(x - 32, y), (x, y - 16), (x + 32, y), (x, y + 16)], "#8fa45c", "#66773f")
    draw.text((x, y), str(height) if tileset == "numbers" else row.name[:10], "black", anchor="mm")
    return image
