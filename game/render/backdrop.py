"""The quiet dusk that the board floats in. It moves with the board, so that a picture can be scrolled."""

import pygame

ABOVE = pygame.Color(50, 62, 90)
BELOW = pygame.Color(17, 21, 34)
BANDS = 56


def paint(surface: pygame.Surface, area: pygame.Rect, top: int, bottom: int) -> None:
    """Fill an area with a gradient that runs between two rows of the surface."""
    band = max((bottom - top) // BANDS, 1)
    y = area.top
    while y < area.bottom:
        number = min(max((y - top) // band, 0), BANDS)
        end = area.bottom if number == BANDS else min(top + (number + 1) * band, area.bottom)
        surface.fill(ABOVE.lerp(BELOW, number / BANDS), (area.x, y, area.width, end - y))
        y = end
