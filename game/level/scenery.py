"""The catalogue of art names that maps, the renderer and the baker share."""

from functools import cache
from pathlib import Path

import msgspec

from game.terms import Biome, Cover


class Ground(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    face: str | None = None
    liquid: bool = False


class BiomeArt(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A biome's art. The first of each list is its default."""

    grounds: tuple[str, ...]
    liquid: str
    face: str
    half: tuple[str, ...]
    full: tuple[str, ...]

    def pieces(self, cover: Cover) -> tuple[str, ...]:
        return self.half if cover is Cover.HALF else self.full


class Scenery(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    grounds: dict[str, Ground]
    pieces: dict[str, Cover]
    biomes: dict[Biome, BiomeArt]


@cache
def scenery() -> Scenery:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=Scenery)
