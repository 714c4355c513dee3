"""What each tile of the shipped tilesets means.

Every tileset has a column for each height and a row for each thing, so a tile's id is `5 * row + height`.
Authors' maps hold these ids: add rows at the end of a list, and never remove or reorder one.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from game.level.board import MAX_HEIGHT
from game.level.grid import Tile
from game.level.scenery import scenery

BIOME_ART = "biome"
"""As a `ground` or a `piece`: the game draws its own art for the biome, and not the tile's image."""

CELL_SIZE = (64, 32)
LEVEL_RISE = 20
"""How many pixels a level is tall in our tilesets."""
TILES_IN_ROW = MAX_HEIGHT + 1
TILESETS = ("columns", "numbers", "ways", "pieces", "marks", "units", "props")
OBJECT_TILESETS = ("units", "props")
"""Their tiles are placed as objects, and not painted."""

GROUNDS = (
    "biome", "grass", "meadow", "dry_grass", "heath", "moss", "leaf_litter", "dirt", "mud", "sand",
    "red_sand", "cracked_earth", "gravel", "shingle", "rock", "slickrock", "snow", "salt", "travertine",
    "bark", "roots", "flagstone", "cobbles", "carpet", "planks", "water", "sea", "brine", "bog", "spring",
)  # fmt: skip
# "half" and "full" are whichever piece of that cover the biome has.
PIECES = (
    "half", "full", "boulder", "mossy_rock", "snowy_rock", "red_rock", "sea_rock", "cairn", "salt_heap",
    "sinter_cone", "bush", "thornbush", "gorse", "agave", "reeds", "hedge", "log", "stump", "driftwood",
    "low_wall", "fence", "crates", "barrels", "campfire", "rubble", "brazier", "tomb", "chest", "tor_stack",
    "standing_stone", "hoodoo", "sea_crag", "salt_pillar", "sinter_chimney", "root_plate", "bough", "pine",
    "snowy_pine", "beech", "oak", "birch", "juniper", "willow", "shore_pine", "dead_tree", "cactus", "wall",
    "tent", "hut", "pillar", "statue", "throne",
)  # fmt: skip
# Each has a row for every direction of its rise. The direction is only a look in Tiled.
WAYS = ("ramp", "stairs", "ledge", "ladder")
RISES = ((0, -1), (-1, 0), (0, 1), (1, 0))
MARKS = ("blocked", "open")
# Each has a row for the player and then one for the enemy.
ROLES = ("fighter", "lancer", "shooter", "scout", "caster", "brute", "crawler")
SIDES = ("player", "enemy")
# The types that an author would place, as opposed to those that abilities leave.
PROPS = (
    "boulder", "keg", "powder_store", "war_totem", "hot_pool", "fallen_ladder", "gabion",
    "door", "chest", "great_chest", "web", "cracked_floor", "rubble",
)  # fmt: skip

Value = str | int | bool


@dataclass(frozen=True)
class Row:
    name: str
    properties: Mapping[str, Value]
    sets_height: bool = False
    """Otherwise the row's tiles are one thing, drawn lifted to each height."""
    kind: str = ""

    def tile_properties(self, height: int) -> dict[str, Value]:
        return {**self.properties, "height": height} if self.sets_height else dict(self.properties)


@cache
def rows_of(tileset: str) -> tuple[Row, ...]:
    rows = {
        "columns": [_column(ground) for ground in GROUNDS],
        "numbers": [Row("number", {"ground": BIOME_ART}, sets_height=True)],
        "ways": [Row(way_row(way, rise), {"way": way, "piece": BIOME_ART}) for way in WAYS for rise in RISES],
        "pieces": [_piece(piece) for piece in PIECES],
        "marks": [Row(mark, {"blocked": mark == "blocked", "piece": BIOME_ART}) for mark in MARKS],
        "units": [
            Row(unit_row(side, role), {"side": side, "role": role}, kind="unit")
            for role in ROLES
            for side in SIDES
        ],
        "props": [Row(prop, {"prop_type": prop}, kind="prop") for prop in PROPS],
    }
    return tuple(rows[tileset])


def images_of(tileset: str) -> list[str]:
    """Name a tileset's image files. Each object has its own, so that Tiled puts its name just over it."""
    if tileset not in OBJECT_TILESETS:
        return [f"{tileset}.png"]
    names = [row.name.replace(" ", "_") for row in rows_of(tileset)]
    return [f"{tileset}/{name}_{height}.png" for name in names for height in range(TILES_IN_ROW)]


def way_row(way: str, rise: Tile) -> str:
    return f"{way} {rise[0]},{rise[1]}"


def unit_row(side: str, role: str) -> str:
    return f"{side} {role}"


@cache
def tile_id(tileset: str, row: str, height: int) -> int:
    names = [entry.name for entry in rows_of(tileset)]
    if row not in names or not 0 <= height <= MAX_HEIGHT:
        raise ValueError(f"the tileset {tileset} has no {row!r} at height {height}")
    return names.index(row) * TILES_IN_ROW + height


def is_liquid(ground: str) -> bool:
    return ground != BIOME_ART and scenery().grounds[ground].liquid


def _column(ground: str) -> Row:
    properties: dict[str, Value] = {"ground": ground}
    # Planks say that they are not blocked, so that they can lie over deep water.
    if is_liquid(ground) or ground == "planks":
        properties["blocked"] = is_liquid(ground)
    return Row(ground, properties, sets_height=True)


def _piece(name: str) -> Row:
    if name in ("half", "full"):
        return Row(name, {"cover": name, "piece": BIOME_ART})
    return Row(name, {"cover": scenery().pieces[name].value, "piece": name})
