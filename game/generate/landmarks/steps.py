"""Raises a landmark's steps (its terraces), and adds ramps, ladders and ledges to each."""

from collections.abc import Iterator, Mapping

from game.generate.draft import WAY_FOR_RISE, BoardDraft
from game.generate.shapes import Shape, connected_parts, middle
from game.level.grid import STRAIGHT, Tile, neighbours, squares_apart
from game.terms import Way

FEET_APART = 4
# In tiles: how far from a corner of its side a foot keeps, for the pieces that will shift the step's middle.
CORNER_MARGIN = 0.5
SMALLEST_SHELF = 3
# The two that face the camera come first.
SIDES: tuple[Tile, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))


def raise_steps(draft: BoardDraft, outlines: Mapping[int, Shape]) -> None:
    """Raise nested outlines to their heights. A shelf too small to use becomes part of the step above."""
    above: Shape = set()
    above_height = 0
    for height in sorted(outlines, reverse=True):
        for shelf in connected_parts(outlines[height] - above):
            draft.lift(shelf, height if len(shelf) >= SMALLEST_SHELF or not above else above_height)
        above, above_height = above | outlines[height], height


def step_at(draft: BoardDraft, body: Shape, height: int) -> Shape:
    return {tile for tile in body if draft.height(tile) == height and draft.standable(tile)}


def add_ways_up(draft: BoardDraft, body: Shape, counts: Mapping[int, int]) -> None:
    """Add at most `counts[height]` ways onto each step, on different sides and well apart."""
    for height in sorted(counts, reverse=True):
        step = step_at(draft, body, height)
        sides = [*draft.rng.shuffled(SIDES[:2]), *draft.rng.shuffled(SIDES[2:])]
        feet: list[Tile] = []
        for side in sides:
            choices = [
                (foot, landing)
                for foot, landing in _feet_on_side(draft, step, side)
                if all(squares_apart(foot, other) >= FEET_APART for other in feet)
            ]
            if choices and len(feet) < counts[height]:
                foot, landing = max(choices, key=lambda pair: _way_score(draft, *pair))
                way = WAY_FOR_RISE[height - draft.height(foot)]
                # Dungeon figures cannot use a ledge, so one is only ever a third way.
                draft.add_way(foot, landing, Way.LEDGE if way is Way.RAMP and len(feet) == 2 else way)
                feet.append(foot)


def _feet_on_side(draft: BoardDraft, step: Shape, side: Tile) -> Iterator[tuple[Tile, Tile]]:
    """Yield the feet that both face the step from one side, and lie on that side of its middle."""
    centre = middle(step)
    for foot, landing in draft.feet(step):
        x, y = foot[0] - centre[0], foot[1] - centre[1]
        faces_it = (foot[0] - landing[0], foot[1] - landing[1]) == side
        if faces_it and x * side[0] + y * side[1] > abs(x * side[1] + y * side[0]) + CORNER_MARGIN:
            yield foot, landing


def _way_score(draft: BoardDraft, foot: Tile, landing: Tile) -> float:
    behind = (2 * foot[0] - landing[0], 2 * foot[1] - landing[1])
    open_approach = draft.standable(behind) and draft.height(behind) == draft.height(foot)
    in_a_corner = (
        sum(draft.height(other) == draft.height(landing) for other in neighbours(foot, STRAIGHT)) > 1
    )
    crowded = foot in draft.clear or any(other in draft.ways for other in neighbours(foot))
    gentle = draft.height(landing) - draft.height(foot) == 1
    return 2 * open_approach - 8 * in_a_corner - 3 * crowded + 0.6 * gentle + draft.rng.fraction()
