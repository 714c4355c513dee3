"""Trees and spires, whose variants run from small to great, sized and placed so that they form groves."""

import numpy as np

from game.level.grid import AROUND
from game.render.scene.layout import TileBatch
from game.render.terrain.cells import Ints

PIECES = (
    *("pine", "snowy_pine", "shore_pine", "juniper", "oak", "beech", "birch", "willow", "dead_tree"),
    *("cactus", "hoodoo", "salt_pillar"),
)
STRAY = 15
"""How far one may stand from its tile's centre, in hundredths of a tile."""


def sizes(land: TileBatch, count: int) -> Ints:
    """Stands of old and of young alternate across the board, and the greatest grow in company."""
    cells = land.art.cells
    alike = np.zeros(cells.count, np.bool_)
    alike[land.at] = True
    company = np.sum([land.read(alike, side) for side in AROUND], axis=0)
    age = land.read(cells.patches(5, 21)) * 7 + land.read(cells.luck(2)) % 5 - 1 + np.minimum(company, 2) / 2
    return np.asarray(np.clip(age / 8 * count, 0, count - 1), np.int64)
