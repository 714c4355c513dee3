"""The size of each tileset's pictures, and where the cell lies in them."""

from typing import NamedTuple

from game.tiled.catalogue import LEVEL_RISE

SHRINK = 2
"""The game's pixels for each of a tileset's."""
LEVEL = LEVEL_RISE
"""Lower than the game's. Maps store the size of each unit's picture, so this can never change."""


class Frame(NamedTuple):
    width: int
    height: int
    below: int
    """From the centre of the cell, at height 0, down to the picture's bottom edge."""

    def spot(self, height: int) -> tuple[int, int]:
        """Return the pixel at the centre of the cell's top."""
        return self.width // 2, self.height - self.below - height * LEVEL


FRAMES = {
    "columns": Frame(64, 136, 30),
    "numbers": Frame(64, 32, 16),
    "ways": Frame(72, 164, 20),
    "pieces": Frame(76, 196, 20),
    "marks": Frame(64, 112, 16),
}


def frame_of(tileset: str, height: int) -> Frame:
    if tileset == "units":
        return Frame(64, 76 + height * LEVEL, 12)
    if tileset == "props":
        return Frame(64, 88 + height * LEVEL, 16)
    return FRAMES[tileset]
