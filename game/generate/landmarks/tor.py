"""A tor: sheer at one end, with a long tail of steps at the other and a crown of stacked rocks."""

from game.generate.draft import BoardDraft
from game.generate.landmarks.steps import add_ways_up, raise_steps, step_at
from game.generate.rng import normalised
from game.generate.shapes import Shape, ahead, blob, disc, filled, grown, inner, nearest_tile, spaced
from game.level.grid import STRAIGHT, Tile


def build(draft: BoardDraft, centre: Tile) -> Shape:
    rng = draft.rng
    # Lying across the screen shows both the sheer end and the steps.
    hand = rng.pick((-1, 1))
    tail = normalised(ahead((0, 0), (hand, -hand), 1, rng.between(-1, 1)))
    bend = rng.pick((-1, 1)) * rng.between(0.8, 1.6)
    bulk = rng.between(0, 0.9)
    peak = ahead(centre, tail, -2)

    crown = blob(rng, peak, 2.6 + bulk / 2, 2.2, tail, rough=0.6) | disc(nearest_tile(peak), 2.3)
    third = crown | blob(rng, ahead(peak, tail, 2.2, bend), 4 + bulk, 3.3, tail)
    second = grown(crown) | third | blob(rng, ahead(peak, tail, 2, -1.6 * bend), 5.6 + bulk, 4.4, tail)
    outlier = ahead(peak, tail, 7 + bulk, -2.6 * bend)
    second |= blob(rng, outlier, 2.8, 2.4, tail, rough=0.6)
    first = grown(third) | second | blob(rng, ahead(peak, tail, 4.2, bend / 2), 7.4 + bulk, 6.4, tail, 1.8)
    body = filled(first)
    raise_steps(draft, {4: filled(crown), 3: filled(third), 2: filled(second), 1: body})
    add_ways_up(draft, body, {4: 3, 3: 3, 2: 4, 1: 4})

    top = step_at(draft, body, 4)
    draft.paint(grown(top, 1, STRAIGHT) | disc(outlier, 1.6), "rock")
    _crown(draft, top)
    for tile in rng.shuffled(sorted(disc(outlier, 1.2)))[:2]:
        draft.place(tile, "tor_stack")
    for tile in spaced(rng, body - top, 2.9):
        draft.place(tile, draft.recipe.rock)
    return body


def _crown(draft: BoardDraft, top: Shape) -> None:
    """Ring the top with stacks: close at the back, and open towards the camera, so that units show."""
    floor = inner(top)
    rim = sorted(top - floor, key=lambda tile: (sum(tile), tile))
    back, front = rim[: len(rim) // 2], rim[len(rim) // 2 :]
    for index, tile in enumerate(back):
        if index % 4 != 3:
            draft.place(tile, "tor_stack")
    flanks = sorted(front, key=lambda tile: (tile[0] - tile[1], tile))
    draft.place(flanks[0], "tor_stack")
    draft.place(flanks[-1], "tor_stack")
    draft.place(front[-1], draft.recipe.rock)
