"""A picture with an anchor, and the few things that are done to pictures everywhere."""

from typing import NamedTuple

import pygame

from game.render.camera import Pixel

EIGHTHS = 8
"""Every zoom step is a whole number of eighths."""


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


def size_of(sprite: Sprite) -> int:
    return 4 * sprite.surface.width * sprite.surface.height


def scaled(sprite: Sprite, zoom: float) -> Sprite:
    """Scale a sprite about its anchor. Padding to eighths keeps the anchor on a whole pixel."""
    if zoom == 1:
        return sprite.copy()
    left, top = -sprite.anchor[0] % EIGHTHS, -sprite.anchor[1] % EIGHTHS
    width, height = sprite.surface.width + left, sprite.surface.height + top
    padded = blank((width + -width % EIGHTHS, height + -height % EIGHTHS))
    padded.blit(sprite.surface, (left, top))
    surface = resized(padded, (max(round(padded.width * zoom), 1), max(round(padded.height * zoom), 1)))
    return Sprite(surface, (round((sprite.anchor[0] + left) * zoom), round((sprite.anchor[1] + top) * zoom)))


def resized(surface: pygame.Surface, size: Pixel) -> pygame.Surface:
    result = pygame.transform.smoothscale(surface, size)
    # Smooth scaling rounds down, and a sprite that is not quite opaque is slow to blit and lets gaps show.
    lost = copied(result)
    lost.fill((2, 2, 2, 6), special_flags=pygame.BLEND_RGBA_MULT)
    result.blit(lost, special_flags=pygame.BLEND_RGBA_ADD)
    return result


def outlined(sprite: Sprite, colour: tuple[int, ...], width: int) -> Sprite:
    surface = blank((sprite.surface.width + 2 * width, sprite.surface.height + 2 * width))
    for corner in ((0, width), (width, 0), (2 * width, width), (width, 2 * width)):
        surface.blit(sprite.surface, corner, special_flags=pygame.BLEND_RGBA_MAX)
    surface.fill((255, 255, 255), special_flags=pygame.BLEND_RGB_MAX)
    surface.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(sprite.surface, (width, width))
    return Sprite(surface, (sprite.anchor[0] + width, sprite.anchor[1] + width))


def through(sprite: Sprite, mask: Sprite) -> Sprite:
    """Return the part of a sprite that lies under a mask, multiplied by it."""
    cut = mask.copy()
    area = mask.rect_at(sprite.anchor)
    if not sprite.surface.get_rect().contains(area):
        whole = Sprite(blank(mask.surface.size), mask.anchor)
        whole.stamp(sprite)
        sprite = whole
    cut.stamp(sprite, pygame.BLEND_RGBA_MULT)
    return cut
