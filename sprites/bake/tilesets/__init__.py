"""Bakes maps/tilesets, which show a board in Tiled as the game draws it, at half size, and their project."""

from collections.abc import Callable
from functools import partial

from game.tiled.catalogue import TILESETS
from sprites.bake.tilesets.automap import bake_automapping
from sprites.bake.tilesets.project import bake_project
from sprites.bake.tilesets.sheets import bake_tileset


def recipes() -> dict[str, Callable[[], None]]:
    sheets = {name: partial(bake_tileset, name) for name in TILESETS}
    return {**sheets, "automap": bake_automapping, "project": bake_project}
