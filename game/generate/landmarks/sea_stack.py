"""A sea stack: a pillar in the surf, off the headland that it was cut from and is scouted from."""

from game.generate.draft import BoardDraft
from game.generate.landmarks.steps import add_ways_up, raise_steps, step_at
from game.generate.rng import normalised
from game.generate.shapes import Shape, ahead, blob, disc, filled, grown, inner, nearest_tile, spaced
from game.level.grid import STRAIGHT, Tile


def build(draft: BoardDraft, centre: Tile) -> Shape:
    """Build out from a tile on the shoreline, into a sea that is already there."""
    rng = draft.rng
    # Seen from the camera, a stack towards -y stands beside the headland and not in front of it.
    seaward = normalised((1, rng.between(-0.8, 0.1)))
    hand = rng.pick((-1, 1))

    lookout = disc(centre, 2.3) | blob(rng, centre, 3, 2.3, seaward, rough=0.5)
    second = lookout | blob(rng, ahead(centre, seaward, -3, 1.5 * hand), 4, 3.8, seaward, rough=0.8)
    second |= grown(lookout) & disc(ahead(centre, seaward, -3), 4.6)
    first = second | blob(rng, ahead(centre, seaward, -5.5, -hand), 4.6, 5.6, seaward)
    headland = filled(first)
    draft.level(grown(headland, 2) & disc(ahead(centre, seaward, -9), 9.5) | headland, 0)
    draft.flood(blob(rng, ahead(centre, seaward, 2.5), 3.6, 5.2, seaward, rough=0.6) - headland)
    raise_steps(draft, {3: filled(lookout), 2: filled(second), 1: headland})
    # The lookout is the one highest place to stand.
    draft.ceiling = 2

    stack = _raise_stack(draft, nearest_tile(ahead(centre, seaward, rng.between(6.4, 7.2))), headland)

    add_ways_up(draft, headland, {3: 3, 2: 3, 1: 3})
    top = step_at(draft, headland, 3)
    draft.paint(top & grown(draft.blocked & grown(top), 1, STRAIGHT), "rock")
    for tile in spaced(rng, top - inner(top), 3)[:2]:
        draft.place(tile, "cairn")
    for tile in spaced(rng, headland - top, 3.4):
        draft.place(tile, rng.pick((draft.recipe.rock, *draft.recipe.shrubs)))
    return headland | stack


def _raise_stack(draft: BoardDraft, foot: Tile, headland: Shape) -> Shape:
    """Raise a slender pillar and a lesser one, with the stumps of older ones around them."""
    rng = draft.rng
    x, y = foot
    # Any broader, and four levels look like a block.
    dx, dy = rng.pick(((1, 0), (0, 1)))
    heights = {foot: 4, (x + dx, y + dy): rng.pick((2, 4))}
    heights[x + 2, y - 1 - dx] = rng.whole(2, 3)
    draft.flood(grown(heights, 2) - headland)
    for tile, height in heights.items():
        draft.level([tile], height)
    draft.block(heights, "rock")
    water = draft.blocked & grown(heights, 3) - grown(heights, 1, STRAIGHT) - grown(headland, 2)
    draft.pieces.update(dict.fromkeys(spaced(rng, water, 2.5)[:4], "sea_rock"))
    return set(heights)
