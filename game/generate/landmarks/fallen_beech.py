"""A fallen beech: a trunk along a rise, with a root plate and pit at one end and boughs at the other."""

from collections.abc import Iterable

from game.generate.draft import Draft
from game.generate.landmarks.steps import add_ways_up, raise_steps
from game.generate.shapes import Shape, ahead, blob, box, filled, grown, nearest_tile, spaced
from game.level.grid import STRAIGHT, Tile
from game.level.terms import Way


def build(draft: Draft, centre: Tile) -> Shape:
    stream = draft.stream
    fall = stream.pick((*STRAIGHT, (1, 0), (0, 1)))
    length = stream.whole(9, 12)
    butt = ahead(centre, fall, -(length // 2) + 1)

    def laid(tiles: Iterable[Tile]) -> Shape:
        """Turn (along the trunk from its butt, across it) into board tiles."""
        return {nearest_tile(ahead(butt, fall, *tile)) for tile in tiles}

    near, far = -stream.whole(2, 3), stream.whole(3, 4)
    plate = laid(box(-1, near, -1, far) | box(-2, near + 1, -2, far - 1))
    trunk = laid(box(0, 0, length - 1, 1))
    limbs, tips = _limbs(draft, length)
    tree = plate | trunk | laid(limbs)

    rise = grown(tree) | laid(blob(stream, (length / 2 - 1, 0.5), length / 2 + 2, 4.6))
    skirt = rise | laid(
        blob(stream, (length / 2 - 1, stream.between(-1.5, 2.5)), length / 2 + 4.5, 6.4, rough=1.6)
    )
    pit = laid(box(-4, near + 1, -3, far - 1) | box(-5, 0, -5, 1))
    body = filled(skirt | grown(pit, 1, STRAIGHT))
    raise_steps(draft, {4: plate, 3: tree, 2: filled(rise) - pit, 1: body})
    # The gap in the canopy has let the green in, and the tree stands out against it.
    draft.paint(body, "grass")
    draft.paint(rise, draft.recipe.levels[1])
    draft.paint(body & laid(blob(stream, (length + 2, 0.5), 2.6, 4.4)), "leaf_litter")
    draft.paint(pit, "mud")
    draft.paint(tree, "bark")
    draft.paint(plate, "roots")

    # The plate is too narrow to leave to chance: a ramp from the trunk, and a ladder at the further end.
    for foot, landing, way in (((0, 0), (-1, 0), Way.RAMP), ((-1, far + 1), (-1, far), Way.LADDER)):
        draft.add_way(laid([foot]).pop(), laid([landing]).pop(), way)
    for tile in laid(box(-2, near + 1, -2, far - 1)):
        draft.pieces[tile] = "root_plate"
    for tile in laid(tips):
        draft.pieces[tile] = "bough"
    add_ways_up(draft, body - laid(limbs), {3: 3, 2: 3, 1: 3})
    for tile in spaced(stream, (grown(laid(tips), 2) - tree) & body, 1.5):
        draft.place(tile, stream.pick(("bush", "bush", "bough", "log")))
    for tile in spaced(stream, body - grown(tree), 4):
        draft.place(tile, stream.pick(("mossy_rock", "stump", "bush")))
    return body


def _limbs(draft: Draft, length: int) -> tuple[Shape, Shape]:
    """Return the limbs that fork from the crown end, and their tips, in the trunk's own axes."""
    limbs: Shape = set()
    tips: Shape = set()
    forks = draft.stream.shuffled((length - 1, length - draft.stream.whole(3, 4)))
    for fork, (edge, outward) in zip(forks, ((0, -1), (1, 1)), strict=True):
        elbow = edge + 2 * outward
        tip = (fork + draft.stream.whole(1, 2), elbow)
        limbs |= {(fork, edge + outward)} | box(fork, elbow, *tip)
        tips.add(tip)
    leader = (length + 1, 0 if forks[1] == length - 1 else 1)
    return limbs | box(length, leader[1], *leader), tips | {leader}
