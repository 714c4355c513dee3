"""Lays out an outdoor board: the start, the objective, and the land between them."""

from itertools import cycle
from math import isqrt

from game.generate import stamps
from game.generate.battle_setup import BattleSetup
from game.generate.connectivity import connect_all_ground
from game.generate.draft import BoardDraft
from game.generate.landmarks import fallen_beech, hot_spring, mesa, sea_stack, tor
from game.generate.outdoors import relief, ways
from game.generate.outdoors.ground_and_cover import decorate
from game.generate.outdoors.landforms import LANDFORMS
from game.generate.rng import normalised
from game.generate.shapes import Shape, ahead, blob, bounds, box, disc, grown, nearest_tile, spaced
from game.level.board import Landmark
from game.level.grid import STRAIGHT, Tile, distance_squared
from game.terms import LANDMARK_OF, BoardKind, LandmarkKind

BUILDERS = {
    LandmarkKind.TOR: tor.build,
    LandmarkKind.MESA: mesa.build,
    LandmarkKind.SEA_STACK: sea_stack.build,
    LandmarkKind.HOT_SPRING: hot_spring.build,
    LandmarkKind.FALLEN_BEECH: fallen_beech.build,
}
TILES_PER_STAMP = 480
# Enemy outposts line the way, so that a long march is never quiet for long enough to be a draw.
POSTS_APART = 22
FIRST_CONTACT = 12
MOST_OUTPOSTS = 6
EXIT_BEYOND = 24
# In tiles across: on any less, one hilltop sees everywhere that an enemy could wait.
LEAST_LAND = 16


def lay_out(draft: BoardDraft, kind: BoardKind) -> BattleSetup:
    big = kind is BoardKind.BIG
    shoreline = draft.size - (11 if big else min(5, draft.size - LEAST_LAND)) - draft.size // 24
    start, focus = _start_and_focus(draft, big, shoreline)
    sea = relief.add_sea(draft, shoreline, focus[1]) if draft.recipe.sea else set()

    landmark = _raise_landmark(draft, focus) if big else None
    placement = None
    if kind in (BoardKind.PLACE, BoardKind.CAMP):
        placement = stamps.placement_at(
            draft.rng, draft.rng.pick(stamps.stamps_for(draft.biome, kind)), focus
        )
        stamps.apply_stamp(draft, placement)
        focus = placement.anchor
    view = _in_front_of(grown(draft.finished) | disc(start, 4))
    _clear_start(draft, start)
    draft.settled |= sea & draft.blocked

    outposts = _outposts(draft, start, focus, big)
    _shape_land(draft, kind, start, (focus, *outposts), sea)
    _scatter_stamps(draft)
    ways.add_ramps_and_ladders(draft)
    connect_all_ground(draft, start)

    focus = _nearest_ground(draft, min(_summit(draft, landmark), default=focus))
    onward = _lay_road(draft, start, focus)
    way_out = _exit_near(draft, onward) if big else set()
    draft.clear |= way_out
    ways.add_ledges(draft)
    decorate(draft, view)
    return BattleSetup(
        start,
        (focus, *(_nearest_ground(draft, post) for post in outposts)),
        landmark,
        goal=frozenset(placement.goal if placement else ()),
        exit=frozenset(way_out),
        subject=placement.stamp.title if placement else "",
    )


