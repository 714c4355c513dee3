"""The hills, hollows and waters that a biome's recipe can list. Each is built around one tile."""

from collections.abc import Callable

from game.generate.draft import BoardDraft
from game.generate.shapes import ahead, blob, bounds, box, grown, inner, spaced
from game.level.grid import STRAIGHT, Tile
from game.terms import Way


def swell(draft: BoardDraft, site: Tile) -> None:
    """A broad, low rise."""
    rng = draft.rng
    draft.lift(blob(rng, site, rng.between(5, 7), 3.8, rng.heading(), rough=1.6), 1)


def barrow(draft: BoardDraft, site: Tile) -> None:
    """A round mound of two even steps."""
    top = blob(draft.rng, site, 2.2, 1.8, draft.rng.heading(), rough=0.3)
    draft.lift(grown(top, 2, STRAIGHT), 1)
    draft.lift(top, 2)


def knoll(draft: BoardDraft, site: Tile) -> None:
    """A hill with a sheer face, and a shoulder to walk up."""
    rng = draft.rng
    tail = rng.heading()
    draft.lift(blob(rng, ahead(site, tail, 1.8), 4.6, 3.6, tail), 1)
    draft.lift(blob(rng, ahead(site, tail, -0.8), 2.9, 2.4, tail, rough=0.6), 2)


def crag(draft: BoardDraft, site: Tile) -> None:
    """A knoll with a third step."""
    rng = draft.rng
    tail = rng.heading()
    draft.lift(blob(rng, ahead(site, tail, 2), 5.2, 4, tail), 1)
    draft.lift(blob(rng, site, 3.8, 3, tail, rough=0.8), 2)
    draft.lift(blob(rng, ahead(site, tail, -1.2), 2.1, 1.9, tail, rough=0.3), 3)


def ridge(draft: BoardDraft, site: Tile) -> None:
    """A long back, with its crest along one side."""
    rng = draft.rng
    along, length = rng.heading(), rng.between(6, 8)
    draft.lift(blob(rng, site, length, 3, along, rough=0.9), 1)
    draft.lift(blob(rng, ahead(site, along, 0, 1.3), length - 2.5, 1.7, along, rough=0.4), 2)


def butte(draft: BoardDraft, site: Tile) -> None:
    """A sheer block with a heap of scree against it."""
    rng = draft.rng
    along = rng.heading()
    draft.lift(blob(rng, ahead(site, along, 2.8), 2.2, 2.2, along, rough=0.5), 1)
    draft.lift(blob(rng, site, rng.between(2.6, 3.6), 2.5, along, rough=0.8), 2)


def fin(draft: BoardDraft, site: Tile) -> None:
    """A narrow wall of rock."""
    rng = draft.rng
    draft.lift(blob(rng, site, rng.between(4, 6), 1.7, rng.heading(), rough=0.4), 2)


def dune(draft: BoardDraft, site: Tile) -> None:
    """A crescent. They all face one way, as the wind leaves them."""
    rng = draft.rng
    wind = (0.6, 0.8)
    heap = blob(rng, site, 3.4, rng.between(5, 6.2), wind, rough=0.4)
    draft.lift(heap - blob(rng, ahead(site, wind, 3.2), 3, 3.6, wind, rough=0.2), 1)


def hollow(draft: BoardDraft, site: Tile) -> None:
    """A bank around a damp floor, open at one end."""
    rng = draft.rng
    mouth = rng.heading()
    floor = blob(rng, site, 2.8, 2.4, mouth, rough=0.5)
    draft.lift(blob(rng, ahead(site, mouth, -1.2), 4.6, 5.2, mouth, rough=0.8), 1)
    draft.level(floor | blob(rng, ahead(site, mouth, 3), 2.5, 1.5, mouth, rough=0.2), 0)
    draft.flood(blob(rng, site, 1.6, 1.4, mouth, rough=0.2))


def lake(draft: BoardDraft, site: Tile) -> None:
    rng = draft.rng
    along = rng.heading()
    water = blob(rng, site, rng.between(3.6, 5), 2.8, along)
    water |= blob(rng, ahead(site, along, 2.5, 2), 2.4, 2, along, rough=0.6)
    draft.level(grown(water, 1, STRAIGHT), 0)
    draft.flood(water)


def pools(draft: BoardDraft, site: Tile) -> None:
    """Small waters with necks of land between them."""
    rng = draft.rng
    for centre in spaced(rng, bounds([site], 4), 4.6):
        draft.flood(blob(rng, centre, rng.between(1.8, 2.8), 1.6, rng.heading(), rough=0.5))


def pans(draft: BoardDraft, site: Tile) -> None:
    """Square salt pans between dykes."""
    x, y = site
    for left, top in draft.rng.shuffled(((x - 3, y - 2), (x + 1, y - 2), (x - 3, y + 1), (x + 1, y + 1))):
        pan = box(left, top, left + 2, top + 1)
        if len(draft.unsettled(pan)) == len(pan):
            draft.level(grown(pan), 0)
            draft.flood(pan)


def garden(draft: BoardDraft, site: Tile) -> None:
    """A raised square lawn, with stairs, hedged corners and a statue."""
    lawn = bounds([site], 3)
    if len(draft.unsettled(grown(lawn))) < len(grown(lawn)):
        barrow(draft, site)
        return
    draft.level(grown(lawn), 0)
    draft.level(lawn, 1)
    x, y = site
    walks = box(x - 3, y, x + 3, y) | box(x, y - 3, x, y + 3) | bounds([site], 1)
    draft.paint(lawn, "flagstone")
    draft.paint(inner(lawn) - walks, "meadow")
    for dx, dy in STRAIGHT:
        foot = (x + 4 * dx, y + 4 * dy)
        draft.add_way(foot, (x + 3 * dx, y + 3 * dy), Way.RAMP)
        draft.stairs.add(foot)
        draft.paint([foot], "flagstone")
    draft.pieces.update(dict.fromkeys(lawn - inner(lawn) - grown(walks), "hedge") | {site: "statue"})
    draft.settled |= grown(lawn)
    draft.finished |= lawn
    draft.sites.append((x, y + 1))


LANDFORMS: dict[str, Callable[[BoardDraft, Tile], None]] = {
    form.__name__: form
    for form in (swell, barrow, knoll, crag, ridge, butte, fin, dune, hollow, lake, pools, pans, garden)
}
