"""A hot spring: scalloped terraces that fan out below the source, each lobe holding its own pool."""

from game.generate.draft import BoardDraft
from game.generate.landmarks.steps import add_ways_up, raise_steps, step_at
from game.generate.rng import normalised
from game.generate.shapes import (
    Shape,
    ahead,
    blob,
    connected_parts,
    disc,
    filled,
    grown,
    inner,
    spaced,
    without_spurs,
)
from game.level.grid import STRAIGHT, Tile, neighbours

# By height: how far its lobes are from the source, and how far each fans to the side.
LOBES = {3: (3.6, (-0.9, 0.9)), 2: (6.2, (-1.5, 0.0, 1.5)), 1: (8.8, (-0.62, 0.55))}


def build(draft: BoardDraft, centre: Tile) -> Shape:
    rng = draft.rng
    # It never flows straight away from the camera, which would hide every terrace behind the top one.
    turn = rng.between(-0.9, 1)
    flow = normalised(rng.pick(((1.0, turn), (turn, 1.0))))
    source = ahead(centre, flow, -3.5)

    basin = disc(source, 3.1) | blob(rng, source, 3.1, rng.between(3.2, 4.2), flow, rough=0.5)
    outlines = {4: filled(without_spurs(basin))}
    for height, (reach, fans) in LOBES.items():
        outline = outlines[height + 1] | grown(outlines.get(height + 2, ()))
        for fan in fans:
            heading = normalised(ahead((0, 0), flow, 1, fan + rng.between(-0.2, 0.2)))
            lobe = ahead(source, heading, reach + rng.between(-0.5, 0.4))
            outline |= without_spurs(disc(lobe, rng.between(2.6, 3.2)))
        outlines[height] = filled(outline)
    body = outlines[1]
    raise_steps(draft, outlines)
    draft.paint(grown(body, 1, STRAIGHT), "travertine")

    draft.block(inner(outlines[4]), "spring")
    add_ways_up(draft, body, {4: 3})
    for height in LOBES:
        _fill_pools(draft, step_at(draft, body, height), height)
        add_ways_up(draft, body, {height: 3})
    for tile in spaced(rng, body - outlines[4], 4.2):
        draft.place(tile, "sinter_cone")
    for tile in spaced(rng, grown(body, 2) - grown(body), 6):
        draft.place(tile, "sinter_chimney" if sum(tile) < sum(centre) + 2 else "sinter_cone")
    return body


def _fill_pools(draft: BoardDraft, step: Shape, height: int) -> None:
    """Flood what a rim holds in, as long as the rest of the terrace stays in one piece."""
    for shelf in connected_parts(step):
        held = {
            tile
            for tile in shelf - draft.clear - draft.dry
            if all(draft.height(other) >= height for other in neighbours(tile, STRAIGHT))
        }
        for tile in sorted(held, key=lambda tile: (-sum(draft.height(t) for t in neighbours(tile)), tile)):
            if len(connected_parts(shelf - {tile})) == 1:
                shelf.remove(tile)
                draft.block([tile], "spring")
