"""What each biome's land is made of."""

from functools import cache
from pathlib import Path

import msgspec

from game.terms import Biome


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The fields are explained at the top of recipes.toml."""

    names: tuple[str, ...]
    lands: tuple[str, ...]
    levels: tuple[str, str, str, str]
    patch: str
    bare: str
    track: str
    shore: str
    floor: str
    trees: tuple[str, ...]
    rock: str
    shrubs: tuple[str, ...]
    waterside: str
    lane: str
    woods: float = 0
    backdrop: tuple[int, ...] = ()
    landforms: tuple[str, ...] = ()
    river: float = 0
    sea: bool = False
    gorge: bool = False


@cache
def recipes() -> dict[Biome, Recipe]:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=dict[Biome, Recipe])
