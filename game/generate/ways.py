"""Ramps, ladders and ledges over the open land, and the tracks that lead to them."""

from collections.abc import Iterable

from game.generate.draft import WAY_FOR_RISE, Draft
from game.generate.shapes import Shape, disc, grown
from game.level.grid import STRAIGHT, Tile, neighbours
from game.level.terms import Way
from game.rules.squad.movement import steps

RAMPS_APART = 8
LEDGES_APART = 5
# In half-points: how far a track will go out of its way to wander, or to join another.
WANDER = 5
MERGE = 4


def add_ramps_and_ladders(draft: Draft) -> None:
    for terrace in draft.terraces():
        for foot, landing in _spread_feet(draft, terrace, RAMPS_APART, rises=(1, 2)):
            draft.add_way(foot, landing, WAY_FOR_RISE[draft.heights[landing] - draft.heights[foot]])


def add_ledges(draft: Draft) -> None:
    """Add short cuts between the ramps. Nothing may depend on them, for Dungeon figures cannot use them."""
    for terrace in draft.terraces():
        for foot, landing in _spread_feet(draft, terrace, LEDGES_APART, rises=(1,)):
            if foot not in draft.clear:
                draft.add_way(foot, landing, Way.LEDGE)


def _spread_feet(draft: Draft, terrace: Shape, gap: int, rises: tuple[int, ...]) -> list[tuple[Tile, Tile]]:
    """Choose feet around a terrace that keep a gap from each other, and from the ways that it has."""
    pairs = [
        (foot, landing)
        for foot, landing in draft.feet(terrace - draft.finished)
        if draft.heights[landing] - draft.heights[foot] in rises and foot not in draft.finished
    ]
    crowded: Shape = set()
    for landing in terrace & draft.clear:
        for foot in neighbours(landing, STRAIGHT):
            if foot in draft.ways and draft.heights[foot] < draft.heights[landing]:
                crowded |= disc(foot, gap)

    def awkwardness(pair: tuple[Tile, Tile]) -> float:
        (x, y), (top_x, top_y) = pair
        approach = (2 * x - top_x, 2 * y - top_y)
        cramped = not draft.standable(approach) or draft.heights[approach] != draft.heights[x, y]
        faces_away = x < top_x or y < top_y
        return 2 * cramped + faces_away + draft.stream.fraction()

    chosen = []
    for foot, landing in sorted(pairs, key=awkwardness):
        if foot not in crowded and not any(other in draft.ways for other in neighbours(foot)):
            chosen.append((foot, landing))
            crowded |= disc(foot, gap)
    return chosen


def lay_tracks(draft: Draft, start: Tile, ends: Iterable[Tile]) -> None:
    """Wear a track from each end back to the start, by ground that can be walked."""
    table = steps(draft.board())
    halves = table.halves_from([start])
    wander = draft.stream.noise(4)

    def effort(tile: Tile) -> float:
        return float(halves[tile[1], tile[0]]) + WANDER * wander(tile) - MERGE * (tile in draft.tracks)

    for tile in ends:
        path: Shape = set()
        while tile not in draft.tracks:
            path.add(tile)
            onward = [
                other
                for other in neighbours(tile)
                if table.halves(tile, other) and halves[other[1], other[0]] < halves[tile[1], tile[0]]
            ]
            if not onward:
                break
            # A diagonal would leave a gap in the track.
            tile = min(
                [other for other in onward if other in grown([tile], 1, STRAIGHT)] or onward, key=effort
            )
        draft.tracks |= path
    draft.clear |= draft.tracks
