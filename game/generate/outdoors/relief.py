"""Shapes the terrain's heights and water: sea, backdrop, landforms and river."""

from collections import Counter
from itertools import cycle

from game.generate.draft import HIGHEST_LAND, BoardDraft
from game.generate.outdoors.landforms import LANDFORMS
from game.generate.shapes import Shape, blob, box, grown, inner, spaced, without_spurs
from game.level.grid import STRAIGHT, neighbours

LANDFORMS_APART = 10
FORDS_APART = 13
SMALLEST_TERRACE = 4


def add_sea(draft: BoardDraft, shoreline: int, point: int) -> Shape:
    """Flood the +x edge up to a shore that has a bay on either side of one row."""
    rng = draft.rng
    coves = rng.noise(3.5)
    sea: Shape = set()
    for y in range(draft.size):
        # The land closes in again at the far end, as a backdrop to the water.
        shore = shoreline + 3 * (coves((0, y)) - 0.5) + max(0, 7 - y)
        sea |= box(round(shore), y, draft.size - 1, y)
    reach = min(draft.size / 8, 5.5)
    for side in (-1, 1):
        mouth = (shoreline + 1.5, point + side * reach * rng.between(1.7, 2))
        sea |= blob(rng, mouth, reach * rng.between(0.8, 1.3), reach * 0.8)
    sea = without_spurs(sea & draft.heights.keys())
    draft.flood(sea)
    return sea


def raise_sea_cliffs(draft: BoardDraft, sea: Shape) -> None:
    """Put bluffs along the shore, with beaches between them."""
    rng = draft.rng
    for x, y in spaced(rng, draft.unsettled(grown(sea) - sea - grown(draft.finished, 9)), 14):
        draft.lift(blob(rng, (x - 2.5, y), 4.6, 3.8), 1)
        draft.lift(blob(rng, (x, y), 3.4, 2.8), 2)


def raise_backdrop(draft: BoardDraft) -> None:
    """Lift the far edges, where high ground frames the board and hides nothing from the camera."""
    recipe = draft.recipe
    depth = min(draft.size / 6.5, 9)
    spurs = draft.rng.noise(7)
    for index, height in enumerate(recipe.backdrop):
        ragged = draft.rng.noise(3.5)
        reach = depth - index * 2.6
        band = set()
        for x, y in draft.heights:
            # It is deepest in the far corner, and dies away towards the near ones.
            inward = min(x + 3.5 * y / draft.size, y + 3.5 * x / draft.size)
            if recipe.gorge:
                inward = min(x, y, draft.size + 1 - x + 4 * y / draft.size) + 1
            if inward < depth + 6 and inward < reach + 8 * (spurs((x, y)) - 0.45) + 3 * (
                ragged((x, y)) - 0.5
            ):
                band.add((x, y))
        draft.lift(without_spurs(band), height)


def scatter_landforms(draft: BoardDraft, avoid: Shape) -> None:
    crowded = grown(draft.settled, 2) | avoid
    open_land = [
        tile
        for tile, height in draft.heights.items()
        if height == 0 and tile not in crowded and min(tile) > 1 and max(tile) < draft.size - 2
    ]
    for site, name in zip(spaced(draft.rng, open_land, LANDFORMS_APART), cycle(draft.recipe.landforms)):
        LANDFORMS[name](draft, site)


def add_river(draft: BoardDraft, column: int) -> None:
    """Cut a river from edge to edge, winding about a column, with fords along it."""
    bends = draft.rng.noise(7)
    first_ford = draft.rng.whole(3, FORDS_APART - 3)
    water: Shape = set()
    fords: Shape = set()
    for y in range(-1, draft.size):
        x = column + round(7 * (bends((y, 0)) - 0.5))
        water |= box(x, y, x + 1, y + 1)
        if y % FORDS_APART == first_ford:
            fords |= box(x - 2, y, x + 3, y + 1)
    draft.level(grown(water, 1, STRAIGHT), 0)
    draft.flood(water - fords)
    draft.paint(draft.unsettled(water & fords), "shingle")


def smooth(draft: BoardDraft) -> None:
    """Leave no cliff on dry land that a ladder cannot climb, and no scrap of ground too small to use."""
    for height in range(HIGHEST_LAND, 0, -1):
        land = {tile for tile, level in draft.heights.items() if level >= height}
        for tile in draft.unsettled(land - without_spurs(land)):
            draft.heights[tile] = height - 1
    peaks = {tile for tile, height in draft.heights.items() if height == HIGHEST_LAND}
    for tile in draft.unsettled(peaks - inner(peaks)):
        if any(draft.height(other) == 0 and other not in draft.blocked for other in neighbours(tile)):
            draft.heights[tile] = HIGHEST_LAND - 1
    for terrace in draft.terraces():
        if len(terrace) < SMALLEST_TERRACE:
            _absorb(draft, terrace)


def _absorb(draft: BoardDraft, scrap: Shape) -> None:
    around = sorted(grown(scrap, 1, STRAIGHT) - scrap)
    heights = Counter(draft.heights[tile] for tile in around if draft.standable(tile))
    if heights:
        draft.level(scrap, min(heights.most_common(1)[0][0], HIGHEST_LAND))
    else:
        draft.flood(scrap)
