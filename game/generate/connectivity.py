"""Makes all standable ground reachable from the start.

Only straight steps, ramps and ladders are counted. Both rulesets walk those in both directions, so
afterwards everyone can reach everything, and no jump lands anywhere that cannot be left.
"""

from collections.abc import Iterator

from game.generate.draft import WAY_FOR_RISE, BoardDraft
from game.level.grid import STRAIGHT, Tile, neighbours
from game.rules.geometry.search import dijkstra

# The search's cost for each kind of change to the board.
NEW_WAY = 2
PLANK = 3
CLEARING = 4
SMALLEST_WORTH_A_WAY = 3


def connect_all_ground(draft: BoardDraft, start: Tile) -> None:
    """Grow outward from the start, always by the cheapest change: add a way or a plank, or remove a piece."""
    _fill_tiny_terraces(draft)
    came_from: dict[Tile, Tile] = {}
    joined = {start}

    def onward(cost: int, tile: Tile, _: Tile) -> Iterator[tuple[int, Tile, Tile]]:
        for other in neighbours(tile, STRAIGHT):
            if other not in came_from and (more := _build_cost(draft, tile, other)) is not None:
                # The way to a joined tile is already built, so it costs nothing more.
                yield more if tile in joined else cost + more, other, tile

    def still_valid(tile: Tile, previous: Tile) -> bool:
        # A way built since this step was queued may have taken its foot.
        return _build_cost(draft, previous, tile) is not None

    for _, tile, previous in dijkstra((0, start, start), onward, still_valid):
        came_from[tile] = previous
        if draft.standable(tile):
            step = tile
            while step not in joined:
                joined.add(step)
                _build(draft, came_from[step], step)
                step = came_from[step]
    for tile in draft.heights:
        if tile not in joined and draft.standable(tile):
            _fill(draft, tile)


def _build_cost(draft: BoardDraft, origin: Tile, tile: Tile) -> int | None:
    """Return the cost of the changes that would allow a straight step, or None if none would."""
    if tile not in draft.heights or (tile in draft.blocked and tile in draft.settled):
        return None
    cost = PLANK * (tile in draft.blocked) + CLEARING * (tile in draft.pieces)
    rise = abs(draft.heights[tile] - draft.heights[origin])
    if not rise:
        return cost
    foot = min(origin, tile, key=draft.height)
    if rise not in WAY_FOR_RISE or not draft.standable(foot):
        return None
    if foot in draft.ways:
        return cost if draft.ways[foot] is WAY_FOR_RISE[rise] else None
    return None if draft.ends_in_water(foot, rise) else cost + NEW_WAY


def _build(draft: BoardDraft, origin: Tile, tile: Tile) -> None:
    if not draft.standable(tile):
        draft.pieces.pop(tile, None)
        if tile in draft.blocked:
            draft.blocked.remove(tile)
            draft.grounds[tile] = "planks"
        draft.clear.add(tile)
    foot, landing = sorted((origin, tile), key=draft.height)
    if rise := draft.heights[landing] - draft.heights[foot]:
        draft.add_way(foot, landing, WAY_FOR_RISE[rise])


def _fill_tiny_terraces(draft: BoardDraft) -> None:
    for terrace in draft.terraces():
        if len(terrace) < SMALLEST_WORTH_A_WAY and not terrace & draft.clear:
            for tile in terrace:
                _fill(draft, tile)


def _fill(draft: BoardDraft, tile: Tile) -> None:
    draft.ways.pop(tile, None)
    draft.stairs.discard(tile)
    draft.pieces[tile] = draft.recipe.rock
