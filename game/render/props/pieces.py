"""Cover pieces with their shadows, and the small things that lie about."""

from collections import defaultdict

import numpy as np

from game.level.board import HOLE
from game.level.grid import STRAIGHT, Tile
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, turned
from game.render.props import beech, cut_walls, groves, tor
from game.render.props.frames import frame
from game.render.scene.items import Kind, Order
from game.render.scene.layout import Layer, LayoutBuilder, Reach, TileBatch
from game.render.sprites.sheets import Sheets
from game.render.terrain.cells import Flags, Ints
from game.render.terrain.tile_art import GROUNDS
from game.terms import Biome

SCATTER = "pieces/scatter"
RUINS = "terrain/ruins"
RUIN_VARIANTS = 3
FRONTED = ("throne", "chest", "statue", "tent", "hut", "tomb")
SCATTERED_IN_100 = 16
AT_CLIFF_FEET_IN_100 = 55
TALL = Reach(112, 260, 64)


def lay(layout: LayoutBuilder, land: TileBatch, sheets: Sheets) -> None:
    by_name: defaultdict[str, list[Tile]] = defaultdict(list)
    crown = beech.crown(land.art)
    for tile, name in land.art.pieces.items():
        if tile not in crown:
            by_name[name].append(tile)
    by_name["tor_stack"] = tor.lay_stumps(layout, land, by_name["tor_stack"])
    for name, tiles in sorted(by_name.items()):
        _lay_pieces(layout, land.on(tiles), name, sheets)
    tor.lay_crowns(layout, land, by_name["tor_stack"])
    _lay_scatter(layout, land, sheets)


def _lay_pieces(layout: LayoutBuilder, land: TileBatch, name: str, sheets: Sheets) -> None:
    sheet, cells = f"pieces/{name}", land.art.cells
    if name == "tor_stack" and land.art.board.biome is Biome.ALPINE:
        sheet = tor.tor_sheet(land.art)
    if not len(land.at) or not sheets.names(sheet):
        return
    first: str | Ints
    if sheets.has(sheet, "join/0"):
        alike = np.full(cells.count, -2)
        alike[land.at] = land.height
        meets = [land.read(alike, side) == land.height for side in STRAIGHT]
        if name == "wall" and land.art.board.biome is Biome.DUNGEON:
            meets = [_runs_on(land, alike >= 0, side) for side in STRAIGHT]
        joins = [flags << bit for bit, flags in enumerate(meets)]
        first, second = "join", np.sum(joins, axis=0)
        if name == "wall" and land.art.board.biome is not Biome.DUNGEON:
            sheet, first = RUINS, land.read(cells.luck(2)) % RUIN_VARIANTS
    else:
        variants = sum(sheets.has(sheet, f"{n}/0") for n in range(len(sheets.names(sheet))))
        first = groves.sizes(land, variants) if name in groves.PIECES else land.read(cells.luck(2)) % variants
        second = (_turns(land, name) + land.rotation) % 4 * sheets.has(sheet, "0/1")
    frames = sum(sheets.has(sheet, f"0/0/{n}") for n in range(len(sheets.names(sheet))))
    nudge = _astray(land, groves.STRAY) if name in groves.PIECES else (0, 0)
    layout.add(SHADOWS, land, sheet, first, second, "shadow", nudge=nudge)
    layer = Layer(frame, Order.PIECE, Kind.PIECE, TALL, max(frames, 1), casts=True)
    if sheet == "pieces/wall":
        cut = cut_walls.hide_a_floor(land)
        layout.add(layer._replace(painter=cut_walls.cut_wall), land.only(cut), sheet, first, second[cut])
        land, second = land.only(~cut), second[~cut]
    layout.add(layer, land, sheet, first, second, nudge=nudge)


def _runs_on(land: TileBatch, walls: Flags, side: Tile) -> Flags:
    """Return which of a dungeon's walls reach to one side: to a wall at any height, or to a doorway."""
    doorway = land.read(walls, (2 * side[0], 2 * side[1])) & (land.read(land.art.height, side) != HOLE)
    # A passage between two walls that run along it is no doorway.
    along = land.read(walls, (side[1], side[0])) & land.read(walls, (-side[1], -side[0]))
    return np.asarray(land.read(walls, side) | doorway & ~along & land.read(walls, (-side[0], -side[1])))


def _astray(land: TileBatch, reach: int) -> tuple[Ints, Ints]:
    """Return a nudge of up to `reach` hundredths of a tile along each axis, the same from every side."""
    luck = land.read(land.art.cells.luck(6))
    x, y = (luck >> 8) % (2 * reach + 1) - reach, (luck >> 16) % (2 * reach + 1) - reach
    for _ in range(land.rotation):
        x, y = -y, x
    return (x - y) * HALF_WIDTH // 100, (x + y) * HALF_HEIGHT // 100


def _turns(land: TileBatch, name: str) -> Ints:
    """Return each piece's turn in board axes: by chance, or with its back to a wall."""
    art = land.art
    turns = land.read(art.cells.luck(3)) % 4
    if name in FRONTED:
        walls = art.cells.marked(tile for tile, other in art.pieces.items() if other == "wall")
        for turn in range(4):
            back = land.at + art.cells.offset((int(turned(0, -1, turn)[0]), int(turned(0, -1, turn)[1])))
            backed = walls[back] | (art.height[back] > land.height) | (art.height[back] < 0)
            turns = np.where(backed & art.standable[2 * land.at - back], turn, turns)
    if name == "root_plate":
        plate = art.is_of("roots")
        turns = np.where(plate[land.at + 1] | plate[land.at - 1], 0, 1) + turns // 2 * 2
    return turns


def _lay_scatter(layout: LayoutBuilder, land: TileBatch, sheets: Sheets) -> None:
    art = land.art
    cells = art.cells
    ways = cells.marked(art.ways)
    taken = ways | cells.marked(art.board.covers) | art.own.pictured | art.trunk | art.stack
    # A tuft would hide the mark that a way leaves on the rim above it.
    landings = [land.read(ways, side) & (land.read(art.height, side) < land.height) for side in STRAIGHT]
    land = land.only(~np.any(landings, axis=0))
    sheltered = np.any([land.read(art.floor, side) > land.floor for side in STRAIGHT], axis=0)
    # Things grow in drifts, and where a cliff shelters them.
    odds = np.where(sheltered, AT_CLIFF_FEET_IN_100, SCATTERED_IN_100) * land.read(cells.patches(4, 4)) * 2
    land = land.only((land.read(cells.luck(5)) % 100 < odds) & ~land.read(taken))
    names = sheets.names(SCATTER)
    for ground in np.unique(land.read(art.ground)).tolist():
        if count := sum(name.startswith(f"{GROUNDS[ground]}/") for name in names):
            here = land.only(land.read(art.ground) == ground)
            variant = here.read(cells.luck(6)) % count
            layout.add(LITTER, here, SCATTER, GROUNDS[ground], variant, nudge=_astray(here, 28))


SHADOWS = Layer(frame, Order.SHADOW, Kind.MARK, Reach(80, 48, 48))
LITTER = Layer(frame, Order.SCATTER, Kind.LITTER, Reach(48, 56, 24))
