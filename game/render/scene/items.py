"""The rows of a draw list, and the order in which they are drawn.

An item's key is 100 for each diagonal towards the viewer, 20 for each level, and its Order. So what stands
on a tile comes after the level ground of the next diagonal, and before any column there that is higher.
The terrain has keys too, pixel by pixel, and hides an item where it is both later and higher.
"""

from collections.abc import Callable, Hashable
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.render.sprites.sprite import Sprite

Items = NDArray[np.int32]
"""One row for each item, with the columns below."""

X, Y, Z, KEY, BASE, RECIPE, FRAMES, OWNER, LAMP, KIND, LIGHT = range(11)
"""X and Y are its place on the flat ground, from tile (0, 0), in eighths of a pixel at zoom 1. Z lifts it.
Ground up to the height BASE never hides it. OWNER is the cell that it belongs to, and it is out of the fog
when that cell or LAMP is. It is tinted as the ground is at the height LIGHT."""
COLUMNS = 11
Z_PER_LEVEL = 256
BURIED = -2
"""The BASE of what any later terrain hides."""
TIMED = -1
"""The FRAMES of an item whose painter's first argument has a method `at(tick)`, which gives a still of it."""

KEY_PER_DIAGONAL = 100
KEY_PER_LEVEL = 20

Painter = Callable[..., Sprite]
Recipe = tuple[Painter, tuple[Hashable, ...]]
"""A painter and what to give it after the context. One that moves is also given the frame's number."""


class Order(IntEnum):
    FACE = 0
    """Behind its own tile's top."""
    TOP = 2
    SIDES = 3
    """Over its own tile's cliffs, and behind all later terrain."""
    DECAL = 4
    FOOT = 6
    REGION = 8
    FIXTURE = 10
    FLAT_PROP = 12
    SCATTER = 104
    SHADOW = 106
    PROP_ON_RAMP = 107
    RING = 108
    PIECE = 112
    FIGURE = 115
    SMOKE = 116
    AIR = 117


class Kind(IntEnum):
    SOLID = 1
    """Counts as terrain: it hides figures, and is picked as its tile."""
    PIECE = 2
    """The same, but it can be faded and looked through."""
    PROP = 3
    """A solid prop. It hides figures, and is itself picked and shown through terrain as they are."""
    TRIM = 4
    """Hides nothing and is never picked."""
    LITTER = 5
    """Trim that is left out where a flat prop lies."""
    MARK = 6
    """Trim that fog and light leave alone."""
    SHADOW = 7
    """A mark that shows only on ground of its own height."""
    FIGURE = 8
    TETHER = 9
    """A mark that also shows, faintly, through whatever hides it."""
    GROUND = 10
    """Painted into the ground of its own height, and then lit with it."""
    WATER = 11
    """The same, but only where that ground is under water."""


def sort_key(diagonal: int, level: int, order: Order) -> int:
    return diagonal * KEY_PER_DIAGONAL + level * KEY_PER_LEVEL + order


class Recipes:
    """Numbers recipes, so that numpy can carry them."""

    def __init__(self) -> None:
        self._numbers: dict[Recipe, int] = {}
        self._recipes: list[Recipe] = []

    def __getitem__(self, number: int) -> Recipe:
        return self._recipes[number]

    def number(self, painter: Painter, *arguments: Hashable) -> int:
        number = self._numbers.setdefault((painter, arguments), len(self._recipes))
        if number == len(self._recipes):
            self._recipes.append((painter, arguments))
        return number

    def still(self, number: int, tick: int) -> int:
        """Return the number of what a TIMED recipe is at one tick."""
        painter, arguments = self._recipes[number]
        moving: Any = arguments[0]
        return self.number(painter, moving.at(tick), *arguments[1:])
