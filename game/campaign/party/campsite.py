"""The board on which a party rests."""

from collections.abc import Sequence
from typing import NamedTuple

from game.campaign.party.state import Run
from game.generate.draft import BoardDraft
from game.generate.outdoors import relief, ways
from game.generate.outdoors.ground_and_cover import decorate
from game.generate.rng import Rng
from game.generate.shapes import blob, disc, without_spurs
from game.level.board import Board
from game.level.grid import Tile
from game.terms import Biome

SIZE = 30
FIRE = (15, 15)
# From the fire. Those behind it come first, since they face the camera.
SEATS = ((-2, 0), (0, -2), (-1, 2), (2, -1), (-2, -2), (3, 2), (1, 3), (-3, 2), (2, -3), (4, 0))
GEAR = {
    (-4, -1): "tent", (-1, -4): "tent", (-4, -3): "crates", (-3, -4): "barrels", (1, -4): "crates",
    (-4, 1): "log",
}  # fmt: skip
GRAVES = ((2, 5), (3, 5), (4, 5), (5, 4), (5, 3), (5, 2), (3, 7), (4, 7), (5, 7), (7, 5), (7, 4), (7, 3))
TERRACES = (-8, -11)
"""How far behind the fire, in x + y, the ground steps up."""


class Campsite(NamedTuple):
    board: Board
    fire: Tile
    seats: list[Tile]
    cairns: Sequence[Tile] = ()
    """Those of the run's `fallen`, for as many as there is room for."""


def campsite_in(biome: Biome, run: Run) -> Campsite:
    """Return a camp with a cairn for each of the fallen."""
    draft = BoardDraft(biome, SIZE, Rng(f"camp {run.seed} {run.leg}"))
    clearing = disc(FIRE, 5.2)
    graves = [_from_fire(offset) for offset in GRAVES[: len(run.fallen)]]
    draft.settled |= clearing | set(graves)
    _shape_land(draft)
    draft.pieces |= {_from_fire(offset): piece for offset, piece in GEAR.items()}
    draft.pieces |= dict.fromkeys(graves, "cairn")
    draft.pieces[FIRE] = "campfire" if run.party or not graves else "rubble"
    draft.clear |= clearing
    # Nobody lights a fire on a boardwalk.
    trodden = "dirt" if draft.recipe.track == "planks" else draft.recipe.track
    draft.paint(blob(draft.rng, FIRE, 3.3, 3.3, rough=0.6), trodden)
    decorate(draft, view=disc((FIRE[0] + 3, FIRE[1] + 3), 7))
    return Campsite(draft.board(), FIRE, [_from_fire(offset) for offset in SEATS], graves)


def _from_fire(offset: Tile) -> Tile:
    return FIRE[0] + offset[0], FIRE[1] + offset[1]


def _shape_land(draft: BoardDraft) -> None:
    """Shelter the clearing under terraces, with water to one side."""
    for height, behind in enumerate(TERRACES, 1):
        ragged = draft.rng.noise(4)
        edge = sum(FIRE) + behind
        draft.lift(
            without_spurs({tile for tile in draft.heights if sum(tile) < edge + 7 * ragged(tile) - 2}), height
        )
    pool = _from_fire(draft.rng.pick(((0, 7), (7, 0))))
    draft.flood(blob(draft.rng, pool, 2.6, 2.2))
    relief.smooth(draft)
    ways.add_ramps_and_ladders(draft)
    if draft.biome is Biome.DUNGEON:
        draft.stairs |= set(draft.ways)
