"""Fog of war. It takes colour away and leaves light alone, since light tells how high the ground is."""

import numpy as np
import pygame

from game.render.sprites.pixels import Bytes
from game.render.sprites.sprite import Sprite
from game.render.terrain.cells import Flags

THICKEST = 3
"""Fog fades in and out in this many steps."""
GREYNESS = 168
"""The alpha of the grey that lies over what is unseen."""
CHILL = (236, 248, 255)
HAZE = (5, 8, 14)


def thickness(now: Flags, before: Flags, fade: float) -> Bytes:
    """Return how thick the fog is on each cell, from which are lit now and which were before."""
    faded = round(min(max(fade, 0), 1) * THICKEST)
    return np.asarray(THICKEST - now * faded - before * (THICKEST - faded), np.uint8)


def greyed(surface: pygame.Surface, alpha: int = 255) -> pygame.Surface:
    grey = pygame.transform.grayscale(surface)
    grey.fill((*CHILL, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    grey.fill(HAZE, special_flags=pygame.BLEND_RGB_ADD)
    return grey


def cover(sprite: Sprite, thick: int) -> None:
    sprite.surface.blit(greyed(sprite.surface, GREYNESS * thick // THICKEST))
