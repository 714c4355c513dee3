"""A sprite broken into pieces: to fly apart, or to lie on the ground."""

from collections.abc import Iterator
from itertools import product
from math import cos, pi, sin, sqrt

import pygame
from pygame import Vector2

from game.render.sprites.sprite import Sprite, blank

# Spreads any number of things evenly round a circle.
GOLDEN_ANGLE = pi * (3 - sqrt(5))
PIECES_ACROSS = 3
STAIN, SHADE = (30, 24, 22, 16), (40, 36, 40, 170)


def pieces(sprite: Sprite) -> Iterator[tuple[pygame.Surface, Vector2]]:
    """Cut a sprite into triangles, each with its place from the anchor."""
    width, height = (side // PIECES_ACROSS for side in sprite.surface.size)
    for column, row, upper in (
        product(range(PIECES_ACROSS), range(PIECES_ACROSS), (0, 1)) if width and height else ()
    ):
        cell = pygame.Rect(column * width, row * height, width, height)
        piece = sprite.surface.subsurface(cell).copy()
        near, far = (0, width) if (column + row) % 2 else (width, 0)
        dropped = [(near, 0), (far, height), (near, height) if upper else (far, 0)]
        pygame.draw.polygon(piece, (0, 0, 0, 0), dropped)
        yield piece, Vector2(cell.center) - sprite.anchor


def strewn(sprite: Sprite, zoom: float, variant: int) -> Sprite:
    """Scatter a sprite's pieces over a tile, small enough that nobody takes them for an obstacle."""
    ground = blank((round(128 * zoom), round(72 * zoom)))
    middle, cut = Vector2(ground.get_rect().center), [piece for piece, _ in pieces(sprite)]
    for ring in range(6):
        stain = ground.get_rect().scale_by(0.85 - 0.1 * ring, 0.75 - 0.09 * ring)
        pygame.draw.ellipse(ground, (*STAIN[:3], STAIN[3] * (ring + 1)), stain)
    for number, piece in enumerate(cut):
        angle, out = number * GOLDEN_ANGLE + variant, 44 * zoom * sqrt((number + 1) / len(cut))
        size = (13 + 4 * ((number + variant) % 3)) * zoom / max(piece.size)
        piece = pygame.transform.rotozoom(piece, 57 * angle, size)
        place = piece.get_rect(center=middle + out * Vector2(cos(angle), sin(angle) / 2))
        shade = piece.copy()
        shade.fill(SHADE, special_flags=pygame.BLEND_RGBA_MULT)
        ground.blit(shade, place.move(1, max(round(2 * zoom), 1)))
        ground.blit(piece, place)
    return Sprite(ground, (round(middle.x), round(middle.y)))
