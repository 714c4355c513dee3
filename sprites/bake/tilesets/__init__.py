"""Bakes maps/tilesets, which show a board in Tiled as the game draws it, at half size."""

from collections.abc import Callable
from functools import partial

from game.tiled.catalogue import TILESETS
from sprites.bake.tilesets.sheets import bake_tileset


def recipes() -> dict[str, Callable[[], None]]:
    return {name: partial(bake_tileset, name) for name in TILESETS}
