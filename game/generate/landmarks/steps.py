"""Raising a landmark's steps, and giving each its ways up."""

from collections.abc import Mapping, Sequence

from game.generate.draft import WAY_FOR_RISE, Draft
from game.generate.shapes import Shape, middle, parts
from game.level.grid import Tile, neighbours, squares_apart
from game.level.terms import Way

FEET_APART = 4
SMALLEST_SHELF = 3
# The two that face the camera come first.
SIDES: tuple[Tile, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))


def raise_steps(draft: Draft, outlines: Mapping[int, Shape]) -> None:
    """Raise nested outlines to their heights. A shelf too small to use becomes part of the step above."""
    above: Shape = set()
    above_height = 0
    for height in sorted(outlines, reverse=True):
        for shelf in parts(outlines[height] - above):
            draft.lift(shelf, height if len(shelf) >= SMALLEST_SHELF or not above else above_height)
        above, above_height = above | outlines[height], height


def step_at(draft: Draft, body: Shape, height: int) -> Shape:
    return {tile for tile in body if draft.height(tile) == height and draft.standable(tile)}


def add_ways_up(draft: Draft, body: Shape, counts: Mapping[int, int]) -> None:
    """Give the step at each height its count of ways, each on another side, and far from the others."""
    for height in sorted(counts, reverse=True):
        step = step_at(draft, body, height)
        sides = [*draft.stream.shuffled(SIDES[:2]), *draft.stream.shuffled(SIDES[2:])]
        feet: list[Tile] = []
        for side in sides:
            if len(feet) < counts[height] and (found := _best_foot(draft, step, side, feet)):
                foot, landing = found
                way = WAY_FOR_RISE[height - draft.height(foot)]
                # Dungeon figures cannot use a ledge, so one is only ever a third way.
                draft.add_way(foot, landing, Way.LEDGE if way is Way.RAMP and len(feet) == 2 else way)
                feet.append(foot)


def _best_foot(draft: Draft, step: Shape, side: Tile, others: Sequence[Tile]) -> tuple[Tile, Tile] | None:
    centre = middle(step)

    def merit(pair: tuple[Tile, Tile]) -> float:
        foot = pair[0]
        x, y = foot[0] - centre[0], foot[1] - centre[1]
        squarely_on_that_side = x * side[0] + y * side[1] > abs(x * side[1] + y * side[0])
        behind = (foot[0] + side[0], foot[1] + side[1])
        open_approach = draft.standable(behind) and draft.height(behind) == draft.height(foot)
        crowded = foot in draft.clear or any(other in draft.ways for other in neighbours(foot))
        return 8 * squarely_on_that_side + 2 * open_approach - 3 * crowded + draft.stream.fraction()

    pairs = [
        (foot, landing)
        for foot, landing in draft.feet(step)
        if (foot[0] - landing[0], foot[1] - landing[1]) == side
        and all(squares_apart(foot, other) >= FEET_APART for other in others)
    ]
    return max(pairs, key=merit, default=None)
