"""Maps in an author's own art, made of plain shapes in colours that the game's art does not have."""

import numpy as np
from PIL import Image, ImageDraw

from game.render.camera import Spot
from tests.render.drawing import camera_on, draw, pixels
from tests.tiled.sample_maps import attributes, draft, layer, objects, props, thing

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
MAGENTA, CYAN, YELLOW = (255, 0, 255), (0, 255, 255), (255, 255, 0)
COLOURS = (RED, GREEN, BLUE, MAGENTA, CYAN, YELLOW)
HILL = np.array([[0, 0, 0, 0], [0, 3, 1, 0], [0, 2, 1, 0], [0, 0, 0, 0]])


def block(thickness=0, top=GREEN, sides=(BLUE, BLUE), width=64, spare=0):
    """Return a block for a cell of some width, with some clear rows over it."""
    y, x = np.mgrid[: spare + width // 2 + thickness, :width] + 0.5
    y, rim = y - spare - width / 4, (width / 2 - np.abs(x - width / 2)) / 2
    picture = np.zeros((*x.shape, 4), np.uint8)
    for side, half in zip(sides, (x < width / 2, x > width / 2), strict=True):
        picture[half & (y > 0) & (y < thickness + rim)] = (*side, 255)
    picture[np.abs(y) < rim] = (*top, 255)
    return Image.fromarray(picture)


def tree(crown=RED, trunk=RED):
    """Its foot is at the middle of a cell, when it is painted or snapped to the grid."""
    picture = Image.new("RGBA", (64, 96))
    ImageDraw.Draw(picture).rectangle((28, 40, 35, 81), trunk)
    ImageDraw.Draw(picture).ellipse((8, 0, 55, 55), crown)
    return picture


def flag(left=RED, right=MAGENTA):
    picture = Image.new("RGBA", (32, 32), left)
    picture.paste(right, (16, 0, 32, 32))
    return picture


def wedge(rise, colour=YELLOW):
    """A ramp up to the cell at y - 1."""
    picture = Image.new("RGBA", (64, 32 + rise))
    ImageDraw.Draw(picture).polygon(
        [(32, 0), (63, 16), (63, 16 + rise), (32, 31 + rise), (0, 16 + rise)], colour
    )
    return picture


def collection(folder, *tiles, inside="", **given):
    """Write a tileset. Each tile is a picture, or a picture and the XML inside its tile."""
    head, listed = {"firstgid": 1, "name": "own", "tilewidth": 64, "tileheight": 32} | given, ""
    for number, tile in enumerate(tiles):
        picture, more = tile if isinstance(tile, tuple) else (tile, "")
        picture.save(folder / (name := f"{head['name']}{number}.png"))
        listed += f"<tile id='{number}'>{more}<image source='{name}'/></tile>"
    return f"<tileset{attributes(head)}>{inside}{listed}</tileset>"


def painted(gids, inside="", **given):
    gids = np.asarray(gids, np.int64)
    return layer(",".join(map(str, gids.ravel())), inside, width=gids.shape[1], height=len(gids), **given)


def one_at(tile, gid):
    gids = np.zeros(HILL.shape, np.int64)
    gids[tile[::-1]] = gid
    return gids


def decoration(gid, x, y, layer=None, **given):
    return objects(thing(None, x, y, gid=gid, **given), **layer or {})


def own_map(folder, *parts, **given):
    return draft(folder, *parts, **{"width": 4, "height": 4} | given)


def tall_blocks(folder, step, base=0, *more, width=64):
    """Return the tileset and layer of HILL, with a picture for each height. More tiles have gids from 5."""
    tiles = [(block(base + step * height, width=width), props(height=height)) for height in range(4)]
    return collection(folder, *tiles, *more) + painted(HILL + 1)


def stacked_cubes(folder, step, *more, lifted=True, inside=""):
    """Return the same with one cube, and a layer for each level. Further tiles have gids from 2."""
    layers = (
        painted(level <= HILL, props(height=level), name=f"level {level}", offsety=-step * level * lifted)
        for level in range(4)
    )
    return collection(folder, block(step, spare=5), *more, inside=inside) + "".join(layers)


def showing(picture, colour):
    """Return which pixels are one of COLOURS in any light, indexed [x, y]."""
    channels, lit = pixels(picture), np.array(colour) > 0
    return channels[..., lit].min(axis=2) > 45 + 3 * channels[..., ~lit].max(axis=2)


def view(board, rotation=0, stage=None, zoom=0.5):
    """Return the picture, its frame, and a function that gives the colour at a spot."""
    camera = camera_on(board, zoom, rotation, (384, 320))
    picture, frame = draw(board, camera, stage)
    masks = {colour: showing(picture, colour) for colour in COLOURS}

    def colour_at(*spot, up=0, right=0):
        x, y = camera.to_screen(Spot(*spot))
        return next(
            (each for each in COLOURS if masks[each][x + round(right * zoom), y - round(up * zoom)]), None
        )

    return picture, frame, colour_at
