"""Ramps, ladders and ledges over the open land, and the tracks that lead to them."""

from collections.abc import Iterable, Iterator

from game.generate.draft import WAY_FOR_RISE, BoardDraft
from game.generate.shapes import Shape, disc
from game.generate.walking import walking_steps
from game.level.grid import STRAIGHT, Tile, neighbours
from game.rules.geometry.search import dijkstra
from game.terms import Way

RAMPS_APART = 8
LEDGES_APART = 5
# Extra costs that make a track wander: for the roughest ground, and for a tile beside a change of height.
ROUGH_COST = 5
EDGE_COST = 2


def add_ramps_and_ladders(draft: BoardDraft) -> None:
    for terrace in draft.terraces():
        for foot, landing in _spread_feet(draft, terrace, RAMPS_APART, rises=(1, 2)):
            draft.add_way(foot, landing, WAY_FOR_RISE[draft.heights[landing] - draft.heights[foot]])


def add_ledges(draft: BoardDraft) -> None:
    """Add short cuts between the ramps. Nothing may depend on them, for Dungeon figures cannot use them."""
    for terrace in draft.terraces():
        for foot, landing in _spread_feet(draft, terrace, LEDGES_APART, rises=(1,)):
            if foot not in draft.clear:
                draft.add_way(foot, landing, Way.LEDGE)


def _spread_feet(
    draft: BoardDraft, terrace: Shape, gap: int, rises: tuple[int, ...]
) -> list[tuple[Tile, Tile]]:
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

    def penalty(pair: tuple[Tile, Tile]) -> float:
        (x, y), (top_x, top_y) = pair
        approach = (2 * x - top_x, 2 * y - top_y)
        cramped = not draft.standable(approach) or draft.heights[approach] != draft.heights[x, y]
        faces_away = x < top_x or y < top_y
        corner = sum(other in terrace for other in neighbours((x, y), STRAIGHT)) > 1
        return 4 * corner + 2 * cramped + faces_away + draft.rng.fraction()

    chosen = []
    for foot, landing in sorted(pairs, key=penalty):
        if foot not in crowded and not any(other in draft.ways for other in neighbours(foot)):
            chosen.append((foot, landing))
            crowded |= disc(foot, gap)
    return chosen


def lay_tracks(draft: BoardDraft, start: Tile, ends: Iterable[Tile]) -> None:
    """Lay a track from each end back to the start. Tracks merge where they meet."""
    came_from = _track_directions(draft, start)
    corners_cut = set()
    for tile in ends:
        while tile not in draft.tracks:
            draft.tracks.add(tile)
            onward = came_from[tile]
            # A diagonal step would leave a gap in the track.
            corners = [(tile[0], onward[1]), (onward[0], tile[1])]
            level = [t for t in corners if draft.standable(t) and draft.height(t) == draft.height(tile)]
            if level and tile not in corners:
                corners_cut.add(level[0])
            tile = onward
    draft.tracks |= corners_cut
    draft.clear |= draft.tracks


def _track_directions(draft: BoardDraft, start: Tile) -> dict[Tile, Tile]:
    """Return each tile's next step towards the start, for a walker who avoids rough ground and edges."""
    table = walking_steps(draft.board())
    roughness = draft.rng.noise(4)

    def onward(effort: float, tile: Tile, _: Tile) -> Iterator[tuple[float, Tile, Tile]]:
        hemmed_in = any(draft.height(other) != draft.heights[tile] for other in neighbours(tile, STRAIGHT))
        cost_factor = 1 + ROUGH_COST * roughness(tile) + EDGE_COST * hemmed_in
        for other, halves in table.steps_from(tile).items():
            yield effort + halves * cost_factor, other, tile

    return {tile: previous for _, tile, previous in dijkstra((0.0, start, start), onward)}
