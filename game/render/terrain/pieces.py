"""Cover pieces with their shadows, and the small things that lie about."""

from collections import defaultdict

import numpy as np

from game.level.grid import STRAIGHT, Tile
from game.render import canvas
from game.render.camera import HALF_HEIGHT, HALF_WIDTH, turned
from game.render.cells import Ints
from game.render.dressing import GROUNDS
from game.render.items import Kind, Order
from game.render.kit import Kit, stencil, step
from game.render.layout import Land, Layer, Plan, Reach
from game.render.sheets import Sheets
from game.render.sprite import Sprite
from game.terms import Biome

SCATTER = "pieces/scatter"
RUINS = "terrain/ruins"
RUIN_VARIANTS = 3
SNOWY_TOR_SHEET = "terrain/snowy_tor"
FRONTED = ("throne", "chest", "statue", "tent", "hut", "tomb")
SCATTERED_IN_100 = 30
AT_CLIFF_FEET_IN_100 = 55
FIRES = ("brazier", "campfire")
FIRELIGHT_COLOUR = (255, 186, 92)
TALL = Reach(112, 240, 56)


def lay(plan: Plan, land: Land, sheets: Sheets) -> None:
    by_name: defaultdict[str, list[Tile]] = defaultdict(list)
    for tile, name in land.dressing.pieces.items():
        by_name[name].append(tile)
    for name, tiles in sorted(by_name.items()):
        _lay_pieces(plan, land.on(tiles), name, sheets)
    _lay_scatter(plan, land, sheets)


def _lay_pieces(plan: Plan, land: Land, name: str, sheets: Sheets) -> None:
    sheet, cells = f"pieces/{name}", land.dressing.cells
    if name == "tor_stack" and land.dressing.board.biome is Biome.ALPINE:
        sheet = SNOWY_TOR_SHEET
    if not sheets.names(sheet):
        return
    first: str | Ints
    if sheets.has(sheet, "join/0"):
        alike = np.full(cells.count, -2)
        alike[land.at] = land.height
        joins = [(land.read(alike, side) == land.height) << bit for bit, side in enumerate(STRAIGHT)]
        first, second = "join", np.sum(joins, axis=0)
        # One variant stands in for all, but pieces must still join.
        sketched: tuple[str | int | Ints, ...] = (sheet, first, second)
        if name == "wall" and land.dressing.board.biome is not Biome.DUNGEON:
            sheet, first = RUINS, land.read(cells.luck(2)) % RUIN_VARIANTS
            sketched = (sheet, 0, second)
    else:
        variants = sum(sheets.has(sheet, f"{n}/0") for n in range(len(sheets.names(sheet))))
        first = land.read(cells.luck(2)) % variants
        second = (_turns(land, name) + land.rotation) % 4 * sheets.has(sheet, "0/1")
        sketched = (sheet, 0, 0)
    frames = sum(sheets.has(sheet, f"0/0/{n}") for n in range(len(sheets.names(sheet))))
    if name in FIRES:
        plan.add(FIRELIGHT, land)
    plan.add(Layer(shadow, Order.SHADOW, Kind.MARK, Reach(80, 48, 48)), land, sheet, first, second)
    layer = Layer(piece, Order.PIECE, Kind.PIECE, TALL, max(frames, 1), sketch=piece)
    plan.add(layer, land, sheet, first, second, sketched=sketched)


def _turns(land: Land, name: str) -> Ints:
    """Return each piece's turn in board axes: by chance, or with its back to a wall."""
    dressing = land.dressing
    turns = land.read(dressing.cells.luck(3)) % 4
    if name in FRONTED:
        walls = dressing.cells.marked(tile for tile, other in dressing.pieces.items() if other == "wall")
        for turn in range(4):
            back = land.at + dressing.cells.offset((int(turned(0, -1, turn)[0]), int(turned(0, -1, turn)[1])))
            backed = walls[back] | (dressing.height[back] > land.height) | (dressing.height[back] < 0)
            turns = np.where(backed & dressing.standable[2 * land.at - back], turn, turns)
    if name == "root_plate":
        plate = dressing.is_of("roots")
        turns = np.where(plate[land.at + 1] | plate[land.at - 1], 0, 1) + turns // 2 * 2
    return turns


def _lay_scatter(plan: Plan, land: Land, sheets: Sheets) -> None:
    dressing = land.dressing
    cells = dressing.cells
    pictured = [
        tile for tile, images in dressing.board.looks.images.items() if dressing.own_images.picture(images)
    ]
    ways = cells.marked(dressing.ways)
    taken = ways | cells.marked([*dressing.board.covers, *pictured]) | dressing.trunk | dressing.stack
    # A tuft would hide the mark that a way leaves on the rim above it.
    landings = [land.read(ways, side) & (land.read(dressing.height, side) < land.height) for side in STRAIGHT]
    land = land.only(~np.any(landings, axis=0))
    sheltered = np.any([land.read(dressing.floor, side) > land.floor for side in STRAIGHT], axis=0)
    # Things grow in drifts, and where a cliff shelters them.
    odds = np.where(sheltered, AT_CLIFF_FEET_IN_100, SCATTERED_IN_100) * land.read(cells.patches(4, 4)) * 2
    land = land.only((land.read(cells.luck(5)) % 100 < odds) & ~land.read(taken))
    names = sheets.names(SCATTER)
    for ground in np.unique(land.read(dressing.ground)).tolist():
        if count := sum(name.startswith(f"{GROUNDS[ground]}/") for name in names):
            here = land.only(land.read(dressing.ground) == ground)
            luck = here.read(cells.luck(6))
            x, y = (luck >> 8) % 57 - 28, (luck >> 16) % 57 - 28
            for _ in range(land.rotation):
                x, y = -y, x
            nudge = ((x - y) * HALF_WIDTH // 100, (x + y) * HALF_HEIGHT // 100)
            plan.add(LITTER, here, SCATTER, GROUNDS[ground], luck % count, nudge=nudge)


def piece(kit: Kit, sheet: str, *parts: int | str) -> Sprite:
    return kit.frame(sheet, "/".join(map(str, parts)))


def firelight(kit: Kit) -> Sprite:
    x, y = kit.get(canvas.plane, True)
    return stencil(step(np.hypot(x, y), 0.8, 0.1) ** 1.5 * 0.6, canvas.anchor(kit, True), FIRELIGHT_COLOUR)


def shadow(kit: Kit, sheet: str, *parts: int | str) -> Sprite:
    return piece(kit, sheet, *parts, "shadow")


FIRELIGHT = Layer(firelight, Order.SHADOW, Kind.TRIM, Reach(80, 48, 48))
LITTER = Layer(piece, Order.SCATTER, Kind.TRIM, Reach(48, 56, 24))
