"""The pieces of music, and their files."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.assets import SPRITES
from game.terms import Biome

FOLDER = SPRITES / "music"


class Piece(StrEnum):
    TITLE = auto()
    CAMP = auto()
    UPLANDS = auto()
    DRYLANDS = auto()
    WATERS = auto()
    WOODS = auto()
    DUNGEON = auto()
    BOSS = auto()
    VICTORY = auto()
    DEFEAT = auto()

    @property
    def file(self) -> str:
        return f"{self}.ogg"

    @property
    def fight_file(self) -> str:
        """A battle's piece has this too: a layer of the same length, to be played over it."""
        return f"{self}_fight.ogg"


ENDINGS = (Piece.VICTORY, Piece.DEFEAT)
"""These play once. The rest loop."""

BIOME_PIECES = {
    Biome.STEPPE: Piece.UPLANDS,
    Biome.HIGHLAND: Piece.UPLANDS,
    Biome.ALPINE: Piece.UPLANDS,
    Biome.SCRUB: Piece.DRYLANDS,
    Biome.CANYON: Piece.DRYLANDS,
    Biome.DESERT_RIM: Piece.DRYLANDS,
    Biome.SALT_FLAT: Piece.DRYLANDS,
    Biome.COAST: Piece.WATERS,
    Biome.BRINE_SHORE: Piece.WATERS,
    Biome.MARSH: Piece.WATERS,
    Biome.FOREST: Piece.WOODS,
    Biome.PARKLAND: Piece.WOODS,
    Biome.DUNGEON: Piece.DUNGEON,
}


class Cue(NamedTuple):
    """What should be heard."""

    piece: Piece
    fighting: bool = False
