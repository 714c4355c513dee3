"""The part of a board that a picture holds, which may be more than the window shows."""

from typing import NamedTuple

import pygame

from game.render.camera import ZOOM_STEPS, Camera, Pixel
from game.render.kit import EIGHTHS

DRAWN_ZOOMS = (1 / EIGHTHS, *ZOOM_STEPS)
"""Any other zoom is drawn at one of these and scaled."""
MARGIN_GRID = 64


class Viewport(NamedTuple):
    size: Pixel
    origin: Pixel
    """Where tile (0, 0) is in the picture."""
    zoom: float
    rotation: int

    @classmethod
    def of(cls, camera: Camera, zoom: float) -> "Viewport":
        """Return just what a camera shows, drawn at some zoom."""
        if zoom != camera.zoom:
            width, height = (max(round(side * zoom / camera.zoom), 1) for side in camera.size)
            camera = Camera((width, height), camera.focus, zoom, camera.rotation)
        return cls(camera.size, camera.origin, zoom, camera.rotation % 4)

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.size)

    def with_margins(self) -> "Viewport":
        """Grow out to a grid on the board, so that most frames of a pan find their picture ready."""
        left, top = (-side % MARGIN_GRID for side in self.origin)
        width, height = self.size[0] + left, self.size[1] + top
        size = width + -width % MARGIN_GRID, height + -height % MARGIN_GRID
        return self._replace(size=size, origin=(self.origin[0] + left, self.origin[1] + top))

    def over(self, area: pygame.Rect) -> "Viewport":
        """Return the viewport of an area that is measured in this one."""
        return Viewport(
            area.size, (self.origin[0] - area.x, self.origin[1] - area.y), self.zoom, self.rotation
        )

    def place_of(self, other: "Viewport") -> pygame.Rect:
        """Return where another viewport, of the same zoom and rotation, lies in this one."""
        return pygame.Rect((self.origin[0] - other.origin[0], self.origin[1] - other.origin[1]), other.size)

    def looks_like(self, other: "Viewport") -> bool:
        return self.zoom == other.zoom and self.rotation == other.rotation

    def holds(self, other: "Viewport") -> bool:
        (width, height), (left, top) = self.size, self.origin
        across = 0 <= left - other.origin[0] <= width - other.size[0]
        return across and 0 <= top - other.origin[1] <= height - other.size[1] and self.looks_like(other)

    def at_zoom_one(self, rect: pygame.Rect) -> pygame.Rect:
        """Return the area, measured from tile (0, 0), that a part of the picture shows."""
        left, top = self.origin
        area = pygame.Rect(*(side / self.zoom for side in (rect.x - left, rect.y - top, *rect.size)))
        return area.inflate(4, 4)


def zoom_below(zoom: float) -> float:
    return max((step for step in DRAWN_ZOOMS if step <= zoom + 1e-6), default=DRAWN_ZOOMS[0])


def zoom_above(zoom: float) -> float:
    return min((step for step in DRAWN_ZOOMS if step >= zoom - 1e-6), default=DRAWN_ZOOMS[-1])
