"""The board on which a meeting by the road is pictured."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.wayside import Scene
from game.generate.draft import BoardDraft
from game.generate.outdoors.ground_and_cover import decorate
from game.generate.rng import Rng
from game.generate.shapes import Shape, blob, disc, without_spurs
from game.level.board import Board
from game.level.grid import Tile
from game.terms import Biome

SIZE = 32
MIDDLE = (16, 16)
# The rest are from the middle. The first places are for those with a part.
PLACES = ((-1, 1), (1, 2), (-1, 3), (3, 2), (1, 4), (0, 5))
STRANGER = (1, -1)
PIECES = {
    Scene.ROAD: ((-1, -3), (-3, -1), (2, -3), (-3, -3)),
    Scene.CLIFF: ((-1, -2), (-3, -3), (2, -3), (-3, 1)),
    Scene.KNOLL: ((-3, -3), (-2, -4), (-4, -2), (3, -2)),
    Scene.GORGE: ((-1, -1), (3, -1), (-3, 2), (-5, -5)),
    Scene.WATER: ((-3, -4), (3, -1), (-3, 2), (-1, -1)),
}


class Site(NamedTuple):
    board: Board
    middle: Tile
    places: list[Tile]
    stranger: Tile


def site_of(biome: Biome, seed: int, scene: Scene, pieces: Sequence[str]) -> Site:
    draft = BoardDraft(biome, SIZE, Rng(f"wayside {seed}"))
    spots = [_at(offset) for offset in PIECES.get(scene, PIECES[Scene.ROAD])]
    places, stranger = [_at(offset) for offset in PLACES], _at(STRANGER)
    _shape_land(draft, scene, {*places, stranger, *spots[1:]} if scene is Scene.WATER else set())
    road = {tile for tile in _band(draft, 0, 3.4) if draft.standable(tile)}
    draft.tracks |= road
    draft.paint(road, "dirt" if draft.recipe.track == "planks" else draft.recipe.track)
    draft.pieces |= zip(spots, pieces, strict=False)
    draft.clear |= road | disc(MIDDLE, 5.5)
    decorate(draft, view=disc(_at((3, 3)), 8))
    # The view rises to take in what stands on high ground.
    middle = _at((-1, -1)) if scene in (Scene.KNOLL, Scene.CLIFF) else MIDDLE
    return Site(draft.board(), middle, places, stranger)


def _at(offset: Tile) -> Tile:
    return MIDDLE[0] + offset[0], MIDDLE[1] + offset[1]


def _band(draft: BoardDraft, far: float, near: float) -> Shape:
    """Return a ragged strip across the picture, between two values of x + y from the middle."""
    ragged = draft.rng.noise(4)
    return without_spurs(
        {tile for tile in draft.heights if far <= sum(tile) - sum(MIDDLE) + 2.4 * ragged(tile) - 1.2 < near}
    )


def _shape_land(draft: BoardDraft, scene: Scene, dry: Shape) -> None:
    beyond = -2 * SIZE
    match scene:
        case Scene.CLIFF:
            draft.lift(_band(draft, beyond, -4.5), 3)
            draft.lift(blob(draft.rng, _at((-5, 0)), 1.6, 1.6, rough=0.3), 1)
        case Scene.KNOLL:
            draft.lift(blob(draft.rng, _at((-4, -4)), 3.8, 3.8, rough=0.3), 1)
            draft.lift(blob(draft.rng, _at((-3, -4)), 2.4, 2.6, rough=0.2), 2)
        case Scene.GORGE:
            chasm = _band(draft, -10, -3.4)
            draft.lift(set(draft.heights) - chasm, 3)
            draft.flood(chasm)
        case Scene.WATER:
            draft.dry |= dry
            draft.lift(_band(draft, beyond, -15), 1)
            draft.flood(_band(draft, -12, -3))
        case _:
            draft.lift(_band(draft, beyond, -8.5), 1)
            draft.lift(_band(draft, beyond, -12), 2)
