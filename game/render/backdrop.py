"""The quiet dusk that the board floats in. It moves with the board, so that a picture can be scrolled."""

import numpy as np
import pygame

ABOVE = pygame.Color(50, 62, 90)
BELOW = pygame.Color(17, 21, 34)
BANDS = 56
_PIXELS = np.array([int(ABOVE.lerp(BELOW, number / BANDS)) >> 8 for number in range(BANDS + 1)], np.uint32)


class Backdrop:
    """A gradient that runs between two rows of a surface of 32 bits."""

    def __init__(self, surface: pygame.Surface, top: int, bottom: int) -> None:
        self._surface = surface
        bands = (np.arange(surface.height) - top) // max((bottom - top) // BANDS, 1)
        self._rows = _PIXELS.take(bands, mode="clip")

    def paint(self, area: pygame.Rect) -> None:
        # SDL's fill writes past the processor's cache, and the sprites drawn next would fetch it back.
        rows = slice(area.top, area.bottom)
        pygame.surfarray.pixels2d(self._surface)[area.left : area.right, rows] = self._rows[rows]
