"""The part of a board's picture that a camera shows."""

from typing import NamedTuple

import pygame

from game.render.camera import ZOOM_STEPS, Camera, Pixel

DRAWN_ZOOMS = (1 / 16, 1 / 8, *ZOOM_STEPS)
"""Any other zoom is drawn at one of these and scaled."""


class Viewport(NamedTuple):
    area: pygame.Rect
    """In pixels at `zoom`, from the centre of tile (0, 0)."""
    zoom: float
    window: Pixel
    """The size that the area is shown at."""

    @classmethod
    def of(cls, camera: Camera, zoom: float) -> "Viewport":
        scale, (left, top) = zoom / camera.zoom, camera.origin
        width, height = (max(round(side * scale), 1) for side in camera.size)
        return cls(pygame.Rect(round(-left * scale), round(-top * scale), width, height), zoom, camera.size)

    def to_window(self, rect: pygame.Rect) -> pygame.Rect:
        (x, y, wide, tall), (width, height) = self.area, self.window
        left, right = ((side - x) * width // wide for side in (rect.left, rect.right))
        top, bottom = ((side - y) * height // tall for side in (rect.top, rect.bottom))
        return pygame.Rect(left, top, right - left, bottom - top)

    def from_window(self, pixel: Pixel) -> Pixel:
        (x, y, wide, tall), (width, height) = self.area, self.window
        return x + (2 * pixel[0] + 1) * wide // (2 * width), y + (2 * pixel[1] + 1) * tall // (2 * height)


def at_zoom_one(rect: pygame.Rect, zoom: float) -> pygame.Rect:
    """Return an area in pixels at zoom 1, with a margin for rounding."""
    return pygame.Rect(*(side / zoom for side in rect)).inflate(16 / zoom, 16 / zoom)


def zoom_above(zoom: float) -> float:
    return min((step for step in DRAWN_ZOOMS if step >= zoom - 1e-6), default=DRAWN_ZOOMS[-1])
