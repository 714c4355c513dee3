"""The figures: one sheet for each look, with every pose and a portrait."""

from collections.abc import Callable
from functools import partial

from sprites.bake.figures.frames import bake
from sprites.bake.figures.looks import LOOKS


def recipes() -> dict[str, Callable[[], None]]:
    return {name: partial(bake, name, look) for name, look in LOOKS.items()}