def _start_and_focus(draft: BoardDraft, big: bool, shoreline: int) -> tuple[Tile, Tile]:
    rng, size = draft.rng, draft.size
    if big:
        x = shoreline - 2 if draft.recipe.sea else size // 2 - rng.whole(1, 2)
        aside = rng.whole(-13, -7) if draft.recipe.sea else rng.whole(-7, 7)
        return (x + aside, size - 5), (x, size // 2 - rng.whole(4, 5))
    # A small board is only wide enough to hide one side from the other across its diagonal.
    back = size // 2 - size // 8
    inset = min(size // 6, 6)
    if draft.recipe.sea or rng.chance(0.5):
        return (inset, size - 1 - inset), (size // 2 + (-2 if draft.recipe.sea else size // 12), back)
    return (size - 1 - inset, size - 1 - inset), (back, back)


def _raise_landmark(draft: BoardDraft, centre: Tile) -> Landmark:
    kind = LANDMARK_OF[draft.biome]
    body = BUILDERS[kind](draft, centre)
    rectangle = bounds(body, 1) & draft.heights.keys()
    # Other hills stop short of the rectangle by a ragged margin, so that its edge does not show.
    ragged = draft.rng.noise(4)
    draft.settled |= rectangle | {tile for tile in grown(rectangle, 2, STRAIGHT) if ragged(tile) > 0.55}
    if kind is LandmarkKind.MESA:
        # Not even a neighbouring hill's ramp may stand in a mesa's rectangle.
        draft.settled |= grown(rectangle, 1, STRAIGHT)
    draft.finished |= body
    return Landmark(kind, frozenset(rectangle))


def _summit(draft: BoardDraft, landmark: Landmark | None) -> Shape:
    ground = [tile for tile in landmark.tiles if draft.standable(tile)] if landmark else []
    top = max(map(draft.height, ground), default=0)
    return {tile for tile in ground if draft.height(tile) == top}


def _in_front_of(tiles: Shape) -> Shape:
    """Move a shape one tile towards the camera."""
    return {(x + 1, y + 1) for x, y in tiles}


def _clear_start(draft: BoardDraft, start: Tile) -> None:
    ground = disc(start, 2.9) & draft.heights.keys()
    draft.level(ground, 0)
    draft.settled |= ground
    draft.clear |= ground - draft.pieces.keys()


def _shape_land(draft: BoardDraft, kind: BoardKind, start: Tile, posts: tuple[Tile, ...], sea: Shape) -> None:
    rng, recipe, focus = draft.rng, draft.recipe, posts[0]
    foreground = _in_front_of(grown(draft.finished, 7 if kind is BoardKind.BIG else 3, STRAIGHT))
    relief.raise_backdrop(draft)
    relief.raise_sea_cliffs(draft, sea)
    # Each side gets high ground: the squad a hill to start behind, the enemy one to hold.
    onward = normalised((focus[0] - start[0], focus[1] - start[1]))
    hill = ahead(start, onward, 5, rng.pick((-2, 2)))
    draft.lift(blob(rng, hill, 2.4, 4.2, onward, rough=0.6), 1)
    draft.lift(blob(rng, ahead(hill, onward, 0, rng.pick((-1.4, 1.4))), 1.9, 2.4, onward, 0.3), 2)
    if kind is BoardKind.CLASSIC:
        LANDFORMS["crag" if recipe.backdrop[-1] > 1 else "knoll"](draft, focus)
    claimed = {tile for tile in disc(hill, 3.4) | disc(focus, 3.4) if draft.height(tile) > 0}
    draft.settled |= claimed
    relief.scatter_landforms(draft, avoid=grown(sea, 4))
    # Hills of its own height close by would take from what the board is about.
    for tile in draft.unsettled(foreground):
        draft.heights[tile] = min(draft.heights[tile], 1)
    # The furthest outpost from the camera gets a sheer face to stand over, where it hides least.
    LANDFORMS["knoll"](draft, min(posts[1:], key=sum))
    if rng.chance(recipe.river):
        # It passes the objective on the flank away from the start.
        away = 1 if start[0] < focus[0] else -1
        offset = rng.whole(12, 15) if kind is BoardKind.BIG else 7
        relief.add_river(draft, max(3, min(draft.size - 5, focus[0] + away * offset)))
    draft.settled -= claimed - draft.finished
    for tile in draft.unsettled(draft.heights):
        draft.heights[tile] = min(draft.heights[tile], draft.ceiling)
    relief.smooth(draft)


def _scatter_stamps(draft: BoardDraft) -> None:
    rng = draft.rng
    deck = cycle(rng.shuffled(stamps.stamps_for(draft.biome, BoardKind.CLASSIC)))
    wanted = len(draft.sites) + max(1, draft.size * draft.size // TILES_PER_STAMP)
    crowded: Shape = set()
    for site in spaced(rng, draft.unsettled(draft.heights), 1.5):
        if len(draft.sites) == wanted:
            break
        if site not in crowded and stamps.fits(
            draft, placement := stamps.placement_at(rng, next(deck), site)
        ):
            stamps.apply_stamp(draft, placement)
            crowded |= disc(site, 12)


def _lay_road(draft: BoardDraft, start: Tile, focus: Tile) -> Tile:
    """Lay a road in past the start and on beyond the objective, with branches, and return its far end."""
    aside = draft.rng.whole(-14, -7) if draft.recipe.sea else draft.rng.whole(-8, 8)
    onward = _nearest_ground(draft, (max(1, focus[0] + aside), max(0, focus[1] - EXIT_BEYOND)))
    sites = [_nearest_ground(draft, site) for site in draft.sites]
    ways.lay_tracks(draft, _nearest_ground(draft, (start[0], draft.size - 1)), [focus, *sites, onward])
    return onward


def _exit_near(draft: BoardDraft, end: Tile) -> Shape:
    """Return the nearest level plot of 3 by 2 tiles, which just holds the largest squad."""
    radius = 2
    while True:
        for x, y in sorted(bounds([end], radius), key=lambda tile: (distance_squared(tile, end), tile)):
            plot = box(x - 1, y, x + 1, y + 1)
            free = all(map(draft.standable, plot)) and plot.isdisjoint(draft.ways)
            if free and len(set(map(draft.height, plot))) == 1:
                return plot
        radius *= 2


def _nearest_ground(draft: BoardDraft, centre: Tile) -> Tile:
    radius = 0
    while not (ground := [tile for tile in bounds([centre], radius) if draft.standable(tile)]):
        radius += 1
    return min(ground, key=lambda tile: (distance_squared(tile, centre), tile))


def _outposts(draft: BoardDraft, start: Tile, focus: Tile, big: bool) -> list[Tile]:
    """Return places on alternate flanks of the way to the objective."""
    onward = normalised((focus[0] - start[0], focus[1] - start[1]))
    sides = draft.rng.shuffled((-8, 8) if big else (-6, 6))
    # A small board has one, so it takes the flank that is further from the camera.
    flank = sides[0] if big else min(sides, key=lambda side: round(sum(ahead((0, 0), onward, 0, side))))
    march = isqrt(distance_squared(start, focus)) - FIRST_CONTACT
    count = min(1 + big + max(0, march) // POSTS_APART, MOST_OUTPOSTS)
    return [
        nearest_tile(
            ahead(start, onward, FIRST_CONTACT + index * march / count, -flank if index % 2 else flank)
        )
        for index in range(count)
    ]
