"""A picture with an anchor, and the few things that are done to pictures everywhere."""

from typing import NamedTuple

import pygame

from game.render.camera import Pixel


class Sprite(NamedTuple):
    surface: pygame.Surface
    anchor: Pixel
    """The pixel that goes on the spot: a figure's feet, a tile's centre."""

    def copy(self) -> "Sprite":
        return Sprite(copied(self.surface), self.anchor)

    def trimmed(self) -> "Sprite":
        """Return this sprite without its clear margins, which cost as much as any other pixels."""
        bounds = self.surface.get_bounding_rect()
        if bounds.size == self.surface.size or not bounds:
            return self
        anchor = self.anchor[0] - bounds.x, self.anchor[1] - bounds.y
        return Sprite(copied(self.surface.subsurface(bounds)), anchor)

    def rect_at(self, spot: Pixel) -> pygame.Rect:
        return self.surface.get_rect(x=spot[0] - self.anchor[0], y=spot[1] - self.anchor[1])

    def stamp(self, other: "Sprite", blend: int = 0) -> None:
        """Draw another sprite onto this one, anchor on anchor."""
        (x, y), (other_x, other_y) = self.anchor, other.anchor
        self.surface.blit(other.surface, (x - other_x, y - other_y), None, blend)


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def copied(surface: pygame.Surface) -> pygame.Surface:
    """SDL's own copy writes past the processor's cache, which is several times as slow for a sprite."""
    copy = blank(surface.size)
    copy.blit(surface, special_flags=pygame.BLEND_RGBA_ADD)
    return copy


def with_alpha(image: pygame.Surface) -> pygame.Surface:
    """Do what `convert_alpha` does, with no need of a display."""
    converted = blank(image.get_size())
    if image.get_bitsize() == 8:
        # SDL copies a palette's alpha only while it is not blending.
        image.set_alpha(None)
    converted.blit(image, (0, 0))
    return converted
