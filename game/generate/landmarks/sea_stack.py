"""A sea stack: a pillar in the surf, off the headland that it was cut from and is scouted from."""

from game.generate.draft import Draft
from game.generate.landmarks.steps import add_ways_up, raise_steps, step_at
from game.generate.shapes import Shape, ahead, blob, box, disc, filled, grown, inner, nearest_tile, spaced
from game.generate.stream import unit
from game.level.grid import STRAIGHT, Tile


def build(draft: Draft, centre: Tile) -> Shape:
    """Build out from a tile on the shoreline, into a sea that is already there."""
    stream = draft.stream
    # Seen from the camera, a stack towards -y stands beside the headland and not in front of it.
    seaward = unit((1, stream.between(-0.8, 0.1)))
    hand = stream.pick((-1, 1))

    lookout = disc(centre, 2.3) | blob(stream, centre, 3, 2.3, seaward, rough=0.5)
    second = lookout | blob(stream, ahead(centre, seaward, -3, 1.5 * hand), 4, 3.8, seaward, rough=0.8)
    second |= grown(lookout) & disc(ahead(centre, seaward, -3), 4.6)
    first = second | blob(stream, ahead(centre, seaward, -5.5, -hand), 4.6, 5.6, seaward)
    headland = filled(first)
    draft.level(grown(headland, 2) & disc(ahead(centre, seaward, -9), 9.5) | headland, 0)
    raise_steps(draft, {3: filled(lookout), 2: filled(second), 1: headland})

    x, y = nearest_tile(ahead(centre, seaward, stream.between(7, 7.8)))
    stack = box(x, y - 1, x + 1, y) | stream.pick((set(), {(x, y + 1)}, {(x + 2, y - 1)}, {(x + 1, y - 2)}))
    draft.flood(grown(stack, 2) - headland)
    draft.level(stack, 4)
    draft.block(stack, "rock")
    draft.pieces[x, y - 1] = "sea_crag"
    stumps = spaced(stream, grown(stack, 3) - grown(stack) - grown(headland, 2), 3.5)[:3]
    for stump, height in zip(stumps, (2, 1, 1), strict=False):
        draft.level([stump], height)
        draft.block(draft.unsettled([stump]), "rock")

    add_ways_up(draft, headland, {3: 3, 2: 3, 1: 3})
    top = step_at(draft, headland, 3)
    draft.paint(top & grown(draft.blocked & grown(top), 1, STRAIGHT), "rock")
    for tile in spaced(stream, top - inner(top), 3)[:2]:
        draft.place(tile, "cairn")
    for tile in spaced(stream, headland - top, 3.4):
        draft.place(tile, stream.pick((draft.recipe.rock, *draft.recipe.shrubs)))
    return headland | stack
