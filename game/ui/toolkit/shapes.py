"""The small surfaces that the interface is built from, each made once."""

from functools import lru_cache

import pygame

from game.render.camera import Pixel
from game.render.sprites.store import Store, bytes_of
from game.render.stage import Colour
from game.ui.toolkit import theme

Paint = tuple[int, ...]
"""A colour, with or without an alpha."""

SMOOTHING = 3
MOST_SEGMENTS = 16
EMPTY = (52, 58, 74)


# Dragging the window's edge asks for a box of every size.
_BOXES = Store(32 << 20, bytes_of)


def rounded_box(size: Pixel, fill: Paint, edge: Paint | None, corner: int, thickness: int) -> pygame.Surface:
    details = (size, fill, edge, corner, thickness)
    return _BOXES.get(details, _rounded_box, *details)


def _rounded_box(size: Pixel, fill: Paint, edge: Paint | None, corner: int, thickness: int) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(fill)
    if edge:
        pygame.draw.rect(surface, _over(edge, fill), surface.get_rect(), thickness)
    corner = min(corner, size[0] // 2, size[1] // 2)
    if corner:
        # Only the corners need smoothing, so they are cut from one small disc.
        disc = _disc(corner, fill, edge, thickness)
        for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):
            place = pygame.Rect(x * (size[0] - corner), y * (size[1] - corner), corner, corner)
            surface.fill((0, 0, 0, 0), place)
            surface.blit(disc, place, (x * corner, y * corner, corner, corner))
    return surface


def _disc(radius: int, fill: Paint, edge: Paint | None, thickness: int) -> pygame.Surface:
    large = radius * SMOOTHING
    rim = fill if edge is None else _over(edge, fill)
    disc = pygame.Surface((2 * large, 2 * large), pygame.SRCALPHA)
    disc.fill((*rim[:3], 0))
    pygame.draw.circle(disc, rim, (large, large), large)
    pygame.draw.circle(disc, fill, (large, large), large - thickness * SMOOTHING)
    return pygame.transform.smoothscale(disc, (2 * radius, 2 * radius))


def _over(top: Paint, bottom: Paint) -> Paint:
    return tuple(pygame.Color(bottom).lerp(top[:3], pygame.Color(top).a / 255))


@lru_cache(maxsize=256)
def scaled_picture(picture: pygame.Surface, size: Pixel, tint: Colour | None) -> pygame.Surface:
    scaled = pygame.transform.smoothscale(picture, size)
    if tint:
        scaled.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return scaled


@lru_cache(maxsize=256)
def gauge(size: Pixel, gap: int, left: int, most: int, colour: Colour, at_stake: int) -> pygame.Surface:
    """Return a gauge with a border as wide as its gaps."""
    surface = pygame.Surface((size[0] + 2 * gap, size[1] + 2 * gap), 0, 32)
    surface.fill(theme.INK)
    most = max(most, left, 1)

    def edge(count: int) -> int:
        return gap + round((size[0] + gap) * count / most)

    safe = max(left - at_stake, 0)
    for first, last, paint in ((0, safe, colour), (safe, left, theme.TEXT), (left, most, EMPTY)):
        spans = [(n, n + 1) for n in range(first, last)] if most <= MOST_SEGMENTS else [(first, last)]
        for start, end in spans:
            if end > start:
                surface.fill(paint, (edge(start), gap, max(edge(end) - edge(start) - gap, 1), size[1]))
    return surface


@lru_cache(maxsize=2)
def fading_band(size: Pixel, paint: Paint) -> pygame.Surface:
    """Return a band that holds its paint for half of its width, and then thins to nothing."""
    strip = pygame.Surface((size[0], 1), pygame.SRCALPHA)
    for x in range(size[0]):
        left = min(1.0, 2 * (1 - x / size[0]))
        strip.set_at((x, 0), (*paint[:3], round(paint[3] * left * left * (3 - 2 * left))))
    return pygame.transform.scale(strip, size)
