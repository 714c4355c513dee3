"""The letters that drift up from a sleeper."""

import pygame

from game.render.sprites.paint_context import PaintContext
from game.render.sprites.sprite import Sprite, blank, scaled

FRAMES = 8
LETTERS = 3
INK, OUTLINE = (226, 238, 255), (24, 20, 44)
# In pixels at zoom 1, from the sleeper's feet.
FIRST, LAST = pygame.Vector2(14, -62), pygame.Vector2(58, -128)
SMALLEST, LARGEST = 5, 14
SIZE = (88, 152)
LEAST_ZOOM = 0.5
"""They shrink no further than this, so that they can be read from afar."""


def snores(context: PaintContext, frame: int) -> Sprite:
    surface, anchor = blank(SIZE), pygame.Vector2(0, SIZE[1])
    for letter in range(LETTERS):
        along = (letter + frame / FRAMES) / LETTERS
        middle, half = anchor + FIRST.lerp(LAST, along), SMALLEST + (LARGEST - SMALLEST) * along
        corners = [
            middle + pygame.Vector2(x, y) * half for x, y in ((-0.8, -1), (0.8, -1), (-0.8, 1), (0.8, 1))
        ]
        for colour, width in ((OUTLINE, round(half / 2) + 5), (INK, round(half / 2))):
            pygame.draw.lines(surface, colour, False, corners, width)
            for corner in corners:
                pygame.draw.circle(surface, colour, corner, width / 2)
    return scaled(Sprite(surface, (0, SIZE[1])), max(context.zoom, LEAST_ZOOM))
