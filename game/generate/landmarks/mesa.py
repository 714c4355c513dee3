"""A mesa: a flat top on a bench, both sheer, with buttresses and a hoodoo or two."""

from game.generate.draft import BoardDraft
from game.generate.landmarks.steps import add_ways_up, raise_steps, step_at
from game.generate.shapes import Shape, ahead, blob, filled, grown, spaced
from game.level.grid import Tile


def build(draft: BoardDraft, centre: Tile) -> Shape:
    rng = draft.rng
    # The prow is its tallest face, and is never turned from the camera.
    x, y = rng.heading()
    along = (x, y) if x + y > 0 else (-x, -y)
    hand = rng.pick((-1, 1))
    length = rng.between(4.2, 5.4)

    top = blob(rng, centre, length, 3.2, along, rough=0.8)
    top |= blob(rng, ahead(centre, along, rng.between(-3, 3), 1.6 * hand), 2.4, 2.6, along, rough=0.5)
    top = filled(top)
    # The bench runs out under one end, which leaves a prow that drops all four levels.
    prow = blob(rng, ahead(centre, along, length + 1, -hand), 4.6, 4.2, along, rough=0.4)
    bench = top | (grown(top) | blob(rng, ahead(centre, along, -1), length + 2, 5.2, along, 1.5)) - prow
    for forward, sideways in ((-length - 1, -2.5 * hand), (rng.between(-2, 2), 4.8 * hand)):
        bench |= blob(rng, ahead(centre, along, forward, sideways), 2.6, 2.4, along, rough=0.6)
    body = filled(bench)
    raise_steps(draft, {4: top, 2: body})
    add_ways_up(draft, body, {4: 3, 2: 4})

    draft.paint(grown(body), "red_sand")
    draft.paint(body, "slickrock")
    for tile in spaced(rng, step_at(draft, body, 4), 3.2):
        draft.place(tile, rng.pick(("red_rock", draft.recipe.shrubs[0])))
    for tile in spaced(rng, step_at(draft, body, 2) - grown(top), 4):
        draft.place(tile, rng.pick(("red_rock", "red_rock", "hoodoo")))
    for tile in spaced(rng, (grown(body, 2) - grown(body)) & grown(prow), 2)[:2]:
        draft.place(tile, "hoodoo")
    return body
