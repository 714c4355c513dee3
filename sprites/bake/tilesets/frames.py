"""The size of each tileset's pictures, and where the cell lies in them."""

from typing import NamedTuple

LEVEL = 20
"""Pixels of lift for each height."""


class Frame(NamedTuple):
    width: int
    height: int
    below: int
    """From the centre of the cell, at height 0, down to the picture's bottom edge."""

    def spot(self, height: int) -> tuple[int, int]:
        """Return the pixel at the centre of the cell's top."""
        return self.width // 2, self.height - self.below - height * LEVEL


FRAMES = {
    "columns": Frame(64, 128, 28),
    "numbers": Frame(64, 32, 16),
    "ways": Frame(64, 160, 16),
    "pieces": Frame(96, 224, 24),
    "marks": Frame(64, 112, 16),
    "units": Frame(64, 160, 12),
}
