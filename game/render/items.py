"""The rows of a draw list, and the order in which they are drawn.

An item's key is 100 for each diagonal towards the viewer, 20 for each level, and its Order. So what stands
on a tile comes after the level ground of the next diagonal, and before any column there that is higher.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from game.render.sprite import Sprite

Items = NDArray[np.int32]
"""One row for each item, with the columns below."""

X, Y, KEY, RECIPE, FRAMES, OWNER, LAMP, KIND, SKETCH = range(9)
"""X and Y are from tile (0, 0), in eighths of a pixel at zoom 1. OWNER is the cell that the item belongs to.
It is out of the fog when that cell or LAMP is. SKETCH is a quick recipe to show until RECIPE is painted."""
COLUMNS = 9
NO_SKETCH = -1

KEY_PER_DIAGONAL = 100
KEY_PER_LEVEL = 20

Painter = Callable[..., Sprite]
Recipe = tuple[Painter, tuple[Hashable, ...]]
"""A painter and what to give it after the kit. One that moves is also given the frame's number."""


class Order(IntEnum):
    FACE = 0
    TOP = 2
    DECAL = 4
    FOOT = 6
    REGION = 8
    FIXTURE = 10
    SCATTER = 104
    SHADOW = 106
    RING = 108
    PIECE = 112
    FIGURE = 115
    AIR = 117


class Kind(IntEnum):
    TOP = 0
    """A tile's level top: picked as its tile, and fog feathers across it."""
    SOLID = 1
    """Any other terrain."""
    PIECE = 2
    TRIM = 3
    """Hides nothing and is never picked."""
    MARK = 4
    """Trim that fog leaves alone."""
    FIGURE = 5


def sort_key(diagonal: int, level: int, order: Order) -> int:
    return diagonal * KEY_PER_DIAGONAL + level * KEY_PER_LEVEL + order


class Recipes:
    """Numbers recipes, so that numpy can carry them."""

    def __init__(self) -> None:
        # Painters and arguments are kept apart, since the garbage collector passes over tuples of numbers.
        self._numbers: defaultdict[Painter, dict[tuple[Hashable, ...], int]] = defaultdict(dict)
        self._painters: list[Painter] = []
        self._arguments: list[tuple[Hashable, ...]] = []

    def __getitem__(self, number: int) -> Recipe:
        return self._painters[number], self._arguments[number]

    def __len__(self) -> int:
        return len(self._painters)

    def number(self, painter: Painter, *arguments: Hashable) -> int:
        number = self._numbers[painter].setdefault(arguments, len(self._painters))
        if number == len(self._painters):
            self._painters.append(painter)
            self._arguments.append(arguments)
        return number
