"""A fallen beech: a trunk along a rise, with a root plate and pit at one end and boughs at the other."""

from collections.abc import Iterable

from game.generate.draft import BoardDraft
from game.generate.landmarks.steps import add_ways_up, raise_steps
from game.generate.shapes import Shape, ahead, blob, box, filled, grown, nearest_tile, spaced
from game.level.grid import STRAIGHT, Tile
from game.terms import Way


def build(draft: BoardDraft, centre: Tile) -> Shape:
    rng = draft.rng
    # Falling towards the camera shows the most of it, so that is the commoner way.
    # It never falls away from the start, which would bring its root plate within a first move.
    fall = rng.pick(((-1, 0), (1, 0), (0, 1), (1, 0), (0, 1)))
    hand = rng.pick((-1, 1))
    length = rng.whole(9, 12)
    butt = ahead(centre, fall, 1 - length // 2)

    def at(along: int, across: int) -> Tile:
        """Return the tile so far along the trunk from its butt, and so far to one side."""
        return nearest_tile(ahead(butt, fall, along, across * hand))

    def laid(tiles: Iterable[Tile]) -> Shape:
        return {at(*tile) for tile in tiles}

    plate = laid(box(-1, -2, -1, 2))
    trunk = laid(box(0, 0, length - 1, 0))
    pit = laid(box(-3, -2, -2, 2) | box(-4, -1, -4, 1))
    crown = laid(blob(rng, (length - 1, 0), 3.2, 3.6, rough=0.6))
    rise = grown(trunk | plate) | laid(blob(rng, (length / 2, 0), length / 2 + 1, 2.9)) | crown
    skirt = laid(blob(rng, (length / 2 - 1, rng.between(-2, 2)), length / 2 + 4.5, 5.2, rough=1.6))
    body = filled(rise | skirt | grown(pit | grown(trunk), 1, STRAIGHT))
    raise_steps(draft, {4: plate, 3: trunk, 2: filled(rise) - pit, 1: body})

    # The gap in the canopy has let the green in, and the tree stands out against it.
    draft.paint(body, "grass")
    draft.paint(rise, draft.recipe.levels[1])
    draft.paint(crown, "leaf_litter")
    draft.paint(pit, "mud")
    draft.paint(trunk, "bark")
    draft.paint(plate, "roots")

    # The tree is too narrow to leave its ways to chance.
    draft.add_way(at(0, 0), at(-1, 0), Way.RAMP)
    draft.add_way(at(-1, 3), at(-1, 2), Way.LADDER)
    draft.add_way(at(2, -1), at(2, 0), Way.RAMP)
    draft.add_way(at(length - 4, 1), at(length - 4, 0), Way.RAMP)
    draft.add_way(at(length, 0), at(length - 1, 0), Way.LEDGE)
    add_ways_up(draft, body, {2: 3, 1: 3})

    for bough in ((length - 1, 1), (length - 2, -1), (length, 2), (length - 1, -2), (length + 1, -1)):
        draft.place(at(*bough), "bough")
    for tile in spaced(rng, crown - grown(trunk), 1.2):
        draft.place(tile, "bush")
    for tile in spaced(rng, body - grown(trunk | plate) - crown, 4):
        draft.place(tile, rng.pick(("mossy_rock", "stump", "bush")))
    return body
