"""Writes the Automapping rules that raise numbers into columns and lift what stands on them."""

import zlib
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from game.assets import MAPS
from game.files import write_atomically
from game.level.grid import Tile
from game.tiled.catalogue import BIOME_ART, CELL_SIZE, GROUNDS, RISES, TILES_IN_ROW, WAYS, rows_of, way_row
from game.tiled.write.palette import Palette
from game.tiled.write.tile_choice import ShippedTile, shipped_tile
from game.tiled.write.xml_writer import FORMAT_VERSION, element, xml_bytes

Rule = Mapping[str, Mapping[Tile, Sequence[ShippedTile]]]
"""For each layer, the tiles at each of the rule's cells. Any one of an input's tiles is a match."""

HEIGHTS = range(TILES_IN_ROW)
HERE = (0, 0)
# Tiled takes cells that touch for one rule.
PITCH = 4
RULES_IN_ROW = 20
LIST = """\
# Map > AutoMap runs these in order, on the layers called terrain and pieces.
# Turns flat numbered tiles into columns.
automap/raise.tmx
# Lifts pieces, ways and marks to the top of their column.
automap/lift.tmx
# Turns each way towards the rise that it serves.
automap/turn.tmx
"""


def bake_automapping() -> None:
    for name, rules in (("raise", _raising()), ("lift", _lifting()), ("turn", _turning())):
        _write_rules(name, list(rules))
    write_atomically(MAPS / "rules.txt", LIST.encode())


def _columns(height: int) -> list[ShippedTile]:
    return [shipped_tile("columns", ground, height) for ground in GROUNDS]


def _raising() -> Iterator[Rule]:
    for height in HEIGHTS:
        yield {
            "input_terrain": {HERE: [shipped_tile("numbers", "number", height)]},
            "output_terrain": {HERE: [shipped_tile("columns", BIOME_ART, height)]},
        }


def _lifting() -> Iterator[Rule]:
    for tileset in ("ways", "pieces", "marks"):
        for row in rows_of(tileset):
            for height in HEIGHTS:
                yield {
                    "input_terrain": {HERE: _columns(height)},
                    "input_pieces": {
                        HERE: [shipped_tile(tileset, row.name, h) for h in HEIGHTS if h != height]
                    },
                    "output_pieces": {HERE: [shipped_tile(tileset, row.name, height)]},
                }


def _turning() -> Iterator[Rule]:
    for way in WAYS:
        climb = 2 if way == "ladder" else 1
        for height in HEIGHTS[:-climb]:
            # A later rule wins, and the first rises are the ones whose faces can be seen.
            for rise in reversed(RISES):
                yield {
                    "input_terrain": {HERE: _columns(height), rise: _columns(height + climb)},
                    "input_pieces": {
                        HERE: [shipped_tile("ways", way_row(way, each), height) for each in RISES]
                    },
                    # With no such layer, Tiled would refuse a like way on the upper tile.
                    "inputnot_pieces": {HERE: [shipped_tile("marks", "open", 0)]},
                    "output_pieces": {HERE: [shipped_tile("ways", way_row(way, rise), height)]},
                }


def _write_rules(name: str, rules: list[Rule]) -> None:
    layers: dict[tuple[str, int], dict[Tile, ShippedTile]] = defaultdict(dict)
    for number, rule in enumerate(rules):
        row, column = divmod(number, RULES_IN_ROW)
        for layer, cells in rule.items():
            for (dx, dy), choices in cells.items():
                tile = column * PITCH + 1 + dx, row * PITCH + 1 + dy
                layers["regions", 0][tile] = shipped_tile("numbers", "number", 0)
                for choice, stroke in enumerate(choices):
                    layers[layer, choice][tile] = stroke

    folder = MAPS / "automap"
    palette = Palette((stroke for cells in layers.values() for stroke in cells.values()), folder)
    size = {"width": min(len(rules), RULES_IN_ROW) * PITCH, "height": -(-len(rules) // RULES_IN_ROW) * PITCH}
    root = element(
        "map",
        version=FORMAT_VERSION,
        orientation="isometric",
        renderorder="right-down",
        **size,
        tilewidth=CELL_SIZE[0],
        tileheight=CELL_SIZE[1],
    )
    root.extend(palette.nodes)
    for number, ((layer, _), painted) in enumerate(layers.items(), start=1):
        gids = np.zeros((size["height"], size["width"]), dtype="<u4")
        for (x, y), stroke in painted.items():
            gids[y, x] = palette.gids[stroke]
        node = element("layer", root, id=number, name=layer, **size)
        data = element("data", node, encoding="base64", compression="zlib")
        data.text = b64encode(zlib.compress(gids.tobytes(), 9)).decode()
    write_atomically(folder / f"{name}.tmx", xml_bytes(root))
