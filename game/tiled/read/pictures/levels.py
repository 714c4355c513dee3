"""Works out from an author's ground tiles how far above the flat grid Tiled draws each height."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.level.looks import LEVEL_PIXELS, MOST_LEVEL_PIXELS
from game.tiled.read.parse.document import TileLayer
from game.tiled.read.pictures.painted import PaintedTile
from game.tiled.read.pictures.shapes import SLACK

THICK = 0.4
"""In cell heights. A thinner tile is a slab, which says nothing of how tall a level is."""
LEAST_LEVEL_PIXELS = 8

Painted = tuple[TileLayer, Sequence[PaintedTile]]


class Levels(NamedTuple):
    """Lengths are in cells, as in `Shape`."""

    tops: dict[int, float]
    """The usual top at each height that has own ground."""
    step: float = 0
    """From one level to the next. It is 0 where Tiled shows no difference."""
    middle: float = 0
    """How far to the right of the grid the ground is drawn."""
    shift: tuple[float, float] = (0, 0)
    """The offset of the lowest ground's layer."""
    pixels: int = LEVEL_PIXELS
    """How tall the game draws a level."""

    def top(self, height: int) -> float:
        nearest = min(self.tops, key=lambda each: abs(each - height), default=height)
        return self.tops.get(nearest, 0) + self.step * (height - nearest)


def measure_levels(layers: Sequence[Painted], heights: NDArray[np.int8]) -> Levels:
    usual = _usual_grounds(layers, heights)
    if not usual:
        return Levels({})
    tops = {height: tile.top or 0 for height, tile in usual.items()}
    lowest, highest = usual[min(usual)], usual[max(usual)]
    thickness = highest.shape.thickness if highest.shape else 0
    steps = [(tops[upper] - tops[lower]) / (upper - lower) for lower, upper in pairwise(tops)]
    # With one height only, a tall picture is taken to hold all its levels.
    step = median(steps) if steps else thickness / max(max(usual), 1) * (thickness >= SLACK)
    step = step if step >= SLACK / 2 else 0
    level = step if step and thickness >= SLACK else thickness if thickness >= THICK else 0
    pixels = min(max(round(level * 64), LEAST_LEVEL_PIXELS), MOST_LEVEL_PIXELS)
    is_own = level and max(usual) and (steps or thickness >= THICK)
    return Levels(tops, step, lowest.middle, lowest.shift, pixels if is_own else LEVEL_PIXELS)


def _usual_grounds(layers: Sequence[Painted], heights: NDArray[np.int8]) -> dict[int, PaintedTile]:
    """Return the tile that most often tops a column of each height, from the lowest height up."""
    tiles = [tile for _, painted in layers for tile in painted]
    # One more entry stands for no tile.
    tops = np.array([-np.inf if each.top is None or each.is_ours else each.top for each in tiles] + [-np.inf])
    levels = np.array([each.height for each in tiles] + [-1])
    chosen, first = np.full(heights.shape, -1), 0
    for layer, painted in layers:
        if np.isfinite(tops[first : first + len(painted)]).any():
            here = np.append(-1, np.arange(first, first + len(painted)))[layer.cell_grid.cells]
            # The height may come from a hidden layer, and the picture alone then shows which is on top.
            higher = (levels[here] > levels[chosen]) | (heights > levels[here]) & (tops[here] > tops[chosen])
            np.copyto(chosen, here, where=higher & np.isfinite(tops[here]))
        first += len(painted)
    # A wall or a pool stands for its height only where nothing else does.
    weights = np.array([1e-6 if each.is_obstacle else 1 for each in tiles])
    usual = {}
    for height in np.unique(heights[chosen >= 0]).tolist():
        counts = np.bincount(chosen[(chosen >= 0) & (heights == height)], minlength=len(tiles)) * weights
        alike = np.unique(np.round(tops[:-1] / SLACK), return_inverse=True)[1]
        usual[height] = tiles[int((counts * (alike == np.bincount(alike, counts).argmax())).argmax())]
    return usual
