"""Small maps written as text, and the sample maps in cases/."""

import json
import shutil
from pathlib import Path
from xml.sax.saxutils import quoteattr

CASES = Path(__file__).with_name("cases")
EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))


def attributes(given):
    return "".join(f" {name}={quoteattr(str(value))}" for name, value in given.items() if value is not None)


def props(**given):
    entries = "".join(
        f"<property{attributes({'name': name, 'value': value})}/>" for name, value in given.items()
    )
    return f"<properties>{entries}</properties>"


def tileset(*tiles, inside="", **given):
    """Write an embedded sheet. Each tile is a dict of its properties, and of its `type`."""
    head = {"firstgid": 1, "name": "set", "tilewidth": 64, "tileheight": 32, "tilecount": 14, "columns": 14}
    image = f"<image{attributes({'source': 'tiles.png', 'width': 896, 'height': 32})}/>"
    listed = "".join(
        f"<tile{attributes({'id': number, 'type': tile.get('type')})}>{props(**tile)}</tile>"
        for number, tile in enumerate(tiles)
    )
    return f"<tileset{attributes(head | given)}>{inside}{image}{listed}</tileset>"


def layer(cells, inside="", **given):
    return (
        f"<layer{attributes({'name': 'ground'} | given)}>{inside}<data encoding='csv'>{cells}</data></layer>"
    )


def thing(kind, x=16, y=16, inside="", **given):
    return f"<object{attributes({'type': kind, 'x': x, 'y': y} | given)}>{inside}</object>"


def objects(*things, **given):
    return f"<objectgroup{attributes({'name': 'things'} | given)}>{''.join(things)}</objectgroup>"


def draft(folder, *parts, **given):
    """Write an isometric map, 3 tiles by 1 unless told otherwise."""
    head = {"orientation": "isometric", "width": 3, "height": 1, "tilewidth": 64, "tileheight": 32}
    path = folder / "draft.tmx"
    text = f"<map{attributes(head | given)}>{''.join(parts)}</map>"
    # The folder may become a pack, which names no file outside itself.
    shutil.copyfile(CASES / "tiles.png", folder / "tiles.png")
    path.write_text(text, "utf-8", newline="")
    return path


FLAT = tileset() + layer("1,1,1")
